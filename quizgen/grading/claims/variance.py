"""Judge the share of variance that X is said to explain."""

from quizgen.figures import rounded
from quizgen.grading.claims.findings import Finding, met, missing, statement, wrong
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.roles import named_after, subject_of
from quizgen.grading.claims.scanner import Figure
from quizgen.grading.claims.tokens import BREAK, TURN, Token
from quizgen.stats.least_squares import Fit

_BANDS = "NEGLIGIBLE|SMALL|MEDIUM|LARGE"
_VARIANCE = "VARIANCE|differences|difference|vary|varies|differ|differs"
_EXPLAINED = "EXPLAIN|PREDICT|OWING|CAUSE|predictable|explainable|LINK"
_OF = "PERCENT? )? of|in|from? DETERMINER|all|total|overall|observed|individual|PEOPLE|Y|X*"
_FRACTION_SLACK = 0.02


def is_share(number: Token) -> bool:
    """Whether the number is offered as a part of the variance, or of something mistaken for it."""
    if number.has("IS_R_SQUARED") or number.followed_by(f"{_OF} VARIANCE"):
        return True
    if number.followed_by(f"PERCENT? of DETERMINER? _? {_VARIANCE}"):
        return True
    if _is_headed_percent(number):
        return True
    if number.preceded_by("PER|MORE|by ABOUT?") and not number.preceded_by("EXPLAIN _? _?"):
        return False
    if number.followed_by("PERCENT of DETERMINER? X|Y") and not number.behind(
        "EXPLAIN|R_SQUARED|PREDICT", limit=4
    ):
        return bool(
            number.ahead("EXPLAIN|VARIANCE|OWING", TURN) or not number.near("UP|DOWN|MORE|PER|PREDICT")
        )
    if not number.next.has("PERCENT"):
        return bool(
            number.preceded_by("VARIANCE|EXPLAIN !NUMBER|TAKEN|,|and* EQUALS ABOUT? ")
            and _is_proportion(number)
        ) or bool(
            (number.preceded_by("EXPLAIN for? ABOUT|ADVERB*") or number.preceded_by("VARIANCE ("))
            and _is_proportion(number)
        )
    if number.followed_by("PERCENT of") or number.behind(
        "EXPLAIN|VARIANCE|R_SQUARED|IS_R_SQUARED", "PER|UP|DOWN", 6
    ):
        return True
    return not number.near("UP|DOWN|MORE|BETTER|WORSE|PER|SLOWER|FASTER", f"{TURN}|,|(|)|and", 6)


def _is_headed_percent(number: Token) -> bool:
    """As in "percentage of variance explained: 15.6"."""
    return bool(number.preceded_by("PERCENT|percentage )? of? VARIANCE EXPLAIN for? EQUALS ABOUT?"))


def _is_proportion(number: Token) -> bool:
    return bool(number.figure and abs(number.figure.value) < 1)


def judge_variance(passage: Passage) -> list[Finding]:
    findings = []
    for number in passage.asserted("NUMBER"):
        shares = (
            not number.has("TAKEN|IS_B|IS_BETA") and is_share(number) and not _is_a_benchmark(number, passage)
        )
        if shares and (finding := _judge(number, passage.study.fit)):
            findings.append(finding)
    for sign in passage.asserted("PERCENT"):
        number, r_squared = sign.previous, passage.study.fit.r_squared
        is_a_change = sign.next.has("UP|DOWN|MORE") or number.preceded_by("UP|DOWN|BETTER|WORSE Y? by ABOUT?")
        if (
            is_a_change
            and not (number.previous.has("PER") or sign.has("X_UNIT"))
            and number.figure
            and _is_right(number, r_squared)
            and not number.figure.has_size(passage.study.fit.b)
            and not number.near("VARIANCE|error|errors")
        ):
            findings.append(wrong(statement(number), "r-squared-as-change"))
    return findings


def _is_a_benchmark(number: Token, passage: Passage) -> bool:
    assert number.figure
    percent = number.figure.value * (1 if abs(number.figure.value) >= 1 else 100)
    if not any(limit - 1.001 < percent < limit + 0.001 for limit in passage.study.conventions.bands):
        return False
    if number.followed_by("PERCENT? of DETERMINER? VARIANCE") or number.preceded_by("EXPLAIN for? _? _?"):
        return False
    return not number.has("IS_R_SQUARED") and not _is_right(number, passage.study.fit.r_squared)


def _is_right(number: Token, truth: float) -> bool:
    figure = number.figure
    assert figure
    scale = 100 if number.next.has("PERCENT") or _is_headed_percent(number) else 1
    if bound := number.preceded_by("LESS_THAN|MORE_THAN"):
        gap = (figure.value / scale - truth) * (1 if bound.has("LESS_THAN") else -1)
        return 0 < gap <= (0.05 if figure.places is None else 0.01) or (
            gap > 0 and figure.value == 1 == scale / 100
        )
    hedge = number.previous
    if hedge.has("JUST_OVER|JUST_UNDER") and scale == 100:
        gap = (truth - figure.value / scale) * (1 if hedge.has("JUST_OVER") else -1)
        if figure.places == 0 and 0 < gap <= _FRACTION_SLACK:
            return True
    if figure.places is None and scale == 100:  # "Half a percent", "six and a half percent"
        return abs(figure.value - scale * truth) <= 0.25
    if figure.places is None:
        return abs(figure.value / scale - truth) <= _FRACTION_SLACK + 1e-9
    if scale == 1 and not figure.places:
        return False
    return figure.is_(truth, scale=scale) or (
        scale == 100 and figure.value == rounded(100 * rounded(truth), 0) and not figure.places
    )


def _fault(figure: Figure, fit: Fit) -> str:
    adjusted = 1 - (1 - fit.r_squared) * fit.df_total / fit.df_residual
    for fault, value, scales in (
        ("r-as-percentage", fit.r, (100, 1)),
        ("percent-unexplained", 1 - fit.r_squared, (100, 1)),
        ("r-squared-adjusted", adjusted, (100, 1)),
        ("decimal-slip", fit.r_squared, (1, 10, 1000)),
    ):
        if any(figure.has_size(value, scale=scale) for scale in scales):
            return fault
    return "share-value"


def _is_unexplained(number: Token) -> bool:
    stops = f"{TURN}|,|(|and|NUMBER|STATISTIC"
    if number.preceded_by("UNEXPLAINED|other ABOUT|DETERMINER|BE|VARIANCE|=|:*"):
        return True
    if number.followed_by("PERCENT BE|MODAL? NEGATION EDGE"):
        return True
    if number.ahead("UNEXPLAINED|OTHER_CAUSE|CHANCE", f"{stops}|with|leaving|the_other|rest|X", 12):
        return not number.behind("EXPLAIN", stops, 4) or bool(number.behind("OTHER_CAUSE", stops))
    if number.followed_by("!EXPLAIN|NUMBER|,|and* HAVE|BE|from other|elsewhere"):
        return True
    verb = number.near("EXPLAIN|OWING", stops, 10)
    return bool(verb and (verb.behind("OTHER_CAUSE", stops, 4) or verb.preceded_by("NEGATION BE|ADVERB|to*")))


def _is_swapped(number: Token, noun: Token | None, verb: Token | None) -> bool:
    of = noun and noun.followed_by("EXPLAIN? for? in|of")
    target = named_after(of) if of else ""
    actor = ""
    if verb and (by := verb.followed_by("for? ADVERB? by|with")) and not verb.has("shared|share|shares"):
        actor = named_after(by)
    elif (
        verb
        and verb.index < number.index
        and verb.has("EXPLAIN")
        and not verb.has("shared|share|shares|sharing")
    ):
        actor = "" if verb.has("GERUND") or verb.previous.has("BE|VARIANCE") else subject_of(verb)
    if of and of.ahead("and", limit=3) and of.ahead("Y", limit=4) and not actor:
        return False
    return (target == "X" and actor != "X") or (actor == "Y" and target != "Y")


def _judge(number: Token, fit: Fit) -> Finding | None:
    assert number.figure
    span = statement(number)
    is_right = _is_right(number, fit.r_squared)
    if (
        number.figure.places is None
        and not is_right
        and number.near("PERCENT")
        and abs(number.figure.value - fit.r_squared) < 0.1
    ):
        return None  # A rough fraction beside the exact percentage adds nothing.
    if number.near("ADJUSTED", f"{TURN}|NUMBER", 8) and not is_right:
        return None
    if _is_unexplained(number):
        if is_right and number.figure.places is not None and not _is_right(number, 1 - fit.r_squared):
            return wrong(span, "percent-unexplained")
        return missing(span, "only-unexplained")
    own = f"{TURN}|STATISTIC"
    noun, verb = (
        number.followed_by(f"{_OF} {_VARIANCE}") or number.near(_VARIANCE, own, 14),
        number.near("EXPLAIN|OWING", own, 16),
    )
    verb = verb or number.near(_EXPLAINED, f"{own}|=", 12)
    if not number.followed_by(f"{_OF} {_VARIANCE}"):
        if number.followed_by("PERCENT of DETERMINER|all? !why|how? PEOPLE"):
            return wrong(span, "r-squared-as-share-of-people")
        if (
            number.next.has("PERCENT")
            and number.near("ACCURACY", BREAK, 5)
            and not number.behind("WITHDRAWAL")
        ):
            return wrong(span, "r-squared-as-accuracy")
    if number.near("CHANCE|probability|likely|NULL", BREAK, 4) and not noun:
        return wrong(span, "r-squared-as-accuracy") if is_right else None
    if not is_right:
        claimed = number.has("IS_R_SQUARED") or noun or (verb and verb.has("EXPLAIN"))
        if not claimed or number.preceded_by("NEGATION|not_even|THAN _? _?"):
            return None
        if number.preceded_by("LESS_THAN|MORE_THAN") and (
            number.figure.value / (100 if number.next.has("PERCENT") else 1) > fit.r_squared
        ) == number.previous.has("LESS_THAN"):
            return missing(span, "share-vague")
        is_close = (
            number.figure.places is None and abs(number.figure.value - fit.r_squared) < 2 * _FRACTION_SLACK
        )
        if is_close and number.previous.has("JUST_OVER|JUST_UNDER"):
            return wrong(span, "share-value", "A fraction in words is near the share, but not near enough.")
        return wrong(span, _fault(number.figure, fit))
    if number.has("LOOSE"):
        return missing(span, "keywords")
    noun = noun or number.near(_VARIANCE)
    verb = verb or number.near("EXPLAIN|OWING")
    if _is_swapped(number, noun, verb):
        return wrong(span, "x-and-y-swapped")
    if noun and verb:
        return met(span)
    if number.has("IS_R_SQUARED"):
        return missing(span, "share-bare")
    doubt = "The right share is given, but it may not be tied to variance explained." if noun or verb else ""
    return missing(span, "share-bare", doubt)
