"""A simulated class: weaker students slip more, a few mistakes are common, and slips are carried on."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from statistics import NormalDist

import numpy as np
from faker import Faker

from quizgen.course import sample_writing
from quizgen.exchange.rosters import RosterEntry
from quizgen.figures import fixed
from quizgen.formulas.expressions import parse
from quizgen.formulas.values import Values, figure
from quizgen.formulas.working import Working
from quizgen.grading.choices import ChoiceRule
from quizgen.grading.numeric import NumberRule
from quizgen.grading.writing import ConclusionRule, InterpretationRule
from quizgen.questions.question import Question

QUIZ = """\
id: demo
course: Simulated class
title: Regression problem set
questions: [compute-b, find-intercept, interpret-beta, anova-table, write-conclusion, dichotomous-predictor]
"""
SIZE = 40

# How often an average student goes wrong, by answer id.
_SLIP_RATES = {
    "a": 0.3, "beta": 0.42, "df_residual": 0.3, "ss_regression": 0.22, "f": 0.2,
    "swapped": 0.42, "link": 0.5, "significant": 0.08,
    "df_regression": 0.06, "df_total": 0.08, "ms_regression": 0.04, "ms_residual": 0.05,
}  # fmt: skip
_USUAL_SLIP_RATE = 0.09
# Against 1 for each of the graph's other mistakes on the same answer.
_FAVOURITES = {
    "a-added-not-subtracted": 14, "b-groups-reversed": 14, "b-x-and-y-swapped": 6,
    "beta-sd-ratio-inverted": 9, "df-residual-n-minus-one": 14, "f-from-sums-of-squares": 8,
    "groups-taken-as-paired": 3, "recoding-leaves-intercept": 5, "sp-signs-ignored": 5,
    "ss-regression-as-residual": 4,
}  # fmt: skip
# By the student's number, so that every run has a little for a person to look at.
_ABSENT = (5, 27)
_GARBLED = {(6, "b"): "{} or thereabouts, maybe half", (19, "f"): "{} ?? see working", (33, "beta"): "{}/"}
_OFFBEAT_WRITERS = (9, 22, 36)


@dataclass(frozen=True)
class SimulatedStudent:
    number: int
    # In standard deviations from the class's mean.
    ability: float
    rounds_each_step: bool

    def slips(self, rate: float, chance: Random) -> bool:
        return chance.random() < 1 / (1 + (1 / rate - 1) * math.exp(1.15 * self.ability))


def sample_roster(size: int = SIZE) -> list[RosterEntry]:
    faker = Faker("en_GB")
    faker.seed_instance(SIZE)
    return [
        RosterEntry(f"SIM{number:02}", f"{faker.first_name()} {faker.last_name()} [simulated]")
        for number in range(1, size + 1)
    ]


def simulated_answers(number: int, questions: Mapping[str, Question]) -> dict[str, str]:
    """What the student with this place on the roster hands in, by "ITEM.ANSWER"."""
    if number in _ABSENT:
        return {}
    # Steps of the golden ratio cover the range of ability evenly, in no order.
    student = SimulatedStudent(number, NormalDist().inv_cdf(number * 0.618034 % 1), number % 3 > 0)
    return {
        f"{item}.{answer}": text
        for item, question in questions.items()
        if not student.slips(0.012, Random(f"{number} skips {item}"))
        for answer, text in answers_to(question, student).items()
    }


def answers_to(question: Question, student: SimulatedStudent) -> dict[str, str]:
    """Each answer is worked from the student's own earlier ones."""
    working, own, typed = question.scheme.working(), dict[str, float](), {}
    for answer in question.answers.values():
        chance, rule = Random(f"{student.number} {question.template_id} {answer.id}"), answer.rule
        slips = student.slips(_SLIP_RATES.get(answer.id, _USUAL_SLIP_RATE), chance)
        figures = {name: figure(value) for name, value in own.items()}
        if isinstance(rule, NumberRule):
            value = _worked(rule, working, working.key_given(figures), student.rounds_each_step)
            if slips:
                value = _mistaken(rule, working, working.key_given(figures), value, chance)
            if math.isfinite(value):
                text = fixed(value, rule.places, minus="-")
                own[rule.quantity] = float(text)
                typed[answer.id] = _GARBLED.get((student.number, answer.id), "{}").format(text)
        elif isinstance(rule, ChoiceRule):
            typed[answer.id] = _chosen(rule, working.key_given(figures), slips, chance)
        elif isinstance(rule, ConclusionRule):
            writer = sample_writing.Writer(question, rule.reader, chance, student.slips)
            typed[answer.id] = writer.conclusion(offbeat=student.number in _OFFBEAT_WRITERS)
        elif isinstance(rule, InterpretationRule) and "beta" in own:
            typed[answer.id] = sample_writing.Writer(question, rule.reader, chance, student.slips).beta(
                own["beta"]
            )
    return typed


def _worked(rule: NumberRule, working: Working, values: Values, rounds_each_step: bool) -> float:
    formula = working.plan.formulas[rule.quantity]
    if rounds_each_step:
        steps = {name: np.round(values[name], int(working.places(name).max())) for name in formula.names}
        values = Values(values.graph, steps)
    return float(values.of(formula).item())


def _mistaken(rule: NumberRule, working: Working, values: Values, right: float, chance: Random) -> float:
    """Mostly a named mistake; now and then bad arithmetic, or giving up."""
    named = {name: one for name, one in working.plan.mistakes(rule.quantity) if working.applies(one).item()}
    kind = chance.random()
    if kind < 0.08:
        return math.nan
    if not named or (kind < 0.2 and rule.number_kind != "count"):
        return right * chance.choice((0.7, 0.8, 1.2, 1.3))
    (name,) = chance.choices(list(named), [_FAVOURITES.get(name, 1) for name in named])
    return float(values.of(parse(named[name].formula)).item())


def _chosen(rule: ChoiceRule, values: Values, slips: bool, chance: Random) -> str:
    """A verdict follows from the student's own figures."""
    weights = []
    for option in rule.options:
        believed = bool(values.of(parse(option.condition)).item()) if option.condition else option.is_right
        weights.append(_FAVOURITES.get(option.misconception or "", 1) * (believed != slips))
    return chr(ord("A") + chance.choices(range(len(weights)), weights)[0]) if any(weights) else ""
