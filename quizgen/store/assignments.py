"""The terms on which a quiz is taken online, for the class and for single students."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, bindparam, select

from quizgen.store.courses import Course, Student
from quizgen.store.direct import fetch
from quizgen.store.quizzes import StoredQuiz, quizzes_where
from quizgen.store.schema import quizzes
from quizgen.store.web_schema import accommodations, assignments

Counts = Literal["highest", "last", "first"]
# From the earliest to the latest.
Release = Literal["after-attempt", "after-close", "hidden"]


@dataclass(frozen=True, slots=True)
class Terms:
    opens_at: datetime
    closes_at: datetime | None = None
    minutes: int | None = None
    attempts: int = 1
    counts: Counts = "highest"
    show_marks: Release = "after-close"
    show_solutions: Release = "after-close"


@dataclass(frozen=True, slots=True)
class Accommodation:
    extra_minutes: int = 0
    extra_attempts: int = 0
    opens_at: datetime | None = None
    closes_at: datetime | None = None


# Every page of a quiz asks these, and building a query costs more than running it.
_TERMS = select(*(assignments.c[one.name] for one in fields(Terms))).filter_by(quiz_id=bindparam("quiz"))
_GRANTED = select(
    accommodations.c.student_id, *(accommodations.c[one.name] for one in fields(Accommodation))
).filter_by(quiz_id=bindparam("quiz"))
_GRANTED_TO_ONE = _GRANTED.filter_by(student_id=bindparam("student"))
_THEIR_TERMS = _TERMS.add_columns(*_GRANTED.selected_columns).outerjoin_from(
    assignments,
    accommodations,
    (accommodations.c.quiz_id == assignments.c.quiz_id)
    & (accommodations.c.student_id == bindparam("student")),
)
_IS_ASSIGNED = quizzes.c.id.in_(select(assignments.c.quiz_id))


def assigned_quizzes(connection: Connection, course: Course) -> list[StoredQuiz]:
    return quizzes_where(connection, (quizzes.c.course_id == course.id) & _IS_ASSIGNED)


def terms_of(connection: Connection, quiz: StoredQuiz) -> Terms | None:
    row = connection.execute(_TERMS, {"quiz": quiz.id}).first()
    return Terms(*row) if row else None


def terms_and_accommodation(
    connection: Connection, quiz: StoredQuiz, student: Student
) -> tuple[Terms, Accommodation | None] | None:
    rows = fetch(connection, _THEIR_TERMS, quiz=quiz.id, student=student.id)
    if not rows:
        return None
    row, split = rows[0], len(Terms.__slots__)
    return Terms(*row[:split]), None if row[split] is None else Accommodation(*row[split + 1 :])


def store_terms(connection: Connection, quiz: StoredQuiz, terms: Terms) -> None:
    connection.execute(assignments.delete().where(assignments.c.quiz_id == quiz.id))
    connection.execute(assignments.insert(), {"quiz_id": quiz.id, **asdict(terms)})


def accommodations_of(
    connection: Connection, quiz: StoredQuiz, student: Student | None = None
) -> dict[int, Accommodation]:
    """By the student's row id."""
    rows = connection.execute(
        _GRANTED_TO_ONE if student else _GRANTED, {"quiz": quiz.id, "student": student and student.id}
    )
    return {row[0]: Accommodation(*row[1:]) for row in rows}


def store_accommodation(
    connection: Connection, quiz: StoredQuiz, student: Student, granted: Accommodation
) -> None:
    key = {"quiz_id": quiz.id, "student_id": student.id}
    connection.execute(accommodations.delete().filter_by(**key))
    if granted != Accommodation():
        connection.execute(accommodations.insert(), {**key, **asdict(granted)})
