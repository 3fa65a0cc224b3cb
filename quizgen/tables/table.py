"""A table as it was read: rows of text under a header."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from quizgen.errors import QuizgenError

MAX_CELLS = 20_000_000
HEADER_SEARCH_ROWS = 100

Cells = tuple[str, ...]
HeaderTest = Callable[[Sequence[str]], bool]


class HeaderNotFound(QuizgenError):
    """No row is the header that was wanted. `likely_header` lets the caller say what is missing."""

    def __init__(self, source: str, top_rows: Iterable[Cells]) -> None:
        filled = (tuple(filter(None, row)) for row in top_rows)
        self.likely_header: Cells = max(filled, key=len, default=())
        names = ", ".join(quoted(name) for name in self.likely_header[:20])
        self.found = f"Its columns seem to be {names}{', …' * (len(self.likely_header) > 20)}."
        super().__init__(f"{source} does not have the expected column names. {self.found}")


@dataclass(frozen=True)
class Table:
    """Every row is as wide as the header, and cells have no white space around them."""

    source: str
    header: Cells
    rows: Sequence[Cells]
    # The number that a spreadsheet shows beside each row: a cell of several lines is still one row.
    row_numbers: Sequence[int]
    # None for a workbook.
    separator: str | None
    # About a workbook's other sheets that have the same columns, and were not read.
    notes: Sequence[str] = ()

    @property
    def from_workbook(self) -> bool:
        return self.separator is None

    def numbered_rows(self) -> Iterator[tuple[int, Cells]]:
        return zip(self.row_numbers, self.rows, strict=True)

    def find(self, *names: str) -> int | None:
        """The position of the column with the first of `names` that the header has."""
        for name in names:
            matches = [i for i, title in enumerate(self.header) if title == name] or [
                i for i, title in enumerate(self.header) if header_key(title) == header_key(name)
            ]
            if len(matches) > 1:
                raise QuizgenError(
                    f"{self.source}: columns {matches[0] + 1} and {matches[1] + 1} are both called "
                    f"{quoted(self.header[matches[0]])}. Rename or delete one of them."
                )
            if matches:
                return matches[0]
        return None


def header_key(name: str) -> str:
    """A column's name without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold())) or name.strip()


def quoted(cell: str) -> str:
    """A cell as a message shows it: on one line, and short."""
    shown = "".join(character if character.isprintable() else " " for character in cell[:40])
    return f'"{shown}{"…" * (len(cell) > 40)}"'


def header_position(top_rows: Sequence[Cells], is_header: HeaderTest) -> int | None:
    return next((i for i, row in enumerate(top_rows) if any(row) and is_header(row)), None)


def too_large(source: str, limit: str) -> QuizgenError:
    return QuizgenError(
        f"{source} is over the limit of {limit}. Copy the rows and columns that you need into a new file."
    )
