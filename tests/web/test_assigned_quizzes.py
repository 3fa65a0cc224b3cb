import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from quizgen.course import assigning, attempting, finishing, issuing, reviewing
from quizgen.course.voiding import void_question
from quizgen.errors import QuizgenError
from quizgen.exchange.rosters import RosterEntry
from quizgen.questions.blocks import Text
from quizgen.questions.quiz import load_quiz
from quizgen.store import schema, work
from quizgen.store.assignments import Accommodation, Terms
from quizgen.store.database import Database
from quizgen.store.web_schema import attempts
from tests.web.sitting import INTERCEPT, SLOPE, Sitting, questions_of, right_slope


def result_of(database, quiz, student, clock):
    finishing.settle_overdue(database, now=clock())
    return next(one for one in reviewing.results(database, quiz) if one.paper.student == student)


def rows_in(database, table):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def slope_mark(database, paper_id):
    with database.reading() as connection:
        return work.current_marks(connection, [paper_id])[work.Box(paper_id, "compute-b", "b")]


def test_a_quiz_can_be_started_only_while_it_is_open(client, set_quiz, clock):
    quiz, browser = set_quiz(opens_at=clock() + timedelta(hours=1)), client("student")
    assert "has not opened" in browser.post(f"/quizzes/{quiz.id}/start/1").text
    assert browser.get("/attempts/1").status_code == 404
    clock.advance(hours=1)
    assert browser.post(f"/quizzes/{quiz.id}/start/1").status_code == 303
    clock.advance(hours=1)
    assert "has closed" in client("classmate").post(f"/quizzes/{quiz.id}/start/1").text


def test_a_save_that_arrives_late_never_overwrites_later_typing(db, client, set_quiz):
    sitting = Sitting(client("student"), set_quiz())
    for typed, stamp in (("0.5", 20), ("0.", 10), ("0.53", 30), ("0.5", 20)):
        sitting.save(typed, stamp=stamp)
    assert sitting.saved() == {SLOPE: "0.53"}
    sitting.save("", stamp=40)
    assert sitting.saved() == {SLOPE: ""}


def test_a_stale_form_saves_only_the_boxes_changed_in_it(client, set_quiz):
    sitting = Sitting(client("student"), set_quiz())
    sitting.save("0.53")
    sitting.browser.post(
        sitting.path, data={SLOPE: "", f"was:{SLOPE}": "", INTERCEPT: "4", f"was:{INTERCEPT}": ""}
    )
    assert sitting.saved() == {SLOPE: "0.53", INTERCEPT: "4"}


@pytest.mark.parametrize(
    "answers",
    [
        {"no.such": {"typed": "1", "stamp": 1}},
        {SLOPE: {"typed": 1, "stamp": 1}},
        {SLOPE: {"typed": "1", "stamp": 2**70}},
        [],
    ],
)
def test_a_malformed_save_is_refused(client, set_quiz, answers):
    sitting = Sitting(client("student"), set_quiz())
    assert sitting.browser.post(f"{sitting.path}/answers", json={"answers": answers}).status_code == 400
    assert sitting.saved() == {}


def test_typing_stays_text_on_every_page(db, client, set_quiz, clock):
    sitting = Sitting(client("classmate"), set_quiz())
    sitting.save("'\"><img src=x>\0")
    pages = [sitting.page(), sitting.page("/review"), sitting.submit().text]
    clock.advance(hours=3)
    for page in (*pages, sitting.page()):
        assert "&lt;img src=x&gt;" in page
        assert "<img src=x" not in page and "<b>Chen" not in page


def test_a_save_is_taken_during_the_grace_and_not_after(db, client, set_quiz, database, clock):
    quiz = set_quiz(minutes=30)
    sitting = Sitting(client("student"), quiz)
    slope = right_slope(database, quiz, sitting.paper_id)
    clock.advance(minutes=30, seconds=15)
    assert sitting.save(slope).json()["open"]
    clock.advance(seconds=1)
    assert not sitting.save("99").json()["open"]
    late = sitting.browser.post(sitting.path, data={SLOPE: "98", f"was:{SLOPE}": slope})
    assert "too late" in late.text and "98" in late.text
    assert "Time ran out, and your saved answers were submitted on <time" in sitting.page()
    finishing.settle_overdue(database, now=clock())
    assert slope_mark(database, sitting.paper_id).status == "correct"


def test_the_closing_time_cuts_a_time_limit_short(client, set_quiz, clock):
    quiz, browser = set_quiz(minutes=30), client("student")
    clock.advance(minutes=110)
    assert "less than the full time" in browser.get(f"/quizzes/{quiz.id}").text
    state = Sitting(browser, quiz).save("1").json()
    assert state["deadline"] - state["now"] == 10 * 60_000


def test_starting_or_submitting_twice_at_once_uses_one_attempt(db, client, set_quiz, database, school, clock):
    quiz = set_quiz(attempts=3)
    for number in (1, 2):
        with ThreadPoolExecutor(4) as pool:
            starts = [
                pool.submit(attempting.start_attempt, database, quiz, school.student, number, now=clock())
                for _ in range(4)
            ]
            (paper_id,) = {one.result() for one in starts}
            Sitting(client("student"), quiz, number).save("1")
            for one in [
                pool.submit(finishing.hand_in, database, school.student, paper_id, now=clock())
                for _ in range(4)
            ]:
                one.result()
        finishing.settle_overdue(database, now=clock())
        assert rows_in(database, attempts) == rows_in(database, schema.answers) == number


def test_an_attempt_cannot_be_skipped_to_doubled_or_added(client, set_quiz):
    quiz, browser = set_quiz(attempts=2), client("student")
    assert browser.post(f"/quizzes/{quiz.id}/start/2").status_code == 404
    first = Sitting(browser, quiz)
    assert "Finish the attempt" in browser.post(f"/quizzes/{quiz.id}/start/2").text
    first.submit()
    assert not first.save("1").json()["open"]
    Sitting(browser, quiz, 2).submit()
    assert "used all" in browser.post(f"/quizzes/{quiz.id}/start/3").text


def test_an_overdue_attempt_is_marked_once_however_many_servers_try(
    db, client, set_quiz, database, clock, caplog
):
    sitting = Sitting(client("student"), set_quiz(minutes=5))
    sitting.save("1")
    clock.advance(minutes=6)
    servers = [Database(database.address) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda server: finishing.settle_overdue(server, now=clock()), servers))
    for server in servers:
        server.engine.dispose()
    with database.reading() as connection:
        history = work.history(connection, sitting.paper_id)
    assert {box.column: len(events) for box, events in history.items() if len(events) > 1} == {SLOPE: 2}
    assert caplog.records == []


def test_a_question_that_breaks_the_grader_goes_to_a_person(
    client, set_quiz, database, school, clock, monkeypatch
):
    quiz = set_quiz()
    sitting = Sitting(client("student"), quiz)
    sitting.save(right_slope(database, quiz, sitting.paper_id))
    sitting.save("4.25", INTERCEPT)
    sound = finishing.mark_question
    monkeypatch.setattr(
        finishing,
        "mark_question",
        lambda one, typed: sound(one, typed) if one.template_id == "compute-b" else 1 / 0,
    )
    sitting.submit()
    assert result_of(database, quiz, school.student, clock).to_review
    assert slope_mark(database, sitting.paper_id).status == "correct"
    assert {one.box.column: one.typed for one in reviewing.needing_a_person(database, quiz)}[
        INTERCEPT
    ] == "4.25"


def test_marks_that_could_not_be_stored_are_tried_again(client, set_quiz, database, clock, monkeypatch):
    quiz = set_quiz(show_marks="after-attempt")
    sitting = Sitting(client("student"), quiz)
    sitting.save(right_slope(database, quiz, sitting.paper_id))
    with monkeypatch.context() as broken:
        broken.setattr(work, "add_marks", lambda *_: 1 / 0)
        assert "waiting to be marked" in sitting.submit().text
    finishing.settle_overdue(database, now=clock())
    assert slope_mark(database, sitting.paper_id).status == "correct"


def test_every_attempt_and_the_handed_out_paper_have_different_data(
    db, client, set_quiz, database, school, clock, tmp_path
):
    quiz, browser = set_quiz(attempts=3), client("student")
    ids = []
    for number in (1, 2, 3):
        sitting = Sitting(browser, quiz, number)
        sitting.submit()
        ids.append(sitting.paper_id)
    roster = [RosterEntry(school.student.roster_id, school.student.name)]
    (printed,) = issuing.issue(
        database, load_quiz(tmp_path / "week.yaml"), roster, course="Stats 101", now=clock()
    ).papers
    assert browser.get(f"/attempts/{printed.id}").status_code == 404
    slopes = [questions_of(database, quiz, one)["compute-b"] for one in (*ids, printed.id)]
    assert len({(one.x, one.y) for one in slopes}) == 4


@pytest.mark.parametrize(("counts", "expected"), [("first", 1), ("highest", 2), ("last", 3)])
def test_the_chosen_attempt_counts(db, client, set_quiz, database, school, clock, counts, expected):
    quiz = set_quiz(attempts=4, counts=counts)
    for number in (1, 2, 3):
        sitting = Sitting(client("student"), quiz, number)
        sitting.save(right_slope(database, quiz, sitting.paper_id) if number == 2 else "987")
        sitting.submit()
        clock.advance(minutes=1)
    Sitting(client("student"), quiz, 4)
    counted = result_of(database, quiz, school.student, clock)
    assert (counted.paper.online_attempt, counted.score > 0) == (expected, expected == 2)
    assert [one.score is None for one in reviewing.results(database, quiz)] == [False, True]
    assert reviewing.history(database, quiz, "00412907")[0].paper == counted.paper


def test_an_override_must_say_which_attempt_and_can_change_which_counts(
    client, set_quiz, database, school, clock
):
    quiz = set_quiz(attempts=2)
    for number in (1, 2):
        Sitting(client("student"), quiz, number).submit()
    assert result_of(database, quiz, school.student, clock).paper.online_attempt == 1
    second, ruling = (
        reviewing.every_paper(database, quiz, school.student)[1].paper,
        work.Override(1, "Seen.", "me"),
    )
    with pytest.raises(QuizgenError, match=rf"{second.code} \(attempt 2\)"):
        reviewing.override(database, quiz, "00412907", SLOPE, ruling, now=clock())
    reviewing.override(database, quiz, second.code, SLOPE, ruling, now=clock())
    assert result_of(database, quiz, school.student, clock).paper == second
    clock.advance(hours=3)
    assert "Seen." in client("student").get(f"/attempts/{second.id}").text


def test_extra_time_moves_one_students_deadline_even_mid_attempt(
    db, client, set_quiz, database, school, clock
):
    quiz = set_quiz(minutes=120)
    ours, theirs = Sitting(client("student"), quiz), Sitting(client("classmate"), quiz)
    clock.advance(minutes=100)
    assigning.accommodate(database, quiz, school.student, Accommodation(extra_minutes=30), now=clock())
    clock.advance(minutes=49)
    assert (ours.save("1").json()["open"], theirs.save("1").json()["open"]) == (True, False)
    assert "Model answer" in theirs.page() and "Model answer" not in ours.submit().text
    clock.advance(minutes=2)
    assert "Model answer" in ours.page()


def test_another_date_and_attempt_reopen_the_quiz_for_one_student(client, set_quiz, database, school, clock):
    quiz = set_quiz()
    first = Sitting(client("student"), quiz)
    clock.advance(days=1)
    assert "Model answer" in first.page()
    granted = Accommodation(extra_attempts=1, closes_at=clock() + timedelta(days=1))
    assigning.accommodate(database, quiz, school.student, granted, now=clock())
    assert Sitting(client("student"), quiz, 2).save("1").json()["open"]
    assert "Model answer" not in first.page()
    assert "has closed" in client("classmate").post(f"/quizzes/{quiz.id}/start/1").text


def test_a_shorter_limit_takes_back_no_time_already_had(client, set_quiz, database, clock):
    quiz = set_quiz(minutes=60)
    sitting = Sitting(client("student"), quiz)
    terms = Terms(clock(), minutes=10)
    clock.advance(minutes=30)
    assigning.set_terms(database, quiz, terms, now=clock())
    state = sitting.save("1").json()
    assert state["open"] and state["deadline"] == state["now"]


def test_a_quiz_cannot_be_reissued_once_someone_has_started(client, set_quiz, database, clock, tmp_path):
    Sitting(client("student"), set_quiz())
    (tmp_path / "week.yaml").write_text("title: Other\nquestions: [compute-b]\n")
    with pytest.raises(QuizgenError, match="cannot be reissued"):
        assigning.assign(
            database,
            load_quiz(tmp_path / "week.yaml"),
            [],
            Terms(clock()),
            course="Stats 101",
            now=clock(),
            reissue=True,
        )


def plant_canary(database, quiz, paper_id):
    """Gives every key and solution a word that nothing else on a page could contain."""
    for item, question in questions_of(database, quiz, paper_id).items():
        parts = tuple(
            replace(
                part,
                answers=tuple(one if one.options else replace(one, key="CANARY") for one in part.answers),
            )
            for part in question.parts
        )
        frozen = replace(
            question, parts=parts, outline=replace(question.outline, closing=(Text("CANARY"),))
        ).to_json()
        with database.writing() as connection:
            connection.execute(
                schema.questions.update().filter_by(paper_id=paper_id, item=item).values(frozen=frozen)
            )


@pytest.mark.parametrize(
    ("marks", "solutions", "on_submitting", "on_closing"),
    [
        ("after-close", "after-close", "", "marks solutions"),
        ("after-attempt", "after-close", "marks", "marks solutions"),
        ("after-attempt", "after-attempt", "marks solutions", "marks solutions"),
        ("after-close", "hidden", "", "marks"),
        ("hidden", "hidden", "", ""),
    ],
)
def test_no_response_holds_a_mark_or_a_key_before_its_release(
    client, set_quiz, database, clock, marks, solutions, on_submitting, on_closing
):
    quiz = set_quiz(
        "[compute-b, anova-table, write-conclusion, draw-line-from-rule]",
        show_marks=marks,
        show_solutions=solutions,
    )
    sitting = Sitting(client("student"), quiz)
    plant_canary(database, quiz, sitting.paper_id)

    def revealed():
        finishing.settle_overdue(database, now=clock())
        paths = [
            "/quizzes",
            f"/quizzes/{quiz.id}",
            *(sitting.path + more for more in ("", "/review", "/answers")),
        ]
        seen = sitting.save("987").text + "".join(sitting.browser.get(path).text for path in paths)
        signs = {
            "marks": ('class="score"', "0 of 1 point"),
            "solutions": ("CANARY", "Worked solution", 'class="reason"'),
        }
        return " ".join(what for what, words in signs.items() if any(one in seen for one in words))

    assert revealed() == ""
    sitting.submit()
    assert revealed() == on_submitting
    clock.advance(hours=2, seconds=15)
    assert revealed() == on_submitting
    clock.advance(seconds=1)
    assert revealed() == on_closing


def test_the_review_points_out_what_is_unreadable_or_empty_but_not_what_is_wrong(client, set_quiz):
    sitting = Sitting(client("student"), set_quiz())
    sitting.save("987")
    assert "cannot be read" not in sitting.page("/review")
    sitting.save("1.2.3")
    assert all(
        words in sitting.page("/review")
        for words in ("1 answer cannot be read", "is not one number", "empty")
    )


def test_the_review_and_the_receipt_letter_parts_as_the_paper_does(client, set_quiz):
    sitting = Sitting(client("student"), set_quiz())
    for page in (sitting.page(), sitting.page("/review"), sitting.submit().text):
        assert re.findall(r'class="letter">(.*?)<', page) == ["(a)", "(b)", "(c)", "(a)", "(b)"]
        assert '<a href="/quizzes" aria-current' in page


def test_a_closed_quiz_says_how_each_attempt_ended_and_promises_nothing_already_shown(
    client, set_quiz, clock
):
    quiz, browser = set_quiz(attempts=2), client("student")
    Sitting(browser, quiz).submit()
    Sitting(browser, quiz, 2)
    clock.advance(hours=2, seconds=16)
    page = browser.get(f"/quizzes/{quiz.id}").text
    assert re.findall(r"<td>(Submitted|Time ran out)", page) == ["Submitted", "Time ran out"]
    assert "Open an attempt" in page
    assert "are shown" not in page + client("classmate").get(f"/quizzes/{quiz.id}").text


def test_extra_time_cannot_reopen_an_attempt_once_the_next_has_started(
    db, client, set_quiz, database, school, clock
):
    quiz, browser = set_quiz(minutes=5, attempts=2), client("student")
    first = Sitting(browser, quiz)
    clock.advance(minutes=6)
    second = Sitting(browser, quiz, 2)
    assigning.accommodate(database, quiz, school.student, Accommodation(extra_minutes=30), now=clock())
    assert (first.save("1").json()["open"], second.save("1").json()["open"]) == (False, True)


def test_another_courses_quiz_cannot_be_seen_or_started(client, set_quiz, database, school, clock, tmp_path):
    set_quiz()
    loaded, roster = load_quiz(tmp_path / "week.yaml"), [RosterEntry("1", "Ann")]
    other = assigning.assign(database, loaded, roster, Terms(clock()), course="Other", now=clock()).quiz
    browser, path = client("student"), f"/quizzes/{other.id}"
    assert (browser.get(path).status_code, browser.post(f"{path}/start/1").status_code) == (404, 404)


def test_a_void_question_is_left_out_of_what_the_student_sees(client, set_quiz, database, school, clock):
    quiz = set_quiz(show_marks="after-attempt")
    sitting = Sitting(client("student"), quiz)
    sitting.submit()
    void_question(database, quiz, "find-intercept", "Misprinted.", author="me", now=clock())
    assert "Not counted" in sitting.page()
    clock.advance(hours=3)
    assert f"</b> / {result_of(database, quiz, school.student, clock).max_score:g}<" in sitting.page()
