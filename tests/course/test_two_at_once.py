from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path

import pytest

from quizgen.course import progress
from quizgen.course.finding import find_quiz
from quizgen.course.issuing import issue, numbered_class
from quizgen.course.submitting import read_answers, submit
from quizgen.questions.quiz import load_quiz
from quizgen.store.database import open_database

NOW = datetime(2027, 3, 1, 9, tzinfo=UTC)


def together(work):
    with ThreadPoolExecutor() as pool:
        return [future.result() for future in [pool.submit(work) for _ in range(3)]]


def test_issuing_at_once_gives_each_student_one_paper(db, classroom):
    quiz = load_quiz("quiz.yaml")
    with open_database(db) as database:
        issues = together(lambda: issue(database, quiz, numbered_class(20), course="New", now=NOW))
    assert sorted(one.newly_issued for one in issues) == [0, 0, 20]
    assert issues[0].papers == issues[1].papers == issues[2].papers


def test_submitting_at_once_stores_each_answer_once(db, classroom):
    with open_database(db) as database:
        quiz = find_quiz(database, "quiz.yaml")
        batch = read_answers(database, quiz, Path("out/instructor/key.csv"))
        receipts = together(lambda: submit(database, quiz, batch, now=NOW))
    assert sorted(receipt.new for receipt in receipts) == [0, 0, 3]


def test_an_interrupted_sheet_is_not_half_stored(db, classroom, monkeypatch):
    def interrupted(label, steps):
        yield from steps[:2]
        raise KeyboardInterrupt

    monkeypatch.setattr(progress, "SMALLEST_CHUNK", 1)
    with open_database(db) as database, pytest.raises(KeyboardInterrupt):
        quiz = find_quiz(database, "quiz.yaml")
        submit(
            database,
            quiz,
            read_answers(database, quiz, Path("out/instructor/key.csv")),
            now=NOW,
            progress=interrupted,
        )
    assert classroom.shares() == [None] * 3
