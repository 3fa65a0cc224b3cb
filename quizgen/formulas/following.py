"""The graph evaluated from a student's own earlier answers."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from quizgen.formulas.expressions import Expression, parse
from quizgen.formulas.graph import Mistake
from quizgen.formulas.rounding import Span, between, rounded_too, span_of
from quizgen.formulas.values import Values, figures_from
from quizgen.formulas.working import Working


@dataclass(frozen=True)
class OwnFigure:
    """An earlier answer. The student's calculator may hold anything from `low` to `high`."""

    value: float
    low: float
    high: float
    is_right: bool


# Stands for an answer that is zero or impossible: whatever is worked from it is not a number.
DEGENERATE = OwnFigure(math.nan, math.nan, math.nan, is_right=False)


@dataclass(frozen=True)
class Outcome:
    """Where a formula leads, and which of the student's figures it rests on."""

    formula: Expression
    values: Values
    low: float
    high: float
    rests_on: frozenset[str]

    @property
    def value(self) -> float:
        return float(self.values.of(self.formula).item())


class Follower:
    def __init__(self, working: Working, own: Mapping[str, OwnFigure]) -> None:
        self._working = working
        self._plan = working.plan
        self._own = own
        self.slips = frozenset(name for name, earlier in own.items() if not earlier.is_right)
        self._spans = {name: between(earlier.low, earlier.high) for name, earlier in own.items()}
        self.values = working.key_given(figures_from({name: earlier.value for name, earlier in own.items()}))

    def slips_behind(self, expression: Expression, walls: Collection[str] = ()) -> frozenset[str]:
        """The student's wrong answers that an expression would be worked from, without passing `walls`."""
        found: set[str] = set()
        pending, seen = list(expression.names), set()
        while pending:
            name = pending.pop()
            if name in self._own:
                found |= {name} & self.slips
            elif name in self._plan.formulas and name not in seen and name not in walls:
                seen.add(name)
                pending += self._plan.formulas[name].names
        return frozenset(found)

    def routes_to(self, name: str) -> Iterator[Outcome]:
        """Each legitimate route that uses an earlier answer."""
        for route in self._plan.routes(name, last=True):
            if not any(node.op == "precise" for node in parse(route.formula).walk()):
                yield from self._outcomes(name, route.formula)

    def mistakes_on(self, name: str) -> Iterator[tuple[str, Mistake, Outcome]]:
        """Each named mistake, made on the true figures and then on the student's own."""
        working = self._working
        mistakes = list(self._plan.mistakes(name))
        mistakes = [(id_, mistake) for id_, mistake in mistakes if working.applies(mistake).item()]
        for mistake_id, mistake in mistakes:
            low, high = working.mistake_span(name, mistake).ravel().tolist()
            outcome = Outcome(parse(mistake.formula), working.key, low, high, frozenset())
            yield mistake_id, mistake, outcome
        for mistake_id, mistake in mistakes if self.slips else ():
            yield from ((mistake_id, mistake, found) for found in self._outcomes(name, mistake.formula))

    def _outcomes(self, name: str, source: str) -> Iterator[Outcome]:
        """A step that was not asked for may come from the student's figures, or afresh from the question."""
        working = self._working
        route = self._plan.rounded(source, self._own)
        direct = frozenset(route.inputs) & self._own.keys()
        indirect = {
            used: slips
            for used in route.inputs
            if used not in self._own and name not in self._plan.rests_on(used)
            if (slips := self.slips_behind(parse(used)))
        }
        for followed in [indirect] * bool(indirect) + [{}] * bool(direct):
            known = {used: working.key[used] for used in route.inputs}
            known |= {used: self.values[used] for used in (*direct, *followed)}
            values = working.key_given(known)
            spans = [
                self._span(used) if used in direct or used in followed else working.step_span(used)
                for used in route.uncertain
            ]
            outcomes = working.along(name, route, spans, values), values.of(route.formula)
            low, high = span_of(outcomes).ravel().tolist()
            yield Outcome(route.formula, values, low, high, frozenset(direct).union(*followed.values()))

    def _span(self, name: str) -> Span:
        if name in self._spans:
            return self._spans[name]
        working = self._working
        if not self.slips_behind(parse(name)):
            return working.step_span(name)
        route = self._plan.rounded(self._plan.sources[name], self._own)
        outcomes = working.along(name, route, [self._span(used) for used in route.uncertain], self.values)
        self._spans[name] = rounded_too(span_of([outcomes]), working.places(name))
        return self._spans[name]
