"""A Table as data for typst/blocks.typ."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, repeat, zip_longest
from typing import NamedTuple

from quizgen.questions.blocks import Blank, Cell, Table, Text
from quizgen.questions.question import Answer
from quizgen.render.columns import decimal_padding, holds_words
from quizgen.render.pdf.maths import Node
from quizgen.render.pdf.text import clean, inline
from quizgen.render.prose import cell_text

# A longer list of people is folded into panels side by side, if its columns are few.
_LONGEST_PANEL = 12
_MOST_COLUMNS = 9
# In ems. A table that cannot fit is set smaller.
_WIDTH_AVAILABLE, _BLANK_WIDTH, _CHARACTER_WIDTH, _PADDING = 44, 6.3, 0.5, 1.4
_SHRINKS_LEGIBLY = 1.15
_FIGURES = re.compile(r"[\d.,−]*")
_NARROW = re.compile("[ -\u024f−–’²]*")
_AS_WIDE_AS_A_DIGIT, _AS_WIDE_AS_A_POINT = "\u2007", "\u2008"


class _Column(NamedTuple):
    kind: str
    cells: list[Node]
    is_figures: bool
    # In its longest cell, if that is a fair guide to its width.
    characters: int | None


def table_node(table: Table, answers: Mapping[str, Answer], share_of_width: float = 1) -> Node:
    if table.style == "data" and _least_width(table) > _WIDTH_AVAILABLE * _SHRINKS_LEGIBLY:
        table = upright(table)
    folded = list(_folded(table))
    available = _WIDTH_AVAILABLE * share_of_width / len(folded)
    panels = [_panel(one, answers, available) for one in folded]
    scale = 1 if panels[0]["widths"] else min(available / _least_width(table), 1)
    return ["table", table.style, clean(table.caption), panels, list(map(clean, table.notes)), scale]


def upright(table: Table) -> Table:
    """Raw scores with a row for each person, where they had a column."""
    header, *rows = zip(table.header, *table.rows, strict=True)
    return replace(table, header=header, rows=tuple(rows), style="plain")


def _known_widths(table: Table, columns: Sequence[_Column], available: float) -> list[float | None] | None:
    """Typst sets every cell three times to size a table, unless it is told the sizes.

    If each row is sure to fit on one line, this gives the widths, in ems, of the columns of figures.
    """
    widths: list[float | None] = []
    total = 0.0
    for column, heading in zip(columns, chain(table.header, repeat("")), strict=False):
        if column.characters is None:
            return None
        width = _CHARACTER_WIDTH * max(column.characters, len(cell_text(heading))) + _PADDING
        total += width * (1 if column.is_figures else 1.2)
        is_fixed = column.is_figures and table.style in ("plain", "data") and not table.spanners
        widths.append(width if is_fixed else None)
    return widths if total <= available else None


def _least_width(table: Table) -> float:
    """In ems, roughly, with every cell wrapped as far as it can be."""
    columns = zip_longest(table.header, *table.rows, fillvalue="")
    return sum(max(map(_least_cell_width, column)) + _PADDING for column in columns) or 1


@lru_cache(maxsize=4096)
def _least_cell_width(cell: Cell) -> float:
    if isinstance(cell, Blank):
        return _BLANK_WIDTH
    words = cell if isinstance(cell, str) else cell_text(cell)
    is_formula = isinstance(cell, Text) and cell.source.startswith("$")
    return _CHARACTER_WIDTH * max(map(len, [words] if is_formula else words.split()), default=0)


def _folded(table: Table) -> Iterator[Table]:
    rows = table.rows
    is_list = all(row[0] == str(number) for number, row in enumerate(rows, 1))
    most = _MOST_COLUMNS // max(len(table.header), 3) if is_list else 1
    panels = max(min(math.ceil(len(rows) / _LONGEST_PANEL), most), 1)
    length = math.ceil(len(rows) / panels)
    for panel in range(panels):
        yield replace(table, rows=rows[panel * length : (panel + 1) * length])


def _panel(table: Table, answers: Mapping[str, Answer], available: float) -> dict[str, Node]:
    cells = list(zip(*table.rows, strict=True)) or [()] * max(len(table.header), 1)
    columns = [_column(one, answers, index == 0, table.style) for index, one in enumerate(cells)]
    unspanned = len(columns) - sum(span for _, span in table.spanners)
    spanners = (*table.spanners, ("", unspanned)) if table.spanners and unspanned > 0 else table.spanners
    return {
        "columns": [column.kind for column in columns],
        "widths": _known_widths(table, columns, available),
        "spanners": [[clean(text), span] for text, span in spanners],
        "header": [_content(_unbroken(cell), answers) for cell in table.header],
        "cells": [cell for row in zip(*(column.cells for column in columns), strict=True) for cell in row],
        "has-sums": bool(table.rows) and table.rows[-1][0] == "Sum",
    }


def _column(cells: Sequence[Cell], answers: Mapping[str, Answer], is_first: bool, style: str) -> _Column:
    plain = [cell if isinstance(cell, str) else cell_text(cell) for cell in cells]
    kind = "words" if is_first or holds_words(plain) else "numbers"
    if Blank in map(type, cells):
        kind = "blanks"
    padding = [("", "")] * len(plain) if kind == "words" or style == "spss" else decimal_padding(plain)
    nodes = [_padded(_content(cell, answers), *room) for cell, room in zip(cells, padding, strict=True)]
    text = "".join(plain)
    has_maths = any(isinstance(cell, Text) and "\\" in cell.source for cell in cells)
    lengths = (len(before + cell + after) for cell, (before, after) in zip(plain, padding, strict=True))
    is_measurable = kind != "blanks" and not has_maths and _NARROW.fullmatch(text)
    characters = max(lengths, default=0) if is_measurable else None
    return _Column(kind, nodes, bool(_FIGURES.fullmatch(text)), characters)


def _content(cell: Cell, answers: Mapping[str, Answer]) -> Node:
    return ["blank", clean(answers[cell.answer].guidance)] if isinstance(cell, Blank) else inline(cell)


def _padded(words: Node, before: str, after: str) -> Node:
    if not (before or after):
        return words
    before, after = _as_spaces(before), _as_spaces(after)
    return before + words + after if isinstance(words, str) else ["run", before, words, after]


def _unbroken(heading: Cell) -> Cell:
    """A heading may wrap, but not inside "0–14" nor before its symbol."""
    if isinstance(heading, Text):
        values = tuple(value.replace("–", "–\u2060") for value in heading.values)
        return Text(heading.source.replace(", $", ",\u00a0$"), values)
    return heading


@lru_cache(maxsize=256)
def _as_spaces(unseen: str) -> str:
    return re.sub("[.,]", _AS_WIDE_AS_A_POINT, re.sub("[^.,]", _AS_WIDE_AS_A_DIGIT, unseen))
