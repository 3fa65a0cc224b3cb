"""Saves that meet a deadline, a queue, another clock or an ended session."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import timedelta

import httpx2
import pytest
from playwright.sync_api import expect

from quizgen.course import attempting, finishing
from quizgen.store import work
from quizgen.store.attempts import Draft
from tests.web.conftest import CSRF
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


def test_the_history_of_an_attempt_that_awaits_its_marks_can_be_read(
    client, set_quiz, database, clock, monkeypatch
):
    sitting = Sitting(client("student"), set_quiz())
    sitting.save("0.53")
    sitting.submit()
    monkeypatch.setattr(work, "add_marks", lambda *_: 1 / 0)
    finishing.settle_overdue(database, now=clock())
    with database.reading() as connection:
        (events,) = work.history(connection, sitting.paper_id).values()
    assert [one.what.typed for one in events] == ["0.53"]


@pytest.mark.parametrize("is_marked_first", [False, True])
def test_a_save_counts_if_the_submission_that_came_after_it_overtook_it(
    db, client, set_quiz, database, school, clock, is_marked_first
):
    quiz = set_quiz(show_marks="after-attempt" if is_marked_first else "after-close")
    sitting = Sitting(client("student"), quiz)
    slope, arrived = right_slope(database, quiz, sitting.paper_id), clock()
    clock.advance(seconds=1)
    sitting.submit()
    attempting.save_answers(database, school.student, sitting.paper_id, {SLOPE: Draft(slope, 1)}, now=arrived)
    sitting.save("999")
    finishing.settle_overdue(database, now=clock())
    assert marked(database, sitting.paper_id) == {SLOPE: (slope, "correct")}


@contextmanager
def long_write_elsewhere(database):
    with closing(sqlite3.connect(database.address.file, isolation_level=None, timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def wait_for_writers(site, count):
    """Until that many requests have arrived whole, and are waiting for a thread or for the database."""
    give_up = time.monotonic() + 60
    while site.writers.borrowed_tokens + site.writers.statistics().tasks_waiting < count:
        assert time.monotonic() < give_up
        time.sleep(0.01)


def test_a_long_write_across_the_deadline_costs_no_answer_and_no_time(
    live, site, cookies_of, set_quiz, database, clock
):
    quiz = set_quiz(minutes=5)
    ours, theirs = (
        httpx2.Client(
            base_url=live,
            cookies={**cookies_of(role), "quizgen_csrf": CSRF},
            headers={"X-CSRF-Token": CSRF},
            timeout=60,
        )
        for role in ("student", "classmate")
    )
    sitting = Sitting(ours, quiz)
    slope = right_slope(database, quiz, sitting.paper_id)
    clock.advance(minutes=4, seconds=59)
    # More saves than the server has threads.
    with closing(ours), closing(theirs), ThreadPoolExecutor(50) as pool:
        with long_write_elsewhere(database):
            saves = [pool.submit(sitting.save, slope if n == 40 else "9", stamp=n) for n in range(1, 41)]
            latecomer = pool.submit(Sitting, theirs, quiz)
            wait_for_writers(site, 41)
            clock.advance(minutes=3)
            assert "Time ran out" in sitting.page()
            too_late = pool.submit(sitting.save, "8", stamp=50)
            wait_for_writers(site, 42)
        assert {one.result().status_code for one in (*saves, too_late)} == {200}
        state = latecomer.result().save("1").json()
    assert state["deadline"] - state["now"] == 5 * 60_000
    finishing.settle_overdue(database, now=clock())
    assert marked(database, sitting.paper_id) == {SLOPE: (slope, "correct")}


def test_the_last_typing_is_sent_at_the_deadline_though_an_earlier_save_is_unanswered(
    browse, site, client, set_quiz, database, clock
):
    quiz = set_quiz(minutes=5)
    sitting = Sitting(client("student"), quiz)
    slope = right_slope(database, quiz, sitting.paper_id)
    page = browse("student")
    page.clock.install()
    # However slow this machine is, the page must not give up on the first save.
    page.add_init_script("AbortSignal.timeout = () => undefined")
    page.goto(sitting.path, wait_until="networkidle")
    with long_write_elsewhere(database):
        page.locator(f'[name="{SLOPE}"]').fill("9")
        wait_for_writers(site, 1)
        page.locator(f'[name="{SLOPE}"]').fill(slope)
        clock.advance(minutes=5)
        page.clock.fast_forward("05:00")
        wait_for_writers(site, 2)
        clock.advance(minutes=2)
    expect(page.get_by_text("Time ran out")).to_be_visible()
    expect(page.locator(".answer-part .typed")).to_have_text(slope)
    expect(page.locator("#late")).to_be_hidden()
    finishing.settle_overdue(database, now=clock())
    assert marked(database, sitting.paper_id) == {SLOPE: (slope, "correct")}


def test_an_absurdly_long_id_is_refused(client):
    assert client("student").get(f"/attempts/{'9' * 5000}").status_code == 414
