"""The wrong values are worked by hand from the formulas in the course's table of slips."""

import re

import pytest

from quizgen import load_bank
from tests.examples import BY_HAND, SLEEP, asking, template

# Means 6 and 11, SP −54, SS_X 40, SS_Y 90: b −1.35, a 19.1, r −.9, SS 72.9 + 17.1 on 1 and 3 df.
FALLING = ([2, 4, 6, 8, 10], [17, 14, 8, 11, 5])
GROUPS = ([0, 0, 0, 1, 1, 1, 1], [3, 5, 7, 10, 12, 12, 14])


@pytest.mark.parametrize(
    ("name", "typed", "misconception"),
    [
        ("b", "-0.6", "b-x-and-y-swapped"),
        ("b", "-0.74", "b-upside-down"),
        ("b", "-0.9", "b-taken-as-r"),
        ("b", "1.25", "b-from-raw-scores"),
        ("b", "1.35", "b-sign-dropped"),
        ("b", "-1.5", "b-without-regression-to-the-mean"),
        ("a", "2.9", "a-added-not-subtracted"),
        ("a", "20.85", "a-means-swapped"),
        ("a", "12.6", "a-x-and-y-swapped"),
        ("a", "16.4", "a-from-r"),
        ("beta", "-2.03", "beta-sd-ratio-inverted"),
        ("beta", "-1.35", "beta-taken-as-b"),
        ("beta", "-0.6", "beta-without-roots"),
        ("beta", "0.9", "beta-sign-dropped"),
        ("r", "0.9", "r-sign-dropped"),
        ("ss_x", "0", "ss-x-summed-then-squared"),
        ("ss_regression", "17.1", "ss-regression-as-residual"),
        ("ss_regression", "81", "ss-regression-r-unsquared"),
        ("ss_regression", "32.4", "ss-regression-from-ss-x"),
        ("ss_residual", "72.9", "ss-residual-as-regression"),
        ("ss_residual", "90", "ss-residual-as-total"),
        ("ss_residual", "9", "ss-residual-r-unsquared"),
        ("df_residual", "4", "df-residual-n-minus-one"),
        ("df_residual", "5", "df-residual-n"),
        ("ms_residual", "4.28", "ms-residual-n-minus-one"),
        ("ms_residual", "3.42", "ms-residual-n"),
        ("ms_residual", "30", "ms-residual-total-on-top"),
        ("f", "0.08", "f-upside-down"),
        ("f", "17.05", "f-df-n-minus-one"),
        ("f", "4.26", "f-from-sums-of-squares"),
        ("f", "3.58", "f-taken-as-t"),
        ("r_squared", "0.9", "r-squared-unsquared"),
        ("r_squared", "0.19", "r-squared-unexplained"),
        ("prediction", "-4.05", "prediction-without-intercept"),
        ("prediction", "55.95", "prediction-a-and-b-swapped"),
        ("prediction", "23.15", "prediction-subtracted"),
        ("residual_new", "3.05", "residual-reversed"),
        ("t_a", "-3.58", "t-intercept-repeats-slope"),
    ],
)
def test_a_slip_is_named(name, typed, misconception):
    question = asking(name, data=FALLING, more="values: {x_new: '3', y_new: '12'}")
    mark = question.grade({name: typed}).marks[name]
    assert (mark.status, mark.misconception) == ("wrong", misconception)


@pytest.mark.parametrize(
    ("name", "typed", "misconception"),
    [
        ("a", "9", "a-as-grand-mean"),
        ("a", "12", "a-groups-reversed"),
        ("b", "12", "b-as-second-mean"),
        ("b", "-7", "b-groups-reversed"),
    ],
)
def test_a_slip_with_two_groups_is_named(name, typed, misconception):
    question = load_bank()["dichotomous-predictor"].instantiate(data=GROUPS)
    assert question.grade({name: typed}).marks[name].misconception == misconception


def test_a_share_above_one_is_named_and_not_taken_for_a_percentage():
    mark = asking("r_squared").grade({"r_squared": "2.67"}).marks["r_squared"]
    assert mark.misconception == "r-squared-over-residual"


def test_the_slip_is_explained_in_the_students_numbers():
    mark = load_bank()["interpret-beta"].instantiate(data=SLEEP).grade({"beta": "1.17"}).marks["beta"]
    assert mark.misconception == "beta-sd-ratio-inverted"
    assert "(1 × 1.9149) / 1.633 ≈ 1.17" in mark.feedback


def test_a_slip_made_on_the_students_own_figures_is_named_too():
    marks = asking("b", "a").grade({"b": "1.5", "a": "14.5"}).marks
    assert marks["a"].misconception == "a-added-not-subtracted"
    assert "4 + 1.5 × 7" in marks["a"].feedback


@pytest.mark.parametrize("name", BY_HAND)
def test_a_hint_holds_no_figure_from_the_key(name):
    for question in load_bank()[name].instantiate_many(range(5)):
        numbers = {a.id: float(a.key) for a in question.answers.values() if a.kind == "number"}
        for factor in (-1, 0.5, 1.3):
            marks = question.grade({id_: f"{value * factor:.2f}" for id_, value in numbers.items()}).marks
            assert not any(re.search(r"\d\.\d|[2-9]", mark.hint) for mark in marks.values())


def test_named_mistakes_supply_the_distractors():
    question = template("""
        title: T
        prompt: '{{ data_table }}'
        parts: [{answer: beta, show: 5}]
    """).instantiate(data=FALLING)
    options = [str(option) for option in question.answers["beta"].options]
    assert sorted(options) == sorted(["−0.90", "−2.03", "−1.35", "−0.60", "0.90"])
    letter = "ABCDE"[options.index("−1.35")]
    assert question.grade({"beta": letter}).marks["beta"].misconception == "beta-taken-as-b"
