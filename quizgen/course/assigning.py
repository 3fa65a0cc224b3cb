"""Set a quiz to be taken online, and change its terms for the class or for one student."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import get_args
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from quizgen.course.enrolling import recognised
from quizgen.course.issuing import Issue, issue
from quizgen.course.progress import Progress, quietly
from quizgen.course.standing import deadline_under, personal_terms
from quizgen.errors import QuizgenError
from quizgen.exchange.rosters import RosterEntry
from quizgen.questions.quiz import Quiz
from quizgen.store import assignments
from quizgen.store.assignments import Accommodation, Counts, Release, Terms
from quizgen.store.attempts import attempts_at, update_attempt
from quizgen.store.codes import current_students
from quizgen.store.course_settings import all_courses, settings_of, store_settings
from quizgen.store.courses import Course, Student, students_of
from quizgen.store.database import Database
from quizgen.store.quizzes import StoredQuiz, lock_quiz

MAX_MINUTES = 10_080
MAX_ATTEMPTS = 100


def assign(
    database: Database,
    quiz: Quiz,
    roster: Sequence[RosterEntry],
    terms: Terms,
    *,
    course: str,
    now: datetime,
    reissue: bool = False,
    progress: Progress = quietly,
) -> Issue:
    """Enrol the roster, and set the quiz for everyone in the course.

    First attempts are drawn now, so that a class which starts together does not wait for them.
    """
    check_terms(terms)
    with database.reading() as connection:
        others = [
            RosterEntry(student.roster_id, student.name)
            for known in all_courses(connection)
            if known.name == course
            for listed in [set(recognised(students_of(connection, known), roster))]
            for student in current_students(connection, known)
            if student not in listed
        ]
    if not (roster or others):
        raise QuizgenError(f'The course "{course}" has no students yet. Give it a roster.')
    issued = issue(
        database,
        quiz,
        [*roster, *others],
        course=course,
        now=now,
        reissue=reissue,
        progress=progress,
        online=True,
    )
    if roster and (unlisted := len(issued.papers) - len(roster)) > 0:
        issued.notes.append(
            f"The quiz is also set for {unlisted:,} in the course who are not on this roster."
        )
    set_terms(database, issued.quiz, terms, now=now)
    return issued


def set_terms(database: Database, quiz: StoredQuiz, terms: Terms, *, now: datetime) -> None:
    check_terms(terms)
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz.id)
        assignments.store_terms(connection, quiz, terms)
        _move_deadlines(connection, quiz, terms, now)


def accommodate(
    database: Database, quiz: StoredQuiz, student: Student, granted: Accommodation, *, now: datetime
) -> Terms:
    """Replace what the student was granted before, and return their terms."""
    _check_range("Extra minutes", granted.extra_minutes, 0, MAX_MINUTES)
    _check_range("Extra attempts", granted.extra_attempts, 0, MAX_ATTEMPTS)
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz.id)
        terms = assignments.terms_of(connection, quiz)
        if terms is None:
            raise QuizgenError(f'"{quiz.name}" is not set to be taken online. Assign it first.')
        theirs = personal_terms(terms, granted)
        _check_dates(theirs)
        assignments.store_accommodation(connection, quiz, student, granted)
        _move_deadlines(connection, quiz, terms, now)
    return theirs


def check_terms(terms: Terms) -> None:
    _check_dates(terms)
    _check_range("The number of attempts", terms.attempts, 1, MAX_ATTEMPTS)
    if terms.minutes is not None:
        _check_range("The time limit, in minutes,", terms.minutes, 1, MAX_MINUTES)
    releases = get_args(Release)
    for what, value, allowed in (
        ("The attempt that counts", terms.counts, get_args(Counts)),
        ("When marks are shown", terms.show_marks, releases),
        ("When solutions are shown", terms.show_solutions, releases),
    ):
        if value not in allowed:
            raise QuizgenError(f'{what} must be one of {", ".join(allowed)}, not "{value}".')
    if releases.index(terms.show_solutions) < releases.index(terms.show_marks):
        raise QuizgenError(
            f"Solutions ({terms.show_solutions}) cannot be shown before marks ({terms.show_marks}). Set both."
        )


def zone_of(connection: Connection, course: Course) -> ZoneInfo:
    return ZoneInfo(settings_of(connection, course).time_zone or "UTC")


def set_time_zone(database: Database, course: Course, zone: ZoneInfo) -> None:
    """Times already set stay the same moments, and are shown in the new zone."""
    with database.writing() as connection:
        store_settings(connection, course, replace(settings_of(connection, course), time_zone=zone.key))


def set_practice_open(database: Database, course: Course, is_open: bool) -> None:
    with database.writing() as connection:
        store_settings(connection, course, replace(settings_of(connection, course), practice_open=is_open))


def _check_dates(terms: Terms) -> None:
    if terms.closes_at and terms.closes_at <= terms.opens_at:
        raise QuizgenError("The quiz would close before it opens. Change one of the two times.")


def _check_range(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise QuizgenError(f"{what} must be from {least} to {most:,}, not {value:,}.")


def _move_deadlines(connection: Connection, quiz: StoredQuiz, terms: Terms, now: datetime) -> None:
    """Attempts under way follow the new terms, but time that a student has already had is not taken back."""
    granted = assignments.accommodations_of(connection, quiz)
    for attempt in attempts_at(connection, quiz):
        deadline = deadline_under(personal_terms(terms, granted.get(attempt.student_id)), attempt.started_at)
        deadline = deadline and max(deadline, min(now, attempt.deadline or now))
        if attempt.ended_at is None and deadline != attempt.deadline:
            update_attempt(connection, attempt, deadline=deadline)
