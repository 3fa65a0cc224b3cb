"""Words and labels that every output shares."""

from functools import lru_cache
from string import ascii_uppercase

from quizgen.figures import MINUS, places_for, trimmed
from quizgen.grading.marks import Status
from quizgen.questions.blocks import Text
from quizgen.questions.question import Answer, Part, Question
from quizgen.questions.solutions import part_letters

# A sign goes with the words, so that no status is told by colour alone.
STATUSES: dict[Status, tuple[str, str]] = {
    "correct": ("✓", "Correct"),
    "carried_forward": ("✓", "Follows from your earlier answer"),
    "partial": ("◐", "Partly right"),
    "wrong": ("✗", "Incorrect"),
    "blank": ("–", "Not answered"),
    "unreadable": ("?", "Could not be read"),
    "needs_review": ("?", "To be checked"),
}
TONES = dict([*STATUSES.items(), ("overridden", ("✎", "Marked by your instructor"))])


@lru_cache(maxsize=256)
def points_text(points: float) -> str:
    shown = trimmed(points)
    return f"{shown} point{'' if shown == '1' else 's'}"


def lettered_parts(question: Question) -> list[tuple[str, Part]]:
    return list(zip(part_letters(len(question.parts)), question.parts, strict=True))


def lettered_options(answer: Answer) -> dict[str, Text]:
    return dict(zip(ascii_uppercase, answer.options, strict=False))


def shown_key(answer: Answer) -> str:
    return answer.key.replace("-", MINUS) if answer.kind in ("number", "line") else answer.key


def accepted_range(answer: Answer) -> str:
    """Such as "0.845 to 0.865"; empty if the answer has no range, or one value alone will do."""
    if answer.accepted is None:
        return ""
    low, high = answer.accepted
    places = min(places_for(high - low, 2, at_least=3), 8)
    ends = trimmed(low, places), trimmed(high, places)
    return "" if ends[0] == ends[1] else " to ".join(ends)
