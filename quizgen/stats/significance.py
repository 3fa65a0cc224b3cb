"""Test statistics and their p values, including those of a perfect fit."""

import math

from scipy.special import stdtr


def ratio(estimate: float, error: float) -> float:
    """A t or an F. With no error it is infinite, unless there is no effect either."""
    if error:
        return estimate / error
    return math.copysign(math.inf, estimate) if estimate else 0.0


def two_sided_p(t: float, df: int) -> float:
    return 2 * float(stdtr(df, -abs(t)))
