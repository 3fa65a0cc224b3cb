"""Column types that behave alike on SQLite and PostgreSQL."""

import re
from datetime import UTC, datetime

import zstandard
from sqlalchemy import BigInteger, DateTime, Dialect, Integer, LargeBinary, Text, TypeDecorator

# Only a column declared INTEGER numbers its own rows in SQLite, where it has 64 bits anyway.
RowId = BigInteger().with_variant(Integer(), "sqlite")

_NOT_TEXT = re.compile("[\x00\ud800-\udfff]")


def storable(text: str) -> str:
    """`text` with U+FFFD for each NUL or half of a surrogate pair, which PostgreSQL refuses."""
    return _NOT_TEXT.sub("\ufffd", text)


class UserText(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and storable(value)


def packed(text: str) -> bytes:
    return zstandard.ZstdCompressor(level=1, write_checksum=True).compress(text.encode())


class PackedText(TypeDecorator[str]):
    """Compressed text. Frozen questions are most of a database, and repeat themselves."""

    impl = LargeBinary
    cache_ok = True

    def process_bind_param(self, value: str | bytes | None, dialect: Dialect) -> bytes | None:
        """Bytes have been `packed` already."""
        return packed(value) if isinstance(value, str) else value

    def process_result_value(self, value: bytes | None, dialect: Dialect) -> str | None:
        return None if value is None else zstandard.decompress(value).decode()


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite keeps no zone, so neither database is given one."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)
