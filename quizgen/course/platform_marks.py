"""A course's marks as a file for a learning platform's gradebook."""

from datetime import datetime
from pathlib import Path

from quizgen.course.finishing import settle_overdue
from quizgen.course.gradebook import gradebook
from quizgen.exchange.downloaded_gradebooks import read_download
from quizgen.exchange.gradebook_imports import MarksFile, marks_file, platform_named
from quizgen.store.courses import Course
from quizgen.store.database import Database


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
