"""Saves that meet a deadline, a queue, another clock or an ended session."""

from datetime import timedelta

import pytest

from quizgen.course import attempting, finishing
from quizgen.store import work
from quizgen.store.attempts import Draft
from tests.web.sitting import INTERCEPT, SLOPE, Sitting, right_slope


def marked(database, paper_id):
    with database.reading() as connection:
        answers, marks = (
            work.current_answers(connection, [paper_id]),
            work.current_marks(connection, [paper_id]),
        )
    return {box.column: (entry.typed, marks[box].status) for box, entry in answers.items() if entry.typed}


@pytest.mark.parametrize("overtaken", ["once marked", "while being marked"])
def test_a_save_that_arrived_in_time_counts_however_long_it_queued(
    db, client, set_quiz, database, school, clock, monkeypatch, overtaken
):
    quiz = set_quiz(minutes=5)
    sitting = Sitting(client("student"), quiz)
    slope, arrived = right_slope(database, quiz, sitting.paper_id), clock() + timedelta(minutes=5)
    sitting.save("999")
    sitting.save("4", INTERCEPT)
    queued = [{SLOPE: Draft(slope, 2000), INTERCEPT: Draft("", 2000)}]

    def let_the_save_through():
        if queued:
            attempting.save_answers(database, school.student, sitting.paper_id, queued.pop(), now=arrived)

    if overtaken == "while being marked":
        mark = finishing.mark_question
        monkeypatch.setattr(finishing, "mark_question", lambda *one: let_the_save_through() or mark(*one))
    clock.advance(minutes=7)
    finishing.settle_overdue(database, now=clock())
    let_the_save_through()
    finishing.settle_overdue(database, now=clock())
    assert marked(database, sitting.paper_id) == {SLOPE: (slope, "correct")}
    assert not sitting.save("5", stamp=3000).json()["open"]
    assert sitting.saved()[SLOPE] == slope


def test_submitting_in_the_grace_is_final_so_a_solution_cannot_be_copied_in(
    client, set_quiz, database, clock
):
    quiz = set_quiz(minutes=5, show_marks="after-attempt", show_solutions="after-attempt")
    sitting = Sitting(client("student"), quiz)
    sitting.save("999")
    clock.advance(minutes=5, seconds=1)
    sitting.submit()
    sitting.save(right_slope(database, quiz, sitting.paper_id))
    sitting.page()
    assert marked(database, sitting.paper_id) == {SLOPE: ("999", "wrong")}


def test_a_form_saves_over_typing_from_a_device_whose_clock_ran_ahead(client, set_quiz, clock):
    sitting = Sitting(client("student"), set_quiz())
    sitting.save("0.1", stamp=int(clock().timestamp() + 3600) * 1000)
    for was, typed in (("0.1", "0.2"), ("0.2", "0.3")):
        sitting.browser.post(sitting.path, data={SLOPE: typed, f"was:{SLOPE}": was})
        assert sitting.saved() == {SLOPE: typed}


def test_a_form_sent_after_the_session_ended_can_be_sent_again(browse, live, set_quiz, cookies_of, clock):
    page = browse("student", f"/quizzes/{set_quiz(closes_at=None).id}", java_script_enabled=False)
    page.get_by_role("button", name="Start").click()
    page.locator(f'[name="{SLOPE}"]').fill("0.53")
    clock.advance(days=15)
    page.get_by_role("button", name="Save").click()
    assert page.get_by_role("link", name="Sign in again").get_attribute("target") == "_blank"
    page.context.add_cookies(
        [{"name": name, "value": value, "url": live} for name, value in cookies_of("student").items()]
    )
    page.reload()
    assert page.locator(f'[name="{SLOPE}"]').input_value() == "0.53"


def test_the_history_of_an_attempt_that_awaits_its_marks_can_be_read(client, set_quiz, database):
    sitting = Sitting(client("student"), set_quiz())
    sitting.save("0.53")
    sitting.submit()
    with database.reading() as connection:
        (events,) = work.history(connection, sitting.paper_id).values()
    assert [one.what.typed for one in events] == ["0.53"]


def test_an_absurdly_long_id_is_refused(client):
    assert client("student").get(f"/attempts/{'9' * 5000}").status_code == 414
