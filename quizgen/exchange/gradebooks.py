"""A course's scores, students by quizzes, as CSV and as Excel."""

import io
from dataclasses import dataclass
from datetime import datetime

from quizgen.exchange.spreadsheets import csv_bytes
from quizgen.figures import fixed, trimmed

_IDENTITY = ("student_id", "name", "email")
_SUMS = ("total", "out_of", "percent", "not_handed_in", "in_progress", "provisional", "withdrawn")


@dataclass(frozen=True, slots=True)
class GradebookQuiz:
    id: str
    title: str
    max_score: float


@dataclass(frozen=True, slots=True)
class GradebookRow:
    student_id: str
    name: str
    email: str
    # What platforms know the student by.
    identities: dict[str, str]
    withdrawn: bool
    # By quiz id. None where nothing was handed in.
    scores: dict[str, float | None]
    # The quizzes that have no score yet because an online attempt is under way.
    in_progress: tuple[str, ...]
    # The quizzes on which a mark still needs a person.
    provisional: tuple[str, ...]
    # These three cover the quizzes handed in, so that a missing one is never taken for a zero.
    total: float | None
    out_of: float | None
    percent: float | None


@dataclass(frozen=True, slots=True)
class Gradebook:
    course: str
    quizzes: tuple[GradebookQuiz, ...]
    rows: tuple[GradebookRow, ...]


def gradebook_csv(book: Gradebook) -> bytes:
    def text(cell: str | float | None) -> str:
        return cell if isinstance(cell, str) else "" if cell is None else trimmed(cell, 4)

    return csv_bytes([text(cell) for cell in row] for row in _table(book))


def gradebook_xlsx(book: Gradebook) -> bytes:
    """Text is stored as text, whatever it looks like, and scores as numbers."""
    import xlsxwriter

    header, *rows = _table(book)
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as workbook:
        # A fixed date keeps the file the same from run to run.
        workbook.set_properties({"created": datetime(2000, 1, 1)})
        sheet = workbook.add_worksheet("Gradebook")
        as_text = workbook.add_format({"num_format": "@"})
        as_heading = workbook.add_format({"num_format": "@", "bold": True, "bottom": 1})
        as_provisional = workbook.add_format({"italic": True, "bg_color": "#FFF4D9"})
        for column, name in enumerate(header):
            sheet.write_string(0, column, name, as_heading)
            longest = max(len(cell) for row in (header, *rows) if isinstance(cell := row[column], str))
            sheet.set_column(column, column, min(longest + 4, 45))
        for number, (cells, row) in enumerate(zip(rows, book.rows, strict=True), start=1):
            unsettled = {
                at for at, one in enumerate(book.quizzes, len(_IDENTITY)) if one.id in row.provisional
            }
            for column, cell in enumerate(cells):
                if isinstance(cell, int | float):
                    style = as_provisional if column in unsettled else None
                    sheet.write_number(number, column, float(fixed(cell, 4)), style)
                elif cell:
                    sheet.write_string(number, column, cell, as_text)
        sheet.freeze_panes(1, 2)
        sheet.autofilter(0, 0, len(rows), len(header) - 1)
        sheet.ignore_errors({"number_stored_as_text": "A1:C1048576"})
    return output.getvalue()


def _table(book: Gradebook) -> list[list[str | float | None]]:
    quizzes = (f"{quiz.id} (out of {trimmed(quiz.max_score, 4)})" for quiz in book.quizzes)
    table: list[list[str | float | None]] = [[*_IDENTITY, *quizzes, *_SUMS]]
    for row in book.rows:
        percent = None if row.percent is None else float(fixed(row.percent, 1))
        missing = [
            quiz for quiz, score in row.scores.items() if score is None and quiz not in row.in_progress
        ]
        lists = map(", ".join, (missing, row.in_progress, row.provisional))
        sums = row.total, row.out_of, percent, *lists, "yes" * row.withdrawn
        table.append([row.student_id, row.name, row.email, *row.scores.values(), *sums])
    return table
