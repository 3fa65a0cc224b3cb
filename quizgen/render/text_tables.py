"""A Table in fixed-width characters."""

from rich.cells import cell_len

from quizgen.questions.blocks import Table
from quizgen.render.columns import decimal_padding, holds_words
from quizgen.render.prose import cell_text, one_line, wrapped

_GAP = "  "


def table_lines(table: Table, width: int) -> list[str]:
    """A table too wide first has its headings wrapped, and is then folded, repeating the rows' names."""
    header = [cell_text(cell) for cell in table.header]
    body = [[cell_text(cell) for cell in column] for column in zip(*table.rows, strict=True)]
    wordy = [index == 0 or holds_words(cells) for index, cells in enumerate(body)]
    body = [cells if words else _aligned(cells) for cells, words in zip(body, wordy, strict=True)]
    # Said in each column, a spanner survives folding.
    spanners = [one_line(text) for text, span in table.spanners for _ in range(span)]

    for heading_width in (width, 14, 8):
        headings = [
            wrapped(spanners[index] if index < len(spanners) else "", heading_width, whole_words=True)
            + wrapped(header[index] if header else "", heading_width, whole_words=True)
            for index in range(len(body))
        ]
        widths = [max(map(cell_len, heading + cells)) for heading, cells in zip(headings, body, strict=True)]
        if sum(widths) + len(_GAP) * (len(widths) - 1) <= width:
            break

    depth = max(map(len, headings), default=0)
    columns = [
        [_pad(cell, room, words) for cell in [""] * (depth - len(heading)) + heading + cells]
        for heading, cells, room, words in zip(headings, body, widths, wordy, strict=True)
    ]
    lines = wrapped(table.caption, width)
    for fold in _folds(widths, wordy, width):
        rows = [_GAP.join(row) for row in zip(*(columns[index] for index in fold), strict=True)]
        rule = "─" * cell_len(rows[0])
        head = [row for row in rows[:depth] if row.strip()]
        lines += [*([rule, *head] if head else []), rule, *rows[depth:], rule, ""]
    notes = [line for note in table.notes for line in wrapped(note, width)]
    return [line.rstrip() for line in lines[:-1]] + notes


def _aligned(cells: list[str]) -> list[str]:
    padding = decimal_padding(cells)
    return [cell + " " * len(after) for cell, (_, after) in zip(cells, padding, strict=True)]


def _pad(cell: str, room: int, words: bool) -> str:
    spaces = " " * (room - cell_len(cell))
    return cell + spaces if words else spaces + cell


def _folds(widths: list[int], wordy: list[bool], width: int) -> list[list[int]]:
    """The columns of each piece of the table."""
    # SPSS names a row in two columns.
    names = [0, 1] if wordy[:3] == [True, True, False] else [0]
    folds = [names.copy()] if widths else []
    for index in range(len(names), len(widths)):
        needed = sum(widths[taken] + len(_GAP) for taken in folds[-1]) + widths[index]
        if needed > width and folds[-1] != names:
            folds.append(names.copy())
        folds[-1].append(index)
    return folds
