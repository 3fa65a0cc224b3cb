"""Put frozen questions back into batches, on which the graph is worked far faster than one at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial

import numpy as np

from quizgen.formulas.expressions import Array
from quizgen.formulas.rounding import Span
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
        yield places, cache(partial(_Batch, [questions[place].scheme for place in places]))


class _Batch(Working):
    """With a column for each scheme."""

    def __init__(self, schemes: Sequence[Scheme]) -> None:
        inputs = _side_by_side([one.scores for one in schemes]) | _side_by_side(
            [one.figures for one in schemes]
        )
        worked = _side_by_side([one.worked for one in schemes])
        super().__init__(schemes[0].plan, inputs, schemes[0].decimals, {}, worked)
        self._stored = _side_by_side([one.spans for one in schemes])

    def step_span(self, name: str) -> Span:
        """As it was when each question was drawn."""
        return self._stored[name].swapaxes(0, 1) if name in self._stored else super().step_span(name)


def _side_by_side(columns: Sequence[Mapping[str, object]]) -> dict[str, Array]:
    """The columns all have the same names, in the same order."""
    if not (names := columns[0]):
        return {}
    table = np.moveaxis(np.array([list(one.values()) for one in columns], dtype=float), 0, -1)
    return dict(zip(names, table.reshape(len(names), -1, 1, len(columns)), strict=True))
