"""What each named mistake gives on each of many questions, worked out for all of them at once."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from quizgen.formulas.expressions import parse
from quizgen.formulas.rounding import ends
from quizgen.formulas.working import Working


class Slip(NamedTuple):
    value: float
    # What honest rounding makes of it, before the last rounding.
    span: tuple[float, float]
    says: str


def slips_on(quantity: str, working: Working, size: int) -> Sequence[Sequence[Slip]]:
    """For each of the `size` questions in a batch."""

    def each_mistake() -> Iterator[list[Slip]]:
        for _, mistake in working.plan.mistakes(quantity):
            arrays = working.key.of(parse(mistake.formula)), *ends(working.mistake_span(quantity, mistake))
            values, lows, highs = (np.broadcast_to(one.ravel(), size).tolist() for one in arrays)
            yield [
                Slip(value, (low, high), mistake.says)
                for value, low, high in zip(values, lows, highs, strict=True)
            ]

    return [
        [slip for slip in slips if math.isfinite(slip.value + slip.span[0] + slip.span[1])]
        for slips in zip(*each_mistake(), strict=True)
    ] or [[]] * size
