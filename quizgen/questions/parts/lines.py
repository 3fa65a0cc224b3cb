"""The part that asks for the regression line to be drawn."""

from collections.abc import Sequence
from dataclasses import replace

from quizgen import figures
from quizgen.formulas.expressions import syntax_tree
from quizgen.grading.lines import LineRule
from quizgen.questions.blocks import Text
from quizgen.questions.filling import Filling
from quizgen.questions.parts.base import Made, Site
from quizgen.questions.question import Answer, Part
from quizgen.questions.scatter import scatter
from quizgen.questions.specs import PartSpec

# A share of the height of the plot: about two millimetres on paper.
_ROOM = 0.025
_WORKING = (
    "Put a low and a high value of $X$ into the rule.\n\n"
    "$$\\hat{Y} = ⟦0⟧ + (⟦1⟧)(⟦2⟧) = ⟦3⟧$$\n\n$$\\hat{Y} = ⟦0⟧ + (⟦1⟧)(⟦4⟧) = ⟦5⟧$$\n\n"
    "Mark the points (⟦2⟧, ⟦3⟧) and (⟦4⟧, ⟦5⟧), and draw a straight line through them."
)


class LinePart:
    def __init__(self, spec: PartSpec, site: Site) -> None:
        self.site, self.ids = site, (spec.id or "line",)
        self.points = spec.points or 1.0
        self._ask = site.ask(
            spec, "Draw the regression line on the plot, by marking two points that lie on it."
        )
        self._explain = site.explain(spec)
        self._plot = scatter([syntax_tree("fit")], site.scope, needed=True)
        self._bare_plot = scatter([], site.scope, needed=True)

    def make(self, filling: Filling) -> Sequence[Made]:
        a, b, xs = filling.number("a"), filling.number("b"), filling.scores("x")
        solved = self._plot(filling)
        ticks = solved.y_axis.ticks
        low, high = min(xs), max(xs)
        rule = LineRule(a, b, (low, high), _ROOM * (ticks[-1] - ticks[0]))
        places = figures.places_for(rule.room, 2)
        ends = [
            figures.trimmed(v, places if i % 2 else 8)
            for i, v in enumerate((low, a + b * low, high, a + b * high))
        ]
        key = "({}, {}) and ({}, {})".format(*ends).replace(figures.MINUS, "-")
        answer = Answer(
            self.ids[0], "line", self.points, "Two points on the line", key, rule, "as (X, Y) and (X, Y)"
        )
        # The same axes as in the solution, so that the whole line fits on them.
        empty = replace(self._bare_plot(filling), y_axis=solved.y_axis)
        coefficients = (figures.trimmed(value, figures.places_for(value, 4, 4)) for value in (a, b))
        explanation = (Text(_WORKING, (*coefficients, *ends)), solved, *self._explain(filling))
        needed = tuple((name, None) for name in ("b", "a") if name in filling.working.plan.formulas)
        return (Made(Part((*self._ask(filling), empty), (answer,)), needed, explanation),)
