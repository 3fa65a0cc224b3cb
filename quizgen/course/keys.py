"""The instructor's key: a sheet of model answers, and a list of the ranges that are accepted."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from quizgen.course import folders
from quizgen.exchange.cells import plain_minus
from quizgen.exchange.spreadsheets import csv_bytes
from quizgen.figures import trimmed
from quizgen.questions.question import Question
from quizgen.store.papers import Paper

_KEY, _ACCEPTED = "key.csv", "accepted.csv"
# Starts the names of an export's key, in a folder that also has papers.
OF_VARIANTS = "variants-"


class KeyRows(NamedTuple):
    """One paper's share of the key."""

    identity: Sequence[str]
    keys: dict[str, str]
    # As they will be written, which takes far less room.
    ranges: bytes


def identity_of(paper: Paper) -> tuple[str, str, str]:
    return paper.student.roster_id, paper.student.name, paper.code


def key_rows(identity: Sequence[str], questions: Mapping[str, Question]) -> KeyRows:
    keys, ranges = {}, []
    for item, question in questions.items():
        for answer in question.answers.values():
            column = f"{item}.{answer.id}"
            keys[column] = plain_minus(answer.key)
            if accepted := answer.accepted:
                low, high = (trimmed(limit, 6, minus="-") for limit in accepted)
                ranges.append((*identity, column, answer.key, low, high, f"{answer.points:g}"))
    return KeyRows(identity, keys, csv_bytes(ranges).removeprefix(BOM_UTF8))


class Key:
    def __init__(self, identity_columns: Sequence[str], columns: Iterable[str] = ()) -> None:
        """`columns` come first, in their order, and then any other answers as they are met."""
        self._identity = identity_columns
        self._columns = dict.fromkeys(columns, "")
        self._keys: list[list[str]] = []
        self._ranges = [csv_bytes([(*identity_columns, "answer", "key", "lowest", "highest", "points")])]

    def add(self, rows: KeyRows) -> None:
        row = self._columns | rows.keys
        if len(row) > len(self._columns):
            self._columns = dict.fromkeys(row, "")
        self._keys.append([*rows.identity, *row.values()])
        self._ranges.append(rows.ranges)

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
