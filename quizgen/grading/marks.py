"""A mark with its reason, and the marks of a whole question."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from quizgen.records import Record

Status = Literal["correct", "carried_forward", "partial", "wrong", "blank", "unreadable", "needs_review"]


class CriterionMark(Record, frozen=True):
    """One line of a written answer's rubric."""

    id: str
    label: str
    status: Literal["met", "wrong", "missing"]
    score: float
    max_score: float
    feedback: str
    evidence: str
    spans: tuple[tuple[int, int], ...]
    misconception: str | None = None


class Mark(Record, frozen=True):
    status: Status
    score: float
    max_score: float
    # For after the last try: it may work through the student's numbers.
    feedback: str
    # For before the last try: it never gives the answer away.
    hint: str
    misconception: str | None = None
    criteria: tuple[CriterionMark, ...] = ()
    # Points of style, which cost nothing.
    notes: tuple[str, ...] = ()

    @property
    def needs_person(self) -> bool:
        """Whether the score is provisional until an instructor has looked."""
        return self.status in ("unreadable", "needs_review")


@dataclass(frozen=True, slots=True)
class Result:
    marks: Mapping[str, Mark]

    @property
    def score(self) -> float:
        return round(sum(mark.score for mark in self.marks.values()), 9)

    @property
    def max_score(self) -> float:
        return round(sum(mark.max_score for mark in self.marks.values()), 9)

    @property
    def provisional(self) -> bool:
        return any(mark.needs_person for mark in self.marks.values())
