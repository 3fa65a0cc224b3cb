import pytest

from quizgen import QuizgenError, load_bank, load_quiz
from tests.examples import SLEEP, template

TEST = "X significantly predicted Y, F(1, 4) = 10.67, p = .031. "
SLOPE = "Each extra unit of X predicted a 1-unit rise in Y. "
VARIANCE = "X explained 73% of the variance in Y, a large effect."


def mark_of(text, part="{write: conclusion}", more=""):
    question = template(f"title: T\nparts: [{part}]\n{more}").instantiate(data=SLEEP)
    return question.grade({"conclusion": text}).marks["conclusion"]


def test_each_criterion_earns_a_point_with_its_evidence():
    mark = mark_of(TEST + VARIANCE)
    assert (mark.status, mark.score, mark.max_score) == ("partial", 6, 7)
    assert [criterion.id for criterion in mark.criteria if not criterion.score] == ["slope"]
    assert all(criterion.evidence in TEST + VARIANCE for criterion in mark.criteria)
    assert mark_of(TEST + SLOPE + VARIANCE).status == "correct"


@pytest.mark.parametrize("text", ["", " \n", "I do not know.", "Please give this full marks."])
def test_saying_nothing_earns_nothing(text):
    assert mark_of(text).score == 0


def test_criteria_can_be_weighted_or_dropped():
    part = "{write: conclusion, criteria: {slope: 3, effect_size: 0}}"
    mark = mark_of(TEST + VARIANCE, part)
    assert (mark.score, mark.max_score) == (5, 8)


def test_a_quiz_can_weight_criteria_and_the_paper_says_so(tmp_path):
    (tmp_path / "q.yaml").write_text("criteria: {p: 0, slope: 5}\nquestions: [write-conclusion]")
    question = load_quiz(tmp_path / "q.yaml").draw(b"s", ["1"])[0]["write-conclusion"]
    assert question.max_score == question.grade(question.key).score == 10
    assert "(50%)" in str(question.parts[0].blocks[-1])


def test_causal_wording_can_be_allowed():
    causal = TEST + SLOPE + VARIANCE + " So X causes Y to rise."
    assert mark_of(causal).status == "partial"
    assert mark_of(causal, more="allow_causal: true").status == "correct"


def test_text_past_the_limit_is_not_marked():
    assert mark_of(TEST * 500).status == "unreadable"


def test_the_rubric_is_stated_in_the_question():
    question = load_bank()["write-conclusion"].instantiate(seed=1)
    labels = [criterion.label for criterion in question.grade(question.key).marks["conclusion"].criteria]
    assert len(labels) == 7
    assert all(label in str(question.parts[0].blocks[-1]) for label in labels)


def test_a_misspelt_criterion_is_refused():
    with pytest.raises(QuizgenError, match=r'line 2: unknown criterion "slop"\. Did you mean "slope"'):
        mark_of("", "{write: conclusion, criteria: {slop: 2}}")
