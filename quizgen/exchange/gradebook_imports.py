"""Marks in the files that Canvas, Moodle, Blackboard and Brightspace import into their gradebooks."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exchange.downloaded_gradebooks import Download, PlatformColumn
from quizgen.exchange.gradebooks import Gradebook, GradebookQuiz, GradebookRow
from quizgen.exchange.hand_ins import listed
from quizgen.exchange.rosters import CANVAS_ID
from quizgen.exchange.spreadsheets import csv_bytes
from quizgen.figures import trimmed

PLATFORMS = {"canvas": "Canvas", "moodle": "Moodle", "blackboard": "Blackboard", "brightspace": "Brightspace"}

_EMAIL = "Email address"
# What each platform knows a student by, in order of preference.
_KEYS = {
    "canvas": (CANVAS_ID, "SIS User ID", "SIS Login ID"),
    "moodle": ("ID number", _EMAIL, "Username"),
    "blackboard": ("Username",),
    "brightspace": ("OrgDefinedId", "Username"),
}
# Where the university's own student number goes, if the class list did not come from the platform.
_STUDENT_NUMBER = {"canvas": "SIS User ID", "moodle": "ID number", "brightspace": "OrgDefinedId"}
_HOW_TO_IMPORT = {
    "canvas": "In Canvas, choose Grades, then Import, and check the changes that it lists.",
    "moodle": 'In Moodle, choose Grades, Import. Map from "{key}" to "{key}", and each quiz to its item.',
    "blackboard": "In Blackboard's gradebook, choose Upload (in Original, under Work Offline).",
    "brightspace": "In Brightspace, choose Grades, Enter Grades, Import.",
}


@dataclass(frozen=True)
class MarksFile:
    data: bytes
    students: int
    # What to check before importing it.
    notes: list[str]
    how_to_import: str


@dataclass(frozen=True)
class _Person:
    row: GradebookRow
    ids: Mapping[str, str]
    # What the platform holds now, by the column's heading. None if that is not known.
    held: Mapping[str, str] | None = None

    def __str__(self) -> str:
        return f"{self.row.student_id} ({self.row.name})"


def platform_named(name: str) -> str:
    if name.lower() not in PLATFORMS:
        raise QuizgenError(
            f'There is no format "{name}".{did_you_mean(name, PLATFORMS)} '
            f"The formats are {', '.join(PLATFORMS)}."
        )
    return name.lower()


def marks_file(
    book: Gradebook, platform: str, download: Download | None = None, column: str | None = None
) -> MarksFile:
    """Every quiz in `book` that has a mark. The platform's own `download` gives ids and columns."""
    marked = [quiz for quiz in book.quizzes if any(row.scores[quiz.id] is not None for row in book.rows)]
    if not marked:
        raise QuizgenError("Nothing has been handed in yet, so there are no marks to send.")
    if column and not (download and len(book.quizzes) == 1):
        raise QuizgenError("To choose a column, give one quiz and the gradebook that you downloaded.")
    sending = _Sending(book, platform)
    columns = sending.columns(marked, download, column)
    people = sending.people([quiz for quiz, _ in columns], download)
    key, people = sending.keyed(people)
    scores = [[sending.score(person, *pair) for pair in columns] for person in people]
    rows = _table(platform, key, people, [one for _, one in columns], scores)
    return MarksFile(
        csv_bytes(rows, quote_all=platform == "blackboard"),
        len(people),
        [f"{heading}:\n{listed(lines)}" if lines else heading for heading, lines in sending.said.items()],
        f"{_HOW_TO_IMPORT[platform].format(key=key)} Do not save it from Excel, which drops ids' zeros.",
    )


class _Sending:
    def __init__(self, book: Gradebook, platform: str) -> None:
        self.book, self.platform, self.name = book, platform, PLATFORMS[platform]
        self.said: dict[str, list[str]] = {}

    def say(self, heading: str, *lines: object) -> None:
        self.said.setdefault(heading, []).extend(map(str, lines))

    def columns(
        self, quizzes: Sequence[GradebookQuiz], download: Download | None, chosen: str | None
    ) -> list[tuple[GradebookQuiz, PlatformColumn]]:
        titles = Counter(quiz.title.casefold() for quiz in self.book.quizzes)
        columns, filled_by = [], dict[str, GradebookQuiz]()
        for quiz in quizzes:
            title = quiz.title if titles[quiz.title.casefold()] == 1 else f"{quiz.title} - {quiz.id}"
            new = PlatformColumn(_new_heading(self.platform, title, quiz.max_score), title, quiz.max_score)
            found = download and download.column(chosen, (title, _plain_title(self.platform, title), quiz.id))
            if download and not found and self.platform == "blackboard":
                self.say("These quizzes have no column of their name in Blackboard, and were left out", title)
                continue
            if found and (other := filled_by.setdefault(found.heading, quiz)) != quiz:
                raise QuizgenError(
                    f'The quizzes "{other.id}" and "{quiz.id}" would both go into "{found.name}". '
                    "Send one quiz at a time, and choose its column."
                )
            if found and not chosen and found.name.casefold() != title.casefold():
                self.say("Check that these go into the right columns", f"{title}: {found.name}")
            if not found:
                self.say(_about_new_columns(self.platform), f"{title}, out of {trimmed(quiz.max_score, 4)}")
            elif found.out_of is None:
                self.say(f"Check that {found.name} is out of {trimmed(quiz.max_score, 4)} in {self.name}.")
            elif found.out_of != quiz.max_score:
                scale = f"from {trimmed(quiz.max_score, 4)} points to {trimmed(found.out_of, 4)}"
                self.say("These marks were scaled to fit their columns", f"{found.name}: {scale}")
            columns.append((quiz, found or new))
        if download and not columns:
            raise QuizgenError(
                f"{download.source} has no column called {' or '.join(quiz.title for quiz in quizzes)}. "
                "Make one in Blackboard and download again, or choose one quiz and its column. "
                f"{download.offered}"
            )
        return columns

    def people(self, quizzes: Sequence[GradebookQuiz], download: Download | None) -> list[_Person]:
        """Those with no mark get no row, since an empty cell can wipe what the platform holds."""
        people, theirs = [], download.rows_of(self.book.rows) if download else {}
        for row in self.book.rows:
            person = _Person(row, self._ids(row))
            if all(row.scores[quiz.id] is None for quiz in quizzes):
                if any(quiz.id in row.in_progress for quiz in quizzes):
                    self.say("These have an attempt in progress, so are left out for now", person)
                elif not row.withdrawn:
                    self.say("These handed nothing in. They are left out, and do not get a zero", person)
            elif row.student_id in theirs:
                entry, held = theirs[row.student_id]
                people.append(_Person(row, {**entry.identities, _EMAIL: entry.email or ""}, held))
            elif download:
                self.say(
                    f"These cannot be found for certain in {download.source}, so their marks are left out",
                    person,
                )
            elif row.withdrawn:
                self.say("These have withdrawn, so their marks are left out", person)
            else:
                people.append(person)
        return people

    def _ids(self, row: GradebookRow) -> dict[str, str]:
        ids = {**row.identities, _EMAIL: row.email}
        if self.platform == "canvas" and CANVAS_ID not in ids:
            ids.setdefault("SIS Login ID", ids.get("Username", row.email))
        is_number = row.student_id not in (row.email, *map(ids.get, (CANVAS_ID, "SIS Login ID", "Username")))
        if is_number and self.platform in _STUDENT_NUMBER:
            ids.setdefault(_STUDENT_NUMBER[self.platform], row.student_id)
        return ids

    def keyed(self, people: Sequence[_Person]) -> tuple[str, list[_Person]]:
        """The id that reaches most students, and those whom it tells apart. Canvas tries each of its ids."""
        kinds, reached = _KEYS[self.platform], {}
        everyone = {row.student_id: self._ids(row) for row in self.book.rows if not row.withdrawn}
        everyone |= {one.row.student_id: dict(one.ids) for one in people}
        for kind in kinds:
            counts = Counter(ids.get(kind, "").casefold() for ids in everyone.values())
            reached[kind] = {
                one.row.student_id
                for one in people
                if one.ids.get(kind) and counts[one.ids[kind].casefold()] == 1
            }
        key = max(kinds, key=lambda kind: len(reached[kind]))
        used = kinds if self.platform == "canvas" else (key,)
        kept, needed = [], " or ".join(used)
        for one in people:
            if not any(one.row.student_id in reached[kind] for kind in used):
                self.say(f"These have no {needed} of their own, so their marks are left out", one)
                continue
            shared = {kind: "" for kind in kinds if one.row.student_id not in reached[kind]}
            kept.append(_Person(one.row, {**one.ids, **shared}, one.held))
        if not kept:
            raise QuizgenError(
                f"No student who has a mark has a known {' or '.join(kinds)} in {self.name}. "
                f"Download the gradebook from {self.name}, and give that file with --into."
            )
        if key != _EMAIL and any(one.held is None and key not in one.row.identities for one in kept):
            self.say(
                f"The class list did not come from {self.name}. "
                f"Check that it has the same {key} for each student."
            )
        return key, kept

    def score(self, person: _Person, quiz: GradebookQuiz, column: PlatformColumn) -> str:
        score, held = person.row.scores[quiz.id], (person.held or {}).get(column.heading, "")
        if score is None:
            if person.held is None:
                self.say(
                    "These have no score. Their empty cells can clear a mark that you gave in "
                    f"{self.name}; to avoid that, send one quiz at a time",
                    f"{person}: {quiz.title}",
                )
            return "" if held == "-" else re.sub(r"^(-?\d+),(\d+)$", r"\1.\2", held)
        if held.casefold() in ("ex", "exempt"):
            self.say(f"These are excused in {self.name}, and stay so", f"{person}: {quiz.title}")
            return held
        if quiz.id in person.row.provisional:
            self.say(
                "These marks are provisional, and are in the file as they stand", f"{person}: {quiz.title}"
            )
        scale = column.out_of / quiz.max_score if column.out_of and quiz.max_score else 1
        return trimmed(score * scale, 4, minus="-")


def _plain_title(platform: str, title: str) -> str:
    """Without what the platform would take for something else."""
    title = " ".join(title.split()).lstrip("=+-@ ")
    if platform == "canvas":
        title = re.sub(r"\b(Current|Final|Override) (Score|Points|Grade)", r"\1-\2", title)
        return re.sub(r"\((\d+)\)$", r"[\1]", title)
    banned = {"blackboard": r"[|\[\]]", "brightspace": r'[/"*<>+=|,%]'}.get(platform)
    return " ".join(re.sub(banned, " ", title).split()) if banned else title


def _new_heading(platform: str, title: str, out_of: float) -> str:
    endings = {"blackboard": f" [Total Pts: {trimmed(out_of, 4)} Score]", "brightspace": " Points Grade"}
    return _plain_title(platform, title) + endings.get(platform, "")


def _about_new_columns(platform: str) -> str:
    return {
        "canvas": "Canvas updates an assignment of the same title, and its points, or else offers a new one",
        "moodle": "Moodle does not scale marks, so give each item these points",
        "blackboard": (
            "Blackboard makes new text columns of these, worth no points until you edit them. To fill a "
            "column that exists, download the gradebook and give that file with --into"
        ),
        "brightspace": "Brightspace does not scale marks, so give each item this name and these points",
    }[platform]


def _table(
    platform: str,
    key: str,
    people: Sequence[_Person],
    columns: Sequence[PlatformColumn],
    scores: Sequence[Sequence[str]],
) -> list[list[str]]:
    headings, pairs = [column.heading for column in columns], list(zip(people, scores, strict=True))
    if platform == "canvas":
        kinds = (*_KEYS["canvas"], "Section")
        points = ["" if column.out_of is None else trimmed(column.out_of, 4) for column in columns]
        return [
            ["Student", "ID", *kinds[1:], *headings],
            ["Points Possible", *[""] * len(kinds), *points],
            # Canvas falls back to the first student of the same name. With the id beside it, no name matches.
            *([str(one), *(one.ids.get(kind, "") for kind in kinds), *its] for one, its in pairs),
        ]
    if platform == "blackboard":
        return [
            ["Last Name", "First Name", key, *headings],
            *(
                [one.ids.get("Last name", one.row.name), one.ids.get("First name", ""), one.ids[key], *its]
                for one, its in pairs
            ),
        ]
    if platform == "brightspace":
        return [
            [key, *headings, "End-of-Line Indicator"],
            *([f"#{one.ids[key]}", *its, "#"] for one, its in pairs),
        ]
    return [[key, "Name", *headings], *([one.ids[key], one.row.name, *its] for one, its in pairs)]
