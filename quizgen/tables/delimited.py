"""Tables in text, whatever its encoding and separator."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from quizgen.errors import QuizgenError
from quizgen.tables.table import (
    HEADER_SEARCH_ROWS,
    MAX_CELLS,
    Cells,
    HeaderNotFound,
    HeaderTest,
    Table,
    header_position,
    too_large,
)

MAX_ROWS = 2_000_000

_SEPARATORS = ",\t;|"


def read_text(source: str, data: bytes, encoding: str | None, is_header: HeaderTest) -> Table:
    text = _decoded(source, data, encoding)
    declared = re.match(r'"?sep=(.)"?[,;\t]*[\r\n]', text, re.IGNORECASE)
    # No cell of so short a piece can pass the csv module's own limit.
    start = text[: csv.field_size_limit()]
    tops = {
        separator: list(islice(_records(start, separator, strict=False), HEADER_SEARCH_ROWS))
        for separator in (declared[1] if declared and declared[1] != '"' else _SEPARATORS)
    }
    if not any(any(row) for top in tops.values() for row in top):
        raise QuizgenError(f"{source} is empty. It needs a row of column names, with the data below it.")
    positions = {
        separator: position
        for separator, top in tops.items()
        if (position := header_position(top, is_header)) is not None
    }
    if not positions:
        raise HeaderNotFound(source, (row for top in tops.values() for row in top))
    separator = max(positions, key=lambda candidate: len(tops[candidate][positions[candidate]]))
    position = positions[separator]
    header = tops[separator][position]
    if text.count(separator) + max(text.count("\n"), text.count("\r")) > MAX_CELLS:
        raise too_large(source, f"{MAX_CELLS:,} cells")

    rows, row_numbers, number = [], [], 0
    try:
        for number, row in enumerate(_records(text, separator, strict=True), start=1):
            if number > position + 1 and any(row):
                rows.append(row)
                row_numbers.append(number)
                if len(rows) > MAX_ROWS:
                    raise too_large(source, f"{MAX_ROWS:,} rows")
    except csv.Error:
        raise QuizgenError(
            f'{source}, row {number + 1}: a cell opens with a quotation mark (") that is not closed where '
            f"the cell ends, or is over {csv.field_size_limit():,} characters long. Close or remove the mark."
        ) from None
    return Table(source, header, _squared(source, len(header), rows, row_numbers), row_numbers, separator)


def _squared(source: str, width: int, rows: list[Cells], row_numbers: list[int]) -> list[Cells]:
    """Short rows filled out; a long one is refused, since its cells may have slid into the wrong columns."""
    lengths = set(map(len, rows))
    if lengths <= {width}:
        return rows
    if width * len(rows) > MAX_CELLS:
        raise too_large(source, f"{MAX_CELLS:,} cells")
    for number, row in zip(row_numbers, rows, strict=True):
        # Some programs end every row with a separator. On only some rows, it may be a slide.
        if len(row) > width and (any(row[width:]) or len(lengths) > 1):
            raise QuizgenError(
                f"{source}, row {number} has {len(row)} cells, but the header has {width}. Remove the extra "
                'ones, or put quotation marks around a cell that holds the separator, as in "1,5".'
            )
    return [(row + ("",) * width)[:width] for row in rows]


def _decoded(source: str, data: bytes, encoding: str | None) -> str:
    # Imported here because it is slow, and most commands that import this module read no text file.
    from bs4.dammit import UnicodeDammit

    try:
        text = (
            data.decode(encoding)
            if encoding
            else UnicodeDammit(data, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
        )
    except (LookupError, UnicodeError):
        raise QuizgenError(
            f'{source} cannot be read as "{encoding}". Give another --encoding, or save it as CSV UTF-8.'
        ) from None
    if "\0" in text:
        raise QuizgenError(
            f"{source} is not a table of text or a workbook. Save it as CSV UTF-8 or .xlsx, "
            "or name its encoding with --encoding."
        )
    return text.lstrip("\ufeff").removesuffix("\x1a")


def _records(text: str, separator: str, *, strict: bool) -> Iterator[Cells]:
    lines = io.StringIO(text, newline=None)
    for record in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
        yield tuple(map(str.strip, record))
