"""Check and centre the columns of scores that a regression is given."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from quizgen.errors import QuizgenError

Floats = NDArray[np.float64]
EPSILON = float(np.finfo(np.float64).eps)
# Squares of scores, and ratios of those squares, must stay inside a double.
LARGEST_SCORE = 1e70
SMALLEST_SPREAD = 1e-70


@dataclass(frozen=True)
class Centred:
    mean: float
    deviations: Floats
    ss: float
    # How far a score may be from the decimal it stands for. Whole numbers are held exactly.
    noise: float


def as_scores(values: ArrayLike, name: str) -> Floats:
    """`values` as one column of floats."""
    if np.ma.is_masked(values):
        raise QuizgenError(f"{name} has masked values. Leave those rows out of every variable.")
    try:
        array = np.asarray(values)
        if array.dtype.kind in "cmM":
            raise TypeError(f"it holds {array.dtype} values")
        scores = array.astype(np.float64, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        raise QuizgenError(f"{name} must be a list of numbers ({error}).") from None
    if scores.ndim != 1:
        raise QuizgenError(f"{name} must be one list of numbers, but it has {scores.ndim} dimensions.")
    return scores


def check_lengths(x: Floats, y: Floats, x_name: str, y_name: str) -> None:
    if len(x) != len(y):
        raise QuizgenError(
            f"{x_name} has {len(x)} values and {y_name} has {len(y)}. They must be the same length, in pairs."
        )


def centred(scores: Floats, name: str) -> Centred:
    """Deviations from the mean, refusing scores that are not finite or do not vary."""
    low, high = float(scores.min()), float(scores.max())
    size = max(abs(low), abs(high))
    if not size <= LARGEST_SCORE:
        position = int(np.argmin(np.abs(scores) <= LARGEST_SCORE))
        advice = (
            f"too large to square without overflow. Rescale {name} to below {LARGEST_SCORE:g}"
            if np.isfinite(scores[position])
            else "missing or not finite. Correct it or leave that row out"
        )
        raise QuizgenError(f"Value {position + 1} of {name} ({scores[position]}) is {advice}.")
    whole = (
        size < 2**53 and low.is_integer() and high.is_integer() and np.array_equal(scores, np.rint(scores))
    )
    noise = 0.0 if whole else EPSILON * size
    if high - low <= 2 * noise:
        raise QuizgenError(
            f"{name} is constant: every value is {low:.15g}. A regression needs scores that vary."
        )
    if high - low < SMALLEST_SPREAD:
        raise QuizgenError(f"{name} varies too little to square without underflow. Use a smaller unit.")
    mean = float(scores.sum()) / len(scores)
    deviations = scores - mean
    # Beside a huge offset the mean itself is rounded; a second pass takes out what is left.
    deviations -= float(deviations.sum()) / len(scores)
    return Centred(mean, deviations, dot(deviations, deviations), noise)


def dot(left: Floats, right: Floats) -> float:
    """The sum of products. Long sums are pairwise, which keeps their error from growing with n."""
    return float((left * right).sum())


def rounding_ss(n: int, noise: float, ss_total: float) -> float:
    """The largest sum of squares that storing the scores and doing the arithmetic could leave behind."""
    return n * noise**2 + (16 * EPSILON) ** 2 * ss_total
