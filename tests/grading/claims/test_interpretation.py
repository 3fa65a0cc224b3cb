import pytest

from quizgen.errors import QuizgenError
from quizgen.grading.claims import grade_interpretation
from tests.grading.claims.studies import SLEEP

BETA = "One SD more sleep predicts {} SD higher mood."


@pytest.mark.parametrize(
    ("quantity", "text", "status", "misconception"),
    [
        ("b", "Each extra hour of sleep predicts one more point of mood.", "met", None),
        ("b", "Each extra hour of sleep raises mood by one point.", "wrong", "causal-claim"),
        ("b", "b = 1", "missing", None),
        ("a", "With no sleep, predicted mood is −3.", "met", None),
        ("a", "With no sleep, predicted mood is 3.", "wrong", None),
        ("a", "When mood is 0, sleep is -3 hours.", "wrong", "x-and-y-swapped"),
        ("a", "Mood changes by -3 for each hour.", "wrong", "b-as-intercept"),
        ("beta", BETA.format(".85"), "met", None),
        ("beta", BETA.format("1.00"), "wrong", "beta-taken-as-b"),
        ("beta", "One more hour of sleep predicts 0.85 more points.", "wrong", "beta-in-raw-units"),
        ("beta", "One SD more sleep predicts .85 SD lower mood.", "wrong", None),
        ("beta", "One more hour predicts one more point.", "missing", None),
        ("r_squared", "Sleep accounts for 72.7% of the variance in mood.", "met", None),
        ("r_squared", "Predictions are correct 73% of the time.", "wrong", "r-squared-as-accuracy"),
    ],
)
def test_a_sentence_is_judged_by_what_it_claims(quantity, text, status, misconception):
    judged = grade_interpretation(text, SLEEP, quantity)
    assert (judged.status, judged.misconception) == (status, misconception)


@pytest.mark.parametrize(
    ("quantity", "own_value", "text"),
    [
        ("b", -0.73, "Each hour predicts 0.73 points less mood."),
        ("a", 11, "At zero hours of sleep, predicted mood is 11."),
        ("beta", 1.17, BETA.format(1.17)),
        ("r_squared", 0.85, "Sleep explains 85% of the variance in mood."),
    ],
)
def test_a_right_reading_of_ones_own_wrong_number_is_followed(quantity, own_value, text):
    judged = grade_interpretation(text, SLEEP, quantity, own_value=own_value)
    assert (judged.status, judged.followed) == ("met", True)
    assert grade_interpretation(text, SLEEP, quantity).status == "wrong"


@pytest.mark.parametrize(("own_value", "written"), [(0.87, 0.87), (1.17, 0.85)])
def test_a_true_or_hand_rounded_beta_is_plainly_right(own_value, written):
    judged = grade_interpretation(BETA.format(written), SLEEP, "beta", own_value=own_value)
    assert (judged.status, judged.followed) == ("met", False)


def test_a_slope_stated_as_certain_earns_its_mark_and_a_hint():
    certain = grade_interpretation("Mood rises 1 point per hour.", SLEEP, "b")
    assert certain.status == "met"
    assert "on average" in certain.hints[0]
    for hedged in ("On average, mood rises 1 point per hour.", "Mood rises 1 point per hour on average."):
        assert grade_interpretation(hedged, SLEEP, "b").hints == ()


def test_an_unknown_quantity_is_refused():
    with pytest.raises(QuizgenError, match='Did you mean "r_squared"'):
        grade_interpretation("", SLEEP, "rsquared")


def test_the_right_figure_in_words_that_are_not_understood_goes_to_a_person():
    judged = grade_interpretation("Using sleep cuts the squared error by 73%.", SLEEP, "r_squared")
    assert judged.needs_review
