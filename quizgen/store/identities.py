"""What learning platforms call each student, as their rosters gave it."""

from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, select

from quizgen.exchange.identifiers import could_be
from quizgen.exchange.rosters import RosterEntry
from quizgen.store.columns import storable
from quizgen.store.courses import Course, Student
from quizgen.store.schema import students


def identities_in(connection: Connection, course: Course) -> dict[int, dict[str, str]]:
    """By the student's row."""
    query = select(*students.c["id", "identities"]).where(students.c.course_id == course.id)
    return {student: identities or {} for student, identities in connection.execute(query)}


def remember_identities(
    connection: Connection, course: Course, listed: Iterable[tuple[Student, RosterEntry]]
) -> None:
    """A later roster adds and corrects. One that lacks a column, or has lost its zeros, removes nothing."""
    stored, rows = identities_in(connection, course), []
    for student, entry in listed:
        known = stored[student.id]
        fresh = {
            kind: storable(value)
            for kind, value in entry.identities.items()
            if kind not in known or not (value[0].isdigit() and could_be(value, known[kind]))
        }
        if known | fresh != known:
            rows.append({"student": student.id, "identities": known | fresh})
    if rows:
        connection.execute(students.update().where(students.c.id == bindparam("student")), rows)
