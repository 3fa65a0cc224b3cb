"""Give each labelled number to its statistic: "F(1, 18) = 14.58", "a p value of .03", "b = 3.05".

A number that belongs to one is tagged TAKEN, so that no other reader claims it. The words and signs
inside a report of F, t or p are tagged STATISTIC and nothing else.
"""

import re
from dataclasses import dataclass

from quizgen.grading.claims.scanner import Figure
from quizgen.grading.claims.tokens import TURN, Token, of_kind

_JOINS = "EQUALS|ABOUT|ADVERB|value|-"
_OWNER = "for|of the? MODEL|SLOPE|X|INTERCEPT|PREDICTOR"
_PLACE = "for|of|in|from|under|next|given|i|we !NUMBER|,|BE|and|STATISTIC|F|T|P* BE"
_SIMPLE = {
    "R_SQUARED": "r_squared",
    "BETA": "beta",
    "SLOPE": "b",
    "b": "b",
    "INTERCEPT": "a",
    "a": "a",
    "r": "r",
    "RELATIONSHIP": "r",
    "n": "other",
    "d": "other",
    "w": "other",
    "OTHER_STATISTIC": "other",
    "CUTOFF": "other",
}
_SIMPLE_LABELS = "|".join(_SIMPLE)
_P_LABELS = "P|sig|significance|probability|significance_level|level_of_significance"
_LEVELS = (0.1, 0.05, 0.025, 0.01, 0.005, 0.001)


@dataclass(frozen=True)
class Statistic:
    name: str
    label: Token
    number: Token
    figure: Figure
    relation: str = "="
    df: tuple[float, ...] = ()


def label_statistics(tokens: list[Token]) -> list[Statistic]:
    found: list[Statistic] = []
    stated_df = _stated_df(tokens)
    for label in of_kind(tokens, f"F|T|{_P_LABELS}|{_SIMPLE_LABELS}"):
        if label.has("F|T"):
            found += _test(label, stated_df)
        elif label.has(_P_LABELS) and (stated := _p(label)):
            found += stated
        elif label.has(_SIMPLE_LABELS):
            found += _simple(label)
    for number in of_kind(tokens, "NUMBER"):
        if _is_background(number):
            number.tags.add("TAKEN")
    return found


def _after_owner(label: Token) -> Token:
    """The end of a label with its owner, as in "the p value in the table (is .03)"."""
    if tails := label.followed_by("(|,? NUMBER tailed|sided|tail )|,?"):
        return tails.followed_by(")") or tails
    verb = label.followed_by(_PLACE)
    return verb.previous if verb else label.followed_by(_OWNER) or label


def _result_of_working(number: Token) -> Token:
    """The last number of "291.6 / 20 = 14.58" or ".67² = .45"; the others are tagged as taken."""
    result = number.followed_by("/|÷|×|x|^ NUMBER =|≈ NUMBER") or number.followed_by("²|squared =|≈ NUMBER")
    for token in (number, *number.onwards("=|≈")) if result else ():
        token.tags.add("TAKEN")
    return result or number


def _seal(first: Token, last: Token) -> None:
    token = first
    while token.index <= last.index and not token.has("EDGE"):
        token.tags = {"STATISTIC", "TAKEN"} | (token.tags & {"X", "INTERCEPT", "ASKED"})
        token = token.next


def _whole_numbers(tokens: list[Token]) -> tuple[float, ...]:
    """Degrees of freedom, where "1,18" is two numbers."""
    numbers: list[float] = []
    for token in tokens:
        if token.figure and token.word[-1].isdigit():
            numbers += map(float, re.findall(r"\d+", token.word))
        elif token.figure:
            numbers.append(token.figure.value)
    return tuple(numbers)


def _stated_df(tokens: list[Token]) -> tuple[float, ...]:
    """Degrees of freedom given apart from a statistic: "df = 1, 18", "on 18 degrees of freedom"."""
    numbers: list[Token] = []
    for label in of_kind(tokens, "DF"):
        if label.behind("(", ")", 6) and label.behind("F|T", ")", 7) and not label.behind("EQUALS", "F|T", 7):
            continue
        if label.behind("total", limit=1) or label.followed_by("(? total"):
            continue
        found = [
            number
            for number in (label.preceded_by("NUMBER ,|and NUMBER"), label.preceded_by("NUMBER"))
            if number
        ]
        after = label.followed_by("(? MODEL|CHECK|error|for|the* )? EQUALS|(* NUMBER")
        if found and (label.behind("with|on|and|(", limit=4) or not after) and not label.next.has("="):
            found = [number for number in found if not number.previous.has("=|<")]
        elif after:
            second = after.followed_by("(? MODEL? )? ,|and|;|/ NUMBER")
            found = [after, second] if second and second.figure and not second.figure.places else [after]
        numbers += found
    for number in numbers:
        number.tags |= {"TAKEN", "DF_VALUE"}
    return _whole_numbers(sorted(set(numbers), key=lambda number: number.start))


def _bracketed_df(before: Token) -> tuple[tuple[float, ...], Token] | None:
    if not before.next.has("(") or not (close := before.ahead(")", limit=14)):
        return None
    inside = list(before.next.onwards(")"))
    if of_kind(inside, "P|R_SQUARED|PERCENT") or (
        len(inside) == 1 and "." in inside[0].word and not close.next.has("EQUALS")
    ):
        return None
    return _whole_numbers(inside), close


def _test(label: Token, stated_df: tuple[float, ...]) -> list[Statistic]:
    name = "f" if label.has("F") else "t"
    if label.preceded_by("critical|critical_value|crit|cut_off|cutoff EQUALS|for?") or label.next.has(
        "crit|critical"
    ):
        name = "other"
    last = _after_owner(label)
    df: tuple[float, ...] = ()
    if bracket := _bracketed_df(last) or _bracketed_df(last.followed_by("EQUALS") or last):
        df, last = bracket
    elif unbracketed := last.followed_by("NUMBER ,? NUMBER? =|:"):
        df, last = _whole_numbers(list(last.onwards("=|:"))), unbracketed
    elif aside := last.followed_by(",? with|on DF_VALUE and|,? DF_VALUE? DF ,?"):
        last = aside
    formula = last.followed_by("= !NUMBER|=|,|P !NUMBER|=|,|P* =")
    number = (formula or last).followed_by(f",|(? {_JOINS}|gave|REPORT|a|an|F|T* NUMBER")
    if not number or not number.figure or number.has("DF_VALUE"):
        return []
    last = number = _result_of_working(number)
    assert number.figure
    if not df and (bracket := _bracketed_df(number)):
        df, last = bracket
    if not df:
        df = stated_df if name == "f" else stated_df[-1:]
    statistic = Statistic(name, label, number, number.figure, df=df)
    _seal(label, last)
    return [statistic]


def _bound(before: Token, lead_in: str) -> tuple[Token, str] | None:
    number = before.followed_by(
        f"{lead_in} LESS_THAN|MORE_THAN? EQUALS|DETERMINER|CUTOFF|usual|conventional* NUMBER"
    )
    if not number:
        return None
    between = list(before.onwards(limit=number.index - before.index - 1))
    below, above, denied = (
        bool(of_kind(between, kind)) for kind in ("LESS_THAN", "MORE_THAN", "not|isnt|wasnt")
    )
    if not below and not above:
        return None if of_kind(between, "CUTOFF") else (number, "=")
    return number, "<" if below != denied else ">"


def _stands_for_p(label: Token) -> bool:
    """As in "Sig. = .031" or "a significance level of .031", but not "a significance level of .05"."""
    number = label.followed_by("=|<|>|of|was|is|(|:? NUMBER")
    if not number or not number.figure:
        return False
    if label.has("CUTOFF") or number is label.next:
        return number.figure.value < 1 and number.figure.value not in _LEVELS
    return True


def _p(label: Token) -> list[Statistic]:
    if label.has("STATISTIC") or not (label.has("P") or _stands_for_p(label)):
        return []
    joins = f"{_JOINS}|NEGATION|well|way|far"
    found: list[Statistic] = []
    stated = _bound(_after_owner(label), f",|(? which? {joins}*")
    last = label
    while stated and stated[0].figure:
        number, relation = stated
        figure = number.figure
        assert figure
        last = number.followed_by("PERCENT") or number
        if last is not number:
            figure = Figure(figure.value / 100, (figure.places or 0) + 2)
        found.append(Statistic("compared_p" if found else "p", label, number, figure, relation))
        stated = (
            _bound(last, f")? ,|(? which|and|so? it|this|its|that? {joins}*") if len(found) == 1 else None
        )
        stated = stated if stated and stated[1] != "=" else None
    if found:
        _seal(label, last)
    return found


def _simple(label: Token) -> list[Statistic]:
    name = next(name for kind, name in _SIMPLE.items() if kind in label.tags)
    if label.has("a|n|d|w") or label.has("X|Y"):
        number = label.followed_by("= ABOUT? NUMBER")
    elif label.has("ci|confidence_interval|range") and not label.next.has("group|condition"):
        for token in label.onwards(f"{TURN}|)|STATISTIC|P|T|F", 9):
            token.tags |= {"TAKEN"} if token.figure else set()
        return []
    else:
        owner = label.followed_by(_OWNER) or label.followed_by("( b|BETA|R_SQUARED )") or label
        number = owner.followed_by(f"(? {_JOINS}* £|$|€? NUMBER")
    if not number or not number.figure or number.has("TAKEN"):
        return []
    if label.has("level|levels|criterion|limit") and number.figure.value not in (*_LEVELS, 5):
        return []  # "Levels are 3 points higher" names no statistic.
    number = _result_of_working(number)
    assert number.figure
    if label.has("RELATIONSHIP") and (abs(number.figure.value) >= 1 or number.next.has("POINT|UNIT|Y_UNIT")):
        return []
    if label.has("SLOPE") and label.previous.has("correlation"):
        name = "r"
    if name == "r_squared" and (label.previous.has("ADJUSTED") or label.followed_by("(? ADJUSTED")):
        name = "other"
    number.tags |= (
        {f"IS_{name.upper()}"} if name in ("b", "beta", "r_squared") else {"TAKEN", f"IS_{name.upper()}"}
    )
    return [Statistic(name, label, number, number.figure)]


def _is_background(number: Token) -> bool:
    """Whether the number counts people, or describes a scale, a test or an interval."""
    assert number.figure
    if number.followed_by(
        "PERCENT? CUTOFF|ci|confidence_interval|confidence|confident|tailed|sided|dp|decimal"
    ):
        return True
    if number.followed_by("-|to NUMBER POINT? scale") or number.followed_by("POINT? likert? scale"):
        return not number.followed_by("scale POINT")
    if number.preceded_by("out of") or number.preceded_by("table|figure|question|part|type|model"):
        return True
    counted = number.followed_by("!UP|DOWN|MORE|POINT|UNIT|PREPOSITION|PER|PERCENT? PEOPLE|groups|variables")
    return bool(
        counted and not number.figure.places and number.figure.value > 1 and not counted.has("X_UNIT|Y_UNIT")
    )


def is_about_something_else(token: Token) -> bool:
    """Whether the nearest thing named before `token` is the intercept or a check of an assumption."""
    owner = token.behind("INTERCEPT|CHECK|SLOPE|PREDICTOR|PREDICT|X|model|regression|RELATIONSHIP|b", ";")
    if owner and owner.has("CHECK") and owner.followed_by("!STATISTIC* and|, the result|results|effect|F"):
        return False
    if owner and owner.has("X") and (outer := owner.behind("INTERCEPT|CHECK", f"{TURN}|STATISTIC|and|SLOPE")):
        return not outer.ahead("TAKEN", limit=owner.index - outer.index) and bool(
            owner.behind("(|when|at|of|for", limit=6)
        )
    if owner and owner.has("INTERCEPT|CHECK"):
        return True
    return bool(token.followed_by("for|of? the? INTERCEPT"))
