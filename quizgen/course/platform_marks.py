"""A course's marks as a file for a learning platform's gradebook."""

from datetime import UTC, datetime
from pathlib import Path

from quizgen.course.finishing import settle_overdue
from quizgen.course.gradebook import find_scope, gradebook
from quizgen.course.report_files import save_marks_file
from quizgen.errors import QuizgenError
from quizgen.exchange.downloaded_gradebooks import read_download
from quizgen.exchange.gradebook_imports import MarksFile, marks_file, platform_named
from quizgen.store.courses import Course
from quizgen.store.database import Database, open_database


def marks_for_platform(
    database: Database,
    course: Course,
    platform: str,
    *,
    now: datetime,
    quiz: str | None = None,
    into: Path | None = None,
    column: str | None = None,
    encoding: str | None = None,
) -> MarksFile:
    """One quiz, by its id, or all. `into` is the gradebook as the platform exports it, and is only read."""
    platform = platform_named(platform)
    download = read_download(into, platform, encoding=encoding) if into else None
    settle_overdue(database, now=now)
    return marks_file(gradebook(database, course, quiz), platform, download, column)


def export_marks(
    format: str,
    out: str | Path,
    *,
    quiz: str | Path | None = None,
    into: str | Path | None = None,
    column: str | None = None,
    replace: bool = False,
    course: str | None = None,
    db: str | Path = "quizgen.db",
    encoding: str | None = None,
) -> MarksFile:
    """What `quizgen gradebook --format` does. Read the result's `notes` before importing the file."""
    out, download = Path(out), Path(into) if into else None
    if download and out.resolve() == download.resolve():
        raise QuizgenError(f"{into} is your record of the platform's marks. Choose another name with --out.")
    with open_database(str(db)) as database:
        chosen, only = find_scope(database, course, str(quiz) if quiz else None)
        now = datetime.now(UTC)
        made = marks_for_platform(
            database, chosen, format, now=now, quiz=only, into=download, column=column, encoding=encoding
        )
    save_marks_file(out, made.data, replace=replace)
    return made
