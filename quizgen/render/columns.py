"""How a table's columns line up, in any output."""

import re
from collections.abc import Sequence
from functools import lru_cache

# The whole part, then the decimals with any mark that follows them: "< .001", "−3.20", "27%", ".031ᵇ".
_NUMBER = re.compile(r"((?:[<>] ?)?[−+-]?(?=\.?\d)[\d,]*)((?:\.\d+)?[%*ᵃᵇᶜ]*)")
_NO_VALUE = ("", "?", "–", "—")


@lru_cache(maxsize=8192)
def _split(cell: str) -> tuple[str, str] | None:
    number = _NUMBER.fullmatch(cell)
    return (number[1], number[2]) if number else None


def holds_words(column: Sequence[str]) -> bool:
    """Whether a column has words and no numbers, and so starts at the left."""
    return not any(map(_split, column)) and any(cell not in _NO_VALUE for cell in column)


def decimal_padding(column: Sequence[str]) -> list[tuple[str, str]]:
    """For each cell, text as wide as the room to leave before and after it so that the points line up."""
    numbers = [_split(cell) for cell in column]
    whole = max([number[0] for number in numbers if number], key=len, default="")
    decimals = max([number[1] for number in numbers if number], key=len, default="")
    return [
        (whole[: len(whole) - len(number[0])], decimals[len(number[1]) :]) if number else ("", "")
        for number in numbers
    ]
