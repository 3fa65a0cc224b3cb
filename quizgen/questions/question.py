"""A question as one student was asked it: frozen, and complete enough to be shown, marked and stored."""

from collections.abc import Mapping
from typing import Literal

from msgspec import json

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.grading.marks import Result
from quizgen.grading.numeric import NumberRule
from quizgen.grading.rules import Rule, mark_in_order
from quizgen.grading.scheme import Scheme
from quizgen.questions.blocks import Block, Text
from quizgen.questions.filling import Origin
from quizgen.questions.solutions import Outline, worked_solution
from quizgen.records import Record

AnswerKind = Literal["number", "choice", "writing", "line", "term"]


class Answer(Record, frozen=True):
    id: str
    kind: AnswerKind
    points: float
    # Plain words for a sheet, a terminal or a screen reader.
    label: str
    # A model answer, as it would be typed. Like the rule, it is kept from the student.
    key: str
    rule: Rule
    # Shown beside the box, such as "to 2 decimals".
    guidance: str = ""
    symbol: Text | None = None
    options: tuple[Text, ...] = ()
    # The room that a written answer wants.
    lines: int = 1

    @property
    def accepted(self) -> tuple[float, float] | None:
        return self.rule.accepted if isinstance(self.rule, NumberRule) else None


class Part(Record, frozen=True):
    """The answers' boxes follow the blocks, unless a table among them has a blank for each."""

    blocks: tuple[Block, ...]
    answers: tuple[Answer, ...]


class Question(Record, frozen=True):
    origin: Origin
    title: str
    skills: tuple[str, ...]
    prompt: tuple[Block, ...]
    parts: tuple[Part, ...]
    scheme: Scheme
    outline: Outline

    @property
    def template_id(self) -> str:
        return self.origin.template_id

    @property
    def x(self) -> tuple[float, ...]:
        return self.scheme.scores["x"]

    @property
    def y(self) -> tuple[float, ...]:
        return self.scheme.scores["y"]

    @property
    def answers(self) -> dict[str, Answer]:
        return {answer.id: answer for part in self.parts for answer in part.answers}

    @property
    def key(self) -> dict[str, str]:
        return {answer.id: answer.key for answer in self.answers.values()}

    @property
    def max_score(self) -> float:
        return round(sum([answer.points for part in self.parts for answer in part.answers]), 9)

    def grade(self, typed: Mapping[str, str | float | None]) -> Result:
        """Mark answers as they were typed. One that is left out is blank."""
        answers = self.answers
        for unknown in typed.keys() - answers.keys():
            hint = did_you_mean(str(unknown), answers) or f" Its answers are {', '.join(answers)}."
            raise QuizgenError(f'{self.template_id} has no answer called "{unknown}".{hint}')
        texts = {answer_id: str(text) for answer_id, text in typed.items() if text is not None}
        return mark_in_order(
            self.scheme, ((a.id, a.rule, a.points, texts.get(a.id, "")) for a in answers.values())
        )

    def solution(self) -> tuple[Block, ...]:
        """The worked solution, in this student's numbers."""
        return worked_solution(self.outline, self.scheme)

    def to_json(self) -> str:
        return json.encode(self).decode()

    @staticmethod
    def from_json(text: str | bytes) -> "Question":
        return json.decode(text, type=Question)
