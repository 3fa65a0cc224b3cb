"""On the sleep data: means 7 and 4, SP 16, SS_X 16, SS_Y 22, b 1, a −3, SS 16 + 6 on 1 and 4 df."""

import pytest

from quizgen import load_bank, load_quiz
from tests.examples import SLEEP, asking, statuses, template

TABLE = {
    "ss_total": "22", "ss_regression": "16", "ss_residual": "6", "df_regression": "1", "df_residual": "4",
    "df_total": "5", "ms_regression": "16", "ms_residual": "1.5", "f": "10.67", "significant": "A",
}  # fmt: skip


def on_sleep(name):
    return load_bank()[name].instantiate(data=SLEEP)


def test_an_intercept_that_follows_from_a_wrong_slope_earns_its_credit_and_says_so():
    result = on_sleep("find-intercept").grade({"b": "1.5", "a": "-6.5"})
    assert [mark.status for mark in result.marks.values()] == ["wrong", "carried_forward"]
    assert result.score == 1
    assert "your own regression coefficient" in result.marks["a"].feedback
    assert "4 − 1.5 × 7 = −6.50" in result.marks["a"].feedback


def test_the_true_answer_is_still_right_after_a_slip_and_a_second_slip_is_wrong():
    assert statuses(on_sleep("find-intercept"), b="1.5", a="-3") == ["wrong", "correct"]
    assert statuses(on_sleep("find-intercept"), b="1.5", a="-5") == ["wrong", "wrong"]


def test_a_figure_kept_unrounded_in_the_calculator_is_followed():
    assert statuses(on_sleep("find-intercept"), b="0.73", a="-1.09") == ["wrong", "carried_forward"]


@pytest.mark.parametrize("b", ["", "0", "0.001", "no idea"])
def test_a_blank_or_trivial_slope_buys_nothing(b):
    assert on_sleep("find-intercept").grade({"b": b, "a": "4"}).score == 0


def test_credit_flows_only_forwards():
    assert statuses(asking("a", "b"), a="-6.5", b="1.5") == ["wrong", "wrong"]


@pytest.mark.parametrize(
    "changes",
    [
        {
            "ss_regression": "12",
            "ss_residual": "10",
            "ms_regression": "12",
            "ms_residual": "2.5",
            "f": "4.8",
            "significant": "B",
        },
        {"ss_total": "26", "ss_residual": "10", "ms_residual": "2.5", "f": "6.4", "significant": "B"},
        {
            "ss_total": "33",
            "ss_regression": "24",
            "ss_residual": "9",
            "ms_regression": "24",
            "ms_residual": "2.25",
        },
        {"ss_residual": "8", "ms_residual": "2", "f": "8"},
        {"ss_residual": "8", "ss_total": "24", "ms_residual": "2", "f": "8"},
        {"df_residual": "5", "df_total": "6", "ms_residual": "1.2", "f": "13.33"},
        {
            "df_regression": "2",
            "df_residual": "3",
            "ms_regression": "8",
            "ms_residual": "2",
            "f": "4",
            "significant": "B",
        },
        {"ms_residual": "3", "f": "5.33", "significant": "B"},
        {"f": "0.09", "significant": "B"},
    ],
)
def test_one_slip_in_the_anova_table_costs_one_mark(changes):
    result = on_sleep("anova-table").grade(TABLE | changes)
    assert result.score == result.max_score - 1


def test_a_step_left_blank_does_not_break_the_chain():
    assert statuses(on_sleep("anova-table"), ss_residual="8", f="8") == ["wrong", "carried_forward"]


@pytest.mark.parametrize(
    "typed",
    [
        {"ss_regression": "0", "ss_residual": "22", "ms_regression": "0", "f": "0", "significant": "B"},
        {"ss_regression": "-5", "ms_regression": "-5"},
        {"ss_regression": "22", "ss_residual": "0", "ms_residual": "0"},
        {"df_residual": "0", "ms_residual": "6"},
        {"significant": "B"},
    ],
)
def test_a_degenerate_table_buys_nothing(typed):
    assert on_sleep("anova-table").grade(typed).score == 0


@pytest.mark.parametrize("filler", ["1", "2"])
def test_filling_every_box_alike_buys_nothing(filler):
    question = load_bank()["anova-table"].instantiate(data=([2, 4, 6, 8, 10], [17, 14, 8, 11, 5]))
    marks = question.grade(dict.fromkeys(TABLE, filler) | {"f": "1", "significant": "B"}).marks
    assert [name for name, mark in marks.items() if mark.score and not name.startswith("df_")] == []


def test_a_band_follows_from_the_students_own_r_squared():
    question = template("""
        title: T
        prompt: '{{ data_table }}'
        parts:
          - answer: r_squared
          - id: size
            shuffle: false
            options:
              - {text: small, right: band <= 1}
              - {text: medium, right: band == 2}
              - {text: large, right: band == 3}
    """).instantiate(data=SLEEP)
    assert statuses(question, r_squared=".20", size="B") == ["wrong", "carried_forward"]
    assert statuses(question, r_squared=".20", size="A") == ["wrong", "wrong"]
    assert statuses(question, r_squared=".73", size="B") == ["correct", "wrong"]


def test_an_interpretation_of_the_students_own_beta_earns_its_credit():
    sentence = (
        "For each standard deviation increase in X, Y is predicted to rise by 0.60 standard deviations."
    )
    assert statuses(on_sleep("interpret-beta"), beta="0.60", meaning=sentence) == ["wrong", "carried_forward"]
    assert statuses(on_sleep("interpret-beta"), beta="0.85", meaning=sentence) == ["correct", "wrong"]


@pytest.mark.parametrize(("setting", "share"), [("50%", 0.5), ("0", 0)])
def test_the_share_of_credit_is_a_quiz_setting(tmp_path, setting, share):
    (tmp_path / "quiz.yaml").write_text(f"carry_forward: {setting}\nquestions: [find-intercept]")
    question = load_quiz(tmp_path / "quiz.yaml").draw(b"secret", ["1"])[0]["find-intercept"]
    b = float(question.key["b"]) + 7
    a = (sum(question.y) - b * sum(question.x)) / len(question.x)
    assert question.grade({"b": f"{b:.2f}", "a": f"{a:.2f}"}).score == share
