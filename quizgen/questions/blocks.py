"""The neutral document that a question is made of. Each output format renders these blocks."""

import re
from functools import lru_cache
from typing import ClassVar, Literal

from quizgen.formulas.tex import plain
from quizgen.records import Record

# A dollar sign before a space, or a closing one before a digit, is money: "$5 to $10".
MATHS = re.compile(r"(\$\$.+?\$\$|(?<![\\\d])\$(?=\S)[^$]+?(?<=\S)\$(?!\d))", re.DOTALL)
SLOT = re.compile(r"⟦(\d+)⟧")


class Text(Record, frozen=True, tag_field="block", tag="text"):
    """Markdown with `$TeX$` and `$$TeX$$`, in which ⟦0⟧, ⟦1⟧… stand for `values`.

    A whole class shares one `source`, so a renderer compiles it once. The values are plain text and are
    never read as Markdown or TeX; inside maths they are numbers, such as "−0.42".
    """

    source: str
    values: tuple[str, ...] = ()
    block: ClassVar[str] = "text"

    def __str__(self) -> str:
        """As plain words, with maths in Unicode."""
        return _unmarked(self.source).format(*self.values)


@lru_cache(maxsize=4096)
def _unmarked(source: str) -> str:
    pieces = MATHS.split(source)
    words = "".join(plain(p.strip("$")) if i % 2 else p.replace("*", "") for i, p in enumerate(pieces))
    return _as_format(" ".join(words.split()))


def _as_format(text: str) -> str:
    """With the slots as `str.format` knows them."""
    return SLOT.sub(r"{\1}", text.replace("{", "{{").replace("}", "}}"))


class Blank(Record, frozen=True, tag_field="block", tag="blank"):
    """The box for an answer, in a table's cell."""

    answer: str
    block: ClassVar[str] = "blank"


Cell = str | Text | Blank


class Table(Record, frozen=True, tag_field="block", tag="table"):
    """The first cell of each row names the row. A `str` cell is plain text."""

    header: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]
    caption: str = ""
    notes: tuple[str, ...] = ()
    # "data" is the raw scores; "spss" and "jamovi" look as those packages print.
    style: Literal["plain", "data", "spss", "jamovi"] = "plain"
    # A row above the header, as (text, columns spanned).
    spanners: tuple[tuple[str, int], ...] = ()
    block: ClassVar[str] = "table"


class Console(Record, frozen=True, tag_field="block", tag="console"):
    """Fixed-width text, as R prints it."""

    text: str
    block: ClassVar[str] = "console"


class Segment(Record, frozen=True):
    """A straight line on a plot, in the data's units. The renderer clips it to the axes."""

    start: tuple[float, float]
    end: tuple[float, float]
    # "fit" is a prediction line, "guide" a reference such as the mean, "distance" a marked gap.
    role: Literal["fit", "guide", "distance"] = "fit"
    label: str = ""


class Axis(Record, frozen=True):
    label: str
    # The axis runs from the first tick to the last, unless it has `names`.
    ticks: tuple[float, ...]
    # The groups that the ticks stand for; the axis then has room on both sides.
    names: tuple[str, ...] = ()


class Plot(Record, frozen=True, tag_field="block", tag="plot"):
    x_axis: Axis
    y_axis: Axis
    points: tuple[tuple[float, float], ...]
    # What a reader who cannot see the plot needs in order to answer.
    description: str
    segments: tuple[Segment, ...] = ()
    # Whether the question cannot be answered without it.
    needed: bool = False
    block: ClassVar[str] = "plot"


Block = Text | Table | Console | Plot
