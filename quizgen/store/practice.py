"""Practice questions in hand, and the log of those finished."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, RowMapping, select

from quizgen.store.people import hashed
from quizgen.store.practice_schema import practice_reviews as reviews
from quizgen.store.practice_schema import practice_rounds as rounds
from quizgen.store.schema import papers, questions, quizzes, students

ROUNDS_EACH = 20
GUEST_ROUNDS = 20_000
GUEST_LIFE, STUDENT_LIFE = timedelta(days=1), timedelta(days=30)


@dataclass(frozen=True, slots=True)
class Learner:
    """A student or, with no `student_id`, a guest who is known by a secret that their browser holds."""

    browser: str
    student_id: int | None = None

    def owns(self) -> ColumnElement[bool]:
        """A question begun as a guest can be finished after signing in."""
        as_guest = rounds.c.guest_hash == hashed(self.browser)
        return as_guest if self.student_id is None else as_guest | (rounds.c.student_id == self.student_id)

    def claim(self, now: datetime) -> dict[str, Any]:
        """The columns that say whose a round is, and until when. A student's is no longer the browser's."""
        if self.student_id is None:
            return {"guest_hash": hashed(self.browser), "expires_at": now + GUEST_LIFE}
        return {"student_id": self.student_id, "guest_hash": None, "expires_at": now + STUDENT_LIFE}


@dataclass(frozen=True, slots=True)
class StoredRound:
    id: int
    choice: str
    frozen: str
    progress: str
    turn: int


def add_round(
    connection: Connection, learner: Learner, choice: str, frozen: str, progress: str, now: datetime
) -> int:
    """This is also when rounds that have expired, or are past a limit, are deleted."""
    added = rounds.insert().values(
        choice=choice, frozen=frozen, progress=progress, turn=0, **learner.claim(now)
    )
    round_id: int = connection.execute(added.returning(rounds.c.id)).scalar_one()
    connection.execute(rounds.delete().where(rounds.c.expires_at <= now))
    for whose, most in ((learner.owns(), ROUNDS_EACH), (rounds.c.student_id.is_(None), GUEST_ROUNDS)):
        newest = select(rounds.c.id).where(whose).order_by(rounds.c.id.desc())
        if surplus := list(connection.scalars(newest.offset(most))):
            connection.execute(rounds.delete().where(rounds.c.id.in_(surplus)))
    return round_id


def find_round(
    connection: Connection, learner: Learner, round_id: int | None, now: datetime
) -> StoredRound | None:
    """With no id, the learner's newest."""
    query = select(*rounds.c["id", "choice", "frozen", "progress", "turn"])
    query = query.where(learner.owns(), rounds.c.expires_at > now).order_by(rounds.c.id.desc()).limit(1)
    row = connection.execute(query if round_id is None else query.where(rounds.c.id == round_id)).first()
    return StoredRound(*row) if row else None


def update_round(
    connection: Connection,
    learner: Learner,
    round_id: int,
    turns: tuple[int, int],
    progress: str,
    now: datetime,
) -> bool:
    """From the first of `turns` to the second. False if another request has moved the round on."""
    change = rounds.update().where(rounds.c.id == round_id, rounds.c.turn == turns[0], learner.owns())
    values = {"progress": progress, "turn": turns[1], **learner.claim(now)}
    return connection.execute(change.values(values)).rowcount == 1


def add_review(connection: Connection, student_id: int, review: dict[str, Any]) -> None:
    connection.execute(reviews.insert().values(student_id=student_id, **review))


def reviews_of_student(connection: Connection, student_id: int) -> list[RowMapping]:
    return _reviews(connection, students.c.id == student_id)


def reviews_of_course(connection: Connection, course_id: int) -> list[RowMapping]:
    return _reviews(connection, students.c.course_id == course_id)


def _reviews(connection: Connection, whose: ColumnElement[bool]) -> list[RowMapping]:
    query = select(reviews).join(students).where(whose).order_by(reviews.c.id)
    return list(connection.execute(query).mappings())


def newest_issued_question(connection: Connection, course_id: int) -> str | None:
    newest = select(papers.c.id).join(quizzes).where(quizzes.c.course_id == course_id)
    paper = newest.order_by(papers.c.id.desc()).limit(1).scalar_subquery()
    frozen: str | None = connection.scalar(
        select(questions.c.frozen).where(questions.c.paper_id == paper).limit(1)
    )
    return frozen
