"""A Text as readable Unicode, with no markup: for the terminal and for JSON."""

import re
import textwrap
from functools import lru_cache
from typing import NamedTuple

from markdown_it.token import Token

from quizgen.formulas.tex import plain
from quizgen.questions.blocks import SLOT, Cell, Text
from quizgen.render.markup import parse
from quizgen.render.slots import show_slots

# Controls could move a terminal's cursor, and direction overrides reorder what follows them.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Paragraph(NamedTuple):
    text: str
    # The indent, with the bullet or number if it starts an item of a list.
    lead: str = ""
    is_equation: bool = False


def paragraphs(text: Text, *, inline: bool = False) -> list[Paragraph]:
    def value(slot: re.Match[str]) -> str:
        return one_line(text.values[int(slot[1])])

    return [one._replace(text=SLOT.sub(value, one.text)) for one in _compile(text.source, inline)]


def plain_text(text: Text) -> str:
    return "\n\n".join(one.lead + one.text for one in paragraphs(text))


def cell_text(cell: Cell) -> str:
    """A cell, an option or a symbol on one line. A blank is "?"."""
    if isinstance(cell, Text):
        return " ".join(one.text.replace("\n", " ") for one in paragraphs(cell, inline=True))
    return one_line(cell) if isinstance(cell, str) else "?"


def printable(text: str) -> str:
    return _CONTROLS.sub("", text)


def one_line(text: str) -> str:
    return re.sub("[\n\t]", " ", printable(text))


def wrapped(text: str, width: int, lead: str = "", *, whole_words: bool = False) -> list[str]:
    """Lines that hang under the end of `lead`."""
    # Neither "p < .05" nor "df = 4" is split.
    glued = re.sub(" ([=<>]) (?=[−.\\d])", "\0\\1\0", printable(text))
    lines = [
        line.replace("\0", " ")
        for given in glued.split("\n")
        for line in textwrap.wrap(
            given, max(width - len(lead), 1), break_long_words=not whole_words, break_on_hyphens=False
        )
    ]
    return [(" " * len(lead) if index else lead) + line for index, line in enumerate(lines)]


@lru_cache(maxsize=4096)
def _compile(source: str, inline: bool) -> tuple[Paragraph, ...]:
    found: list[Paragraph] = []
    bullets: list[str] = []
    for token in parse(printable(source), inline=inline):
        if token.type == "list_item_open":
            bullets.append(f"{token.info}. " if token.info else "• ")
        elif token.type == "list_item_close":
            bullets.pop()
        elif token.type in ("inline", "fence"):
            for words, is_equation in _runs(token.children or [token]):
                found.append(Paragraph(words, "".join(bullets), is_equation))
                bullets = [" " * len(bullet) for bullet in bullets]
    return tuple(found)


def _runs(tokens: list[Token]) -> list[tuple[str, bool]]:
    """A paragraph's words, split at each displayed equation."""
    runs = [("", False)]
    for token in tokens:
        content = show_slots(token.content)
        if token.type == "math_inline_double":
            runs += [(plain(content.replace("\n", " ")), True), ("", False)]
            continue
        if token.type == "math_inline":
            content = plain(content.replace("\n", " "))
        runs[-1] = (runs[-1][0] + {"softbreak": " ", "hardbreak": "\n"}.get(token.type, content), False)
    return [(words.strip(), is_equation) for words, is_equation in runs if words.strip()]
