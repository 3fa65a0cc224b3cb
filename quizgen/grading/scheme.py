"""What a question's answers are marked against, and the state of marking one student's answers in order."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from quizgen.conventions import Conventions
from quizgen.formulas.expressions import Expression
from quizgen.formulas.following import DEGENERATE, Follower, OwnFigure
from quizgen.formulas.graph import graph_with
from quizgen.formulas.plan import Plan, Shown, plan_for
from quizgen.formulas.values import figures_from
from quizgen.formulas.working import Working
from quizgen.grading.marks import Mark
from quizgen.records import Record


class Scheme(Record, frozen=True):
    scores: dict[str, tuple[int | float, ...]]
    # The graph's other inputs; then the figures and the spans of the steps, as worked out when it was drawn.
    figures: dict[str, float]
    worked: dict[str, float]
    spans: dict[str, tuple[float, float]]
    shown: Shown
    # The template's own quantities and mistakes, as JSON.
    additions: str
    decimals: int
    conventions: Conventions
    # The share of its points that an answer earns by following from an earlier slip.
    carried_share: float

    @property
    def plan(self) -> Plan:
        return plan_for(graph_with(self.additions), self.shown)

    def working(self) -> Working:
        inputs = {
            name: np.array(scores, dtype=float).reshape(-1, 1, 1) for name, scores in self.scores.items()
        }
        inputs |= figures_from(self.figures)
        return Working(self.plan, inputs, self.decimals, self.spans, figures_from(self.worked))


@dataclass
class Marking:
    scheme: Scheme
    # The student's usable figures so far, by quantity. Credit flows only from these to later answers.
    own: dict[str, OwnFigure] = field(default_factory=dict)
    # The quantities asked for so far and not given.
    skipped: set[str] = field(default_factory=set)

    @cached_property
    def working(self) -> Working:
        return self.scheme.working()

    def follower(self) -> Follower:
        return Follower(self.working, self.own)

    def slips_behind(self, verdict: Expression) -> frozenset[str]:
        """The slips that a verdict or a drawing can follow from: none past a blank or degenerate answer."""
        if all(earlier.is_right for earlier in self.own.values()):
            return frozenset()
        slips = self.follower().slips_behind(verdict, self.skipped)
        return frozenset() if any(self.own[name] is DEGENERATE for name in slips) else slips

    def name_of(self, quantity: str) -> str:
        return self.scheme.plan.graph.name_of(quantity, self.scheme.conventions.notation)

    def carried_forward(self, points: float, slips: frozenset[str], working: str = "") -> Mark:
        names = [self.name_of(name) for name in self.own if name in slips]
        source = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
        share = self.scheme.carried_share
        credit = {1.0: "so it earns full credit", 0.0: "but this quiz gives no credit for that"}.get(
            share, f"so it earns {share:.0%} of the credit"
        )
        hint = f"This follows correctly from your own {source}, {credit}."
        return Mark("carried_forward", points * share, points, f"{hint} {working}".strip(), hint)


def correct(points: float, reason: str = "Correct.", notes: tuple[str, ...] = ()) -> Mark:
    return Mark("correct", points, points, reason, reason, notes=notes)


def wrong(points: float, hint: str, feedback: str = "", misconception: str | None = None) -> Mark:
    return Mark("wrong", 0.0, points, feedback or hint, hint, misconception)
