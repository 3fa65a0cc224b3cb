"""Open a database, and run transactions on it whose failures are plain messages."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.exc import TimeoutError as NoFreeConnection

from quizgen.store.address import Address, StorageError, parse_address
from quizgen.store.migrate import migrate, stored_revision, use_write_ahead_log
from quizgen.store.private_files import create_private_file
from quizgen.store.schema import REVISION

# Long enough to outlast another command that is issuing papers to a very large class.
WAIT_SECONDS = 600

_CAUSES = {
    "not a database": "It is not a quizgen database. Name another with --db.",
    "malformed": 'The file is damaged. Move it aside, and run "quizgen restore" on a backup.',
    "disk is full": "The disk is full. Free some space and run the command again.",
    "No space left": "The disk is full. Free some space and run the command again.",
    "disk I/O error": "The disk is full or failing. Check it and run the command again.",
    "is locked": "Another program is using it. Close that program and run the command again.",
    "readonly": "You may not write to it. Check its permissions and its folder's.",
    "unable to open": "It cannot be opened. Check that it is a file, and that you may write to its folder.",
    "Connection refused": "Its server is not running, or not at that address. Check it and try again.",
    "database system is": "Its server is starting or stopping. Wait a moment and try again.",
    "deadlock detected": "Another change was being made to the same rows, so this one was undone. Try again.",
}
_CUT_OFF = (
    "The connection to its server was lost, so the last change is stored whole or not at all. "
    "Run the command again when the server is back."
)
_ALL_BUSY = "Every connection to it is busy. Wait a moment and try again."
# Without these, a server that vanishes from the network is waited for for hours.
_NOTICE_SILENCE = {"keepalives_idle": "15", "keepalives_interval": "5", "keepalives_count": "3"}


class NoDatabase(StorageError):
    def __init__(self, address: Address) -> None:
        super().__init__(
            f"There is no quizgen database at {address}. Run this in the folder where you ran "
            '"quizgen generate", or name the database with --db.'
        )


class Database:
    def __init__(self, address: Address) -> None:
        self.address = address
        self.engine = _sqlite_engine(address) if address.file else _server_engine(address)

    def reading(self) -> AbstractContextManager[Connection]:
        """One consistent view, which holds up no writer."""
        return self._transaction({} if self.address.file else {"isolation_level": "REPEATABLE READ"})

    def writing(self) -> AbstractContextManager[Connection]:
        """Committed on leaving, and rolled back whole on any error."""
        return self._transaction({"writes": True})

    @contextmanager
    def _transaction(self, options: dict[str, Any]) -> Iterator[Connection]:
        with self.explaining_errors(), self.engine.connect() as connection:
            connection.execution_options(**options)
            with connection.begin():
                yield connection

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, NoFreeConnection, sqlite3.Error) as error:
            raise StorageError(
                f"The database at {self.address} could not be used. {cause_of(error)}"
            ) from None


def cause_of(error: Exception) -> str:
    if isinstance(error, NoFreeConnection):
        return _ALL_BUSY
    if isinstance(error, DBAPIError) and error.connection_invalidated:
        return _CUT_OFF
    said = str(getattr(error, "orig", error)).strip().partition("\n")[0]
    return next((plain for words, plain in _CAUSES.items() if words in said), f"It said: {said}")


@contextmanager
def open_database(
    where: str, *, create: bool = False, say: Callable[[str], None] = lambda message: None
) -> Iterator[Database]:
    """The database at a path or URL, brought up to date. Only a command that starts work may `create` it."""
    address = parse_address(where)
    if address.file and not address.file.exists():
        if not create:
            raise NoDatabase(address)
        create_private_file(address.file)
    database = Database(address)
    try:
        with database.reading() as connection:
            revision = stored_revision(connection, address)
        if revision is None and not create:
            raise NoDatabase(address)
        if revision != REVISION:
            if address.file:
                with database.explaining_errors():
                    use_write_ahead_log(address.file)
            with database.writing() as connection:
                message = migrate(connection, address)
            if message:
                say(message)
        yield database
    finally:
        database.engine.dispose()


def _sqlite_engine(address: Address) -> Engine:
    # A connection for each of the web app's threads: opening one means reading the whole schema again.
    engine = create_engine(
        address.url, connect_args={"timeout": WAIT_SECONDS, "isolation_level": None}, pool_size=40
    )

    @event.listens_for(engine, "connect")
    def configure(driver: sqlite3.Connection, _record: object) -> None:
        driver.execute("PRAGMA foreign_keys = ON")
        driver.execute("PRAGMA synchronous = FULL")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads first and asks for the write lock later fails instead of waiting.
        connection.exec_driver_sql(
            "BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN"
        )

    return engine


def _server_engine(address: Address) -> Engine:
    settings = {"connect_timeout": "10", "client_encoding": "utf8", **_NOTICE_SILENCE, **address.url.query}
    try:
        return create_engine(address.url.set(query=settings), pool_pre_ping=True, pool_size=15)
    except (ImportError, ArgumentError):
        raise StorageError(
            f'The driver for {address.url.drivername} is not installed. Run: pip install "psycopg[binary]", '
            "and begin the address with postgresql://"
        ) from None
