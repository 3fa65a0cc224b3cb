"""Many threads writing to one SQLite file: those that queue together share one commit."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from threading import Lock, get_ident

from sqlalchemy import Connection

from quizgen.store.address import Address, StorageError
from quizgen.store.database import Database


@dataclass
class _Group:
    connection: Connection
    transaction: ExitStack
    committed: Future[None] = field(default_factory=Future)


class GroupCommitDatabase(Database):
    """`writing()` keeps its promise: it is undone alone on an error, and returns only after the commit.

    A writer waits for its group's commit, so a group is never larger than the number of threads.
    """

    def __init__(self, address: Address) -> None:
        super().__init__(address)
        self._turn = Lock()
        self._queue: list[None] = []
        self._group: _Group | None = None
        self._writer: int | None = None

    def writing(self) -> AbstractContextManager[Connection]:
        # PostgreSQL groups commits itself, and shared transactions there could deadlock between processes.
        return self._shared_transaction() if self.address.file else super().writing()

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
            driver = group.connection.connection.driver_connection
            self._writer = get_ident()
            try:
                with self.explaining_errors(), _savepoint(group.connection):
                    yield group.connection
            finally:
                self._writer = None
                # A full disk makes SQLite undo the whole transaction, with the earlier writers' work.
                intact = bool(driver and driver.in_transaction)
                if not (intact and self._queue):
                    self._end(group, intact=intact)
        group.committed.result()

    def _end(self, group: _Group, *, intact: bool) -> None:
        self._group = None
        try:
            with group.transaction:
                if not intact:
                    raise StorageError(
                        f"The database at {self.address} could not be written. Check its disk."
                    )
        except Exception as error:
            group.committed.set_exception(error)
        else:
            group.committed.set_result(None)


@contextmanager
def _savepoint(connection: Connection) -> Iterator[None]:
    """Straight to the driver, since SQLAlchemy compiles each of its own savepoints afresh."""
    driver = connection.connection.driver_connection
    assert driver is not None
    driver.execute("SAVEPOINT writer")
    try:
        yield
    except BaseException:
        if driver.in_transaction:
            driver.execute("ROLLBACK TO writer")
        raise
    finally:
        if driver.in_transaction:
            driver.execute("RELEASE writer")
