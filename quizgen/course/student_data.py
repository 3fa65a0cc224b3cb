"""Give a student all that is held on them, or erase it."""

import glob
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from quizgen.course import folders
from quizgen.course.papers import heading_of
from quizgen.course.standing import standing_of
from quizgen.errors import QuizgenError
from quizgen.exchange.identifiers import file_stems
from quizgen.questions.question import Question
from quizgen.render.documents import paper_json
from quizgen.store import student_rows
from quizgen.store.courses import Course, Student, students_of
from quizgen.store.database import Database
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz, quizzes_in

Rows = Mapping[str, Sequence[Mapping[str, Any]]]

# Columns that would open an account or give a key away. Frozen questions are exported as they were asked.
SECRET = re.compile("hash|secret|token|seed|nonce|frozen")
# The parts of a mark that can state the right answer.
_REASONS = ("feedback", "hint", "detail", "misconception")
_WITHHELD = "withheld until the quiz closes"


@dataclass(frozen=True)
class Erased:
    # The number of rows removed from each table.
    rows: dict[str, int]
    # Files that quizgen wrote, and has left: the student's own, and those of the class that name them.
    own_files: list[Path]
    shared_files: list[Path]
    # Whether the database's files are known to hold no trace. Never so on PostgreSQL.
    scrubbed: bool


def find_student(database: Database, reference: str, course: str | None = None) -> tuple[Student, Course]:
    """By their exact id, else their email address, else their name. Nothing is guessed."""
    with database.reading() as connection:
        enrolled = [one for one in student_rows.everyone(connection) if course in (None, one[1].name)]
    wanted = reference.strip()
    found = [one for one in enrolled if one[0].roster_id == wanted] or [
        one
        for one in enrolled
        if wanted and wanted.casefold() in (one[0].email.casefold(), one[0].name.casefold())
    ]
    if not found:
        place = f'the course "{course}"' if course else f"the database {database.address}"
        raise QuizgenError(f'There is no student "{reference}" in {place}. Give their whole id.')
    if len(found) > 1:
        choices = " or ".join(f'{student} in the course "{its.name}"' for student, its in found)
        raise QuizgenError(f'"{reference}" could be {choices}. Give the id, and the course with --course.')
    return found[0]


def export_student(database: Database, course: Course, student: Student, *, now: datetime) -> dict[str, Any]:
    """Ready for `json.dumps`. It holds no key and no secret."""
    with database.reading() as connection:
        rows = student_rows.rows_of(connection, student)
        quizzes = {quiz.id: quiz for quiz in quizzes_in(connection, course)}
        still_open = {
            quiz.id
            for quiz in quizzes.values()
            if (standing := standing_of(connection, quiz, student, now))
            and (standing.running or not standing.has_closed)
        }
    if not rows["students"]:
        raise QuizgenError(f"{student} has been erased.")
    seen = {row["paper_id"] for name in ("attempts", "marks") for row in rows[name]}
    papers = []
    for paper in rows.pop("papers"):
        quiz, is_open = quizzes[paper["quiz_id"]], paper["quiz_id"] in still_open
        own = {
            name: [row for row in its if row["paper_id"] == paper["id"]]
            for name, its in rows.items()
            if its and "paper_id" in its[0]
        }
        if is_open and "marks" in own:
            own["marks"] = [{**mark, **dict.fromkeys(_REASONS, _WITHHELD)} for mark in own["marks"]]
        unseen = is_open and paper["id"] not in seen
        asked = _WITHHELD if unseen else _as_asked(quiz, Paper(paper["id"], paper["code"], student), own)
        papers.append({"quiz": quiz.name, "title": quiz.title, **_plain(paper), "asked": asked, **_tidy(own)})
    return {
        "format": "quizgen-student",
        "version": 1,
        "exported_at": now.isoformat(),
        "course": course.title,
        "student": _plain(rows.pop("students")[0]),
        "papers": papers,
        **_tidy({name: [row for row in its if row.get("paper_id") is None] for name, its in rows.items()}),
    }


def _as_asked(quiz: StoredQuiz, paper: Paper, rows: Rows) -> Any:
    frozen = {row["item"]: row["frozen"] for row in rows["questions"]}
    # A withdrawn paper can have questions that the quiz no longer has.
    order = dict.fromkeys([*(item for item in quiz.item_order if item in frozen), *frozen])
    questions = {item: Question.from_json(frozen[item]) for item in order}
    return paper_json(heading_of(quiz, paper), questions)["questions"]


def _tidy(rows: Rows) -> dict[str, list[dict[str, Any]]]:
    return {name: [_plain(row) for row in its] for name, its in rows.items() if its}


def _plain(row: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value.isoformat() if hasattr(value, "isoformat") else value
        for name, value in row.items()
        if not (SECRET.search(name) or isinstance(value, bytes) or name in ("paper_id", "student_id"))
    }


def erase_student(database: Database, course: Course, student: Student) -> Erased:
    """Remove every row about them. It cannot be undone, and no record of it is kept."""
    with database.writing() as connection:
        # SQLite can give an erased student's number to the next who enrols.
        if (student, course) not in student_rows.everyone(connection):
            raise QuizgenError(f"{student} has been changed or erased meanwhile. Look them up again.")
        stem = file_stems(one.roster_id for one in students_of(connection, course))[student.roster_id]
        quizzes = quizzes_in(connection, course)
        rows = student_rows.delete_rows(connection, course, student)
    file = database.address.file
    scrubbed = bool(file and student_rows.scrub(file))
    own: set[Path] = set()
    shared = set(file.parent.glob(f"{glob.escape(file.name)}-*.backup") if file else ())
    for quiz in quizzes:
        own.update(_own_files(quiz, stem))
        shared.update(_class_files(quiz, student))
    return Erased({name: n for name, n in rows.items() if n}, sorted(own), sorted(shared - own), scrubbed)


def _own_files(quiz: StoredQuiz, stem: str) -> Iterator[Path]:
    theirs = re.compile(rf"{re.escape(stem)}(\.attempt-\d+)?(\.feedback)?\.[a-z]+")
    for folder in filter(None, (quiz.output_folder, quiz.feedback_folder)):
        yield from (
            path for path in Path(folder).rglob(f"{glob.escape(stem)}.*") if theirs.fullmatch(path.name)
        )


def _class_files(quiz: StoredQuiz, student: Student) -> Iterator[Path]:
    if quiz.output_folder:
        private = Path(quiz.output_folder, folders.INSTRUCTOR)
        if (label := folders.read_label(private)) and student.roster_id in label.students:
            yield from (path for path in private.iterdir() if path.is_file())
