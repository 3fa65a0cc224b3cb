"""The record of regrades: which edition marks each question, and what each regrade did to it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection, bindparam, literal, select

from quizgen.store.quizzes import StoredQuiz
from quizgen.store.regrade_schema import corrected_items, regraded_questions, regrades
from quizgen.store.schema import edition_templates, editions, papers, questions

if TYPE_CHECKING:
    from quizgen.questions.question import Question

# A paper's id, and a question's.
Place = tuple[int, str]


class Points(NamedTuple):
    # None when nothing was handed in.
    score: float | None
    max_score: float


@dataclass(frozen=True, slots=True)
class Regraded:
    """One question on one paper, as a regrade left it."""

    item: str
    author: str
    created_at: datetime
    before: Points
    after: Points


def corrections_of(connection: Connection, edition_id: int) -> dict[str, int]:
    """The questions that this edition takes from others, each with that other's id."""
    query = select(*corrected_items.c["item", "from_edition_id"]).filter_by(edition_id=edition_id)
    return {row[0]: row[1] for row in connection.execute(query)}


def restate_edition(
    connection: Connection, quiz: StoredQuiz, corrections: Mapping[str, int], now: datetime
) -> None:
    """Make `quiz`'s edition the newest again, with these questions taken from other editions."""
    earlier = connection.execute(select(editions).filter_by(id=quiz.edition_id)).one()._asdict()
    del earlier["id"]
    added = editions.insert().values({**earlier, "created_at": now}).returning(editions.c.id)
    edition_id = connection.execute(added).scalar_one()
    used = select(literal(edition_id), edition_templates.c.version).filter_by(edition_id=quiz.edition_id)
    connection.execute(edition_templates.insert().from_select(["edition_id", "version"], used))
    for item, source in {**corrections_of(connection, quiz.edition_id), **corrections}.items():
        connection.execute(
            corrected_items.insert().values(edition_id=edition_id, item=item, from_edition_id=source)
        )


def editions_asked(connection: Connection, paper_ids: Sequence[int]) -> dict[int, int]:
    query = select(*papers.c["id", "edition_id"]).where(papers.c.id.in_(paper_ids))
    return {row[0]: row[1] for row in connection.execute(query)}


def editions_marking(connection: Connection, paper_ids: Sequence[int]) -> dict[Place, int]:
    """For the questions that have been regraded. The others are marked by the edition that asked them."""
    query = (
        select(*regraded_questions.c["paper_id", "item", "edition_id"])
        .where(regraded_questions.c.paper_id.in_(paper_ids))
        .order_by(regraded_questions.c.regrade_id)
    )
    return {(paper_id, item): edition_id for paper_id, item, edition_id in connection.execute(query)}


def add_regrade(connection: Connection, quiz: StoredQuiz, author: str, now: datetime) -> int:
    added = regrades.insert().values(quiz_id=quiz.id, author=author, created_at=now)
    regrade_id: int = connection.execute(added.returning(regrades.c.id)).scalar_one()
    return regrade_id


def add_regraded(
    connection: Connection, regrade_id: int, done: Mapping[Place, tuple[int, Points, Points]]
) -> None:
    """Each comes with the edition that now marks it, and its points before and after."""
    names = ("paper_id", "item", "edition_id", "score_before", "max_before", "score_after", "max_after")
    rows = [
        dict(zip(names, (*place, edition_id, *before, *after), strict=True))
        for place, (edition_id, before, after) in done.items()
    ]
    connection.execute(regraded_questions.insert().values(regrade_id=regrade_id), rows)


def move_marking(connection: Connection, remarked: Mapping[Place, tuple["Question", str]]) -> None:
    """Store questions that ask what they asked before, each with the template version that marks it."""
    rows = [
        {
            "its_paper": paper_id,
            "its_item": item,
            "marking_version": version,
            "max_score": question.max_score,
            "frozen": question.to_json(),
        }
        for (paper_id, item), (question, version) in remarked.items()
    ]
    if rows:
        is_it = questions.c.paper_id == bindparam("its_paper"), questions.c.item == bindparam("its_item")
        connection.execute(questions.update().where(*is_it), rows)


def regrades_of(connection: Connection, paper_id: int) -> list[Regraded]:
    """Oldest first."""
    query = (
        select(
            regraded_questions.c.item,
            *regrades.c["author", "created_at"],
            *regraded_questions.c["score_before", "max_before", "score_after", "max_after"],
        )
        .join(regrades)
        .where(regraded_questions.c.paper_id == paper_id)
        .order_by(regrades.c.id, regraded_questions.c.item)
    )
    return [
        Regraded(row[0], row[1], row[2], Points(*row[3:5]), Points(*row[5:]))
        for row in connection.execute(query)
    ]
