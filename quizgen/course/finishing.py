"""End attempts and mark them. These are separate commits, so no fault in marking can cost an answer."""

import logging
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import groupby

from sqlalchemy import Connection

from quizgen.course.attempting import end_attempt, own_attempt, store_as_answers
from quizgen.course.standing import GRACE, awaits_marks
from quizgen.course.submitting import mark_question
from quizgen.exchange.cells import Entry
from quizgen.grading.marks import Mark
from quizgen.questions.question import Question
from quizgen.store import attempts, work
from quizgen.store.courses import Student
from quizgen.store.database import Database
from quizgen.store.papers import frozen_questions
from quizgen.store.quizzes import StoredQuiz, lock_quiz, quiz_with_id
from quizgen.store.work import Box

NOT_MARKED = "This answer could not be marked automatically, so it is left for your instructor."

# Papers marked in one commit. Saves wait for that commit, so it is kept short.
BATCH = 8

_log = logging.getLogger("quizgen")
_reported: set[tuple[str, int, type[Exception]]] = set()


def hand_in(database: Database, student: Student, paper_id: int, *, now: datetime) -> None:
    """End the attempt with the answers last saved. Doing so twice changes nothing. Marking comes later."""
    with database.writing() as connection:
        end_attempt(connection, own_attempt(connection, student, paper_id, lock=True), now)


def overdue_batches(database: Database, *, now: datetime) -> list[list[int]]:
    """The papers that await their marks, in batches for `settle`."""
    with database.reading() as connection:
        waiting = attempts.awaiting_marks(connection, now - GRACE)
    by_quiz = ([paper for _, paper in rows] for _, rows in groupby(waiting, key=lambda row: row[0]))
    return [papers[start : start + BATCH] for papers in by_quiz for start in range(0, len(papers), BATCH)]


def settle_overdue(database: Database, *, now: datetime) -> None:
    for batch in overdue_batches(database, now=now):
        settle(database, *batch, now=now)


def settle(database: Database, *paper_ids: int, now: datetime) -> list[int]:
    """Of one quiz's attempts, end those whose time is up and mark those that ended: once, however many try.

    Returns the papers that failed. They hold up no other, and are left for the next try.
    """
    try:
        _settle(database, paper_ids, now)
    except Exception as error:
        if len(paper_ids) > 1:
            return [failed for one in paper_ids for failed in settle(database, one, now=now)]
        if (fault := (str(database.address), paper_ids[0], type(error))) not in _reported:
            _reported.add(fault)
            _log.exception("Paper %s could not be marked yet. Its answers are safe.", paper_ids[0])
        return list(paper_ids)
    return []


def _settle(database: Database, paper_ids: Sequence[int], now: datetime) -> None:
    with database.writing() as connection:
        first = attempts.attempt_on(connection, paper_ids[0])
        if first is None:
            return
        lock_quiz(connection, first.quiz_id)
        due = [one for one in attempts.lock_attempts(connection, paper_ids) if awaits_marks(one, now)]
        for attempt in due:
            end_attempt(connection, attempt, now)
            store_as_answers(connection, attempt.paper_id, now)
    if due:
        _mark(database, first.quiz_id, [one.paper_id for one in due], now)


def _mark(database: Database, quiz_id: int, paper_ids: Sequence[int], now: datetime) -> None:
    """Marking is slow, so it is done before the other writers are made to wait."""
    with database.reading() as connection:
        seen = _rules_and_answers(connection, quiz_with_id(connection, quiz_id), paper_ids)
    ready = {paper_id: _marks(paper_id, *its) for paper_id, its in seen.items()}
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz_id)
        unmarked = [one for one in attempts.lock_attempts(connection, paper_ids) if one.marked_at is None]
        marks: dict[Box, Mark] = {}
        # Meanwhile a regrade may have changed the rules, or a queued save the answers.
        for paper_id, its in _rules_and_answers(connection, quiz, [one.paper_id for one in unmarked]).items():
            marks |= ready[paper_id] if its == seen[paper_id] else _marks(paper_id, *its)
        work.add_marks(connection, marks, now)
        for attempt in unmarked:
            attempts.update_attempt(connection, attempt, marked_at=now)


def _rules_and_answers(
    connection: Connection, quiz: StoredQuiz, paper_ids: Sequence[int]
) -> dict[int, tuple[Mapping[str, str], dict[Box, Entry]]]:
    answers = work.current_answers(connection, paper_ids)
    return {
        paper_id: (rules, {box: entry for box, entry in answers.items() if box.paper_id == paper_id})
        for paper_id, rules in frozen_questions(connection, quiz, paper_ids).items()
    }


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
