"""What a quiz's report holds. It is about the class, and names no student."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from quizgen.stats.items import Estimate, Reliability, Spread

# A student's share of a skill's points from which they are "secure" in it, and "partly there".
SECURE, PARTLY = 0.8, 0.5


@dataclass(frozen=True, slots=True)
class PartFigures:
    # As the answer sheet heads it: QUESTION.ANSWER.
    column: str
    label: str
    # For an answer whose label says little: how it was put to one of the students.
    asked: str
    students: int
    facility: float
    discrimination: Estimate
    carried_forward: int
    blank: int
    overridden: int
    provisional: int


@dataclass(frozen=True, slots=True)
class QuestionFigures:
    """A pool has one for each template that was drawn from it, all with the same number."""

    number: int
    item: str
    template: str
    title: str
    students: int
    facility: float
    parts: tuple[PartFigures, ...]


@dataclass(frozen=True, slots=True)
class Misconception:
    id: str
    meaning: str
    students: int
    # Those who were given a part on which it was seen.
    out_of: int
    # The parts on which it was seen, the commonest first.
    places: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CriterionCounts:
    id: str
    label: str
    met: int
    wrong: int
    missing: int


@dataclass(frozen=True, slots=True)
class Rubric:
    """The criteria of one written conclusion."""

    column: str
    question: str
    paragraphs: int
    # Left out of the counts, since an override does not say which criteria it credits.
    remarked_by_hand: int
    criteria: tuple[CriterionCounts, ...]


@dataclass(frozen=True, slots=True)
class SkillFigures:
    id: str
    title: str
    questions: tuple[int, ...]
    students: int
    mean: float
    secure: int
    partly: int
    not_yet: int


@dataclass(frozen=True, slots=True)
class QuizReport:
    quiz: str
    title: str
    course: str
    made_at: datetime
    students: int
    handed_in: int
    # Those who have left the course, and are in no other figure.
    withdrawn: int
    provisional: int
    max_score: float
    # None until someone has handed in.
    spread: Spread | None
    # Only the levels at which everyone had the same items. The first is the one to quote.
    reliability: dict[Literal["questions", "parts"], Reliability]
    # Students with at least one answer that followed from an earlier slip.
    carried_forward: int
    questions: tuple[QuestionFigures, ...]
    voided: tuple[str, ...]
    # The commonest first.
    misconceptions: tuple[Misconception, ...]
    rubrics: tuple[Rubric, ...]
    # The weakest first.
    skills: tuple[SkillFigures, ...]
