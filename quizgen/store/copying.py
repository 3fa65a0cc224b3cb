"""Copy every row from one database to another, of either kind, and check what arrived."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, LargeBinary, Row, Table, TableClause, column, func, select, table

from quizgen.store.address import StorageError
from quizgen.store.columns import PackedText
from quizgen.store.tables import all_tables

_ROWS_AT_ONCE = 1000


def holds_data(connection: Connection) -> bool:
    return any(connection.scalar(select(select(one).exists())) for one in all_tables())


def keep_others_out(connection: Connection) -> None:
    """Until the transaction ends. On SQLite a writer is alone already."""
    if connection.dialect.name == "postgresql":
        names = ", ".join(map(connection.dialect.identifier_preparer.format_table, all_tables()))
        connection.exec_driver_sql(f"LOCK TABLE {names} IN EXCLUSIVE MODE")


def replace_rows(source: Connection, target: Connection) -> dict[str, int]:
    """Give `target` exactly the rows of `source`. Returns the number in each table."""
    tables = all_tables()
    for one in reversed(tables):
        target.execute(one.delete())
    counts = {}
    for one in tables:
        counts[one.name] = sent = 0
        for rows in _rows(source, one):
            target.execute(_as_stored(one).insert(), [row._asdict() for row in rows])
            counts[one.name] += len(rows)
            sent += _checksum(rows)
        if sum(map(_checksum, _rows(target, one))) != sent:
            raise StorageError(f'The table "{one.name}" did not arrive as it was sent, so nothing was kept.')
        _number_on(target, one)
    return counts


def _as_stored(declared: Table) -> TableClause:
    """Compressed text is left compressed."""
    columns = (
        column(one.name, LargeBinary() if isinstance(one.type, PackedText) else one.type)
        for one in declared.c
    )
    return table(declared.name, *columns)


def _rows(connection: Connection, declared: Table) -> Iterator[Sequence[Row[Any]]]:
    stored = _as_stored(declared)
    query = select(stored).order_by(*(stored.c[key.name] for key in declared.primary_key))
    with connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)) as result:
        yield from result.partitions()


def _checksum(rows: Sequence[Row[Any]]) -> int:
    """A sum, since the two kinds of database sort text differently."""
    total = 0
    for row in rows:
        digest = hashlib.sha256()
        for value in row:
            # Adding zero turns -0.0 into 0.0, as SQLite does.
            plain = value + 0.0 if isinstance(value, float) else value
            digest.update(plain if isinstance(plain, bytes) else f"{plain!a},".encode())
        total += int.from_bytes(digest.digest())
    return total


def _number_on(connection: Connection, declared: Table) -> None:
    """PostgreSQL's counter misses ids that it did not give. No rollback undoes this, so it only rises."""
    numbered = declared.autoincrement_column
    if connection.dialect.name == "postgresql" and numbered is not None:
        counter = func.pg_get_serial_sequence(declared.name, numbered.name)
        connection.execute(
            select(func.setval(counter, func.greatest(func.max(numbered), func.nextval(counter))))
        )
