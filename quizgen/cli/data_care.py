"""`backup`, `restore`, `export-student` and `erase-student`: care of the stored data."""

import json
import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli.console import counted, say, show, show_json
from quizgen.cli.options import DEFAULT_DATABASE, Db
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.store.backups import Copied

Backup = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]
Person = Annotated[str, typer.Argument(metavar="STUDENT", help="An id, an email address or a name.")]
TheirCourse = Annotated[
    str | None, typer.Option("--course", metavar="NAME", help="Needed if they are in several courses.")
]


def backup(file: Backup, db: Db = DEFAULT_DATABASE) -> None:
    """Copy the database to a new file, even while it is in use.

    \b
    Examples:
      quizgen backup marks-2027-03-01.backup
    """
    from quizgen.store.backups import back_up
    from quizgen.store.database import open_database

    with open_database(db, say=say) as database:
        copied = back_up(database, file, now=datetime.now(UTC))
    show(f"Backed up and checked {_contents(copied)} in {file}.")
    say("It holds every key and every mark. Keep it private, and on another disk.")


def restore(
    file: Backup,
    replace: Annotated[
        bool, typer.Option("--replace", help="Lose all that the database now holds, in every course.")
    ] = False,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Fill a new database from a backup.

    A backup of SQLite can be restored into PostgreSQL, and the other way round.

    \b
    Examples:
      quizgen restore marks-2027-03-01.backup
      quizgen restore marks-2027-03-01.backup --db postgresql://quizgen@localhost/marks
    """
    from quizgen.store import backups
    from quizgen.store.address import parse_address

    copied = backups.restore(file, db, replace=replace)
    when = f", as they were at {copied.taken_at.astimezone():%Y-%m-%d %H:%M}" if copied.taken_at else ""
    show(f"Restored and checked {_contents(copied)} in {parse_address(db)}{when}.")


def _contents(copied: "Copied") -> str:
    courses, students, papers, answers = (
        counted(copied.rows[f"{noun}s"], noun) for noun in ("course", "student", "paper", "answer")
    )
    return f"{courses}, {students}, {papers} and {answers}"


def export_student(
    student: Person,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Save it as a new, private file.")] = None,
    course: TheirCourse = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Give all that is held on a student, as JSON.

    \b
    Examples:
      quizgen export-student 20260117 --out 20260117.json
    """
    from quizgen.course import student_data
    from quizgen.course.folders import write_whole
    from quizgen.store.database import open_database

    with open_database(db, say=say) as database:
        who, its_course = student_data.find_student(database, student, course)
        held = student_data.export_student(database, its_course, who, now=datetime.now(UTC))
    if not out:
        show_json(held)
        return
    if out.exists():
        raise QuizgenError(f"{out} exists, and an export never replaces a file. Choose another --out.")
    write_whole(out, json.dumps(held, ensure_ascii=False, indent=2).encode(), private=True)
    say(f'Saved {out}: {who} in the course "{its_course.name}".')


def erase_student(
    student: Person,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    course: TheirCourse = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Remove a student and all their work, for good.

    \b
    Examples:
      quizgen erase-student 20260117 --course "Stats 2027"
    """
    from quizgen.course import student_data
    from quizgen.store.database import open_database
    from quizgen.store.student_rows import scrub

    with open_database(db, say=say) as database:
        file = database.address.file
        # It is there from before the rows go until their traces have, and it names nobody.
        reminder = file and file.with_name(f"{file.name}-erasure.incomplete")
        if file and reminder and reminder.exists() and scrub(file):
            reminder.unlink()
            say(
                "An earlier erasure was cut short. The database now keeps no trace of any rows that it "
                "removed. Search your folders for that student's files."
            )
        who, its_course = student_data.find_student(database, student, course)
        if not yes:
            say(
                f'This erases {who} from the course "{its_course.name}", with every answer and mark. '
                "It cannot be undone. To go on, type their id:"
            )
            if sys.stdin.readline().strip() != who.roster_id:
                raise QuizgenError("Nothing was erased. Type the id when asked, or add --yes.")
        if reminder:
            reminder.touch()
        erased = student_data.erase_student(database, its_course, who)
        if reminder and erased.scrubbed:
            reminder.unlink(missing_ok=True)
    show(f'Erased {who} from the course "{its_course.name}": {counted(sum(erased.rows.values()), "row")}.')
    for heading, paths in (
        ("These files are theirs, and were left for you to delete:", erased.own_files),
        ("These files, of the whole class, still name them:", erased.shared_files),
    ):
        if paths:
            show(heading, *(f"  {path}" for path in paths))
    show(
        "Only the folders to which each quiz last wrote papers and feedback were searched. "
        f'If you used others, or moved or copied any, search them for "{who.roster_id}".',
        "Look too at your backups, class lists, reports and the answers that you graded. "
        "A class list that still has them will enrol them again.",
    )
    if not file:
        show("PostgreSQL's own files and logs keep old rows for a time. Ask its administrator to clear them.")
    elif not erased.scrubbed:
        raise QuizgenError(
            f"The rows are gone, but traces may remain inside {database.address}, which is busy or short of "
            "disk space. Stop the server or free some space, and run this command again."
        )
