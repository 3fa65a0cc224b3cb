"""The one reader of tables. A file's content says whether it is delimited text or a workbook."""

import io
import zipfile
from contextlib import suppress
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.tables.delimited import read_text
from quizgen.tables.table import Cells, HeaderNotFound, HeaderTest, Table, header_key, quoted, too_large
from quizgen.tables.workbooks import DAMAGE, OLD_EXCEL, ZIP, read_workbook

__all__ = [
    "Cells",
    "HeaderNotFound",
    "Table",
    "header_key",
    "lone_csv",
    "quoted",
    "read_table",
    "read_tables",
]

MAX_FILE_BYTES = 100_000_000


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
    if data.startswith(ZIP) and len(data) <= MAX_FILE_BYTES:
        data = _unzipped_csv(data) or data
    if len(data) > MAX_FILE_BYTES:
        raise too_large(source, f"{MAX_FILE_BYTES // 10**6} MB")
    if data.startswith((ZIP, OLD_EXCEL)):
        return read_workbook(source, data, is_header, sheet, every_sheet=every_sheet)
    if sheet is not None:
        raise QuizgenError(f"{source} is a text file, so it has no sheets. Leave out the sheet's name.")
    return [read_text(source, data, encoding, is_header)]


def lone_csv(archive: zipfile.ZipFile) -> str | None:
    """The name of its only file, if that is a CSV. Google Forms zips its responses so."""
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    return names[0] if len(names) == 1 and names[0].lower().endswith(".csv") else None


def _unzipped_csv(data: bytes) -> bytes | None:
    # A damaged zip is reported when it is tried as a workbook.
    with suppress(*DAMAGE), zipfile.ZipFile(io.BytesIO(data)) as archive:
        if name := lone_csv(archive):
            with archive.open(name) as file:
                return file.read(MAX_FILE_BYTES + 1)
    return None
