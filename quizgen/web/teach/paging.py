"""Long lists, a page at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar
from urllib.parse import urlencode

from quizgen.store.courses import Student
from quizgen.web.visit import Visit

Row = TypeVar("Row")

PAGE_SIZE = 50


@dataclass(frozen=True)
class Page(Generic[Row]):
    rows: Sequence[Row]
    # The place of the first row in the whole list, from 1.
    first: int
    total: int
    earlier: str | None
    later: str | None


def paged(visit: Visit, rows: Sequence[Row]) -> Page[Row]:
    pages = max(1, -(-len(rows) // PAGE_SIZE))
    asked = visit.query.get("page", "")[:9]
    number = min(max(int(asked), 1), pages) if asked.isdecimal() else 1

    def link(to: int) -> str | None:
        return f"?{urlencode({**visit.query, 'page': to})}" if 1 <= to <= pages else None

    start = (number - 1) * PAGE_SIZE
    return Page(rows[start : start + PAGE_SIZE], start + 1, len(rows), link(number - 1), link(number + 1))


def is_sought(visit: Visit, student: Student) -> bool:
    """Whether the student has every word that is in the search box."""
    known = f"{student.roster_id} {student.name} {student.email}".casefold()
    return all(word in known for word in visit.query.get("q", "")[:200].casefold().split())
