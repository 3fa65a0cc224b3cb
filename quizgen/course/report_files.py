"""Save a report or a gradebook where only its owner can read it, and over nobody's work."""

from collections.abc import Sequence
from pathlib import Path

from quizgen.course.folders import require_apart_from_papers, write_whole
from quizgen.errors import QuizgenError
from quizgen.exchange.gradebooks import Gradebook, gradebook_csv, gradebook_xlsx
from quizgen.exchange.spreadsheets import csv_bytes
from quizgen.render.pages import report_page
from quizgen.render.quiz_report import QuizReport

_REPORT_MARK = b'<main class="quiz-report">'


def save_quiz_report(path: Path, report: QuizReport) -> None:
    _require_place(path, "--out", ".html", ".htm")
    if path.is_file() and _REPORT_MARK not in path.read_bytes():
        raise QuizgenError(f"{path} exists, and is not an earlier report. Choose another name.")
    write_whole(path, report_page(report).encode(), private=True)


def save_gradebook(path: Path, book: Gradebook, *, replace: bool) -> None:
    _require_place(path, "--out", ".xlsx", ".csv")
    _save(
        path, gradebook_csv(book) if path.suffix.lower() == ".csv" else gradebook_xlsx(book), replace=replace
    )


def save_marks_file(path: Path, data: bytes, *, replace: bool) -> None:
    _require_place(path, "--out", ".csv")
    _save(path, data, replace=replace)


def _save(path: Path, data: bytes, *, replace: bool) -> None:
    """People add to a gradebook, so an earlier one is not replaced unasked."""
    if path.is_file() and not replace and path.read_bytes() != data:
        raise QuizgenError(
            f"{path} exists, and may hold your own changes. Add --replace, or choose another name."
        )
    write_whole(path, data, private=True)


def save_results(path: Path, rows: Sequence[Sequence[str]]) -> None:
    """Every row ends with its quiz and course. The file replaces only an earlier one that is alike."""
    if path.suffix.lower() == ".xlsx":
        raise QuizgenError(
            f'--csv writes CSV, so cannot make {path}. For a workbook, use "quizgen gradebook".'
        )
    _require_place(path, "--csv", ".csv")
    if path.is_file() and (earlier := path.read_bytes().splitlines()):
        header, *ending = csv_bytes([rows[0], *(["", *row[-2:]] for row in rows[1:2])]).splitlines()
        if earlier[0] != header or not all(line.endswith(tuple(ending)) for line in earlier[1:]):
            raise QuizgenError(
                f"{path} exists, and is not an earlier copy of this quiz's results. Choose another name."
            )
    write_whole(path, csv_bytes(rows), private=True)


def _require_place(path: Path, option: str, *suffixes: str) -> None:
    if path.is_dir() or path.suffix.lower() not in suffixes:
        raise QuizgenError(f"{option} takes a file whose name ends in {' or '.join(suffixes)}, not {path}.")
    if not path.parent.is_dir():
        raise QuizgenError(
            f"There is no folder {path.parent}. Make it, or choose another place with {option}."
        )
    require_apart_from_papers(path, option)
