"""A question's blocks as a fragment of HTML, for any page that uses static/blocks.css."""

from collections.abc import Sequence
from html import escape

from markupsafe import Markup

from quizgen.questions.blocks import Block, Console, Plot, Table, Text
from quizgen.render.markup import text_html
from quizgen.render.plots import has_coincident_points, plot_svg
from quizgen.render.tables import BlankFiller, blanks_in, table_html

_COINCIDENT_NOTE = "<figcaption>A numbered dot stands for that many identical points.</figcaption>"


def blocks_html(blocks: Sequence[Block], fill_blank: BlankFiller = lambda answer: "?") -> Markup:
    """`fill_blank` gives the HTML, already escaped, for the cell that belongs to an answer."""
    fragments: list[str] = []
    for index, block in enumerate(blocks):
        fragment = text_html(block) if isinstance(block, Text) else _display_html(block, fill_blank)
        if index and isinstance(block, Plot) and _is_data(blocks[index - 1]):
            fragment = f'<div class="side-by-side">{fragments.pop()}{fragment}</div>'
        fragments.append(fragment)
    return Markup("\n".join(fragments))


def inline_html(text: Text | Markup) -> Markup:
    return text if isinstance(text, Markup) else Markup(text_html(text, inline=True))


def answers_in_tables(blocks: Sequence[Block]) -> set[str]:
    """The answers whose boxes are a table's cells."""
    return {answer for block in blocks if isinstance(block, Table) for answer in blanks_in(block)}


def _is_data(block: Block) -> bool:
    return isinstance(block, Table) and block.style == "data"


def _display_html(block: Table | Console | Plot, fill_blank: BlankFiller) -> str:
    match block:
        case Table():
            return table_html(block, fill_blank)
        case Console():
            return f'<pre class="console" tabindex="0">\n{escape(block.text)}</pre>'
        case Plot():
            note = _COINCIDENT_NOTE if has_coincident_points(block) else ""
            return f'<figure class="plot">{plot_svg(block)}{note}</figure>'
