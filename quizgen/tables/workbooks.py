"""Tables in the sheets of a workbook."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.tables.table import (
    HEADER_SEARCH_ROWS,
    MAX_CELLS,
    Cells,
    HeaderNotFound,
    HeaderTest,
    Table,
    header_position,
    quoted,
    too_large,
)
from quizgen.tables.workbook_cells import with_cells_as_text, worksheets

MAX_UNZIPPED_BYTES = 500_000_000

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DAMAGE = (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)
_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,7})"[^<>/]*>')


def read_workbook(
    source: str, data: bytes, is_header: HeaderTest, sheet: str | None, *, every_sheet: bool
) -> list[Table]:
    seen: list[Cells] = []
    found: dict[str, Table] = {}
    try:
        if data.startswith(ZIP):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _check_unzipped_size(source, archive)
                data = with_cells_as_text(archive, percentages=every_sheet) or data
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        hidden = {one.name for one in workbook.sheets_metadata if one.visible != SheetVisibleEnum.Visible}
        for name in _sheet_names(source, workbook, sheet):
            cells = workbook.get_sheet_by_name(name, load_merged_cells=False)
            top = _texts(cells.to_python(skip_empty_area=False, nrows=HEADER_SEARCH_ROWS))
            if (position := header_position(top, is_header)) is not None:
                rows = _texts(cells.to_python(skip_empty_area=False))
                filled = [i for i in range(position + 1, len(rows)) if any(rows[i])]
                numbers = [i + 1 for i in filled]
                found[name] = Table(source, rows[position], [rows[i] for i in filled], numbers, None)
            elif sheet or name not in hidden:
                seen += top
    except DAMAGE:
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
        raise too_large(source, f"{MAX_UNZIPPED_BYTES // 10**6} MB when unzipped")
    earlier = 0
    for name in worksheets(archive):
        height = width = 0
        with archive.open(name) as member:
            while piece := member.read(1 << 22) + member.readline(1 << 10):
                cells = _FILLED_CELL.findall(piece)
                height = max([height, *(int(row) for _, row in cells)])
                width = max([width, *map(_column_number, {letters for letters, _ in cells})])
                if earlier + height * width > MAX_CELLS:
                    raise too_large(source, f"{MAX_CELLS:,} cells, counting to its last row and column")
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
