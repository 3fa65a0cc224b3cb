"""Online attempts, and what has been typed in them so far."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, or_, select
from sqlalchemy.dialects import postgresql, sqlite

from quizgen.store.courses import Student
from quizgen.store.papers import HANDED_OUT
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import papers, questions
from quizgen.store.web_schema import attempts, drafts

EndedBy = Literal["student", "clock"]


@dataclass(frozen=True, slots=True)
class Attempt:
    paper_id: int
    started_at: datetime
    deadline: datetime | None
    ended_at: datetime | None
    ended_by: EndedBy | None
    marked_at: datetime | None
    quiz_id: int
    student_id: int
    code: str
    number: int


class Draft(NamedTuple):
    typed: str
    stamp: int


_ATTEMPTS = select(attempts, *papers.c["quiz_id", "student_id", "code"], papers.c.attempt - HANDED_OUT).join(
    papers
)
# Every keystroke or page ends up at these, so they are built once.
_ONE = _ATTEMPTS.where(attempts.c.paper_id == bindparam("paper"))
_ONE_LOCKED = _ONE.with_for_update(of=attempts)
_IN_FORCE = (papers.c.quiz_id == bindparam("quiz"), papers.c.issue == bindparam("issue"))
_THEIRS = papers.c.student_id == bindparam("student")
_OF_QUIZ = _ATTEMPTS.where(*_IN_FORCE).order_by(papers.c.student_id, papers.c.attempt)
_OF_STUDENT = _OF_QUIZ.where(_THEIRS)
_PAPER = select(papers.c.id).where(*_IN_FORCE, _THEIRS, papers.c.attempt == bindparam("attempt"))
_BOXES = select(*questions.c["item", "answer_ids"]).where(questions.c.paper_id == bindparam("paper"))
_DRAFTS = select(*drafts.c["item", "answer", "typed", "stamp", "saved_at"]).where(
    drafts.c.paper_id == bindparam("paper")
)
_INSERTS: dict[str, sqlite.Insert | postgresql.Insert] = {
    "sqlite": sqlite.insert(drafts),
    "postgresql": postgresql.insert(drafts),
}
_SAVE = {
    name: insert.on_conflict_do_update(
        index_elements=list(drafts.primary_key),
        set_={column: insert.excluded[column] for column in ("typed", "stamp", "saved_at")},
        where=insert.excluded.stamp >= drafts.c.stamp,
    )
    for name, insert in _INSERTS.items()
}


def attempt_on(connection: Connection, paper_id: int, *, lock: bool = False) -> Attempt | None:
    row = connection.execute(_ONE_LOCKED if lock else _ONE, {"paper": paper_id}).first()
    return Attempt(*row) if row else None


def attempts_at(connection: Connection, quiz: StoredQuiz, student: Student | None = None) -> list[Attempt]:
    which = {"quiz": quiz.id, "issue": quiz.issue, "student": student and student.id}
    return [Attempt(*row) for row in connection.execute(_OF_STUDENT if student else _OF_QUIZ, which)]


def paper_drawn_for(connection: Connection, quiz: StoredQuiz, student: Student, number: int) -> int | None:
    which = {"quiz": quiz.id, "issue": quiz.issue, "student": student.id, "attempt": HANDED_OUT + number}
    return connection.execute(_PAPER, which).scalar_one_or_none()


def awaiting_marks(connection: Connection, due_before: datetime) -> list[int]:
    """The papers of attempts that have ended, or should have, and are not marked."""
    query = select(attempts.c.paper_id).where(
        attempts.c.marked_at.is_(None),
        or_(attempts.c.ended_at.is_not(None), attempts.c.deadline < due_before),
    )
    return list(connection.scalars(query.order_by(attempts.c.paper_id)))


def add_attempt(connection: Connection, paper_id: int, now: datetime, deadline: datetime | None) -> None:
    connection.execute(attempts.insert(), {"paper_id": paper_id, "started_at": now, "deadline": deadline})


def update_attempt(connection: Connection, attempt: Attempt, **values: datetime | EndedBy | None) -> None:
    connection.execute(attempts.update().where(attempts.c.paper_id == attempt.paper_id).values(values))


def box_names(connection: Connection, paper_id: int) -> set[str]:
    rows = connection.execute(_BOXES, {"paper": paper_id})
    return {f"{item}.{answer}" for item, ids in rows for answer in json.loads(ids)}


def drafts_of(connection: Connection, paper_id: int) -> dict[str, Draft]:
    """By the box's name, ITEM.ANSWER."""
    rows = connection.execute(_DRAFTS, {"paper": paper_id})
    return {f"{item}.{answer}": Draft(typed, stamp) for item, answer, typed, stamp, _ in rows}


def last_saves(connection: Connection, paper_id: int) -> dict[tuple[str, str], tuple[str, datetime]]:
    """Each (item, answer)'s text, and when it was saved."""
    rows = connection.execute(_DRAFTS, {"paper": paper_id})
    return {(item, answer): (typed, saved_at) for item, answer, typed, _, saved_at in rows}


def save_drafts(connection: Connection, paper_id: int, typed: Mapping[str, Draft], now: datetime) -> None:
    """A box keeps whichever text was typed last, in whatever order the saves arrive."""
    rows = [
        {"paper_id": paper_id, "item": item, "answer": answer, **draft._asdict(), "saved_at": now}
        for name, draft in typed.items()
        for item, _, answer in [name.partition(".")]
    ]
    if rows:
        connection.execute(_SAVE[connection.dialect.name], rows)
