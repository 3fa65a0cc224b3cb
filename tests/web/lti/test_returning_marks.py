import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from starlette.testclient import TestClient

from quizgen.course import assigning, regrading, reviewing, voiding
from quizgen.course.lti_courier import TURN, Courier
from quizgen.questions.quiz import load_quiz
from quizgen.store import work
from quizgen.store.assignments import Accommodation, Terms
from tests.web.lti.campus import TEACHER, WEI, ZOE, confirmed, until
from tests.web.lti.peer import CANVAS_SUBMISSION, Peer, User
from tests.web.marking_desk import AT_ONCE, CONCLUSION, UNSURE, hand_in
from tests.web.sitting import SLOPE

GRADES = "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint"


@pytest.mark.parametrize(("db", "peer"), [("sqlite", "canvas"), ("postgres", "moodle")], indirect=True)
def test_every_kind_of_change_reaches_the_gradebook_once(db, peer, term, database, clock, tmp_path):
    paper_id = term.sit(ZOE).paper_id
    assert term.deliver() == {"s1": 0}
    term.give(4)
    assert term.deliver() == {"s1": 40}
    # Within the same second.
    term.give(3)
    term.try_again()
    assert term.deliver(milliseconds=1) == {"s1": 30}
    voiding.void_question(database, term.quiz, "compute-b", "Unfair.", author="ann", now=clock())
    assert term.deliver() == {"s1": 60}
    voiding.unvoid_question(database, term.quiz, "compute-b", author="ann", now=clock())
    assert term.deliver() == {"s1": 30}
    path = tmp_path / "week.yaml"
    path.write_text(path.read_text().replace("compute-b, points: 5", "compute-b, points: 15"))
    regrading.apply_regrade(database, term.quiz, load_quiz(path), author="ann", now=clock())
    assert term.deliver() == {"s1": 15}
    term.give(None)
    assert term.deliver() == {"s1": 0}
    with database.writing() as connection:
        work.withdraw(connection, paper_id, "withdrawn by ann", clock())
    assert term.deliver() == term.deliver(days=2) == {"s1": None}
    assert len(peer.posted) == len(peer.applied) == 8 and peer.asked.count("/token") == 1
    is_new = [one.get(CANVAS_SUBMISSION, {}).get("new_submission") for one in peer.posted]
    assert is_new == ([True] + [False] * 7 if peer.rules == "canvas" else [None] * 8)


def test_a_mark_waits_for_the_students_own_release_time(term, database, clock, school):
    term.sit(ZOE), term.sit(WEI)
    terms = Terms(clock(), clock() + timedelta(hours=1))
    assigning.set_terms(
        database, term.quiz, replace(terms, show_marks="hidden", show_solutions="hidden"), now=clock()
    )
    assigning.accommodate(
        database, term.quiz, school.classmate, Accommodation(extra_minutes=120), now=clock()
    )
    assert term.deliver(minutes=70) == {} and term.reasons().count("does not show them") == 2
    assigning.set_terms(database, term.quiz, terms, now=clock())
    assert term.deliver() == {"s1": 0}
    assert term.deliver(minutes=100) == {"s1": 0}
    assert term.deliver() == {"s1": 0, "s2": 0} and term.reasons() == ""


def test_a_paragraph_that_awaits_review_leaves_the_earlier_mark_alone(term, peer, database):
    term.sit(ZOE)
    term.give(2)
    assert term.deliver() == {"s1": 20}
    second = term.sit(ZOE, {CONCLUSION: UNSURE}, number=2)
    assert term.deliver() == {"s1": 20} and len(peer.posted) == 1
    (code,) = (
        one.paper.code
        for one in reviewing.every_paper(database, term.quiz)
        if one.paper.id == second.paper_id
    )
    assert "awaits marking" in term.reasons()
    term.give(5, code)
    assert term.deliver() == {"s1": 50}


def test_an_outage_is_waited_out_and_only_the_newest_mark_is_sent(term, peer, database, clock):
    term.sit(ZOE), term.sit(WEI)
    peer.mishaps["scores"] = [(503, ""), (429, "", {"Retry-After": "3600"}), (403, "Rate Limit Exceeded")]
    assert term.deliver() == term.deliver(seconds=1) == {} and len(peer.mishaps["scores"]) == 2
    assert "status 503" in term.reasons() and "tried again" in term.reasons()
    assert term.deliver() == {}
    term.give(1), term.give(2)
    restarted = Courier(database, 1, clock)
    assert term.deliver(restarted, minutes=59) == {} and len(peer.mishaps["scores"]) == 1
    assert term.deliver(restarted) == {}
    assert term.deliver(restarted) == {"s1": 20, "s2": 0} and len(peer.posted) == 2


@pytest.mark.parametrize("peer", ["moodle", "canvas"], indirect=True)
def test_a_mark_whose_answer_was_lost_is_repeated_with_its_stamp_and_counts_once(peer, term):
    term.sit(ZOE)
    term.give(1.3)
    peer.mishaps["scores"] = [lambda truly: truly() and None]
    assert term.deliver() == {"s1": 13} and "could not be reached" in term.reasons()
    assert term.deliver() == {"s1": 13} and term.reasons() == ""
    first, again = peer.posted
    assert first["timestamp"] == again["timestamp"]
    assert not again.get(CANVAS_SUBMISSION, {}).get("new_submission")


def test_a_mark_that_is_hidden_during_an_outage_is_not_sent_after_it(term, peer, database, clock):
    term.sit(ZOE)
    peer.mishaps["scores"] = [(500, "")]
    term.deliver()
    hidden = Terms(clock(), show_marks="hidden", show_solutions="hidden")
    assigning.set_terms(database, term.quiz, hidden, now=clock())
    assert term.deliver() == {}
    assigning.set_terms(database, term.quiz, replace(hidden, show_marks="after-attempt"), now=clock())
    assert term.deliver() == {"s1": 0}


def test_a_refusal_is_shown_and_holds_up_nobody_else(term, peer):
    term.sit(ZOE), term.sit(WEI)
    peer.inactive.add("s1")
    peer.mishaps["scores"] = [(401, "")]
    assert term.deliver() == {"s2": 0} and "status 400" in term.reasons()
    assert term.deliver(days=1) == {"s2": 0}
    assert len(peer.posted) == 2 and peer.asked.count("/token") == 2


def test_a_column_that_is_out_of_order_does_not_keep_other_marks_behind_its_own(term, peer, lecturer):
    term.sit(ZOE), term.sit(WEI)
    peer.mishaps["scores"] = [(500, "")]
    assert term.deliver() == {}
    lecturer.launch(TEACHER, link="2", custom={"quiz": "week"})
    term.deliver()
    assert [link for link, _ in peer.gradebook] == ["2", "2", "1", "1"]


def test_a_later_mark_on_the_platform_is_kept_until_the_instructor_sends_again(term, peer, clock):
    term.sit(ZOE)
    peer.gradebook["1", "s1"], peer.stamps["1", "s1"] = 77, clock().timestamp() + 600
    assert term.deliver() == term.deliver() == {"s1": 77} and "holds a later mark" in term.reasons()
    term.try_again()
    assert term.deliver() == {"s1": 0}


def test_work_done_by_code_goes_only_to_a_user_whose_id_and_address_both_agree(
    term, lecturer, visitor, client
):
    lecturer.launch(TEACHER, custom={"quiz": "week"})
    hand_in(client("student"), term.quiz, {SLOPE: "99999"})
    assert term.deliver() == {} and "not matched" in term.reasons()
    for claimant in (ZOE, User("x", email="zoe@example.edu")):
        assert "Which student are you?" in visitor().launch(claimant).text
    assert term.deliver() == {}
    visitor().launch(replace(ZOE, email="zoe@example.edu"))
    assert term.deliver() == {"s1": 0}


def test_a_student_whose_platform_account_is_replaced_has_their_mark_sent_to_the_new_one(
    term, lecturer, peer, school
):
    first = term.sit(ZOE)
    assert term.deliver() == {"s1": 0}
    peer.members = [replace(ZOE, id="again")]
    confirmed(lecturer, school.course, withdraw=True, **{"is:again": str(school.student.id)})
    assert term.deliver() == {"s1": 0, "again": 0}
    assert "sign-in" in first.browser.get("/quizzes").headers["location"]


def test_an_instructor_chooses_the_quiz_of_a_plain_link_in_their_own_course_only(
    term, lecturer, visitor, school, client
):
    browser, path = visitor(), "/teach/{}/course-page/links/1"
    assert browser.launch(ZOE).url.path == "/quizzes"
    hand_in(browser, term.quiz, {SLOPE: "99999"})
    assert term.deliver() == {}
    choice = {"quiz": term.quiz.id}
    assert client("outsider").post(path.format(school.other_course.id), data=choice).status_code == 404
    assert lecturer.post(path.format(school.course.id), data={"quiz": 99}).status_code == 400
    lecturer.post(path.format(school.course.id), data=choice)
    assert term.deliver() == {"s1": 0} and browser.launch(ZOE).url.path == f"/quizzes/{term.quiz.id}"


def test_a_link_that_is_changed_to_practice_stops_sending_and_erases_nothing(term, visitor):
    term.sit(ZOE)
    assert term.deliver() == {"s1": 0}
    assert visitor().launch(ZOE, custom={"page": "practice"}).url.path == "/practice"
    term.give(3)
    assert term.deliver() == {"s1": 0}


def test_a_platform_that_hangs_holds_up_no_other_in_the_background(
    term, peer, new_peer, visitor, linking_code, app, school, database, clock, tmp_path, monkeypatch
):
    monkeypatch.setattr("quizgen.web.lti.delivering.PAUSE_SECONDS", 0.05)
    monkeypatch.setattr("quizgen.lti.gateway.CALL_SECONDS", 600)
    term.sit(ZOE)
    other, source, terms = new_peer(), load_quiz(tmp_path / "week.yaml"), Terms(clock(), **AT_ONCE)
    browser = visitor(other)
    browser.answer(browser.launch(TEACHER), code=linking_code(school.other_course, "outsider"))
    browser.launch(WEI)
    quiz = assigning.assign(database, source, [], terms, course="Other", now=clock()).quiz
    browser.launch(WEI, custom={"quiz": "week"})
    hand_in(browser, quiz, {SLOPE: "99999"})
    may_go_on = threading.Event()
    peer.mishaps["scores"] = [lambda truly: may_go_on.wait(120) and truly()]
    with TestClient(app):
        try:
            until(lambda: other.gradebook and not peer.mishaps["scores"])
            assert peer.gradebook == {}
        finally:
            may_go_on.set()
    assert (peer.gradebook, other.gradebook) == ({("1", "s1"): 0}, {("1", "s2"): 0})


def test_no_mark_goes_to_an_address_that_is_not_the_platforms(term, lecturer, peer):
    term.sit(ZOE)
    with Peer("http://127.0.0.1") as stranger:
        scope = ["https://purl.imsglobal.org/spec/lti-ags/scope/score"]
        lecturer.launch(TEACHER, claims={GRADES: {"lineitem": f"{stranger.url}/items/1", "scope": scope}})
        assert term.deliver() == {} and "not registered as one of its" in term.reasons()
        assert stranger.asked == []


def test_one_process_sends_at_a_time_and_another_takes_over_from_one_that_hangs(
    db, term, peer, database, clock
):
    term.sit(ZOE)
    has_begun, may_go_on, other = threading.Event(), threading.Event(), Courier(database, 1, clock)
    peer.mishaps["scores"] = [lambda truly: has_begun.set() or (may_go_on.wait(60) and truly())]
    with ThreadPoolExecutor() as threads:
        hanging = threads.submit(term.deliver)
        assert has_begun.wait(60)
        try:
            # The database can be written meanwhile.
            term.give(4)
            assert term.deliver(other, minutes=1) == {}
            assert term.deliver(other, seconds=TURN.seconds) == {"s1": 40}
        finally:
            may_go_on.set()
        hanging.result()
    assert term.deliver(other) == {"s1": 40} and len(peer.applied) == 1 and term.reasons() == ""
    other.retire()
    term.give(5)
    term.try_again()
    assert term.deliver(seconds=1) == {"s1": 50}
