"""A backup is a SQLite file that holds one snapshot of a database, and a checksum of its own rows."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection, StaticPool, create_engine
from sqlalchemy.exc import DBAPIError

from quizgen.store.address import Address, StorageError, parse_address
from quizgen.store.copying import holds_data, keep_others_out, replace_rows
from quizgen.store.database import Database, cause_of, open_database
from quizgen.store.migrate import stored_revision, upgrade
from quizgen.store.private_files import drafting, remove_drafts
from quizgen.store.schema import REVISION, VERSION_TABLE

_SEAL = "quizgen_backup"


@dataclass(frozen=True)
class Copied:
    # The number of rows in each table.
    rows: dict[str, int]
    # None for a database file that `back_up` did not write.
    taken_at: datetime | None


def back_up(database: Database, path: Path, *, now: datetime) -> Copied:
    """Holds up no writer. The file appears whole or not at all, and replaces nothing."""
    if path.exists():
        remove_drafts(path.parent, path.name)
        raise StorageError(f"{path} exists, and a backup never replaces a file. Choose another name.")
    if not path.parent.is_dir():
        raise StorageError(f"There is no folder {path.parent}. Make it, or choose another place.")
    with drafting(path, family=path.name) as draft, _opened(draft, f"{path} was not written.") as driver:
        with _up_to_date(driver, known_as=path) as target, database.reading() as source:
            try:
                rows = replace_rows(source, target)
            except DBAPIError as error:
                # Either side may have failed, and the database is not to be blamed for the copy's disk.
                raise StorageError(f"{path} was not written. {cause_of(error)}") from None
        with driver:
            checksum = _checksum(driver)
            driver.execute(f"CREATE TABLE {_SEAL} (taken_at TEXT, checksum TEXT)")
            driver.execute(f"INSERT INTO {_SEAL} VALUES (?, ?)", (now.isoformat(), checksum))
    return Copied(rows, now)


def restore(path: Path, where: str, *, replace: bool = False) -> Copied:
    """Fill the database at `where` from a backup, or from any quizgen SQLite file. All or nothing."""
    if not path.is_file():
        raise StorageError(f"There is no backup {path}. Check its name.")
    address = parse_address(where)
    if address.file and address.file.exists() and address.file.samefile(path):
        raise StorageError(f"{path} is the database itself. Name the one to restore into with --db.")
    # An older backup is upgraded in a copy. SQLite deletes a nameless one, even if the process is killed.
    with _opened("", f"Nothing was restored, as {path} could not be copied to the temporary folder.") as copy:
        taken_at = _copy_and_check(path, copy)
        with (
            _up_to_date(copy, known_as=path) as source,
            open_database(where, create=True) as database,
            database.writing() as target,
        ):
            keep_others_out(target)
            if not replace and holds_data(target):
                raise StorageError(
                    f"The database at {address} already holds data. Restore into a new one with --db. Or, "
                    'to lose all that it holds, run "quizgen backup" first and then add --replace.'
                )
            return Copied(replace_rows(source, target), taken_at)


@contextmanager
def _opened(file: Path | str, on_failure: str) -> Iterator[sqlite3.Connection]:
    """Unlike `open_database`, this starts no write-ahead log, so that the file is whole by itself."""
    try:
        with closing(sqlite3.connect(file)) as driver:
            yield driver
    except (DBAPIError, sqlite3.Error) as error:
        raise StorageError(f"{on_failure} {cause_of(error)}") from None


@contextmanager
def _up_to_date(driver: sqlite3.Connection, *, known_as: Path) -> Iterator[Connection]:
    driver.execute("PRAGMA foreign_keys = ON")
    engine = create_engine("sqlite://", creator=lambda: driver, poolclass=StaticPool)
    with engine.begin() as connection:
        connection.exec_driver_sql("BEGIN")
        if stored_revision(connection, Address(engine.url, known_as)) != REVISION:
            upgrade(connection)
        yield connection


def _copy_and_check(path: Path, copy: sqlite3.Connection) -> datetime | None:
    """Returns the time of the backup."""
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as original:
            original.backup(copy)
        tables = _tables(copy)
        if VERSION_TABLE not in tables:
            raise StorageError(f"{path} is not a quizgen backup. Nothing was restored.")
        if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("its pages do not fit together")
        if _SEAL not in tables:
            return None
        seal = copy.execute(f"SELECT taken_at, checksum FROM {_SEAL}").fetchone()
        if not seal or seal[1] != _checksum(copy):
            raise sqlite3.DatabaseError("its rows have changed since it was written")
        return datetime.fromisoformat(seal[0])
    except (sqlite3.Error, ValueError) as error:
        # A good backup must not be called damaged because there is no room for its copy.
        if getattr(error, "sqlite_errorname", "") in ("SQLITE_FULL", "SQLITE_IOERR_WRITE"):
            raise
        raise StorageError(
            f"{path} is damaged, or is not a quizgen backup ({error}). Nothing was restored. Try another."
        ) from None


def _tables(driver: sqlite3.Connection) -> list[str]:
    return [
        row[0] for row in driver.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1")
    ]


def _checksum(driver: sqlite3.Connection) -> str:
    """From the file's own tables, so that it can be checked after the schema has moved on."""
    digest = hashlib.sha256()
    for name in (name for name in _tables(driver) if name != _SEAL):
        quoted = name.replace('"', '""')
        digest.update(name.encode())
        for row in driver.execute(f'SELECT * FROM "{quoted}" ORDER BY rowid'):
            for value in row:
                digest.update(value if isinstance(value, bytes) else f"{value!a},".encode())
    return digest.hexdigest()
