"""Blocks as XHTML that needs no stylesheet, and that no platform takes for markup of its own."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from markdown_it import MarkdownIt

from quizgen.figures import MINUS
from quizgen.formulas import tex
from quizgen.questions.blocks import Blank, Cell, Table, Text
from quizgen.render.markup import parse
from quizgen.render.prose import printable
from quizgen.render.slots import STAND_IN, show_slots

# Unseen, but it keeps a platform from reading the characters on either side as one sign.
JOINER = "\u2060"
_HARMLESS = re.compile(rf"[\w .,{MINUS}]*")
_NOT_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")
_OPENS_MATHS = re.compile(r"\\(?=[(\[]|begin|$)|\$(?=\$)")
# The character that makes a Moodle emoticon, such as (n), (y), :( or 8-).
_IN_EMOTICON = re.compile(
    rf"\((?=(?:[hny ]|grr|heart|martin|{STAND_IN.pattern})\))|:(?=[()]|o\))|-(?<=[:;8BPVx^|}}]-)"
)
_FIGURE = re.compile(rf"[-+{MINUS}<>=()\d., ]*")
_SUBSCRIPT = re.compile(r"(?<!\\)_\s*(\{(?:[^{}]|\{[^{}]*\})*\}|\\[A-Za-z]+|.)")
_IN_TEX = "\0"
_COMPILED_SLOT = re.compile(f"({_IN_TEX}?)⟦(\\d+)⟧")


@dataclass(frozen=True, eq=False)
class Dialect:
    """What a platform's HTML can hold."""

    # Whether it typesets \( \). If not, maths is Unicode with subscripts.
    has_tex: bool
    table_attributes: str
    # The address of a packaged picture, from its file name. None if there can be no pictures.
    pictures: str | None


@lru_cache(maxsize=8192)
def xml_text(text: str) -> str:
    return html.escape(_NOT_XML.sub("", printable(text)))


@lru_cache(maxsize=8192)
def words(text: str) -> str:
    """Plain text, which must be shown just as it is."""
    if _HARMLESS.fullmatch(text):
        return text
    safe = xml_text(_OPENS_MATHS.sub(rf"\g<0>{JOINER}", text))
    return _IN_EMOTICON.sub(lambda found: f"&#{ord(found[0])};", safe)


def paragraphs_xhtml(text: str) -> str:
    return "".join(f"<p>{words(paragraph)}</p>" for paragraph in text.split("\n\n") if paragraph.strip())


def text_xhtml(text: Text, dialect: Dialect, *, inline: bool = False) -> str:
    pattern, slots = _compile(text.source, dialect.has_tex, inline)
    if not slots:
        return pattern
    values = text.values
    return pattern % tuple([fill(values[index]) for fill, index in slots])


def table_xhtml(table: Table, dialect: Dialect, blank: str) -> str:
    """`blank` is written for each of the table's blanks."""
    heading, cell = _cell_writers(dialect, blank)
    rows = [f"<tr>{heading(row[0])}{''.join(map(cell, row[1:]))}</tr>" for row in table.rows]
    caption = f"<caption>{words(table.caption)}</caption>" if table.caption else ""
    return (
        f"<table{dialect.table_attributes}>{caption}{_head(table.header, table.spanners, dialect)}"
        f"<tbody>{''.join(rows)}</tbody></table>"
    ) + "".join([f"<p><small>{words(note)}</small></p>" for note in table.notes])


@cache
def _cell_writers(dialect: Dialect, blank: str) -> tuple[Callable[[Cell], str], Callable[[Cell], str]]:
    """For the first cell of a row, and for the others."""

    @lru_cache(maxsize=8192)
    def other(cell: Cell) -> str:
        return f"<td>{_content(cell, dialect, blank)}</td>"

    @lru_cache(maxsize=1024)
    def first(cell: Cell) -> str:
        return other(cell) if isinstance(cell, Blank) else f'<th scope="row">{_content(cell, dialect)}</th>'

    return first, other


def _content(cell: Cell, dialect: Dialect, blank: str = "?") -> str:
    if isinstance(cell, Blank):
        return blank
    return words(cell) if isinstance(cell, str) else text_xhtml(cell, dialect, inline=True)


@lru_cache(maxsize=1024)
def _head(header: tuple[Cell, ...], spanners: tuple[tuple[str, int], ...], dialect: Dialect) -> str:
    above = "".join(f'<th colspan="{span:d}">{words(text)}</th>' for text, span in spanners)
    below = "".join(f'<th scope="col">{_content(cell, dialect)}</th>' for cell in header)
    rows = "".join(f"<tr>{cells}</tr>" for cells in (above, below) if cells)
    return rows and f"<thead>{rows}</thead>"


@lru_cache(maxsize=8192)
def _in_tex(value: str) -> str:
    if _FIGURE.fullmatch(value):
        return html.escape(value.replace(MINUS, "-"))
    return r"\text{" + xml_text(re.sub(r"[{}$\\]", "", value)) + "}"


def _maths(source: str, has_tex: bool) -> str:
    source = " ".join(source.split())
    if has_tex:
        return r"\(" + STAND_IN.sub(lambda slot: _IN_TEX + slot[0], xml_text(source)) + r"\)"
    # Private-use characters carry the subscripts' ends through the conversion.
    marked = tex.plain(_SUBSCRIPT.sub("\ue000\\1\ue001", source))
    return words(marked).replace("\ue000", "<sub>").replace("\ue001", "</sub>")


@lru_cache(maxsize=4096)
def _compile(source: str, has_tex: bool, inline: bool) -> tuple[str, list[tuple[Callable[[str], str], int]]]:
    """The XHTML with %s for each slot; and each slot's filler and number."""
    tokens = parse(printable(source), inline=inline)
    for block in tokens:
        block.attrs.clear()
        if block.type.startswith("heading_"):
            block.tag = "h4"
        elif block.type == "fence":
            block.type, block.content = "html_block", f"<pre>{words(block.content)}</pre>"
        children = block.children or []
        for token in children:
            if token.type == "math_inline_double":
                shown = _maths(r"\displaystyle " * has_tex + token.content, has_tex)
                before, after = ("<br/>" * (token is not end) for end in (children[0], children[-1]))
                token.content = f"{before}{shown}{after}"
            elif token.type == "math_inline":
                token.content = _maths(token.content, has_tex)
            elif token.type in ("text", "code_inline"):
                token.content = words(token.content)
            elif token.type == "softbreak":
                token.content = " "
            else:
                continue
            token.type = "html_inline"
    rendered = _markdown().renderer.render(tokens, _markdown().options, {}).strip()
    start, *rest = _COMPILED_SLOT.split(show_slots(rendered))
    between = [text.replace("%", "%%") if rest else text for text in (start, *rest[2::3])]
    slots = zip(rest[::3], rest[1::3], strict=True)
    return "%s".join(between), [(_in_tex if in_tex else words, int(n)) for in_tex, n in slots]


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"xhtmlOut": True})
