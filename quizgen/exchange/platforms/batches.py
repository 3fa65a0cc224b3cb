"""Put frozen questions back into batches, on which the graph is worked far faster than one at a time."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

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
        yield places, _working([questions[place].scheme for place in places])


def _working(schemes: Sequence[Scheme]) -> Working:
    first, size = schemes[0], len(schemes)
    inputs = {
        name: np.array([one.scores[name] for one in schemes], dtype=float).T.reshape(-1, 1, size)
        for name in first.scores
    }
    figures = np.array([list(one.figures.values()) for one in schemes]).T.reshape(-1, 1, 1, size)
    ends = np.array([list(one.spans.values()) for one in schemes]).reshape(size, -1, 2, 1, 1)
    spans = {
        name: (low, high) for name, (low, high) in zip(first.spans, np.moveaxis(ends, 0, -1), strict=True)
    }
    return Working(first.plan, inputs | dict(zip(first.figures, figures, strict=True)), first.decimals, spans)
