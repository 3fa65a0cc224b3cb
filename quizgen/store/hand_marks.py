"""The marks that people have given, and that still stand."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, and_, select

from quizgen.store.papers import Paper, in_force, papers_of
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import marks, overrides, papers
from quizgen.store.work import Box, Override


@dataclass(frozen=True, slots=True)
class HandMark:
    paper: Paper
    box: Box
    override: Override
    computed: float
    max_score: float
    created_at: datetime


def hand_marks(connection: Connection, quiz: StoredQuiz) -> list[HandMark]:
    """Newest first."""
    by_id = {paper.id: paper for paper in papers_of(connection, quiz)}
    its_mark = and_(*(marks.c[name] == overrides.c[name] for name in Box._fields))
    query = (
        select(
            *overrides.c[(*Box._fields, "score", "comment", "author")],
            *marks.c["score", "max_score"],
            overrides.c.created_at,
        )
        .select_from(overrides.join(papers, papers.c.id == overrides.c.paper_id).join(marks, its_mark))
        .where(in_force(quiz), overrides.c.superseded_at.is_(None), marks.c.superseded_at.is_(None))
        .order_by(overrides.c.id.desc())
    )
    return [
        HandMark(by_id[row[0]], Box(*row[:3]), Override(*row[3:6]), row[6], row[7], row[8])
        for row in connection.execute(query)
    ]
