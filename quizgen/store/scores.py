"""Totals and the review queue. An override outranks the computed mark, and settles it."""

from dataclasses import dataclass

from sqlalchemy import Connection, and_, func, select

from quizgen.store.papers import Paper, in_force, papers_of
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import answers, marks, overrides, papers, questions
from quizgen.store.work import Box


@dataclass(frozen=True, slots=True)
class Total:
    paper: Paper
    # None when nothing was handed in.
    score: float | None
    max_score: float
    to_review: int


@dataclass(frozen=True, slots=True)
class Doubt:
    """A mark that needs a person."""

    paper: Paper
    box: Box
    typed: str
    status: str
    score: float
    max_score: float
    reason: str


_OVERRIDE, _ANSWER = (
    and_(*(table.c[name] == marks.c[name] for name in Box._fields), table.c.superseded_at.is_(None))
    for table in (overrides, answers)
)
_MARKS = papers.join(marks, and_(marks.c.paper_id == papers.c.id, marks.c.superseded_at.is_(None))).outerjoin(
    overrides, _OVERRIDE
)
_NEEDS_PERSON = and_(marks.c.status.in_(("unreadable", "needs_review")), overrides.c.id.is_(None))


def totals(connection: Connection, quiz: StoredQuiz) -> list[Total]:
    """One for each student who has a paper."""
    available = select(papers.c.id, func.sum(questions.c.max_score)).join(questions)
    out_of = {
        row[0]: round(row[1], 9)
        for row in connection.execute(available.where(in_force(quiz)).group_by(papers.c.id))
    }
    earned = select(
        papers.c.id,
        func.sum(func.coalesce(overrides.c.score, marks.c.score)),
        func.count().filter(_NEEDS_PERSON),
    )
    rows = connection.execute(earned.select_from(_MARKS).where(in_force(quiz)).group_by(papers.c.id))
    marked = {paper_id: (round(score, 9), to_review) for paper_id, score, to_review in rows}
    return [
        Total(paper, score, out_of[paper.id], to_review)
        for paper in papers_of(connection, quiz)
        for score, to_review in [marked.get(paper.id, (None, 0))]
    ]


def doubts(connection: Connection, quiz: StoredQuiz) -> list[Doubt]:
    by_id = {paper.id: paper for paper in papers_of(connection, quiz)}
    query = (
        select(
            *marks.c[Box._fields],
            func.coalesce(answers.c.typed, ""),
            *marks.c["status", "score", "max_score", "feedback"],
        )
        .select_from(_MARKS.outerjoin(answers, _ANSWER))
        .where(in_force(quiz), _NEEDS_PERSON)
        .order_by(papers.c.id, marks.c.id)
    )
    return [
        Doubt(by_id[paper_id], Box(paper_id, item, answer), *rest)
        for paper_id, item, answer, *rest in connection.execute(query)
    ]
