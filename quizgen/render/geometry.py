"""Where things fall on a plot, whether it is drawn in pixels or in characters."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from quizgen.figures import places_for, trimmed
from quizgen.questions.blocks import Axis, Segment

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Scale:
    """Maps an axis's `low` and `high` values to the positions `start` and `end`."""

    low: float
    high: float
    start: float
    end: float

    @classmethod
    def of(cls, axis: Axis, start: float, end: float) -> "Scale":
        low, high = axis.ticks[0], axis.ticks[-1]
        room = _tick_step(axis) / 2 if axis.names or low == high else 0
        return cls(low - room, high + room, start, end)

    def __call__(self, value: float) -> float:
        return self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start)


@lru_cache(maxsize=1024)
def tick_labels(axis: Axis) -> tuple[str, ...]:
    places = places_for(_tick_step(axis), 3)
    return axis.names or tuple(trimmed(tick, places) for tick in axis.ticks)


def clip(segment: Segment, x: Scale, y: Scale) -> tuple[Point, Point] | None:
    """The positions of the ends of what lies within the axes; None if nothing does."""
    (x0, y0), (x1, y1) = segment.start, segment.end
    enters, leaves = 0.0, 1.0
    for origin, change, scale in ((x0, x1 - x0, x), (y0, y1 - y0, y)):
        if change:
            first, last = sorted(((scale.low - origin) / change, (scale.high - origin) / change))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not scale.low <= origin <= scale.high:
            return None
    if enters > leaves:
        return None
    start, end = (along((segment.start, segment.end), share) for share in (enters, leaves))
    return (x(start[0]), y(start[1])), (x(end[0]), y(end[1]))


def along(ends: tuple[Point, Point], share: float) -> Point:
    (x0, y0), (x1, y1) = ends
    return x0 + share * (x1 - x0), y0 + share * (y1 - y0)


def _tick_step(axis: Axis) -> float:
    return min((right - left for left, right in pairwise(axis.ticks)), default=0) or 1
