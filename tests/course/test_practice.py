"""On the sleep and mood data of the course's worked example, where b = 1, a = −3 and F = 10.67."""

import re
from dataclasses import replace

import pytest

from quizgen.course.hints import hints_for
from quizgen.course.practice import Practice
from quizgen.errors import QuizgenError
from quizgen.questions.bank import load_bank
from quizgen.questions.blocks import Text
from quizgen.render.terminal import blocks_text

SLEEP_AND_MOOD = ([5, 7, 8, 6, 6, 10], [2, 4, 7, 2, 3, 6])


def begin(template, data=SLEEP_AND_MOOD):
    return Practice(load_bank()[template].instantiate(1, data=data))


def check(state, **typed):
    return state.drafted(typed).checked()


def hint_text(state):
    return blocks_text([block for hint in state.hints_shown for block in hint.blocks], 200)


def every_hint(state):
    while state.has_hint:
        state = state.hinted()
    return state


@pytest.fixture(scope="module")
def start():
    return begin("find-intercept")


def test_a_right_answer_moves_on_to_the_next_part(start):
    state = check(start, b="1")
    assert state.replies["b"].status == "correct" and [answer.id for answer in state.open_answers] == ["a"]


def test_there_are_three_tries_and_then_the_slip_is_carried_forward(start):
    state = start
    for tries_left, typed in ((3, "5"), (2, "4"), (1, "2")):
        assert (state.progress.part_number, state.tries_left) == (0, tries_left)
        state = check(state, b=typed)
    assert check(state, a="-10").replies["a"].status == "carried_forward"


@pytest.mark.parametrize("typed", ["1 or 2", "", "5", " 5 ", "1" * 2000])
def test_an_unreadable_blank_or_repeated_answer_costs_no_try(start, typed):
    assert check(check(start, b="5"), b=typed).tries_left == 2


def test_a_later_part_cannot_be_answered_early(start):
    assert check(start, a="-3").progress.typed == {}


def test_a_table_can_be_checked_a_cell_at_a_time():
    state = begin("anova-table")
    for cell, typed in {"ss_total": "22", "ss_regression": "16", "ss_residual": "6", "df_total": "5"}.items():
        state = check(state, **{cell: typed})
        assert state.replies[cell].status == "correct" and state.tries_left == 3
    assert check(state, df_residual="6").tries_left == 2


def test_skipping_a_table_keeps_the_cells_that_can_be_read():
    state = begin("anova-table").drafted({"ss_total": "22", "f": "no idea"}).skipped()
    assert (state.progress.part_number, state.progress.typed) == (1, {"ss_total": "22"})


def test_feedback_waits_until_the_question_is_over(start):
    state = check(start, b="1")
    with pytest.raises(QuizgenError):
        state.result()
    assert state.moved_on().result().marks["a"].status == "blank"


def test_each_hint_gives_a_step_and_the_working_of_the_step_before(start):
    first = start.hinted()
    assert "mean of X" in hint_text(first) and "42" not in hint_text(first)
    assert "42 / 6 = 7" in hint_text(first.hinted())
    assert hint_text(every_hint(start)).endswith("b = SP / SS_X")


def test_a_step_is_not_worked_when_it_happens_to_equal_the_answer():
    # The mean of X is 2, and so is the slope.
    state = every_hint(begin("compute-b", ([0, 1, 2, 3, 4], [11, 12, 17, 16, 19])))
    assert "75 / 5 = 15" in hint_text(state) and not re.search(r"= 2\b", hint_text(state))


def test_hints_pass_over_the_cells_that_are_already_right():
    right = {"ss_total": "22", "ss_regression": "16", "ss_residual": "6"}
    assert "degree of freedom" in hint_text(check(begin("anova-table"), **right).hinted())


def test_an_authors_own_headings_do_not_move_a_step_into_another_parts_hints(start):
    first, second = start.question.outline.parts
    outline = replace(start.question.outline, parts=((Text("**Part (b)**"), *first), second))
    question = replace(start.question, outline=outline)
    assert [hints_for(question, number)[-1].quantity for number in (0, 1)] == ["b", "a"]


def test_the_closing_remarks_of_a_solution_are_no_hint():
    question = load_bank()["read-spss-output"].instantiate(5)
    question = replace(question, outline=replace(question.outline, closing=(Text("So it is significant."),)))
    hints = [hint for number in range(len(question.parts)) for hint in hints_for(question, number)]
    assert hints and question.solution()[-1] not in [hint.words for hint in hints]


@pytest.mark.parametrize("name", load_bank())
def test_no_hint_holds_a_figure_that_is_still_asked_for(name):
    question = load_bank()[name].instantiate(5)
    for number in range(len(question.parts)):
        later = [answer for part in question.parts[number:] for answer in part.answers]
        keys = [answer.key for answer in later if answer.kind == "number" and "." in answer.key]
        for hint in hints_for(question, number):
            shown = blocks_text([hint.words, *hint.working[-1:]], 500).replace("−", "-")
            results = {round(float(found), 2) for found in re.findall(r"[=≈] (-?\d*\.?\d+)$", shown)}
            assert not results & {float(key.strip("<> %")) for key in keys}
            assert not [answer for answer in later if answer.kind == "writing" and answer.key in shown]


@pytest.mark.parametrize("spelling", ["{}", "option {}"])
def test_tries_and_hints_never_leave_a_choice_with_one_option(spelling):
    start = begin("write-the-rule", None)
    [answer] = start.part.answers
    wrong = [letter for letter in "ABCDE"[: len(answer.options)] if letter != answer.key]
    hinted = every_hint(start)
    assert len(hinted.progress.ruled_out) == len(wrong) - 1 and answer.key not in hinted.progress.ruled_out
    [last] = set(wrong) - set(hinted.progress.ruled_out)
    assert check(hinted, **{answer.id: spelling.format(last)}).progress.part_number == 1


@pytest.fixture(scope="module")
def choice():
    """A choice of four, its answer's id, and the wrong letters."""
    start = begin("variable-roles", None)
    [answer] = start.part.answers
    return start, answer.id, [letter for letter in "ABCD" if letter != answer.key]


def test_an_option_that_a_hint_rules_out_after_it_was_picked_costs_no_try(choice):
    start, id_, _ = choice
    [letter] = start.hinted().progress.ruled_out
    assert start.drafted({id_: letter}).hinted().checked().progress.tries_used == 0


@pytest.mark.parametrize("spelling", ["{}", "option {}", "({})"])
def test_an_option_is_missed_once_however_it_is_spelt(choice, spelling):
    start, id_, wrong = choice
    missed = check(start, **{id_: spelling.format(wrong[0].lower())})
    assert missed.progress.ruled_out == (wrong[0],)
    assert check(missed, **{id_: wrong[0]}).tries_left == 2


def test_going_back_to_an_earlier_miss_costs_no_try(start):
    state = check(check(check(start, b="5"), b="4"), b="5")
    assert (state.progress.typed, state.tries_left) == ({"b": "5"}, 1)


def test_each_option_that_was_missed_is_explained_but_only_at_the_end(choice):
    start, id_, wrong = choice
    [answer] = start.part.answers
    state = check(check(start, **{id_: wrong[0]}), **{id_: answer.key})
    assert state.earlier_choices(answer) == {}
    while not state.over:
        state = state.moved_on()
    why = start.question.grade({id_: wrong[0]}).marks[id_].feedback
    assert state.earlier_choices(answer) == {wrong[0]: why}


@pytest.mark.parametrize(
    ("template", "part", "giveaway"),
    [("change-of-scale", 1, "= β"), ("predict-when-r-is-zero", 0, "= M_Y"), ("read-the-graph", 0, "left")],
)
def test_no_reply_or_formula_says_which_figure_to_copy(template, part, giveaway):
    question = load_bank()[template].instantiate(5)
    [answer] = question.parts[part].answers
    formulas = [block for hint in hints_for(question, part) for block in hint.formula]
    assert giveaway not in question.grade({answer.id: "987"}).marks[answer.id].hint
    assert not any(line.endswith(giveaway) for line in blocks_text(formulas, 200).splitlines())
