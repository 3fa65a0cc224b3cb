"""Run the few statements that every save and page needs straight on SQLite's driver.

SQLAlchemy still writes their SQL and converts their values, but its own work for each run is several times
SQLite's. A statement must be built once, at import, and have no list among its parameters.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from sqlite3 import Connection as Driver
from typing import Any, cast

from sqlalchemy import Connection, Insert, Select, Update
from sqlalchemy.dialects import sqlite

_Convert = Callable[[Any], Any]
_DIALECT = sqlite.dialect()


def fetch(
    connection: Connection, query: Select[*tuple[Any, ...]], **values: object
) -> Sequence[Sequence[Any]]:
    if connection.dialect.name != "sqlite":
        return connection.execute(query, values).all()
    compiled = _compiled(query, None)
    rows = driver_of(connection).execute(compiled.sql, compiled.bound(values)).fetchall()
    return [compiled.converted(row) for row in rows] if compiled.columns else rows


def write(connection: Connection, statement: Insert | Update, *rows: Mapping[str, object]) -> None:
    """Once for each of `rows`, which all have the same keys."""
    if connection.dialect.name != "sqlite":
        connection.execute(statement, rows)
    else:
        compiled = _compiled(statement, tuple(rows[0]))
        driver_of(connection).executemany(compiled.sql, map(compiled.bound, rows))


def driver_of(connection: Connection) -> Driver:
    return cast("Driver", connection.connection.dbapi_connection)


@dataclass(frozen=True, slots=True)
class _Compiled:
    sql: str
    # The values written into the statement itself.
    constants: dict[str, object]
    parameters: list[tuple[str, _Convert | None]]
    # Only those that need converting, by position.
    columns: list[tuple[int, _Convert]]

    def bound(self, given: Mapping[str, object]) -> list[object]:
        values = {**self.constants, **given}
        return [convert(values[name]) if convert else values[name] for name, convert in self.parameters]

    def converted(self, row: Sequence[Any]) -> list[Any]:
        values = list(row)
        for position, convert in self.columns:
            values[position] = convert(values[position])
        return values


@cache
def _compiled(
    statement: Select[*tuple[Any, ...]] | Insert | Update, keys: tuple[str, ...] | None
) -> _Compiled:
    compiled = statement.compile(dialect=_DIALECT, column_keys=keys)
    binds = {name: compiled.binds[name] for name in compiled.positiontup or ()}
    selected = statement.selected_columns if isinstance(statement, Select) else ()
    readers = (column.type.dialect_impl(_DIALECT).result_processor(_DIALECT, None) for column in selected)
    return _Compiled(
        compiled.string,
        {name: bind.value for name, bind in binds.items() if not bind.required},
        [
            (name, binds[name].type.dialect_impl(_DIALECT).bind_processor(_DIALECT))
            for name in compiled.positiontup or ()
        ],
        [(position, convert) for position, convert in enumerate(readers) if convert],
    )
