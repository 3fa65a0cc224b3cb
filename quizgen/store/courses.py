"""Courses and their students."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Insert, Table, bindparam, select
from sqlalchemy.dialects import postgresql, sqlite

from quizgen.store.schema import courses, students


@dataclass(frozen=True, slots=True)
class Course:
    id: int
    name: str
    secret: bytes = field(repr=False)

    @property
    def title(self) -> str:
        """What people see. Two instructors may choose one title, and the later name then ends in " ~2"."""
        return re.sub(r" ~\d+$", "", self.name)

    @property
    def fingerprint(self) -> str:
        """Tells this course from one of the same name in another database, and gives nothing away."""
        return hashlib.sha256(b"fingerprint" + self.secret).hexdigest()[:16]


@dataclass(frozen=True, slots=True)
class Student:
    id: int
    roster_id: str
    name: str
    email: str

    def __str__(self) -> str:
        return f"{self.roster_id} ({self.name})" if self.name != self.roster_id else self.roster_id


def insert_if_absent(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    connection.execute(_unless_present(connection, table), rows)


def _unless_present(connection: Connection, table: Table) -> Insert:
    insert = sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
    return insert.on_conflict_do_nothing()


def add_course(connection: Connection, name: str, now: datetime) -> Course | None:
    """None if the name is taken."""
    new = _unless_present(connection, courses).values(
        name=name, secret=secrets.token_bytes(32), created_at=now
    )
    row = connection.execute(new.returning(*courses.c["id", "name", "secret"])).first()
    return Course(*row) if row else None


def open_course(connection: Connection, name: str, now: datetime) -> Course:
    """The course, made if it is new, and locked so that two commands never enrol the same student."""
    add_course(connection, name, now)
    query = select(courses.c.id, courses.c.name, courses.c.secret).where(courses.c.name == name)
    return Course(*connection.execute(query.with_for_update()).one())


def students_of(connection: Connection, course: Course) -> list[Student]:
    """In order of enrolment."""
    query = select(students.c.id, students.c.roster_id, students.c.name, students.c.email)
    rows = connection.execute(query.where(students.c.course_id == course.id).order_by(students.c.id))
    return [Student(*row) for row in rows]


def add_students(connection: Connection, course: Course, people: Sequence[tuple[str, str, str]]) -> None:
    """Enrol each (roster id, name, email)."""
    rows = [
        {"course_id": course.id, "roster_id": id_, "name": name, "email": email}
        for id_, name, email in people
    ]
    if rows:
        connection.execute(students.insert(), rows)


def update_students(connection: Connection, corrected: Sequence[Student]) -> None:
    rows = [{"student": student.id, "name": student.name, "email": student.email} for student in corrected]
    if rows:
        connection.execute(students.update().where(students.c.id == bindparam("student")), rows)
