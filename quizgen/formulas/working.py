"""A question worked on a batch of datasets: the key, and the span of what honest rounding can give."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property

import numpy as np
from numpy.typing import ArrayLike

from quizgen.formulas.expressions import Array, parse, round_half_away
from quizgen.formulas.graph import Mistake, Quantity
from quizgen.formulas.plan import LOST, Plan, Stage, Way
from quizgen.formulas.rounding import Places, RoundedRoute, Span, between, joined, rounded_too, span_of
from quizgen.formulas.values import Values, figure

USUAL_DECIMALS = 2
_DECIMALS_OF_KIND = {"count": 0, "p_value": 3, "percent": 0}
# With more outcomes than this, it is quicker to limit only the least and the greatest.
_FEW = 1000
_ALWAYS = np.full((1, 1, 1), True)
_constant = cache(figure)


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
        return _constant(at_least)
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
        known_spans: Mapping[str, Sequence[ArrayLike]] | None = None,
        known_figures: Mapping[str, Array] | None = None,
    ) -> None:
        self.plan = plan
        self.graph = plan.graph
        self.inputs = inputs
        self.decimals = decimals
        self.truth = Values(plan.graph, {**(known_figures or {}), **inputs})
        self._asked_places: dict[tuple[str, int | None], Array] = {}
        self._places: dict[str, Places] = {}
        self._outcomes: dict[Way, Array] = {}
        self._limits: dict[tuple[str, float, bool], tuple[Array, Array, Array]] = {}
        self._answers: dict[Stage, Span] = {}
        self._steps: dict[Stage, Span] = {}
        self._spans: dict[str, Span] = {}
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
        return self.key_given({}) if self.given or self.plan.detours else self.truth

    def key_given(self, own: Mapping[str, Array]) -> Values:
        """Exact values, worked from what the student sees and from these figures of their own."""
        return self.truth.varied({**self.given, **own}, self.plan.detours)

    @cached_property
    def step_places(self) -> Array:
        """The decimals to keep in working: more than usual only when the scores themselves are tiny."""
        if not self.plan.has_scores:
            return _constant(self.decimals)
        of_x = np.where(self.truth["two_groups"], np.inf, self.truth["ss_x"])
        spread = np.minimum(of_x, self.truth["ss_y"]) / self.truth["n"]
        is_tiny = spread < 0.1
        if not is_tiny.any():
            return _constant(self.decimals)
        return np.where(is_tiny, decimals_to_keep(spread, 3, self.decimals), self.decimals)

    def places(self, name: str, decimals: int | None = None) -> Array:
        """The decimals that a figure is asked to: `decimals`, or more if it would vanish."""
        if (name, decimals) not in self._asked_places:
            quantity, value = self.graph[name], self.key[name]
            least, figures = precision(quantity, self.decimals, decimals)
            places = decimals_to_keep(value, figures, least)
            if quantity.kind == "number" and self._has_tiny_scores:
                is_tiny = (self.step_places > self.decimals) & (np.abs(value) < 0.1)
                places = np.where(is_tiny, decimals_to_keep(value, 3, least), places)
            self._asked_places[name, decimals] = places
        return self._asked_places[name, decimals]

    def answer_span(self, name: str) -> Span:
        """What the routes give for an answer, before its own last rounding."""
        if self.graph[name].kind == "count":
            return self.key[name].repeat(2, 1)
        stage = self.plan.stage(name, last=True)
        if stage not in self._answers:
            with np.errstate(all="ignore"):
                self._unrounded(stage)
        return self._answers[stage]

    def step_span(self, name: str) -> Span:
        """What a student may hold for a quantity on the way to something else."""
        if name not in self._spans:
            if self._known_spans is None:
                with np.errstate(all="ignore"):
                    self._spans[name] = self._step(self.plan.stage(name))
            elif name in self._known_spans:
                self._spans[name] = between(*self._known_spans[name])
            else:
                self._spans[name] = rounded_too(self.key[name], self._step_places(name))
        return self._spans[name]

    def spans_so_far(self) -> dict[str, Span]:
        """The widest span met for each step. A stored question keeps these, so marking need not redo them."""
        met: dict[str, list[Span]] = {}
        for stage, span in self._steps.items():
            met.setdefault(stage.name, []).append(span)
        return {name: span_of(spans) if spans[1:] else spans[0] for name, spans in met.items()}

    def figures_so_far(self) -> dict[str, Array]:
        """The single figures worked out from the inputs, which a stored question keeps likewise."""
        found = self.truth.so_far().items()
        return {name: value for name, value in found if len(value) == 1 and name not in self.inputs}

    @np.errstate(all="ignore")
    def along(self, name: str, route: RoundedRoute, spans: Sequence[Span], exact: Values) -> Array:
        """The outcomes of a route, from the spans of its uncertain inputs."""
        return route.outcomes(spans, exact, self._step_places(name))

    @np.errstate(all="ignore")
    def mistake_span(self, name: str, mistake: Mistake) -> Span:
        """What the mistake gives, honestly rounded; not a number where it does not apply."""
        route = self.plan.rounded(mistake.formula)
        spans = [self.step_span(used) for used in route.uncertain]
        span = span_of((route.outcomes(spans, self.key, self._step_places(name)), self.key.of(route.formula)))
        return np.where(self.applies(mistake), span, np.nan) if mistake.when else span

    def applies(self, mistake: Mistake) -> Array:
        return self.truth.of(parse(mistake.when)) != 0 if mistake.when else _ALWAYS

    @cached_property
    def _has_tiny_scores(self) -> bool:
        return bool(self.step_places.max() > self.decimals)

    def _step_places(self, name: str) -> Places:
        if name not in self._places:
            quantity = self.graph[name]
            least, figures = precision(quantity, self.decimals)
            if figures or self._has_tiny_scores or least < self.decimals:
                places = self.places(name)
                places = np.maximum(places, self.step_places) if quantity.kind == "number" else places
                self._places[name] = float(places.item(0)) if places.min() == places.max() else places
            else:
                self._places[name] = float(least)
        return self._places[name]

    def _step(self, stage: Stage) -> Span:
        if stage not in self._steps:
            self._steps[stage] = rounded_too(self._unrounded(stage), self._step_places(stage.name))
        return self._steps[stage]

    def _unrounded(self, stage: Stage) -> Span:
        if stage not in self._answers:
            name = stage.name
            found = [self.key[name], *[self._held_in(stage, ways) for ways in stage.alike]]
            # An answer from the unrounded figures is never wrong where a student could have had them.
            if self.key is not self.truth and (self.plan.has_scores or name in self.given):
                found.append(self.truth[name])
            self._answers[stage] = span_of(found)
        return self._answers[stage]

    def _held_in(self, stage: Stage, ways: Sequence[Way]) -> Array:
        """The outcomes of ways that are alike, kept within their limit.

        On awkward data a route can lose all accuracy, as 1 − r² does when r is .998.
        """
        name, way = stage.name, ways[0]
        found = joined([self._way(name, one) for one in ways], 1) if ways[1:] else self._way(name, way)
        if not stage.is_limited(way):
            return found
        if found.size > _FEW:
            found = span_of([found])
        least, most, lost_beyond = self._limits_of(stage, way.within)
        if way.is_shortcut:
            exact = self.key[name]
            found = np.where(np.fmax.reduce(abs(found - exact), 1, keepdims=True) > lost_beyond, exact, found)
        held: Array = np.minimum(np.maximum(found, least), most)
        return held

    def _limits_of(self, stage: Stage, within: float) -> tuple[Array, Array, Array]:
        """The least and the most that a way may give, and how far a shortcut may stray before it is lost."""
        alike = stage.name, within, stage.never_negative
        if alike not in self._limits:
            exact = self.key[stage.name]
            size = abs(exact)
            room = within * size
            if not stage.never_negative:
                room = np.maximum(room, 2 * 10.0 ** -self._step_places(stage.name))
            self._limits[alike] = exact - room, exact + room, np.maximum(room, LOST * size)
        return self._limits[alike]

    def _way(self, name: str, way: Way) -> Array:
        if way not in self._outcomes:
            # A printed figure may be rounded further on the direct way, but is not so treated on a detour.
            spans = [
                self._step(stage) if stage.ways or way.is_main else self._unrounded(stage)
                for stage in way.inputs
            ]
            self._outcomes[way] = way.route.outcomes(spans, self.key, self._step_places(name))
        return self._outcomes[way]
