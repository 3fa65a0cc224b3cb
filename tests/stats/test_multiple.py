import math

import numpy as np
import pytest
from statsmodels.regression.linear_model import OLS

from quizgen.errors import QuizgenError
from quizgen.stats.multiple import solve_multiple


@pytest.mark.parametrize(("n", "k"), [(4, 2), (12, 1), (30, 3), (500, 6)])
def test_every_quantity_agrees_with_statsmodels(n, k):
    rng = np.random.default_rng(n)
    xs = (rng.normal(size=(k, n)) + rng.normal(size=n) + 3) * rng.uniform(0.1, 50, (k, 1))
    y = rng.normal(size=k) @ xs + rng.normal(size=n) * 20
    fit = solve_multiple(list(xs), y)
    ols = OLS(y, np.column_stack([np.ones(n), *xs])).fit()
    standardised = OLS((y - y.mean()) / y.std(), (xs.T - xs.mean(axis=1)) / xs.std(axis=1)).fit()
    for found, expected in [
        ((fit.a, *fit.bs), ols.params),
        ((fit.se_a, *fit.se_bs), ols.bse),
        ((fit.t_a, *fit.t_bs), ols.tvalues),
        ((fit.p_a, *fit.p_bs), ols.pvalues),
        (fit.betas, standardised.params),
        ((fit.r_squared, fit.adjusted_r_squared), (ols.rsquared, ols.rsquared_adj)),
        ((fit.f, fit.p, fit.df_regression, fit.df_residual), (ols.fvalue, ols.f_pvalue, k, ols.df_resid)),
        ((fit.ss_regression, fit.ss_residual, fit.ss_total), (ols.ess, ols.ssr, ols.centered_tss)),
        (fit.fitted, ols.fittedvalues),
    ]:
        np.testing.assert_allclose(found, expected, rtol=1e-9)


def test_a_perfect_fit_has_an_infinite_f_and_no_effect_of_an_idle_predictor():
    x1, x2 = np.array([1, 2, 3, 4, 6.5]), np.array([2, 1, 5, 3, 3.1])
    fit = solve_multiple([x1, x2], 0.1 * x1 + 0.3)
    assert (fit.ss_residual, fit.f, fit.p, fit.bs[1], fit.p_bs) == (0, math.inf, 0, 0, (0, 1))


def test_collinear_predictors_are_named():
    verbal, maths = np.array([1, 2, 3, 4, 6, 2]), np.array([2, 1, 5, 3, 3, 9])
    predictors = {"verbal": verbal, "age": [3, 1, 4, 1, 5, 9], "maths": maths, "total": verbal + 0.1 * maths}
    with pytest.raises(QuizgenError, match="collinear: total can be worked out from verbal and maths"):
        solve_multiple(predictors, [1, 3, 2, 5, 4, 4])


@pytest.mark.parametrize(
    ("predictors", "cause"),
    [
        ([], "at least one predictor"),
        ([[1, 2, 3, 5], [1, 1, 1, 1]], "X2 is constant"),
        ([[1, 2, 3, 5], [1, 2]], "same length"),
        ([[1, 2, 3, 5], [2, 1, 4, 4], [9, 1, 1, 2]], "at least 5 rows"),
    ],
)
def test_unusable_predictors_are_refused_with_the_cause(predictors, cause):
    with pytest.raises(QuizgenError, match=cause):
        solve_multiple(predictors, [1, 3, 2, 5])
