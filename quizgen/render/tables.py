"""A Table as HTML."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from html import escape
from itertools import chain, repeat

from quizgen.questions.blocks import SLOT, Blank, Cell, Table, Text
from quizgen.render.columns import Layout, layout_of, padding
from quizgen.render.markup import text_html
from quizgen.render.stencils import HOLE

# Gives the HTML that stands in a Blank cell, from the answer's id.
BlankFiller = Callable[[str], str]

_MOST_DATA_COLUMNS = 6
_SCALE_IN_BRACKETS = re.compile(r"\([^()<>]{1,11}\),?")
_WORDS = ' class="words"'


def table_html(table: Table, fill_blank: BlankFiller) -> str:
    start, blanks = _around_blanks(table)
    return start + "".join([f"{fill_blank(answer)}{following}" for answer, following in blanks])


def blanks_in(table: Table) -> list[str]:
    return [answer for answer, _ in _around_blanks(table)[1]]


@lru_cache(maxsize=128)
def _around_blanks(table: Table) -> tuple[str, list[tuple[str, str]]]:
    """The HTML before the first blank; then each blank's answer, and the HTML that follows it."""
    header, rows = _upright(table)
    html = _with_holes(table, header, rows)
    if HOLE not in html:
        return html, []
    start, *rest = html.split(HOLE)
    answers = [cell.answer for row in rows for cell in row if isinstance(cell, Blank)]
    return start, list(zip(answers, rest, strict=True))


def _with_holes(table: Table, header: Sequence[Cell], rows: Sequence[Sequence[Cell]]) -> str:
    columns = list(zip(*rows, strict=True)) or [()] * max(len(header), 1)
    # The first column names the rows, unless it is to be filled in.
    is_named = Blank not in map(type, columns[0])
    cells = [_row_starts(columns.pop(0)) if is_named else ["<tr>"] * len(rows)]
    wordy = [True] if is_named else []
    for column in columns:
        layout = layout_of([cell if isinstance(cell, str) else _plain(cell) for cell in column])
        wordy.append(layout.is_words)
        cells.append(list(map(_cell, column, repeat(layout))))
    body = "".join(chain.from_iterable(zip(*cells, repeat("</tr>"), strict=False)))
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
def _cell(cell: Cell, layout: Layout) -> str:
    if isinstance(cell, Blank):
        return f'<td class="blank">{HOLE}</td>'
    sides = zip(
        ("before", "after"), padding(cell if isinstance(cell, str) else _plain(cell), layout), strict=True
    )
    room = "".join(f' data-{side}="{escape(unseen)}"' for side, unseen in sides if unseen)
    return f"<td{_WORDS if layout.is_words else ''}{room}>{_content(cell)}</td>"


def _plain(cell: Text | Blank) -> str:
    """Enough of a cell to tell a number from words."""
    return SLOT.sub(lambda slot: cell.values[int(slot[1])], cell.source) if isinstance(cell, Text) else ""


def _content(cell: Cell) -> str:
    if isinstance(cell, Text):
        return text_html(cell, inline=True)
    return escape(cell) if isinstance(cell, str) else "?"
