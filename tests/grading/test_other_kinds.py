import pytest

from tests.examples import SLEEP, statuses, template


def question_with(part):
    return template(f"title: T\nprompt: '{{{{ data_table }}}}'\nparts: [{part}]").instantiate(data=SLEEP)


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        *(
            (typed, "correct")
            for typed in ("B", "b", " (b) ", "B.", "option B", "Ｂ", "A flat line", "B) a flat line.")
        ),
        *((typed, "wrong") for typed in ("A", "c", "It rises")),
        *((typed, "unreadable") for typed in ("D", "A or B", "A, B", "AB", "2", "A) a flat line", "a guess")),
    ],
)
def test_a_choice_is_one_letter_or_its_words(typed, status):
    part = "{id: q, shuffle: false, options: [It rises., {text: A flat line., right: true}, It falls.]}"
    assert statuses(question_with(part), q=typed) == [status]


@pytest.mark.parametrize(
    ("typed", "status"),
    [
        ("the Dependent Variable.", "correct"),
        ("dependant variable", "correct"),
        ("criterion", "correct"),
        ("independent variable", "wrong"),
        ("slope", "wrong"),
        ("response variable", "needs_review"),
    ],
)
def test_a_term_forgives_spelling_but_not_its_opposite(typed, status):
    part = "{id: q, accept: [dependent variable, criterion], reject: independent variable}"
    assert statuses(question_with(part), q=typed) == [status]


@pytest.mark.parametrize(
    ("typed", "status", "misconception"),
    [
        ("(5, 2) and (10, 7)", "correct", None),
        ("(5,2),(10,7)", "correct", None),
        ("5, 2; 10, 7", "correct", None),
        ("(5,5; 2,5) (9,5; 6,5)", "correct", None),
        ("(x = 0, y = −3) to (x = 9, y = 6)", "correct", None),
        ("(5, 2.1) and (10, 6.9)", "correct", None),
        ("(7, 4) and (8, 5)", "correct", None),
        ("(5, 2) and (10, 6)", "partial", None),
        ("(2, 5) and (7, 10)", "wrong", "x-and-y-swapped"),
        ("(5, 5) and (10, 10)", "wrong", "prediction-without-intercept"),
        ("(5, 4) and (10, 4)", "wrong", None),
        ("(7, 4) and (7, 4)", "unreadable", None),
        ("(5, 2)", "unreadable", None),
    ],
)
def test_a_line_is_two_points_near_the_true_one(typed, status, misconception):
    mark = question_with("{draw: line}").grade({"line": typed}).marks["line"]
    assert (mark.status, mark.misconception) == (status, misconception)


def test_a_line_follows_from_the_students_own_rule():
    question = question_with("{answer: b}, {answer: a}, {draw: line}")
    assert statuses(question, b="0.5", a="0.5", line="(5, 3) and (10, 5.5)") == [
        "wrong",
        *["carried_forward"] * 2,
    ]
