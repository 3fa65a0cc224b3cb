"""Students' answers, their computed marks and instructors' overrides, each with its history."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

from msgspec import to_builtins
from sqlalchemy import Connection, Row, Table, bindparam, select

from quizgen.exchange.cells import Entry
from quizgen.grading.marks import CriterionMark, Mark
from quizgen.store.papers import in_force
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import answers, marks, overrides, papers
from quizgen.store.web_schema import attempts

T = TypeVar("T")


class Box(NamedTuple):
    """One answer box on one student's paper."""

    paper_id: int
    item: str
    answer: str

    @property
    def column(self) -> str:
        return f"{self.item}.{self.answer}"


@dataclass(frozen=True, slots=True)
class Override:
    score: float
    comment: str
    author: str
    # The ids of the criteria that were ticked, if the score was built from them.
    met: list[str] | None = None


@dataclass(frozen=True, slots=True)
class Event:
    """An answer, a mark or an override, and the time for which it stood."""

    box: Box
    what: Entry | Mark | Override
    source: str
    created_at: datetime
    superseded_at: datetime | None
    cleared_by: str | None = None


def has_answers(connection: Connection, quiz: StoredQuiz) -> bool:
    """An online attempt counts from its start. A hand-in that was withdrawn does not count."""
    return any(
        connection.execute(
            select(papers.c.id)
            .join(table, papers.c.id == table.c.paper_id)
            .where(in_force(quiz), *only)
            .limit(1)
        ).first()
        for table, only in ((answers, [answers.c.superseded_at.is_(None)]), (attempts, []))
    )


def current_answers(connection: Connection, paper_ids: Sequence[int]) -> dict[Box, Entry]:
    return _current(connection, answers, paper_ids, Entry, "typed", "reading")


def current_marks(connection: Connection, paper_ids: Sequence[int]) -> dict[Box, Mark]:
    return _current(connection, marks, paper_ids, _mark, *_MARK_COLUMNS)


def current_overrides(connection: Connection, paper_ids: Sequence[int]) -> dict[Box, Override]:
    return _current(connection, overrides, paper_ids, Override, "score", "comment", "author", "met")


def add_answers(connection: Connection, new: Mapping[Box, tuple[Entry, str]], now: datetime) -> None:
    """Each answer comes with the place that it was read from."""
    rows = {
        box: {"typed": entry.typed, "reading": entry.reading, "source": at}
        for box, (entry, at) in new.items()
    }
    _add(connection, answers, rows, now)


def add_marks(connection: Connection, new: Mapping[Box, Mark], now: datetime) -> None:
    _add(connection, marks, {box: _mark_row(mark) for box, mark in new.items()}, now)


def add_override(connection: Connection, box: Box, override: Override, now: datetime) -> None:
    _add(connection, overrides, {box: asdict(override)}, now)


def end_overrides(connection: Connection, boxes: Iterable[Box], now: datetime, by: str | None = None) -> None:
    _supersede(connection, overrides, boxes, now, cleared_by=by)


def withdraw(connection: Connection, paper_id: int, source: str, now: datetime) -> None:
    """End all that stands on a paper. Each answer gains a last row, which says so and is never current."""
    ended = {box: (Entry("", "withdrawn"), source) for box in current_answers(connection, [paper_id])}
    add_answers(connection, ended, now)
    for table in (answers, marks, overrides):
        standing = table.update().where(table.c.paper_id == paper_id, table.c.superseded_at.is_(None))
        connection.execute(standing.values(superseded_at=now))


def history(connection: Connection, paper_id: int) -> dict[Box, list[Event]]:
    """All that has happened to each box of a paper, oldest first."""

    def rows(table: Table) -> Iterable[Row[Any]]:
        return connection.execute(select(table).where(table.c.paper_id == paper_id).order_by(table.c.id))

    def event(
        row: Row[Any], what: Entry | Mark | Override, source: str, cleared_by: str | None = None
    ) -> Event:
        box = Box(paper_id, row.item, row.answer)
        return Event(box, what, source, row.created_at, row.superseded_at, cleared_by)

    events = [
        *(event(row, Entry(row.typed, row.reading), row.source) for row in rows(answers)),
        *(event(row, _mark(*(getattr(row, name) for name in _MARK_COLUMNS)), "") for row in rows(marks)),
        *(
            event(row, Override(row.score, row.comment, row.author, row.met), row.author, row.cleared_by)
            for row in rows(overrides)
        ),
    ]
    # Marks were stored in the order of the paper. An attempt that has just ended has none yet.
    by_box: dict[Box, list[Event]] = {one.box: [] for one in events if isinstance(one.what, Mark)}
    for one in sorted(events, key=lambda one: one.created_at):
        by_box.setdefault(one.box, []).append(one)
    return by_box


def _current(
    connection: Connection, table: Table, paper_ids: Sequence[int], make: Callable[..., T], *names: str
) -> dict[Box, T]:
    query = select(*table.c[(*Box._fields, *names)]).where(
        table.c.paper_id.in_(paper_ids), table.c.superseded_at.is_(None)
    )
    rows = connection.execute(query).all()
    return {Box(paper_id, item, answer): make(*rest) for paper_id, item, answer, *rest in rows}


def _add(connection: Connection, table: Table, rows: Mapping[Box, dict[str, Any]], now: datetime) -> None:
    if not rows:
        return
    earlier = _current(connection, table, list({box.paper_id for box in rows}), int, "id")
    _supersede(connection, table, earlier.keys() & rows.keys(), now)
    connection.execute(
        table.insert(), [{**box._asdict(), **row, "created_at": now} for box, row in rows.items()]
    )


def _supersede(
    connection: Connection, table: Table, boxes: Iterable[Box], now: datetime, **also: str | None
) -> None:
    rows = [{f"its_{name}": value for name, value in box._asdict().items()} for box in boxes]
    if rows:
        is_box = (table.c[name] == bindparam(f"its_{name}") for name in Box._fields)
        connection.execute(
            table.update().where(*is_box, table.c.superseded_at.is_(None)).values(superseded_at=now, **also),
            rows,
        )


_MARK_COLUMNS = ("status", "score", "max_score", "feedback", "hint", "misconception", "detail")


def _mark_row(mark: Mark) -> dict[str, Any]:
    detail = {"criteria": to_builtins(mark.criteria), "notes": mark.notes}
    row = {name: getattr(mark, name) for name in _MARK_COLUMNS[:-1]}
    return {**row, "detail": detail if mark.criteria or mark.notes else None}


def _mark(*columns: Any) -> Mark:
    *plain, detail = columns
    if detail:
        criteria = (
            CriterionMark(**{**one, "spans": tuple(map(tuple, one["spans"]))}) for one in detail["criteria"]
        )
        plain += [tuple(criteria), tuple(detail["notes"])]
    return Mark(*plain)
