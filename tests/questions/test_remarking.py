import pytest

from quizgen import load_bank, load_quiz
from quizgen.questions.filling import Settings
from quizgen.questions.remarking import AskedDifferently, remarked

FAULTY = """
title: T
data: {by_hand: true}
values: {k: 'random(2, 90)'}
quantities: {half: ss_x / 3}
prompt: '{{ study }} {{ data_table }} {{ k }}'
parts:
  - {answer: half, ask: Halve the sum of squares.}
  - id: flat
    options: [{text: A slope of 1, right: true}, {text: A slope of 0, right: false}, A slope of 2]
"""


@pytest.fixture
def quiz(tmp_path):
    def write(template, more=""):
        (tmp_path / "bank").mkdir(exist_ok=True)
        (tmp_path / "bank/mine.yaml").write_text(template)
        (tmp_path / "quiz.yaml").write_text(f"bank: bank\nquestions: [mine]\n{more}")
        return load_quiz(tmp_path / "quiz.yaml")

    return write


def asked_by(quiz):
    return [paper["mine"] for paper in quiz.draw(b"secret", [str(n) for n in range(12)])]


@pytest.mark.parametrize("name", load_bank())
def test_with_nothing_changed_nothing_changes(name):
    version = load_bank()[name], Settings()
    questions = version[0].instantiate_many(range(6))
    assert remarked(questions, version, version) == questions


def test_a_corrected_key_marks_the_data_and_options_that_were_seen(quiz):
    issued = quiz(FAULTY)
    swapped = FAULTY.replace("right: true", "right: no").replace("right: false", "right: true")
    fixed = quiz(swapped.replace("right: no", "right: false").replace("/ 3", "/ 2"))
    for old, new in zip(asked_by(issued), fixed.remarked("mine", asked_by(issued), issued), strict=True):
        options = [str(option) for option in old.answers["flat"].options]
        mean = sum(old.x) / len(old.x)
        typed = {
            "half": str(sum((x - mean) ** 2 for x in old.x) / 2),
            "flat": "ABC"[options.index("A slope of 0")],
        }
        assert (old.grade(typed).score, new.grade(typed).score) == (0, 2)
        assert (new.x, new.y, new.prompt, new.answers["flat"].options) == (
            old.x,
            old.y,
            old.prompt,
            old.answers["flat"].options,
        )


def test_tolerance_and_points_can_change(quiz):
    issued = quiz(FAULTY)
    fixed = quiz(FAULTY.replace("answer: half,", "answer: half, points: 3,"), "tolerance: 1")
    new = fixed.remarked("mine", asked_by(issued), issued)[0]
    assert new.grade({"half": str(float(new.key["half"]) + 0.9)}).score == 3


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("{{ k }}", "{{ k + 1 }}", "prompt"),
        ("random(2, 90)", "random(100, 200)", "prompt"),
        ("Halve", "Double", 'wording for "half"'),
        ("answer: half,", "answer: half, decimals: 3,", "precision"),
        ("A slope of 2", "A slope of 3", "options"),
        ("id: flat", "id: level", "other parts"),
    ],
)
def test_a_change_to_what_was_asked_is_refused(quiz, old, new, named):
    issued = quiz(FAULTY)
    with pytest.raises(AskedDifferently, match=named):
        quiz(FAULTY.replace(old, new)).remarked("mine", asked_by(issued), issued)
