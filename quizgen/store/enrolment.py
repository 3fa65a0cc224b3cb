"""Who is in a course now, and who has withdrawn."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, select

from quizgen.store.courses import Course, Student
from quizgen.store.schema import students


def student_in(connection: Connection, course: Course, student_id: int) -> Student | None:
    query = select(*students.c["id", "roster_id", "name", "email"])
    row = connection.execute(query.filter_by(id=student_id, course_id=course.id)).first()
    return Student(*row) if row else None


def withdrawn_ids(connection: Connection, course: Course) -> set[int]:
    query = select(students.c.id).where(students.c.withdrawn_at.is_not(None))
    return set(connection.scalars(query.filter_by(course_id=course.id)))


def store_withdrawal(connection: Connection, who: Sequence[Student], at: datetime | None) -> None:
    """None reinstates them."""
    if who:
        connection.execute(
            students.update().where(students.c.id == bindparam("student")),
            [{"student": one.id, "withdrawn_at": at} for one in who],
        )
