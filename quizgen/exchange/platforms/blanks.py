"""Several answers in one item, for a platform that can then only compare what is typed with a list."""

import math
from collections.abc import Callable, Sequence
from string import ascii_uppercase as LETTERS

from quizgen.exchange.platforms.boxes import Box, ChoiceBox, NumberBox, TextBox
from quizgen.exchange.platforms.items import Item

HOW_TO_TYPE = (
    "<p><small>Type a number as digits alone, with a full stop and a hyphen, as in -1.25.</small></p>"
)
# Stands where the box would be, when the platform puts its one box below the question.
BOX_BELOW = "…"
# These decide marks, so they come before the student starts work.
_AS_ASKED = "<p><strong>{}Round each answer just as asked, or it may be marked wrong.</strong></p>"
_KEEP_DECIMALS = "Keep at least {} decimals in your working. "
_CUT_SHORT = (
    "the fair range has too many values to list, so those nearest the key are accepted, "
    "and students are told to keep more decimals in their working."
)
_UNEQUAL = "the blanks count equally, though the quiz gives them different points."


def blank_name(index: int) -> str:
    return f"answer{index + 1}"


def with_blanks(
    item: Item, most: int, guard: Callable[[str], str], warn: Callable[[str], None]
) -> tuple[str, list[Sequence[str]]]:
    """The body with each blank's [name]; and what each accepts, in at `most` so many spellings."""
    listed = [_accepted(box, most) for box in item.boxes]
    body = item.filled([_blank(box, index, guard) for index, box in enumerate(item.boxes)], guard)
    if any(isinstance(box, NumberBox) for box in item.boxes):
        decimals = max(needed for _, needed in listed)
        body = _AS_ASKED.format(_KEEP_DECIMALS.format(decimals) if decimals else "") + body + HOW_TO_TYPE
        if decimals:
            warn(_CUT_SHORT)
    warn_if_unequal(item, warn)
    return body, [texts for texts, _ in listed]


def warn_if_unequal(item: Item, warn: Callable[[str], None]) -> None:
    if len({round(box.points, 6) for box in item.boxes}) > 1:
        warn(_UNEQUAL)


def lettered(box: ChoiceBox) -> str:
    return "".join([f"<p>{option}</p>" for option in box.lettered])


def _blank(box: Box, index: int, guard: Callable[[str], str]) -> str:
    blank = f"[{blank_name(index)}]"
    return f"{guard(lettered(box))}<p>Type its letter: {blank}</p>" if isinstance(box, ChoiceBox) else blank


def _accepted(box: Box, most: int) -> tuple[Sequence[str], int]:
    """And, if that is not the whole of a number's range, the decimals of working that stay within it."""
    if isinstance(box, ChoiceBox):
        return [way.format(LETTERS[box.right]) for way in ("{}", "{}.", "{})", "({})")], 0
    if isinstance(box, TextBox):
        return box.accepted[:most], 0
    texts: list[str] = []
    for count, ways in enumerate(box.spellings()):
        if len(texts) + len(ways) > most:
            # Each further decimal makes rounding stray a tenth as far. One more is for safety.
            return texts, box.places + max(2, math.ceil(math.log10(box.breadth / count)) + 1)
        texts += ways
    return texts, 0
