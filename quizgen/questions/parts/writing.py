"""Parts answered in the student's own words."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from quizgen.datasets.scenarios import Variable
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.grading import claims
from quizgen.grading.writing import ConclusionRule, InterpretationRule, Reader
from quizgen.questions.blocks import Text
from quizgen.questions.filling import Filling
from quizgen.questions.parts.base import Made, Site
from quizgen.questions.question import Answer, Part
from quizgen.questions.specs import PartSpec


def check_criteria(weights: dict[str, float]) -> None:
    for name in weights.keys() - set(claims.CRITERIA):
        hint = did_you_mean(name, claims.CRITERIA) or f" They are {', '.join(claims.CRITERIA)}."
        raise QuizgenError(f'unknown criterion "{name}".{hint}')


class WritingPart:
    def __init__(self, spec: PartSpec, site: Site) -> None:
        self.site, self._spec = site, spec
        self.ids = (spec.id or ("conclusion" if spec.write == "conclusion" else f"{spec.write}_meaning"),)
        template, settings = site.template, site.settings
        self._allow_causal = template.allow_causal if settings.allow_causal is None else settings.allow_causal
        self._vocabulary = {
            name: (*template.vocabulary.get(name, ()), *settings.vocabulary.get(name, ()))
            for name in template.vocabulary | settings.vocabulary
        }
        with site.blame("criteria"):
            check_criteria(spec.criteria)
        # Where causal wording is allowed, a point for avoiding it would be a gift.
        usual = {name: float(name != "no_causal_claim" or not self._allow_causal) for name in claims.CRITERIA}
        weights = usual | spec.criteria | settings.criteria
        self._weights = {name: weight for name, weight in weights.items() if weight}
        if not self._weights.keys() - {"no_causal_claim"}:
            raise site.refusal("criteria", "a conclusion needs a criterion besides no_causal_claim.")
        self.points = spec.points or (sum(self._weights.values()) if spec.write == "conclusion" else 1.0)
        conclusion = "Write the conclusion as a short paragraph in APA style."
        sentence = f"In one sentence, say what the {{{{ term.{spec.write} }}}} means in this study."
        self._ask = site.ask(spec, conclusion if spec.write == "conclusion" else sentence)
        self._explain = site.explain(spec)

    def make(self, filling: Filling) -> Sequence[Made]:
        study, spec = filling.study, self._spec
        if spec.write == "conclusion" and filling.true("ss_residual") == 0:
            raise self.site.refusal("write", "there is no test to report: the points lie exactly on a line.")
        reader = Reader(_described(study.x), _described(study.y), self._allow_causal, self._vocabulary)
        facts = reader.study({role: filling.scores(role) for role in ("x", "y")})
        blocks = self._ask(filling)
        if spec.write is None or spec.write == "conclusion":
            printed = filling.working.plan.shown.givens
            shows_only_t = "t_b" in printed and "f" not in printed
            key = claims.model_conclusion(facts, filling.settings.conventions, "t" if shows_only_t else "F")
            rule = ConclusionRule(reader, self._weights)
            answer = Answer(
                self.ids[0],
                "writing",
                self.points,
                "Your conclusion",
                key,
                rule,
                "a short paragraph",
                lines=8,
            )
            blocks += (self._rubric,)
        else:
            key = claims.model_interpretation(facts, spec.write)
            meaning = InterpretationRule(reader, spec.write)
            answer = Answer(
                self.ids[0], "writing", self.points, "Your sentence", key, meaning, "one sentence", lines=3
            )
        explanation = (*self._explain(filling), Text("A model answer:\n\n> ⟦0⟧", (key,)))
        return (Made(Part(blocks, (answer,)), (), explanation),)

    @cached_property
    def _rubric(self) -> Text:
        total, conventions = sum(self._weights.values()), self.site.settings.conventions
        is_even = len(set(self._weights.values())) == 1
        lines = [
            claims.RUBRIC[name] + ("" if is_even else f" ({weight / total:.0%})")
            for name, weight in self._weights.items()
        ]
        items = "\n".join(f"- ⟦{index}⟧" for index in range(len(lines)))
        source = f"It is marked on these points{', which count equally' * is_even}:\n\n{items}"
        if "effect_size" in self._weights:
            small, medium, large = conventions.bands
            source += (
                f"\n\nAn effect is negligible below {small}% of the variance, small from {small}%, "
                f"medium from {medium}% and large from {large}%."
            )
        return Text(source, tuple(lines))


def _described(variable: Variable) -> dict[str, Any]:
    return {
        "name": variable.name,
        "aliases": list(variable.aliases),
        "unit": "group" if variable.levels else variable.unit,
        "units": variable.plural,
        "levels": list(variable.levels) if variable.levels else None,
    }
