import numpy as np
import pytest

from quizgen import load_bank
from quizgen.conventions import Conventions
from quizgen.grading.claims import (
    CRITERIA,
    grade_conclusion,
    grade_interpretation,
    model_conclusion,
    model_interpretation,
)
from tests.grading.claims.studies import SLEEP

# Many hold words that mean something else to the reader: "loss", "affect", "significant", "per", "no".
VARIABLES = [
    ("X", "unit"),
    ("Y", "unit"),
    ("hours of sleep", "hour"),
    ("sleep quality", "point"),
    ("number of errors", "error"),
    ("weight loss", "kilogram"),
    ("negative affect", "point"),
    ("positive affect", "point"),
    ("reaction time", "millisecond"),
    ("time to help", "second"),
    ("resting heart rate", "beat per minute"),
    ("cortisol", "nanomole per litre"),
    ("attendance", "percent"),
    ("accuracy", "%"),
    ("income", "thousand pounds"),
    ("class size", "pupil"),
    ("panic attacks per month", "attack"),
    ("support from significant others", "point"),
    ("heart rate variability", "ms"),
    ("improvement", "point"),
    ("cognitive decline", "point"),
    ("need for cognition", "point"),
    ("fear of missing out", "point"),
    ("test score", "mark"),
    ("Big Five openness", "point"),
    ("PHQ-9 score", "point"),
    ("time_1", "unit"),
    ("age (years)", "year"),
    ("pH", "unit"),
    ("no. of visits", "visit"),
    ("daily steps", "step"),
    ("people helped", "person"),
    ("study time", "minute"),
    ("power", "watt"),
    ("score", "unit"),
    ("a", "unit"),
    ("t", "unit"),
]
LEVELS = [
    ["control", "therapy"],
    ["non-smoker", "smoker"],
    ["pet", "no pet"],
    ["low dose", "high dose"],
    ["no", "yes"],
    ["low", "high"],
    ["0", "1"],
    ["A", "B"],
    ["younger", "older"],
    ["before", "after"],
    ["control group", "group therapy"],
    ["non-owners", "dog owners"],
]


def random_study(seed):
    random = np.random.default_rng(seed)
    first, second = (VARIABLES[i] for i in random.choice(len(VARIABLES), 2, replace=False))
    if first[0] == "Y" or second[0] == "X":
        first, second = second, first
    n = int(random.choice([4, 6, 12, 30, 102, 1200]))
    predictor = {"name": first[0], "unit": first[1]}
    if random.random() < 0.3:
        predictor |= {"unit": "group", "levels": LEVELS[random.integers(len(LEVELS))]}
        x = np.arange(n) % 2
    else:
        x = np.append(random.integers(0, 10, n - 2), [0, 9]) * 10 ** random.integers(0, 4)
    signal = random.choice([0, 0.3, 1, 10]) * random.choice([-1, 1]) * x / x.std()
    y = np.round((signal + random.normal(5, 1, n)) * 10.0 ** random.integers(0, 4)) + np.eye(n)[0] / 2
    if random.random() < 0.3:
        y = np.append(np.round(signal + random.normal(5, 1, n))[:-2], [4, 6])
    return {"predictor": predictor, "criterion": {"name": second[0], "unit": second[1]}, "x": x, "y": y}


def test_the_model_conclusion_earns_full_marks_for_any_study():
    failures = []
    for seed in range(1000):
        study = random_study(seed)
        conventions = Conventions(alpha=0.01, bands=(1, 9, 25)) if seed % 5 == 0 else Conventions()
        text = model_conclusion(study, conventions)
        verdict = grade_conclusion(text, study, conventions=conventions)
        if verdict.credited() != CRITERIA or verdict.needs_review or verdict.hints:
            failures.append((text, set(CRITERIA) - set(verdict.credited()), verdict.review_reasons))
    assert failures == []


@pytest.mark.parametrize("quantity", ["b", "a", "beta", "r_squared"])
def test_the_model_interpretation_is_met_for_any_study(quantity):
    failures = []
    for seed in range(400):
        study = random_study(seed)
        text = model_interpretation(study, quantity)
        judged = grade_interpretation(text, study, quantity)
        if judged.status != "met" or judged.needs_review or judged.hints:
            failures.append((text, judged.feedback, judged.review_reasons))
    assert failures == []


def test_the_model_conclusion_gives_the_textbooks_figures():
    assert model_conclusion(SLEEP) == (
        "Hours of sleep significantly predicted mood, F(1, 4) = 10.67, p = .031. "
        "Each additional hour of sleep predicted an increase of 1 point in mood. "
        "Hours of sleep explained 73% of the variance in mood (r² = .73), a large effect."
    )


def test_the_model_conclusion_follows_the_notation_and_the_test_that_is_shown():
    text = model_conclusion(SLEEP, Conventions("model"), "t")
    assert "t(4) = 3.27, p = .031" in text
    assert "(R² = .73)" in text


def test_a_question_that_shows_only_t_has_a_model_answer_with_t():
    for question in load_bank()["conclusion-not-significant"].instantiate_many(range(20)):
        assert f"t({len(question.x) - 2}) = " in question.key["conclusion"]
        assert question.grade(question.key).marks["conclusion"].status == "correct"


def test_a_slope_that_is_not_significant_is_described_as_in_this_sample():
    text = model_conclusion(SLEEP, Conventions(alpha=0.01))
    assert "did not significantly predict" in text
    assert "In this sample, each additional hour" in text


def test_a_given_plural_is_used():
    study = SLEEP | {
        "criterion": {"name": "helpers", "unit": "person", "units": "people"},
        "y": [4, 8, 14, 4, 6, 12],
    }
    assert "2 people" in model_interpretation(study, "b")


@pytest.mark.parametrize("y", [[1, 2, 3, 4], [1, 2, 2, 1]], ids=["perfect line", "flat line"])
def test_the_extremes_of_fit_have_a_model_conclusion(y):
    study = SLEEP | {"x": [1, 2, 3, 4], "y": y}
    assert grade_conclusion(model_conclusion(study), study).credited() == CRITERIA


@pytest.mark.parametrize(
    ("levels", "higher", "lower"),
    [
        (["monolinguals", "bilinguals"], "The bilinguals", "the monolinguals"),
        (["evening types", "morning types"], "The morning types", "the evening types"),
        (["home-based children", "nursery children"], "The nursery children", "the home-based children"),
        (["control", "therapy"], "The therapy group", "the control group"),
        (["no drugs", "weights"], "The weights group", "the no drugs group"),
    ],
)
def test_a_level_is_called_a_group_unless_it_names_people(levels, higher, lower):
    study = SLEEP | {
        "predictor": {"name": "kind", "levels": levels},
        "x": [0, 0, 1, 0, 1, 1],
        "y": [1, 2, 5, 3, 6, 7],
    }
    assert model_interpretation(study, "b") == f"{higher} averaged 4 points higher on mood than {lower}."
