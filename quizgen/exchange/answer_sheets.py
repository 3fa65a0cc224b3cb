"""Read an answer sheet: a row for each student and a column for each answer."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exchange.cells import entry_from_cell, shows_decimal_comma
from quizgen.exchange.hand_ins import Batch, HandIn, Refused, listed
from quizgen.exchange.spreadsheets import unguarded
from quizgen.tables import HeaderNotFound, Table, header_key, quoted, read_tables

IDENTITY_COLUMNS = ("student_id", "name", "paper")
_IDS, _CODES = ("student_id", "id", "student number"), ("paper", "paper code")
_NAMES = ("name", "student name", "full name")
_MISSING_SHOWN = 3


def read_answer_sheet(path: Path, columns: Sequence[str], *, encoding: str | None = None) -> Batch:
    """`columns` are the quiz's answers, each "ITEM.ANSWER"."""
    sheets = [_read(table, columns) for table in _tables(path, columns, encoding)]
    return Batch(
        [hand_in for hand_ins, _ in sheets for hand_in in hand_ins],
        [note for _, notes in sheets for note in notes],
        copies_expected=False,
    )


def _read(table: Table, columns: Sequence[str]) -> tuple[list[HandIn], list[str]]:
    identity = [table.find(*names) for names in (_IDS, _NAMES, _CODES)]
    known = set(columns)
    positions = {
        column: at
        for column in columns
        if (at := table.find(column)) is not None
        and (table.header[at] == column or table.header[at] not in known)
    }
    missing = [column for column in columns if column not in positions]
    notes = [*table.notes, *_other_columns(table, {*identity, *positions.values()}, columns, missing)]
    if missing:
        more = f" and {len(missing) - _MISSING_SHOWN} more" if len(missing) > _MISSING_SHOWN else ""
        notes.append(
            f"{table.source} has no column for {', '.join(missing[:_MISSING_SHOWN])}{more}. "
            "Those answers stay blank or as stored."
        )
    decimal_commas = table.separator == ";" and any(
        shows_decimal_comma(row[at]) for row in table.rows for at in positions.values()
    )
    hand_ins, fillers = [], []
    for number, row in table.numbered_rows():
        # Sheets pasted one under another repeat their header.
        if row != table.header:
            student_id, name, code = ("" if at is None else unguarded(row[at]) for at in identity)
            entries = {
                column: entry_from_cell(unguarded(row[at]), decimal_commas=decimal_commas)
                for column, at in positions.items()
            }
            source, filled = f"{table.source}, row {number}", [one for one in entries.values() if one.typed]
            if filled and all(entry.is_filler for entry in filled):
                fillers.append(f"{source}: {quoted(filled[0].typed)}")
                entries = {}
            hand_ins.append(HandIn(source, student_id, name, code, entries))
    if fillers:
        notes.append(f"These rows hold only fillers, so were taken as blank:\n{listed(fillers)}")
    return hand_ins, notes


def _tables(path: Path, columns: Sequence[str], encoding: str | None) -> list[Table]:
    identifying, answers = set(map(header_key, _IDS + _CODES)), set(map(header_key, columns))

    def is_header(row: Sequence[str]) -> bool:
        keys = set(map(header_key, row))
        return bool(keys & identifying and keys & answers)

    try:
        return read_tables(path, is_header, encoding=encoding)
    except HeaderNotFound as error:
        raise QuizgenError(
            f'{path.name} is not an answer sheet for this quiz: it needs a column "student_id" and '
            f'one for each answer, such as "{columns[0]}". {error.found} Start from instructor/answers.csv.'
        ) from None


def _other_columns(
    table: Table, used: set[int | None], columns: Sequence[str], missing: Sequence[str]
) -> list[str]:
    """Notes on filled columns that are not graded. One that seems meant as an answer stops the sheet."""
    items = {column.partition(".")[0].lower() + "." for column in columns}
    notes, problems = [], []
    for at, title in enumerate(table.header):
        if at in used or not any(row[at] for row in table.rows):
            continue
        where = f"{table.source}, column {at + 1}: {quoted(title)}"
        meant_as_answer = title.lower().startswith(tuple(items)) or get_close_matches(
            title.lower(), columns, cutoff=0.8
        )
        if meant_as_answer or (missing and not title):
            problems.append(
                f"{where} is not an answer in this quiz.{did_you_mean(title, missing or columns)}"
            )
        else:
            notes.append(
                f"{where} is not an answer in this quiz, and was left out.{did_you_mean(title, missing)}"
            )
    if problems:
        raise Refused(problems, "Correct each heading, or delete its column, and run the command again.")
    return notes
