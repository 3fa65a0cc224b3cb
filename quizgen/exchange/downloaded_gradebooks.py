"""A gradebook as a platform exports it: its students, and the numbered columns that marks must go into."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exchange.gradebooks import GradebookRow
from quizgen.exchange.identifiers import loose_id
from quizgen.exchange.rosters import CANVAS_ID, RosterEntry, points_possible, roster_rows, roster_table
from quizgen.tables import Table, quoted

_POINTS = r"(?P<points>\d+(?:[.,]\d+)?)"
# Totals, letter grades and percentages do not fit these, and so are never filled in.
_HEADINGS = {
    "canvas": re.compile(r"(?P<kept>(?P<name>.+) \(\d+\))"),
    "moodle": re.compile(r"(?P<kept>(?P<name>.+) \((?!Percentage|Letter)[^()]+\))"),
    "blackboard": re.compile(
        rf"(?P<kept>(?P<name>.+?) *\[[^\[\]:]+: ?{_POINTS}"
        r"(?![\d.,]| ?(?:Percentage|Letter|Text|Complete))(?: [^\[\]]*)?\] ?\|\d+)"
    ),
    "brightspace": re.compile(rf"(?P<kept>(?P<name>.+) Points Grade)(?: <\w+ MaxPoints:{_POINTS}.*>)?"),
}
# Canvas's numbers and students' numbers are different things, and could coincide.
_FAMILIES = {
    **dict.fromkeys(("SIS User ID", "OrgDefinedId", "Student ID", "ID number", "ID"), "number"),
    **dict.fromkeys(("SIS Login ID", "Username"), "login"),
    CANVAS_ID: "canvas",
}

# A student, and their cells by heading.
Listing = tuple[RosterEntry, Mapping[str, str]]


@dataclass(frozen=True)
class PlatformColumn:
    # As an import must have it.
    heading: str
    name: str
    out_of: float | None
    # Moodle puts the kind of activity first, as in "Assignment: Week 3".
    without_kind: str = ""


@dataclass(frozen=True)
class Download:
    source: str
    columns: Sequence[PlatformColumn]
    listings: Sequence[Listing]

    @property
    def offered(self) -> str:
        names = ", ".join(quoted(one.name) for one in self.columns)
        return f"Its columns for points are {names}." if names else "It has no column for points."

    def column(self, chosen: str | None, titles: Sequence[str]) -> PlatformColumn | None:
        """The `chosen` one, or else the one with a quiz's title."""
        for wanted in [chosen] if chosen else titles:
            key = _name_key(wanted)
            found = [one for one in self.columns if one.heading == wanted] or [
                one for one in self.columns if key and key in map(_name_key, (one.name, one.without_kind))
            ]
            if len(found) > 1:
                headings = " and ".join(f'"{one.heading}"' for one in found)
                raise QuizgenError(
                    f"{self.source} has both {headings}. Choose one quiz, and give its column in full."
                )
            if found:
                return found[0]
        if chosen:
            raise QuizgenError(f"{self.source} has no column {quoted(chosen)}. {self.offered}")
        return None

    def rows_of(self, students: Sequence[GradebookRow]) -> dict[str, Listing]:
        """By student id, for those who fit one row that nobody else fits. Names play no part."""
        index: dict[tuple[str, str], set[int]] = defaultdict(set)
        for at, (entry, _) in enumerate(self.listings):
            for key in _keys(entry.id, entry.email or "", entry.identities):
                index[key].add(at)
        fits = {}
        for row in students:
            found = [index[key] for key in _keys(row.student_id, row.email, row.identities) if key in index]
            # A shared address fits several rows, and an id narrows it. Ids that disagree leave none.
            common = list(set.intersection(*sorted(found, key=len))) if found else []
            if len(common) == 1 and not _numbers_differ(row, self.listings[common[0]][0]):
                fits[row.student_id] = common[0]
        claims = Counter(fits.values())
        return {student: self.listings[at] for student, at in fits.items() if claims[at] == 1}


def read_download(path: str | Path, platform: str, *, encoding: str | None = None) -> Download:
    table = roster_table(path, encoding)
    columns = dict(_columns(table, platform))
    listings = [
        (entry, {column.heading: row[at] for at, column in columns.items()})
        for entry, row in roster_rows(table)
    ]
    return Download(table.source, list(columns.values()), listings)


def _columns(table: Table, platform: str) -> Iterator[tuple[int, PlatformColumn]]:
    possible = points_possible(table)
    for at, heading in enumerate(table.header):
        if found := _HEADINGS[platform].fullmatch(heading):
            points = found.groupdict().get("points") or (possible[at] if possible else "")
            out_of = float(points.replace(",", ".")) if re.fullmatch(_POINTS, points) else None
            without_kind = found["name"].partition(": ")[2] if platform == "moodle" else ""
            yield at, PlatformColumn(found["kept"], found["name"], out_of or None, without_kind)


def _name_key(name: str) -> list[str]:
    """Word by word, since "Quiz 1.1" is not "Quiz 11"."""
    return re.findall(r"\d+|[^\W\d_]+", name.casefold())


def _keys(student_id: str, email: str, identities: Mapping[str, str]) -> set[tuple[str, str]]:
    keys = {(_FAMILIES[kind], value) for kind, value in identities.items() if kind in _FAMILIES}
    if email:
        keys.add(("login", email))
    if student_id not in {value for _, value in keys} or student_id == identities.get("ID"):
        # A hand-kept list's "id" may be either.
        keys |= {("number", student_id), ("login", student_id)}
    return {(family, loose_id(value)) for family, value in keys}


def _numbers_differ(row: GradebookRow, entry: RosterEntry) -> bool:
    """Someone else may have the same address or user name."""
    ours, theirs = (
        {value for family, value in keys if family == "number" and value.isdecimal()}
        for keys in (_keys(row.student_id, "", row.identities), _keys(entry.id, "", entry.identities))
    )
    return bool(ours and theirs) and ours.isdisjoint(theirs)
