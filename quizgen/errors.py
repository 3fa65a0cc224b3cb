"""The errors that a user can cause, and the wording they share."""

from collections.abc import Iterable
from difflib import get_close_matches


class QuizgenError(Exception):
    """Bad input or a refused request. The message says what was wrong and what to do."""


class UnreadableAnswer(QuizgenError):
    """Typed text with no single meaning. The message asks the student to type it again."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with its leading space, that offers the nearest known word; empty if none is near."""
    by_lower_case = {name.lower(): name for name in known}
    nearest = get_close_matches(word.lower(), by_lower_case, n=1)
    return f' Did you mean "{by_lower_case[nearest[0]]}"?' if nearest else ""
