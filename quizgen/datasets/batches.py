"""Candidate datasets, several for each student, side by side so that the graph can weigh them at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from quizgen.conventions import Conventions
from quizgen.datasets.scenarios import Study
from quizgen.formulas.expressions import Array
from quizgen.formulas.graph import regression_graph
from quizgen.formulas.values import Values, figure

# How many times a template can call random().
SPARE = 16
# A test's name, and which candidates pass it.
Tests = dict[str, Array]


@dataclass(frozen=True)
class Batch:
    # The graph's inputs, with the candidates along the last axis.
    inputs: dict[str, Array]
    spare_uniforms: Array
    # For each candidate, its student's place among the seeds; and each student's study.
    students: Array
    studies: dict[int, Study]

    def __len__(self) -> int:
        return len(self.students)

    @cached_property
    def values(self) -> Values:
        return Values(regression_graph(), self.inputs)

    def take(self, columns: Array) -> "Batch":
        inputs = {
            name: a if a.shape[2] < len(self) else a.take(columns, 2) for name, a in self.inputs.items()
        }
        return Batch(inputs, self.spare_uniforms[columns], self.students[columns], self.studies)


class Source(Protocol):
    """Where candidates come from: a scenario, or an instructor's own data."""

    @property
    def is_fixed(self) -> bool:
        """Whether the scores must be taken as they are, whatever the template would like."""

    def candidates(
        self, seeds: Sequence[bytes], students: Sequence[int], attempt: int
    ) -> Iterator[tuple[Batch, Tests]]: ...


def batch_of(
    scores: dict[str, Array],
    spare_uniforms: Array,
    studies: dict[int, Study],
    conventions: Conventions,
    shapes: Sequence[str] = ("line",),
) -> Batch:
    """`scores` are (candidate, person), with the same number of candidates for each student in turn."""
    each = len(spare_uniforms) // len(studies)

    def per_student(values: Sequence[float]) -> Array:
        return np.array(values, dtype=float, ndmin=3).repeat(each if len(values) > 1 else 1, 2)

    inputs = {name: np.ascontiguousarray(rows.T)[:, None, :] for name, rows in scores.items()}
    for role in ("x", "y"):
        lows, highs = zip(*(getattr(study, role).limits for study in studies.values()), strict=True)
        inputs |= {f"{role}_low": per_student(lows), f"{role}_high": per_student(highs)}
    inputs |= {
        "two_groups": per_student([bool(study.x.levels) for study in studies.values()]),
        "is_curved": per_student([shape in ("peak", "valley") for shape in shapes]),
        "has_outlier": per_student([shape == "outlier" for shape in shapes]),
        "alpha": figure(conventions.alpha),
        "sd_loses": figure(conventions.notation == "model"),
        **dict(zip(("small_from", "medium_from", "large_from"), map(figure, conventions.bands), strict=True)),
    }
    return Batch(inputs, spare_uniforms, np.array(list(studies)).repeat(each), studies)


def near_alpha(alpha: float) -> tuple[float, float]:
    """The p values so near α that rounding, or a printed table, could turn the verdict."""
    return 0.7 * alpha, 1.4 * alpha


def soundness(values: Values, conventions: Conventions, *, clear_of_edges: bool) -> Tests:
    """What any drawn dataset must be, whatever the template asks."""
    percent, p = values["percent_explained"], values["p"]
    tests = {"scores that vary, and not along a perfect line": (values["ss_x"] > 0) & (percent < 99)}
    if clear_of_edges:
        below, above = near_alpha(conventions.alpha)
        near_a_limit = [(limit - 1.5 < percent) & (percent < limit + 1.05) for limit in conventions.bands]
        tests["a p value well clear of α"] = (p < below) | (p > above)
        tests["an R² well inside its band"] = ~np.logical_or.reduce(near_a_limit)
    return tests
