"""A written answer's criteria, as a person judged them."""

import math
from collections.abc import Collection
from dataclasses import replace

from quizgen.grading.marks import CriterionMark, Mark
from quizgen.store.work import Override

JUDGED_BY_HAND = "Judged by your instructor."


def worth(mark: Mark, met: Collection[str]) -> float:
    return min(round(sum(one.max_score for one in mark.criteria if one.id in met), 9), mark.max_score)


def as_judged(mark: Mark, override: Override) -> tuple[CriterionMark, ...]:
    """Empty unless the ticks add up to the override, which a regrade that changes their weights can end."""
    met = override.met
    if met is None or not math.isclose(worth(mark, met), override.score, abs_tol=1e-6):
        return ()
    return tuple(_judged(one, is_met=one.id in met) for one in mark.criteria)


def _judged(criterion: CriterionMark, *, is_met: bool) -> CriterionMark:
    if is_met == (criterion.status == "met"):
        return criterion
    return replace(
        criterion,
        status="met" if is_met else "missing",
        score=criterion.max_score * is_met,
        feedback=JUDGED_BY_HAND,
        spans=(),
    )
