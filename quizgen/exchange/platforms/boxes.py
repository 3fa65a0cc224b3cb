"""An answer as a platform can mark it: a number in a range, one of several texts, or a choice."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product, zip_longest
from string import ascii_uppercase as LETTERS

from quizgen import figures
from quizgen.exchange.platforms.mistakes import NEAR, SPARE_DECIMALS, Slip, Slips
from quizgen.grading.lines import LineRule
from quizgen.grading.numeric import NumberRule
from quizgen.grading.scheme import Marking
from quizgen.grading.terms import TermRule
from quizgen.grading.tolerance import holds
from quizgen.questions.question import Answer, Question

_STEP = 10**SPARE_DECIMALS
_BOUNDS = ("< .001", "< .005", "< .01", "< .05", "> .05", "> .1", "> .10", "> .999")
_LINE_PLACES = 2


class Unexportable(Exception):
    """Its message ends the sentence "This was left out, as…"."""


# Ends included, in whole units of a box's finest decimal, so that no arithmetic on them is inexact.
Span = tuple[int, int]


@dataclass(slots=True)
class NumberBox:
    points: float
    label: str
    places: int
    key: int
    # The key's own span comes first. There are others only if a mistake lies inside the fair range.
    accepted: Sequence[Span]
    # What each named mistake gives, and its feedback. None earns credit, and `accepted` outranks them.
    mistakes: Sequence[Slip]
    # The key before it was rounded.
    exact: float
    is_percent: bool = False

    @property
    def breadth(self) -> int:
        """How many values, at the decimals asked for, lie from one end of the range to the other."""
        return len(range(min(self.accepted)[0], max(self.accepted)[1] + 1, _STEP))

    def text(self, units: float) -> str:
        """With a full stop and a hyphen, and no exponent."""
        return _decimal(units, self.places + SPARE_DECIMALS)

    def around(self, spans: Iterable[Span | Slip]) -> list[tuple[str, str]]:
        """Each span as its middle and a tolerance."""
        finest = self.places + SPARE_DECIMALS
        return [
            (_decimal((one[0] + one[1]) / 2, finest), _decimal((one[1] - one[0]) / 2, finest))
            for one in spans
        ]

    def rounded(self, units: float) -> str:
        return f"{round(units / _STEP) / 10**self.places:.{self.places}f}"

    def spellings(self) -> Iterator[list[str]]:
        """The ways to type each accepted value, those nearest the key first."""
        for number in self._listed():
            ways = _spellings(number)
            yield [*ways, *(f"{way}%" for way in ways)] if self.is_percent else ways

    def _listed(self) -> Iterator[str]:
        """At the decimals asked for. The key is also given with one and two more, as from a calculator."""
        yield self.rounded(self.key)
        for places in (self.places + 1, self.places + 2):
            finer = figures.fixed(self.exact, places, minus="-")
            if finer[-1] != "0" and self._accepts(round(float(finer) * 10**self.places * _STEP)):
                yield finer
        lowest, highest = min(self.accepted)[0], max(self.accepted)[1]
        up, down = range(self.key + _STEP, highest + 1, _STEP), range(self.key - _STEP, lowest - 1, -_STEP)
        for pair in zip_longest(up, down):
            yield from [self.rounded(units) for units in pair if units is not None and self._accepts(units)]

    def _accepts(self, units: int) -> bool:
        return any(low <= units <= high for low, high in self.accepted)


@dataclass(slots=True)
class TextBox:
    points: float
    # Case does not matter. The key comes first.
    accepted: Sequence[str]


@dataclass(slots=True)
class ChoiceBox:
    points: float
    # The XHTML of each option, and of its feedback.
    options: Sequence[tuple[str, str]]
    right: int

    @property
    def lettered(self) -> list[str]:
        """The solution names an option by its letter."""
        return [
            f"<strong>{letter}.</strong> {text}"
            for letter, (text, _) in zip(LETTERS, self.options, strict=False)
        ]


Box = NumberBox | TextBox | ChoiceBox


def number_box(question: Question, answer: Answer, rule: NumberRule, slips: Slips) -> Box:
    if rule.number_kind == "p_value":
        return _p_value_box(question, answer, rule)
    scale, near = 10 ** (rule.places + SPARE_DECIMALS), NEAR * 10.0**-rule.places
    key = round(float(answer.key.rstrip("%")) * 10**rule.places) * _STEP
    low, high = _inside(*rule.accepted, scale)
    accepted, mistakes = [(min(low, key), max(high, key))], slips.spans
    for value in slips.inside:
        if not _is_accepted(question, answer, value):
            accepted = _without(accepted, _inside(value - near, value + near, scale), key)
    if key and slips.is_signed and not any(slip[0] <= -key <= slip[1] for slip in mistakes):
        mistakes = [*mistakes, (-high, -low, "Check the sign.")]
    is_percent = rule.number_kind == "percent"
    return NumberBox(
        answer.points, answer.label, rule.places, key, accepted, mistakes, rule.value, is_percent
    )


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
    scale, (first, last) = 10 ** (places + SPARE_DECIMALS), rule.x_range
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

        shown, height = figures.trimmed(x, 8), rule.a + rule.b * x
        key, accepted = round(figures.rounded(height, places) * scale), [span(rule.a, rule.b)]
        mistakes = [(*span(a, b), says) for a, b, says in wrong_lines]
        label = f"Height of the line at X = {shown}"
        return shown, NumberBox(answer.points / 2, label, places, key, accepted, mistakes, height)

    return [box(clear[0]), box(clear[-1])]


def _p_value_box(question: Question, answer: Answer, rule: NumberRule) -> TextBox:
    """A number's box would refuse "< .001", and a box that differed by variant would give p away."""
    unit, (low, high) = 10**rule.places, rule.accepted
    values = range(max(math.ceil(low * unit), 0), min(math.floor(high * unit), unit) + 1)
    typed = [answer.key, *(f"{value / unit:.{rule.places}f}" for value in (*values, 0)), *_BOUNDS]
    typed += [f"{rule.value:.{significant}g}" for significant in (2, 3, 4)]
    ways: list[str] = []
    for text in typed:
        sign, _, number = text.rpartition(" ")
        numbers = [number] if "e" in number else [number, *_spellings(re.sub(r"^\.", "0.", number))]
        if not sign:
            # Software prints a tiny p as .000, which says more than 0 does.
            right = [one for one in numbers if _is_correct(question, answer, one)]
            ways += map("".join, product(("", "p = ", "p=") if text == answer.key else ("",), right))
        elif _is_correct(question, answer, text):
            ways += map("".join, product((f"{sign} ", sign, f"p {sign} ", f"p{sign}"), numbers))
    return TextBox(answer.points, list(dict.fromkeys(ways)))


def _is_accepted(question: Question, answer: Answer, value: float) -> bool:
    """On awkward data the range can hold a mistake, which the rule tells by its exact value."""
    assert isinstance(answer.rule, NumberRule)
    typed = (figures.fixed(value, answer.rule.places + more, minus="-") for more in (0, SPARE_DECIMALS))
    return all(_is_correct(question, answer, text) for text in typed)


def _is_correct(question: Question, answer: Answer, typed: str) -> bool:
    return question.grade({answer.id: typed}).marks[answer.id].status == "correct"


def _inside(low: float, high: float, scale: int) -> Span:
    first, last = round(low * scale), round(high * scale)
    return first + (not holds((low, high), first / scale)), last - (not holds((low, high), last / scale))


@lru_cache(maxsize=4096)
def _decimal(units: float, places: int) -> str:
    return ("%.*f" % (places + 1, units / 10**places)).rstrip("0").rstrip(".")  # noqa: UP031 (it is faster)


def _without(spans: Iterable[Span], hole: Span, key: int) -> list[Span]:
    """The key itself always stays."""
    sides = [
        side
        for low, high in spans
        for side in ((low, min(high, hole[0] - 1)), (max(low, hole[1] + 1), high))
        if side[0] <= side[1]
    ]
    holding = [(low, high) for low, high in sides if low <= key <= high] or [(key, key)]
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
