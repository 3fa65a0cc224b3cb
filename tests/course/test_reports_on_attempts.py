from datetime import UTC, datetime, timedelta

import pytest

from quizgen.course.assigning import assign
from quizgen.course.attempting import save_answers, start_attempt
from quizgen.course.finishing import hand_in, settle
from quizgen.course.gradebook import gradebook
from quizgen.course.issuing import numbered_class
from quizgen.course.reporting import quiz_report
from quizgen.exchange.rosters import read_roster
from quizgen.questions.question import Question
from quizgen.questions.quiz import load_quiz
from quizgen.store.assignments import Terms
from quizgen.store.attempts import Draft
from quizgen.store.class_marks import frozen_question
from quizgen.store.database import open_database

NOW = datetime(2027, 3, 1, tzinfo=UTC)


@pytest.mark.parametrize(("counts", "score"), [("highest", 2), ("last", 1)])
def test_only_the_attempt_that_counts_is_reported(db, tmp_path, counts, score):
    (tmp_path / "quiz.yaml").write_text("questions: [{template: find-intercept, id: q}]\n")
    terms = Terms(NOW, attempts=2, counts=counts)
    with open_database(db, create=True) as database:
        issued = assign(
            database, load_quiz(tmp_path / "quiz.yaml"), numbered_class(2), terms, course="c", now=NOW
        )
        student = issued.papers[0].student
        for number, answered in enumerate((["b", "a"], ["b"]), start=1):
            now = NOW + timedelta(hours=number)
            paper_id = start_attempt(database, issued.quiz, student, number, now=now)
            with database.reading() as connection:
                key = Question.from_json(frozen_question(connection, paper_id, "q")).key
            save_answers(
                database, student, paper_id, {f"q.{id_}": Draft(key[id_], 1) for id_ in answered}, now=now
            )
            hand_in(database, student, paper_id, now=now)
            settle(database, paper_id, now=now)
        report, book = quiz_report(database, issued.quiz, now=now), gradebook(database, issued.quiz.course)
    assert (report.students, report.handed_in) == (2, 1)
    assert [(part.students, part.facility) for part in report.questions[0].parts] == [(1, 1), (1, score - 1)]
    assert [row.total for row in book.rows] == [score, None]


def test_the_gradebook_marks_an_attempt_that_ran_out_while_no_server_was_running(db, cli, tmp_path):
    (tmp_path / "quiz.yaml").write_text("questions: [find-intercept]\n")
    then = datetime(2020, 1, 1, tzinfo=UTC)
    with open_database(db, create=True) as database:
        quiz = load_quiz(tmp_path / "quiz.yaml")
        issued = assign(database, quiz, numbered_class(1), Terms(then, minutes=5), course="c", now=then)
        student = issued.papers[0].student
        paper_id = start_attempt(database, issued.quiz, student, 1, now=then)
        save_answers(database, student, paper_id, {"find-intercept.b": Draft("987", 1)}, now=then)
    assert cli("gradebook --json").json["rows"][0]["total"] == 0


def test_an_open_attempt_is_in_progress_and_not_missing(db, cli, classroom):
    classroom.grade(classroom.rows()[:1])
    with open_database(db) as database:
        quiz, roster = load_quiz("quiz.yaml"), read_roster("class.csv")
        then = datetime(2020, 1, 1, tzinfo=UTC)
        issued = assign(database, quiz, roster, Terms(then), course="default", now=then)
        start_attempt(database, issued.quiz, issued.papers[1].student, 1, now=then)
    _, _, working, absent = cli("results quiz.yaml").out.splitlines()[:4]
    assert working.endswith("in progress") and absent.endswith("nothing handed in")
    cli("gradebook --out book.csv")
    states = [(row["not_handed_in"], row["in_progress"]) for row in classroom.rows("book.csv")]
    assert states == [("", ""), ("", "quiz"), ("quiz", "")]
    assert (
        "in progress, so are left out for now:\n  20260117"
        in cli("gradebook --format moodle --out m.csv").err
    )
