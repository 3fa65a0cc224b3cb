"""What lets a whole class start, submit or run out of time together."""

from dataclasses import replace
from datetime import timedelta

from benchmarks.web_load import Timetable, lecture_hall
from quizgen.course import finishing
from quizgen.store import schema, work
from quizgen.store.attempts import awaiting_start
from tests.web.sitting import SLOPE, Sitting, questions_of


def store_question(database, paper_id, frozen):
    with database.writing() as connection:
        connection.execute(
            schema.questions.update().filter_by(paper_id=paper_id, item="compute-b").values(frozen=frozen)
        )


def marked_papers(database, *sittings):
    with database.reading() as connection:
        return {box.paper_id for box in work.current_marks(connection, [one.paper_id for one in sittings])}


def test_a_real_server_stores_and_marks_all_of_a_class_that_hurries():
    timetable = Timetable(starting=0.2, between_saves=0.2, working=1.2, submitting=0.1)
    figures = lecture_hall(20, cold=True, timetable=timetable, baseline=False)["quizgen"]
    assert (figures.errors, figures.lost, figures.marked_once) == ([], 0, 20)
    assert figures.acknowledged > 20 * 15 and figures.commits > 0


def test_a_paper_kept_ready_follows_a_change_made_by_another_process(db, client, set_quiz, database):
    quiz = set_quiz()
    sitting = Sitting(client("student"), quiz)
    assert "Changed title" not in sitting.page() + sitting.page("/review")
    question = questions_of(database, quiz, sitting.paper_id)["compute-b"]
    store_question(database, sitting.paper_id, replace(question, title="Changed title").to_json())
    assert "Changed title" in sitting.page() and "Changed title" in sitting.page("/review")


def test_only_papers_that_could_soon_be_started_are_prepared(db, client, set_quiz, database, clock):
    quiz = set_quiz(opens_at=clock() + timedelta(hours=1))

    def waiting():
        with database.reading() as connection:
            return len(awaiting_start(connection, clock(), clock() + timedelta(minutes=30), 100))

    assert waiting() == 0
    clock.advance(minutes=30)
    assert waiting() == 2
    clock.advance(minutes=30)
    Sitting(client("student"), quiz)
    assert waiting() == 1
    clock.advance(hours=1)
    assert waiting() == 0


def test_in_a_crowd_a_student_gets_a_receipt_first_and_marks_later(
    client, set_quiz, database, clock, monkeypatch
):
    quiz = set_quiz(show_marks="after-attempt", show_solutions="after-attempt")
    sitting = Sitting(client("student"), quiz)
    sitting.save("987")
    monkeypatch.setattr("quizgen.web.site.Site.is_crowded", True)
    receipt = sitting.submit().text
    assert "waiting to be marked" in receipt and "987" in receipt
    assert "Being marked" in sitting.browser.get(f"/quizzes/{quiz.id}").text
    finishing.settle_overdue(database, now=clock())
    assert "Worked solution" in sitting.page()


def test_a_paper_that_cannot_be_marked_is_logged_once_and_holds_up_no_other(
    db, client, set_quiz, database, clock, caplog
):
    quiz = set_quiz(minutes=5)
    damaged, sound = (Sitting(client(role), quiz) for role in ("student", "classmate"))
    damaged.save("0.53")
    whole = questions_of(database, quiz, damaged.paper_id)["compute-b"].to_json()
    store_question(database, damaged.paper_id, "{}")
    clock.advance(minutes=6)
    for _ in range(3):
        finishing.settle_overdue(database, now=clock())
    assert len(caplog.records) == 1
    assert marked_papers(database, damaged, sound) == {sound.paper_id}
    store_question(database, damaged.paper_id, whole)
    finishing.settle_overdue(database, now=clock())
    assert marked_papers(database, damaged) and damaged.saved() == {SLOPE: "0.53"}
