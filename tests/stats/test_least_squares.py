import json
import math
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

from quizgen.errors import QuizgenError
from quizgen.stats.least_squares import solve

TESTS = Path(__file__).parents[1]
PUBLIC = TESTS.parents[1] / "shared" / "reference"


def cases(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def assert_agrees(case):
    found = solve(case["x"], case["y"]).as_dict()
    for name, value in case["expect"].items():
        allowance = 0 if name in ("p", "p_a") else 1e-12
        assert found[name] == pytest.approx(value, rel=1e-9, abs=allowance), (case["name"], name)


@pytest.mark.parametrize("case", cases(TESTS / "data" / "r-lm.jsonl"), ids=lambda case: case["name"])
def test_every_quantity_agrees_with_r(case):
    assert_agrees(case)


@pytest.mark.skipif(not PUBLIC.is_dir(), reason="R's and NIST's public datasets are not in ../shared")
def test_public_datasets_agree_with_r_and_nist():
    for case in [*cases(PUBLIC / "r-lm.jsonl"), json.loads((PUBLIC / "nist-norris.json").read_text())]:
        assert_agrees(case)


def test_the_sleep_and_mood_example_is_reproduced():
    fit = solve([5, 7, 8, 6, 6, 10], [2, 4, 7, 2, 3, 6])
    assert (fit.mean_x, fit.mean_y, fit.ss_x, fit.ss_y, fit.sp, fit.b, fit.a) == (7, 4, 16, 22, 16, 1, -3)
    assert (fit.ss_regression, fit.ss_residual, fit.ms_residual) == (16, 6, 1.5)
    assert (fit.beta, fit.r_squared, fit.f, fit.p, fit.se_b, fit.t_b, fit.se_a, fit.t_a) == pytest.approx(
        (0.85280, 0.72727, 10.6667, 0.030906, 0.306186, 3.26599, 2.20085, -1.36311), rel=2e-5
    )
    assert fit.fitted.tolist() == [2, 4, 5, 3, 3, 7]
    assert fit.residuals.tolist() == [0, 0, 2, -1, 0, -1]


@pytest.mark.parametrize("n", [3, 10, 10_000])
@pytest.mark.parametrize("offset", [0, 1e3, 1e9])
@pytest.mark.parametrize(("a", "b"), [(0.3, 0.1), (-7, 3), (1e6 + 0.1, -0.7), (0, 1 / 3)])
def test_a_perfect_fit_has_no_error_and_an_infinite_f(n, offset, a, b):
    x = offset + np.random.default_rng(n).permutation(n) * 0.7
    fit = solve(x, a + b * x)
    assert (fit.ss_residual, fit.f, fit.p, fit.r_squared, abs(fit.r)) == (0, math.inf, 0, 1, 1)
    assert not fit.residuals.any()
    assert a != 0 or (fit.a, fit.t_a, fit.p_a) == (0, 0, 1)


def test_a_line_through_whole_numbers_is_perfect_though_its_intercept_cancels_large_products():
    x = 1e9 + np.array([1, 2, 4, 7])
    assert solve(x, 0.1 * (x - 1e9) + 0.3).f == math.inf


@pytest.mark.parametrize(("offset", "miss"), [(0, 2**-30), (1e9, 2**-10), (1e15, 1)])
def test_a_nearly_perfect_fit_keeps_its_error(offset, miss):
    fit = solve([1, 2, 3], offset + np.array([10, 20 + miss, 30]))
    assert fit.ss_residual == pytest.approx(2 / 3 * miss**2, rel=1e-4, abs=0)


@pytest.mark.parametrize("offset", [0, 1e6])
def test_a_slope_that_is_truly_zero_is_zero(offset):
    fit = solve(offset + np.array([0.1, 0.2, 0.3, 0.4, 0.5]), [0.7, 0.1, 0.4, 0.1, 0.7])
    assert (fit.b, fit.r, fit.f, fit.p) == (0, 0, 0, 1)
    assert fit.ss_residual == fit.ss_total


def test_a_million_rows_beside_a_huge_offset_agree_with_exact_arithmetic():
    rng = np.random.default_rng(1)
    x = rng.integers(0, 100, 1_000_000)
    y = x // 7 + rng.integers(0, 50, len(x))
    exact = Fraction(
        len(x) * int(x @ y) - int(x.sum()) * int(y.sum()), len(x) * int(x @ x) - int(x.sum()) ** 2
    )
    assert solve(x + 1e12, y + 1e12).b == pytest.approx(float(exact), rel=1e-12)


@pytest.mark.parametrize(
    ("x", "y", "cause"),
    [
        ([2, 2, 2], [1, 2, 3], "X is constant"),
        ([0.3, 0.1 + 0.2, 0.3], [1, 2, 3], "X is constant"),
        ([1, 2, 3], [0.1, 0.1, 0.1], "Y is constant"),
        ([1, 2], [1, 2], "at least three"),
        ([], [], "at least three"),
        ([1, 2, 3], [1, 2], "same length"),
        ([1, math.nan, 3], [1, 2, 3], "Value 2 of X .* not finite"),
        ([1, 2, 3], [1, 2, -math.inf], "Value 3 of Y .* not finite"),
        ([1, None, 3], [1, 2, 3], "Value 2 of X .* missing"),
        (np.ma.array([1, 2, 3], mask=[0, 1, 0]), [1, 2, 3], "masked"),
        ([1, "two", 3], [1, 2, 3], "list of numbers.*two"),
        ([1, 2j, 3], [1, 2, 3], "list of numbers"),
        ([[1, 2], [3, 4], [5, 6]], [1, 2, 3], "2 dimensions"),
        ([1e200, 2e200, 4e200], [1, 2, 3], "overflow"),
        ([1e-200, 2e-200, 4e-200], [1, 2, 3], "underflow"),
    ],
)
def test_data_with_no_regression_are_refused_with_the_cause(x, y, cause):
    with pytest.raises(QuizgenError, match=cause):
        solve(x, y)
