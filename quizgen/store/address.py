"""Where a database is: a file's path or a SQLAlchemy URL."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from quizgen.errors import QuizgenError


class StorageError(QuizgenError):
    """The database cannot be opened, read or written."""


# What was typed is not repeated, as it may hold a password.
_FORMS = (
    "Give a file, such as marks.db, or a URL, such as postgresql://USER:PASSWORD@HOST:5432/NAME "
    "(an @ in the password is written %40)."
)


@dataclass(frozen=True)
class Address:
    url: URL = field(repr=False)
    # None for a server.
    file: Path | None

    def __str__(self) -> str:
        """Safe to print. The query is left out too, since a password can be given there."""
        url = self.url
        return str(
            self.file or URL.create("postgresql", url.username, None, url.host, url.port, url.database)
        )


def parse_address(text: str) -> Address:
    if not re.match(r"[\w+]{2,}:|.*(?:://|password=)", text):
        return _file(text)
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise StorageError(f"The database's address cannot be read. {_FORMS}") from None
    backend = url.get_backend_name()
    if backend == "sqlite":
        return _file(url.database or "")
    if backend not in ("postgresql", "postgres"):
        raise StorageError(f"quizgen keeps marks in SQLite or PostgreSQL, not {backend}. {_FORMS}")
    if "@" in f"{url.host}{url.database}":
        raise StorageError(f"The database's address has more than one @. {_FORMS}")
    return Address(url if "+" in url.drivername else url.set(drivername="postgresql+psycopg"), None)


def _file(name: str) -> Address:
    if name.strip() in ("", ":memory:"):
        raise StorageError(f"A database with no file would keep nothing. {_FORMS}")
    path = Path(name).expanduser().absolute()
    return Address(URL.create("sqlite", database=str(path)), path)
