import random
from datetime import UTC, datetime, timedelta

import pytest
from fsrs import Rating

from quizgen.course.choosing import next_template, templates_under
from quizgen.course.mastery import Review, mastery
from quizgen.errors import QuizgenError
from quizgen.questions.bank import load_bank
from quizgen.questions.skills import skills

START = datetime(2027, 3, 1, 9, tzinfo=UTC)


def day(number):
    return START + timedelta(days=number)


def did(skill, on, share=1.0, **help_taken):
    return Review(day(on), "some-template", (skill,), share, **help_taken)


def chosen(reviews, on, seed=0, choice=("need", "")):
    return next_template(templates_under(load_bank(), *choice), reviews, day(on), seed)


@pytest.mark.parametrize(
    ("share", "help_taken", "rating"),
    [
        (1, {}, Rating.Good),
        (1, {"hints": 1}, Rating.Hard),
        (1, {"extra_tries": 1}, Rating.Hard),
        (0.8, {}, Rating.Hard),
        (1, {"hints": 2, "extra_tries": 2}, Rating.Again),
        (0.5, {}, Rating.Again),
    ],
)
def test_hints_extra_tries_and_lost_points_lower_the_rating(share, help_taken, rating):
    assert did("slope", 0, share, **help_taken).rating == rating


def test_a_skill_becomes_secure_by_spacing_and_not_by_cramming():
    assert mastery([did("slope", 0)] * 10, day(0))["slope"].level == "Learning"
    spaced = [did("slope", on) for on in (0, 2, 12)]
    assert mastery(spaced, day(12))["slope"].level == "Secure"
    assert mastery([*spaced, did("slope", 13, share=0)], day(13))["slope"].level == "Needs work"


def test_help_brings_a_skill_back_sooner():
    alone, helped = (
        mastery([did("slope", 0), did("slope", 3, hints=hints)], day(3))["slope"] for hints in (0, 1)
    )
    assert day(3) < helped.due < alone.due


def test_the_log_alone_fixes_the_state_and_no_global_randomness_is_used():
    log, before = [did("slope", on) for on in (0, 3, 15, 40)], random.getstate()
    assert mastery(log, day(50)) == mastery(log[::-1], day(50))
    assert chosen(log, 50) is chosen(log, 50) and random.getstate() == before


def test_need_takes_weak_skills_then_due_ones_then_new_ones():
    due, weak, latest = did("residuals", 0), did("r-squared", 9, share=0), did("vocabulary", 10)
    assert chosen([due, weak, latest], 10).skills[0] == "r-squared"
    assert chosen([due, latest], 10).skills[0] == "residuals"
    assert {chosen([latest], 10, seed).skills[0] for seed in range(30)} == set(list(skills())[:3])


def test_a_weak_skill_is_not_asked_twice_running_unless_it_was_chosen():
    log = [did("slope", 0, share=0)]
    assert chosen(log, 0).skills[0] != "slope"
    assert chosen(log, 0, choice=("skill", "slope")).skills[0] == "slope"


def test_questions_get_harder_as_a_skill_becomes_secure():
    logs = [], [did("anova-table", on) for on in (0, 2, 12)]
    assert [chosen(log, 12, choice=("skill", "anova-table")).difficulty for log in logs] == ["easy", "hard"]


def test_a_misspelt_skill_is_named():
    with pytest.raises(QuizgenError, match='Did you mean "slope"'):
        templates_under(load_bank(), "skill", "slop")
