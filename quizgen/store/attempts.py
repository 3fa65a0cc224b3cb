"""Online attempts, and what has been typed in them so far."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import Connection, LargeBinary, bindparam, or_, select, type_coerce
from sqlalchemy.dialects import postgresql, sqlite

from quizgen.store.courses import Student
from quizgen.store.direct import fetch, write
from quizgen.store.papers import HANDED_OUT
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import papers, questions, quizzes
from quizgen.store.web_schema import assignments, attempts, drafts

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
_SOME_LOCKED = (
    _ATTEMPTS.where(attempts.c.paper_id.in_(bindparam("papers", expanding=True)))
    .order_by(attempts.c.paper_id)
    .with_for_update(of=attempts)
)
_ADD = attempts.insert()
_UPDATE = attempts.update().where(attempts.c.paper_id == bindparam("paper"))
_IN_FORCE = (papers.c.quiz_id == bindparam("quiz"), papers.c.issue == bindparam("issue"))
_THEIRS = papers.c.student_id == bindparam("student")
_OF_QUIZ = _ATTEMPTS.where(*_IN_FORCE).order_by(papers.c.student_id, papers.c.attempt)
_OF_STUDENT = _OF_QUIZ.where(_THEIRS)
_PAPER = select(papers.c.id).where(*_IN_FORCE, _THEIRS, papers.c.attempt == bindparam("attempt"))
_BOXES = select(*questions.c["item", "answer_ids"]).where(questions.c.paper_id == bindparam("paper"))
_AS_STORED = (
    select(type_coerce(questions.c.frozen, LargeBinary))
    .where(questions.c.paper_id == bindparam("paper"))
    .order_by(questions.c.item)
)
_TYPED = select(*drafts.c["item", "answer", "typed", "stamp"]).where(drafts.c.paper_id == bindparam("paper"))
_SAVED = _TYPED.add_columns(drafts.c.saved_at)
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
    rows = fetch(connection, _ONE_LOCKED if lock else _ONE, paper=paper_id)
    return Attempt(*rows[0]) if rows else None


def lock_attempts(connection: Connection, paper_ids: Sequence[int]) -> list[Attempt]:
    """Lock their quiz first, as everyone who changes several attempts does, so that no two can deadlock."""
    return [Attempt(*row) for row in connection.execute(_SOME_LOCKED, {"papers": paper_ids})]


def attempts_at(connection: Connection, quiz: StoredQuiz, student: Student | None = None) -> list[Attempt]:
    which = {"quiz": quiz.id, "issue": quiz.issue, "student": student and student.id}
    return [Attempt(*row) for row in fetch(connection, _OF_STUDENT if student else _OF_QUIZ, **which)]


def paper_drawn_for(connection: Connection, quiz: StoredQuiz, student: Student, number: int) -> int | None:
    which = {"quiz": quiz.id, "issue": quiz.issue, "student": student.id, "attempt": HANDED_OUT + number}
    return next((paper_id for (paper_id,) in fetch(connection, _PAPER, **which)), None)


def awaiting_marks(connection: Connection, due_before: datetime) -> list[tuple[int, int]]:
    """The quiz and the paper of each attempt that has ended, or should have, and is not marked."""
    query = select(papers.c.quiz_id, papers.c.id).join(attempts)
    query = query.where(
        attempts.c.marked_at.is_(None),
        or_(attempts.c.ended_at.is_not(None), attempts.c.deadline < due_before),
    )
    return [
        (quiz, paper) for quiz, paper in connection.execute(query.order_by(papers.c.quiz_id, papers.c.id))
    ]


def awaiting_start(
    connection: Connection, now: datetime, opening_by: datetime, most: int
) -> list[tuple[int, int]]:
    """The quiz and the paper of attempts that are drawn and may soon start, the latest to open first."""
    query = (
        select(papers.c.quiz_id, papers.c.id)
        .select_from(assignments.join(quizzes).join(papers).outerjoin(attempts))
        .where(
            assignments.c.opens_at <= opening_by,
            or_(assignments.c.closes_at.is_(None), assignments.c.closes_at > now),
            papers.c.issue == quizzes.c.issue,
            papers.c.attempt > HANDED_OUT,
            attempts.c.paper_id.is_(None),
        )
        .order_by(assignments.c.opens_at.desc(), papers.c.id)
    )
    return [(quiz, paper) for quiz, paper in connection.execute(query.limit(most))]


def add_attempt(connection: Connection, paper_id: int, now: datetime, deadline: datetime | None) -> None:
    write(connection, _ADD, {"paper_id": paper_id, "started_at": now, "deadline": deadline})


def update_attempt(connection: Connection, attempt: Attempt, **values: datetime | EndedBy | None) -> None:
    write(connection, _UPDATE, {"paper": attempt.paper_id, **values})


def fingerprint(connection: Connection, quiz: StoredQuiz, paper_id: int) -> int:
    """Within this process, it changes whenever the paper's questions or their order do."""
    return hash((*quiz.item_order, *map(tuple, fetch(connection, _AS_STORED, paper=paper_id))))


def box_names(connection: Connection, paper_id: int) -> set[str]:
    rows = fetch(connection, _BOXES, paper=paper_id)
    return {f"{item}.{answer}" for item, ids in rows for answer in json.loads(ids)}


def drafts_of(connection: Connection, paper_id: int) -> dict[str, Draft]:
    """By the box's name, ITEM.ANSWER."""
    rows = fetch(connection, _TYPED, paper=paper_id)
    return {f"{item}.{answer}": Draft(typed, stamp) for item, answer, typed, stamp in rows}


def last_saves(connection: Connection, paper_id: int) -> dict[tuple[str, str], tuple[str, datetime]]:
    """Each (item, answer)'s text, and when it was saved."""
    rows = fetch(connection, _SAVED, paper=paper_id)
    return {(item, answer): (typed, saved_at) for item, answer, typed, _, saved_at in rows}


def save_drafts(connection: Connection, paper_id: int, typed: Mapping[str, Draft], now: datetime) -> None:
    """A box keeps whichever text was typed last, in whatever order the saves arrive."""
    rows = [
        {"paper_id": paper_id, "item": item, "answer": answer, **draft._asdict(), "saved_at": now}
        for name, draft in typed.items()
        for item, _, answer in [name.partition(".")]
    ]
    if rows:
        write(connection, _SAVE[connection.dialect.name], *rows)
