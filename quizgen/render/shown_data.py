"""The raw scores that a question prints, in forms that a calculator or a statistics package takes."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from quizgen.figures import MINUS
from quizgen.questions.blocks import Block, Cell, Plot, Table
from quizgen.render.prose import cell_text

_NUMBER = re.compile(rf"[{MINUS}-]?\d*\.?\d+")


@dataclass(frozen=True, slots=True)
class ShownData:
    # The headings, and then a row for each person.
    rows: tuple[tuple[str, ...], ...]
    # How many blocks there are up to the end of the table, and of a plot that stands beside it.
    ends_at: int

    @property
    def tab_separated(self) -> str:
        return "".join("\t".join(row) + "\n" for row in self.rows)

    @property
    def csv_address(self) -> str:
        """The file itself, so that the download needs no route. Excel needs the mark to read UTF-8."""
        file = io.StringIO()
        csv.writer(file).writerows(self.rows)
        return "data:text/csv;charset=utf-8," + quote(file.getvalue().encode("utf-8-sig"))


def shown_data(blocks: Sequence[Block]) -> ShownData | None:
    """Taken from the printed table, so that scores which the question withholds stay withheld."""
    for place, table in enumerate(blocks, 1):
        if not isinstance(table, Table) or table.style not in ("data", "plain") or not table.header:
            continue
        printed = (table.header, *table.rows)
        # A few people are printed across the page, and many down it.
        for header, *people in (printed, tuple(zip(*printed, strict=False))):
            numbered = [row[0] for row in people] == [str(number + 1) for number in range(len(people))]
            if numbered and len(people) > 2 and len(header) > 2:
                rows = tuple(tuple(map(_for_software, row)) for row in (header, *people))
                return ShownData(
                    rows, place + any(isinstance(one, Plot) for one in blocks[place : place + 1])
                )
    return None


def _for_software(cell: Cell) -> str:
    text = cell_text(cell).strip()
    if _NUMBER.fullmatch(text):
        return text.replace(MINUS, "-")
    # A spreadsheet would run these as formulas.
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
