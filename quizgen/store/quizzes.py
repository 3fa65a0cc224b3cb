"""Quizzes as issued: their source and their templates, kept once for each version."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from quizgen.errors import QuizgenError
from quizgen.store.courses import Course, insert_if_absent
from quizgen.store.direct import fetch
from quizgen.store.schema import courses, edition_templates, editions, papers, quizzes, templates

if TYPE_CHECKING:
    from quizgen.questions.quiz import Quiz


class QuizTakenBack(QuizgenError):
    """It became a draft again after the caller had found it."""

    def __init__(self) -> None:
        super().__init__("This quiz has just been taken back, so it is no longer set.")


@dataclass(frozen=True, slots=True)
class StoredQuiz:
    course: Course
    id: int
    name: str
    issue: int
    output_folder: str | None
    feedback_folder: str | None
    edition_id: int
    title: str
    instructions: str
    item_order: list[str]


def quizzes_named(connection: Connection, name: str) -> list[StoredQuiz]:
    """One for each course that has it."""
    return quizzes_where(connection, quizzes.c.name == name)


def quizzes_in(connection: Connection, course: Course) -> list[StoredQuiz]:
    """In the order in which they were first issued."""
    return sorted(quizzes_where(connection, quizzes.c.course_id == course.id), key=lambda quiz: quiz.id)


def quiz_names(connection: Connection) -> list[str]:
    return list(connection.scalars(select(quizzes.c.name).distinct().order_by(quizzes.c.name)))


def lock_quiz(connection: Connection, quiz_id: int) -> StoredQuiz:
    """The quiz as it now stands. Other writers to it wait until this transaction ends."""
    fetch(connection, _LOCK, quiz=quiz_id)
    return quiz_with_id(connection, quiz_id)


def quiz_in_course(connection: Connection, course: Course, quiz_id: int) -> StoredQuiz | None:
    return next(
        (_stored(row) for row in fetch(connection, _WITH_ID, quiz=quiz_id) if row[0] == course.id), None
    )


def quiz_with_id(connection: Connection, quiz_id: int) -> StoredQuiz:
    if rows := fetch(connection, _WITH_ID, quiz=quiz_id):
        return _stored(rows[0])
    raise QuizTakenBack


_ANY_EDITION = editions.alias()
_NEWEST = select(func.max(_ANY_EDITION.c.id)).where(_ANY_EDITION.c.quiz_id == quizzes.c.id).scalar_subquery()
_QUIZZES = (
    select(
        *courses.c["id", "name", "secret"],
        *quizzes.c["id", "name", "issue", "output_folder", "feedback_folder"],
        *editions.c["id", "title", "instructions", "item_order"],
    )
    .select_from(quizzes.join(courses).join(editions))
    .where(editions.c.id == _NEWEST)
    .order_by(courses.c.id, quizzes.c.id)
)
_WITH_ID = _QUIZZES.where(quizzes.c.id == bindparam("quiz"))
_LOCK = select(quizzes.c.id).where(quizzes.c.id == bindparam("quiz")).with_for_update()


def quizzes_where(connection: Connection, condition: ColumnElement[bool]) -> list[StoredQuiz]:
    return [_stored(row) for row in connection.execute(_QUIZZES.where(condition))]


def _stored(row: Sequence[Any]) -> StoredQuiz:
    return StoredQuiz(Course(*row[:3]), *row[3:])


def add_quiz(connection: Connection, course: Course, quiz: "Quiz", now: datetime) -> StoredQuiz:
    added = quizzes.insert().values(course_id=course.id, name=quiz.id, issue=1).returning(quizzes.c.id)
    return add_edition(connection, connection.execute(added).scalar_one(), quiz, now)


def add_edition(connection: Connection, quiz_id: int, quiz: "Quiz", now: datetime) -> StoredQuiz:
    edition = editions.insert().values(
        quiz_id=quiz_id,
        title=quiz.title,
        instructions=quiz.instructions,
        item_order=[item.id for item in quiz.items],
        source=quiz.source,
        created_at=now,
    )
    edition_id = connection.execute(edition.returning(editions.c.id)).scalar_one()
    # One order for every writer, so that two of them cannot deadlock.
    used = sorted(quiz.templates.values(), key=lambda template: template.version)
    insert_if_absent(
        connection,
        templates,
        [{"version": one.version, "name": one.id, "snapshot": one.snapshot} for one in used],
    )
    connection.execute(
        edition_templates.insert(), [{"edition_id": edition_id, "version": one.version} for one in used]
    )
    return lock_quiz(connection, quiz_id)


def issued_source(connection: Connection, quiz: StoredQuiz) -> tuple[str, set[str]]:
    """The quiz's YAML and its templates' snapshots."""
    source = connection.scalar(select(editions.c.source).where(editions.c.id == quiz.edition_id))
    if source is None:
        raise QuizTakenBack
    snapshots = select(templates.c.snapshot).join(edition_templates)
    return source, set(connection.scalars(snapshots.where(edition_templates.c.edition_id == quiz.edition_id)))


def orders_issued(connection: Connection, quiz: StoredQuiz) -> list[tuple[str, ...]]:
    """Each order that the questions have had since the papers in force were drawn, the present one first."""
    drawn = select(func.min(papers.c.edition_id)).where(
        papers.c.quiz_id == quiz.id, papers.c.issue == quiz.issue
    )
    since = editions.c.quiz_id == quiz.id, editions.c.id >= drawn.scalar_subquery()
    orders = connection.scalars(select(editions.c.item_order).where(*since).order_by(editions.c.id))
    return list(dict.fromkeys(map(tuple, (quiz.item_order, *orders))))


def withdraw_papers(connection: Connection, quiz: StoredQuiz) -> None:
    connection.execute(quizzes.update().where(quizzes.c.id == quiz.id).values(issue=quiz.issue + 1))


def remember_folder(
    connection: Connection, quiz: StoredQuiz, which: Literal["output_folder", "feedback_folder"], folder: Path
) -> None:
    connection.execute(quizzes.update().where(quizzes.c.id == quiz.id).values({which: str(folder.resolve())}))
