"""Mark a written conclusion on the seven criteria."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from quizgen.conventions import USUAL, Conventions
from quizgen.grading.claims.causation import find_causal_claims
from quizgen.grading.claims.effect_size import judge_effect_size
from quizgen.grading.claims.feedback import CRITERIA
from quizgen.grading.claims.findings import Judgement, judgement, met
from quizgen.grading.claims.hints import style_hints
from quizgen.grading.claims.passage import read_passage
from quizgen.grading.claims.reported import judge_p, judge_test
from quizgen.grading.claims.review import CROWDED, second_thoughts
from quizgen.grading.claims.significance import judge_significance
from quizgen.grading.claims.slope import judge_slope
from quizgen.grading.claims.study import read_study
from quizgen.grading.claims.variance import judge_variance
from quizgen.grading.claims.vocabulary import Extension, lexicon


@dataclass(frozen=True)
class Verdict:
    criteria: Mapping[str, Judgement]
    review_reasons: tuple[str, ...]
    hints: tuple[str, ...]

    @property
    def needs_review(self) -> bool:
        return bool(self.review_reasons)

    def credited(self, counted: Iterable[str] = CRITERIA) -> tuple[str, ...]:
        """The counted criteria that earn their point. Saying nothing causal earns nothing by itself."""
        wanted = set(counted)
        earned = tuple(name for name in CRITERIA if name in wanted and self.criteria[name].status == "met")
        return () if earned == ("no_causal_claim",) else earned


def grade_conclusion(
    text: str,
    study: Mapping[str, Any],
    *,
    conventions: Conventions = USUAL,
    allow_causal: bool = False,
    vocabulary: Extension | None = None,
) -> Verdict:
    """Judge `text` against the regression of the study's y on its x."""
    passage = read_passage(text, read_study(study, conventions), lexicon(vocabulary))
    causal = [] if allow_causal else find_causal_claims(passage)
    found = {
        "significance": judge_significance(passage),
        "test": judge_test(passage),
        "p": judge_p(passage),
        "slope": judge_slope(passage),
        "variance": judge_variance(passage),
        "effect_size": judge_effect_size(passage),
        "no_causal_claim": causal or [met((0, 0))],
    }
    criteria, doubts = {}, []
    for name, findings in found.items():
        topic = "groups" if name == "slope" and passage.study.predictor.levels else name
        criteria[name], doubt = judgement(findings, topic, passage)
        doubts += [doubt] if doubt else []
    unread = [name for name, judged in criteria.items() if judged.status == "missing" and not found[name]]
    doubts += second_thoughts(passage, unread + ([] if allow_causal or causal else ["no_causal_claim"]))
    if passage.is_crowded and any(judged.status == "met" and judged.spans for judged in criteria.values()):
        doubts.append(CROWDED)
    return Verdict(criteria, tuple(dict.fromkeys(doubts)), style_hints(passage))
