import signal
import subprocess
import sys
from contextlib import ExitStack
from datetime import UTC, datetime
from threading import Event

import pytest
from playwright.sync_api import expect

from quizgen.course import access, assigning, finishing, reviewing
from quizgen.store import work
from quizgen.store.assignments import Accommodation
from quizgen.store.attempts import drafts_of
from quizgen.web import sweep
from tests.web.sitting import INTERCEPT, SLOPE, Sitting, right_slope


def box(page, name=SLOPE):
    return page.locator(f'[name="{name}"]')


def wait_until(page, state):
    expect(page.locator("#saving")).to_have_attribute("data-state", state)


def start(browse, quiz, **options):
    page = browse("student", f"/quizzes/{quiz.id}", **options)
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/attempts/*")
    return page, int(page.url.rpartition("/")[2])


def stored(database, paper_id):
    with database.reading() as connection:
        return {name: draft.typed for name, draft in drafts_of(connection, paper_id).items()}


def come_back_to(page):
    page.evaluate("dispatchEvent(new Event('focus'))")


def tab_to(page, target):
    for _ in range(80):
        page.keyboard.press("Tab")
        if target.evaluate("one => one === document.activeElement"):
            return
    pytest.fail(f"Tab never reaches {target}")


def test_a_timed_quiz_by_keyboard_at_360_pixels_passes_axe_on_every_page(
    browse, axe, set_quiz, database, clock
):
    quiz = set_quiz(
        "[compute-b, choose-the-slope, anova-table, draw-line-from-rule, write-conclusion]", minutes=30
    )
    page = browse("student", "/quizzes", width=360)

    def follow(role, name):
        page.wait_for_load_state()
        axe(page)
        tab_to(page, page.get_by_role(role, name=name).first)
        with page.expect_navigation():
            page.keyboard.press("Enter")

    follow("link", "Go to the quiz")
    follow("button", "Start the quiz")
    expect(page.get_by_role("timer")).to_contain_text("29:")
    tab_to(page, box(page))
    page.keyboard.type(right_slope(database, quiz, int(page.url.rpartition("/")[2])) + "\n")
    tab_to(page, page.get_by_role("radio").first)
    page.keyboard.press("Space")
    wait_until(page, "saved")
    page.reload()
    expect(page.get_by_role("radio").first).to_be_checked()
    follow("button", "Review and submit")
    follow("button", "Submit my answers")
    expect(page.get_by_text("Your answers were submitted")).to_be_visible()
    follow("link", "Back to the quiz")
    clock.advance(hours=3)
    follow("link", "Attempt 1")
    expect(page.locator(".marked.correct").first).to_be_visible()
    axe(page)
    page.goto("/nowhere")
    axe(page)


def test_at_the_deadline_the_boxes_lock_extra_time_frees_them_and_then_the_quiz_is_submitted(
    browse, set_quiz, database, school, clock
):
    quiz = set_quiz(minutes=10)
    page, _ = start(browse, quiz)
    box(page).fill("0.5")
    wait_until(page, "saved")
    clock.advance(minutes=10)
    come_back_to(page)
    expect(box(page)).to_be_disabled()
    assigning.accommodate(database, quiz, school.student, Accommodation(extra_minutes=5), now=clock())
    come_back_to(page)
    expect(box(page)).to_be_enabled()
    clock.advance(minutes=6)
    come_back_to(page)
    expect(page.get_by_text("Time ran out")).to_be_visible()
    expect(page.locator(".typed")).to_have_text("0.5")


def test_the_server_marks_an_attempt_whose_browser_has_gone(browse, set_quiz, database, clock, monkeypatch):
    swept, settle = Event(), sweep.settle
    monkeypatch.setattr(sweep, "settle", lambda *given, **named: (settle(*given, **named), swept.set())[0])
    quiz = set_quiz(minutes=10)
    page, paper_id = start(browse, quiz)
    box(page).fill(right_slope(database, quiz, paper_id))
    wait_until(page, "saved")
    page.close()
    clock.advance(minutes=11)
    assert swept.wait(60)
    assert reviewing.results(database, quiz)[0].score > 0


def test_saved_is_shown_only_after_the_commit(browse, set_quiz, database):
    page, paper_id = start(browse, set_quiz())
    with database.writing():
        with page.expect_request(lambda request: request.method == "POST"):
            box(page).fill("0.5")
        assert page.request.get("/healthz").ok
        assert (page.locator("#saving").inner_text(), stored(database, paper_id)) == ("Saving…", {})
    wait_until(page, "saved")
    assert stored(database, paper_id) == {SLOPE: "0.5"}


def test_typing_done_offline_survives_a_reload_and_a_lost_session(
    browse, axe, set_quiz, database, school, clock
):
    page, paper_id = start(browse, set_quiz(), width=360)
    page.on("dialog", lambda dialog: dialog.accept())
    page.context.set_offline(True)
    box(page).fill("0.51")
    wait_until(page, "held")
    axe(page)
    page.context.set_offline(False)
    wait_until(page, "saved")
    page.context.set_offline(True)
    # Chromium's pretence of being offline does not stop the last request of a page that is closing.
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()) }")
    box(page).fill("0.52")
    with pytest.raises(Exception, match="ERR_INTERNET_DISCONNECTED"):
        page.reload()
    context = page.context
    page.close()
    context.clear_cookies()
    context.set_offline(False)
    assert stored(database, paper_id) == {SLOPE: "0.51"}
    page = context.new_page()
    page.goto(f"/attempts/{paper_id}")
    page.get_by_label("Your code").fill(
        access.issue_codes(database, school.course, now=clock())[school.student]
    )
    page.keyboard.press("Enter")
    expect(box(page)).to_have_value("0.52")
    wait_until(page, "saved")
    assert stored(database, paper_id) == {SLOPE: "0.52"}


def test_an_open_page_carries_on_after_signing_in_again_in_another_tab(
    browse, set_quiz, database, school, clock
):
    page, paper_id = start(browse, set_quiz())
    page.context.clear_cookies()
    box(page).fill("0.5")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Sign in again").click()
    opened.value.get_by_label("Your code").fill(
        access.issue_codes(database, school.course, now=clock())[school.student]
    )
    opened.value.keyboard.press("Enter")
    wait_until(page, "saved")
    assert stored(database, paper_id) == {SLOPE: "0.5"}


def test_a_second_tab_follows_the_first_and_both_can_submit(browse, set_quiz, database, clock):
    first, paper_id = start(browse, set_quiz(attempts=2))
    second = first.context.new_page()
    second.goto(first.url)
    box(first).fill("0.5")
    wait_until(first, "saved")
    box(second, INTERCEPT).fill("4")
    wait_until(second, "saved")
    expect(box(second)).to_have_value("0.5")
    second.get_by_role("button", name="Review and submit").click()
    second.get_by_role("button", name="Submit my answers").dblclick()
    expect(second.get_by_text("Your answers were submitted")).to_be_visible()
    come_back_to(first)
    expect(first.get_by_text("Your answers were submitted")).to_be_visible()
    finishing.settle(database, paper_id, now=clock())
    with database.reading() as connection:
        assert [one.typed for one in work.current_answers(connection, [paper_id]).values()] == ["0.5", "4"]
    first.goto("/quizzes")
    expect(first.get_by_text("1 of 2 used")).to_be_visible()


def test_a_device_that_was_offline_gives_way_to_later_typing_elsewhere(browse, set_quiz, database, clock):
    phone, paper_id = start(browse, set_quiz())
    phone.context.set_offline(True)
    box(phone).fill("0.1")
    box(phone, INTERCEPT).fill("4")
    wait_until(phone, "held")
    clock.advance(minutes=30)
    laptop = browse("student", f"/attempts/{paper_id}")
    box(laptop).fill("0.2")
    wait_until(laptop, "saved")
    phone.context.set_offline(False)
    expect(box(phone)).to_have_value("0.2")
    assert stored(database, paper_id) == {SLOPE: "0.2", INTERCEPT: "4"}


def test_typing_that_missed_the_deadline_is_shown_and_not_marked(browse, axe, set_quiz, database, clock):
    page, paper_id = start(browse, set_quiz(minutes=10), width=360)
    page.context.set_offline(True)
    box(page).fill("0.77")
    wait_until(page, "held")
    clock.advance(minutes=11)
    page.context.set_offline(False)
    expect(page.locator("#late dt")).to_have_text("Question 1 (c), Regression coefficient")
    expect(page.locator("#late dd")).to_contain_text("0.77Typed 1 Mar 2027, 09:0")
    axe(page)
    assert stored(database, paper_id) == {}


def test_the_offline_notice_leaves_the_box_being_typed_in_uncovered(browse, set_quiz):
    page, _ = start(browse, set_quiz(), width=360)
    page.context.set_offline(True)
    box(page, INTERCEPT).focus()
    box(page, INTERCEPT).evaluate("one => scrollBy(0, one.getBoundingClientRect().bottom - innerHeight + 80)")
    page.keyboard.insert_text("4")
    wait_until(page, "held")
    place = box(page, INTERCEPT).bounding_box()
    assert 0 < place["y"] + place["height"] < page.locator(".save-bar").bounding_box()["y"]


def test_marks_that_were_not_ready_appear_by_themselves(browse, axe, client, set_quiz, monkeypatch):
    sitting = Sitting(client("student"), set_quiz(show_marks="after-attempt"))
    with monkeypatch.context() as busy:
        busy.setattr(sweep, "settle", lambda *given, **named: [])
        sitting.submit()
        page = browse("student", sitting.path)
        expect(page.get_by_text("waiting to be marked")).to_be_visible()
        axe(page)
    expect(page.get_by_text("Your mark for this attempt")).to_be_visible()


def test_a_quiz_can_be_taken_without_javascript(browse, set_quiz, database):
    page, paper_id = start(browse, set_quiz(), java_script_enabled=False)
    box(page).fill("0.5")
    page.get_by_role("button", name="Review and submit").click()
    page.get_by_role("button", name="Submit my answers").click()
    expect(page.get_by_text("Your answers were submitted")).to_be_visible()
    assert stored(database, paper_id) == {SLOPE: "0.5"}


def test_a_server_killed_mid_quiz_loses_nothing(browse, set_quiz, database, clock, tmp_path):
    clock.now = datetime.now(UTC)
    quiz = set_quiz(minutes=60)
    with ExitStack() as servers:

        def serve(port):
            command = [sys.executable, "-m", "quizgen", "serve", "--port", port, "--db", tmp_path / "web.db"]
            server = servers.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
            servers.callback(server.kill)
            return server, server.stdout.readline().split()[2]

        server, url = serve("0")
        page, paper_id = start(browse, quiz, url=url)
        box(page).fill("0.5")
        wait_until(page, "saved")
        server.kill()
        server.wait()
        box(page, INTERCEPT).fill("4")
        wait_until(page, "held")
        server, _ = serve(url.rpartition(":")[2])
        wait_until(page, "saved")
        page.get_by_role("button", name="Review and submit").click()
        expect(page.locator(".typed")).to_have_text(["0.5", "4"])
        server.send_signal(signal.SIGINT)
        assert server.wait() == 0
    assert stored(database, paper_id) == {SLOPE: "0.5", INTERCEPT: "4"}


def test_a_box_that_an_extension_adds_does_not_stop_the_saving(browse, set_quiz, database):
    page, paper_id = start(browse, set_quiz())
    page.evaluate("document.querySelector('fieldset').insertAdjacentHTML('beforeend', '<input id=other>')")
    page.locator("#other").fill("a search")
    box(page).fill("0.5")
    wait_until(page, "saved")
    assert stored(database, paper_id) == {SLOPE: "0.5"}


def test_two_devices_that_give_the_same_stamp_never_show_saved_for_text_that_was_not(
    browse, client, set_quiz, database, clock
):
    quiz, ahead = set_quiz(), int(clock().timestamp() + 3600) * 1000
    elsewhere = Sitting(client("student"), quiz)
    elsewhere.save("0.1", stamp=ahead)
    page = browse("student", elsewhere.path)
    wait_until(page, "saved")
    page.context.set_offline(True)
    elsewhere.save("0.2", stamp=ahead + 1)
    box(page).fill("0.3")
    wait_until(page, "held")
    page.context.set_offline(False)
    wait_until(page, "saved")
    assert stored(database, elsewhere.paper_id) == {SLOPE: box(page).input_value()}
    elsewhere.save("0.4", stamp=ahead + 1)
    come_back_to(page)
    expect(box(page)).to_have_value("0.4")
