"""Class lists, as Canvas, Moodle, Blackboard and Brightspace export them and as people keep them."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exchange.hand_ins import listed
from quizgen.tables import Cells, HeaderNotFound, Table, header_key, quoted, read_table

# A student's id is the first of these that is filled in. Canvas's "ID" is its own number, so comes late.
_IDS = (
    *("SIS User ID", "SIS Login ID", "OrgDefinedId", "Student ID", "Student number", "Student no"),
    *(
        "Student ID number",
        "Student num",
        "ID number",
        "ID no",
        "Matriculation number",
        "Matric number",
        "Matric no",
    ),
    *("Registration number", "Reg no", "Candidate number", "Candidate no", "Roll number", "Roll no", "SID"),
    *("Matrikelnummer", "ID-Nummer", "Numéro d'identification", "Número de ID", "ID"),
    *("User ID", "Username", "Login", "Login ID", "NetID"),
)
_EMAILS = (
    *("Email", "Email address", "Student email", "University email", "Mail"),
    *("E-Mail-Adresse", "Adresse de courriel", "Dirección de correo"),
)
_OTHER_IDENTITIES = ("Integration ID", "Root Account", "Section")
_FULL_NAMES = ("Name", "Full name", "Student name", "Student")
_FIRST_NAMES = ("First name", "First names", "First", "Given name", "Given names", "Forename", "Forenames")
_LAST_NAMES = ("Last name", "Last", "Surname", "Family name")
_FIRST_NAMES_ABROAD = ("Vorname", "Prénom", "Nombre", "Voornaam")
_LAST_NAMES_ABROAD = ("Nachname", "Nom de famille", "Nom", "Apellido(s)", "Achternaam")
_NO_VALUE = {"", "-", "n/a", "#n/a"}


@dataclass(frozen=True)
class RosterEntry:
    id: str
    name: str
    email: str | None = None
    # Each identity column's value, under the file's own heading: a gradebook's key is often not `id`.
    identities: Mapping[str, str] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class _Layout:
    """Where each kind of column is; the lists are in order of preference."""

    ids: list[int]
    emails: list[int]
    others: list[int]
    full_name: int | None
    first_name: int | None
    last_name: int | None


def read_roster(
    path: str | Path, *, encoding: str | None = None, say: Callable[..., None] | None = None
) -> list[RosterEntry]:
    """The students in file order. Every one must have an id or an email address of their own."""
    table = _roster_table(path, encoding)
    if say:
        say(*table.notes)
    layout = _layout(table)
    entries, problems = [], []
    first_rows: dict[str, int] = {}
    for number, row in table.numbered_rows():
        entry = _entry(table.header, layout, row)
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
        entries.append(entry)
    if problems:
        lines = [f"{table.source}, {problem}" for problem in problems]
        raise QuizgenError(f"The roster was not read.\n{listed(lines)}")
    if not entries:
        raise QuizgenError(f"{table.source} has column names but no students. Add a row for each student.")
    return entries


def _roster_table(path: str | Path, encoding: str | None) -> Table:
    identifying = {header_key(name) for name in _IDS + _EMAILS}

    def is_header(row: Sequence[str]) -> bool:
        # A title such as "Email:, j.smith@…" names the lecturer; a header holds no addresses.
        return not identifying.isdisjoint(map(header_key, row)) and not any("@" in cell for cell in row)

    try:
        return read_table(path, is_header, encoding=encoding)
    except HeaderNotFound as error:
        raise QuizgenError(
            f"{Path(path).name} has no column of student ids or email addresses, and names will not do, "
            f'as two students can share one. {error.found} Head a column "id" or "email".'
        ) from None


def _layout(table: Table) -> _Layout:
    def every(names: Sequence[str]) -> list[int]:
        return list(dict.fromkeys(at for name in names if (at := table.find(name)) is not None))

    return _Layout(
        ids=every(_IDS),
        emails=every((*_EMAILS, "SIS Login ID")),
        others=every(_OTHER_IDENTITIES),
        full_name=table.find(*_FULL_NAMES),
        first_name=table.find(*_FIRST_NAMES, *_FIRST_NAMES_ABROAD),
        last_name=table.find(*_LAST_NAMES, *_LAST_NAMES_ABROAD),
    )


def _entry(header: Cells, layout: _Layout, row: Cells) -> RosterEntry:
    values = {at: _identity(row[at]) for at in sorted(layout.ids + layout.emails + layout.others)}
    email = next((values[at] for at in layout.emails if "@" in values[at]), None)
    student_id = next(filter(None, (values[at] for at in layout.ids)), email or "")
    identities = {header[at]: value for at, value in values.items() if value}
    return RosterEntry(student_id, _name(layout, row) or student_id, email, identities)


def _identity(cell: str) -> str:
    """Without Brightspace's # and the marks by which a spreadsheet keeps leading zeros."""
    visible = "".join(character for character in cell if unicodedata.category(character) != "Cf").strip()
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
    return any(
        value.endswith("_previewuser")
        or (value == entry.id and re.fullmatch("[0-9a-f]{40}", value) and entry.name == "Test Student")
        for value in entry.identities.values()
    )
