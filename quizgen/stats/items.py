"""Classical test theory: the spread of scores, facility, discrimination and reliability."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

# With fewer, the 95% interval of a correlation near 0 is wider than ±.45.
MIN_STUDENTS = 20
BANDS = 10
# Scores are sums of thirds and sevenths, so equal ones can differ in their last bits.
_NOISE = 1e-9

Withheld = Literal["too_few_students", "too_few_items", "no_variance", "no_variance_in_rest"]


@dataclass(frozen=True, slots=True)
class Estimate:
    """A statistic, or the reason why there is none."""

    value: float | None
    withheld: Withheld | None = None


@dataclass(frozen=True, slots=True)
class Spread:
    """In percent of full marks."""

    mean: float
    # None for one student.
    sd: float | None
    lowest: float
    lower_quartile: float
    median: float
    upper_quartile: float
    highest: float
    # Students from 0 to under 10%, and so on. The last band includes 100%.
    counts: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Reliability:
    items: int
    alpha: Estimate
    # The standard error of measurement, in points. None unless alpha is positive.
    sem: float | None = None


def spread(percents: ArrayLike) -> Spread:
    values = np.round(np.asarray(percents, dtype=float), 7)
    counts = np.bincount(np.minimum(values // (100 / BANDS), BANDS - 1).astype(int), minlength=BANDS)
    lowest, lower, median, upper, highest = np.percentile(values, [0, 25, 50, 75, 100]).tolist()
    sd = float(values.std(ddof=1)) if len(values) > 1 else None
    return Spread(float(values.mean()), sd, lowest, lower, median, upper, highest, tuple(counts.tolist()))


def facility(scores: ArrayLike, max_scores: ArrayLike) -> float:
    """The share of the points on offer that were earned."""
    return float(np.sum(np.asarray(scores)) / np.sum(np.asarray(max_scores)))


def discrimination(scores: ArrayLike, totals: ArrayLike) -> Estimate:
    """The correlation of an item's score with the total of all the other items."""
    item = np.asarray(scores, dtype=float)
    rest = np.asarray(totals, dtype=float) - item
    if len(item) < MIN_STUDENTS:
        return Estimate(None, "too_few_students")
    if _is_constant(item):
        return Estimate(None, "no_variance")
    if _is_constant(rest):
        return Estimate(None, "no_variance_in_rest")
    return Estimate(float(np.corrcoef(item, rest)[0, 1]))


def reliability(scores: ArrayLike) -> Reliability:
    """Cronbach's alpha, from a row for each student and a column for each item."""
    table = np.asarray(scores, dtype=float)
    students, items = table.shape
    totals = table.sum(axis=1)
    if items < 2:
        return Reliability(items, Estimate(None, "too_few_items"))
    if students < MIN_STUDENTS:
        return Reliability(items, Estimate(None, "too_few_students"))
    if _is_constant(totals):
        return Reliability(items, Estimate(None, "no_variance"))
    variance = float(totals.var(ddof=1))
    alpha = min(1.0, items / (items - 1) * (1 - float(table.var(axis=0, ddof=1).sum()) / variance))
    return Reliability(items, Estimate(alpha), math.sqrt(variance * (1 - alpha)) if alpha > _NOISE else None)


def _is_constant(values: NDArray[np.float64]) -> bool:
    return bool(np.ptp(values) <= _NOISE * max(1.0, float(np.abs(values).max())))
