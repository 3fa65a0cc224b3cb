"""The neutral document that a question is made of. Each output format renders these blocks."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from quizgen.formulas.tex import plain

# A dollar sign before a space, or a closing one before a digit, is money: "$5 to $10".
MATHS = re.compile(r"(\$\$.+?\$\$|(?<![\\\d])\$(?=\S)[^$]+?(?<=\S)\$(?!\d))", re.DOTALL)
SLOT = re.compile(r"⟦(\d+)⟧")


@dataclass(frozen=True, slots=True)
class Text:
    """Markdown with `$TeX$` and `$$TeX$$`, in which ⟦0⟧, ⟦1⟧… stand for `values`.

    A whole class shares one `source`, so a renderer compiles it once. The values are plain text and are
    never read as Markdown or TeX; inside maths they are numbers, such as "−0.42".
    """

    source: str
    values: tuple[str, ...] = ()
    block: Literal["text"] = "text"

    def __str__(self) -> str:
        """As plain words, with maths in Unicode."""
        return SLOT.sub(lambda slot: self.values[int(slot[1])], _unmarked(self.source))


@lru_cache(maxsize=4096)
def _unmarked(source: str) -> str:
    pieces = MATHS.split(source)
    return " ".join(
        "".join(plain(p.strip("$")) if i % 2 else p.replace("*", "") for i, p in enumerate(pieces)).split()
    )


@dataclass(frozen=True, slots=True)
class Blank:
    """The box for an answer, in a table's cell."""

    answer: str
    block: Literal["blank"] = "blank"


Cell = str | Text | Blank


@dataclass(frozen=True, slots=True)
class Table:
    """The first cell of each row names the row. A `str` cell is plain text."""

    header: tuple[Cell, ...]
    rows: tuple[tuple[Cell, ...], ...]
    caption: str = ""
    notes: tuple[str, ...] = ()
    # "data" is the raw scores; "spss" and "jamovi" look as those packages print.
    style: Literal["plain", "data", "spss", "jamovi"] = "plain"
    # A row above the header, as (text, columns spanned).
    spanners: tuple[tuple[str, int], ...] = ()
    block: Literal["table"] = "table"


@dataclass(frozen=True, slots=True)
class Console:
    """Fixed-width text, as R prints it."""

    text: str
    block: Literal["console"] = "console"


@dataclass(frozen=True, slots=True)
class Segment:
    """A straight line on a plot, in the data's units. The renderer clips it to the axes."""

    start: tuple[float, float]
    end: tuple[float, float]
    # "fit" is a prediction line, "guide" a reference such as the mean, "distance" a marked gap.
    role: Literal["fit", "guide", "distance"] = "fit"
    label: str = ""


@dataclass(frozen=True, slots=True)
class Axis:
    label: str
    # The axis runs from the first tick to the last, unless it has `names`.
    ticks: tuple[float, ...]
    # The groups that the ticks stand for; the axis then has room on both sides.
    names: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Plot:
    x_axis: Axis
    y_axis: Axis
    points: tuple[tuple[float, float], ...]
    # What a reader who cannot see the plot needs in order to answer.
    description: str
    segments: tuple[Segment, ...] = ()
    # Whether the question cannot be answered without it.
    needed: bool = False
    block: Literal["plot"] = "plot"


Block = Text | Table | Console | Plot
