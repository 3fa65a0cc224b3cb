"""Read the number in an answer box: what has one meaning is read, and the rest is asked again.

An answer is taken as [labels and working =] [hedge] [bound] [sign] number [%] [units]. The words before
the number must be known, since any other ("root", "under", a misspelt "negative") may change it. Units
are an open class, so after the number it is the words that would change it that are listed.
"""

import re
import unicodedata
from dataclasses import replace
from decimal import Decimal
from typing import Literal

from quizgen.errors import UnreadableAnswer
from quizgen.grading.number_words import NUMBER_IN_WORDS, read_words
from quizgen.grading.numerals import (
    EXPONENT,
    NUMERAL,
    Reading,
    Relation,
    as_proportion,
    normalise,
    read_numeral,
)
from quizgen.grading.typed_text import (
    BOUND,
    SEVERAL,
    SIGN,
    UNFINISHED,
    plainly_spelt,
    result_of_working,
    statement_of_p,
)

__all__ = [
    "NUMBER_IN_WORDS",
    "NUMERAL",
    "NumberKind",
    "Reading",
    "normalise",
    "read_number",
    "read_numeral",
]

NumberKind = Literal["number", "proportion", "percent", "p_value", "count"]
MAX_LENGTH = 500

_NO_NUMBER = "There is no number here. Type your answer in digits, such as 2.5."
_RANGE = "This looks like a range or a subtraction. Type the one number that is your answer."
_WORDS = (
    '"{}" may change what the number means. Type the number by itself, with a minus sign if it needs one.'
)

# Most answers are a number and nothing else, and leave no words to weigh.
_BARE = re.compile(r"-?(?:[0-9]*\.)?[0-9]+")
_FIGURE = r"(?:\d+|(?=[.,]\d))(?:[.,']\d+| \d{3}(?![\d/]))*"
_NUMBER = re.compile(
    rf"(?<![\w.])(?:(?P<whole>\d+) (?=\d+/\d+(?![\d.,]\d)))?(?P<top>{_FIGURE}{EXPONENT}?)"
    rf"(?: ?/ ?(?P<bottom>-?{_FIGURE}))?"
)
_LEADING_WORD = re.compile(
    r"""(?:
      about|approx(?:imately)?|around|roughly|nearly|almost|circa|ca?|exactly|just|only|rounded|rounds|close
    | i|i'd|it|it's|its|my|the|an?|of|to|think|guess|say|got|get|maybe|probably|final|ans(?:wer)?|result|value
    | slope|gradient|intercept|constant|coefficient|regression|residuals?|error|total|model|mean|sum|squares?
    | (?:un)?standardi[sz]ed|predicted|prediction|score|variance|explained|explains|accounts|for|ratio
    | statistic|correlation|proportion|percentage|difference|effect|size|weight|adjusted
    | degrees|freedom|beta|[abβßfprtnyŷ]_?[012₀₁₂²]?|(?:ss|ms|df|sp|se|sd)(?:_?[a-z]{1,10})?|increases?|by
    )""",
    re.I | re.X,
)
_SIGN_WORD = re.compile(r"(?:\b(?P<minus>minus|negative|neg\.?)|\b(?:plus|positive)) ?$", re.I)
_DOWNWARDS = re.compile(
    r"\b(?:negative|minus|less|fewer|lower|down\w*|below|decreas\w*|drops?|declin\w*|loss|reduc\w*|falls?)\b",
    re.I,
)
_CHANGES_THE_NUMBER = re.compile(
    r"""\b(?:
      or|plus|times|divided|(?<!s[ ])squared(?!\W+\w)|cubed|root|sqrt|power|pi|π|recurring|repeating
    | halves|(?:quarter|third|fourth|fifth|sixth|eighth)s?|and[ ]a[ ]bit
    | dozens?|bn|mil|(?:hundred|thousand|[mb]illion|ten)(?:th)?s?|max(?:imum)?|minimum|at[ ](?:least|most)
    | and[ ](?:up|over|above)|jan|feb|mar(?:ch)?|apr(?:il)?|june?|july?|aug|sept?|oct|nov|dec
    )\b""",
    re.I | re.X,
)
_UNITS = re.compile(r"(?:[^\W\d]|[ .,;:!?…*†°'()\[\]{}/%✓]|(?<=[^\W\d])-(?=[^\W\d])| - )*")
# As in kg/m2, PHQ-9, mg/100ml and "for every 1 hour".
_NUMBER_IN_A_UNIT = re.compile(
    r"(?<=[^\W\d])(?:\^-?|-)?\d{1,2}\b|(?<=[^\W\d]/)\d+ ?(?=[^\W\d])"
    r"|\b(?:per|every|each|for|a) (?:1|one)[ -](?=[^\W\d])"
)
_RESTATED = re.compile(
    r"(?P<first>.*[\d%]) ?(?:\((?:or |i\.e\.,? )?|,? or |,? i\.e\.,? )(?P<second>[^()]+)\)?\.?"
)


def read_number(text: str | float | None, kind: NumberKind = "number") -> Reading | None:
    """The number that `text` gives, or None if it is blank. Raises UnreadableAnswer if it must be retyped."""
    typed = "" if text is None else str(Decimal(text) if type(text) is int else text)
    if len(typed) > MAX_LENGTH and len(typed.strip()) > MAX_LENGTH:
        raise UnreadableAnswer(f"This is over {MAX_LENGTH} characters long. Type only your final number.")
    if _BARE.fullmatch(typed):
        return _as_kind(read_numeral(typed), kind, has_percent_sign=False)
    visible = "".join(c for c in typed.strip() if unicodedata.category(c) != "Cf" and c != "\ufe0f").strip()
    if not visible:
        return None
    plain = plainly_spelt(visible)
    if kind == "p_value":
        plain = statement_of_p(plain)
    return _restated(plain, kind) or _read(plain, kind)


def _restated(text: str, kind: NumberKind) -> Reading | None:
    """One value given in two forms, as in ".727 (72.7%)" or "3/4 or 0.75"."""
    both = _RESTATED.fullmatch(text)
    if not both or all((mark in both["first"]) == (mark in both["second"]) for mark in "%/"):
        return None
    common: NumberKind = "proportion" if kind == "percent" else kind
    try:
        first, second = _read(both["first"], common), _read(both["second"], common)
    except UnreadableAnswer:
        return None
    places = min((one.places for one in (first, second) if one.places is not None), default=12)
    if first.relation != second.relation or abs(first.value - second.value) > 0.5 * 10.0**-places:
        raise UnreadableAnswer(SEVERAL)
    return _read(both["second" if kind == "percent" and "%" in both["second"] else "first"], kind)


def _read(text: str, kind: NumberKind) -> Reading:
    result = result_of_working(text)
    if number := _NUMBER.search(result):
        if kind == "count" and re.search("[,/ ]", number[0]):
            raise UnreadableAnswer(
                "This could be two numbers. Type the one whole number that this box asks for."
            )
        reading = _value(number)
    elif (number := re.search(NUMBER_IN_WORDS, result)) and (spelt := read_words(number[0])):
        reading = spelt
    else:
        raise UnreadableAnswer(UNFINISHED if re.search(r"\d|\w ?[-+*/] ?\w\b", result) else _NO_NUMBER)
    before, after = result[: number.start()], result[number.end() :]
    if percent_sign := re.match(r"\)? ?%", after):
        after = after[percent_sign.end() :]
    relation, negative = _lead_in(before)
    _check_units(after)
    # "3 points lower" may mean 3 or −3. A "73% reduction in error" has no such doubt.
    if kind == "number" and not negative and (word := _DOWNWARDS.search(after)):
        raise UnreadableAnswer(_WORDS.format(word[0]))
    if relation != "=" and kind != "p_value":
        raise UnreadableAnswer(BOUND)
    signed = Reading((-reading.value if negative else reading.value) + 0.0, relation, reading.places)
    return _as_kind(signed, kind, has_percent_sign=bool(percent_sign))


def _value(number: re.Match[str]) -> Reading:
    top = read_numeral(number["top"])
    if not number["bottom"]:
        return top
    bottom = read_numeral(number["bottom"]).value
    if bottom == 0:
        raise UnreadableAnswer("This divides by zero. Check your working and type the result.")
    if (number["whole"] and top.value >= bottom) or abs(top.value / bottom) > 1e300:
        raise UnreadableAnswer(UNFINISHED)
    return Reading(read_numeral(number["whole"] or "0").value + top.value / bottom)


def _lead_in(before: str) -> tuple[Relation, bool]:
    """The bound and whether there is a minus, from the text before the number."""
    if re.search(r"(?<!\bdf)(?<=\w)[(\[]$", before, re.I):
        raise UnreadableAnswer(UNFINISHED)
    # In "slope - 3" the dash may be a minus or punctuation.
    if re.search(r"\w - $", before):
        raise UnreadableAnswer(SIGN)
    # The name of the variable that increases can be anything.
    before = re.sub(r"^[^\W\d]+ (?=increases by )", "", before)
    before = re.sub(r"[(\[{~]", " ", before).rstrip()
    worded = _SIGN_WORD.search(before)
    sign = worded or re.search(r"[-+]$", before)
    negative = bool(worded["minus"]) if worded else before.endswith("-")
    label = before[: sign.start()] if sign else before
    if "±" in label or re.search(r"[-+] *$", label) or _SIGN_WORD.search(label):
        raise UnreadableAnswer(SIGN)
    if sign and re.search(r"\b[nkxy] *$|\w$", label, re.I):
        raise UnreadableAnswer(UNFINISHED)
    bounds = re.findall("[<>]", label)
    if len(bounds) > 1:
        raise UnreadableAnswer(BOUND)
    for word in re.findall(r"[^ <>,;]+", label):
        if not _LEADING_WORD.fullmatch(word.removesuffix(".")):
            raise UnreadableAnswer(_WORDS.format(word) if word.isalpha() else UNFINISHED)
    if re.search(r"\bsquare of\b", label, re.I):
        raise UnreadableAnswer(UNFINISHED)
    return (bounds[0] if bounds else "="), negative


def _check_units(after: str) -> None:
    """Refuse whatever follows the number unless it leaves the number as it is."""
    if re.match(r" ?(?:-|to|~|\.\.+) ?[\d.]*\d", after):
        raise UnreadableAnswer(_RANGE)
    if re.match(r"[⁰¹²³⁴⁵⁶⁷⁸⁹⁻^]|\)[²³]| ?[-+*/×] ?(?:[\d.(]*\d|[abnxy]\b)| ?\(?[xyXY]\d*\b", after):
        raise UnreadableAnswer(UNFINISHED)
    if re.match(r"_|[^\W\d]+\d|(?i:[oli]+\b|(?:st|nd|rd|th|[^\W\dghs])\b| [ek]\b)", after):
        raise UnreadableAnswer("A letter or symbol has crept into the number. Type it in digits only.")
    units = _NUMBER_IN_A_UNIT.sub("", after)
    if re.search(r"\d", units) or re.search(NUMBER_IN_WORDS, units):
        raise UnreadableAnswer(SEVERAL)
    if word := _CHANGES_THE_NUMBER.search(units):
        raise UnreadableAnswer(_WORDS.format(word[0]))
    if not _UNITS.fullmatch(units) or re.fullmatch(" ?[/%]", units):
        raise UnreadableAnswer(SIGN if units.strip() in ("-", "+") else UNFINISHED)


def _as_kind(reading: Reading, kind: NumberKind, *, has_percent_sign: bool) -> Reading:
    if kind == "percent":
        if not has_percent_sign and 0 < reading.value <= 1:
            raise UnreadableAnswer(
                "This could be a proportion or a percentage. Type a percentage with its sign, such as 45%."
            )
        return reading
    if has_percent_sign:
        if kind in ("number", "count"):
            raise UnreadableAnswer("This box does not ask for a percentage. Type the number with no % sign.")
        reading = as_proportion(reading)
    elif kind == "proportion" and reading.value > 1:
        raise UnreadableAnswer(
            "A proportion cannot be above 1. Type it like .45, or add a % sign if it is a percentage."
        )
    return _as_p_value(reading) if kind == "p_value" else reading


def _as_p_value(reading: Reading) -> Reading:
    if not 0 <= reading.value <= 1 or (reading.value == 0 and reading.relation == "<"):
        raise UnreadableAnswer("A p value lies between 0 and 1. Type it like .031 or p < .001.")
    if reading.value == 0 and reading.relation == "=" and reading.places and reading.places > 1:
        # Statistics packages print .000 for a p too small to show.
        return replace(reading, value=float(f"1e-{reading.places}"), relation="<")
    return reading
