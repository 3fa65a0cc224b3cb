"""The instructor's key: a sheet of model answers, and a list of the ranges that are accepted."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from quizgen.course import folders
from quizgen.exchange.cells import plain_minus
from quizgen.exchange.spreadsheets import csv_bytes
from quizgen.figures import trimmed
from quizgen.questions.question import Question

_KEY, _ACCEPTED = "key.csv", "accepted.csv"
# Starts the names of an export's key, in a folder that also has papers.
OF_VARIANTS = "variants-"


class Key:
    """The many ranges are kept as the bytes that will be written, which take far less room."""

    def __init__(self, identity_columns: Sequence[str], columns: Iterable[str] = ()) -> None:
        """`columns` come first, in their order, and then any other answers as they are met."""
        self._identity = identity_columns
        self._columns = dict.fromkeys(columns, "")
        self._keys: list[list[str]] = []
        self._ranges = [csv_bytes([(*identity_columns, "answer", "key", "lowest", "highest", "points")])]

    def add(self, identity: Sequence[str], questions: Mapping[str, Question]) -> None:
        row, ranges = dict(self._columns), []
        for item, question in questions.items():
            for answer in question.answers.values():
                column = f"{item}.{answer.id}"
                row[column] = plain_minus(answer.key)
                if answer.accepted:
                    low, high = (trimmed(limit, 6, minus="-") for limit in answer.accepted)
                    ranges.append((*identity, column, answer.key, low, high, f"{answer.points:g}"))
        if len(row) > len(self._columns):
            self._columns = dict.fromkeys(row, "")
        self._keys.append([*identity, *row.values()])
        self._ranges.append(csv_bytes(ranges).removeprefix(BOM_UTF8))

    def write(self, folder: Path, prefix: str = "") -> Path:
        header = [*self._identity, *self._columns]
        rows = (row + [""] * (len(header) - len(row)) for row in [header, *self._keys])
        folders.write_whole(folder / f"{prefix}{_KEY}", csv_bytes(rows))
        folders.write_whole(folder / f"{prefix}{_ACCEPTED}", b"".join(self._ranges))
        return folder / f"{prefix}{_KEY}"


def make_way_for_papers(folder: Path) -> None:
    """An export's key steps aside when the folder gets its first papers."""
    for name in (_KEY, _ACCEPTED):
        if (folder / name).exists():
            (folder / name).replace(folder / f"{OF_VARIANTS}{name}")
