"""Find statements of the form "a step in one variable goes with an amount of change in the other"."""

from dataclasses import dataclass
from functools import cached_property

from quizgen.grading.claims.directions import DIRECTION, MOVES
from quizgen.grading.claims.mentions import MULTIPLES, multiple_of, unit_named, unit_of
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.roles import role
from quizgen.grading.claims.tokens import TURN, Token, of_kind
from quizgen.grading.claims.variance import is_share

MEASURE = "POINT|UNIT|X_UNIT|Y_UNIT|SD|PERCENT|PERCENTAGE_POINT"
_JOINT = f",|:|=|→|{TURN}|PREDICT|LINK|CAUSE|MAKE|then|there"
_OPENS_A_STEP = "PER|WHEN"
_IMPLIES_ONE = "PER|a|an|another|one|yearly|hourly|annually|unit"
_LIMITS = f"{TURN}|STATISTIC|VARIANCE|IS_R_SQUARED"


@dataclass(frozen=True)
class Side:
    """One half of such a statement: the step, or the change."""

    anchor: Token
    size: float
    tokens: list[Token]

    @cached_property
    def unit(self) -> Token | None:
        return unit_after(self.anchor)

    @cached_property
    def direction(self) -> Token | None:
        """The direction word that belongs most closely to the anchor."""
        words = [
            word for word in of_kind(self.tokens, DIRECTION) if word is not self.anchor or word.has("MORE")
        ]
        # In "a drop of 3 more points", "more" gives no direction.
        firm = [word for word in words if word.has(f"{MOVES}|COMPARATIVE")]
        nearby = [word for word in firm if abs(word.index - self.anchor.index) <= 6]
        return min(nearby or words, key=self._distance, default=None)

    def _distance(self, token: Token) -> float:
        gap = token.index - self.anchor.index
        return gap if gap > 0 else 0.5 - gap

    @cached_property
    def variable(self) -> str:
        mentions = of_kind(self.tokens, "X|Y")
        return role(min(mentions, key=self._distance, default=None))


def unit_after(anchor: Token) -> Token | None:
    if anchor.previous.has("£|$|€"):
        return anchor.previous
    if not anchor.figure and anchor.has(MEASURE):
        return anchor
    # "Half a point" has a unit, but in "0.5 a year" the year is the step.
    start = (
        anchor.followed_by("whole? of a|an")
        or (anchor.followed_by("of SD") and anchor.next)
        or (_is_a_fraction(anchor) and anchor.followed_by("a|an"))
        or anchor
    )
    unit = start.followed_by(f"-|whole|full|single|MORE|fewer|less|X|Y|scale* {MEASURE}")
    return unit.next if unit and unit.has("POINT") and unit.next.has("SD") else unit


def amounts(passage: Passage) -> list[Token]:
    """The numbers that could be a step or a change."""
    return [
        number
        for number in passage.asserted("NUMBER")
        if not number.has("TAKEN")
        and not is_share(number)
        and not (number.previous.has("NUMBER|EDGE") and number.next.has("NUMBER|EDGE"))
    ]


def is_plainly_a_step(number: Token, passage: Passage) -> bool:
    assert number.figure
    if number.preceded_by(f"PER {DIRECTION}|of|by|£|$|€*"):
        return True
    unit = unit_after(number)
    if unit and unit.has("X_UNIT") and not unit.has("Y_UNIT|POINT"):
        return True
    if unit and unit.has("UNIT") and conversion(unit, "X", passage) and not conversion(unit, "Y", passage):
        return True
    if number.figure.places or (number.figure.places is None and not unit):
        return False
    named = number.followed_by(
        f"a|an? {MEASURE}|{DIRECTION}* in|of|on? DETERMINER? X|Y"
    ) or number.preceded_by(f"X|Y POINT|BE? {DIRECTION} by|with?")
    if named:
        return named.has("X")
    return number.figure.value == 1


def is_worded_as_a_change(number: Token) -> bool:
    lead = number.preceded_by(f"{DIRECTION}|CHANGE in? Y|DETERMINER|POINT* by|of|with? ABOUT|ADVERB|£|$|€*")
    leads_in = lead and not (lead.next is number and lead.previous.has("the"))
    return bool(leads_in or number.followed_by(f"{MEASURE}|Y* {DIRECTION}|PER|CHANGE"))


def implied_steps(number: Token) -> list[Token]:
    """Steps of one with no number, near `number`: "per hour", "each extra cup", "a year older"."""
    return [token for token in of_kind(number.stretch(), _IMPLIES_ONE) if _implies_a_step(token)]


def _implies_a_step(word: Token) -> bool:
    if word.has("PER"):
        if word.followed_by(f"{DIRECTION}|of|by|£|$|€* NUMBER"):
            return False
        # In "hours per week" the "per" is part of the unit.
        is_a_period = word.has("per|/|each") and word.next.has("day|week|night|month")
        return word.next.has("X_UNIT|X") or not (is_a_period or word.next.has("other|cohen"))
    if word.has("yearly|hourly|annually|unit"):
        return not word.behind("NUMBER|PER|a|an", limit=3)
    if word.previous.has("of|PER") or _is_a_fraction(word.previous):
        return False
    unit = word.followed_by("MORE|single|whole|full|further* X_UNIT|POINT|SD|UNIT")
    if unit and not unit.has("score"):
        return bool(
            unit.has("X_UNIT|POINT|SD|decade")
            or unit.near(DIRECTION, limit=1)
            or unit.followed_by("of? X")
            or word.previous.has("EDGE")
        )
    return bool(word.followed_by("extra|additional X") or (word.has("another") and word.next.has("X")))


def _is_a_fraction(token: Token) -> bool:
    return token.figure is not None and token.figure.places is None


def step_size(step: Token) -> float:
    if not step.figure:
        return 1
    start = step.preceded_by(f"from NUMBER {MEASURE}? to")
    than = None if step.near(DIRECTION, limit=3) else step.ahead("THAN")
    # "From 6 to 8 hours" and "8 hours rather than 6" are both steps of 2.
    origin = start.next if start else than and than.ahead("NUMBER", TURN, 7)
    return step.figure.value - (
        origin.figure.value if origin and origin.figure and not origin.has("TAKEN") else 0
    )


def conversion(unit: Token | None, variable: str, passage: Passage) -> float | None:
    """How many of the variable's own units make one `unit`; None if it cannot be measured in them."""
    study = passage.study
    if unit is None:
        return 1
    if unit.has("SD"):
        return study.sd_x if variable == "X" else study.sd_y
    measured = study.predictor if variable == "X" else study.criterion
    written, own = unit_named(unit.word.partition("_")[0]), unit_of(measured)
    if written and own and written.dimension == own.dimension:
        return written.size / own.size
    if unit.has(f"{variable}_UNIT") and not unit.has("unit|units|point|points"):
        return 1 if unit.word.removesuffix("s") in MULTIPLES else 1 / multiple_of(measured)
    if unit.has("POINT"):
        return 1
    if unit.has("PERCENT|PERCENTAGE_POINT"):
        described = f"{measured.unit} {measured.name}".lower()
        return 1 if "percent" in described or "%" in described or "per cent" in described else None
    return 1 if unit.has(variable) else None


def _cut(first: Token, second: Token, *, step_first: bool) -> Token:
    """The token at which the second half of the statement begins."""
    between = list(first.onwards(limit=second.index - first.index - 1))
    if not step_first:
        if second.has("PER"):
            return second
        if first.behind("when|whenever|if|as", f"{TURN}|,|Y", 6) and (commas := of_kind(between, ",|then")):
            return commas[0]
        openers = of_kind(between, "PER|when|whenever|as|if") or of_kind(
            between, f"{_OPENS_A_STEP}|{_JOINT}|by"
        )
        return openers[-1] if openers else second
    if joints := of_kind(between, _JOINT):
        return joints[0]
    known = role(first.near("X|Y", limit=6)) if not of_kind(between, "X|Y") else ""
    counted = first.followed_by("MORE* PEOPLE")
    for token in between[between.index(counted) + 1 :] if counted in between and counted else between:
        is_new_variable = (
            token.has("X|Y")
            and (role(token) != (known or "X"))
            and not token.preceded_by("in|of|on DETERMINER?")
        )
        if is_new_variable or (
            token.has("BE|MODAL|HAVE|PERSONS|PEOPLE|PRONOUN|REPORT") and not token.has("X|X_UNIT|POINT")
        ):
            verb = token.preceded_by(f"{MOVES} DETERMINER|PEOPLE*")
            acts_on_it = (
                verb
                and verb.has("PRESENT|PAST")
                and token.followed_by("POINT|levels|down|up? ,? by|at|ABOUT|NUMBER")
            )
            return verb if verb and acts_on_it else token
        if token.has("X|Y"):
            known = role(token)
    if more := second.preceded_by("MORE ABOUT?"):
        return more
    verbs = of_kind(between, MOVES)
    return verbs[-1] if verbs and second.index - verbs[-1].index <= 3 else second


def sides(step: Token, change: Token) -> tuple[Side, Side]:
    """Divide the words around a step and a change between the two."""
    assert change.figure
    step_first = step.index < change.index
    first, second = (step, change) if step_first else (change, step)
    cut = _cut(first, second, step_first=step_first)
    # In "they were happier, by 3 points" the comma ends nothing.
    start = first.preceded_by(",|(|- by ABOUT|ADVERB*") or first
    before = list(start.backwards(f"{_LIMITS}|,|:|NUMBER|SIGNIFICANT|PREDICTOR|that|and", 14))[::-1]
    middle = list(first.onwards(limit=second.index - first.index - 1))
    after = list(second.onwards(f"{_LIMITS}|,|NUMBER|and|which|EXPLAIN|(|)|than", 10))
    opening = [*before, first, *(token for token in middle if token.index < cut.index)]
    closing = [*(token for token in middle if token.index >= cut.index), second, *after]
    step_words, change_words = (opening, closing) if step_first else (closing, opening)
    # In "the rise in mood per hour is 3", the change is named before the step and sized after it.
    opener = (
        next(iter(of_kind(opening, "PER|LINK")), None)
        if step_first and change.preceded_by("BE|EQUALS ABOUT?")
        else None
    )
    named = opening[: opening.index(opener)] if opener else []
    if of_kind(named, "Y") and of_kind(named, f"{DIRECTION}|CHANGE") and not of_kind(named, "X|WHEN"):
        step_words, change_words = opening[len(named) :], [*named, *closing]
    return Side(step, step_size(step), step_words), Side(change, change.figure.value, _about_y(change_words))


def _about_y(words: list[Token]) -> list[Token]:
    """Without the "higher" of "those on higher doses had 2 points less"."""
    return [
        word
        for word in words
        if not (
            word.has("higher|lower|more|less|greater|longer")
            and word.next.has("X")
            and not word.behind("NUMBER", limit=2)
        )
    ]


def alone(change: Token) -> Side:
    """The words around a change that has no step."""
    assert change.figure
    return Side(change, change.figure.value, change.stretch(f"{_LIMITS}|,|and|(|)|NUMBER"))
