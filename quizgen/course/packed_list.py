"""A list that is kept compressed, for when there are thousands and each is seldom read."""

import pickle
import zlib
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

T = TypeVar("T")


class PackedList(Sequence[T]):
    """Each read unpacks all of it. The pickle never leaves this process's memory."""

    __slots__ = ("_length", "_packed")

    def __init__(self, things: Sequence[T]) -> None:
        self._length, self._packed = len(things), zlib.compress(pickle.dumps(list(things)), 1)

    @property
    def bytes_held(self) -> int:
        return len(self._packed)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        yield from pickle.loads(zlib.decompress(self._packed))

    def __getitem__(self, index: Any) -> Any:
        return list(self)[index]
