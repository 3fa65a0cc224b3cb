"""A Plot as SVG. It carries its own colours and has no ids, so it can stand alone or many to a page."""

import math
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from itertools import cycle
from typing import NamedTuple

from quizgen.questions.blocks import Axis, Plot, Segment
from quizgen.render.geometry import Point, Scale, along, clip, tick_labels

WIDTH, HEIGHT = 400, 300
_LINE_HEIGHT = 16
# No font is at hand to measure, so this errs on the wide side.
_CHARACTER_WIDTH = 7.4
_INK, _GRID, _DOT = "#39434f", "#e3e7ec", "#17406d"
_FIT_COLOURS = ("#b4430e", "#0b6e62", "#6b3fa0", "#7a5c00")
_STROKES = {
    "fit": 'stroke-width="2"',
    "guide": 'stroke-width="1.3" stroke-dasharray="6 4"',
    "distance": 'stroke-width="2" stroke-dasharray="2 2"',
}


class _Box(NamedTuple):
    """A rectangle, by its centre and half of each side."""

    x: float
    y: float
    half_width: float
    half_height: float

    def overlaps(self, other: "_Box") -> bool:
        return (
            abs(self.x - other.x) < self.half_width + other.half_width
            and abs(self.y - other.y) < self.half_height + other.half_height
        )


def plot_svg(plot: Plot) -> str:
    """`data-x` and `data-y` give each axis's two end values and their positions, for drawing on the plot."""
    x, y, axes = _frame(plot.x_axis, plot.y_axis)
    dots = Counter((x(across), y(up)) for across, up in plot.points)
    lines, labels = _segments(plot, x, y, list(dots))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
        f'aria-label="{escape(plot.description)}" data-x="{_mapping(x)}" data-y="{_mapping(y)}" '
        f'font-family="Arial, sans-serif" font-size="13" text-anchor="middle" fill="{_INK}">'
        f"{axes}{lines}{_dots(dots)}{labels}</svg>"
    )


def has_coincident_points(plot: Plot) -> bool:
    return len(set(plot.points)) < len(plot.points)


def _mapping(scale: Scale) -> str:
    return f"{scale.low} {scale.high} {scale.start} {scale.end}"


@lru_cache(maxsize=2048)
def _frame(x_axis: Axis, y_axis: Axis) -> tuple[Scale, Scale, str]:
    """The two scales, and the grid, ticks and titles, with margins that suit their text."""
    x_title, y_title = _wrapped(x_axis.label, 46), _wrapped(y_axis.label, 34)
    x_labels, y_labels = tick_labels(x_axis), tick_labels(y_axis)
    left = round(_LINE_HEIGHT * len(y_title) + 16 + _CHARACTER_WIDTH * max(map(len, y_labels)))
    right, top = WIDTH - 18, 12
    room = max(1, int((right - left) / len(x_labels) / _CHARACTER_WIDTH))
    x_lines = [_wrapped(label, room) if x_axis.names else [label] for label in x_labels]
    # Numbers that would touch are given at every second or third tick.
    every = 1 if x_axis.names else math.ceil(max(map(len, x_labels)) / room)
    bottom = HEIGHT - _LINE_HEIGHT * (len(x_title) + max(map(len, x_lines))) - 14
    x, y = Scale.of(x_axis, left, right), Scale.of(y_axis, bottom, top)

    grid = "".join(f"M{left} {y(tick):.1f}H{right}" for tick in y_axis.ticks)
    if not x_axis.names:
        grid += "".join(f"M{x(tick):.1f} {top}V{bottom}" for tick in x_axis.ticks)
    marks = "".join(f"M{x(tick):.1f} {bottom}v4" for tick in x_axis.ticks)
    marks += "".join(f"M{left} {y(tick):.1f}h-4" for tick in y_axis.ticks)
    below = "".join(
        _text(lines, x(tick), bottom + 19)
        for tick, lines in zip(x_axis.ticks[::every], x_lines[::every], strict=True)
    )
    beside = "".join(
        _text([label], left - 9, y(tick) + 4.5) for tick, label in zip(y_axis.ticks, y_labels, strict=True)
    )
    x_heading = _text(x_title, (left + right) / 2, HEIGHT - _LINE_HEIGHT * len(x_title) + 11)
    y_heading = _text(y_title, -(top + bottom) / 2, 13)
    drawing = (
        f'<path d="{grid}" fill="none" stroke="{_GRID}"/>'
        f'<path d="M{left} {top}V{bottom}H{right}{marks}" fill="none" stroke="{_INK}"/>'
        f'{below}<g text-anchor="end">{beside}</g>'
        f'{x_heading}<g transform="rotate(-90)">{y_heading}</g>'
    )
    return x, y, drawing


@lru_cache(maxsize=1024)
def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width)


def _text(lines: Sequence[str], x: float, y: float) -> str:
    return "".join([_line_of_text(line, x, y + _LINE_HEIGHT * row) for row, line in enumerate(lines)])


@lru_cache(maxsize=8192)
def _line_of_text(line: str, x: float, y: float) -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}">{escape(line)}</text>'


def _dots(dots: Counter[Point]) -> str:
    """Points that coincide are one larger dot with their count inside."""
    radius = 4.5 if len(dots) <= 40 else 3
    circles = "".join(
        [f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius if n == 1 else 8}"/>' for (x, y), n in dots.items()]
    )
    counts = "".join([_text([str(n)], x, y + 4) for (x, y), n in dots.items() if n > 1])
    return (
        f'<g fill="{_DOT}" stroke="#fff" stroke-width=".8">{circles}</g>'
        f'<g fill="#fff" font-size="11" font-weight="700">{counts}</g>'
    )


def _segments(plot: Plot, x: Scale, y: Scale, dots: list[Point]) -> tuple[str, str]:
    """The lines, which go under the dots, and their labels, which go over them."""
    fit_colours = cycle(_FIT_COLOURS)
    visible = [
        (segment, ends, next(fit_colours) if segment.role == "fit" else _INK)
        for segment in plot.segments
        if (ends := clip(segment, x, y))
    ]
    lines = "".join(
        f'<line x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" y2="{y2:.1f}" '
        f'stroke="{colour}" {_STROKES[segment.role]}/>'
        for segment, ((x1, y1), (x2, y2)), colour in visible
    )
    labels = ""
    placed: list[_Box] = []
    for segment, ends, colour in visible:
        if not segment.label:
            continue
        others = [other for _, other, _ in visible]
        box = _clearest(_places(segment.label, ends, segment.role, x, y), placed, dots, others)
        placed.append(box)
        text = _text([segment.label], box.x, box.y + 4.5)
        # The white copy keeps the words legible where they must cross a line.
        labels += f'<g stroke="#fff" stroke-width="3" stroke-linejoin="round">{text}</g>'
        labels += f'<g fill="{colour}">{text}</g>'
    return lines, labels


def _places(label: str, ends: tuple[Point, Point], role: str, x: Scale, y: Scale) -> Iterator[_Box]:
    """Where a label might go, the best first: beside its line, and inside the frame."""
    half_width, half_height = len(label) * _CHARACTER_WIDTH / 2, _LINE_HEIGHT / 2
    (x0, y0), (x1, y1) = ends
    angle = math.atan2(y1 - y0, x1 - x0)
    across, down = math.sin(angle), -math.cos(angle)
    clearance = abs(across) * half_width + abs(down) * half_height + 4
    shares = (
        (0.5, 0.3, 0.7, 0.1, 0.9) if role == "distance" else (0.95, 0.85, 0.75, 0.05, 0.15, 0.6, 0.3, 0.45)
    )
    for extra in (0, _LINE_HEIGHT, 2 * _LINE_HEIGHT):
        for share in shares:
            line_x, line_y = along(ends, share)
            for reach in (clearance + extra, -clearance - extra):
                yield _Box(
                    min(max(line_x + reach * across, x.start + half_width + 2), WIDTH - half_width),
                    min(max(line_y + reach * down, half_height), y.start - half_height - 1),
                    half_width,
                    half_height,
                )


def _clearest(
    places: Iterator[_Box], labels: list[_Box], dots: list[Point], lines: list[tuple[Point, Point]]
) -> _Box:
    """The first place that covers nothing or, failing that, the one that covers least."""
    dot_boxes = [_Box(*dot, 6, 6) for dot in dots]
    tried: list[tuple[tuple[int, int, int], int, _Box]] = []
    for box in places:
        covered = (
            sum(map(box.overlaps, labels)),
            sum(map(box.overlaps, dot_boxes)),
            sum(_crosses(box, line) for line in lines),
        )
        if not any(covered):
            return box
        tried.append((covered, len(tried), box))
    return min(tried)[2]


def _crosses(box: _Box, line: tuple[Point, Point]) -> bool:
    across = Scale(box.x - box.half_width, box.x + box.half_width, 0, 1)
    down = Scale(box.y - box.half_height, box.y + box.half_height, 0, 1)
    return clip(Segment(*line), across, down) is not None
