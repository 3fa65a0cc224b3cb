"""A question as it stands on a paper, with a box for each answer."""

from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment, pass_environment
from markupsafe import Markup

from quizgen.questions.blocks import Text
from quizgen.questions.question import Answer, Question
from quizgen.render.blocks import answers_in_tables, blocks_html
from quizgen.render.markup import text_html
from quizgen.render.stencils import HOLE, run_macro, stencilled
from quizgen.render.wording import lettered_parts


class _Box(NamedTuple):
    """What a paper shows of an answer. Each option is a hole."""

    id: str
    kind: str
    label: str
    guidance: str
    symbol: Text | None
    lines: int
    options: tuple[Markup, ...]


class _Shape(NamedTuple):
    item: str
    number: int
    title: str
    points: float
    # Each part's letter and points, and the boxes that follow its blocks.
    parts: tuple[tuple[str, float, tuple[_Box, ...]], ...]
    has_numbers: bool


@pass_environment
def asked_html(environment: Environment, question: Question, item: str, number: int) -> Markup:
    answers = question.answers
    fills: list[str] = [blocks_html(question.prompt)]
    parts = []
    for letter, part in lettered_parts(question):
        fills.append(blocks_html(part.blocks, lambda id_: _cell_box(environment, item, _box(answers[id_]))))
        in_tables = answers_in_tables(part.blocks)
        below = [answer for answer in part.answers if answer.id not in in_tables]
        fills += [text_html(option, inline=True) for answer in below for option in answer.options]
        parts.append((letter, sum([answer.points for answer in part.answers]), tuple(map(_box, below))))
    has_numbers = "number" in [answer.kind for answer in answers.values()]
    shape = _Shape(item, number, question.title, question.max_score, tuple(parts), has_numbers)
    return stencilled(environment, "stencils.html", "asked", shape, fills)


def _box(answer: Answer) -> _Box:
    holes = (HOLE,) * len(answer.options)
    return _Box(answer.id, answer.kind, answer.label, answer.guidance, answer.symbol, answer.lines, holes)


@lru_cache(maxsize=1024)
def _cell_box(environment: Environment, item: str, box: _Box) -> str:
    return run_macro(environment, "boxes.html", "cell_box", f"{item}.{box.id}", box)
