"""The least-squares line for one predictor, with its tests."""

import math
from dataclasses import dataclass, field, fields

from numpy.typing import ArrayLike
from scipy.special import stdtrit

from quizgen.errors import QuizgenError
from quizgen.stats.scores import EPSILON, Floats, as_scores, centred, check_lengths, dot, rounding_ss
from quizgen.stats.significance import ratio, two_sided_p


@dataclass(frozen=True)
class Fit:
    """Every quantity of a simple regression. The p values are two-sided and the interval is 95%."""

    n: int
    mean_x: float
    mean_y: float
    ss_x: float
    ss_y: float
    sp: float
    b: float
    a: float
    r: float
    beta: float
    r_squared: float
    ss_regression: float
    ss_residual: float
    ss_total: float
    df_regression: int
    df_residual: int
    df_total: int
    ms_regression: float
    ms_residual: float
    f: float
    p: float
    se_b: float
    se_a: float
    t_b: float
    t_a: float
    p_a: float
    ci_b_low: float
    ci_b_high: float
    residual_sd: float
    fitted: Floats = field(repr=False, compare=False)
    residuals: Floats = field(repr=False, compare=False)

    def as_dict(self) -> dict[str, float]:
        """The quantities that are single numbers, by name."""
        return {quantity.name: getattr(self, quantity.name) for quantity in fields(self) if quantity.repr}


def solve(x: ArrayLike, y: ArrayLike, *, x_name: str = "X", y_name: str = "Y") -> Fit:
    """Regress `y` on `x`. The names are for messages."""
    x_scores, y_scores = as_scores(x, x_name), as_scores(y, y_name)
    check_lengths(x_scores, y_scores, x_name, y_name)
    n = len(x_scores)
    if n < 3:
        raise QuizgenError(f"A regression needs at least three rows (pairs of scores), but there are {n}.")
    xs, ys = centred(x_scores, x_name), centred(y_scores, y_name)

    root_x, root_y = math.sqrt(xs.ss), math.sqrt(ys.ss)
    sp = dot(xs.deviations, ys.deviations)
    # Errors in the stored scores are independent, so their effect on SP does not grow with n.
    if abs(sp) <= xs.noise * root_y + ys.noise * root_x + 4 * EPSILON * root_x * root_y:
        sp = 0.0
    b = sp / xs.ss
    residuals = ys.deviations - b * xs.deviations
    ss_residual = dot(residuals, residuals) if sp else ys.ss
    ss_regression = b * sp
    noise = ys.noise + abs(b) * xs.noise
    if sp and ss_residual <= rounding_ss(n, noise, ys.ss):
        ss_regression, ss_residual = ys.ss, 0.0
        residuals[:] = 0.0
    a = ys.mean - b * xs.mean
    leverage_at_zero = 1 / n + xs.mean**2 / xs.ss
    if abs(a) <= 4 * EPSILON * (abs(ys.mean) + root_y / math.sqrt(n)) or (
        not ss_residual and abs(a) <= noise * math.sqrt(leverage_at_zero)
    ):
        a = 0.0

    df = n - 2
    ms_residual = ss_residual / df
    se_b, se_a = math.sqrt(ms_residual / xs.ss), math.sqrt(ms_residual * leverage_at_zero)
    t_b, t_a = ratio(b, se_b), ratio(a, se_a)
    r_squared = min(1.0, ss_regression / ys.ss)
    r = math.copysign(math.sqrt(r_squared), b)
    margin = float(stdtrit(df, 0.975)) * se_b
    fitted = y_scores - residuals
    fitted.flags.writeable = residuals.flags.writeable = False
    return Fit(
        n=n,
        mean_x=xs.mean,
        mean_y=ys.mean,
        ss_x=xs.ss,
        ss_y=ys.ss,
        sp=sp,
        b=b,
        a=a,
        r=r,
        beta=r,
        r_squared=r_squared,
        ss_regression=ss_regression,
        ss_residual=ss_residual,
        ss_total=ys.ss,
        df_regression=1,
        df_residual=df,
        df_total=n - 1,
        ms_regression=ss_regression,
        ms_residual=ms_residual,
        f=ratio(ss_regression, ms_residual),
        p=two_sided_p(t_b, df),
        se_b=se_b,
        se_a=se_a,
        t_b=t_b,
        t_a=t_a,
        p_a=two_sided_p(t_a, df),
        ci_b_low=b - margin,
        ci_b_high=b + margin,
        residual_sd=math.sqrt(ms_residual),
        fitted=fitted,
        residuals=residuals,
    )
