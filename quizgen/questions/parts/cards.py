"""Recall: a term to be typed, and a pack of cards from which some are drawn."""

from collections.abc import Sequence

from quizgen.datasets.randomness import shuffled
from quizgen.grading.terms import TermRule
from quizgen.questions.blocks import Text
from quizgen.questions.filling import Filling
from quizgen.questions.parts.base import Made, Site
from quizgen.questions.parts.choices import ChoicePart
from quizgen.questions.question import Answer, Part
from quizgen.questions.slots import static_text
from quizgen.questions.specs import CardSpec, PartSpec


class TermPart:
    def __init__(
        self, spec: CardSpec, site: Site, answer_id: str, points: float, others: Sequence[str] = ()
    ) -> None:
        self.site, self.ids = site, (answer_id,)
        self.points = points
        self._ask, self._explain = site.ask(spec), site.explain(spec)
        with site.blame("accept"):
            accepted = tuple(dict.fromkeys(_named(term, site) for term in spec.accept))
        rejected = (*spec.reject, *(term for term in others if term not in accepted and "{{" not in term))
        self._rule = TermRule(accepted, tuple(dict.fromkeys(rejected)))

    def make(self, filling: Filling, answer_id: str = "") -> Sequence[Made]:
        key = self._rule.accepted[0]
        answer = Answer(
            answer_id or self.ids[0], "term", self.points, "The term", key, self._rule, "a word or phrase"
        )
        explanation = (Text("The term is **⟦0⟧**.", (key,)), *self._explain(filling))
        return (Made(Part(self._ask(filling), (answer,)), (), explanation),)


def _named(term: str, site: Site) -> str:
    # The leading word keeps a term from being capitalised as the start of a sentence.
    return static_text(f"the {term}", site.scope.graph, site.scope.notation).removeprefix("the ")


class Pack:
    def __init__(self, spec: PartSpec, site: Site, answer_id: str) -> None:
        if spec.take > len(spec.one_of):
            raise site.refusal("take", f'"take" is more than the {len(spec.one_of)} cards under "one_of".')
        self.site, self.points = site, spec.points or 1.0
        self.ids = tuple(f"{answer_id}_{i + 1}" for i in range(spec.take)) if spec.take > 1 else (answer_id,)
        terms = [term for card in spec.one_of for term in card.accept]
        self._cards: list[ChoicePart | TermPart] = []
        for index, card in enumerate(spec.one_of):
            inner = site.inside("one_of", index)
            if bool(card.options) == bool(card.accept):
                raise inner.refusal("ask", 'a card needs either "options" or "accept".')
            self._cards.append(
                ChoicePart(card, inner, answer_id, self.points)
                if card.options
                else TermPart(card, inner, answer_id, self.points, terms)
            )

    def make(self, filling: Filling) -> Sequence[Made]:
        cards = shuffled(filling.seed, f"{self.ids[0]} cards", self._cards)
        return [made for id_, card in zip(self.ids, cards, strict=False) for made in card.make(filling, id_)]
