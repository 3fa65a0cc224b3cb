"""A question's blocks as data for typst/blocks.typ."""

import re
from collections.abc import Sequence

from quizgen.questions.blocks import Block, Console, Plot, Table, Text
from quizgen.questions.question import Answer
from quizgen.render.pdf.maths import Node
from quizgen.render.pdf.tables import table_node, upright
from quizgen.render.pdf.text import clean, paragraphs
from quizgen.render.plots import has_coincident_points, plot_svg

_COINCIDENT_NOTE = "A numbered dot stands for that many identical points."
# The cells in a row of raw scores. A longer table would be folded, and too small to read.
_MOST_BESIDE_A_PLOT = 13
_SVG_FONT = re.compile('font-family="[^"]*" font-size="[^"]*"')


def block_nodes(blocks: Sequence[Block], answers: Sequence[Answer] = ()) -> list[Node]:
    """`answers` are those that the blocks ask for, in a table's cells or as a line on a plot."""
    by_id = {answer.id: answer for answer in answers}
    to_draw_on = any(answer.kind == "line" for answer in answers)
    nodes: list[Node] = []
    for before, block in zip((None, *blocks), blocks, strict=False):
        match before, block:
            case _, Text():
                nodes += paragraphs(block)
            case _, Table():
                nodes.append(table_node(block, by_id))
            case _, Console():
                nodes.append(["console", clean(block.text).rstrip("\n")])
            case Table(style="data"), Plot() if not to_draw_on and len(before.header) <= _MOST_BESIDE_A_PLOT:
                beside = table_node(upright(before), by_id, share_of_width=0.47)
                nodes[-1] = ["side-by-side", beside, _plot(block, to_draw_on)]
            case _, Plot():
                nodes.append(_plot(block, to_draw_on))
    return nodes


def _plot(plot: Plot, to_draw_on: bool) -> Node:
    # Typst carries the text's face with it, so a plot looks the same wherever it is made.
    font = f'font-family="Libertinus Serif" font-size="{12 if to_draw_on else 15}"'
    drawing = _SVG_FONT.sub(font, clean(plot_svg(plot)), count=1)
    note = _COINCIDENT_NOTE if has_coincident_points(plot) else ""
    return ["plot", drawing, clean(plot.description) or "A plot", note, to_draw_on]
