"""Practise a question part by part. The state is a plain value, so any shell can hold it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random

from quizgen.conventions import Notation
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.grading.marks import Result, Status
from quizgen.questions.bank import Bank
from quizgen.questions.question import Answer, Part, Question

TRIES = 3
_EARNED = ("correct", "carried_forward")


@dataclass(frozen=True)
class Reply:
    """All that a student may see of a mark while the question is still open."""

    status: Status
    hint: str


@dataclass(frozen=True)
class Practice:
    question: Question
    typed: Mapping[str, str] = field(default_factory=dict)
    part_number: int = 0
    tries_used: int = 0

    @property
    def over(self) -> bool:
        return self.part_number == len(self.question.parts)

    @property
    def part(self) -> Part:
        return self.question.parts[self.part_number]

    @property
    def tries_left(self) -> int:
        """A choice stops short of the try that would have only one option left."""
        allowed = max(len(answer.options) - 1 if answer.options else TRIES for answer in self.part.answers)
        return max(1, min(allowed, TRIES)) - self.tries_used

    @property
    def open_answers(self) -> list[Answer]:
        """One that was only carried forward stays open, since mending the slip before it will move it."""
        marks = self.question.grade(self.typed).marks
        return [answer for answer in self.part.answers if marks[answer.id].status != "correct"]

    def unreadable(self, typed: Mapping[str, str]) -> dict[str, Reply]:
        """The boxes that must be typed again. This tells nothing of right and wrong."""
        marks = self.question.grade({**self.typed, **typed}).marks
        return {
            id_: Reply("unreadable", marks[id_].hint) for id_ in typed if marks[id_].status == "unreadable"
        }

    def attempt(self, typed: Mapping[str, str]) -> tuple["Practice", dict[str, Reply]]:
        """Try the open answers. A blank keeps the last answer; with nothing new, the student moves on."""
        asked = [answer.id for answer in self.open_answers]
        given = {id_: text for id_ in asked if (text := typed.get(id_, "").strip())}
        if retype := self.unreadable(given):
            return self, retype
        now_typed = {**self.typed, **given}
        marks = self.question.grade(now_typed).marks
        replies = {id_: Reply(marks[id_].status, marks[id_].hint) for id_ in asked}
        if not given or self.tries_left == 1 or all(reply.status in _EARNED for reply in replies.values()):
            return Practice(self.question, now_typed, self.part_number + 1), replies
        return replace(self, typed=now_typed, tries_used=self.tries_used + 1), replies

    def result(self) -> Result:
        """The full feedback, which may hold keys, and so waits until no later part could use them."""
        if not self.over:
            raise QuizgenError("Feedback comes when the question is finished.")
        return self.question.grade(self.typed)


def practice_questions(
    bank: Bank, names: Sequence[str], *, seed: int, notation: Notation
) -> Iterator[Question]:
    """The named templates in turn, or else the whole bank shuffled, over and over with new data."""
    for name in names:
        if name not in bank:
            raise QuizgenError(
                f'There is no template "{name}".{did_you_mean(name, bank)} "quizgen templates" lists them.'
            )
    order = list(names) or Random(seed).sample(sorted(bank), len(bank))
    return (bank[order[turn % len(order)]].instantiate(seed + turn, notation=notation) for turn in count())
