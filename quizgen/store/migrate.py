"""Tell which schema a database has, and bring it up to date."""

import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import Connection, column, func, inspect, select, table

from quizgen.bundled import bundled_folder
from quizgen.store.address import Address, StorageError
from quizgen.store.private_files import drafting
from quizgen.store.schema import REVISION, VERSION_TABLE

_MIGRATION_LOCK = int.from_bytes(b"quizgen")


def stored_revision(connection: Connection, address: Address) -> str | None:
    """None for an empty database. One that this program must not touch is refused."""
    names = inspect(connection).get_table_names()
    if not names:
        return None
    if VERSION_TABLE not in names:
        raise StorageError(
            f"{address} is not a quizgen database: it holds another program's tables. Name another with --db."
        )
    revision: str | None = connection.scalar(select(column("version_num")).select_from(table(VERSION_TABLE)))
    if revision and revision > REVISION:
        raise StorageError(
            f"The database at {address} was made by a newer quizgen. Upgrade quizgen to open it."
        )
    return revision


def migrate(connection: Connection, address: Address) -> str | None:
    """Run the missing migrations in the caller's transaction, and say what was done."""
    if not address.file:
        connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
    # Another command may have done the work while this one waited for the lock.
    revision = stored_revision(connection, address)
    if revision == REVISION:
        return None
    backup = _back_up(address.file, revision) if address.file and revision else None
    upgrade(connection)
    if revision is None:
        return f"Created the database {address}. Keep it: papers cannot be marked without it."
    return f"Upgraded the database {address}." + (f" A copy from before is at {backup}." if backup else "")


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled_folder("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")


def use_write_ahead_log(path: Path) -> None:
    """The file remembers the setting. SQLite does not queue for this switch, so it is tried again."""
    with closing(sqlite3.connect(path, isolation_level=None)) as driver:
        for tries_left in reversed(range(100)):
            try:
                driver.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                    raise
                time.sleep(0.05)


def _back_up(path: Path, revision: str) -> Path:
    copy = path.with_name(f"{path.name}-{revision}-{datetime.now(UTC):%Y%m%dT%H%M%S}.backup")
    with (
        drafting(copy, family=f"{path.name}-{revision}") as draft,
        closing(sqlite3.connect(path)) as live,
        closing(sqlite3.connect(draft)) as target,
    ):
        live.backup(target)
    return copy
