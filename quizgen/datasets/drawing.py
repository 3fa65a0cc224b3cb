"""Choose each student's dataset from the candidates. The choice depends on that student's seed alone."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import numpy as np

from quizgen.datasets.batches import Batch, Source, Tests
from quizgen.datasets.requests import ImpossibleRequest
from quizgen.formulas.expressions import Array

MAX_ATTEMPTS = 250
# After so many shortlists with a fault in every dataset, the least faulty one will do.
PATIENCE = 12
_HOPELESS_AFTER = 6000

Findings = TypeVar("Findings", covariant=True)


class Screen(Protocol[Findings]):
    """A question's say in its data."""

    @property
    def shortlist(self) -> int:
        """How many sound candidates it would like to choose from."""

    def requirements(self, batch: Batch) -> Tests: ...

    def assess(self, batch: Batch) -> tuple[Array, Findings]:
        """Each candidate's demerit: lower is better, and 1 or more is a fault."""


@dataclass(frozen=True)
class Chosen(Generic[Findings]):
    batch: Batch
    findings: Sequence[Findings]
    columns: Sequence[int]


def draw(
    source: Source, screens: Sequence[Screen[Findings]], seeds: Sequence[bytes]
) -> Iterator[Chosen[Findings]]:
    pending = dict.fromkeys(range(len(seeds)), 0)
    failures: Counter[str] = Counter()
    tried = passed = 0
    for attempt in range(MAX_ATTEMPTS):
        for batch, tests in source.candidates(seeds, list(pending), attempt):
            for screen in screens:
                tests |= screen.requirements(batch)
            met = np.empty((len(tests), 1, 1, len(batch)), bool)
            for row, test in enumerate(tests.values()):
                met[row] = test
            sound = met.all(axis=0).reshape(len(batch.studies), -1)
            for name, count in zip(tests, met.sum(axis=(1, 2, 3)).tolist(), strict=True):
                failures[name] += len(batch) - count
            if source.is_fixed:
                sound[:, 0] |= ~sound.any(axis=1)
            tried, passed = tried + len(batch), passed + int(sound.sum())
            if sound.any():
                wanted = max(screen.shortlist for screen in screens)
                shortlist = batch.take(np.flatnonzero(sound & (sound.cumsum(axis=1) <= wanted)))
                yield _best(shortlist, screens, pending, 0 if source.is_fixed else PATIENCE)
            elif not passed and tried > _HOPELESS_AFTER and attempt > 2:
                raise _impossible(failures, tried)
        if not pending:
            return
    raise _impossible(failures, tried)


def _best(
    batch: Batch, screens: Sequence[Screen[Findings]], pending: dict[int, int], patience: int
) -> Chosen[Findings]:
    """`pending` counts each student's faulty shortlists, and loses the students who are served."""
    assessed = [screen.assess(batch) for screen in screens]
    each = np.array([demerit + np.zeros(len(batch)) for demerit, _ in assessed])
    demerits = (np.floor(each).sum(axis=0) + (each % 1).sum(axis=0) / len(each)).round(9).tolist()
    best: dict[int, int] = {}
    for column, student in enumerate(batch.students.tolist()):
        if demerits[column] < demerits[best.setdefault(student, column)]:
            best[student] = column
    columns = []
    for student, column in best.items():
        if demerits[column] < 1 or pending[student] >= patience:
            columns.append(column)
            del pending[student]
        else:
            pending[student] += 1
    return Chosen(batch, [findings for _, findings in assessed], columns)


def _impossible(failures: Counter[str], tried: int) -> ImpossibleRequest:
    constraint, failed = failures.most_common(1)[0]
    return ImpossibleRequest(
        constraint,
        f"no dataset could be found. The trouble is {constraint}, which was met by {tried - failed:,} of "
        f"{tried:,} tries. Loosen it, or the settings that it depends on.",
    )
