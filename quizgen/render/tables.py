"""A Table as HTML."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape

from quizgen.questions.blocks import SLOT, Blank, Cell, Table, Text
from quizgen.render.columns import decimal_padding, holds_words
from quizgen.render.markup import text_html

# Gives the HTML that stands in a Blank cell, from the answer's id.
BlankFiller = Callable[[str], str]

_MOST_DATA_COLUMNS = 6
_SCALE_IN_BRACKETS = re.compile(r"\([^()<>]{1,11}\),?")
_WORDS = ' class="words"'


def table_html(table: Table, fill_blank: BlankFiller) -> str:
    header, rows = _upright(table)
    columns = list(zip(*rows, strict=True)) or [()] * max(len(header), 1)
    # The first column names the rows, unless it is to be filled in.
    is_named = not any(isinstance(cell, Blank) for cell in columns[0])
    cells = [_row_starts(columns.pop(0)) if is_named else ["<tr>"] * len(rows)]
    wordy = [True] if is_named else []
    for column in columns:
        plain = [cell if isinstance(cell, str) else _plain(cell) for cell in column]
        words = holds_words(plain)
        wordy.append(words)
        cells.append(
            [
                f'<td class="blank">{fill_blank(cell.answer)}</td>'
                if isinstance(cell, Blank)
                else _cell(cell, words, padding)
                for cell, padding in zip(column, decimal_padding(plain), strict=True)
            ]
        )
    body = "".join([f"{''.join(row)}</tr>" for row in zip(*cells, strict=True)])
    caption = f"<caption>{escape(table.caption)}</caption>" if table.caption else ""
    notes = "".join([f'<p class="table-note">{escape(note)}</p>' for note in table.notes])
    # A table too wide for a phone scrolls, so the keyboard must be able to reach it.
    scrolling = ' tabindex="0"' if len(wordy) > 4 else ""
    return (
        f'<div class="table {table.style}"{scrolling}><table>{caption}'
        f"{_head(tuple(header), table.spanners, tuple(wordy))}<tbody>{body}</tbody></table>{notes}</div>"
    )


def _upright(table: Table) -> tuple[Sequence[Cell], Sequence[Sequence[Cell]]]:
    """Raw scores with a column for each person are turned, as a phone has room for rows alone."""
    people_across = len(table.header) > max(_MOST_DATA_COLUMNS, len(table.rows) + 1)
    if table.style == "data" and people_across and not table.spanners:
        header, *rows = zip(table.header, *table.rows, strict=True)
        return header, rows
    return table.header, table.rows


@lru_cache(maxsize=1024)
def _head(header: tuple[Cell, ...], spanners: tuple[tuple[str, int], ...], wordy: tuple[bool, ...]) -> str:
    above = "".join(
        f'<th scope="colgroup" colspan="{span:d}">{escape(text)}</th>'
        if text
        else f'<td colspan="{span:d}"></td>'
        for text, span in spanners
    )
    # A heading may wrap, but not inside "(0–14)".
    headings = (
        _SCALE_IN_BRACKETS.sub(r'<span class="together">\g<0></span>', _content(cell)) for cell in header
    )
    below = "".join(
        f'<th scope="col"{_WORDS if words else ""}>{heading}</th>' if heading else "<td></td>"
        for heading, words in zip(headings, wordy, strict=False)
    )
    rows = (f'<tr class="spanners">{above}</tr>' if above else "") + (f"<tr>{below}</tr>" if below else "")
    return f"<thead>{rows}</thead>" if rows else ""


@lru_cache(maxsize=256)
def _row_starts(names: tuple[Cell, ...]) -> Sequence[str]:
    return [
        ('<tr class="sums">' if name == "Sum" else "<tr>") + f'<th scope="row">{_content(name)}</th>'
        for name in names
    ]


@lru_cache(maxsize=8192)
def _cell(cell: str | Text, words: bool, padding: tuple[str, str]) -> str:
    sides = zip(("before", "after"), padding, strict=True)
    room = "".join(f' data-{side}="{escape(unseen)}"' for side, unseen in sides if unseen)
    return f"<td{_WORDS if words else ''}{room}>{_content(cell)}</td>"


def _plain(cell: Text | Blank) -> str:
    """Enough of a cell to tell a number from words."""
    return SLOT.sub(lambda slot: cell.values[int(slot[1])], cell.source) if isinstance(cell, Text) else ""


def _content(cell: Cell) -> str:
    if isinstance(cell, Text):
        return text_html(cell, inline=True)
    return escape(cell) if isinstance(cell, str) else "?"
