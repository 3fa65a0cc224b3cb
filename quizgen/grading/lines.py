"""Mark a regression line given as two points."""

import re

from quizgen.errors import UnreadableAnswer
from quizgen.formulas.expressions import parse
from quizgen.grading.marks import Mark
from quizgen.grading.numbers import normalise, read_number
from quizgen.grading.scheme import Marking, correct, wrong
from quizgen.grading.tolerance import holds
from quizgen.records import Record

Point = tuple[float, float]
MAX_LENGTH = 200
_HOW = "Give two points, each as (X, Y), such as (2, 3.5) and (8, 9)."
_LINE = parse("a + b")
_SAYS = {
    "x-and-y-swapped": "X goes along the horizontal axis, and comes first in each point.",
    "prediction-without-intercept": "The slope is right, but you left out a.",
    "prediction-a-and-b-swapped": "You swapped a and b. It is b that multiplies X.",
    "prediction-subtracted": "Your line slopes the wrong way. Check the sign of b.",
}


class LineRule(Record, frozen=True, tag_field="kind", tag="line"):
    a: float
    b: float
    x_range: tuple[float, float]
    # How far above or below the line a point may lie: what a careful hand can do on the plot.
    room: float

    def mark(self, typed: str, points: float, marking: Marking) -> Mark | None:
        drawn = read_points(typed)
        if self._follows(drawn, self.a, self.b):
            return correct(points)
        follower = marking.follower()
        slips = marking.slips_behind(_LINE)
        if slips and self._follows(drawn, follower.values["a"].item(), follower.values["b"].item()):
            return marking.carried_forward(points, slips)
        mistaken = {
            "x-and-y-swapped": ([(y, x) for x, y in drawn], self.a, self.b),
            "prediction-without-intercept": (drawn, 0.0, self.b),
            "prediction-a-and-b-swapped": (drawn, self.b, self.a),
            "prediction-subtracted": (drawn, self.a, -self.b),
        }
        for mistake_id, attempt in mistaken.items():
            if self._follows(*attempt):
                return wrong(points, _SAYS[mistake_id], misconception=mistake_id)
        on_the_line = sum(self._is_near(point, self.a, self.b) for point in drawn)
        if on_the_line == 2:
            raise UnreadableAnswer(
                "These points are too close together to fix a line. Use a low X and a high X."
            )
        if on_the_line == 1:
            reason = "One of your points is on the line, but the other is not. Work out a third as a check."
            return Mark("partial", points / 2, points, reason, reason)
        return wrong(
            points, "Neither point is on the line. Put a low X and a high X into the prediction rule."
        )

    def _is_near(self, point: Point, a: float, b: float) -> bool:
        return holds((-self.room, self.room), point[1] - (a + b * point[0]))

    def _follows(self, drawn: list[Point], a: float, b: float) -> bool:
        (x1, y1), (x2, y2) = drawn
        low, high = self.x_range
        if x1 == x2:
            return False
        if abs(x2 - x1) < (high - low) / 3:
            drawn = [(x, y1 + (y2 - y1) * (x - x1) / (x2 - x1)) for x in (low, high)]
        return all(self._is_near(point, a, b) for point in drawn)


def read_points(typed: str) -> list[Point]:
    if len(typed) > MAX_LENGTH:
        raise UnreadableAnswer(_HOW)
    text = normalise(typed)
    pairs = re.findall(r"[(\[]([^()\[\]]*)[)\]]", text) or re.split(r"\s+(?:and|to)\s+|;|&|\n", text.strip())
    if len(pairs) != 2:
        raise UnreadableAnswer(_HOW)
    return [_point(pair.strip()) for pair in pairs]


def _point(pair: str) -> Point:
    # A comma may be a decimal mark, so it parts X from Y only when nothing clearer does.
    for separator in (r"[;|]", r",\s", r",", r"\s+"):
        sides = re.split(separator, pair)
        if len(sides) == 2:
            x, y = (read_number(side) for side in sides)
            if x and y:
                return (y.value, x.value) if sides[0].strip().lower().startswith("y") else (x.value, y.value)
    raise UnreadableAnswer(_HOW)
