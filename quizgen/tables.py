"""The one reader of tables: delimited text and workbooks, as rows of text under a header."""

import csv
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import islice
from pathlib import Path

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.workbook_cells import with_cells_as_text, worksheets

MAX_FILE_BYTES = 100_000_000
MAX_UNZIPPED_BYTES = 500_000_000
MAX_CELLS = 20_000_000
HEADER_SEARCH_ROWS = 100

_SEPARATORS = ",\t;|"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>')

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


def read_table(
    path: str | Path, is_header: HeaderTest, *, encoding: str | None = None, sheet: str | None = None
) -> Table:
    """The rows below the first that passes `is_header`, without the empty ones."""
    return _read(path, is_header, encoding, sheet, every_sheet=False)[0]


def read_tables(path: str | Path, is_header: HeaderTest, *, encoding: str | None = None) -> list[Table]:
    """One for each visible sheet that has the header, with percentages as they were typed."""
    return _read(path, is_header, encoding, None, every_sheet=True)


def _read(
    path: str | Path, is_header: HeaderTest, encoding: str | None, sheet: str | None, *, every_sheet: bool
) -> list[Table]:
    source = Path(path).name
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise QuizgenError(f"Cannot read {path}: {error.strerror}. Check the file's name.") from None
    if data.startswith(_ZIP) and len(data) <= MAX_FILE_BYTES:
        data = _unzipped_csv(data) or data
    if len(data) > MAX_FILE_BYTES:
        raise _too_large(source, f"{MAX_FILE_BYTES // 10**6} MB")
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return _read_workbook(source, data, is_header, sheet, every_sheet=every_sheet)
    if sheet is not None:
        raise QuizgenError(f"{source} is a text file, so it has no sheets. Leave out the sheet's name.")
    return [_read_text(source, _decoded(source, data, encoding), is_header)]


def lone_csv(archive: zipfile.ZipFile) -> str | None:
    """The name of its only file, if that is a CSV. Google Forms zips its responses so."""
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    return names[0] if len(names) == 1 and names[0].lower().endswith(".csv") else None


def _unzipped_csv(data: bytes) -> bytes | None:
    # A damaged zip is reported when it is tried as a workbook.
    with suppress(*_DAMAGE), zipfile.ZipFile(io.BytesIO(data)) as archive:
        if name := lone_csv(archive):
            with archive.open(name) as file:
                return file.read(MAX_FILE_BYTES + 1)
    return None


def _too_large(source: str, limit: str) -> QuizgenError:
    return QuizgenError(
        f"{source} is over the limit of {limit}. Copy the rows and columns that you need into a new file."
    )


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


def _header_position(top_rows: Sequence[Cells], is_header: HeaderTest) -> int | None:
    return next((i for i, row in enumerate(top_rows) if any(row) and is_header(row)), None)


def _records(text: str, separator: str, *, strict: bool) -> Iterator[Cells]:
    lines = io.StringIO(text, newline=None)
    for record in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
        yield tuple(map(str.strip, record))


def _read_text(source: str, text: str, is_header: HeaderTest) -> Table:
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
        if (position := _header_position(top, is_header)) is not None
    }
    if not positions:
        raise HeaderNotFound(source, (row for top in tops.values() for row in top))
    separator = max(positions, key=lambda candidate: len(tops[candidate][positions[candidate]]))
    position = positions[separator]
    header = tops[separator][position]
    if text.count(separator) + max(text.count("\n"), text.count("\r")) > MAX_CELLS:
        raise _too_large(source, f"{MAX_CELLS:,} cells")

    rows, row_numbers, number = [], [], 0
    try:
        for number, row in enumerate(_records(text, separator, strict=True), start=1):
            if number > position + 1 and any(row):
                rows.append(row)
                row_numbers.append(number)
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
        raise _too_large(source, f"{MAX_CELLS:,} cells")
    for number, row in zip(row_numbers, rows, strict=True):
        # Some programs end every row with a separator. On only some rows, it may be a slide.
        if len(row) > width and (any(row[width:]) or len(lengths) > 1):
            raise QuizgenError(
                f"{source}, row {number} has {len(row)} cells, but the header has {width}. Remove the extra "
                'ones, or put quotation marks around a cell that holds the separator, as in "1,5".'
            )
    return [(row + ("",) * width)[:width] for row in rows]


def _read_workbook(
    source: str, data: bytes, is_header: HeaderTest, sheet: str | None, *, every_sheet: bool
) -> list[Table]:
    seen: list[Cells] = []
    found: dict[str, Table] = {}
    try:
        if data.startswith(_ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _check_unzipped_size(source, archive)
                data = with_cells_as_text(archive, percentages=every_sheet) or data
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        hidden = {one.name for one in workbook.sheets_metadata if one.visible != SheetVisibleEnum.Visible}
        for name in _sheet_names(source, workbook, sheet):
            cells = workbook.get_sheet_by_name(name, load_merged_cells=False)
            top = _texts(cells.to_python(skip_empty_area=False, nrows=HEADER_SEARCH_ROWS))
            if (position := _header_position(top, is_header)) is not None:
                rows = _texts(cells.to_python(skip_empty_area=False))
                filled = [i for i in range(position + 1, len(rows)) if any(rows[i])]
                numbers = [i + 1 for i in filled]
                found[name] = Table(source, rows[position], [rows[i] for i in filled], numbers, None)
            elif sheet or name not in hidden:
                seen += top
    except _DAMAGE:
        raise QuizgenError(
            f"{source} is damaged, has a password or is not a workbook. Open it and save it as .xlsx or CSV."
        ) from None
    if shown := [name for name in found if sheet or name not in hidden]:
        return _chosen(found, shown, every_sheet=every_sheet)
    if found:
        raise QuizgenError(
            f"{source} has the columns only in a hidden sheet, {quoted(min(found))}. Unhide it."
        )
    if not any(map(any, seen)):
        raise QuizgenError(f"{source} is empty. It needs a row of column names, with the data below it.")
    raise HeaderNotFound(source, seen)


def _texts(values: Iterable[Iterable[object]]) -> list[Cells]:
    return [tuple(map(_cell_text, row)) for row in values]


def _chosen(found: dict[str, Table], shown: list[str], *, every_sheet: bool) -> list[Table]:
    names = ([name for name in shown if found[name].rows] or shown[:1])[: None if every_sheet else 1]
    first = found[names[0]]
    if others := [
        f"{quoted(name)}{'' if name in shown else ' (hidden)'}"
        for name, table in found.items()
        if table.rows and name not in names
    ]:
        note = (
            f"{first.source}: only {', '.join(map(quoted, names))} was read. These sheets have the "
            f"columns too, and were left out: {', '.join(others)}."
        )
        found[names[0]] = replace(first, notes=[note])
    if len(names) == 1:
        return [found[names[0]]]
    return [replace(found[name], source=f"{first.source}, sheet {quoted(name)}") for name in names]


def _sheet_names(source: str, workbook: CalamineWorkbook, wanted: str | None) -> list[str]:
    sheets = [sheet for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if wanted is None:
        return names
    if matches := [name for name in names if name.strip().casefold() == wanted.strip().casefold()]:
        return matches
    raise QuizgenError(
        f'{source} has no sheet "{wanted}".{did_you_mean(wanted, names)} Its sheets are {", ".join(names)}.'
    )


def _check_unzipped_size(source: str, archive: zipfile.ZipFile) -> None:
    """A sheet is loaded as a full grid, so one far-off cell in a tiny file could use up all memory."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED_BYTES:
        raise _too_large(source, f"{MAX_UNZIPPED_BYTES // 10**6} MB when unzipped")
    earlier = 0
    for name in worksheets(archive):
        height = width = 0
        with archive.open(name) as member:
            while piece := member.read(1 << 22) + member.readline(1 << 10):
                cells = _FILLED_CELL.findall(piece)
                height = max([height, *(int(row) for _, row in cells)])
                width = max([width, *map(_column_number, {letters for letters, _ in cells})])
                if earlier + height * width > MAX_CELLS:
                    raise _too_large(source, f"{MAX_CELLS:,} cells, counting to its last row and column")
        earlier += height * width


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(letters)))


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date):
        return str(value).removesuffix(" 00:00:00")
    return str(value).replace("\r\n", "\n").strip()
