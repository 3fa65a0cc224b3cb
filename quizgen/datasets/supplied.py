"""Candidates from an instructor's own data: the whole of it, or a random sample for each student."""

from collections.abc import Iterator, Sequence

import numpy as np

from quizgen.conventions import Conventions
from quizgen.datasets.batches import SPARE, Batch, Tests, batch_of, soundness
from quizgen.datasets.randomness import uniforms
from quizgen.datasets.scenarios import Study
from quizgen.errors import QuizgenError
from quizgen.formulas.expressions import Array
from quizgen.stats.least_squares import solve

MAX_ROWS_IN_A_QUESTION = 5000
_EACH = 8
_SCORES_AT_ONCE = 20_000


class Supplied:
    def __init__(
        self,
        x: Sequence[float],
        y: Sequence[float],
        study: Study,
        conventions: Conventions,
        sample: int | None = None,
    ) -> None:
        solve(x, y)  # Refuses, with the cause, data that no regression can be fitted to.
        self._x, self._y = np.asarray(x, dtype=float), np.asarray(y, dtype=float)
        self._study = study
        self._conventions = conventions
        self._n = sample or len(self._x)
        if self._n > len(self._x):
            raise QuizgenError(f"a sample of {sample} cannot be drawn from {len(self._x)} complete rows.")
        if self._n > MAX_ROWS_IN_A_QUESTION:
            raise QuizgenError(f"a question can hold {MAX_ROWS_IN_A_QUESTION:,} rows at most. Use a sample.")

    @property
    def is_fixed(self) -> bool:
        return self._n == len(self._x)

    def candidates(
        self, seeds: Sequence[bytes], students: Sequence[int], attempt: int
    ) -> Iterator[tuple[Batch, Tests]]:
        step = max(1, _SCORES_AT_ONCE // (self._n * _EACH))
        for start in range(0, len(students), step):
            some = students[start : start + step]
            width = SPARE + (0 if self.is_fixed else self._n)
            noise = uniforms([seeds[s] for s in some], f"rows {attempt}", _EACH * width).reshape(-1, width)
            rows = np.array([self._rows(numbers) for numbers in noise[:, SPARE:]])
            scores = {"x": self._x[rows], "y": self._y[rows]}
            batch = batch_of(scores, noise[:, :SPARE], dict.fromkeys(some, self._study), self._conventions)
            # A sample clear of a verdict's edge is preferred, but the file may not hold one.
            values = batch.values
            yield batch, soundness(values, self._conventions, clear_of_edges=attempt < 6)

    def _rows(self, numbers: Array) -> list[int]:
        if self.is_fixed:
            return list(range(self._n))
        # Floyd's method: its cost follows the sample's size, not the file's.
        chosen: set[int] = set()
        for last, number in enumerate(numbers.tolist(), start=len(self._x) - self._n):
            row = int(number * (last + 1))
            chosen.add(last if row in chosen else row)
        return sorted(chosen)
