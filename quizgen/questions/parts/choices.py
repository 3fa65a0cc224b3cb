"""Parts that offer options: an author's own, or a quantity among the values of its named mistakes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase as LETTERS

from quizgen import figures
from quizgen.datasets.randomness import pick, shuffled
from quizgen.errors import did_you_mean
from quizgen.formulas.expressions import Expression, parse
from quizgen.grading.choices import ChoiceRule, Option
from quizgen.grading.tolerance import holds
from quizgen.questions.blocks import Text
from quizgen.questions.filling import Filling
from quizgen.questions.parts.base import Made, Site
from quizgen.questions.parts.numbers import NumberPart
from quizgen.questions.question import Answer, Part
from quizgen.questions.slots import Phrase
from quizgen.questions.specs import CardSpec, OptionSpec, PartSpec

USUAL_OPTIONS = 4


@dataclass(frozen=True, eq=False)
class _Candidate:
    spec: OptionSpec
    wordings: tuple[Phrase, ...]
    right: Expression
    when: Expression | None
    feedback: Phrase


class ChoicePart:
    def __init__(self, spec: CardSpec, site: Site, answer_id: str, points: float) -> None:
        self.site, self.ids = site, (answer_id,)
        self._spec, self.points = spec, points
        self._ask, self._explain = site.ask(spec), site.explain(spec)
        self._candidates = [
            _compiled(option, site.inside("options", i)) for i, option in enumerate(spec.options)
        ]
        if len(spec.options) < 2 or all(option.right.lower() in ("false", "no") for option in spec.options):
            raise site.refusal("options", 'a choice needs two options or more, and one with "right: true".')

    def make(self, filling: Filling, answer_id: str = "") -> Sequence[Made]:
        answer_id = answer_id or self.ids[0]
        shown = self._as_shown(filling, answer_id) or self._drawn(filling, answer_id)
        texts = [text for _, text in shown]
        options = [
            Option(str(text), True)
            if filling.number(c.right)
            else Option(
                str(text),
                False,
                str(c.feedback(filling)),
                c.spec.mistake,
                c.spec.right if c.right.names else None,
            )
            for c, text in shown
        ]
        answer = _answer(answer_id, self.points, texts, options)
        explanation = (_the_answer_is(answer), *self._explain(filling))
        return (Made(Part(self._ask(filling), (answer,)), (), explanation),)

    def _drawn(self, filling: Filling, answer_id: str) -> list[tuple[_Candidate, Text]]:
        seed, spec = filling.seed, self._spec
        offered = [c for c in self._candidates if c.when is None or filling.number(c.when)]
        right = [candidate for candidate in offered if filling.number(candidate.right)]
        wrong = [candidate for candidate in offered if not filling.number(candidate.right)]
        if not right or not wrong:
            raise self.site.refusal(
                "options", f"for some data, no option is {'wrong' if right else 'right'}."
            )
        # A verdict's other side is always offered, so that a student can follow their own figures to it.
        others = sorted(shuffled(seed, f"{answer_id} wrong", wrong), key=lambda c: not c.right.names)
        count = spec.show or (USUAL_OPTIONS if spec.shuffle else len(LETTERS))
        chosen = [pick(seed, f"{answer_id} right", right), *others[: count - 1]]
        chosen = (
            shuffled(seed, f"{answer_id} order", chosen)
            if spec.shuffle
            else sorted(chosen, key=offered.index)
        )
        return [(c, pick(seed, f"{answer_id} {offered.index(c)}", c.wordings)(filling)) for c in chosen]

    def _as_shown(self, filling: Filling, answer_id: str) -> list[tuple[_Candidate, Text]]:
        """For a regrade: the options that were shown, if they are all still there and one is right."""
        if answer_id not in filling.options_shown:
            return []
        offered = [c for c in self._candidates if c.when is None or filling.number(c.when)]
        by_words = {
            str(text): (c, text) for c in offered for text in (wording(filling) for wording in c.wordings)
        }
        shown = [by_words[words] for words in filling.options_shown[answer_id] if words in by_words]
        is_whole = len(shown) == len(filling.options_shown[answer_id])
        return shown if is_whole and any(filling.number(c.right) for c, _ in shown) else []


class NumberChoicePart:
    def __init__(self, spec: PartSpec, site: Site) -> None:
        if len(spec.answer) > 1:
            raise site.refusal("show", 'a part that shows options can have only one "answer".')
        self.number = NumberPart(spec, site)
        self.site, self.ids, self.points = site, self.number.ids, self.number.points

    def make(self, filling: Filling) -> Sequence[Made]:
        spec, working = self.number.spec, filling.working
        [made] = self.number.make(filling)
        rule = self.number.rule(spec.answer[0], filling)
        options: dict[str, tuple[bool, str, str | None]] = {
            figures.fixed(rule.value, rule.places): (True, "", None)
        }
        mistakes = shuffled(filling.seed, f"{self.ids[0]} wrong", list(working.plan.mistakes(rule.quantity)))
        wrong: dict[str, tuple[bool, str, str | None]] = {}
        for mistake_id, mistake in mistakes:
            value = filling.number(parse(mistake.formula))
            if filling.at(working.applies(mistake)) and math.isfinite(value):
                text = figures.fixed(value, rule.places)
                if not holds(rule.accepted, figures.rounded(value, rule.places)) and text not in options:
                    wrong.setdefault(text, (False, mistake.says, mistake_id))
        if not wrong:
            raise self.site.refusal(
                "show", f'"{rule.quantity}" has no named mistake to supply a wrong option.'
            )
        chosen = [*options.items(), *list(wrong.items())[: (spec.show or USUAL_OPTIONS) - 1]]
        chosen = shuffled(filling.seed, f"{self.ids[0]} order", chosen)
        if options.keys() <= set(shown := filling.options_shown.get(self.ids[0], ())):
            chosen = [(text, (wrong | options).get(text, (False, "", None))) for text in shown]
        texts = [Text("⟦0⟧", (text,)) for text, _ in chosen]
        answer = _answer(self.ids[0], self.points, texts, [Option(text, *rest) for text, rest in chosen])
        explanation = (_the_answer_is(answer), *made.explanation)
        return (Made(Part(made.part.blocks, (answer,)), made.quantities, explanation),)


def _compiled(spec: OptionSpec, site: Site) -> _Candidate:
    scope, graph = site.scope, site.scope.graph
    slips = {name: slip for quantity in graph.quantities.values() for name, slip in quantity.mistakes.items()}
    belief = graph.beliefs.get(spec.mistake or "")
    named = belief or slips.get(spec.mistake or "")
    if spec.mistake and not named and not spec.feedback:
        hint = did_you_mean(spec.mistake, [*graph.beliefs, *slips])
        raise site.refusal("mistake", f'unknown mistake "{spec.mistake}".{hint} A new one needs "feedback".')
    wordings = spec.text or ((belief.claim,) if belief else ())
    if not wordings:
        raise site.refusal("text", 'this option needs "text".')
    with site.blame("text"):
        phrases = tuple(scope.phrase(wording) for wording in wordings)
    with site.blame("right"):
        right = scope.condition(spec.right)
    with site.blame("when"):
        when = scope.condition(spec.when) if spec.when else None
    with site.blame("feedback"):
        feedback = scope.phrase(spec.feedback or (named.says if named else ""))
    return _Candidate(spec, phrases, right, when, feedback)


def _answer(answer_id: str, points: float, texts: Sequence[Text], options: Sequence[Option]) -> Answer:
    key = LETTERS[[option.is_right for option in options].index(True)]
    rule = ChoiceRule(tuple(options))
    return Answer(answer_id, "choice", points, "Your choice", key, rule, "choose one", options=tuple(texts))


def _the_answer_is(answer: Answer) -> Text:
    right = answer.options[LETTERS.index(answer.key)]
    return Text(f"The answer is **{answer.key}**: {right.source}", right.values)
