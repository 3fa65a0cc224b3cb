"""A Table as HTML."""

from collections.abc import Callable, Sequence
from html import escape

from quizgen.questions.blocks import SLOT, Blank, Cell, Table, Text
from quizgen.render.columns import decimal_padding, holds_words
from quizgen.render.markup import text_html

# Gives the HTML that stands in a Blank cell, from the answer's id.
BlankFiller = Callable[[str], str]

_MOST_DATA_COLUMNS = 6


def table_html(table: Table, fill_blank: BlankFiller) -> str:
    header, rows = _upright(table)
    columns = list(zip(*rows, strict=True))
    plain_columns = [[_plain(cell) for cell in column] for column in columns]
    wordy = [index == 0 or holds_words(column) for index, column in enumerate(plain_columns)]

    head = "".join(
        f'<th scope="col"{_words_class(words)}>{_content(cell, fill_blank)}</th>' if cell else "<td></td>"
        for cell, words in zip(header, wordy, strict=False)
    )
    cells = [[f'<th scope="row">{_content(row[0], fill_blank)}</th>' for row in rows]]
    for column, plain, words in zip(columns[1:], plain_columns[1:], wordy[1:], strict=True):
        cells.append(_column(column, plain, words, fill_blank))
    body = "".join([f"<tr>{''.join(row)}</tr>" for row in zip(*cells, strict=True)])

    caption = f"<caption>{escape(table.caption)}</caption>" if table.caption else ""
    notes = "".join(f'<p class="table-note">{escape(note)}</p>' for note in table.notes)
    thead = f"<thead>{_spanners(table)}<tr>{head}</tr></thead>" if head else ""
    # A table too wide for a phone scrolls, so the keyboard must be able to reach it.
    scrolling = ' tabindex="0"' if len(columns) > 5 else ""
    return (
        f'<div class="table {table.style}"{scrolling}>'
        f"<table>{caption}{thead}<tbody>{body}</tbody></table>{notes}</div>"
    )


def _upright(table: Table) -> tuple[Sequence[Cell], Sequence[Sequence[Cell]]]:
    """Raw scores with a column for each person are turned, as a phone has room for rows alone."""
    people_across = len(table.header) > max(_MOST_DATA_COLUMNS, len(table.rows) + 1)
    if table.style == "data" and people_across and not table.spanners:
        header, *rows = zip(table.header, *table.rows, strict=True)
        return header, rows
    return table.header, table.rows


def _column(column: Sequence[Cell], plain: Sequence[str], words: bool, fill_blank: BlankFiller) -> list[str]:
    cells = []
    for cell, (before, after) in zip(column, decimal_padding(plain), strict=True):
        attributes = ' class="blank"' if isinstance(cell, Blank) else _words_class(words)
        if before:
            attributes += f' data-before="{escape(before)}"'
        if after:
            attributes += f' data-after="{escape(after)}"'
        cells.append(f"<td{attributes}>{_content(cell, fill_blank)}</td>")
    return cells


def _spanners(table: Table) -> str:
    cells = "".join(
        f'<th scope="colgroup" colspan="{span:d}">{escape(text)}</th>'
        if text
        else f'<td colspan="{span:d}"></td>'
        for text, span in table.spanners
    )
    return f'<tr class="spanners">{cells}</tr>' if cells else ""


def _words_class(words: bool) -> str:
    return ' class="words"' if words else ""


def _plain(cell: Cell) -> str:
    """Enough of a cell to tell a number from words."""
    if isinstance(cell, Text):
        return SLOT.sub(lambda slot: cell.values[int(slot[1])], cell.source)
    return cell if isinstance(cell, str) else ""


def _content(cell: Cell, fill_blank: BlankFiller) -> str:
    if isinstance(cell, str):
        return escape(cell)
    return text_html(cell, inline=True) if isinstance(cell, Text) else fill_blank(cell.answer)
