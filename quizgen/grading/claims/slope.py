"""Judge the interpretation of the slope: size and direction of the change in Y for a step in X."""

from dataclasses import dataclass

from quizgen.grading.claims.changes import (
    MEASURE,
    Side,
    alone,
    amounts,
    conversion,
    implied_steps,
    is_plainly_a_step,
    is_worded_as_a_change,
    sides,
    step_size,
    unit_after,
)
from quizgen.grading.claims.directions import DIRECTION, judge_trends, moved, offers_both, way
from quizgen.grading.claims.findings import Finding, met, missing, span_of, statement, wrong
from quizgen.grading.claims.groups import judge_groups
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.roles import measured_by
from quizgen.grading.claims.scanner import Figure
from quizgen.grading.claims.tokens import TURN, Token, of_kind


@dataclass(frozen=True)
class Slope:
    """The slope to read for: b in the variables' own units, or β in standard deviations."""

    value: float
    standardised: bool = False


def judge_slope(passage: Passage) -> list[Finding]:
    findings = _reported_b(passage) + judge_trends(passage, passage.study.fit.b)
    if passage.study.predictor.levels:
        return findings + judge_groups(passage)
    return findings + judge_changes(passage, Slope(passage.study.fit.b))


def _reported_b(passage: Passage) -> list[Finding]:
    fit = passage.study.fit
    findings = []
    for statistic in passage.statistics:
        figure, number = statistic.figure, statistic.number
        if statistic.name != "b" or number.has("ASIDE") or _is_read_out(number):
            continue
        span = span_of([statistic.label, number])
        reads_down = fit.b < 0 and (passage.study.predictor.levels or number.near("NEGATIVE", limit=6))
        if (figure.is_(fit.b) and figure.value) or (reads_down and figure.has_size(fit.b)):
            findings.append(missing(span, "slope-bare"))
        elif not (statistic.label.has("coefficient") and figure.is_(fit.beta)):
            findings.append(
                wrong(span, "direction" if figure.has_size(fit.b) else _size_fault(figure, passage))
            )
    return findings


def _is_read_out(number: Token) -> bool:
    """Whether a labelled coefficient goes on to be interpreted, as in "b = 3 points per hour"."""
    return bool(number.followed_by(f"{MEASURE}|Y|a|of|in* {DIRECTION}|PER"))


def _size_fault(figure: Figure, passage: Passage) -> str:
    fit = passage.study.fit
    confusions = {"b-taken-as-r": fit.beta, "intercept-as-b": fit.a, "standard-error-as-b": fit.se_b}
    return next((fault for fault, value in confusions.items() if figure.has_size(value)), "slope-size")


def judge_changes(passage: Passage, slope: Slope) -> list[Finding]:
    numbers = amounts(passage)
    plain = {number for number in numbers if is_plainly_a_step(number, passage)}
    readings = []
    for change in numbers:
        if change.previous.has("PER") or change.preceded_by("from") or _is_a_level(change):
            continue
        nearby = [
            other for other in of_kind(change.stretch(), "NUMBER") if other in numbers and other is not change
        ]
        steps = [other for other in nearby if other in plain] + implied_steps(change)
        steps.sort(
            key=lambda step: (
                conversion(unit_after(step), "X", passage) is None,
                step.has("per") and step.previous.has("Y") and step.next.has("PEOPLE"),
                abs(step.index - change.index),
            )
        )
        if change in plain and (not steps or not plain.issuperset(nearby)):
            continue
        round_numbers = [other for other in nearby if other not in plain and _size(other) % 1 == 0]
        fitting = next(
            (step for step in (steps + round_numbers)[:6] if _fits(step, change, slope, passage)), None
        )
        readings.append((change, fitting or next(iter(steps), None), fitting is not None))
    # The likeliest changes go first, and may claim other numbers as their steps.
    readings.sort(
        key=lambda reading: (
            reading[0] in plain,
            _is_in_x(reading[0]),
            _size(reading[0]) == 1,
            not reading[2],
        )
    )
    findings: list[Finding] = []
    used: set[Token | None] = set()
    for change, step, _ in readings:
        if change in used:
            continue
        if finding := _judge(step, change, slope, passage) if step else _without_step(change, slope, passage):
            findings.append(finding)
            used.update([step, change])
    return findings


def _is_in_x(number: Token) -> bool:
    return measured_by(unit_after(number)) == "X" or bool(
        number.followed_by(f"{MEASURE}|{DIRECTION}* in|of|on? X")
    )


def _size(number: Token) -> float:
    return abs(number.figure.value) if number.figure else 1


def _is_a_level(number: Token) -> bool:
    """Whether the number is a score that someone has, or part of an equation, rather than a change."""
    if (number.followed_by("+|×|x|(? X") and number.behind("=", limit=4)) or number.followed_by("+"):
        return not number.ahead("PER", limit=4)
    return bool(number.preceded_by(f"from NUMBER {MEASURE}? to"))


def _expected(step: Token, change: Token, slope: Slope, passage: Passage) -> tuple[float, float]:
    """The true slope in the kind of unit that is used, and what it is multiplied by for this step."""
    step_unit, change_unit = unit_after(step), unit_after(change)
    if _is_standardised(step, change):
        return slope.value if slope.standardised else passage.study.fit.beta, abs(step_size(step))
    across, up = conversion(step_unit, "X", passage) or 1, conversion(change_unit, "Y", passage) or 1
    return passage.study.fit.b if slope.standardised else slope.value, abs(step_size(step)) * across / up


def _is_standardised(step: Token, change: Token) -> bool:
    units = [unit_after(step), unit_after(change)]
    announced = change.near("STANDARDISED") and not change.near("b|SLOPE")
    return all(
        unit.has("SD") or bool(announced and unit.has("unit|units")) if unit else bool(announced)
        for unit in units
    )


def _fits(step: Token, change: Token, slope: Slope, passage: Passage) -> bool:
    figure = change.figure
    assert figure
    truth, scale = _expected(step, change, slope, passage)
    if not figure.value:
        return abs(truth) < 1e-12
    if figure.has_size(truth, scale=scale) or (
        scale > 1 and abs(truth) >= 0.1 and figure.has_size(truth, scale=scale, shown=2)
    ):
        return True
    zeros = len(f"{abs(figure.value):.0f}") - len(f"{abs(figure.value):.0f}".rstrip("0"))
    is_round = figure.places == 0 and zeros and change.behind("ABOUT", limit=2)
    return bool(
        is_round
        and Figure(figure.value, -zeros).has_size(truth, scale=scale)
        and Figure(figure.value, None).has_size(truth, scale=scale)
    )


def _stated_way(change: Side, passage: Passage) -> int:
    """1 or −1 as Y is said to rise or fall; 0 if that is not said."""
    figure, word = change.anchor.figure, change.direction
    assert figure
    if figure.value < 0:
        return -1
    if word:
        return way(word, "Y", passage) * (-1 if word.has("BARE") and word.previous.has("NEGATION") else 1)
    is_a_z_score = change.anchor.preceded_by("STANDARDISED of|=")
    return 1 if figure.signed or is_a_z_score or change.anchor.has("IS_B|IS_BETA") else 0


def _way_from_context(step: Side, change: Side, passage: Passage) -> int:
    """A direction given elsewhere in the sentence: "they are 2 points apart, the older one higher"."""
    words = of_kind(change.anchor.stretch(";"), f"{DIRECTION}|POSITIVE|NEGATIVE")
    spare = [
        word for word in words if word not in step.tokens and not word.near("VARIANCE|OTHER_TOPIC", limit=2)
    ]
    of_x = [word for word in spare if moved(word) == "X" and not word.followed_by(f"{MEASURE}? Y")]
    of_y = [word for word in spare if word not in of_x]
    if not of_y and change.anchor.preceded_by("worth|GIVE PERSONS|PEOPLE|DETERMINER|ABOUT|PREDICT|EXPECT*"):
        return 1
    if not of_y:
        trends = {finding.status for finding in judge_trends(passage, 1)}
        return 0 if len(trends) != 1 or step.direction else -1 if "wrong" in trends else 1
    nearest = min(of_y, key=lambda word: abs(word.index - change.anchor.index))
    return way(nearest, "Y", passage) * (way(of_x[0], "X", passage) if of_x and not step.direction else 1)


def _without_step(number: Token, slope: Slope, passage: Passage) -> Finding | None:
    assert number.figure
    change = alone(number)
    if number.has("IS_B|IS_BETA") or not (number.figure.has_size(slope.value) and number.figure.value):
        attached = change.direction and is_worded_as_a_change(number)
        is_r_squared = number.next.has("PERCENT") and number.figure.is_(
            passage.study.fit.r_squared, scale=100
        )
        if attached and change.variable == "Y" and not number.has("IS_B|IS_BETA") and not is_r_squared:
            return wrong(
                statement(number), _size_fault(number.figure, passage), "A change is given with no step in X."
            )
        return None
    if not change.direction:
        return missing(statement(number), "slope-bare")
    if _stated_way(change, passage) * slope.value < 0 and not of_kind(change.tokens, "X"):
        return wrong(statement(number), "direction")
    return missing(
        statement(number), "slope-no-step", "The change is right, but no step in X was recognised."
    )


def _is_swapped(step: Side, change: Side) -> bool:
    step_names, change_names = (side.variable or measured_by(side.unit) for side in (step, change))
    return (step_names == "Y" and change_names != "Y") or (
        change_names == "X"
        and step_names != "X"
        and bool(
            change.anchor.followed_by(f"{MEASURE}|{DIRECTION}* in|of? X")
            or change.anchor.preceded_by(f"X {DIRECTION} by")
        )
    )


def _step_way(step: Side, change: Side, passage: Passage) -> int:
    """1 or −1 as the step in X is said to be up or down."""
    if step.size <= 0:
        return -1
    if step.direction:
        return way(step.direction, "X", passage) * (-1 if _describes_the_other(step.anchor) else 1)
    # In "younger people were slower, by 2 ms a year" the step is given its direction beforehand.
    by = change.anchor.preceded_by("by ABOUT?")
    earlier = of_kind(list(by.backwards(f"{TURN}|STATISTIC|NUMBER|THAN")), DIRECTION) if by else []
    of_x = [word for word in earlier if moved(word) == "X" and word is not change.direction]
    return way(of_x[0], "X", passage) if of_x and change.direction in earlier else 1


def _describes_the_other(step: Token) -> bool:
    """As in "3 points happier than someone who slept an hour less"."""
    marker = step.behind("THAN|LESS_THAN|MORE_THAN", "PER|NUMBER|,|when|if|as|for", 6)
    if not marker or step.has("PER") or marker.has("then|over|above|under|below"):
        return False
    other = marker.followed_by("DETERMINER? !DETERMINER")
    return bool(other and other.index < step.index and (other.has("PEOPLE|PERSONS") or other.is_unlisted))


def _is_oblique(side: Side) -> bool:
    """Whether the direction hangs on knowing which end of a scale is good, or on an unknown word."""
    word = side.direction
    if word:
        return word.has("BETTER|WORSE|SLOWER|FASTER") or (word.has("more|less") and word.next.is_unlisted)
    return any(other.has("NEGATION") and other.previous.has("X") for other in side.tokens)


def _judge(step_anchor: Token, number: Token, slope: Slope, passage: Passage) -> Finding | None:
    assert number.figure
    step, change = sides(step_anchor, number)
    span = span_of([*step.tokens, *change.tokens])
    fits = _fits(step_anchor, number, slope, passage)
    rises = _stated_way(change, passage) or _way_from_context(step, change, passage)
    is_attached = is_worded_as_a_change(number)
    if number.has("IS_B|IS_BETA") and not _is_read_out(number):
        refers_back = number.ahead("much|many|amount")
        return _by_that_much(step_anchor, refers_back, number, slope, passage) if refers_back else None
    if not fits and not is_attached and not number.figure.signed and not change.direction:
        return None
    if (
        not fits
        and not is_attached
        and (number.figure.has_size(passage.study.fit.a) or not number.figure.places)
    ):
        return None
    if _is_swapped(step, change):
        both_named = (step.variable, change.variable) == ("Y", "X")
        return wrong(span, "x-and-y-swapped", "" if both_named else "X and Y may be swapped in the slope.")
    if number.followed_by(f"times|fold {DIRECTION}|as") and not number.next.has("Y_UNIT"):
        return wrong(span, "unit")
    if change.direction and offers_both(change.direction, passage):
        return wrong(span, "alternatives")
    if conversion(change.unit, "Y", passage) is None or conversion(step.unit, "X", passage) is None:
        return wrong(span, "unit")
    if not fits:
        if number.figure.has_size(slope.value):
            return wrong(span, "unit" if not slope.standardised else "beta-in-raw-units")
        if slope.standardised and number.figure.has_size(passage.study.fit.b):
            return wrong(span, "beta-taken-as-b")
        return wrong(span, _size_fault(number.figure, passage))
    if rises * _step_way(step, change, passage) * slope.value < 0:
        # With words pointing both ways, the wrong one may have been given to the change.
        ways = {way(word, "Y", passage) for word in of_kind(change.tokens, DIRECTION)}
        is_clear = is_attached and len(ways) < 2 and not _is_oblique(step) and not _is_oblique(change)
        return wrong(span, "direction", "" if is_clear else "It is not clear which way Y is said to change.")
    if _is_standardised(step_anchor, number) != slope.standardised:
        return missing(span, "beta-not-in-sds" if slope.standardised else "slope-standardised")
    if any(
        of_kind(side.tokens, "STRANGER") and not of_kind(side.tokens, own)
        for side, own in ((step, "X"), (change, "Y"))
    ):
        return wrong(span, "other-variable", "The slope names a variable that may not be in the study.")
    if number.has("LOOSE"):
        return missing(span, "keywords")
    if not rises and number.figure.value:
        return missing(
            span, "slope-no-direction", "The size of the slope is right, but no direction was recognised."
        )
    # "Miss 2 fewer shots" may count the opposite of Y.
    return met(span, "The change may be in the opposite of Y." if number.previous.has("NEGATION") else "")


def _by_that_much(
    step: Token, phrase: Token, number: Token, slope: Slope, passage: Passage
) -> Finding | None:
    """As in "b = 3.05, so mood rises by that much for each hour"."""
    word = phrase.near(DIRECTION, "PER", 5)
    in_sds = bool(phrase.next.has("SD") and (unit := unit_after(step)) and unit.has("SD"))
    if (
        not word
        or not number.figure
        or not number.figure.has_size(slope.value)
        or in_sds != slope.standardised
    ):
        return None
    span = span_of([number, step, phrase, word])
    return met(span) if way(word, "Y", passage) * slope.value > 0 else wrong(span, "direction")
