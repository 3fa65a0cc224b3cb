"""Put frozen questions back into batches, on which the graph is worked far faster than one at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import asdict

from quizgen.formulas.expressions import Array, Expression
from quizgen.formulas.rounding import Span
from quizgen.formulas.values import Values
from quizgen.formulas.working import Working
from quizgen.grading.scheme import Scheme
from quizgen.questions.blocks import Block
from quizgen.questions.question import Question
from quizgen.questions.solutions import worked_solution


class Batch(Working):
    """The working of questions that were made alike, with a column for each."""

    def __init__(self, questions: Sequence[Question]) -> None:
        schemes = [question.scheme for question in questions]
        first, size = schemes[0], len(schemes)
        inputs = {
            name: np.array([one.scores[name] for one in schemes], dtype=float).T.reshape(-1, 1, size)
            for name in first.scores
        }
        figures = np.array([list(one.figures.values()) for one in schemes]).T.reshape(-1, 1, 1, size)
        inputs |= zip(first.figures, figures, strict=True)
        super().__init__(first.plan, inputs, first.decimals, {})
        self.questions = questions
        self._stored: dict[str, Span] = {}

    def step_span(self, name: str) -> Span:
        """As it was when each question was drawn."""
        if name not in self.questions[0].scheme.spans:
            return super().step_span(name)
        if name not in self._stored:
            self._stored[name] = np.array([one.scheme.spans[name] for one in self.questions]).T[None]
        return self._stored[name]

    def solutions(self) -> Iterator[tuple[Block, ...]]:
        """What each question's own `solution()` gives."""
        working = _Column(self)
        for working.key.column, question in enumerate(self.questions):
            yield worked_solution(question.outline, _Worked(**asdict(question.scheme), ready=working))


def in_batches(questions: Sequence[Question]) -> Iterator[tuple[list[int], Batch]]:
    """Each batch, with the places of its questions."""
    alike: dict[object, list[int]] = defaultdict(list)
    for place, question in enumerate(questions):
        scheme, form = question.scheme, (question.origin.template_id, question.origin.variant)
        marking = scheme.additions, scheme.shown, scheme.decimals, scheme.conventions
        alike[form, marking, len(question.x), tuple(scheme.figures), frozenset(scheme.spans)].append(place)
    for places in alike.values():
        yield places, Batch([questions[place] for place in places])


class _ColumnValues(Values):
    def __init__(self, batch: Values) -> None:
        super().__init__(batch.graph, {})
        self._batch, self.column = batch, 0

    def __getitem__(self, name: str) -> Array:
        return self.cut(self._batch[name])

    def of(self, expression: Expression) -> Array:
        return self.cut(self._batch.of(expression))

    def cut(self, figures: Array) -> Array:
        return figures[..., self.column] if figures.shape[2] > 1 else figures


class _Column(Working):
    """As much of one question's working as a solution reads, taken from its batch."""

    key: _ColumnValues

    def __init__(self, batch: Batch) -> None:
        super().__init__(batch.plan, {})
        self._batch, self.key = batch, _ColumnValues(batch.key)

    def places(self, name: str, decimals: int | None = None) -> Array:
        return self.key.cut(self._batch.places(name, decimals))


class _Worked(Scheme, frozen=True):
    """A scheme whose working is already done."""

    ready: Working

    def working(self) -> Working:
        return self.ready
