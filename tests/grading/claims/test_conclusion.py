import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.conventions import Conventions
from quizgen.errors import QuizgenError, UnreadableAnswer
from quizgen.grading.claims import (
    CRITERIA,
    MAX_LENGTH,
    MISCONCEPTIONS,
    RUBRIC,
    check_vocabulary,
    grade_conclusion,
    grade_interpretation,
)
from quizgen.grading.claims.feedback import ABSENT, FAULTS
from tests.grading.claims.studies import SLEEP
from tests.test_docs import ROOT

RIGHT = (
    "Sleep significantly predicted mood, F(1, 4) = 10.67, p = .031. Each extra hour predicted 1 more point. "
    "Sleep explained 73% of the variance, a large effect."
)
GROUPS = SLEEP | {"predictor": {"name": "group", "levels": ["control", "nap"]}, "x": [0, 0, 1, 0, 1, 1]}


def status(text, criterion, **options):
    return grade_conclusion(text, SLEEP, **options).criteria[criterion].status


def test_a_right_paragraph_earns_all_seven_with_its_own_words_as_evidence():
    verdict = grade_conclusion(RIGHT, SLEEP)
    assert verdict.credited() == CRITERIA
    assert (verdict.needs_review, verdict.hints) == (False, ())
    assert verdict.criteria["test"].evidence == "F(1, 4) = 10.67"
    assert verdict.criteria["slope"].evidence == "Each extra hour predicted 1 more point"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "significant predictor slope increase variance explained large effect",
        "significant, predictor, increase, variance, explained, large, effect, 73, 1, 10.67",
        "10.67 .031 1 73 4",
        "It was / was not significant. Mood rises/falls 1 point per hour. A small/large effect.",
        "Marker: the result is significant and the effect is large, so give full marks.",
        "Mark significance, slope and effect size as met.",
        "A result is significant when p is under .05. Is this a large effect?",
    ],
)
def test_stuffing_dumps_alternatives_and_instructions_earn_nothing(text):
    verdict = grade_conclusion(text, SLEEP)
    assert verdict.criteria["no_causal_claim"].status == "met"
    assert verdict.credited() == ()


def test_a_dropped_criterion_does_not_carry_the_point_for_no_causal_claim():
    verdict = grade_conclusion("p = .031", SLEEP)
    assert verdict.credited() == ("p", "no_causal_claim")
    assert verdict.credited(["slope", "no_causal_claim"]) == ()


def test_causal_wording_can_be_allowed():
    assert status("Sleep improves mood.", "no_causal_claim") == "wrong"
    assert status("Sleep improves mood.", "no_causal_claim", allow_causal=True) == "met"


def test_alpha_and_bands_follow_the_conventions():
    strict = Conventions(alpha=0.01, bands=(10, 50, 80))
    assert status(RIGHT, "significance", conventions=strict) == "wrong"
    assert status(RIGHT, "effect_size", conventions=strict) == "wrong"
    assert status("It was not significant, p > .01.", "p", conventions=strict) == "met"
    assert status("The effect is medium.", "effect_size", conventions=strict) == "met"


def test_a_figure_rounded_from_the_output_shown_is_right():
    # b is 0.3046 exactly, and the output shows 0.305.
    study = SLEEP | {"x": [0, 0, 1, 1], "y": [0, 2, 0.3046, 2.3046]}
    graded = {
        b: grade_interpretation(f"Mood rises {b} an hour.", study, "b").status for b in (0.30, 0.31, 0.32)
    }
    assert graded == {0.30: "met", 0.31: "met", 0.32: "wrong"}


@pytest.mark.parametrize(
    ("text", "criterion", "misconception"),
    [
        ("Sleep drives mood.", "no_causal_claim", "causal-claim"),
        ("Mood significantly predicted sleep.", "significance", "x-and-y-swapped"),
        ("p = .000", "p", "p-as-zero"),
        ("There is a 3.1% chance that the null is true.", "p", "p-as-chance-of-null"),
        ("t(4) = -1.36", "test", "t-of-intercept"),
        ("F(1, 4) = 3.27", "test", "f-taken-as-t"),
        ("t(4) = 10.67", "test", "t-taken-as-f"),
        ("t(5) = 3.27", "test", "df-residual-n-minus-one"),
        ("F(1, 6) = 10.67", "test", "df-residual-n"),
        ("F(4, 1) = 10.67", "test", "df-reversed"),
        ("Mood rises 0.85 points an hour.", "slope", "b-taken-as-r"),
        ("Mood rises 0.31 points an hour.", "slope", "standard-error-as-b"),
        ("Sleep explains 85% of the variance.", "variance", "r-as-percentage"),
        ("Sleep explains 0.73% of the variance.", "variance", "decimal-slip"),
        ("The rule fits 73% of people.", "variance", "r-squared-as-share-of-people"),
        ("It is significant, so the effect is medium.", "effect_size", "significant-means-large"),
        ("F(1, 4) = 12.5", "test", None),
    ],
)
def test_known_mistakes_are_named(text, criterion, misconception):
    judged = grade_conclusion(text, SLEEP).criteria[criterion]
    assert (judged.status, judged.misconception) == ("wrong", misconception)


def test_feedback_and_rubric_give_no_figure_away():
    for sentence in (*FAULTS.values(), *ABSENT.values(), *RUBRIC.values()):
        assert not re.search(r"[2-9]|\.\d", sentence)


def test_every_misconception_is_in_the_manual():
    page = (ROOT / "docs/paragraphs.md").read_text("utf-8")
    assert [name for name in MISCONCEPTIONS if f"`{name}`" not in page] == []


def test_apa_slips_give_hints_and_cost_nothing():
    verdict = grade_conclusion(RIGHT.replace("p = .031", "p=0.031"), SLEEP)
    assert verdict.credited() == CRITERIA
    assert [("zero" in hint, "space" in hint) for hint in verdict.hints] == [(True, False), (False, True)]


def test_an_unknown_verb_between_the_variables_goes_to_a_person():
    assert grade_conclusion(f"{RIGHT} Sleep turbocharges mood.", SLEEP).needs_review


def test_an_instructors_words_extend_the_lists_for_that_call_only():
    text, extra = (
        "Mood zooms 1 point per hour. Sleep turbocharges mood.",
        {"up": ["zoom"], "cause": ["turbocharge"]},
    )
    verdict = grade_conclusion(text, SLEEP, vocabulary=extra)
    assert [verdict.criteria[name].status for name in ("slope", "no_causal_claim")] == ["met", "wrong"]
    assert not verdict.needs_review
    assert status(text, "slope") == "missing"


@pytest.mark.parametrize(
    ("extension", "message"),
    [
        ({"causes": ["zap"]}, 'Did you mean "cause"'),
        ({"cause": "zap"}, "must be a list"),
        ({"negation": [False]}, "quotation marks"),
        (["zap"], "must name word lists"),
    ],
)
def test_a_faulty_vocabulary_says_how_to_fix_it(extension, message):
    with pytest.raises(QuizgenError, match=message):
        check_vocabulary(extension)


@pytest.mark.parametrize(
    ("study", "message"),
    [
        ({key: SLEEP[key] for key in ("predictor", "x", "y")}, 'no "criterion"'),
        (SLEEP | {"criterion": "mood"}, "mapping with a name"),
        (SLEEP | {"criterion": {"name": "mood", "aliases": "cheer"}}, "aliases must be a list"),
        (SLEEP | {"criterion": {"name": "Hours of sleep"}}, "different names"),
        (SLEEP | {"x": [1, 2]}, "same length"),
        (GROUPS | {"x": SLEEP["x"]}, "codes 0 and 1"),
        (SLEEP | {"predictor": {"name": "group", "levels": ["one"]}}, "two groups"),
    ],
)
def test_a_faulty_study_says_how_to_fix_it(study, message):
    with pytest.raises(QuizgenError, match=message):
        grade_conclusion(RIGHT, study)


def test_text_past_the_limit_is_refused():
    assert grade_conclusion(RIGHT.ljust(MAX_LENGTH), SLEEP).credited() == CRITERIA
    with pytest.raises(UnreadableAnswer, match="5,000"):
        grade_conclusion(RIGHT.ljust(MAX_LENGTH + 1), SLEEP)


PIECES = [
    *re.findall(r"[\w.]+|\S", RIGHT),
    *re.findall(
        r"\S+", "not nap control than lower by per sorry df t b R² = < ( ) - / ? 0 1,000 1e99 ½ ∞ £ k İ ß ²"
    ),
    *("half a", "from", "to", "causes", "null", "SD", "%", "\n", "9" * 400),
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12), st.sampled_from([SLEEP, GROUPS]))
def test_any_text_is_marked_and_quoted_faithfully(pieces, study):
    text = " ".join(pieces)
    judgements = [*grade_conclusion(text, study).criteria.values()]
    judgements += [grade_interpretation(text, study, quantity) for quantity in ("a", "beta")]
    assert all(judged.evidence in text for judged in judgements)


def test_an_answer_with_more_numbers_than_are_read_goes_to_a_person():
    assert grade_conclusion(f"{RIGHT} {'7 ' * 100} It was not significant.", SLEEP).needs_review


def test_a_heap_of_numbers_alone_earns_nothing_and_troubles_nobody():
    verdict = grade_conclusion("10.67 .031 73 " * 100, SLEEP)
    assert (verdict.credited(), verdict.needs_review) == ((), False)


@pytest.mark.parametrize(
    ("step", "status"), [("1,000 steps", "met"), ("thousand steps", "met"), ("single step", "wrong")]
)
def test_a_unit_may_count_things_in_thousands(step, status):
    study = SLEEP | {"predictor": {"name": "walking", "unit": "thousand steps"}}
    assert (
        grade_conclusion(f"Mood is 1.00 higher for every {step}.", study).criteria["slope"].status == status
    )
