"""End an attempt and mark it. These are separate commits, so no fault in marking can cost an answer."""

import logging
from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import Connection

from quizgen.course.attempting import own_attempt, store_as_answers
from quizgen.course.standing import GRACE, takes_answers
from quizgen.course.submitting import mark_question
from quizgen.exchange.cells import Entry
from quizgen.grading.marks import Mark
from quizgen.questions.question import Question
from quizgen.store import attempts, work
from quizgen.store.attempts import Attempt
from quizgen.store.courses import Student
from quizgen.store.database import Database
from quizgen.store.papers import frozen_questions
from quizgen.store.quizzes import StoredQuiz, lock_quiz, quiz_with_id
from quizgen.store.work import Box

NOT_MARKED = "This answer could not be marked automatically, so it is left for your instructor."

_log = logging.getLogger("quizgen")


def hand_in(database: Database, student: Student, paper_id: int, *, now: datetime) -> None:
    """End the attempt with the answers last saved. Doing so twice changes nothing."""
    with database.writing() as connection:
        attempt = own_attempt(connection, student, paper_id, lock=True)
        if attempt.ended_at is None:
            _end(connection, attempt, now)


def settle_overdue(database: Database, *, now: datetime) -> None:
    with database.reading() as connection:
        waiting = attempts.awaiting_marks(connection, now - GRACE)
    for paper_id in waiting:
        settle(database, paper_id, now=now)


def settle(database: Database, paper_id: int, *, now: datetime) -> None:
    """End the attempt if its time is up, and mark it if it has ended: once, however many try.

    A failure is logged and left for the next try, so that it holds up no other attempt.
    """
    try:
        with database.writing() as connection:
            attempt = attempts.attempt_on(connection, paper_id, lock=True)
            if attempt is None or attempt.marked_at or takes_answers(attempt, now):
                return
            if attempt.ended_at is None:
                _end(connection, attempt, now)
        _mark(database, attempt, now)
    except Exception:
        _log.exception("Paper %s could not be marked yet. Its answers are safe.", paper_id)


def _end(connection: Connection, attempt: Attempt, now: datetime) -> None:
    attempts.update_attempt(
        connection,
        attempt,
        ended_at=min(now, attempt.deadline or now),
        ended_by="student" if takes_answers(attempt, now) else "clock",
    )
    store_as_answers(connection, attempt.paper_id, now)


def _mark(database: Database, attempt: Attempt, now: datetime) -> None:
    """Marking is slow, so it is done before the other writers are made to wait."""
    paper_id = attempt.paper_id

    def rules_and_answers(
        connection: Connection, quiz: StoredQuiz
    ) -> tuple[dict[str, str], dict[Box, Entry]]:
        rules = frozen_questions(connection, quiz, [paper_id])[paper_id]
        return rules, work.current_answers(connection, [paper_id])

    with database.reading() as connection:
        seen = rules_and_answers(connection, quiz_with_id(connection, attempt.quiz_id))
    marks = _marks(paper_id, *seen)
    with database.writing() as connection:
        quiz = lock_quiz(connection, attempt.quiz_id)
        latest = attempts.attempt_on(connection, paper_id, lock=True)
        if latest and latest.marked_at is None:
            # Meanwhile a regrade may have changed the rules, or a queued save the answers.
            current = rules_and_answers(connection, quiz)
            work.add_marks(connection, marks if current == seen else _marks(paper_id, *current), now)
            attempts.update_attempt(connection, attempt, marked_at=now)


def _marks(paper_id: int, frozen: Mapping[str, str], answers: Mapping[Box, Entry]) -> dict[Box, Mark]:
    marks: dict[Box, Mark] = {}
    for item, text in frozen.items():
        question = Question.from_json(text)
        try:
            marked = mark_question(
                question, {box.answer: one for box, one in answers.items() if box.item == item}
            )
        except Exception:
            _log.exception('The question "%s" of paper %s is left for a person to mark.', item, paper_id)
            marked = {
                one.id: Mark("needs_review", 0.0, one.points, NOT_MARKED, NOT_MARKED)
                for one in question.answers.values()
            }
        marks |= {Box(paper_id, item, answer): mark for answer, mark in marked.items()}
    return marks
