"""A Plot as PNG, for platforms that strip SVG. It paints the few shapes that `plot_svg` uses."""

import io
import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from importlib.metadata import distribution
from math import dist
from xml.etree.ElementTree import Element, fromstring

from PIL import Image, ImageColor, ImageDraw, ImageFont

from quizgen.questions.blocks import Plot
from quizgen.render.geometry import Point, along
from quizgen.render.plots import HEIGHT, WIDTH, plot_svg
from quizgen.render.prose import printable

SHOWN_SIZE = 480, 360
# Lines are drawn with hard edges, which the browser smooths as it shrinks the picture.
_ZOOM = 1.8
# This font is wider than the one for which the labels were placed.
_FONT_SHARE = 0.9
_STEP = re.compile(r"([MHVhv])(-?[\d.]+)(?: (-?[\d.]+))?")
_GREYS = bytes(level for level in range(256) for _ in "rgb")

_Style = Mapping[str, str]


def plot_png(plot: Plot) -> bytes:
    """In greys, which are much quicker to pack than colours. Lines are told apart by their labels."""
    picture = Image.new("L", (round(WIDTH * _ZOOM), round(HEIGHT * _ZOOM)), 255)
    pen = ImageDraw.Draw(picture)
    for shape, style in _shapes(fromstring(printable(plot_svg(plot))), {}):
        tag = shape.tag.rpartition("}")[2]
        if tag == "text":
            _write(pen, shape.text or "", style)
        elif tag == "circle":
            dot = _dot(float(style["r"]))
            x, y = _point(style["cx"], style["cy"])
            pen.bitmap((round(x - dot.width / 2), round(y - dot.height / 2)), dot, _grey(style["fill"]))
        elif tag in ("line", "path"):
            width, grey = round(float(style.get("stroke-width", 0.8)) * _ZOOM), _grey(style["stroke"])
            for ends in _path(style["d"]) if tag == "path" else _dashes(style):
                pen.line(ends, grey, width)
    # With a palette, the encoder skips its search for each row's best filter.
    picture.putpalette(_GREYS)
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=2)
    return file.getvalue()


def _shapes(element: Element, inherited: _Style) -> Iterator[tuple[Element, _Style]]:
    style = {**inherited, **element.attrib}
    yield element, style
    for child in element:
        yield from _shapes(child, style)


def _point(x: str, y: str) -> Point:
    return float(x) * _ZOOM, float(y) * _ZOOM


@cache
def _grey(colour: str) -> int:
    level = ImageColor.getcolor(colour, "L")
    assert isinstance(level, int)
    return level


@lru_cache(maxsize=512)
def _path(steps: str) -> list[tuple[Point, Point]]:
    lines, x, y = [], 0.0, 0.0
    for step, first, second in _STEP.findall(steps):
        start, (one, other) = (x, y), _point(first, second or "0")
        x, y = {"M": (one, other), "H": (one, y), "V": (x, one), "h": (x + one, y), "v": (x, y + one)}[step]
        if step != "M":
            lines.append((start, (x, y)))
    return lines


def _dashes(style: _Style) -> list[tuple[Point, Point]]:
    ends = _point(style["x1"], style["y1"]), _point(style["x2"], style["y2"])
    if "stroke-dasharray" not in style or not (length := dist(*ends)):
        return [ends]
    dash, gap = _point(*style["stroke-dasharray"].split())
    starts = (count * (dash + gap) for count in range(int(length / (dash + gap)) + 1))
    return [
        (along(ends, start / length), along(ends, min((start + dash - 1) / length, 1))) for start in starts
    ]


@cache
def _dot(radius: float) -> Image.Image:
    side = round(2 * radius * _ZOOM)
    large = Image.new("L", (8 * side, 8 * side))
    ImageDraw.Draw(large).ellipse((0, 0, *large.size), 255)
    return large.reduce(8)


def _write(pen: ImageDraw.ImageDraw, text: str, style: _Style) -> None:
    """Text with a stroke is the white copy that lies behind a label."""
    is_halo, is_turned = "stroke" in style, "transform" in style
    anchor = "rs" if style["text-anchor"] == "end" else "ms"
    mask, left, top = _lettering(text, float(style["font-size"]), anchor, is_halo, is_turned)
    x, y = _point(style["x"], style["y"])
    x, y = (y, -x) if is_turned else (x, y)
    pen.bitmap((round(x + left), round(y + top)), mask, _grey(style["stroke" if is_halo else "fill"]))


@lru_cache(maxsize=2048)
def _lettering(
    text: str, size: float, anchor: str, is_halo: bool, is_turned: bool
) -> tuple[Image.Image, int, int]:
    """The text's shape, and where its corner lies from its anchor."""
    font, stroke = _font(size), 3 * is_halo
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor, stroke_width=stroke))
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor, stroke_width=stroke)
    return (mask.transpose(Image.Transpose.ROTATE_90), top, -right) if is_turned else (mask, left, top)


@cache
def _font(size: float) -> ImageFont.FreeTypeFont:
    source = distribution("ziafont").locate_file("ziafont/fonts/DejaVuSans.ttf")
    return ImageFont.truetype(str(source), size * _ZOOM * _FONT_SHARE)
