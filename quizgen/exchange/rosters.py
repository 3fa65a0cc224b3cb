"""Class lists, as Canvas, Moodle, Blackboard and Brightspace export them and as people keep them."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exchange import roster_headings as headings
from quizgen.exchange.hand_ins import listed
from quizgen.tables import Cells, HeaderNotFound, Table, header_key, quoted, read_table

CANVAS_ID = "Canvas ID"

_ADDRESS = re.compile(r"[^\s<>:;,]+@[^\s<>;,]+")
_NO_VALUE = {"", "-", "n/a", "#n/a"}


@dataclass(frozen=True)
class RosterEntry:
    id: str
    name: str
    email: str | None = None
    # Each identity column's value, under its English heading: a gradebook's key is often not `id`.
    identities: Mapping[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class _Layout:
    """Where each kind of column is; the lists are in order of preference."""

    ids: list[int]
    emails: list[int]
    # The columns that are kept as identities, with their English headings.
    kinds: dict[int, str]
    full_name: int | None
    first_name: int | None
    last_name: int | None


def read_roster(
    path: str | Path, *, encoding: str | None = None, say: Callable[..., None] | None = None
) -> list[RosterEntry]:
    """The students in file order. Every one must have an id or an email address of their own."""
    table = roster_table(path, encoding)
    if say:
        say(*table.notes)
    return [entry for entry, _ in roster_rows(table)]


def roster_rows(table: Table) -> list[tuple[RosterEntry, Cells]]:
    layout = _layout(table)
    entries, problems = [], []
    first_rows: dict[str, int] = {}
    for number, row in table.numbered_rows():
        entry = _entry(layout, row)
        if row == table.header or _is_not_a_student(entry):
            continue
        if not entry.id:
            problems.append(f"row {number}: {quoted(entry.name)} has no id or email address. Add one.")
        elif re.fullmatch(r"\d[.,]\d+E\+\d+", entry.id, re.IGNORECASE):
            problems.append(
                f"row {number}: a spreadsheet has shortened the id to {entry.id}. "
                "Export the list again, or format the column as text and retype it."
            )
        elif (first := first_rows.setdefault(entry.id.casefold(), number)) != number:
            problems.append(f"row {number}: the id {quoted(entry.id)} is also in row {first}. Keep one row.")
        entries.append((entry, row))
    if problems:
        lines = [f"{table.source}, {problem}" for problem in problems]
        raise QuizgenError(f"The roster was not read.\n{listed(lines)}")
    if not entries:
        raise QuizgenError(f"{table.source} has column names but no students. Add a row for each student.")
    return entries


def roster_table(path: str | Path, encoding: str | None) -> Table:
    identifying = {*map(header_key, chain(headings.IDS, *headings.IDS.values(), headings.EMAILS))}

    def is_header(row: Sequence[str]) -> bool:
        # A title such as "Email:, j.smith@…" names the lecturer; a header holds no addresses.
        return not any("@" in cell for cell in row) and any(_heading_key(cell) in identifying for cell in row)

    try:
        return read_table(path, is_header, encoding=encoding)
    except HeaderNotFound as error:
        raise QuizgenError(
            f"{Path(path).name} has no column of student ids or email addresses, and names will not do, "
            f'as two students can share one. {error.found} Head a column "id" or "email".'
        ) from None


def points_possible(table: Table) -> Cells | None:
    """Canvas's row of each assignment's points."""
    return next((row for row in table.rows if "Points Possible" in row), None)


def _plain_heading(heading: str) -> str:
    """So that "Student #" is a number, and "Student ID (8 digits)" an id."""
    return re.sub(r"(?<=\w) ?#$", " number", re.sub(r"(?<=\w) \([^()]*[^\W\d][^()]*\)$", "", heading))


def _heading_key(heading: str) -> str:
    return header_key(_plain_heading(heading))


def _layout(table: Table) -> _Layout:
    plain: list[str] = []
    for title in table.header:
        # Moodle's grade columns end in "(Real)". Of "Email (work)" and "Email (home)", the first is taken.
        is_kept = title.endswith("(Real)") or _plain_heading(title) in (*table.header, *plain)
        plain.append(title if is_kept else _plain_heading(title))
    table = replace(table, header=tuple(plain))

    def every(*names: str) -> list[int]:
        return list(dict.fromkeys(at for name in names if (at := table.find(name)) is not None))

    kinds = {at: kind for kind, others in headings.IDS.items() for at in every(kind, *others)}
    ids = list(kinds)
    # Other lists have a "Section" and an "ID" too, but only Canvas has SIS ids or a row of points.
    if every("SIS User ID", "SIS Login ID") or points_possible(table):
        kinds |= {at: kind for kind in headings.CANVAS_ONLY for at in every(kind)}
        kinds |= dict.fromkeys(every("ID"), CANVAS_ID)
    first_name, last_name = table.find(*headings.FIRST_NAMES), table.find(*headings.LAST_NAMES)
    if first_name is not None and last_name is not None:
        kinds |= {first_name: "First name", last_name: "Last name"}
    emails = every(*headings.EMAILS, "SIS Login ID")
    return _Layout(ids, emails, kinds, table.find(*headings.FULL_NAMES), first_name, last_name)


def _entry(layout: _Layout, row: Cells) -> RosterEntry:
    values = {at: _identity(row[at]) for at in (*layout.kinds, *layout.emails)}
    email = next((found[0] for at in layout.emails if (found := _ADDRESS.search(values[at][:500]))), None)
    student_id = next(filter(None, (values[at] for at in layout.ids)), email or "")
    identities = {kind: values[at] for at, kind in reversed(layout.kinds.items()) if values[at]}
    return RosterEntry(student_id, _name(layout, row) or student_id, email, identities)


def _identity(cell: str) -> str:
    """Without Brightspace's # and the marks by which a spreadsheet keeps leading zeros."""
    visible = "".join(character for character in cell if unicodedata.category(character) != "Cf").strip()
    visible = re.sub(r"^(\d+)\.0$", r"\1", visible)
    return "" if visible.lower() in _NO_VALUE else re.sub(r"""^="(.*)"$|^[#']""", r"\1", visible).strip()


def _name(layout: _Layout, row: Cells) -> str:
    full, first, last = (
        "" if at is None else row[at] for at in (layout.full_name, layout.first_name, layout.last_name)
    )
    if first and last:
        parts = [first, last]
    elif first or last:
        # Beside "Surname", "Name" may be the first name; beside "First name", the surname.
        parts = [full] if (first or last) in full.replace(",", " ").split() else [first or full, last or full]
    else:
        surname, _, given = full.partition(",")
        parts = [full] if re.fullmatch(r" ?(?:[JS]r\.?|I{2,3})", given) else [given, surname]
    return unicodedata.normalize("NFC", " ".join(" ".join(parts).split()))


def _is_not_a_student(entry: RosterEntry) -> bool:
    """Rows about the columns, ruled lines, totals, and the accounts with which staff preview a course."""
    if not entry.id:
        return header_key(entry.name) in ("", "pointspossible", "total")
    if header_key(entry.id) == "total" or not any(map(str.isalnum, entry.id + entry.name)):
        return True
    if entry.name == "Test Student" and entry.id == entry.identities.get(CANVAS_ID):
        return True
    return any(
        value.endswith("_previewuser")
        or (value == entry.id and re.fullmatch("[0-9a-f]{40}", value) and entry.name == "Test Student")
        for value in entry.identities.values()
    )
