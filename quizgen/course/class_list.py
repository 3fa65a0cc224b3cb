"""Bring a course's class up to date. Latecomers get its assigned quizzes, and leavers keep their work."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from quizgen.course.editions import quiz_in_force
from quizgen.course.enrolling import enrol, recognised
from quizgen.course.issuing import draw_papers, lacking_papers
from quizgen.course.progress import SMALLEST_CHUNK
from quizgen.errors import QuizgenError
from quizgen.exchange.rosters import RosterEntry
from quizgen.questions.quiz import Quiz
from quizgen.store.assignments import assigned_quizzes
from quizgen.store.codes import current_students
from quizgen.store.courses import Course, Student, open_course, students_of
from quizgen.store.database import Database
from quizgen.store.enrolment import store_details, store_withdrawal, withdrawn_ids
from quizgen.store.papers import HANDED_OUT
from quizgen.store.quizzes import StoredQuiz, lock_quiz

FIRST_ONLINE = HANDED_OUT + 1


@dataclass(frozen=True)
class RosterChanges:
    listed: int
    joining: list[Student]
    # Each student before and after.
    corrected: list[tuple[Student, Student]]
    # An id as the roster has it, and the enrolled student whom it was taken for.
    respelt: list[tuple[str, Student]]
    # In the course, but not on the roster.
    absent: list[Student]
    # On the roster, but withdrawn.
    returning: list[Student]


def preview_roster(
    database: Database, course: Course, roster: Sequence[RosterEntry], *, now: datetime
) -> RosterChanges:
    """The enrolment is done and undone, so the preview cannot differ from it."""
    with database.writing() as connection, connection.begin_nested() as trial:
        changes = _take_roster(connection, course, roster, now)
        trial.rollback()
    return changes


def apply_roster(
    database: Database,
    course: Course,
    roster: Sequence[RosterEntry],
    *,
    now: datetime,
    withdraw_absent: bool = False,
    reinstate_listed: bool = False,
) -> None:
    with database.writing() as connection:
        changes = _take_roster(connection, course, roster, now)
        store_withdrawal(connection, changes.absent if withdraw_absent else (), now)
        store_withdrawal(connection, changes.returning if reinstate_listed else (), None)
    _catch_up(database, course, now)


def add_student(
    database: Database, course: Course, roster_id: str, name: str, email: str, *, now: datetime
) -> None:
    roster = [_typed_entry(roster_id, name, email)]
    with database.writing() as connection:
        open_course(connection, course.name, now)
        if known := recognised(students_of(connection, course), roster)[0]:
            raise QuizgenError(f"{known} is in this course already. If they withdrew, reinstate them.")
        enrol(connection, course, roster, [])
    _catch_up(database, course, now)


def correct_student(
    database: Database,
    course: Course,
    student: Student,
    roster_id: str,
    name: str,
    email: str,
    *,
    now: datetime,
) -> None:
    """Their papers, marks and sign-in link stay theirs."""
    entry = _typed_entry(roster_id, name, email)
    with database.writing() as connection:
        open_course(connection, course.name, now)
        others = [one for one in students_of(connection, course) if one.id != student.id]
        if entry.id != student.roster_id and (known := recognised(others, [entry])[0]):
            raise QuizgenError(f"Nothing was changed, since {known} is in this course too.")
        store_details(connection, Student(student.id, entry.id, entry.name, entry.email or ""))


def _typed_entry(roster_id: str, name: str, email: str) -> RosterEntry:
    name, email = " ".join(name.split()), email.strip()
    roster_id = " ".join(roster_id.split()) or email
    if not roster_id:
        raise QuizgenError("Give the student's id or their email address.")
    if max(map(len, (roster_id, name, email))) > 254:
        raise QuizgenError("An id, a name or an address may have 254 characters at most.")
    return RosterEntry(roster_id, name or roster_id, email)


def withdraw(database: Database, student: Student, *, now: datetime) -> None:
    """They can no longer sign in. Nothing of theirs is removed."""
    with database.writing() as connection:
        store_withdrawal(connection, [student], now)


def reinstate(database: Database, course: Course, student: Student, *, now: datetime) -> None:
    with database.writing() as connection:
        store_withdrawal(connection, [student], None)
    _catch_up(database, course, now)


def give_everyone_a_paper(database: Database, stored: StoredQuiz, attempt: int, now: datetime) -> None:
    """A few at a time, so that students who are typing never wait long. A rerun finishes the job."""
    compiled: dict[int, Quiz] = {}
    while True:
        with database.writing() as connection:
            stored = lock_quiz(connection, stored.id)
            waiting = lacking_papers(connection, stored, current_students(connection, stored.course), attempt)
            if not waiting:
                return
            if stored.edition_id not in compiled:
                compiled[stored.edition_id] = quiz_in_force(connection, stored)
            quiz = compiled[stored.edition_id]
            draw_papers(connection, stored, quiz, waiting[:SMALLEST_CHUNK], attempt, now)


def _catch_up(database: Database, course: Course, now: datetime) -> None:
    with database.reading() as connection:
        assigned = assigned_quizzes(connection, course)
    for stored in assigned:
        give_everyone_a_paper(database, stored, FIRST_ONLINE, now)


def _take_roster(
    connection: Connection, course: Course, roster: Sequence[RosterEntry], now: datetime
) -> RosterChanges:
    open_course(connection, course.name, now)
    before, withdrawn = (
        {one.id: one for one in students_of(connection, course)},
        withdrawn_ids(connection, course),
    )
    listed = enrol(connection, course, roster, [])
    known = {one.id: one for one in listed if one.id in before}
    return RosterChanges(
        listed=len(listed),
        joining=[one for one in listed if one.id not in before],
        corrected=[(before[one.id], one) for one in known.values() if before[one.id] != one],
        respelt=[
            (entry.id, one) for entry, one in zip(roster, listed, strict=True) if entry.id != one.roster_id
        ],
        absent=[one for one in before.values() if one.id not in known and one.id not in withdrawn],
        returning=[one for one in known.values() if one.id in withdrawn],
    )
