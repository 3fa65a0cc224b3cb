"""Quizzes being written, and the files of each course's own bank."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from quizgen.store.authoring_schema import bank_files, quiz_drafts
from quizgen.store.courses import Course


@dataclass(frozen=True, slots=True)
class QuizDraft:
    id: int
    name: str
    source: str
    based_on: str | None


@dataclass(frozen=True, slots=True)
class BankFile:
    path: str
    digest: str
    uploaded_at: datetime


def quiz_drafts_in(connection: Connection, course: Course, **which: int | str | None) -> list[QuizDraft]:
    query = select(*quiz_drafts.c["id", "name", "source", "based_on"]).filter_by(course_id=course.id, **which)
    return [QuizDraft(*row) for row in connection.execute(query.order_by(quiz_drafts.c.id))]


def store_quiz_draft(
    connection: Connection, course: Course, name: str, source: str, based_on: str | None = None
) -> int:
    """The caller holds the course's lock."""
    key, text = {"course_id": course.id, "name": name}, {"source": source, "based_on": based_on}
    found = connection.scalar(quiz_drafts.update().filter_by(**key).values(text).returning(quiz_drafts.c.id))
    new = quiz_drafts.insert().values(**key, **text).returning(quiz_drafts.c.id)
    return int(found or connection.execute(new).scalar_one())


def delete_quiz_draft(connection: Connection, course: Course, name: str) -> None:
    connection.execute(quiz_drafts.delete().filter_by(course_id=course.id, name=name))


def bank_listing(connection: Connection, course: Course) -> list[BankFile]:
    query = select(*bank_files.c["path", "digest", "uploaded_at"]).filter_by(course_id=course.id)
    return sorted((BankFile(*row) for row in connection.execute(query)), key=lambda file: file.path)


def bank_contents(connection: Connection, course: Course, **which: str) -> dict[str, bytes]:
    query = select(*bank_files.c["path", "content"]).filter_by(course_id=course.id, **which)
    return {row.path: row.content for row in connection.execute(query)}


def store_bank_files(
    connection: Connection, course: Course, files: Mapping[str, bytes | None], now: datetime
) -> None:
    """None removes a file."""
    for path, content in files.items():
        key = {"course_id": course.id, "path": path}
        connection.execute(bank_files.delete().filter_by(**key))
        if content is not None:
            digest = hashlib.sha256(content).hexdigest()
            connection.execute(
                bank_files.insert(), {**key, "content": content, "digest": digest, "uploaded_at": now}
            )
