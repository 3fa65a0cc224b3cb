"""A student's own line, with its residuals, on a plot beside the true one."""

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from quizgen.errors import UnreadableAnswer
from quizgen.figures import MINUS, places_for, trimmed
from quizgen.grading.lines import LineRule, read_points
from quizgen.grading.numbers import read_number
from quizgen.grading.numeric import NumberRule
from quizgen.questions.blocks import Axis, Plot, Segment
from quizgen.questions.question import Question
from quizgen.questions.scatter import ticks_for
from quizgen.render.shown_data import shown_data
from quizgen.stats.least_squares import solve

# A line this many times steeper or higher than the data has no squared error worth printing.
_WILDEST = 1e6


@dataclass(frozen=True, slots=True)
class Line:
    a: float
    b: float

    def at(self, x: float) -> float:
        return self.a + self.b * x

    def __str__(self) -> str:
        a, b = (trimmed(value, places_for(value, 2)) for value in (self.a, abs(self.b)))
        return f"Ŷ = {a} {MINUS if self.b < 0 else '+'} {b}X"


@dataclass(frozen=True, slots=True)
class Comparison:
    plot: Plot
    # Where the student's line came from, such as "as you drew it".
    origin: str
    own: Line
    true: Line
    own_error: float
    true_error: float


def compare_lines(question: Question, typed: Mapping[str, str]) -> Comparison | None:
    """None unless the question shows scores on one predictor, and the answers fix a line."""
    axes = _axes(question)
    if axes is None or "x2" in question.scheme.scores or not (found := _own_line(question, typed)):
        return None
    (own, origin), fit, (x_axis, y_axis) = found, solve(question.x, question.y), axes
    true, points = Line(fit.a, fit.b), tuple(zip(question.x, question.y, strict=True))
    low, high = min(question.y), max(question.y)
    if any(abs(own.at(x) - y) > _WILDEST * (high - low) for x, y in points):
        return None
    # The axis stretches to take in a line that is off, but not so far that the points are lost.
    heights = [
        min(max(line.at(x), 2 * low - high), 2 * high - low) for x in question.x for line in (own, true)
    ]
    if all(float(y).is_integer() for y in question.y):
        heights = [math.floor(min(heights)), math.ceil(max(heights))]
    left, right = x_axis.ticks[0], x_axis.ticks[-1]
    segments = (
        Segment((left, own.at(left)), (right, own.at(right)), label="Your line"),
        Segment((left, true.at(left)), (right, true.at(right)), label="True line"),
        *(Segment((x, y), (x, own.at(x)), "distance") for x, y in points),
    )
    description = (
        f"The scores, with your line, {own}, and the true line, {true}. "
        "A vertical stroke joins each point to your line."
    )
    plot = Plot(x_axis, Axis(y_axis.label, ticks_for([low, high, *heights])), points, description, segments)
    return Comparison(plot, origin, own, true, sum((y - own.at(x)) ** 2 for x, y in points), fit.ss_residual)


def _axes(question: Question) -> tuple[Axis, Axis] | None:
    blocks = [*question.prompt, *(block for part in question.parts for block in part.blocks)]
    plots = [block for block in blocks if isinstance(block, Plot) and len(block.points) == len(question.x)]
    if plots:
        return plots[0].x_axis, plots[0].y_axis
    data = shown_data(blocks)
    if data is None or not question.scheme.plan.has_scores:
        return None
    x_label, y_label = data.rows[0][1:3]
    groups = ("0", "1") if set(question.x) == {0, 1} else ()
    return Axis(x_label, (0, 1) if groups else ticks_for(question.x), groups), Axis(y_label, ())


def _own_line(question: Question, typed: Mapping[str, str]) -> tuple[Line, str] | None:
    given: dict[str, float] = {}
    for answer in question.answers.values():
        text = typed.get(answer.id, "")
        with suppress(UnreadableAnswer, ZeroDivisionError):
            if isinstance(answer.rule, LineRule):
                (x1, y1), (x2, y2) = read_points(text)
                b = (y2 - y1) / (x2 - x1)
                return Line(y1 - b * x1, b), "as you drew it"
            if isinstance(answer.rule, NumberRule) and (reading := read_number(text)):
                given[answer.rule.quantity] = reading.value
    if "b" not in given:
        return None
    if "a" in given:
        return Line(given["a"], given["b"]), "from your slope and intercept"
    a = (sum(question.y) - given["b"] * sum(question.x)) / len(question.x)
    return Line(a, given["b"]), "with your slope, through the two means"
