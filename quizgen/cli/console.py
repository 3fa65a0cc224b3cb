"""Results go to standard output; messages and progress go to standard error."""

import errno
import json
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from quizgen.store.database import Database
    from quizgen.store.quizzes import StoredQuiz


def show(*lines: str, to_stderr: bool = False) -> None:
    for line in lines:
        # Students' text must not steer the instructor's terminal. The import is slow, and seldom needed.
        if not line.replace("\n", "").isprintable():
            from quizgen.render.prose import printable

            line = printable(line)
        typer.echo(line, err=to_stderr)


def say(*messages: str) -> None:
    show(*messages, to_stderr=True)


def show_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))


def explained(error: Exception) -> str:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "The disk is full, or your share of it is."
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)


def author() -> str:
    import getpass

    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return "the instructor"


def width() -> int:
    return max(40, min(shutil.get_terminal_size().columns, 100))


def wrapped(text: str, indent: int = 0) -> str:
    margin = " " * indent
    return textwrap.fill(" ".join(text.split()), width(), initial_indent=margin, subsequent_indent=margin)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def progress(label: str, steps: range) -> Iterator[int]:
    if len(steps) < 2 or not sys.stderr.isatty():
        yield from steps
        return
    with typer.progressbar(steps, label=f"{label:<16}", file=sys.stderr) as bar:
        yield from bar


@contextmanager
def issued_quiz(
    db: str, reference: str, course: str | None, sheet: Path | None = None
) -> Iterator[tuple["Database", "StoredQuiz"]]:
    """Attempts whose time ran out while no server was running are marked first."""
    from quizgen.course.finding import find_quiz
    from quizgen.course.finishing import settle_overdue
    from quizgen.store.database import open_database

    with open_database(db, say=say) as database:
        settle_overdue(database, now=datetime.now(UTC))
        yield database, find_quiz(database, reference, course, sheet)
