"""Write CSV and Excel files in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime

_FORMULA = re.compile(r"'*(?:[=+\-@]|\s+[=+\-@]|[\t\r])")
_NEGATIVE_NUMBER = re.compile(r"-(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?%?")


def guarded(text: str) -> str:
    """Text that a spreadsheet would run as a formula gains an apostrophe."""
    return f"'{text}" if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell


def csv_bytes(rows: Iterable[Sequence[str]], *, quote_all: bool = False) -> bytes:
    """With the byte order mark that tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL).writerows(
        map(guarded, row) for row in rows
    )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def xlsx_bytes(header: Sequence[str], rows: Iterable[Sequence[str]], *, frozen_columns: int) -> bytes:
    """Whole columns are formatted as text, so Excel leaves alone what is typed into the blank cells."""
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        # A fixed date keeps the file the same from run to run.
        book.set_properties({"created": datetime(2000, 1, 1)})
        sheet = book.add_worksheet("Answers")
        as_text = book.add_format({"num_format": "@"})
        as_heading = book.add_format({"num_format": "@", "bold": True, "bottom": 1})
        for column, name in enumerate(header):
            sheet.set_column(
                column, column, max(len(name) + 2, 22 if column < frozen_columns else 12), as_text
            )
            sheet.write_string(0, column, name, as_heading)
        for number, row in enumerate(rows, start=1):
            for column, text in enumerate(row):
                if text:
                    sheet.write_string(number, column, text, as_text)
        sheet.freeze_panes(1, frozen_columns)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    return output.getvalue()
