"""Turn the claim reader's verdict on a written answer into a mark."""

from typing import Any, Literal

from quizgen.formulas.following import DEGENERATE
from quizgen.grading import claims
from quizgen.grading.marks import CriterionMark, Mark, Status
from quizgen.grading.scheme import Marking
from quizgen.records import Record

_PROVISIONAL = "This mark is provisional until a person has read your answer."


class Reader(Record, frozen=True):
    """What the claim reader is told beside the data."""

    predictor: dict[str, Any]
    criterion: dict[str, Any]
    allow_causal: bool
    vocabulary: dict[str, tuple[str, ...]]

    def study(self, scores: dict[str, tuple[int | float, ...]]) -> dict[str, Any]:
        return {"predictor": self.predictor, "criterion": self.criterion, "x": scores["x"], "y": scores["y"]}

    def options(self, marking: Marking) -> dict[str, Any]:
        return {
            "conventions": marking.scheme.conventions,
            "allow_causal": self.allow_causal,
            "vocabulary": self.vocabulary or None,
        }


class ConclusionRule(Record, frozen=True, tag_field="kind", tag="conclusion"):
    reader: Reader
    # The criteria that count, with their weights.
    weights: dict[str, float]

    def mark(self, typed: str, points: float, marking: Marking) -> Mark | None:
        study = self.reader.study(marking.scheme.scores)
        verdict = claims.grade_conclusion(typed, study, **self.reader.options(marking))
        credited = verdict.credited(tuple(self.weights))
        each = points / sum(self.weights.values())
        criteria = []
        for name, weight in self.weights.items():
            found = verdict.criteria[name]
            earned = name in credited
            unearned = found.status == "met" and not earned
            criteria.append(
                CriterionMark(
                    name,
                    claims.RUBRIC[name],
                    "missing" if unearned else found.status,
                    each * weight * earned,
                    each * weight,
                    "Avoiding a causal claim counts only beside another point."
                    if unearned
                    else found.feedback,
                    found.evidence,
                    tuple(found.spans),
                    None if earned else found.misconception,
                )
            )
        unmet = [criterion for criterion in criteria if criterion.status != "met"]
        status: Status = "correct" if not unmet else "partial" if credited else "wrong"
        reason = " ".join(criterion.feedback for criterion in unmet) or "Your conclusion makes every point."
        if verdict.needs_review:
            status, reason = "needs_review", " ".join((_PROVISIONAL, *verdict.review_reasons))
        misconception = next(filter(None, (verdict.criteria[c.id].misconception for c in unmet)), None)
        score = sum(criterion.score for criterion in criteria) if unmet else points
        return Mark(
            status, score, points, reason, reason, misconception, tuple(criteria), tuple(verdict.hints)
        )


class InterpretationRule(Record, frozen=True, tag_field="kind", tag="interpretation"):
    reader: Reader
    quantity: Literal["b", "a", "beta", "r_squared"]

    def mark(self, typed: str, points: float, marking: Marking) -> Mark | None:
        own = marking.own.get(self.quantity)
        found = claims.grade_interpretation(
            typed,
            self.reader.study(marking.scheme.scores),
            self.quantity,
            own_value=own.value if own and own is not DEGENERATE else None,
            **self.reader.options(marking),
        )
        status: Status = "correct" if found.status == "met" else "wrong"
        score, reason = points * (status == "correct"), found.feedback or "Correct."
        if status == "correct" and found.followed and own and not own.is_right:
            carried = marking.carried_forward(points, frozenset({self.quantity}))
            status, score, reason = carried.status, carried.score, carried.feedback
        label = f"Says what the {marking.name_of(self.quantity)} means"
        criterion = CriterionMark(
            self.quantity, label, found.status, score, points, reason, found.evidence, tuple(found.spans)
        )
        if found.needs_review:
            status, reason = "needs_review", f"{_PROVISIONAL} {reason}"
        return Mark(
            status, score, points, reason, reason, found.misconception, (criterion,), tuple(found.hints)
        )
