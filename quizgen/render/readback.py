"""Say how the text in a box will be read. It is given no question, so it cannot hint at a key."""

from dataclasses import dataclass
from typing import Literal, get_args

from quizgen.errors import UnreadableAnswer
from quizgen.figures import fixed, places_for, trimmed
from quizgen.grading.lines import read_points
from quizgen.grading.numbers import NumberKind, read_number
from quizgen.grading.numeric import NumberRule
from quizgen.questions.question import Answer

BoxKind = Literal[NumberKind, "line"]
BOX_KINDS: tuple[BoxKind, ...] = get_args(BoxKind)
_BOUNDS = {"=": "", "<": "less than ", ">": "more than "}
_MOST_PLACES = 12


@dataclass(frozen=True, slots=True)
class Readback:
    words: str
    readable: bool = True


def reads_as(answer: Answer) -> BoxKind | None:
    """None for an answer that holds no figures to read."""
    if answer.kind == "line":
        return "line"
    return answer.rule.number_kind if isinstance(answer.rule, NumberRule) else None


def read_back(typed: str, kind: BoxKind) -> Readback:
    try:
        if kind == "line" and typed.strip():
            points = (f"({_figure(x)}, {_figure(y)})" for x, y in read_points(typed))
            return Readback(f"Read as {' and '.join(points)}")
        reading = None if kind == "line" else read_number(typed, kind)
    except UnreadableAnswer as error:
        return Readback(str(error), readable=False)
    if reading is None:
        return Readback("")
    figure = _figure(reading.value, reading.places)
    return Readback(f"Read as {_BOUNDS[reading.relation]}{figure}{'%' * (kind == 'percent')}")


def _figure(value: float, places: int | None = None) -> str:
    if places is not None and 0 <= places <= _MOST_PLACES:
        return fixed(value, places)
    return trimmed(value, places_for(value, 4, 4))
