import pytest

from benchmarks.fairness import measure
from quizgen import load_bank
from quizgen.figures import fixed
from tests.examples import FROM_R, SAT, SLEEP, asking, statuses, template

COURSE_FIGURES = {
    "mean_x": "7", "mean_y": "4", "ss_x": "16", "ss_y": "22", "sp": "16", "b": "1", "a": "-3",
    "beta": ".85280", "r": ".85", "r_squared": ".72727", "ss_regression": "16", "ss_residual": "6",
    "ms_residual": "1.5", "f": "10.6667", "p": ".030906", "se_b": ".306186", "t_b": "3.26599",
    "se_a": "2.20085", "t_a": "-1.36311",
}  # fmt: skip


def given(value, tolerance="fair"):
    return template(f"""
        title: T
        values: {{k: '{value}'}}
        quantities: {{q: k}}
        parts: [{{answer: q, tolerance: {tolerance}}}]
    """).instantiate()


def accepted(question, *typed):
    [name] = question.key
    return [text for text in typed if statuses(question, **{name: text}) == ["correct"]]


def test_simulated_students_are_marked_fairly():
    figures = measure(25, first_seed=500)
    assert figures.honest_wrong.percent["quizgen"] <= 0.2
    assert figures.mistakes_right.percent["quizgen"] <= 0.05
    assert figures.miscopied_right.percent["quizgen"] <= 18


@pytest.mark.parametrize(("name", "typed"), COURSE_FIGURES.items())
def test_the_sleep_and_mood_example_is_reproduced(name, typed):
    question = asking(name)
    assert statuses(question, **{name: typed}) == ["correct"]
    assert float(question.key[name]) == round(float(typed), 3 if name == "p" else 2)


def test_nine_hours_of_sleep_predicts_a_mood_of_six():
    assert asking("prediction", more="values: {x_new: '9'}").key == {"prediction": "6.00"}


@pytest.mark.parametrize(
    ("rule", "key", "typed"),
    [
        ("8 - 0.18 * x", "73.32", "73.33"),
        ("4 + 0 * x", "22.00", "22"),
        ("-2.5 + x", "7.50", "7.5"),
        ("-3 + x", "6.00", "6"),
    ],
)
def test_the_textbooks_sums_of_squared_errors_are_right(rule, key, typed):
    question = asking("errors", more=f"quantities: {{errors: sum((y - ({rule}))^2)}}")
    assert question.key == {"errors": key}
    assert accepted(question, typed, str(float(key) + 0.1)) == [typed]


def test_a_tiny_slope_is_asked_to_more_decimals_and_is_not_zero():
    question = load_bank()["find-intercept"].instantiate(data=SAT)
    assert question.key == {"b": "0.0040", "a": "0.30"}
    assert question.answers["b"].guidance == "to 4 decimals"
    assert [statuses(question, b=typed)[0] for typed in (".004", "0.00", "0.005")] == [
        "correct",
        "wrong",
        "wrong",
    ]


@pytest.mark.parametrize(("sat", "gpa"), [(200, "1.10"), (600, "2.70"), (700, "3.10")])
def test_the_sat_rule_predicts_as_the_course_says(sat, gpa):
    assert asking("prediction", data=SAT, more=f"values: {{x_new: '{sat}'}}").key == {"prediction": gpa}


@pytest.mark.parametrize("factor", [1e-4, 0.01, 100, 1e6])
def test_own_data_on_any_scale_tell_right_from_wrong(factor):
    question = load_bank()["anova-table"].instantiate(data=[[v * factor for v in column] for column in SLEEP])
    assert question.grade(question.key).score == question.max_score
    assert statuses(question, ss_total=str(22 * factor**2), f="10.67") == ["correct", "correct"]
    assert statuses(question, ss_total=str(30 * factor**2)) == ["wrong"]
    assert statuses(question, f="13.33") == statuses(question, ss_residual="0") == ["wrong"]


@pytest.mark.parametrize("case", FROM_R, ids=lambda case: case["name"])
def test_on_own_data_r_to_two_decimals_is_right_and_a_named_mistake_is_not(case):
    truth, n = case["expect"], len(case["x"])
    names = ("beta", "ss_regression", "ss_residual", "ms_residual", "f")
    question = asking(*names, data=(case["x"], case["y"]))
    for name in (name for name in names if question.answers[name].guidance == "to 2 decimals"):
        assert statuses(question, **{name: f"{truth[name]:.2f}"}) == ["correct"]
    if n <= 15 and truth["f"] > 1:
        assert statuses(question, f=f"{truth['f'] * (n - 1) / (n - 2):.2f}") == ["wrong"]
    assert statuses(question, beta=f"{truth['beta'] + 0.1:.2f}") == ["wrong"]


def test_own_data_on_which_mistakes_coincide_are_not_refused():
    equal_spreads = ([1, 2, 3, 4, 5], [2, 1, 4, 3, 5])
    assert load_bank()["interpret-beta"].instantiate(data=equal_spreads).key["beta"] == "0.80"


def test_answers_worked_from_rounded_figures_on_the_page_are_right():
    data = ([1, 2, 4, 7, 9, 12], [3, 2, 6, 5, 11, 9])
    question = template("""
        title: T
        values: {x_new: '40'}
        prompt: '{{ rule }}'
        parts: [{answer: prediction}]
    """).instantiate(data=data)
    # SP = 63 and SS_X = 90.83 give 1.9541 + 0.6936X, so 29.70 unrounded.
    assert str(question.prompt[0]) == "Ŷ = 1.95 + 0.69X"
    assert question.key == {"prediction": "29.55"}
    assert accepted(question, "29.55", "29.70", "29.9") == ["29.55", "29.70"]


def test_the_edges_of_a_plain_tolerance_are_included_exactly():
    assert accepted(given(45.8, 0.2), "46", "45.6", "46.001", "45.599") == ["46", "45.6"]
    assert accepted(given(1.1, "10%"), "1.21", "0.99", "1.2101", "0.9899") == ["1.21", "0.99"]


@pytest.mark.parametrize("tolerance", ["fair", "0", "0.1%"])
def test_both_neighbours_of_a_half_are_right_and_the_key_rounds_away_from_zero(tolerance):
    question = given(-0.635, tolerance)
    assert question.key == {"q": "-0.64"}
    assert accepted(question, "-0.63", "-0.64", "-0.635", "-0.62", "-0.65") == ["-0.63", "-0.64", "-0.635"]


@pytest.mark.parametrize("tolerance", ["fair", "5%"])
def test_a_true_zero_is_zero(tolerance):
    through_the_origin = ([0.1, 0.2, 0.3, 0.4], [0.4, 0.5, 0.8, 1.3])
    question = asking("a", data=through_the_origin, more=f"tolerance: {tolerance}")
    assert question.key == {"a": "0.00"}
    assert accepted(question, "0", "-0.00", "0.1") == ["0", "-0.00"]
    assert "−0.00" not in " ".join(map(str, question.solution()))


def test_nothing_is_printed_as_minus_zero():
    assert [fixed(value) for value in (-1e-15, -0.004, -0.0, -0.005)] == ["0.00", "0.00", "0.00", "−0.01"]


def test_the_sign_counts_however_it_is_typed():
    assert accepted(asking("a"), "−3.00", "–3", "-3", "3", "+3") == ["−3.00", "–3", "-3"]


def test_more_digits_than_asked_for_are_right():
    typed = ("0.6666", "0.66667", "0.666666666666667", "2/3")
    assert accepted(given("2 / 3"), *typed) == list(typed)


def test_an_answer_rounded_too_far_earns_half():
    mark = given(12.345).grade({"q": "12.3"}).marks["q"]
    assert (mark.status, mark.score) == ("partial", 0.5)


def test_a_trailing_zero_makes_no_difference():
    assert statuses(given(2.07), q="2.10") == statuses(given(2.07), q="2.1")


def test_a_bound_on_p_must_be_true_and_conventional():
    assert accepted(asking("p"), "p < .05", "p < 1", "< .9", "p < .001", "p > .01", "p > .05") == ["p < .05"]
    tiny = asking("p", data=(list(range(12)), [0, 1, 2, 4, 4, 5, 6, 7, 9, 9, 10, 11]))
    assert tiny.key == {"p": "< .001"}
    assert accepted(tiny, "p < .001", ".000", "p < 1", ".01") == ["p < .001", ".000"]


def test_blank_unreadable_and_wrong_are_three_outcomes():
    question = asking("sp", "ss_x", "b")
    assert statuses(question, sp=" ", ss_x="16 or 17", b="9") == ["blank", "unreadable", "wrong"]
    assert question.grade({"ss_x": "16 or 17"}).provisional
