"""Questions that have been taken out of a quiz's scores and totals. Their marks are kept."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, and_, select

from quizgen.store.quizzes import StoredQuiz
from quizgen.store.regrade_schema import voids


@dataclass(frozen=True, slots=True)
class Void:
    item: str
    comment: str
    author: str
    created_at: datetime
    ended_by: str | None
    ended_at: datetime | None


def not_void(quiz: StoredQuiz, item: ColumnElement[str]) -> ColumnElement[bool]:
    """Picks the rows whose `item` counts."""
    return item.not_in(select(voids.c.item).where(_of(quiz), voids.c.ended_at.is_(None)))


def voided(connection: Connection, quiz: StoredQuiz) -> dict[str, str]:
    """The instructor's comment on each question that is now void."""
    return {one.item: one.comment for one in void_history(connection, quiz) if not one.ended_at}


def void_history(connection: Connection, quiz: StoredQuiz) -> list[Void]:
    query = select(*voids.c["item", "comment", "author", "created_at", "ended_by", "ended_at"])
    return [Void(*row) for row in connection.execute(query.where(_of(quiz)).order_by(voids.c.id))]


def add_void(
    connection: Connection, quiz: StoredQuiz, item: str, comment: str, author: str, now: datetime
) -> None:
    row = {"item": item, "comment": comment, "author": author, "created_at": now}
    connection.execute(voids.insert().values(quiz_id=quiz.id, issue=quiz.issue, **row))


def end_void(connection: Connection, quiz: StoredQuiz, item: str, author: str, now: datetime) -> None:
    standing = voids.update().where(_of(quiz), voids.c.item == item, voids.c.ended_at.is_(None))
    connection.execute(standing.values(ended_by=author, ended_at=now))


def _of(quiz: StoredQuiz) -> ColumnElement[bool]:
    return and_(voids.c.quiz_id == quiz.id, voids.c.issue == quiz.issue)
