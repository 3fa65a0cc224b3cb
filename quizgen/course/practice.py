"""Practise a question part by part. The state is a plain value, so any shell can hold it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from string import ascii_uppercase as LETTERS

from quizgen.course.hints import Hint, hints_for
from quizgen.errors import QuizgenError, UnreadableAnswer
from quizgen.grading.choices import ChoiceRule
from quizgen.grading.marks import CriterionMark, Mark, Result, Status
from quizgen.grading.numeric import NumberRule
from quizgen.questions.blocks import Text
from quizgen.questions.question import Answer, Part, Question

TRIES = 3
EARNED = ("correct", "carried_forward")
# Past what any short answer may have, so that a cut one is still refused.
_SHORT_DRAFT = 1_000
# Nobody reads a practice answer afterwards, so the student is the one to check it.
_UNSURE = "The marker is unsure of this wording. Compare it with the model answer at the end."
_UNSURE_AT_THE_END = "The marker is unsure of this wording, so compare it with the model answer yourself."


@dataclass(frozen=True)
class Reply:
    """All that a student may see of a mark while the question is still open."""

    status: Status
    hint: str
    criteria: tuple[CriterionMark, ...] = ()


@dataclass(frozen=True)
class Progress:
    """How far a student has got. It holds no key."""

    # The answers that have been checked, and any text typed since.
    typed: Mapping[str, str] = field(default_factory=dict)
    drafts: Mapping[str, str] = field(default_factory=dict)
    part_number: int = 0
    # These three are of the part in hand. Hints are known by their place in its list.
    tries_used: int = 0
    hints_taken: tuple[int, ...] = ()
    ruled_out: tuple[str, ...] = ()
    # These three are of the whole question. A miss is an answer's id, and the text that used a try.
    hints: int = 0
    extra_tries: int = 0
    misses: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Practice:
    question: Question
    progress: Progress = field(default_factory=Progress)

    @property
    def over(self) -> bool:
        return self.progress.part_number == len(self.question.parts)

    @property
    def part(self) -> Part:
        return self.question.parts[self.progress.part_number]

    @property
    def tries_left(self) -> int:
        """A choice stops short of the try that would have only one option left."""
        by_options = len(self._options_left) - 1 if self.part.answers[0].options else TRIES
        return max(1, min(TRIES - self.progress.tries_used, by_options))

    @property
    def is_tried(self) -> bool:
        return not self.over and any(answer.id in self.progress.typed for answer in self.part.answers)

    @property
    def open_answers(self) -> list[Answer]:
        """One that was only carried forward stays open, since mending the slip before it will move it."""
        return [answer for answer in self.part.answers if self._marks[answer.id].status != "correct"]

    @property
    def replies(self) -> dict[str, Reply]:
        """For each answer of the parts that have been tried."""
        reached = self.question.parts[: self.progress.part_number + self.is_tried]
        marks = {answer.id: self._marks[answer.id] for part in reached for answer in part.answers}
        return {
            id_: Reply(mark.status, _UNSURE if mark.status == "needs_review" else mark.hint, mark.criteria)
            for id_, mark in marks.items()
        }

    def unreadable(self, typed: Mapping[str, str]) -> dict[str, str]:
        """The boxes that must be typed again, and why. This tells nothing of right and wrong."""
        marks = self.question.grade({**self.progress.typed, **typed}).marks
        return {id_: marks[id_].hint for id_ in typed if marks[id_].status == "unreadable"}

    def drafted(self, typed: Mapping[str, str]) -> "Practice":
        """With what the open boxes now hold, unchecked."""
        boxes = {**self.progress.drafts, **typed}
        drafts = {one.id: _tidied(one, boxes[one.id]) for one in self.open_answers if one.id in boxes}
        return self._with(replace(self.progress, drafts=drafts))

    @property
    def new_answers(self) -> dict[str, str]:
        """The drafts that differ from what was last checked, other than blanks and options ruled out."""
        now = self.progress
        stripped = {id_: text.strip() for id_, text in now.drafts.items()}
        return {
            id_: text
            for id_, text in stripped.items()
            if text not in ("", now.typed.get(id_), *now.ruled_out)
        }

    def checked(self) -> "Practice":
        """Mark the drafts, if there is something new in them and all can be read.

        Only a new miss uses a try, so a table can be checked a cell at a time.
        """
        given, before = self.new_answers, self.progress
        if not given or self.unreadable(given):
            return self
        entered = replace(before, typed={**before.typed, **given}, drafts={})
        marked = self._with(entered)
        unearned = {
            answer.id for answer in self.part.answers if marked._marks[answer.id].status not in EARNED
        }
        if not unearned:
            return marked.moved_on()
        misses = [miss for miss in given.items() if miss[0] in unearned and miss not in before.misses]
        if not misses:
            return marked
        chosen = set(given.values()) & self._options_left
        missed = self._with(
            replace(
                entered,
                tries_used=before.tries_used + 1,
                extra_tries=before.extra_tries + 1,
                ruled_out=(*before.ruled_out, *chosen),
                misses=(*before.misses, *misses),
            )
        )
        return missed.moved_on() if self.tries_left == 1 else missed

    def skipped(self) -> "Practice":
        """Leave this part, with whatever can be read in its boxes marked first."""
        unreadable = self.unreadable(self.new_answers)
        after = self.drafted(dict.fromkeys(unreadable, "")).checked()
        return after.moved_on() if after.progress.part_number == self.progress.part_number else after

    def moved_on(self) -> "Practice":
        """Leave this part with the answers that were last checked."""
        now = self.progress
        return self._with(
            replace(
                now, drafts={}, part_number=now.part_number + 1, tries_used=0, hints_taken=(), ruled_out=()
            )
        )

    @property
    def has_hint(self) -> bool:
        return bool(self._option_to_rule_out) or self._next_hint is not None

    def hinted(self) -> "Practice":
        """With one more step shown or, when the steps of a choice run out, one wrong option ruled out."""
        now = self.progress
        if self._next_hint is not None:
            return self._with(
                replace(now, hints_taken=(*now.hints_taken, self._next_hint), hints=now.hints + 1)
            )
        if letter := self._option_to_rule_out:
            taken = (*now.hints_taken, len(self._hints) + LETTERS.index(letter))
            return self._with(
                replace(now, hints_taken=taken, ruled_out=(*now.ruled_out, letter), hints=now.hints + 1)
            )
        return self

    @property
    def hints_shown(self) -> list[Hint]:
        """The latest is shown without its working."""
        ruling_out = [Hint(Text(f"It is not **{letter}**.")) for letter in LETTERS]
        shown = [(self._hints + ruling_out)[place] for place in self.progress.hints_taken]
        return shown[:-1] + [replace(latest, working=()) for latest in shown[-1:]]

    def result(self) -> Result:
        """The full feedback, which may hold keys, and so waits until no later part could use them."""
        if not self.over:
            raise QuizgenError("Feedback comes when the question is finished.")
        return Result(
            {
                id_: replace(mark, feedback=_UNSURE_AT_THE_END) if mark.status == "needs_review" else mark
                for id_, mark in self._marks.items()
            }
        )

    def earlier_choices(self, answer: Answer) -> dict[str, str]:
        """By letter, what was wrong with each option chosen before the last. It may hold keys."""
        if not self.over or not isinstance(answer.rule, ChoiceRule):
            return {}
        last = self.progress.typed.get(answer.id)
        letters = [letter for id_, letter in self.progress.misses if id_ == answer.id and letter != last]
        return {letter: why for letter in letters if (why := answer.rule.chosen(letter).feedback)}

    def _with(self, progress: Progress) -> "Practice":
        return Practice(self.question, progress)

    @cached_property
    def _marks(self) -> Mapping[str, Mark]:
        return self.question.grade(self.progress.typed).marks

    @cached_property
    def _hints(self) -> list[Hint]:
        return hints_for(self.question, self.progress.part_number)

    @cached_property
    def _next_hint(self) -> int | None:
        """Steps that lead only to answers already right are passed over."""
        still_open = self.open_answers
        done = {
            name
            for answer in self.part.answers
            if answer not in still_open and isinstance(answer.rule, NumberRule)
            for name in (answer.rule.quantity, *self.question.scheme.plan.rests_on(answer.rule.quantity))
        }
        wanted = (place for place, hint in enumerate(self._hints) if hint.quantity not in done)
        return next((place for place in wanted if place not in self.progress.hints_taken), None)

    @property
    def _options_left(self) -> set[str]:
        return set(LETTERS[: len(self.part.answers[0].options)]) - set(self.progress.ruled_out)

    @property
    def _option_to_rule_out(self) -> str | None:
        rule = self.part.answers[0].rule
        if not isinstance(rule, ChoiceRule) or len(self._options_left) <= 2:
            return None
        # An option that could follow from the student's own figures stays open to them.
        wrong = {
            letter: option.words
            for letter, option in zip(LETTERS, rule.options, strict=False)
            if letter in self._options_left and not option.is_right and not option.condition
        }
        # Taking the first wrong option would show that any before it is right.
        return min(wrong, key=lambda letter: sha256(wrong[letter].encode()).digest(), default=None)


def _tidied(answer: Answer, text: str) -> str:
    """A choice is kept as its letter, however it was given."""
    if isinstance(answer.rule, ChoiceRule):
        with suppress(UnreadableAnswer):
            return LETTERS[answer.rule.options.index(answer.rule.chosen(text))]
    return text if answer.kind == "writing" else text.strip()[:_SHORT_DRAFT]
