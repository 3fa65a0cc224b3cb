"""A question's blocks as data for typst/blocks.typ."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from quizgen.questions.blocks import Blank, Block, Cell, Console, Plot, Table, Text
from quizgen.render.columns import decimal_padding, holds_words
from quizgen.render.pdf.maths import Node
from quizgen.render.pdf.text import clean, inline, paragraphs
from quizgen.render.plots import has_coincident_points, plot_svg
from quizgen.render.prose import cell_text

# A longer list of people is folded into panels side by side, if its columns are few.
_LONGEST_PANEL = 12
_MOST_COLUMNS = 9
_COINCIDENT_NOTE = "A numbered dot stands for that many identical points."
# In ems of the text's face.
_DIGIT_WIDTH, _POINT_WIDTH = 0.465, 0.22


def block_nodes(blocks: Sequence[Block], *, to_draw_on: bool = False) -> list[Node]:
    nodes: list[Node] = []
    for before, block in zip((None, *blocks), blocks, strict=False):
        if (
            isinstance(block, Plot)
            and not to_draw_on
            and isinstance(before, Table)
            and before.style == "data"
        ):
            header, *rows = zip(before.header, *before.rows, strict=True)
            upright = replace(before, header=header, rows=tuple(rows))
            nodes[-1] = ["side-by-side", *_nodes(upright, False), *_nodes(block, False)]
        else:
            nodes += _nodes(block, to_draw_on)
    return nodes


def _nodes(block: Block, to_draw_on: bool) -> list[Node]:
    match block:
        case Text():
            return paragraphs(block)
        case Table():
            panels = [_panel(panel) for panel in _folded(block)]
            return [["table", block.style, clean(block.caption), panels, list(map(clean, block.notes))]]
        case Console():
            return [["console", clean(block.text).rstrip("\n")]]
        case Plot():
            # The text's own face is on every computer, so a plot looks the same wherever it is made.
            drawing = re.sub(
                'font-family="[^"]*" font-size="13"',
                'font-family="Libertinus Serif" font-size="14"',
                clean(plot_svg(block)),
                count=1,
            )
            note = _COINCIDENT_NOTE if has_coincident_points(block) else ""
            return [["plot", drawing, clean(block.description) or "A plot", note, to_draw_on]]


def _folded(table: Table) -> Iterator[Table]:
    rows = table.rows
    is_list = all(row[0] == str(number) for number, row in enumerate(rows, 1))
    most = _MOST_COLUMNS // max(len(table.header), 3) if is_list else 1
    panels = max(min(math.ceil(len(rows) / _LONGEST_PANEL), most), 1)
    length = math.ceil(len(rows) / panels)
    for panel in range(panels):
        yield replace(table, rows=rows[panel * length : (panel + 1) * length])


def _panel(table: Table) -> dict[str, Node]:
    columns = list(zip(*table.rows, strict=True)) or [()] * max(len(table.header), 1)
    kinds, cells = [], []
    for index, column in enumerate(columns):
        plain = list(map(cell_text, column))
        has_blanks = any(isinstance(cell, Blank) for cell in column)
        is_words = holds_words(plain) or (index == 0 and not has_blanks)
        kinds.append("words" if is_words else "blanks" if has_blanks else "numbers")
        padding = [("", "")] * len(plain) if is_words or table.style == "spss" else decimal_padding(plain)
        cells.append([_cell(cell, *room) for cell, room in zip(column, padding, strict=True)])
    unspanned = len(columns) - sum(span for _, span in table.spanners)
    spanners = (*table.spanners, ("", unspanned)) if table.spanners and unspanned > 0 else table.spanners
    return {
        "columns": kinds,
        "spanners": [[clean(text), span] for text, span in spanners],
        "header": [_cell(cell) for cell in table.header],
        "cells": [cell for row in zip(*cells, strict=True) for cell in row],
        "has-sums": bool(table.rows) and table.rows[-1][0] == "Sum",
    }


def _cell(cell: Cell, before: str = "", after: str = "") -> Node:
    if isinstance(cell, Blank):
        return ["blank"]
    return ["padded", _width(before), inline(cell), _width(after)] if before or after else inline(cell)


def _width(unseen: str) -> float:
    return sum(_POINT_WIDTH if character in ".," else _DIGIT_WIDTH for character in unseen)
