"""Read a sheet of answers, ours or a form's: a row for each student and a column for each answer."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exchange.cells import UNASKED, entry_from_cell, shows_decimal_comma
from quizgen.exchange.column_titles import PaperBox, Titles, UnclearTitle
from quizgen.exchange.hand_ins import Batch, HandIn, Refused, Sent, listed
from quizgen.exchange.numbering import numbering_of, renumbered
from quizgen.exchange.sheet_columns import (
    SheetColumns,
    identifies,
    is_forms_time,
    possible_answers,
    sheet_columns,
)
from quizgen.exchange.spreadsheets import unguarded
from quizgen.exchange.timestamps import possible_times
from quizgen.tables import Cells, HeaderNotFound, Table, quoted, read_tables

IDENTITY_COLUMNS = ("student_id", "name", "paper")
_MISSING_SHOWN = 3
_CORRECT_HEADINGS = "Correct each heading, or delete its column, and run the command again."

# The boxes that each column of answers fills, by its position.
Placed = dict[int, list[PaperBox]]


def read_answer_sheet(
    path: Path,
    boxes: Sequence[PaperBox],
    *,
    earlier_orders: Sequence[Sequence[str]] = (),
    encoding: str | None = None,
) -> Batch:
    """`earlier_orders` are those of the questions on papers that may have gone out before a reordering."""
    numberings = [Titles(boxes), *(Titles(renumbered(boxes, order)) for order in earlier_orders)]
    sheets = [_read(table, numberings) for table in _tables(path, numberings, encoding)]
    return Batch(
        [hand_in for hand_ins, _ in sheets for hand_in in hand_ins],
        [note for _, notes in sheets for note in notes],
        copies_expected=False,
    )


def _tables(path: Path, numberings: Sequence[Titles], encoding: str | None) -> list[Table]:
    titles = numberings[0]

    def is_answer(title: str) -> bool:
        return any(one.columns_meant(title) for one in numberings)

    def is_header(row: Sequence[str]) -> bool:
        if any("@" in cell and " " not in cell for cell in row) or sum(map(bool, row)) < 2:
            return False
        # A bare number may be a label, but is more likely to be part of a title above the header.
        answers = (is_answer(cell) and (not cell.isdecimal() or len(titles.boxes) == 1) for cell in row)
        return any(map(is_forms_time, row)) or (any(map(identifies, row)) and any(answers))

    try:
        return read_tables(path, is_header, encoding=encoding)
    except HeaderNotFound as error:
        raise QuizgenError(
            f'{path.name} is not an answer sheet for this quiz: it needs a column "student_id" and one for '
            f'each answer, such as "{titles.columns[0]}" or "{titles.suggested(titles.boxes[0])}". '
            f"{error.found} Start from instructor/answers.csv."
        ) from None


def _read(table: Table, numberings: Sequence[Titles]) -> tuple[list[HandIn], list[str]]:
    titles = numbering_of(table.source, possible_answers(table.header), numberings)
    placed, unclear = _place(table, titles)
    others = sheet_columns(table, set(placed))
    if not (others.ids or others.codes or others.emails):
        raise QuizgenError(
            f"{table.source} has no column of student ids, paper codes or email addresses, and names will "
            'not do, as two students can share one. Add a column "Student ID".'
        )
    covered = {box for boxes in placed.values() for box in boxes}
    missing = [box for box in titles.boxes if box not in covered]
    notes = [*table.notes, *_left_out(table, titles, others, placed, unclear, missing)]
    if titles is not numberings[0]:
        notes.append(
            f"{table.source}: the titles follow the order that the questions had before you moved them."
        )
    notes += _notes_on_titles(table, titles, placed, missing, is_form=bool(others.times))

    keys, by_layout = {}, defaultdict[str, dict[Hashable, str]](dict)
    for at, boxes in placed.items():
        is_everyones = len(boxes) == titles.layouts_of(boxes[0]) and len({box.column for box in boxes}) == 1
        keys[at] = (
            boxes[0].column if is_everyones or table.header[at] == boxes[0].column else table.header[at]
        )
        if keys[at] != boxes[0].column:
            by_layout[keys[at]] = {box.layout: box.column for box in boxes}
    unasked = {}
    for box in missing if others.times else ():
        by_layout[f"no {box.column}"][box.layout] = box.column
        unasked[f"no {box.column}"] = UNASKED

    decimal_commas = table.separator == ";" and any(
        shows_decimal_comma(row[at]) for row in table.rows for at in placed
    )
    hand_ins, fillers = [], []
    for (number, row), sent in zip(table.numbered_rows(), _sendings(table, others), strict=True):
        # Sheets pasted one under another repeat their header.
        if row != table.header:
            entries = {
                key: entry_from_cell(unguarded(row[at]), decimal_commas=decimal_commas)
                for at, key in keys.items()
            }
            source, filled = f"{table.source}, row {number}", [one for one in entries.values() if one.typed]
            if filled and all(entry.is_filler for entry in filled):
                fillers.append(f"{source}: {quoted(filled[0].typed)}")
                entries = {}
            student_id, *more_ids = _filled(row, others.ids) or [""]
            email, *more_emails = _filled(row, (at for at in others.emails if "@" in row[at])) or [""]
            code, *more_codes = _filled(row, others.codes) or [""]
            name = " ".join(_filled(row, others.name_parts) or _filled(row, others.names)[:1])
            also = (*more_ids, *more_emails, *more_codes)
            hand_ins.append(
                HandIn(source, student_id, name, code, entries | unasked, email, sent, by_layout, also)
            )
    if fillers:
        notes.append(f"These rows hold only fillers, so were taken as blank:\n{listed(fillers)}")
    return hand_ins, notes


def _filled(row: Cells, positions: Iterable[int]) -> list[str]:
    return [unguarded(row[at]) for at in positions if row[at]]


def _sendings(table: Table, others: SheetColumns) -> list[Sent | None]:
    if not others.times:
        return [None] * len(table.rows)
    at, counter = others.times[0], others.response_number
    return [
        Sent(row[at], times, int(row[counter]) if counter is not None and row[counter].isdecimal() else None)
        for row, times in zip(table.rows, possible_times([row[at] for row in table.rows]), strict=True)
    ]


def _place(table: Table, titles: Titles) -> tuple[Placed, dict[int, str]]:
    """Also why each doubtful column could not be placed."""
    placed, unclear = {}, {}
    first: dict[PaperBox, int] = {}
    for at, title in possible_answers(table.header).items():
        try:
            boxes = titles.place(title)
        except UnclearTitle as error:
            unclear[at] = str(error)
            continue
        if taken := [box for box in boxes if first.setdefault(box, at) != at]:
            other = first[taken[0]]
            raise Refused(
                [
                    f"{table.source}: columns {other + 1} and {at + 1}, {quoted(table.header[other])} and "
                    f"{quoted(title)}, are both {taken[0].column}."
                ],
                _CORRECT_HEADINGS,
            )
        if boxes:
            placed[at] = boxes
    return placed, unclear


def _left_out(
    table: Table,
    titles: Titles,
    others: SheetColumns,
    placed: Placed,
    unclear: dict[int, str],
    missing: Sequence[PaperBox],
) -> list[str]:
    """Notes on filled columns that are not graded. One that may be meant as an answer stops the sheet."""
    items = tuple({f"{box.item.lower()}." for box in titles.boxes})
    wanted = list(dict.fromkeys(box.column for box in missing))
    notes, problems, used = [], [], others.every | set(placed)
    for at, title in enumerate(table.header):
        if at in used or not any(row[at] for row in table.rows):
            continue
        where = f"{table.source}, column {at + 1}: {quoted(title)}"
        if at in unclear:
            problems.append(f"{where} {unclear[at]}")
        elif (
            title.lower().startswith(items)
            or get_close_matches(title.lower(), titles.columns, cutoff=0.8)
            or (missing and (others.times or not title))
        ):
            problems.append(
                f"{where} is not an answer in this quiz.{did_you_mean(title, wanted or titles.columns)}"
            )
        else:
            notes.append(
                f"{where} is not an answer in this quiz, and was left out.{did_you_mean(title, wanted)}"
            )
    if problems or not placed:
        lacking = f" No column is titled {', '.join(map(quoted, _suggestions(titles, missing)))}."
        raise Refused(
            problems or [f"{table.source} has no column of answers."],
            _CORRECT_HEADINGS + lacking * bool(missing and others.times),
        )
    return notes


def _suggestions(titles: Titles, boxes: Iterable[PaperBox]) -> list[str]:
    return list(dict.fromkeys(map(titles.suggested, boxes)))


def _notes_on_titles(
    table: Table, titles: Titles, placed: Placed, missing: Sequence[PaperBox], *, is_form: bool
) -> list[str]:
    notes = []
    if worded := [
        f"{quoted(table.header[at])} is {' or '.join(dict.fromkeys(box.column for box in boxes))}"
        for at, boxes in placed.items()
        if table.header[at] not in (boxes[0].column, titles.suggested(boxes[0]))
    ]:
        notes.append(f"{table.source}: the titles were read like this:\n{listed(worded)}")
    if missing and is_form:
        notes.append(
            f"{table.source} has no column for {', '.join(map(quoted, _suggestions(titles, missing)))}. "
            "Unless they are stored already, those parts wait for you, and the scores are provisional."
        )
    elif missing:
        columns = list(dict.fromkeys(box.column for box in missing))
        more = f" and {len(columns) - _MISSING_SHOWN} more" if len(columns) > _MISSING_SHOWN else ""
        notes.append(
            f"{table.source} has no column for {', '.join(columns[:_MISSING_SHOWN])}{more}. "
            "Those answers stay blank or as stored."
        )
    return notes
