"""A question worked on a batch of datasets: the key, and the span of what honest rounding can give."""

from collections.abc import Mapping
from functools import cached_property, reduce

import numpy as np

from quizgen.formulas.expressions import Array, parse, round_half_away
from quizgen.formulas.graph import Mistake, Quantity
from quizgen.formulas.plan import Plan, Stage, Way
from quizgen.formulas.rounding import RoundedRoute, Span, rounded_too
from quizgen.formulas.values import Values, figure

USUAL_DECIMALS = 2
# A shortcut that strays further than this has failed, and shows nothing of honest rounding.
_LOST = 0.1
_DECIMALS_OF_KIND = {"count": 0, "p_value": 3, "percent": 0}


def hull(first: Span, second: Span) -> Span:
    return np.fmin(first[0], second[0]), np.fmax(first[1], second[1])


def precision(quantity: Quantity, usual: int, decimals: int | None = None) -> tuple[int, int]:
    """A quantity's decimals, and the significant figures that it keeps however small it is."""
    if decimals is None:
        decimals = (
            _DECIMALS_OF_KIND.get(quantity.kind, usual) if quantity.decimals is None else quantity.decimals
        )
    return decimals, 0 if quantity.kind in _DECIMALS_OF_KIND else quantity.figures


def decimals_to_keep(value: Array, figures: int, at_least: int) -> Array:
    """The decimals that leave `value` with so many significant figures."""
    if not figures:
        return figure(at_least)
    size = np.abs(value)
    usable = np.isfinite(size) & (size > 0)
    needed = figures - 1 - np.floor(np.log10(np.where(usable, size, 1e9)) + 1e-9)
    places: Array = np.maximum(needed, at_least)
    return places


class Working:
    def __init__(
        self,
        plan: Plan,
        inputs: Mapping[str, Array],
        decimals: int = USUAL_DECIMALS,
        known_spans: Mapping[str, Span] | None = None,
    ) -> None:
        self.plan = plan
        self.graph = plan.graph
        self.inputs = inputs
        self.decimals = decimals
        self.truth = Values(plan.graph, inputs)
        self._places: dict[str, Array] = {}
        self._answers: dict[Stage | Way, Span] = {}
        self._steps: dict[Stage, Span] = {}
        self._known_spans = known_spans

    @cached_property
    def given(self) -> dict[str, Array]:
        """The printed figures, rounded as printed."""
        return {
            name: round_half_away(self.truth[name], decimals_to_keep(self.truth[name], figures, decimals))
            for name, (decimals, figures) in self.plan.shown.givens.items()
        }

    @cached_property
    def key(self) -> Values:
        """Exact values, worked from what the student sees."""
        shown = self.plan.shown
        if self.plan.has_scores and not shown.givens and not shown.methods:
            return self.truth
        return self.key_given({})

    def key_given(self, own: Mapping[str, Array]) -> Values:
        """Exact values, worked from what the student sees and from these figures of their own."""
        return Values(self.graph, {**self.inputs, **self.given, **own}, self.plan.formulas)

    @cached_property
    def step_places(self) -> Array:
        """The decimals to keep in working: more than usual only when the scores themselves are tiny."""
        if not self.plan.has_scores:
            return figure(self.decimals)
        of_x = np.where(self.truth["two_groups"], np.inf, self.truth["ss_x"])
        spread = np.minimum(of_x, self.truth["ss_y"]) / self.truth["n"]
        return np.where(spread < 0.1, decimals_to_keep(spread, 3, self.decimals), self.decimals)

    def places(self, name: str, decimals: int | None = None) -> Array:
        """The decimals that a figure is asked to: `decimals`, or more if it would vanish."""
        decimals, figures = precision(self.graph[name], self.decimals, decimals)
        value = self.key[name]
        places = decimals_to_keep(value, figures, decimals)
        if self.graph[name].kind == "number" and (tiny_scores := self.step_places > self.decimals).any():
            return np.where(tiny_scores & (np.abs(value) < 0.1), decimals_to_keep(value, 3, decimals), places)
        return places

    def answer_span(self, name: str) -> Span:
        """What the routes give for an answer, before its own last rounding."""
        if self.graph[name].kind == "count":
            return self.key[name], self.key[name]
        with np.errstate(all="ignore"):
            return self._unrounded(self.plan.stage(name, last=True))

    def step_span(self, name: str) -> Span:
        """What a student may hold for a quantity on the way to something else."""
        if self._known_spans is None:
            with np.errstate(all="ignore"):
                return self._step(self.plan.stage(name))
        if name in self._known_spans:
            return self._known_spans[name]
        return rounded_too((self.key[name], self.key[name]), self._step_places(name))

    def spans_so_far(self) -> dict[str, Span]:
        """The widest span met for each step. A stored question keeps these, so marking need not redo them."""
        spans: dict[str, Span] = {}
        for stage, span in self._steps.items():
            spans[stage.name] = hull(span, spans.get(stage.name, span))
        return spans

    def along(self, name: str, route: RoundedRoute, spans: Mapping[str, Span], exact: Values) -> Span:
        with np.errstate(all="ignore"):
            return route.span(spans, exact, self._step_places(name))

    def mistake_span(self, name: str, mistake: Mistake) -> Span:
        """What the mistake gives, honestly rounded; not a number where it does not apply."""
        route = self.plan.rounded(mistake.formula)
        exact = self.key.of(route.formula)
        spans = {used: self.step_span(used) for used in route.uncertain}
        low, high = hull(self.along(name, route, spans, self.key), (exact, exact))
        applies = self.applies(mistake)
        return np.where(applies, low, np.nan), np.where(applies, high, np.nan)

    def applies(self, mistake: Mistake) -> Array:
        return self.truth.of(parse(mistake.when)) != 0 if mistake.when else np.full((1, 1, 1), True)

    def _step_places(self, name: str) -> Array:
        if name not in self._places:
            usual = self.graph[name].kind == "number"
            own = self.places(name)
            self._places[name] = np.maximum(own, self.step_places) if usual else own
        return self._places[name]

    def _step(self, stage: Stage) -> Span:
        if stage not in self._steps:
            self._steps[stage] = rounded_too(self._unrounded(stage), self._step_places(stage.name))
        return self._steps[stage]

    def _unrounded(self, stage: Stage) -> Span:
        if stage not in self._answers:
            exact = self.key[stage.name]
            # An answer from the unrounded figures is never wrong where a student could have had them.
            knowable = self.plan.has_scores or stage.name in self.given
            afresh = self.truth[stage.name] if knowable else exact
            start = (exact, exact) if afresh is exact else hull((exact, exact), (afresh, afresh))
            self._answers[stage] = reduce(hull, (self._way(stage.name, way) for way in stage.ways), start)
        return self._answers[stage]

    def _way(self, name: str, way: Way) -> Span:
        if way not in self._answers:
            # A printed figure may be rounded further on the direct way, but is not so treated on a detour.
            spans = {
                stage.name: self._step(stage) if stage.ways or way.is_main else self._unrounded(stage)
                for stage in way.inputs
            }
            low, high = way.route.span(spans, self.key, self._step_places(name))
            # On awkward data a route can lose all accuracy, as 1 − r² does when r is .998. Only a
            # figure that may be near zero, reached by its main formula, can fairly be far out.
            never_negative = self.graph[name].least == 0
            if never_negative or not way.is_main:
                exact = self.key[name]
                room = way.within * np.abs(exact)
                if not never_negative:
                    room = np.maximum(room, 2 * 10.0 ** -self._step_places(name))
                if way.within < _LOST:
                    is_lost = np.maximum(exact - low, high - exact) > np.maximum(room, _LOST * np.abs(exact))
                    low, high = np.where(is_lost, exact, low), np.where(is_lost, exact, high)
                low, high = (
                    np.clip(low, exact - room, exact + room),
                    np.clip(high, exact - room, exact + room),
                )
            self._answers[way] = low, high
        return self._answers[way]
