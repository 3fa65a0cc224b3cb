"""On the sleep and mood data of the course's worked example, where b = 1 and a = −3."""

from itertools import islice

import pytest

from quizgen.course.practice import Practice, practice_questions
from quizgen.errors import QuizgenError
from quizgen.questions.bank import load_bank


@pytest.fixture(scope="module")
def start():
    return Practice(
        load_bank()["find-intercept"].instantiate(1, data=([5, 7, 8, 6, 6, 10], [2, 4, 7, 2, 3, 6]))
    )


def test_a_right_answer_moves_on_to_the_next_part(start):
    state, replies = start.attempt({"b": "1"})
    assert replies["b"].status == "correct" and [answer.id for answer in state.open_answers] == ["a"]


def test_there_are_three_tries_and_then_the_slip_is_carried_forward(start):
    state = start
    for tries_left in (3, 2, 1):
        assert (state.part_number, state.tries_left) == (0, tries_left)
        state, _ = state.attempt({"b": "2"})
    assert state.attempt({"a": "-10"})[1]["a"].status == "carried_forward"


def test_an_unreadable_answer_costs_no_try(start):
    state, replies = start.attempt({"b": "1 or 2"})
    assert state == start and replies["b"].status == "unreadable" and replies["b"].hint


def test_feedback_waits_until_the_question_is_over(start):
    state, _ = start.attempt({"b": "1"})
    with pytest.raises(QuizgenError):
        state.result()
    while not state.over:
        state, _ = state.attempt({})
    assert state.result().marks["a"].status == "blank"


def test_a_seed_gives_the_same_questions_and_each_has_new_data():
    first, again = (
        list(islice(practice_questions(load_bank(), ["compute-b"], seed=5, notation="model"), 2))
        for _ in range(2)
    )
    assert [one.y for one in first] == [one.y for one in again] and first[0].y != first[1].y
