"""Mark a choice among lettered options."""

import re
from string import ascii_uppercase as LETTERS

from quizgen.errors import UnreadableAnswer
from quizgen.formulas.expressions import parse
from quizgen.grading.marks import Mark
from quizgen.grading.numbers import normalise
from quizgen.grading.scheme import Marking, correct, wrong
from quizgen.records import Record

_LETTERED = re.compile(
    r"(?:(?:option|answer|choice)\s*[:=]?\s*)?[(\['\"]?([a-z])(?:[)\].:'\"]+|\s+-|$)\s*(.*)", re.S
)
_NOT_THAT = "That is not the right option."


class Option(Record, frozen=True):
    words: str
    is_right: bool
    feedback: str = ""
    misconception: str | None = None
    # For a verdict, the condition that makes this option right; it is tried on the student's own figures.
    condition: str | None = None


class ChoiceRule(Record, frozen=True, tag_field="kind", tag="choice"):
    options: tuple[Option, ...]

    def mark(self, typed: str, points: float, marking: Marking) -> Mark | None:
        chosen = self.chosen(typed)
        if chosen.is_right:
            return correct(points)
        if chosen.condition:
            condition = parse(chosen.condition)
            slips = marking.slips_behind(condition)
            if slips and marking.follower().values.of(condition).item():
                return marking.carried_forward(points, slips)
        # An option's feedback often says what is true instead, so it waits for the last try.
        return wrong(points, _NOT_THAT, chosen.feedback, chosen.misconception)

    def chosen(self, typed: str) -> Option:
        """By its letter, by its words in full, or by both if they agree."""
        text = _simplified(typed)
        by_words = [option for option in self.options if _simplified(option.words) == text]
        match = _LETTERED.fullmatch(text)
        index = ord(match[1]) - ord("a") if match else len(self.options)
        if match and index < len(self.options) and match[2] in ("", _simplified(self.options[index].words)):
            if typed.strip().islower() and by_words and by_words != [self.options[index]]:
                raise UnreadableAnswer(
                    "That is a letter, and also an option's words. Give the capital letter."
                )
            return self.options[index]
        if len(by_words) == 1:
            return by_words[0]
        raise UnreadableAnswer(f"Give the letter of one option, from A to {LETTERS[len(self.options) - 1]}.")


def _simplified(text: str) -> str:
    return " ".join(normalise(text[:2000]).casefold().split()).rstrip(".")
