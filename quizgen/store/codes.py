"""Students' sign-in codes."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from quizgen.store.courses import Course, Student
from quizgen.store.people import hashed
from quizgen.store.schema import students
from quizgen.store.web_schema import sessions, sign_in_codes

_CURRENT = select(*students.c["id", "roster_id", "name", "email"]).where(students.c.withdrawn_at.is_(None))


def current_students(connection: Connection, course: Course) -> list[Student]:
    """Those who have not withdrawn, in order of enrolment."""
    rows = connection.execute(_CURRENT.where(students.c.course_id == course.id).order_by(students.c.id))
    return [Student(*row) for row in rows]


def ids_with_codes(connection: Connection, course: Course) -> set[int]:
    return set(
        connection.scalars(select(students.c.id).join(sign_in_codes).where(students.c.course_id == course.id))
    )


def owner_of_code(connection: Connection, code: str) -> Student | None:
    row = connection.execute(
        _CURRENT.join(sign_in_codes).where(sign_in_codes.c.code_hash == hashed(code))
    ).first()
    return Student(*row) if row else None


def replace_codes(connection: Connection, codes: Mapping[Student, str], now: datetime) -> None:
    """Whoever signed in with an old code is signed out."""
    if not codes:
        return
    for table in (sign_in_codes, sessions):
        connection.execute(
            table.delete().where(table.c.student_id == bindparam("student")),
            [{"student": one.id} for one in codes],
        )
    connection.execute(
        sign_in_codes.insert(),
        [{"student_id": one.id, "code_hash": hashed(code), "created_at": now} for one, code in codes.items()],
    )
