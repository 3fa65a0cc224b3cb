"""Mark a one-sentence interpretation of b, a, β or R²."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from quizgen.conventions import USUAL, Conventions
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.grading.claims.causation import find_causal_claims
from quizgen.grading.claims.directions import judge_trends
from quizgen.grading.claims.findings import Finding, Judgement, judgement
from quizgen.grading.claims.hints import CERTAIN_SLOPE, is_hedged, style_hints
from quizgen.grading.claims.intercept import judge_intercept
from quizgen.grading.claims.passage import Passage, read_passage
from quizgen.grading.claims.review import CROWDED, has_unread_figure, second_thoughts
from quizgen.grading.claims.slope import Slope, judge_changes, judge_slope
from quizgen.grading.claims.study import read_study
from quizgen.grading.claims.variance import judge_variance
from quizgen.grading.claims.vocabulary import Extension, lexicon

_TOPICS = {"b": "slope", "a": "intercept", "beta": "beta", "r_squared": "variance"}
# β worked by hand from rounded steps may be this far from the truth.
_HAND_ROUNDING = 0.02


@dataclass(frozen=True)
class Interpretation(Judgement):
    review_reasons: tuple[str, ...]
    hints: tuple[str, ...]
    # Met for the student's own wrong number, not for the true one.
    followed: bool

    @property
    def needs_review(self) -> bool:
        return bool(self.review_reasons)


def check_quantity(quantity: str) -> None:
    if quantity not in _TOPICS:
        raise QuizgenError(
            f'Only b, a, beta and r_squared can be interpreted, not "{quantity}".'
            + did_you_mean(quantity, _TOPICS)
        )


def grade_interpretation(
    text: str,
    study: Mapping[str, Any],
    quantity: str,
    *,
    own_value: float | None = None,
    conventions: Conventions = USUAL,
    allow_causal: bool = False,
    vocabulary: Extension | None = None,
) -> Interpretation:
    """Judge `text` for the true value and, failing that, for the student's earlier answer `own_value`."""
    check_quantity(quantity)
    passage = read_passage(text, read_study(study, conventions), lexicon(vocabulary))
    truth: float = getattr(passage.study.fit, quantity)
    topic = "groups" if quantity == "b" and passage.study.predictor.levels else _TOPICS[quantity]
    causal = [] if allow_causal else find_causal_claims(passage)
    judged, doubt = judgement(causal + _read(passage, quantity), topic, passage)
    followed = False
    if judged.status != "met" and own_value is not None and math.isfinite(own_value):
        fit = replace(passage.study.fit, **{quantity: own_value})  # type: ignore[arg-type]
        theirs = replace(passage, study=replace(passage.study, fit=fit))
        again, own_doubt = judgement(causal + _read(theirs, quantity), topic, passage)
        if again.status == "met":
            judged, doubt = again, own_doubt
            followed = not (quantity == "beta" and abs(own_value - truth) <= _HAND_ROUNDING + 1e-9)
    is_met = judged.status == "met"
    doubts = [doubt] if doubt else []
    doubts += [CROWDED] if passage.is_crowded and is_met else []
    doubts += second_thoughts(passage, ["no_causal_claim"]) if is_met and not allow_causal else []
    if not judged.spans and has_unread_figure(passage, truth, 100 if quantity == "r_squared" else 1):
        doubts.append("The right figure appears, but not in a form that was recognised.")
    hints = style_hints(passage)
    if is_met and quantity in ("b", "beta") and not is_hedged(passage):
        hints += (CERTAIN_SLOPE,)
    return Interpretation(**vars(judged), review_reasons=tuple(doubts), hints=hints, followed=followed)


def _read(passage: Passage, quantity: str) -> list[Finding]:
    if quantity == "b":
        return judge_slope(passage)
    if quantity == "a":
        return judge_intercept(passage, passage.study.fit.a)
    if quantity == "beta":
        return judge_trends(passage, passage.study.fit.beta) + judge_changes(
            passage, Slope(passage.study.fit.beta, standardised=True)
        )
    return judge_variance(passage)
