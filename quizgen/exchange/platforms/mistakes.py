"""What each named mistake gives on each of many questions, worked out for all of them at once."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from quizgen.formulas.expressions import Array, parse
from quizgen.formulas.rounding import ends
from quizgen.formulas.working import Working
from quizgen.grading.numeric import NumberRule

# A range is written with this many more decimals than its answer, and its ends are rounded inwards.
SPARE_DECIMALS = 3
# In those units: what binary arithmetic may have lost.
_SLACK = 1e-6
# In units of the answer's last decimal: how near a typed value must be for the rule to know a mistake.
NEAR = 0.51

# The lowest and highest value in whole units of the finest decimal, and the feedback.
Slip = tuple[float, float, str]


class Slips(NamedTuple):
    # In rising order, and none overlaps the next.
    spans: list[Slip]
    # The exact values of any that lie inside the accepted range.
    inside: list[float]
    # Whether the answer could be of either sign.
    is_signed: bool


def slips_on(rules: Sequence[NumberRule], working: Working) -> list[Slips]:
    """`rules` mark the same answer, one for each question in the batch."""
    first, mistakes = rules[0], [one for _, one in working.plan.mistakes(rules[0].quantity)]
    is_signed = first.number_kind != "count" and working.graph[first.quantity].least is None
    if not mistakes:
        return [Slips([], [], is_signed) for _ in rules]
    value, low, high = np.empty((3, len(mistakes), len(rules)))
    for row, mistake in enumerate(mistakes):
        value[row] = working.key.of(parse(mistake.formula)).ravel()
        low[row], high[row] = (end.ravel() for end in ends(working.mistake_span(first.quantity, mistake)))
    value[~np.isfinite(value + low + high)] = np.nan
    unit = 10.0 ** -np.array([rule.places for rule in rules])
    least, most = np.array([rule.accepted for rule in rules]).T
    inside: list[list[float]] = [[] for _ in rules]
    for row, column in np.argwhere((value >= least - NEAR * unit) & (value <= most + NEAR * unit)):
        inside[column].append(float(value[row, column]))

    if first.number_kind == "count":
        low = high = value
    elif first.tolerance:
        room = np.maximum(first.tolerance.room(value), unit / 2)
        low, high = value - room, value + room
    else:
        low, high = low - unit / 2, high + unit / 2
    scale = 10**SPARE_DECIMALS / unit
    order, low, high = _side_by_side(
        value * scale, np.ceil(low * scale - _SLACK), np.floor(high * scale + _SLACK)
    )
    says = np.array([mistake.says for mistake in mistakes], dtype=object)[order]
    return [
        Slips([slip for slip in zip(*columns, strict=True) if slip[0] <= slip[1]], values, is_signed)
        for values, *columns in zip(inside, low.T.tolist(), high.T.tolist(), says.T.tolist(), strict=True)
    ]


def _side_by_side(value: Array, low: Array, high: Array) -> tuple[Array, Array, Array]:
    """The mistakes' order and ends. Where two meet, a value goes to the nearer, or else to the first."""
    value = value.round(3)
    for row in range(1, len(value)):
        value[row, (value[:row] == value[row]).any(axis=0)] = np.nan
    order = np.argsort(value, axis=0)
    value, low, high = (np.take_along_axis(one, order, 0) for one in (value, low, high))
    low[np.isnan(value)] = np.nan
    meet = low[1:] <= high[:-1]
    border = np.clip(np.floor((value[:-1] + value[1:]) / 2), low[1:] - 1, np.minimum(high[:-1], high[1:] - 1))
    high[:-1], low[1:] = np.where(meet, border, high[:-1]), np.where(meet, border + 1, low[1:])
    # Adding zero turns a negative zero into a plain one.
    return order, low + 0.0, high + 0.0
