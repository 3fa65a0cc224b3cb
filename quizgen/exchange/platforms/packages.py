"""Gather each question's variants on disk, and have a platform's writer make its files of them."""

import marshal
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import IO

from quizgen.errors import QuizgenError
from quizgen.exchange.platforms.entries import Entries, Shape
from quizgen.exchange.platforms.writers import Entry, Group, Heading, Platform
from quizgen.figures import trimmed

_UNEVEN = "its written answers divide its points differently from the rest of the pool"


class Package:
    def __init__(self, platform: Platform, heading: Heading, spool: IO[bytes]) -> None:
        """`spool` is a scratch file, in which the entries wait."""
        self._platform, self._heading, self._spool = platform, heading, spool
        self._all = Entries([], 0)
        self._names: dict[Shape, list[str]] = {}
        # The start and length of each run in the spool, by shape and item.
        self._runs: dict[tuple[Shape, int], list[tuple[int, int]]] = defaultdict(list)

    def add(self, entries: Entries) -> None:
        self._all.question_ids = entries.question_ids
        self._all.variants += entries.variants
        self._all.templates += entries.templates
        self._all.left_out += entries.left_out
        self._all.warnings |= entries.warnings
        for shape, items in entries.packed.items():
            self._names.setdefault(shape, [name for name, _ in items])
            for index, (_, packed) in enumerate(items):
                self._runs[shape, index].append((self._spool.tell(), self._spool.write(packed)))

    def finish(self, folder: Path) -> list[str]:
        """Write the files into an empty folder. Returns what the instructor should be told."""
        groups = self._groups()
        left_out = "\n".join(self._why(*key, count) for key, count in self._all.left_out.items())
        if not groups:
            raise QuizgenError(f"None of this quiz can be exported in that format:\n{left_out}")
        self._platform.write(self._heading, groups, folder)
        notes = [self._platform.how_to_import]
        if not self._platform.carries_points:
            points = ", ".join(f"{group.name} ({trimmed(group.points)})" for group in groups)
            notes.append(f"Give each question its points: {points}.")
        notes.append(self._platform.cannot)
        for warning in sorted({warning for _, warning in self._all.warnings}):
            where = [one for one in self._all.question_ids if (one, warning) in self._all.warnings]
            notes.append(f"{', '.join(where)}: {warning}")
        return [*notes, f"These were left out:\n{left_out}"] if left_out else notes

    def _groups(self) -> list[Group]:
        """Items are drawn apart, so a mix of shapes would put students' quizzes out of different totals."""
        sizes: Counter[Shape] = Counter()
        for (shape, _), count in self._all.templates.items():
            sizes[shape] += count
        commonest: dict[str, Shape] = {}
        for shape, _ in sizes.most_common():
            commonest.setdefault(shape[0], shape)
        for (shape, template), count in self._all.templates.items():
            if shape != commonest[shape[0]]:
                self._all.left_out[shape[0], template, _UNEVEN] += count
        kept = [commonest[one] for one in self._all.question_ids if one in commonest]
        items = [(shape, index) for shape in kept for index in range(len(shape[1]))]
        digits = max(2, len(str(len(items))))
        return [
            Group(
                f"{number:0{digits}}-{self._names[shape][index]}",
                shape[1][index],
                sizes[shape],
                sum(length for _, length in self._runs[shape, index]),
                partial(self._entries, self._runs[shape, index]),
            )
            for number, (shape, index) in enumerate(items, 1)
        ]

    def _entries(self, runs: list[tuple[int, int]]) -> Iterator[Entry]:
        for start, length in runs:
            self._spool.seek(start)
            yield from marshal.loads(self._spool.read(length))

    def _why(self, question_id: str, template: str, reason: str, count: int) -> str:
        name = question_id if template == question_id else f"{template} in {question_id}"
        share = f" ({count:,} of {self._all.variants:,} variants)" if count < self._all.variants else ""
        return f"  {name}{share}, as {reason}."
