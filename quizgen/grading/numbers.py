"""Read the number in an answer box: what has one meaning is read, and the rest is asked again.

An answer is taken as [labels and working =] [hedge] [bound] [sign] number [%] [units]. The words before
the number must be known, since any other ("root", "under", a misspelt "negative") may change it. Units
are an open class, so after the number it is the words that would change it that are listed.
"""

import re
import unicodedata
from dataclasses import replace
from typing import Literal

from quizgen.errors import UnreadableAnswer
from quizgen.grading.number_words import NUMBER_IN_WORDS, number_in_words, read_words
from quizgen.grading.numerals import (
    EXPONENT,
    NUMERAL,
    Reading,
    Relation,
    as_proportion,
    normalise,
    read_numeral,
)

__all__ = [
    "NUMBER_IN_WORDS",
    "NUMERAL",
    "NumberKind",
    "Reading",
    "normalise",
    "number_in_words",
    "read_number",
    "read_numeral",
]

NumberKind = Literal["number", "proportion", "percent", "p_value", "count"]
MAX_LENGTH = 500

_NO_NUMBER = "There is no number here. Type your answer in digits, such as 2.5."
_SEVERAL = "There is more than one number here. Type only the one that this box asks for."
_RANGE = "This looks like a range or a subtraction. Type the one number that is your answer."
_UNFINISHED = "This is a formula or unfinished arithmetic. Work it out and type the result."
_SIGN = "The sign is not clear. Type the number with one minus sign in front, or with none."
_BOUND = "This gives a limit, not a value. Type the number itself, without < or >."
_WORDS = (
    '"{}" may change what the number means. Type the number by itself, with a minus sign if it needs one.'
)

# Other spellings of the same thing, and remarks that leave the number as it is. Applied in order.
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), plain)
    for pattern, plain in (
        (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r" \1/\2"),
        (r"\\(?:times|cdot)", "×"),
        (r"\\approx", "≈"),
        (r"\\[()\[\]]|\\(?=[%a-z])|[$£€¥₹\"]|^'+|'+(?=[ .]*$)|(?<![\w'])'|^\*+(?=.*\*$)", ""),
        (r"\bpr ?\(>\|?[tf]\|?\)|\bprob ?> ?f\b|\bp ?> ?\|t\||\bp[- _.]?val(?:ue)?\b|^sig\b\.?", "p"),
        (r"\br ?(?:\^ ?\{?2\}?|\*\*2|[- _]?sq(?:uared?)?\b)", "r²"),
        (
            r"\b(?:to |at )?(?:\d|one|two|three|four) ?(?:d\.? ?ps?|s\.?f|sig\w*\.? fig\w*|decimals?(?: places?)?)\b",
            "",
        ),
        (
            r"\b(?:one|two|1|2)[- ]?(?:tail|side)(?:e?d|s)?\b|\bor so\b|\bon (?:a|the) \d+(?:-| to )\d+ scale",
            "",
        ),
        (
            r"(?<=[a-z] )(?:1|one)(?:-| )(?=(?:unit|point)\b)|\b(per|every|each|a) (?:1|one)[ -](?=[a-z])",
            r"\1 ",
        ),
        (r"\bper ?cent\b|\bpct\b", "%"),
        (r"\b(?:less|smaller|lower) th[ae]n(?: or equal to)?|\b(?:below|under|at most)\b(?= ?[\d.])", "<"),
        (r"\b(?:greater|more|larger|bigger|higher) th[ae]n(?: or equal to)?", ">"),
        (r"(?<=\d) (?:out of|over|divided by) (?=[-\d.])", "/"),
        (r"\b(?:above|over|at least)\b(?= ?[\d.])", ">"),
        (r"-+>|=+>|[→⇒∴]|\b(?:so|therefore|thus|hence)\b", "→"),
        (r"≤|<=|=<|<<", "<"),
        (r"≥|>=", ">"),
        (r"\+ ?/? ?-|∓|\bplus or minus\b", "±"),
        (r"(?<![\d.,])(?<![x×*·⋅])(?<![x×*·⋅] )\b10\^[({]?(-\d+)[)}]?", r"1e\1"),
    )
]
_EQUALS = re.compile(
    r"(?<!!)=+|[≈→]|(?<!\d):|(?<=[^\W\d]\d):|\b(?:is|was|are|equals?(?: to)?|would be|will be|gives)\b", re.I
)
_FIGURE = r"(?:\d+|(?=[.,]\d))(?:[.,']\d+| \d{3}(?![\d/]))*"
_NUMBER = re.compile(
    rf"(?<![\w.])(?:(?P<whole>\d+) (?=\d+/\d+(?![\d.,]\d)))?(?P<top>{_FIGURE}{EXPONENT}?)"
    rf"(?: ?/ ?(?P<bottom>-?{_FIGURE}))?"
)
_LABELLED_P = re.compile(r"(?<![\w.])p ?(?=[=<>≈:]|is\b|was\b|of\b|0?\.\d)", re.I)
_NEXT_STATEMENT = re.compile(r";|, ?(?!\d)|, |\. |\b(?:and|or|but|with)\b|(?<=\d) +(?=[^\W\d]\S* *$)", re.I)
_LEADING_WORD = re.compile(
    r"""(?:
      about|approx(?:imately)?|around|roughly|nearly|almost|circa|ca?|exactly|just|only|rounded|rounds|close
    | i|i'd|it|it's|its|my|the|an?|of|to|think|guess|say|got|get|maybe|probably|final|ans(?:wer)?|result|value
    | slope|gradient|intercept|constant|coefficient|regression|residuals?|error|total|model|mean|sum|squares?
    | (?:un)?standardi[sz]ed|predicted|prediction|score|variance|explained|explains|accounts|for|ratio|statistic
    | degrees|freedom|beta|[abβßfprtnyŷ][012₀₁₂²]?|(?:ss|ms|df|sp|se|sd)(?:_?[a-z]{1,10})?|increases?|by
    )""",
    re.I | re.X,
)
_SIGN_WORD = re.compile(r"(?:\b(?P<minus>minus|negative|neg\.?)|\b(?:plus|positive)) ?$", re.I)
_DOWNWARDS = re.compile(
    r"\b(?:negative|minus|less|fewer|lower|down\w*|below|decreas\w*|drops?|declin\w*|loss|reduc\w*|falls?)\b",
    re.I,
)
_CHANGES_THE_NUMBER = re.compile(
    r"\b(?:or|plus|times|divided|squared(?!\W+\w)|cubed|root|sqrt|power|pi|π|recurring|repeating|dozens?|bn|mil"
    r"|(?:hundred|thousand|[mb]illion|ten)(?:th)?s?|max(?:imum)?|minimum|at (?:least|most)|and (?:up|over|above))\b",
    re.I,
)
_UNITS = re.compile(r"(?:[^\W\d]|[ .,;:!?…*†°'()\[\]{}/%✓]|(?<=[^\W\d])-(?=[^\W\d])| - )*")
_DIGITS_IN_A_UNIT = re.compile(r"(?<=[^\W\d])(?:\^-?|-)?\d{1,2}\b|(?<=[^\W\d]/)\d+ ?(?=[^\W\d])")
_RESTATED = re.compile(
    r"(?P<first>.*[\d%]) ?(?:\((?:or |i\.e\.,? )?|,? or |,? i\.e\.,? )(?P<second>[^()]+)\)?\.?"
)


def read_number(text: str | float | None, kind: NumberKind = "number") -> Reading | None:
    """The number that `text` gives, or None if it is blank. Raises UnreadableAnswer if it must be retyped."""
    typed = "" if text is None else str(text)
    if len(typed) > MAX_LENGTH and len(typed.strip()) > MAX_LENGTH:
        raise UnreadableAnswer(f"This is over {MAX_LENGTH} characters long. Type only your final number.")
    visible = "".join(c for c in typed.strip() if unicodedata.category(c) != "Cf" and c != "\ufe0f").strip()
    if not visible:
        return None
    plain = _rewritten(visible)
    if kind == "p_value":
        plain = _p_statement(plain)
    return _restated(plain, kind) or _read(plain, kind)


def _rewritten(text: str) -> str:
    # A line break or a tab parts two numbers, where a single space might group digits.
    text = re.sub(r" +", " ", re.sub(r"\s*[\t\r\n]\s*", "; ", normalise(text)))
    text = re.sub(r"(\d?) ?([¼-¾⅐-⅞])", _vulgar_fraction, text)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return re.sub(r" +", " ", text).strip()


def _vulgar_fraction(match: re.Match[str]) -> str:
    return f"{match[1]} {normalise(unicodedata.normalize('NFKC', match[2]))}"


def _p_statement(text: str) -> str:
    """The part of a test report that gives p."""
    if mirrored := re.fullmatch(r"([^<>=]+)([<>]) ?p", text, re.I):
        return ("<" if mirrored[2] == ">" else ">") + mirrored[1]
    if re.search(r"\d ?[<>] ?p ?[<>]", text, re.I):
        raise UnreadableAnswer("This gives two limits. Type p itself, or one limit such as p < .001.")
    labelled = _LABELLED_P.split(text)[1:]
    if not labelled and re.match(r"(?:[ftrbβα]|r²|alpha|beta) ?(?:\([^()]*\))? ?=", text, re.I):
        raise UnreadableAnswer("This box asks for p, and no p is given. Type it like .031 or p < .001.")
    # What follows p is another statistic or a verdict, unless it offers a second value.
    ends = r"[,;(] ?(?=[^\W\d]|9\d ?%)(?!or\b)|\. (?=[^\W\d])|→|\band (?=[^\W\d])"
    statements = [re.split(ends, statement)[0] for statement in labelled] or [text]
    exact = [statement for statement in statements if not re.search("[<>]", statement)]
    if len(exact or statements) > 1:
        raise UnreadableAnswer(_SEVERAL)
    # ".031 < .05" gives p and then compares it with α.
    return re.sub(
        r"(?<=\d)[ (]*(?:p ?)?[<>] ?(?:0?[.,](?:05|01|001|10?)|α|alpha)\)?\.?$", "", (exact or statements)[0]
    )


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
        raise UnreadableAnswer(_SEVERAL)
    return _read(both["second" if kind == "percent" and "%" in both["second"] else "first"], kind)


def _read(text: str, kind: NumberKind) -> Reading:
    result = _result_of_working(text)
    if number := _NUMBER.search(result):
        if kind == "count" and re.search("[,/ ]", number[0]):
            raise UnreadableAnswer(
                "This could be two numbers. Type the one whole number that this box asks for."
            )
        reading = _value(number)
    elif (number := re.search(NUMBER_IN_WORDS, result)) and (spelt := read_words(number[0])):
        reading = spelt
    else:
        raise UnreadableAnswer(_UNFINISHED if re.search(r"\d|\w ?[-+*/] ?\w\b", result) else _NO_NUMBER)
    before, after = result[: number.start()], result[number.end() :]
    if percent_sign := re.match(r"\)? ?%", after):
        after = after[percent_sign.end() :]
    relation, negative = _lead_in(before)
    _check_units(after, negative=negative)
    if relation != "=" and kind != "p_value":
        raise UnreadableAnswer(_BOUND)
    signed = Reading((-reading.value if negative else reading.value) + 0.0, relation, reading.places)
    return _as_kind(signed, kind, has_percent_sign=bool(percent_sign))


def _result_of_working(text: str) -> str:
    """What follows the last equals sign that has a number after it."""
    starts = [0, *(sign.end() for sign in _EQUALS.finditer(text))]
    steps = _EQUALS.split(text)
    numbered = [i for i, step in enumerate(steps) if _NUMBER.search(step) or re.search(NUMBER_IN_WORDS, step)]
    if not numbered:
        return text
    last = numbered[-1]
    if "→" not in text[: starts[last]]:
        for index in numbered[:-1]:
            step = re.sub(r"\([^()]*\)|[,;]? ?(?:which|that)? *$", "", steps[index])
            if (index or _NUMBER.match(step)) and _NEXT_STATEMENT.search(step):
                raise UnreadableAnswer(_SEVERAL)
    if re.search(r"[<>]|\b(?:not|isn't)\b", text[: starts[last]], re.I):
        raise UnreadableAnswer(_BOUND)
    remarks = [step for step in steps[last + 1 :] if step.strip()]
    if any(re.search(r"[+*/^]|\d", step) for step in remarks):
        raise UnreadableAnswer(_UNFINISHED)
    return ", ".join([steps[last].strip(), *remarks])


def _value(number: re.Match[str]) -> Reading:
    top = read_numeral(number["top"])
    if not number["bottom"]:
        return top
    bottom = read_numeral(number["bottom"]).value
    if bottom == 0:
        raise UnreadableAnswer("This divides by zero. Check your working and type the result.")
    if (number["whole"] and top.value >= bottom) or abs(top.value / bottom) > 1e300:
        raise UnreadableAnswer(_UNFINISHED)
    return Reading(read_numeral(number["whole"] or "0").value + top.value / bottom)


def _lead_in(before: str) -> tuple[Relation, bool]:
    """The bound and whether there is a minus, from the text before the number."""
    if re.search(r"(?<!\bdf)(?<=\w)[(\[]$", before, re.I):
        raise UnreadableAnswer(_UNFINISHED)
    before = re.sub(r"[(\[{~]", " ", before).rstrip()
    worded = _SIGN_WORD.search(before)
    sign = worded or re.search(r"[-+]$", before)
    negative = bool(worded["minus"]) if worded else before.endswith("-")
    label = before[: sign.start()] if sign else before
    if "±" in label or re.search(r"[-+] *$", label) or _SIGN_WORD.search(label):
        raise UnreadableAnswer(_SIGN)
    if sign and re.search(r"\b[nkxy] *$|\w$", label, re.I):
        raise UnreadableAnswer(_UNFINISHED)
    bounds = re.findall("[<>]", label)
    if len(bounds) > 1:
        raise UnreadableAnswer(_BOUND)
    for word in re.findall(r"[^ <>,;]+", label):
        if not _LEADING_WORD.fullmatch(word.removesuffix(".")):
            raise UnreadableAnswer(_WORDS.format(word) if word.isalpha() else _UNFINISHED)
    if re.search(r"\bsquare of\b", label, re.I):
        raise UnreadableAnswer(_UNFINISHED)
    return (bounds[0] if bounds else "="), negative


def _check_units(after: str, *, negative: bool) -> None:
    """Refuse whatever follows the number unless it leaves the number as it is."""
    if re.match(r" ?(?:-|to|~|\.\.+) ?[\d.]*\d", after):
        raise UnreadableAnswer(_RANGE)
    if re.match(r"[⁰¹²³⁴⁵⁶⁷⁸⁹⁻^]|\)[²³]| ?[-+*/×] ?(?:[\d.(]*\d|[abnxy]\b)| ?\(?[xyXY]\d*\b", after):
        raise UnreadableAnswer(_UNFINISHED)
    if re.match(r"_|[^\W\d]+\d|(?i:[oli]+\b|(?:st|nd|rd|th|[^\W\dghs])\b| [ek]\b)", after):
        raise UnreadableAnswer("A letter or symbol has crept into the number. Type it in digits only.")
    units = _DIGITS_IN_A_UNIT.sub("", after)
    if re.search(r"\d", units) or re.search(NUMBER_IN_WORDS, units):
        raise UnreadableAnswer(_SEVERAL)
    if word := _CHANGES_THE_NUMBER.search(units) or (not negative and _DOWNWARDS.search(units)):
        raise UnreadableAnswer(_WORDS.format(word[0]))
    if not _UNITS.fullmatch(units) or re.fullmatch(" ?/", units):
        raise UnreadableAnswer(_SIGN if units.strip() in ("-", "+") else _UNFINISHED)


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
