"""Put frozen questions back into batches, on which the graph is worked far faster than one at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

import numpy as np

from quizgen.formulas.expressions import Array
from quizgen.formulas.working import Working
from quizgen.grading.scheme import Scheme
from quizgen.questions.question import Question


def in_batches(questions: Sequence[Question]) -> Iterator[tuple[list[int], Callable[[], Working]]]:
    """The places of questions that were made alike, and their working, done only if it is wanted."""
    alike: dict[object, list[int]] = defaultdict(list)
    for place, question in enumerate(questions):
        scheme, form = question.scheme, (question.origin.template_id, question.origin.variant)
        marking = scheme.additions, scheme.shown, scheme.decimals, scheme.conventions
        names = tuple(scheme.scores), tuple(scheme.figures), tuple(scheme.worked), tuple(scheme.spans)
        alike[form, marking, len(question.x), names].append(place)
    for places in alike.values():
        yield places, cache(partial(_working, [questions[place].scheme for place in places]))


def _working(schemes: Sequence[Scheme]) -> Working:
    """With a column for each scheme."""
    scores, figures, worked, spans = (
        _side_by_side([getattr(one, field) for one in schemes])
        for field in ("scores", "figures", "worked", "spans")
    )
    ends = {name: list(span) for name, span in spans.items()}
    return Working(schemes[0].plan, scores | figures, schemes[0].decimals, ends, worked)


def _side_by_side(columns: Sequence[Mapping[str, object]]) -> dict[str, Array]:
    """The columns all have the same names, in the same order."""
    if not (names := columns[0]):
        return {}
    table = np.moveaxis(np.array([list(one.values()) for one in columns], dtype=float), 0, -1)
    return dict(zip(names, table.reshape(len(names), -1, 1, len(columns)), strict=True))
