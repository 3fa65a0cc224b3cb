"""An answer as a platform can mark it: a number in a range, one of several texts, or a choice."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product, zip_longest
from typing import NamedTuple

from quizgen import figures
from quizgen.exchange.platforms.mistakes import Slip
from quizgen.grading.lines import LineRule
from quizgen.grading.numeric import NumberRule
from quizgen.grading.scheme import Marking
from quizgen.grading.terms import TermRule
from quizgen.grading.tolerance import accepted_range
from quizgen.questions.question import Answer, Question

# A range is written with this many more decimals than its answer, and its ends are rounded inwards.
_SPARE = 3
_STEP = 10**_SPARE
_BOUNDS = ("< .001", "< .005", "< .01", "< .05", "> .05", "> .1", "> .10", "> .999")
_LINE_PLACES = 2


class Unexportable(Exception):
    """Its message ends the sentence "This was left out, as…"."""


class Span(NamedTuple):
    """Ends included, in whole units of a box's finest decimal, so that no arithmetic on them is inexact."""

    low: int
    high: int


@dataclass(frozen=True, slots=True)
class NumberBox:
    points: float
    label: str
    places: int
    key: int
    # The key's own span comes first. There are others only if a mistake lies inside the fair range.
    accepted: Sequence[Span]
    # What each named mistake gives, and its feedback. None earns credit, and `accepted` outranks them.
    mistakes: Sequence[tuple[Span, str]]
    is_percent: bool = False

    def text(self, units: float) -> str:
        """With a full stop and a hyphen, and no exponent."""
        finest = self.places + _SPARE
        return f"{units / 10**finest:.{finest + 1}f}".rstrip("0").rstrip(".")

    def around(self, span: Span) -> tuple[str, str]:
        """The span as its middle and a tolerance."""
        return self.text((span.low + span.high) / 2), self.text((span.high - span.low) / 2)

    def rounded(self, units: float) -> str:
        return f"{round(units / _STEP) / 10**self.places:.{self.places}f}"

    def spellings(self) -> Iterator[list[str]]:
        """The ways to type each accepted value at the decimals asked for, those nearest the key first."""
        lowest, highest = min(self.accepted).low, max(self.accepted).high
        up, down = range(self.key, highest + 1, _STEP), range(self.key - _STEP, lowest - 1, -_STEP)
        is_whole = len(self.accepted) == 1
        for pair in zip_longest(up, down):
            for units in pair:
                if units is not None and (is_whole or any(a <= units <= b for a, b in self.accepted)):
                    ways = _spellings(self.rounded(units))
                    yield [*ways, *(f"{way}%" for way in ways)] if self.is_percent else ways


@dataclass(frozen=True, slots=True)
class TextBox:
    points: float
    # Case does not matter. The key comes first.
    accepted: Sequence[str]


@dataclass(frozen=True, slots=True)
class ChoiceBox:
    points: float
    # The XHTML of each option, and of its feedback.
    options: Sequence[tuple[str, str]]
    right: int


Box = NumberBox | TextBox | ChoiceBox


def number_box(question: Question, answer: Answer, rule: NumberRule, slips: Iterable[Slip]) -> Box:
    if rule.number_kind == "p_value":
        return _p_value_box(question, answer, rule)
    scale, near = 10 ** (rule.places + _SPARE), 0.51 * 10.0**-rule.places
    low, high = rule.accepted
    key = round(float(answer.key.rstrip("%")) * 10**rule.places) * _STEP
    whole = _inside(low, high, scale)
    accepted, mistakes = [Span(min(whole.low, key), max(whole.high, key))], []
    last = None
    for slip in sorted(slips, key=lambda slip: round(slip.value, 9)):
        if low - near <= slip.value <= high + near and not _is_accepted(question, answer, slip.value):
            accepted = _without(accepted, _inside(slip.value - near, slip.value + near, scale), key)
        if rule.number_kind == "count":
            span = _inside(slip.value, slip.value, scale)
        else:
            span = _inside(*accepted_range(slip.value, slip.span, rule.places, rule.tolerance), scale)
        if last is not None and slip.value - last < 1e-9:
            continue
        if last is not None and span.low <= (before := mistakes[-1][0]).high:
            # Where two mistakes' ranges meet, a value belongs to the nearer.
            middle = min(
                max(math.floor((last + slip.value) / 2 * scale), span.low - 1), before.high, span.high - 1
            )
            mistakes[-1] = Span(before.low, middle), mistakes[-1][1]
            span = Span(middle + 1, span.high)
        mistakes.append((span, slip.says))
        last = slip.value
    is_signed = rule.number_kind != "count" and question.scheme.plan.graph[rule.quantity].least is None
    if key and is_signed and not any(low <= -key <= high for (low, high), _ in mistakes):
        mistakes.append((Span(-whole.high, -whole.low), "Check the sign."))
    mistakes = [(span, says) for span, says in mistakes if span.low <= span.high]
    is_percent = rule.number_kind == "percent"
    return NumberBox(answer.points, answer.label, rule.places, key, accepted, mistakes, is_percent)


def term_box(answer: Answer, rule: TermRule) -> TextBox:
    """A platform forgives no slip, so the usual ways to write each term are listed."""
    terms = list(dict.fromkeys([answer.key, *rule.accepted]))
    for old, new in (("is(?=e|ation)", "iz"), ("iz", "is"), ("-", " "), ("²", "^2"), ("²", " squared")):
        terms += [re.sub(old, new, term) for term in terms]
    terms += [f"the {term}" for term in terms]
    return TextBox(answer.points, list(dict.fromkeys(terms)))


def line_boxes(question: Question, answer: Answer, rule: LineRule) -> list[tuple[str, NumberBox]]:
    """The line's height at a low X and a high one, each where no mistaken line comes near it."""
    places = figures.places_for(rule.room, 1, _LINE_PLACES)
    scale, (first, last) = 10 ** (places + _SPARE), rule.x_range
    wrong_lines = []
    for a, b in ((0.0, rule.b), (rule.b, rule.a), (rule.a, -rule.b)):
        drawn = " and ".join(f"({x:.9f}, {a + b * x:.9f})" for x in rule.x_range)
        mark = rule.mark(drawn, 1.0, Marking(question.scheme))
        if mark and mark.misconception:
            wrong_lines.append((a, b, mark.hint))
    margin = rule.room + 10.0**-places
    clear = [
        x
        for x in sorted({first, last, *question.x, first - (last - first) / 2, last + (last - first) / 2})
        if all(abs(rule.a - a + (rule.b - b) * x) > margin for a, b, _ in wrong_lines)
    ]
    within = [x for x in clear if first <= x <= last]
    if len(clear := within if len(within) > 1 else clear) < 2:
        raise Unexportable("a mistaken line runs too close to the right one")

    def box(x: float) -> tuple[str, NumberBox]:
        def span(a: float, b: float) -> Span:
            return _inside(a + b * x - rule.room, a + b * x + rule.room, scale)

        shown, key = figures.trimmed(x, 8), round(figures.rounded(rule.a + rule.b * x, places) * scale)
        mistakes = [(span(a, b), says) for a, b, says in wrong_lines]
        label = f"Height of the line at X = {shown}"
        return shown, NumberBox(answer.points / 2, label, places, key, [span(rule.a, rule.b)], mistakes)

    return [box(clear[0]), box(clear[-1])]


def _p_value_box(question: Question, answer: Answer, rule: NumberRule) -> TextBox:
    """A number's box would refuse "< .001", and a box that differed by variant would give p away."""
    unit, (low, high) = 10**rule.places, rule.accepted
    values = range(max(math.ceil(low * unit), 0), min(math.floor(high * unit), unit) + 1)
    typed = [answer.key, *(f"{value / unit:.{rule.places}f}" for value in values), *_BOUNDS]
    typed += [f"{rule.value:.{significant}g}" for significant in (2, 3, 4)]
    ways: list[str] = []
    for text in typed:
        if question.grade({answer.id: text}).marks[answer.id].status == "correct":
            sign, _, number = text.rpartition(" ")
            numbers = [number] if "e" in number else [number, *_spellings(re.sub(r"^\.", "0.", number))]
            starts = (f"{sign} ", sign, f"p {sign} ", f"p{sign}") if sign else ("",)
            ways += map("".join, product(starts, numbers))
    return TextBox(answer.points, list(dict.fromkeys(ways)))


def _is_accepted(question: Question, answer: Answer, value: float) -> bool:
    """On awkward data the range can hold a mistake, which the rule tells by its exact value."""
    assert isinstance(answer.rule, NumberRule)
    typed = (figures.fixed(value, answer.rule.places + more, minus="-") for more in (0, _SPARE))
    return all(question.grade({answer.id: text}).marks[answer.id].status == "correct" for text in typed)


def _inside(low: float, high: float, scale: int) -> Span:
    return Span(math.ceil(low * scale - 1e-6), math.floor(high * scale + 1e-6))


def _without(spans: Iterable[Span], hole: Span, key: int) -> list[Span]:
    """The key itself always stays."""
    sides = [
        side
        for low, high in spans
        for side in (Span(low, min(high, hole.low - 1)), Span(max(low, hole.high + 1), high))
        if side.low <= side.high
    ]
    holding = [side for side in sides if side.low <= key <= side.high] or [Span(key, key)]
    return holding + [side for side in sides if side not in holding]


def _spellings(number: str) -> list[str]:
    """0.50 is also 0.5, .50 and .5; and a value that rounds to zero may keep its sign."""
    if "." not in number:
        return [number, f"{number}.0", f"{number}.00"]
    ways = [number]
    while "." in ways[-1] and ways[-1].endswith("0"):
        ways.append(ways[-1][:-1].removesuffix("."))
    if number.startswith(("0.", "-0.")):
        ways += [way.replace("0.", ".", 1) for way in ways if "." in way]
    return [*ways, f"-{number}"] if not number.strip("0.") else ways
