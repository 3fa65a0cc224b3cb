"""Least squares with several predictors."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import fdtrc

from quizgen.errors import QuizgenError
from quizgen.stats.scores import Centred, Floats, as_scores, centred, check_lengths, dot, rounding_ss
from quizgen.stats.significance import ratio, two_sided_p

# A predictor is redundant when the earlier ones leave less than this share of its spread.
_TOLERANCE = 1e-7


@dataclass(frozen=True)
class MultipleFit:
    """Each tuple has one value for each predictor, in the order of `names`."""

    n: int
    names: tuple[str, ...]
    a: float
    se_a: float
    t_a: float
    p_a: float
    bs: tuple[float, ...]
    betas: tuple[float, ...]
    se_bs: tuple[float, ...]
    t_bs: tuple[float, ...]
    p_bs: tuple[float, ...]
    r_squared: float
    adjusted_r_squared: float
    ss_regression: float
    ss_residual: float
    ss_total: float
    df_regression: int
    df_residual: int
    df_total: int
    f: float
    p: float
    fitted: Floats = field(repr=False, compare=False)
    residuals: Floats = field(repr=False, compare=False)


def solve_multiple(predictors: Mapping[str, ArrayLike] | Sequence[ArrayLike], y: ArrayLike) -> MultipleFit:
    """Regress `y` on columns of scores, given by name or as a list (then named X1, X2, ...)."""
    named = (
        predictors if isinstance(predictors, Mapping) else {f"X{i}": x for i, x in enumerate(predictors, 1)}
    )
    y_scores = as_scores(y, "Y")
    xs = _centred_predictors(named, y_scores)
    ys = centred(y_scores, "Y")
    n, k = len(y_scores), len(xs)
    df = n - k - 1

    # QR on columns of unit length: the normal equations would square the loss of precision.
    lengths = np.sqrt([x.ss for x in xs])
    q, r = np.linalg.qr(np.column_stack([x.deviations for x in xs]) / lengths)
    _refuse_collinearity(list(named), r)
    effects = q.T @ ys.deviations
    residuals = ys.deviations - q @ effects
    inverse = np.linalg.inv(r) / lengths[:, np.newaxis]
    bs, means = inverse @ effects, np.array([x.mean for x in xs])
    a = ys.mean - dot(bs, means)
    ss_regression, ss_residual = dot(effects, effects), dot(residuals, residuals)
    variances = (inverse**2).sum(axis=1)
    leverage_at_zero = 1 / n + float(((means @ inverse) ** 2).sum())
    noise = ys.noise + dot(np.abs(bs), np.array([x.noise for x in xs]))
    negligible = rounding_ss(n, noise, ys.ss + dot(bs * lengths, bs * lengths))
    if ss_residual <= negligible:
        ss_regression, ss_residual = ys.ss, 0.0
        residuals[:] = 0.0
        # With no error left, a coefficient that is itself rounding noise would have an infinite t.
        bs[bs**2 / variances <= negligible] = 0.0
        a = 0.0 if a**2 / leverage_at_zero <= negligible else a

    ms_residual = ss_residual / df
    se_a, se_bs = math.sqrt(ms_residual * leverage_at_zero), np.sqrt(ms_residual * variances).tolist()
    t_a, t_bs = ratio(a, se_a), tuple(map(ratio, bs.tolist(), se_bs))
    f = ratio(ss_regression / k, ms_residual)
    return MultipleFit(
        n=n,
        names=tuple(named),
        a=a,
        se_a=se_a,
        t_a=t_a,
        p_a=two_sided_p(t_a, df),
        bs=tuple(bs.tolist()),
        betas=tuple((bs * lengths / math.sqrt(ys.ss)).tolist()),
        se_bs=tuple(se_bs),
        t_bs=t_bs,
        p_bs=tuple(two_sided_p(t, df) for t in t_bs),
        r_squared=min(1.0, ss_regression / ys.ss),
        adjusted_r_squared=1 - ms_residual / (ys.ss / (n - 1)),
        ss_regression=ss_regression,
        ss_residual=ss_residual,
        ss_total=ys.ss,
        df_regression=k,
        df_residual=df,
        df_total=n - 1,
        f=f,
        p=float(fdtrc(k, df, f)),
        fitted=y_scores - residuals,
        residuals=residuals,
    )


def _centred_predictors(named: Mapping[str, ArrayLike], y: Floats) -> list[Centred]:
    if not named:
        raise QuizgenError("A regression needs at least one predictor.")
    columns = {name: as_scores(values, name) for name, values in named.items()}
    for name, scores in columns.items():
        check_lengths(scores, y, name, "Y")
    if len(y) < len(named) + 2:
        raise QuizgenError(f"These predictors need at least {len(named) + 2} rows, but there are {len(y)}.")
    return [centred(scores, name) for name, scores in columns.items()]


def _refuse_collinearity(names: list[str], r: Floats) -> None:
    for i, name in enumerate(names):
        if abs(r[i, i]) < _TOLERANCE:
            weights = np.linalg.solve(r[:i, :i], r[:i, i])
            sources = " and ".join(names[j] for j in np.flatnonzero(np.abs(weights) > _TOLERANCE))
            raise QuizgenError(
                f"The predictors are collinear: {name} can be worked out from {sources}. Leave one out."
            )
