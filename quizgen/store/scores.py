"""Totals and the review queue. An override outranks the computed mark, and settles it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from sys import intern
from typing import Any, NamedTuple

from sqlalchemy import Connection, and_, func, select

from quizgen.store.courses import Student
from quizgen.store.papers import Paper, in_force, papers_of
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import answers, marks, overrides, papers, questions
from quizgen.store.voids import not_void
from quizgen.store.web_schema import assignments, attempts
from quizgen.store.work import Box


@dataclass(frozen=True, slots=True)
class Total:
    paper: Paper
    # None when nothing was handed in.
    score: float | None
    max_score: float
    to_review: int
    handed_in_at: datetime | None = None
    # An online attempt that has begun and has no score yet.
    in_progress: bool = False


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


class CountedMark(NamedTuple):
    id: int
    paper_id: int
    item: str
    answer: str
    status: str
    misconception: str | None
    detail: dict[str, Any] | None
    max_score: float
    computed: float
    score: float
    overridden: bool
    provisional: bool

    @property
    def changed_by_hand(self) -> bool:
        """An override that gives the score as it was shown only confirms it."""
        return abs(self.score - self.computed) > 0.005


_OVERRIDE, _ANSWER = (
    and_(*(table.c[name] == marks.c[name] for name in Box._fields), table.c.superseded_at.is_(None))
    for table in (overrides, answers)
)
_MARKS = papers.join(marks, and_(marks.c.paper_id == papers.c.id, marks.c.superseded_at.is_(None))).outerjoin(
    overrides, _OVERRIDE
)
_SCORE = func.coalesce(overrides.c.score, marks.c.score)
_NEEDS_PERSON = and_(marks.c.status.in_(("unreadable", "needs_review")), overrides.c.id.is_(None))


def totals(connection: Connection, quiz: StoredQuiz) -> list[Total]:
    """One for each student who has a paper: the one that counts."""
    rule = connection.scalar(select(assignments.c.counts).where(assignments.c.quiz_id == quiz.id))
    by_student = defaultdict(list)
    for total in paper_totals(connection, quiz):
        by_student[total.paper.student].append(total)
    return [counting(theirs, rule or "highest") for theirs in by_student.values()]


def counting(theirs: Sequence[Total], rule: str) -> Total:
    """The "highest", "last" or "first" of one student's marked papers. The earlier wins a tie."""
    marked = sorted((one.handed_in_at, one.paper.id, one) for one in theirs if one.handed_in_at)
    in_order = [one for _, _, one in marked] or [max(theirs, key=lambda one: one.in_progress)]
    if rule != "highest":
        return in_order[-1 if rule == "last" else 0]
    best = max(in_order, key=lambda one: one.score or 0)
    # A person's mark on any attempt could make that one the highest.
    return replace(best, to_review=sum(one.to_review for one in in_order))


def paper_totals(connection: Connection, quiz: StoredQuiz, student: Student | None = None) -> list[Total]:
    """One for each paper, whether or not it counts."""
    wanted = and_(in_force(quiz), papers.c.student_id == student.id) if student else in_force(quiz)
    worth = func.sum(questions.c.max_score).filter(not_void(quiz, questions.c.item))
    available = select(papers.c.id, func.coalesce(worth, 0.0)).join(questions)
    out_of = {
        row[0]: round(row[1], 9) for row in connection.execute(available.where(wanted).group_by(papers.c.id))
    }
    counted = not_void(quiz, marks.c.item)
    earned = select(
        papers.c.id,
        func.coalesce(func.sum(_SCORE).filter(counted), 0.0),
        func.count().filter(_NEEDS_PERSON, counted),
    )
    rows = connection.execute(earned.select_from(_MARKS).where(wanted).group_by(papers.c.id))
    marked = {paper_id: (round(score, 9), to_review) for paper_id, score, to_review in rows}
    withdrawn = (
        select(answers.c.paper_id, func.max(answers.c.created_at).label("at"))
        .join(papers, papers.c.id == answers.c.paper_id)
        .where(wanted, answers.c.reading == "withdrawn")
        .group_by(answers.c.paper_id)
        .subquery()
    )
    # An answer can be corrected, or marked again, long after it was handed in.
    first_marked = (
        select(func.min(marks.c.created_at))
        .where(marks.c.paper_id == papers.c.id, func.coalesce(marks.c.created_at >= withdrawn.c.at, True))
        .scalar_subquery()
    )
    times = (
        select(papers.c.id, func.coalesce(attempts.c.ended_at, first_marked), attempts.c.started_at)
        .outerjoin(attempts)
        .outerjoin(withdrawn, withdrawn.c.paper_id == papers.c.id)
        .where(wanted)
    )
    timed = connection.execute(times).all()
    handed_in_at = {paper_id: at for paper_id, at, _ in timed if paper_id in marked}
    begun = {paper_id for paper_id, _, started_at in timed if started_at and paper_id not in marked}
    return [
        Total(paper, score, out_of[paper.id], to_review, handed_in_at.get(paper.id), paper.id in begun)
        for paper in papers_of(connection, quiz, wanted)
        for score, to_review in [marked.get(paper.id, (None, 0))]
    ]


def counted_marks(connection: Connection, quiz: StoredQuiz) -> list[CountedMark]:
    """The marks that `paper_totals` adds up, without their feedback."""
    query = select(
        *marks.c[("id", *Box._fields, "status", "misconception", "detail", "max_score", "score")],
        _SCORE,
        overrides.c.id.is_not(None),
        _NEEDS_PERSON,
    )
    query = query.select_from(_MARKS).where(in_force(quiz), not_void(quiz, marks.c.item))
    # A large class repeats the same few words hundreds of thousands of times.
    return [
        CountedMark(mark_id, paper_id, intern(item), intern(answer), intern(status), *rest)
        for mark_id, paper_id, item, answer, status, *rest in connection.execute(query.order_by(marks.c.id))
    ]


def question_scores(connection: Connection, quiz: StoredQuiz) -> list[tuple[int, str, float]]:
    """The same marks, added up by paper and question."""
    query = select(papers.c.id, marks.c.item, func.sum(_SCORE)).select_from(_MARKS)
    query = query.where(in_force(quiz), not_void(quiz, marks.c.item)).group_by(papers.c.id, marks.c.item)
    return [(paper_id, item, round(score, 9)) for paper_id, item, score in connection.execute(query).all()]


def doubts(connection: Connection, quiz: StoredQuiz) -> list[Doubt]:
    by_id = {paper.id: paper for paper in papers_of(connection, quiz)}
    query = (
        select(
            *marks.c[Box._fields],
            func.coalesce(answers.c.typed, ""),
            *marks.c["status", "score", "max_score", "feedback"],
        )
        .select_from(_MARKS.outerjoin(answers, _ANSWER))
        .where(in_force(quiz), _NEEDS_PERSON, not_void(quiz, marks.c.item))
        .order_by(papers.c.id, marks.c.id)
    )
    return [
        Doubt(by_id[paper_id], Box(paper_id, item, answer), *rest)
        for paper_id, item, answer, *rest in connection.execute(query)
    ]
