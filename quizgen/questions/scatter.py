"""The scatter plot that `{{ plot(...) }}` asks for, with its axes and its text alternative."""

import ast
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from quizgen.datasets.scenarios import Variable
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.figures import places_for, trimmed
from quizgen.formulas.expressions import Expression
from quizgen.questions.blocks import Axis, Plot, Segment
from quizgen.questions.filling import Filling
from quizgen.questions.slots import Scope

_SWITCHES = ("fit", "residuals", "mean", "from_zero", "no_points")
# Each takes so many figures, and then a label if wanted.
_MARKS = {"line": 2, "gap": 3, "point": 2}
_LISTED_POINTS = 40


@dataclass
class Scatter:
    needed: bool
    switches: set[str] = field(default_factory=set)
    marks: list[tuple[str, list[Expression], str]] = field(default_factory=list)

    def __call__(self, filling: Filling) -> Plot:
        study, switches = filling.study, self.switches
        data = list(zip(filling.scores("x"), filling.scores("y"), strict=True))
        marks = [(kind, [filling.number(e) for e in figures], label) for kind, figures, label in self.marks]
        if not all(abs(value) < 1e12 for _, values, _ in marks for value in values):
            raise QuizgenError("a figure in plot(...) is too large, or not a number, for these data.")
        points = [] if "no_points" in switches else data
        points = points + [(values[0], values[1]) for kind, values, _ in marks if kind == "point"]
        lines = [(v[0], v[1], label) for kind, v, label in marks if kind == "line"]
        gaps = [(v[0], v[1], v[2], label) for kind, v, label in marks if kind == "gap"]
        a, b = filling.number("a"), filling.number("b")
        if switches & {"fit", "residuals"}:
            lines.insert(0, (a, b, ""))

        zero = [0.0] if "from_zero" in switches else []
        xs = [x for x, _ in (*data, *points)] + [gap[0] for gap in gaps] + zero
        x_axis = _axis(study.x, xs)
        heights = [start + slope * x for start, slope, _ in lines for x in (min(xs), max(xs))]
        heights += [y for gap in gaps for y in gap[1:3]] + [y for _, y in points] + zero
        y_axis = _axis(study.y, heights or [y for _, y in data])

        left, right = x_axis.ticks[0], x_axis.ticks[-1]
        segments = [
            Segment((left, c + m * left), (right, c + m * right), "fit", label) for c, m, label in lines
        ]
        segments += [Segment((x, start), (x, end), "distance", label) for x, start, end, label in gaps]
        if "residuals" in switches:
            segments += [Segment((x, y), (x, a + b * x), "distance") for x, y in data]
        if "mean" in switches:
            mean = filling.number("mean_y")
            segments.append(Segment((left, mean), (right, mean), "guide", "Mean of Y"))
        description = self._described(x_axis, y_axis, points, segments)
        return Plot(x_axis, y_axis, tuple(points), description, tuple(segments), self.needed)

    def _described(
        self, x_axis: Axis, y_axis: Axis, points: Sequence[tuple[float, float]], segments: Sequence[Segment]
    ) -> str:
        sentences = [
            f"A plot with {x_axis.label} on the horizontal axis and {y_axis.label} on the vertical axis."
        ]
        if len(points) > 2 and not self.needed:
            sentences.append(f"It shows the {len(points)} pairs of scores.")
        elif points:
            step = math.ceil(len(points) / _LISTED_POINTS)
            some = "The points" if step == 1 else f"One in {step} of the points"
            sentences.append(f"{some}, from left to right: {', '.join(map(_pair, sorted(points)[::step]))}.")
        for segment in segments:
            if segment.role != "distance" or segment.label:
                kind = "A vertical distance" if segment.role == "distance" else "A line"
                called = f' labelled "{segment.label}"' if segment.label else ""
                sentences.append(f"{kind}{called} runs from {_pair(segment.start)} to {_pair(segment.end)}.")
        if "residuals" in self.switches:
            sentences.append("A vertical stroke joins each point to the line.")
        return " ".join(sentences)


def scatter(arguments: Sequence[ast.expr], scope: Scope, *, needed: bool) -> Callable[[Filling], Plot]:
    plot = Scatter(needed)
    scope.needs.shows_plot |= scope.in_question
    for argument in arguments:
        match argument:
            case ast.Name(id=switch) if switch in _SWITCHES:
                plot.switches.add(switch)
            case ast.Call(func=ast.Name(id=kind), args=given) if (
                kind in _MARKS and len(given) >= _MARKS[kind]
            ):
                figures, rest = given[: _MARKS[kind]], given[_MARKS[kind] :]
                label = "".join(str(node.value) for node in rest if isinstance(node, ast.Constant))
                plot.marks.append((kind, [scope.expression(node) for node in figures], label))
            case _:
                shown = ast.unparse(argument)
                raise QuizgenError(
                    f'a plot cannot show "{shown}".{did_you_mean(shown, _SWITCHES)} It takes '
                    f"{', '.join(_SWITCHES)}, line(a, b), gap(x, y1, y2) and point(x, y)."
                )
    return plot


def _axis(variable: Variable, values: Sequence[float]) -> Axis:
    if variable.levels:
        return Axis(
            variable.heading, (0, 1), tuple(f"{name} ({code})" for code, name in enumerate(variable.levels))
        )
    return Axis(variable.heading, ticks_for(values, variable.limits))


def ticks_for(values: Sequence[float], limits: Sequence[float | None] = (None, None)) -> tuple[float, ...]:
    low, high = min(values), max(values)
    width = high - low or abs(high) or 1
    # A little room keeps points off the frame, but an axis does not pass the end of a scale to get it.
    start = low if low in (0, limits[0]) else low - width / 40
    end = high if high == limits[1] else high + width / 40
    size = 10.0 ** math.floor(math.log10(width / 10))
    step = next(size * factor for factor in (1, 2, 5, 10, 20) if width / (size * factor) <= 10)
    if all(map(float.is_integer, map(float, values))):
        step = max(step, 1)
    return _multiples(step, range(math.floor(start / step + 1e-9), math.ceil(end / step - 1e-9) + 1))


@lru_cache(maxsize=1024, typed=True)
def _multiples(step: float, counts: range) -> tuple[float, ...]:
    return tuple(round(count * step, places_for(step, 1, 0)) for count in counts)


def _pair(point: tuple[float, float]) -> str:
    return f"({', '.join(trimmed(value, places_for(value, 3)) for value in point)})"
