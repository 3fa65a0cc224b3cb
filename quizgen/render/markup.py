"""A Text as HTML. Each source is compiled once; a student's values are escaped into the result."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.dollarmath.index import dollarmath_plugin

from quizgen.errors import QuizgenError
from quizgen.questions.blocks import Text
from quizgen.render.mathml import NUMBER_SLOT, maths_html, value_mathml
from quizgen.render.slots import hide_slots, show_slots

_Filler = Callable[[str], str]
_COMPILED_SLOT = re.compile(f"({NUMBER_SLOT}?)⟦(\\d+)⟧")
# Browsers would otherwise start a line with the full stop that follows a formula.
_MATHS_AND_PUNCTUATION = re.compile(r"\(?<math>(?:(?!</math>).)*</math>[.,;:?!)]+")


def text_html(text: Text, *, inline: bool = False) -> str:
    """`inline` is for a cell, an option or a symbol, which holds no paragraphs."""
    start, slots = _compile(text.source, inline)
    values = text.values
    if not slots:
        return start
    return start + "".join([fill(values[index]) + following for fill, index, following in slots])


def check_text(source: str) -> None:
    """Raise QuizgenError if a template's text would not be shown as its author meant."""
    _compile(source, False)
    for token in _flatten(parse(source)):
        if token.type == "text" and (stray := re.search(r"\\[A-Za-z]{2,}|\$\$", token.content)):
            raise QuizgenError(
                f'"{stray[0]}" would be printed as it stands. Put maths between $ signs with no space '
                r"just inside them, as in $\hat{Y} = a + bX$, or between $$ for a line of its own."
            )


def parse(source: str, *, inline: bool = False) -> list[Token]:
    """Markdown's tokens, with each slot as its stand-in."""
    hidden = hide_slots(source)
    return _markdown().parseInline(hidden) if inline else _markdown().parse(hidden)


@cache
def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False})
    markdown.disable(["link", "image", "autolink", "reference", "code", "lheading"])
    # The block rule would drop words that follow $$…$$, so all maths is found by the inline rule.
    markdown.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    markdown.disable("math_block")
    return markdown


def _flatten(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()


@lru_cache(maxsize=4096)
def _compile(source: str, inline: bool) -> tuple[str, tuple[tuple[_Filler, int, str], ...]]:
    """The HTML before the first slot; then each slot's filler and number, and the HTML that follows it."""
    tokens = parse(source, inline=inline)
    for token in _flatten(tokens):
        if token.type.startswith("math_"):
            token.content = maths_html(token.content, display=token.type != "math_inline")
            token.type = "html_inline"
        elif token.type.startswith("heading_"):
            token.tag = "h4"  # The page itself has the levels above.
    html = _markdown().renderer.render(tokens, _markdown().options, {})
    html = _MATHS_AND_PUNCTUATION.sub(r'<span class="together">\g<0></span>', html)
    start, *rest = _COMPILED_SLOT.split(show_slots(html))
    return start, tuple(
        (value_mathml if in_maths else escape, int(index), following)
        for in_maths, index, following in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    )
