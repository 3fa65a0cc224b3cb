"""The range of typed values that is accepted for a figure."""

import re
from typing import Any

from quizgen.figures import rounded
from quizgen.records import Record

_WRITTEN = re.compile(r"(?:±|\+/?-)?\s*(\d+\.?\d*|\.\d+)\s*(%?)")


class Tolerance(Record, frozen=True):
    """A plain tolerance, which an instructor may set in place of the fair one."""

    amount: float
    relative: bool = False

    def room(self, value: Any) -> Any:
        """How far from a value, or from each of an array of them, an answer may be."""
        return self.amount * abs(value) if self.relative else self.amount

    @classmethod
    def parse(cls, text: str) -> "Tolerance":
        match = _WRITTEN.fullmatch(text.strip())
        if not match:
            raise ValueError(
                f'"tolerance" is an amount such as 0.05, a share such as 2%, or fair; not "{text}".'
            )
        return cls(float(match[1]) / 100, relative=True) if match[2] else cls(float(match[1]))


def accepted_range(
    value: float, span: tuple[float, float], places: int, tolerance: Tolerance | None = None
) -> tuple[float, float]:
    """`span` is what honest working gives before its last rounding, to `places` decimals."""
    half = 0.5 * 10.0**-places
    if tolerance is None:
        return span[0] - half, span[1] + half
    room = tolerance.room(value)
    # The key as printed is always right, and so is its other neighbour when it ends in a half.
    printed = rounded(value, places)
    other = 2 * value - printed if holds((half, half), abs(printed - value)) else printed
    return min(value - room, printed, other), max(value + room, printed, other)


def holds(accepted: tuple[float, float], value: float) -> bool:
    """Ends included. The slack is only what binary arithmetic loses, as in 45.8 + 0.2."""
    low, high = accepted
    slack = 1e-12 * max(abs(low), abs(high)) + 1e-9 * (high - low)
    return low - slack <= value <= high + slack
