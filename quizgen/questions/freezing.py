"""Take what each student's answers are marked against out of the batch in which it was worked."""

from collections.abc import Iterator, Mapping, Sequence
from math import isfinite

from quizgen.formulas.expressions import Array
from quizgen.formulas.graph import SCORES
from quizgen.formulas.rounding import joined
from quizgen.grading.scheme import Scheme
from quizgen.questions.filling import Filling


def schemes_of(fillings: Sequence[Filling], additions: str) -> Iterator[Scheme]:
    if not fillings:
        return
    working, columns = fillings[0].working, [filling.column for filling in fillings]
    supplied = {name: value for name, value in working.inputs.items() if name not in SCORES}
    worked, spans = working.figures_so_far(), working.spans_so_far()
    for filling, [inputs], [figures], (lows, highs) in zip(
        fillings,
        _by_column(supplied, columns, 1),
        _by_column(worked, columns, 1),
        _by_column(spans, columns, 2),
        strict=True,
    ):
        yield Scheme(
            {name: filling.scores(name) for name in SCORES if name in working.inputs},
            dict(zip(supplied, inputs, strict=True)),
            {name: value for name, value in zip(worked, figures, strict=True) if isfinite(value)},
            {
                name: (low, high)
                for name, low, high in zip(spans, lows, highs, strict=True)
                if high - low < 1e300
            },
            working.plan.shown,
            additions,
            working.decimals,
            filling.settings.conventions,
            filling.settings.carried_share,
        )


def _by_column(figures: Mapping[str, Array], columns: Sequence[int], ways: int) -> list[list[list[float]]]:
    """As plain numbers, by column, way of rounding and figure."""
    if not figures:
        return [[[]] * ways] * len(columns)
    table = joined(list(figures.values()), axis=0).T
    # Clipping serves figures that are the same for the whole batch, and so have one column.
    listed: list[list[list[float]]] = table.take(columns, 0, mode="clip").tolist()
    return listed
