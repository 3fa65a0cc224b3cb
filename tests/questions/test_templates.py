import pytest

import quizgen
from quizgen import Question, QuizgenError, load_bank
from quizgen.questions.blocks import Table
from quizgen.questions.templates import Template
from tests.examples import CORE, SLEEP, asking, statuses, template

TABLE = "prompt: '{{ data_table }}'"


@pytest.mark.parametrize("name", CORE)
def test_the_key_earns_full_marks_and_a_neighbours_does_not(name):
    mine, neighbours = load_bank()[name].instantiate_many([1, 2])
    assert mine.grade(mine.key).score == mine.max_score
    assert mine.grade(neighbours.key).score < mine.max_score
    assert mine.grade({}).score == 0


@pytest.mark.parametrize("name", load_bank())
def test_a_stored_question_is_the_same_question(name):
    question = load_bank()[name].instantiate(seed=3, notation="model")
    stored = Question.from_json(question.to_json())
    assert stored == question
    assert stored.solution() == question.solution()


@pytest.mark.parametrize("name", CORE)
def test_a_stored_template_draws_the_same_questions(name):
    restored = Template.restore(load_bank()[name].snapshot)
    assert restored.instantiate(5) == load_bank()[name].instantiate(5)
    assert restored.version == load_bank()[name].version


def test_the_worked_solution_is_in_the_students_numbers():
    blocks = load_bank()["find-intercept"].instantiate(data=SLEEP).solution()
    [table] = [block for block in blocks if isinstance(block, Table)]
    assert table.rows[0] == ("1", "5", "2", "−2", "−2", "4", "4")
    assert table.rows[-1][-2:] == ("16", "16")
    assert "a = M_Y − b × M_X = 4 − 1 × 7 = −3.00" in " ".join(map(str, blocks))


def test_wording_follows_the_notation():
    words = [
        str(load_bank()["find-intercept"].instantiate(1, notation=n).parts[1].blocks[0])
        for n in ("prediction", "model")
    ]
    assert words == ["Find the regression constant, a.", "Find the intercept, a."]


def test_a_falling_rule_is_printed_with_a_true_minus():
    question = template("title: T\nprompt: '{{ rule }}'\nparts: [{accept: b}]").instantiate(
        data=([1, 2, 3], [5, 4, 0])
    )
    assert str(question.prompt[0]) == "Ŷ = 8.00 − 2.50X"


def test_a_template_can_set_the_decimals_of_a_built_in_quantity():
    assert asking("r_squared", more="quantities: {r_squared: {decimals: 3}}").key == {"r_squared": "0.727"}


def test_a_new_quantity_gets_tolerance_follow_through_and_a_solution():
    question = asking("ss_residual", "se", more="quantities: {se: sqrt(ss_residual / (n - 2))}")
    assert question.key["se"] == "1.22"
    # By r² = .72: 22 × .28 = 6.16, and its root over 4 df is 1.24.
    assert statuses(question, se="1.24") == ["correct"]
    assert statuses(question, ss_residual="16", se="2") == ["wrong", "carried_forward"]
    assert "√(6 / (6 − 2)) ≈ 1.22" in str(question.solution()[-1])


def test_missing_cells_are_worked_backwards_from_those_shown():
    question = template("""
        title: T
        prompt: 'SS total {{ ss_total }}, MS residual {{ ms_residual }}, df {{ df_residual }}'
        parts: [{answer: [n, ss_residual, ss_regression, f]}]
    """).instantiate(data=SLEEP)
    assert question.key == {"n": "6", "ss_residual": "6.00", "ss_regression": "16.00", "f": "10.67"}


def test_units_agree_with_their_number_and_sentences_start_with_a_capital():
    question = template("""
        title: T
        data: {scenarios: sleep-and-mood}
        prompt: |
          {{ x.name }}: {{ amount(1, x) }}, {{ amount(2, x) }}, {{ an(x.unit) }}.
          {{ term.b }} costs $5 to $10.
        parts: [{accept: b}]
    """).instantiate()
    assert str(question.prompt[0]).endswith(
        ": 1 hour, 2 hours, an hour. Regression coefficient costs $5 to $10."
    )
    assert str(question.prompt[0]).startswith("Sleep")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"{TABLE}\nparts:\n- answer: bb", 'line 4: unknown name "bb". Did you mean "b"'),
        (f"{TABLE}\nparts:\n- anser: b", 'line 4: unknown setting "anser". Did you mean "answer"'),
        ("promt: x\nparts: [{answer: b}]", 'line 2: unknown setting "promt". Did you mean "prompt"'),
        ("data:\n  by_hnd: true", 'line 3: unknown setting "by_hnd". Did you mean "by_hand"'),
        ("data: {n: many}", 'line 2: "n" should be a whole number, not "many"'),
        ("prompt: {{ study }}", "line 2: put text that starts with {{ in 'single quotes'"),
        ('prompt: "$\\beta$"', "line 2: .*double quotes"),
        (
            "prompt: |\n  One.\n\n  {{ x.nam }}\nparts: [{accept: b}]",
            'line 5: unknown name "x.nam". Did you mean "x.name"',
        ),
        ("prompt: '{{ n }'\nparts: [{accept: b}]", "line 2: a slot is not closed"),
        ("prompt: a\nprompt: b", 'line 3: "prompt" is given twice'),
        ("parts:\n\t- answer: b", "line 3: .*Indent with spaces"),
        ("parts: [{answer: b}]", 'line 2: "b" cannot be worked out from what the question shows'),
        (f"{TABLE}\nparts: [{{answer: prediction}}]", '"x_new" is used but has no value'),
        (f"{TABLE}\nparts: [{{answer: residual}}]", "has a value for each person"),
        (f"{TABLE}\nparts: [{{answer: b}}, {{answer: b}}]", 'two answers are called "b"'),
        ("quantities:\n  u: v\n  v: u\nparts: [{accept: b}]", "line 3: .*defined from itself"),
        ("quantities:\n  b: sp / ss_y", 'line 3: "b" is built in'),
        ("parts: [{options: [one, two]}]", 'one with "right: true"'),
        ("parts: [{answer: b, tolerance: loose}]", '"tolerance" is an amount'),
        (f"{TABLE}\nvalues:\n  x_new: random(2, 9)\nparts: [{{answer: prediction}}]", "never shows"),
        ("prompt: '{{ x.group0 }}'\nparts: [{accept: b}]", "two_groups: true"),
        ("prompt: See study #2\nparts: [{accept: b}]", "line 2: a # starts a comment"),
        ("values:\n  k: at(y, 900)\nparts: [{accept: b}]", 'line 3: .*"k" being a number'),
        (
            f"{TABLE}\nquantities: {{k: {{formula: n / 7.1, kind: count}}}}\nparts: [{{answer: k}}]",
            "not whole",
        ),
        ("data: {n: 6-8}", r"as \[6, 8\]"),
        ("prompt: 'Cohen's f'", "apostrophe twice"),
        ("parts:\n-answer: b", "space after a dash"),
        ("require: R2 > 0.5", 'Did you mean "r_squared"'),
        ("require: r^2(1 - r) > 0", r"write \* to multiply"),
        ("prompt: x", 'needs "parts"'),
    ],
)
def test_an_error_names_the_file_the_line_and_the_fix(text, message):
    with pytest.raises(QuizgenError, match=message) as raised:
        template(f"title: T\n{text}").instantiate()
    assert str(raised.value).startswith("mine.yaml, line ")


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("compute-b", ([1, 1, 1], [1, 2, 3]), "constant|same"),
        ("compute-b", ([1, 2, 3], [1, 2]), "3.*2"),
        ("anova-table", ([1, 2, 3], [2, 4, 6]), "exactly on a line"),
        ("dichotomous-predictor", SLEEP, "coded 0 and 1"),
    ],
)
def test_data_that_cannot_be_used_get_a_reason(name, data, message):
    with pytest.raises(QuizgenError, match=message):
        load_bank()[name].instantiate(data=data)


def test_unknown_ids_are_refused_with_the_nearest():
    with pytest.raises(QuizgenError, match='Did you mean "anova-table"'):
        quizgen.load_bank()["anova"]
    assert "anova" not in quizgen.load_bank()
    with pytest.raises(QuizgenError, match='Did you mean "f"'):
        load_bank()["anova-table"].instantiate().grade({"F": "1"})
