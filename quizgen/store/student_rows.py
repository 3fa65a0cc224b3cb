"""The rows that belong to a student: those from which foreign keys lead to their row in `students`."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, select

from quizgen.store.courses import Course, Student
from quizgen.store.dependants import depending_on
from quizgen.store.schema import courses, quizzes, students

# Long enough for a page that is being read; an erasure should not seem to hang behind a backup.
READER_WAIT_SECONDS = 15


def everyone(connection: Connection) -> list[tuple[Student, Course]]:
    query = select(*students.c["id", "roster_id", "name", "email"], *courses.c["id", "name", "secret"])
    rows = connection.execute(query.join_from(students, courses).order_by(students.c.id))
    return [(Student(*row[:4]), Course(*row[4:])) for row in rows]


def belonging_to(student: Student) -> dict[Table, ColumnElement[bool]]:
    """What picks the student's rows in each table that can have any. A table follows those it refers to."""
    return depending_on(students, students.c.id == student.id)


def rows_of(connection: Connection, student: Student) -> dict[str, list[dict[str, Any]]]:
    """By the table's name."""
    return {
        table.name: [
            row._asdict()
            for row in connection.execute(select(table).where(is_theirs).order_by(*table.primary_key))
        ]
        for table, is_theirs in belonging_to(student).items()
    }


def delete_rows(connection: Connection, course: Course, student: Student) -> dict[str, int]:
    """Returns the number removed from each table."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA secure_delete = ON")
    # In the order in which other writers lock them, so that none adds a row meanwhile.
    for table, which in (
        (courses, courses.c.id == course.id),
        (quizzes, quizzes.c.course_id == course.id),
        (students, students.c.id == student.id),
    ):
        connection.execute(select(table.c.id).where(which).order_by(table.c.id).with_for_update())
    return {
        table.name: connection.execute(table.delete().where(is_theirs)).rowcount
        for table, is_theirs in reversed(belonging_to(student).items())
    }


def scrub(path: Path) -> bool:
    """Rebuild a SQLite file without its free pages, and empty its log. False if that could not be done."""
    try:
        with closing(sqlite3.connect(path, timeout=READER_WAIT_SECONDS, isolation_level=None)) as driver:
            driver.execute("VACUUM")
            is_held_up, _, _ = driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error:
        return False
    return not is_held_up
