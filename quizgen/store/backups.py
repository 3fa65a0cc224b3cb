"""A backup is a SQLite file that holds one snapshot of a database, and a checksum of its own rows."""

import hashlib
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from quizgen.store.address import Address, StorageError, parse_address
from quizgen.store.copying import holds_data, keep_others_out, replace_rows
from quizgen.store.database import Database, open_database
from quizgen.store.migrate import create_private_file, migrate, stored_revision
from quizgen.store.schema import VERSION_TABLE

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
        raise StorageError(f"{path} exists, and a backup never replaces a file. Choose another name.")
    if not path.parent.is_dir():
        raise StorageError(f"There is no folder {path.parent}. Make it, or choose another place.")
    with TemporaryDirectory(prefix=".quizgen-backup-", dir=path.parent) as folder:
        draft = Path(folder, path.name)
        create_private_file(draft)
        with _up_to_date(draft, known_as=path) as copy:
            with copy.writing() as target, database.reading() as source:
                rows = replace_rows(source, target)
            with copy.explaining_errors(), closing(sqlite3.connect(draft)) as driver, driver:
                checksum = _checksum(driver)
                driver.execute(f"CREATE TABLE {_SEAL} (taken_at TEXT, checksum TEXT)")
                driver.execute(f"INSERT INTO {_SEAL} VALUES (?, ?)", (now.isoformat(), checksum))
        draft.replace(path)
    return Copied(rows, now)


def restore(path: Path, where: str, *, replace: bool = False) -> Copied:
    """Fill the database at `where` from a backup, or from any quizgen SQLite file. All or nothing."""
    if not path.is_file():
        raise StorageError(f"There is no backup {path}. Check its name.")
    address = parse_address(where)
    if address.file and address.file.exists() and address.file.samefile(path):
        raise StorageError(f"{path} is the database itself. Name the one to restore into with --db.")
    with TemporaryDirectory(prefix="quizgen-restore-") as folder:
        # An older backup is upgraded in a copy, so that it stays as it was.
        scratch = Path(folder, path.name)
        taken_at = _checked_copy(path, scratch)
        with (
            _up_to_date(scratch, known_as=path) as backup,
            open_database(where, create=True) as database,
            backup.reading() as source,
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
def _up_to_date(path: Path, *, known_as: Path) -> Iterator[Database]:
    """Unlike `open_database`, this starts no write-ahead log, so that the file is whole by itself."""
    database = Database(Address(URL.create("sqlite", database=str(path)), path))
    try:
        with database.writing() as connection:
            # Checked first, so that a refusal names the user's file and not this copy.
            stored_revision(connection, Address(database.address.url, known_as))
            migrate(connection, database.address)
        yield database
    finally:
        database.engine.dispose()


def _checked_copy(path: Path, scratch: Path) -> datetime | None:
    """Returns the time of the backup."""
    try:
        with closing(sqlite3.connect(scratch)) as copy:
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
