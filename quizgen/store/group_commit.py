"""Many threads on one SQLite file: writers that queue share a commit, and readers reuse connections."""

import sqlite3
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from threading import Lock, get_ident

from sqlalchemy import Connection, event

from quizgen.store.address import Address, StorageError
from quizgen.store.database import Database
from quizgen.store.direct import driver_of

# A writer that fails does not wait for the commit, so without this a queue of them could put it off for ever.
_LARGEST_GROUP = 64
# Well under the pool's size, so that a writer always finds a connection there.
_MOST_IDLE_READERS = 16


@dataclass
class _Group:
    connection: Connection
    transaction: ExitStack
    committed: Future[None] = field(default_factory=Future)
    writers: int = 0
    # False while it may hold part of a writer's work, or may have lost an earlier writer's.
    is_sound: bool = True


class GroupCommitDatabase(Database):
    """`writing()` keeps its promise: it is undone alone on an error, and returns only after the commit."""

    def __init__(self, address: Address) -> None:
        super().__init__(address)
        self._turn = Lock()
        self._queue: list[None] = []
        self._group: _Group | None = None
        self._writer: int | None = None
        self._idle_readers: list[Connection] = []
        event.listen(self.engine, "engine_disposed", lambda _: self._close_readers())

    def reading(self) -> AbstractContextManager[Connection]:
        return self._reused_reader() if self.address.file else super().reading()

    def writing(self) -> AbstractContextManager[Connection]:
        # PostgreSQL groups commits itself, and shared transactions there could deadlock between processes.
        return self._shared_transaction() if self.address.file else super().writing()

    @contextmanager
    def _reused_reader(self) -> Iterator[Connection]:
        """The pool's round trip costs more than most reads. To SQLAlchemy, these are all one transaction."""
        with self.explaining_errors():
            try:
                connection = self._idle_readers.pop()
            except IndexError:
                connection = self.engine.connect()
            try:
                if connection.in_transaction():
                    driver_of(connection).execute("BEGIN")
                else:
                    connection.begin()
                yield connection
                driver_of(connection).commit()
            except BaseException:
                connection.close()
                raise
            if len(self._idle_readers) < _MOST_IDLE_READERS:
                self._idle_readers.append(connection)
            else:
                connection.close()

    def _close_readers(self) -> None:
        while self._idle_readers:
            self._idle_readers.pop().invalidate()

    @contextmanager
    def _shared_transaction(self) -> Iterator[Connection]:
        if self._writer == get_ident():
            raise RuntimeError(
                "writing() inside writing() would wait for itself, and stop every other writer"
            )
        self._queue.append(None)
        with self._turn:
            self._queue.pop()
            if self._group is None:
                transaction = ExitStack()
                self._group = _Group(transaction.enter_context(super().writing()), transaction)
            group = self._group
            group.writers += 1
            self._writer = get_ident()
            try:
                with self.explaining_errors(), _savepoint(group):
                    yield group.connection
            finally:
                self._writer = None
                if not (group.is_sound and self._queue and group.writers < _LARGEST_GROUP):
                    self._end(group)
        group.committed.result()

    def _end(self, group: _Group) -> None:
        self._group = None
        try:
            with group.transaction:
                if not group.is_sound:
                    raise StorageError(
                        f"The database at {self.address} could not be written. Check its disk."
                    )
        except BaseException as error:
            group.committed.set_exception(error)
        else:
            group.committed.set_result(None)


@contextmanager
def _savepoint(group: _Group) -> Iterator[None]:
    """Straight to the driver, since SQLAlchemy compiles each of its own savepoints afresh."""
    group.is_sound = False
    driver = driver_of(group.connection)
    driver.execute("SAVEPOINT writer")
    try:
        yield
    except BaseException:
        # A full disk makes SQLite undo the whole transaction, and an interrupt closes the connection.
        with suppress(sqlite3.Error):
            driver.execute("ROLLBACK TO writer")
            driver.execute("RELEASE writer")
            group.is_sound = True
        raise
    driver.execute("RELEASE writer")
    group.is_sound = True
