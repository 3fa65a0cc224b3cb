"""Regrade previews that are kept, so that their later pages and applying them need not mark a class again."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock

from quizgen.course.regrading import Regrader

MOST_KEPT = 4
MOST_BYTES = 100_000_000


class Previews:
    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self._most_bytes = most_bytes
        # The one that was asked for last is last.
        self._kept: OrderedDict[Hashable, Regrader] = OrderedDict()
        self._lock = Lock()

    def kept(self, key: Hashable, fresh: Regrader) -> Regrader:
        with self._lock:
            regrader = self._kept.setdefault(key, fresh)
            self._kept.move_to_end(key)
        self.trim()
        return regrader

    def trim(self) -> None:
        """The newest stays whatever its size, and so does one at work, which a reload would start again."""
        with self._lock:
            for key, regrader in list(self._kept.items())[:-1]:
                held = sum(one.bytes_held for one in self._kept.values())
                if (held > self._most_bytes or len(self._kept) > MOST_KEPT) and not regrader.is_busy:
                    del self._kept[key]
