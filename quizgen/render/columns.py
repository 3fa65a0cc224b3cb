"""How a table's columns line up, in any output."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

# The whole part, then the decimals with any mark that follows them: "< .001", "−3.20", "27%", ".031ᵇ".
_NUMBER = re.compile(r"((?:[<>] ?)?[−+-]?(?=\.?\d)[\d,]*)((?:\.\d+)?[%*ᵃᵇᶜ]*)")
_NO_VALUE = ("", "?", "–", "—")


class Layout(NamedTuple):
    # Whether the column has words and no numbers, and so starts at the left.
    is_words: bool
    # As wide as its widest whole part, and as its longest decimals.
    whole: str
    decimals: str


@lru_cache(maxsize=8192)
def _outline(cell: str) -> tuple[str, str] | bool:
    """A number's two parts, with every digit as 0. For anything else, whether it is words."""
    number = _NUMBER.fullmatch(re.sub(r"\d", "0", cell))
    return (number[1], number[2]) if number else cell not in _NO_VALUE


def layout_of(column: Iterable[str]) -> Layout:
    return _layout(frozenset(map(_outline, column)))


@lru_cache(maxsize=1024)
def _layout(outlines: frozenset[tuple[str, str] | bool]) -> Layout:
    numbers = sorted(outline for outline in outlines if isinstance(outline, tuple))
    whole, decimals = (max([number[part] for number in numbers], key=len, default="") for part in (0, 1))
    return Layout(not numbers and True in outlines, whole, decimals)


def padding(cell: str, layout: Layout) -> tuple[str, str]:
    """Text as wide as the room to leave before and after a cell, so that the points line up."""
    number = _outline(cell)
    if isinstance(number, bool):
        return "", ""
    return layout.whole[: len(layout.whole) - len(number[0])], layout.decimals[len(number[1]) :]


def holds_words(column: Sequence[str]) -> bool:
    return layout_of(column).is_words


def decimal_padding(column: Sequence[str]) -> list[tuple[str, str]]:
    layout = layout_of(column)
    return [padding(cell, layout) for cell in column]
