"""A Table as data for typst/blocks.typ."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest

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


def table_node(table: Table, answers: Mapping[str, Answer], share_of_width: float = 1) -> Node:
    if table.style == "data" and _least_width(table) > _WIDTH_AVAILABLE * _SHRINKS_LEGIBLY:
        table = upright(table)
    folded = list(_folded(table))
    available = _WIDTH_AVAILABLE * share_of_width / len(folded)
    panels = [{**_panel(one, answers), "widths": _known_widths(one, available)} for one in folded]
    scale = 1 if panels[0]["widths"] else min(available / _least_width(table), 1)
    return ["table", table.style, clean(table.caption), panels, list(map(clean, table.notes)), scale]


def upright(table: Table) -> Table:
    """Raw scores with a row for each person, where they had a column."""
    header, *rows = zip(table.header, *table.rows, strict=True)
    return replace(table, header=header, rows=tuple(rows), style="plain")


def _known_widths(table: Table, available: float) -> list[float | None] | None:
    """Typst sets every cell three times to size a table, unless it is told the sizes.

    If each row is sure to fit on one line, this gives the widths, in ems, of the columns of figures.
    """
    widths: list[float | None] = []
    total = 0.0
    for heading, *column in zip_longest(table.header, *table.rows, fillvalue=""):
        if any(isinstance(one, Blank) or (isinstance(one, Text) and "\\" in one.source) for one in column):
            return None
        cells = [cell if isinstance(cell, str) else cell_text(cell) for cell in column]
        if not _NARROW.fullmatch("".join(cells)):
            return None
        is_figures = _FIGURES.fullmatch("".join(cells))
        padded = max(
            (
                len(before + cell + after)
                for cell, (before, after) in zip(cells, decimal_padding(cells), strict=True)
            ),
            default=0,
        )
        width = _CHARACTER_WIDTH * max(padded, len(cell_text(heading))) + _PADDING
        total += width * (1 if is_figures else 1.2)
        widths.append(
            width if is_figures and table.style in ("plain", "data") and not table.spanners else None
        )
    return widths if total <= available else None


def _least_width(table: Table) -> float:
    """In ems, roughly, with every cell wrapped as far as it can be."""

    def width(cell: Cell) -> float:
        if isinstance(cell, Blank):
            return _BLANK_WIDTH
        words = cell if isinstance(cell, str) else cell_text(cell)
        is_formula = isinstance(cell, Text) and cell.source.startswith("$")
        return _CHARACTER_WIDTH * max(map(len, [words] if is_formula else words.split()), default=0)

    columns = zip_longest(table.header, *table.rows, fillvalue="")
    return sum(max(map(width, column)) + _PADDING for column in columns) or 1


def _folded(table: Table) -> Iterator[Table]:
    rows = table.rows
    is_list = all(row[0] == str(number) for number, row in enumerate(rows, 1))
    most = _MOST_COLUMNS // max(len(table.header), 3) if is_list else 1
    panels = max(min(math.ceil(len(rows) / _LONGEST_PANEL), most), 1)
    length = math.ceil(len(rows) / panels)
    for panel in range(panels):
        yield replace(table, rows=rows[panel * length : (panel + 1) * length])


def _panel(table: Table, answers: Mapping[str, Answer]) -> dict[str, Node]:
    def content(cell: Cell, before: str = "", after: str = "") -> Node:
        if isinstance(cell, Blank):
            return ["blank", clean(answers[cell.answer].guidance)]
        words = inline(cell)
        if not (before or after):
            return words
        before, after = _as_spaces(before), _as_spaces(after)
        return before + words + after if isinstance(words, str) else ["run", before, words, after]

    columns = list(zip(*table.rows, strict=True)) or [()] * max(len(table.header), 1)
    kinds, cells = [], []
    for index, column in enumerate(columns):
        plain = [cell if isinstance(cell, str) else cell_text(cell) for cell in column]
        has_blanks = any(isinstance(cell, Blank) for cell in column)
        is_words = not has_blanks and (index == 0 or holds_words(plain))
        kinds.append("words" if is_words else "blanks" if has_blanks else "numbers")
        padding = [("", "")] * len(plain) if is_words or table.style == "spss" else decimal_padding(plain)
        cells.append([content(cell, *room) for cell, room in zip(column, padding, strict=True)])
    unspanned = len(columns) - sum(span for _, span in table.spanners)
    spanners = (*table.spanners, ("", unspanned)) if table.spanners and unspanned > 0 else table.spanners
    return {
        "columns": kinds,
        "spanners": [[clean(text), span] for text, span in spanners],
        "header": [content(_unbroken(cell)) for cell in table.header],
        "cells": [cell for row in zip(*cells, strict=True) for cell in row],
        "has-sums": bool(table.rows) and table.rows[-1][0] == "Sum",
    }


def _unbroken(heading: Cell) -> Cell:
    """A heading may wrap, but not inside "0–14" nor before its symbol."""
    if isinstance(heading, Text):
        values = tuple(value.replace("–", "–\u2060") for value in heading.values)
        return Text(heading.source.replace(", $", ",\u00a0$"), values)
    return heading


def _as_spaces(unseen: str) -> str:
    return re.sub("[.,]", _AS_WIDE_AS_A_POINT, re.sub("[^.,]", _AS_WIDE_AS_A_DIGIT, unseen))
