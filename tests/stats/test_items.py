from dataclasses import astuple

import numpy as np
import pytest
from pytest import approx

from quizgen.stats.items import MIN_STUDENTS, Estimate, discrimination, facility, reliability, spread
from tests import item_scores as r

TABLE = np.array(r.SCORES).T
TOTALS = TABLE.sum(axis=1)


def test_alpha_and_the_error_of_measurement_agree_with_r():
    found = reliability(TABLE)
    assert (found.alpha.value, found.sem) == approx((r.ALPHA, r.SEM), abs=1e-10)


@pytest.mark.parametrize("item", range(5))
def test_facility_and_discrimination_agree_with_r(item):
    assert facility(r.SCORES[item], [r.MAX_SCORES[item]] * 24) == approx(r.FACILITY[item], abs=1e-10)
    assert discrimination(r.SCORES[item], TOTALS).value == approx(r.DISCRIMINATION[item], abs=1e-10)


def test_the_spread_agrees_with_r():
    *figures, counts = astuple(spread(100 * TOTALS / 12))
    assert figures == approx(r.SPREAD, abs=1e-6) and counts == r.COUNTS


def test_a_score_on_the_edge_of_a_band_belongs_to_the_higher_one():
    assert spread([0, 100 * (0.7 - 0.4), 100]).counts == (1, 0, 0, 1, 0, 0, 0, 0, 0, 1)


def test_one_student_has_no_standard_deviation():
    assert spread([50]).sd is None


def test_a_negative_alpha_is_given_without_an_error_of_measurement():
    found = reliability(TABLE[:, [2, 4]])
    assert found.alpha.value == approx(r.NEGATIVE_ALPHA) and found.sem is None


@pytest.mark.parametrize(("size", "withheld"), [(MIN_STUDENTS - 1, "too_few_students"), (MIN_STUDENTS, None)])
def test_correlations_need_enough_students(size, withheld):
    assert reliability(TABLE[:size]).alpha.withheld == withheld
    assert discrimination(TABLE[:size, 0], TOTALS[:size]).withheld == withheld


def test_floating_point_noise_is_not_variance():
    same = np.array([0.1 + 0.2, 0.3] * 12)
    assert discrimination(same, TOTALS) == Estimate(None, "no_variance")
    assert discrimination(TOTALS, TOTALS + same) == Estimate(None, "no_variance_in_rest")
    assert reliability(np.c_[TOTALS, same - TOTALS]).alpha == Estimate(None, "no_variance")


def test_one_item_has_no_alpha():
    assert reliability(TABLE[:, :1]).alpha == Estimate(None, "too_few_items")
