"""Parts that ask for quantities of the graph."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from quizgen import figures
from quizgen.formulas import tex
from quizgen.formulas.expressions import Array
from quizgen.formulas.graph import Kind
from quizgen.formulas.working import Working
from quizgen.grading.numeric import NumberRule
from quizgen.grading.tolerance import accepted_range
from quizgen.questions.blocks import Text
from quizgen.questions.filling import Filling
from quizgen.questions.parts.base import Made, Site
from quizgen.questions.question import Answer, Part
from quizgen.questions.specs import PartSpec, tolerance_from


class NumberPart:
    def __init__(self, spec: PartSpec, site: Site) -> None:
        self.spec, self.site, self.points = spec, site, spec.points or 1.0
        graph, notation = site.scope.graph, site.scope.notation
        for name in spec.answer:
            with site.blame("answer"):
                site.scope.condition(name)
        if spec.id and len(spec.answer) > 1:
            raise site.refusal("id", 'a part with several answers takes their names as ids. Remove "id".')
        self.ids = (spec.id,) if spec.id else spec.answer
        self.tolerance = tolerance_from(site.settings.tolerance or spec.tolerance or site.template.tolerance)
        self._names = {name: graph.name_of(name, notation) for name in spec.answer}
        self._symbols = {
            name: Text(f"${tex.symbol(graph, name, notation)}$") if graph[name].symbol else None
            for name in spec.answer
        }
        self._ask = site.ask(spec, f"Find the {' and the '.join(self._names.values())}.", spec.answer)
        self._explain = site.explain(spec)

    def places(self, working: Working, name: str) -> Array:
        return working.places(name, None if working.graph[name].kind == "count" else self.spec.decimals)

    def make(self, filling: Filling) -> Sequence[Made]:
        rules = [self.rule(name, filling) for name in self.spec.answer]
        answers = tuple([self._answer(id_, rule) for id_, rule in zip(self.ids, rules, strict=True)])
        blocks = self._ask(filling)
        if self._ask.blanks:
            blocks += (_table_guidance(tuple([(a.id, a.label, a.guidance) for a in answers])),)
        if (kept := int(filling.at(filling.working.step_places))) > filling.working.decimals:
            blocks += (
                Text("The scores are small, so keep at least ⟦0⟧ decimals in your working.", (str(kept),)),
            )
        asked = tuple([(rule.quantity, rule.places) for rule in rules])
        return (Made(Part(blocks, answers), asked, self._explain(filling)),)

    def rule(self, name: str, filling: Filling) -> NumberRule:
        working = filling.working
        value, kind = filling.at(working.key[name]), working.graph[name].kind
        if not math.isfinite(value):
            why = " The points lie exactly on a line." if filling.true("ss_residual") == 0 else ""
            raise self.site.refusal("answer", f"the {self._names[name]} is not defined for these data.{why}")
        places = int(filling.at(self.places(working, name)))
        if kind == "count":
            if abs(value - round(value)) > 1e-9:
                raise self.site.refusal("answer", f'"{name}" is a count, but is not whole for some data.')
            return NumberRule(name, kind, value, 0, (round(value), round(value)))
        accepted = accepted_range(value, filling.between(working.answer_span(name)), places, self.tolerance)
        return NumberRule(name, kind, value, places, accepted, self.tolerance)

    def _answer(self, answer_id: str, rule: NumberRule) -> Answer:
        name = self._names[rule.quantity]
        key = figures.fixed(rule.value, rule.places, minus="-")
        if rule.number_kind == "p_value":
            key = figures.p_value(rule.value)
        elif rule.number_kind == "percent":
            key += "%"
        label = name if name[1:2] == " " else name[:1].upper() + name[1:]
        return Answer(
            answer_id,
            "number",
            self.points,
            label,
            key,
            rule,
            _guidance(rule.number_kind, rule.places),
            self._symbols[rule.quantity],
        )


@cache
def _guidance(kind: Kind, places: int) -> str:
    decimals = f"to {places} decimal{'s' * (places != 1)}" if places else "to a whole number"
    return {
        "count": "a whole number",
        "proportion": f"a proportion, {decimals}",
        "percent": f"a percentage, {decimals}",
        "p_value": f"{decimals}, or < .001",
    }.get(kind, decimals)


@lru_cache(maxsize=256)
def _table_guidance(answers: tuple[tuple[str, str, str], ...]) -> Text:
    """A table's boxes have no room beside them, so their precision is stated once, under it."""
    by_guidance: dict[str, list[str]] = {}
    for _, label, guidance in answers:
        if guidance != "a whole number":
            by_guidance.setdefault(guidance, []).append(label[:1].lower() + label[1:])
    usual, *others = sorted(by_guidance, key=lambda guidance: -len(by_guidance[guidance])) or [
        "a whole number"
    ]
    exceptions = "".join(
        f"; the {' and the '.join(by_guidance[guidance])}: {guidance}" for guidance in others
    )
    counts = " Degrees of freedom are whole numbers." * any(id_.startswith("df_") for id_, _, _ in answers)
    return Text(
        "⟦0⟧",
        (f"Give each figure {usual if usual.startswith('to') else 'as ' + usual}{exceptions}.{counts}",),
    )
