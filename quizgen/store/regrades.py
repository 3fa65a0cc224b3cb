"""The record of regrades: which edition marks each question, and what each regrade did to it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, LargeBinary, bindparam, func, literal, select

from quizgen.store.papers import in_force
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.regrade_schema import corrected_items, regraded_questions, regrades
from quizgen.store.schema import answers, edition_templates, editions, marks, overrides, papers, questions

# A paper's id, and a question's.
Place = tuple[int, str]
Stamp = list[tuple[str, int, int]]


class Rules(NamedTuple):
    """A corrected question, packed beforehand so that storing it is quick."""

    template_id: str
    max_score: float
    packed: bytes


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


class PastRegrade(NamedTuple):
    author: str
    created_at: datetime
    papers: int
    items: list[str]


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


def move_marking(connection: Connection, remarked: Mapping[Place, tuple[Rules, str]]) -> None:
    """Store questions that ask what they asked before, each with the template version that marks it."""
    rows = [
        {
            "its_paper": paper_id,
            "its_item": item,
            "marking_version": version,
            "max_score": rules.max_score,
            "packed": rules.packed,
        }
        for (paper_id, item), (rules, version) in remarked.items()
    ]
    if rows:
        is_it = questions.c.paper_id == bindparam("its_paper"), questions.c.item == bindparam("its_item")
        update = questions.update().where(*is_it).values(frozen=bindparam("packed", type_=LargeBinary))
        connection.execute(update, rows)


def work_stamps(connection: Connection, quiz: StoredQuiz) -> dict[int, Stamp]:
    """By paper. Rows are only added or ended, so a stamp moves with any answer, mark or override."""
    stamps: dict[int, Stamp] = defaultdict(list)
    for table in (answers, marks, overrides):
        query = (
            select(table.c.paper_id, func.count(), func.max(table.c.id))
            .where(
                table.c.paper_id.in_(select(papers.c.id).where(in_force(quiz))),
                table.c.superseded_at.is_(None),
            )
            .group_by(table.c.paper_id)
        )
        for paper_id, standing, newest in connection.execute(query).all():
            stamps[paper_id].append((table.name, standing, newest))
    return stamps


def past_regrades(connection: Connection, quiz: StoredQuiz) -> list[PastRegrade]:
    """Of the papers in force, oldest first."""
    done = regraded_questions.c
    of_quiz = (
        select(regrades.c.id)
        .join(regraded_questions)
        .join(papers, papers.c.id == done.paper_id)
        .where(in_force(quiz))
    )
    items = defaultdict(list)
    for regrade_id, item in connection.execute(of_quiz.add_columns(done.item).distinct().order_by(done.item)):
        items[regrade_id].append(item)
    query = of_quiz.add_columns(*regrades.c["author", "created_at"], func.count(done.paper_id.distinct()))
    rows = connection.execute(query.group_by(regrades.c.id).order_by(regrades.c.id))
    return [PastRegrade(author, at, count, items[regrade_id]) for regrade_id, author, at, count in rows]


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
