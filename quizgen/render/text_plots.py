"""A Plot in characters."""

from collections import Counter
from itertools import cycle

from quizgen.questions.blocks import Plot
from quizgen.render.geometry import Scale, along, clip, tick_labels
from quizgen.render.prose import one_line, wrapped

_ROWS, _COLUMNS = 12, 54
_STROKES = {"guide": "-", "distance": ":"}


def plot_lines(plot: Plot, width: int) -> list[str]:
    y_labels = [one_line(label) for label in tick_labels(plot.y_axis)]
    margin = max(map(len, y_labels)) + 1
    # A whole number of cells to each tick keeps equal steps equal.
    last_column = _multiple(len(plot.x_axis.ticks) - 1, min(_COLUMNS, width - margin - 5))
    last_row = _multiple(len(plot.y_axis.ticks) - 1, _ROWS)
    x, y = Scale.of(plot.x_axis, 0, last_column), Scale.of(plot.y_axis, last_row, 0)

    cells: dict[tuple[int, int], str] = {}
    legend = []
    fit_strokes = cycle("·+x~")
    for segment in plot.segments:
        if ends := clip(segment, x, y):
            stroke = _STROKES.get(segment.role) or next(fit_strokes)
            for step in range(_COLUMNS + 1):
                column, row = along(ends, step / _COLUMNS)
                cells[round(column), round(row)] = stroke
            if segment.label:
                legend += wrapped(segment.label, width, f"{stroke * 3} ")
    counts = Counter((round(x(across)), round(y(up))) for across, up in plot.points)
    cells |= {cell: "●" if n == 1 else str(n) if n < 10 else "#" for cell, n in counts.items()}
    if max(counts.values(), default=0) > 1:
        ten = " (# is ten or more)" if max(counts.values()) > 9 else ""
        legend += wrapped(f"A digit counts the points that fall together{ten}.", width)

    ticked_rows = {round(y(tick)): label for tick, label in zip(plot.y_axis.ticks, y_labels, strict=True)}
    grid = [
        f"{ticked_rows.get(row, ''):>{margin - 1}} {'┤' if row in ticked_rows else '│'}"
        + "".join(cells.get((column, row), " ") for column in range(last_column + 1))
        for row in range(last_row + 1)
    ]
    ticked_columns = [round(x(tick)) for tick in plot.x_axis.ticks]
    axis = "".join("┬" if column in ticked_columns else "─" for column in range(last_column + 1))
    centres = [margin + 1 + column for column in ticked_columns]
    lines = [
        *wrapped(plot.y_axis.label, width),
        *grid,
        f"{'':{margin}}└{axis}",
        *_tick_lines(centres, tick_labels(plot.x_axis), width, keep_all=bool(plot.x_axis.names)),
        *(" " * margin + line.center(last_column) for line in wrapped(plot.x_axis.label, width - margin)),
        *legend,
        "",
        *wrapped(plot.description, width),
    ]
    return [line.rstrip() for line in lines]


def _multiple(steps: int, most: int) -> int:
    return max(most // steps * steps if 0 < steps <= most else most, 1)


def _tick_lines(centres: list[int], labels: tuple[str, ...], width: int, *, keep_all: bool) -> list[str]:
    """A label with no room is left out or, with `keep_all`, put on a line of its own."""
    lines = [""]
    for centre, label in zip(centres, map(one_line, labels), strict=True):
        start = max(0, min(centre - len(label) // 2, width - len(label)))
        if not lines[-1] or start > len(lines[-1]):
            lines[-1] = lines[-1].ljust(start) + label
        elif keep_all:
            lines.append(" " * start + label)
    return lines
