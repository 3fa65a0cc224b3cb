"""Put frozen questions back into batches, on which the graph is worked far faster than one at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from quizgen.formulas.rounding import Span
from quizgen.formulas.working import Working
from quizgen.grading.scheme import Scheme
from quizgen.questions.question import Question


def in_batches(questions: Sequence[Question]) -> Iterator[tuple[list[int], Working]]:
    """The places of questions that are worked alike, and their working, with a column for each."""
    alike: dict[object, list[int]] = defaultdict(list)
    for place, question in enumerate(questions):
        scheme = question.scheme
        people = tuple([(name, len(scores)) for name, scores in scheme.scores.items()])
        marking = scheme.additions, scheme.shown, scheme.decimals, scheme.conventions
        alike[marking, people, tuple(scheme.figures), tuple(scheme.spans)].append(place)
    for places in alike.values():
        yield places, _Batch([questions[place].scheme for place in places])


class _Batch(Working):
    def __init__(self, schemes: Sequence[Scheme]) -> None:
        first, size = schemes[0], len(schemes)
        inputs = {
            name: np.array([one.scores[name] for one in schemes], dtype=float).T.reshape(-1, 1, size)
            for name in first.scores
        }
        figures = np.array([list(one.figures.values()) for one in schemes]).T.reshape(-1, 1, 1, size)
        super().__init__(
            first.plan, inputs | dict(zip(first.figures, figures, strict=True)), first.decimals, {}
        )
        self._schemes = schemes
        self._stored: dict[str, Span] = {}

    def step_span(self, name: str) -> Span:
        """As it was when each question was drawn."""
        if name not in self._schemes[0].spans:
            return super().step_span(name)
        if name not in self._stored:
            self._stored[name] = np.array([one.spans[name] for one in self._schemes]).T[None]
        return self._stored[name]
