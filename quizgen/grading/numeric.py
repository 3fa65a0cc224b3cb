"""Mark a number: right within honest rounding, carried forward, or a named mistake."""

import math
from contextlib import suppress

from quizgen.errors import UnreadableAnswer
from quizgen.figures import rounded
from quizgen.formulas import tex
from quizgen.formulas.following import DEGENERATE, Follower, Outcome, OwnFigure
from quizgen.formulas.graph import Kind
from quizgen.formulas.steps import worked_line
from quizgen.grading.marks import Mark
from quizgen.grading.numbers import Reading, read_number
from quizgen.grading.scheme import Marking, correct, wrong
from quizgen.grading.tolerance import Tolerance, accepted_range, holds
from quizgen.records import Record

_USUAL_BOUNDS = {"<": (0.05, 0.01, 0.005), ">": (0.05, 0.1, 0.999)}
# A share of the key within which an accepted answer is not looked at again.
_SURELY_ROUNDING = 0.03
_FILLER = 4
_ZERO_P = "Software prints a tiny p as .000, but p is never 0. In a write-up, put p < .001."


class NumberRule(Record, frozen=True, tag_field="kind", tag="number"):
    quantity: str
    number_kind: Kind
    value: float
    places: int
    accepted: tuple[float, float]
    tolerance: Tolerance | None = None

    def mark(self, typed: str, points: float, marking: Marking) -> Mark | None:
        try:
            reading = read_number(typed, self.number_kind)
        except UnreadableAnswer:
            if mark := self._mistake_above_one(typed, points, marking):
                return mark
            raise
        if reading is None:
            return None
        if reading.relation != "=":
            return self._mark_bound(reading, typed, points, marking)
        mark = self._mark_value(reading, points, marking)
        self._remember(reading, mark, marking)
        return mark

    def _mistake_above_one(self, typed: str, points: float, marking: Marking) -> Mark | None:
        """A proportion above 1 is asked again, as it may be a percentage, unless a named mistake gives it."""
        with suppress(UnreadableAnswer):
            reading = read_number(typed) if self.number_kind == "proportion" else None
            if reading and not holds(self.accepted, reading.value / 100):
                mark = self._diagnose(reading, points, marking, marking.follower())
                if mark.misconception:
                    marking.own[self.quantity] = DEGENERATE
                    return mark
        return None

    def _mark_value(self, reading: Reading, points: float, marking: Marking) -> Mark:
        value, unit = reading.value, 10.0**-self.places
        is_accepted = holds(self.accepted, value)
        if is_accepted and (self.tolerance or abs(value - self.value) <= 0.51 * unit):
            return correct(points)
        by_rounding = correct(
            points, "Correct. It differs from the model answer only by rounding along the way."
        )
        if is_accepted and abs(value - self.value) <= _SURELY_ROUNDING * max(abs(self.value), 100 * unit):
            return by_rounding
        follower = marking.follower()
        routes = follower.routes_to(self.quantity) if self._is_usable(value, marking) else ()
        outcomes = [found for found in routes if self._fits(found, value)]
        if is_accepted:
            # On an instructor's awkward data the range can hold a mistake, which is told by its exact value.
            mistaken = (found for _, _, found in follower.mistakes_on(self.quantity) if not found.rests_on)
            is_mistake = any(abs(found.value - value) <= 0.51 * unit for found in mistaken)
            if not is_mistake or any(not follower.slips & found.rests_on for found in outcomes):
                return by_rounding
        for outcome in sorted(outcomes, key=lambda found: bool(follower.slips & found.rests_on)):
            if slips := follower.slips & outcome.rests_on:
                return marking.carried_forward(
                    points, slips, f"{self._line(outcome, marking, self.quantity)}."
                )
            if not self.tolerance:
                return correct(points, "Correct. It follows from your earlier answers, as you rounded them.")
        return self._diagnose(reading, points, marking, follower)

    def _diagnose(self, reading: Reading, points: float, marking: Marking, follower: Follower) -> Mark:
        matches = [
            found for found in follower.mistakes_on(self.quantity) if self._fits(found[2], reading.value)
        ]
        if matches:
            mistake_id, mistake, outcome = min(matches, key=lambda found: abs(found[2].value - reading.value))
            names = outcome.formula.names
            shows_working = names and self.quantity not in names
            working = f" Your answer matches {self._line(outcome, marking)}." if shows_working else ""
            return wrong(points, mistake.says, mistake.says + working, mistake_id)
        if self._is_over_rounded(reading.value):
            reason = f"This is rounded too far: the question asks for {self.places} decimals."
            return Mark("partial", points / 2, points, reason, reason)
        if reading.value and holds(self.accepted, -reading.value):
            return wrong(points, "Check the sign.", misconception="sign-reversed")
        plan, notation = marking.scheme.plan, marking.scheme.conventions.notation
        reason = "This is not right"
        if self.number_kind != "count":
            reason += ", even within the tolerance" if self.tolerance else ", even allowing for rounding"
        formula = plan.formulas.get(self.quantity)
        # A formula that only names another figure would be the answer itself.
        if formula is None or formula.op == "name" or self.number_kind in ("count", "p_value"):
            return wrong(points, f"{reason}. Look again at what the question gives you.")
        sides = tex.symbol(plan.graph, self.quantity, notation), tex.in_symbols(plan.graph, formula, notation)
        return wrong(points, f"{reason}. Check each figure that goes into {tex.plain(tex.equation(sides))}.")

    def _mark_bound(self, reading: Reading, typed: str, points: float, marking: Marking) -> Mark:
        def is_true(p: float) -> bool:
            return p < reading.value if reading.relation == "<" else p > reading.value

        usual = (*_USUAL_BOUNDS[reading.relation], marking.scheme.conventions.alpha)
        if reading.value not in usual and not (reading.relation == "<" and reading.value <= 0.001):
            return wrong(
                points, "That bound says too little. Give p to 3 decimals, or < .001 if it is smaller."
            )
        if is_true(self.value):
            return correct(
                points, notes=(_ZERO_P,) if typed.strip().endswith("0") and "1" not in typed else ()
            )
        follower = marking.follower()
        for outcome in follower.routes_to(self.quantity):
            if (slips := follower.slips & outcome.rests_on) and is_true(outcome.value):
                return marking.carried_forward(points, slips)
        return wrong(points, "That bound is not true of this p value.")

    def _fits(self, outcome: Outcome, typed: float) -> bool:
        if not (math.isfinite(outcome.low) and math.isfinite(outcome.high)):
            return False
        if self.number_kind == "count":
            return typed == outcome.value
        span = outcome.low, outcome.high
        return holds(accepted_range(outcome.value, span, self.places, self.tolerance), typed)

    def _line(self, outcome: Outcome, marking: Marking, name: str = "") -> str:
        notation = marking.scheme.conventions.notation
        return str(
            worked_line(outcome.formula, outcome.values, notation, self.places, name=name, rounded=True)
        )

    def _is_over_rounded(self, value: float) -> bool:
        """By its value, since a spreadsheet drops a trailing zero. Two figures must be left."""
        return any(
            value == rounded(self.value, places) and abs(value) * 10**places > 9.5
            for places in range(self.places)
        )

    def _is_usable(self, value: float, marking: Marking) -> bool:
        """A zero makes later steps trivial, and an impossible figure should have been noticed."""
        quantity = marking.scheme.plan.graph[self.quantity]
        return (
            0.5 * 10.0**-self.places <= abs(value) < 1e6 * max(abs(self.value), 1)
            and (quantity.least is None or value >= quantity.least)
            and (quantity.most is None or value <= quantity.most)
            and (self.number_kind != "count" or value == round(value))
        )

    def _is_filler(self, value: float, mark: Mark) -> bool:
        """A small whole number, far from the truth and for no known reason, makes later steps trivial."""
        if (
            mark.status != "wrong"
            or mark.misconception
            or value != round(value)
            or self.number_kind == "count"
        ):
            return False
        return abs(value) <= _FILLER and abs(self.value) > _FILLER * abs(value)

    def _remember(self, reading: Reading, mark: Mark, marking: Marking) -> None:
        value = reading.value
        if mark.status == "correct":
            marking.own[self.quantity] = OwnFigure(
                value, min(value, self.value), max(value, self.value), True
            )
        elif self._is_usable(value, marking) and not self._is_filler(value, mark):
            half = 0.0 if self.number_kind == "count" else 0.5 * 10.0**-self.places
            held = (value - half, value + half, self.value if mark.status == "partial" else value)
            marking.own[self.quantity] = OwnFigure(value, min(held), max(held), False)
        else:
            marking.own[self.quantity] = DEGENERATE
