"""Save new sign-in codes. The file is their only copy, so it must never hold codes that do not work."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from quizgen.course import access
from quizgen.course.folders import write_whole
from quizgen.errors import QuizgenError
from quizgen.store.courses import Course, Student
from quizgen.store.database import Database
from quizgen.tables import read_table


def save_links(
    database: Database, course: Course, out: Path, site: str, *, now: datetime, reset: Sequence[Student] = ()
) -> list[Student]:
    """The students in the file. It is written before their codes are stored, and gets its name afterwards."""
    draft = out.with_name(f".{out.name}.incomplete")

    def write_draft(issued: dict[Student, str]) -> None:
        if issued:
            _require_free(out)
            write_whole(draft, access.mail_merge_sheet(issued, site), private=True)

    students = _left_by_an_earlier_run(database, draft) or list(
        access.issue_codes(database, course, now=now, reset=reset, deliver=write_draft)
    )
    if students:
        _require_free(out)
        draft.replace(out)
    if reset and set(reset) != set(students):
        raise QuizgenError(
            f"An earlier run was cut short, and its links are now in {out}. Send those out. "
            "Nothing else was reset: run this again with another --out."
        )
    return students


def _require_free(out: Path) -> None:
    if out.exists():
        raise QuizgenError(f"{out} exists, and may be the only copy of other codes. Choose another --out.")


def _left_by_an_earlier_run(database: Database, draft: Path) -> list[Student]:
    """Nobody, unless that run was stopped after it had stored their codes."""
    if not draft.exists():
        return []
    table = read_table(draft, lambda header: "code" in header)
    students = []
    for row in table.rows:
        with suppress(access.WrongCode):
            students.append(access.student_with_code(database, row[table.header.index("code")]))
    return students
