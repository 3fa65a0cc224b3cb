"""Mark a term recalled from memory."""

import re

from rapidfuzz.distance import OSA

from quizgen.errors import UnreadableAnswer
from quizgen.grading.marks import Mark
from quizgen.grading.scheme import Marking, correct, wrong
from quizgen.records import Record

MAX_LENGTH = 200
_FILLERS = frozenset({"the", "an", "it", "is", "its", "s", "called", "of"})


class TermRule(Record, frozen=True, tag_field="kind", tag="term"):
    accepted: tuple[str, ...]
    # Terms that are known to mean something else.
    rejected: tuple[str, ...] = ()

    def mark(self, typed: str, points: float, marking: Marking) -> Mark | None:
        if len(typed) > MAX_LENGTH:
            raise UnreadableAnswer("Give the term alone, in a few words.")
        given = _words(typed)
        accepted = [_words(term) for term in self.accepted]
        if given in accepted:
            return correct(points)
        rejected = [_words(term) for term in self.rejected]
        if given not in rejected and any(_alike(given, term) for term in accepted):
            return correct(points, notes=("Check the spelling.",))
        shares_a_word = any(_alike([word], [other]) for word in given for term in accepted for other in term)
        if shares_a_word and not any(_alike(given, term) for term in rejected):
            reason = "This is not one of the usual names, so a person will decide."
            return Mark("needs_review", 0.0, points, reason, reason)
        return wrong(points, "That is not the term described.")


def _words(text: str) -> list[str]:
    spelt_alike = text.casefold().replace("²", " squared").replace("^2", " squared").replace("iz", "is")
    words = [word for word in re.findall(r"\w+", spelt_alike) if word not in _FILLERS]
    # "a" is the intercept when it stands alone, and an article otherwise.
    return words[1:] if len(words) > 1 and words[0] == "a" else words


def _alike(given: list[str], term: list[str]) -> bool:
    """One slip of the keyboard is allowed in each long word: two would turn "dependent" into its opposite."""
    return len(given) == len(term) and all(
        OSA.distance(word, other) <= (len(other) >= 5) for word, other in zip(given, term, strict=True)
    )
