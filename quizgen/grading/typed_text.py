"""Pare a typed answer down to the part that gives its result: no markup, working or other statistics."""

import re
import unicodedata

from quizgen.errors import UnreadableAnswer
from quizgen.grading.number_words import NUMBER_IN_WORDS
from quizgen.grading.numerals import normalise

SEVERAL = "There is more than one number here. Type only the one that this box asks for."
UNFINISHED = "This is a formula or unfinished arithmetic. Work it out and type the result."
BOUND = "This gives a limit, not a value. Type the number itself, without < or >."
SIGN = "The sign is not clear. Type the number with one minus sign in front, or with none."

_MARKUP = (
    (r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}", r" \1/\2"),
    (r"\\(?:times|cdot)", "×"),
    (r"\\approx", "≈"),
    (r"\\l(?:t|eq?)\b|&lt;", "<"),
    (r"\\g(?:t|eq?)\b|&gt;", ">"),
    (r"\{,\}", ","),
    (r"\\[()\[\]]|\\(?=[%a-z])", ""),
    (r'(?<!\d)[$£€¥₹"]|[$£€¥₹"](?![\d.,]*\d)', ""),
    (r"(?<![\w'])'+|'+(?=[ .]*$)|^\*+(?=.*\*$)", ""),
    (r"\*([a-z])\*", r"\1"),
)
_LABELS = (
    (r"\bpr ?\(>\|?[tf]\|?\)|\bprob ?> ?f\b|\bp ?> ?\|t\||\bp[- _.]?val(?:ue)?\b|^sig\b\.?", "p"),
    (r"\br ?(?:\^ ?\{?2\}?|\*\*2|[- _]?sq(?:uared?)?\b)", "r²"),
    (r"\b(ss|ms|df) ?\(([a-z]+)\)", r"\1_\2"),
    (r"^(?:question|part|step) \d+[a-z]?[:)]", ""),
)
_REMARKS = (
    (r"(?<![\w.,])(?:to |at )?(?:\d|one|two|three|four) ?(?:d\.? ?ps?|s\.?f|sig\w*\.? fig\w*)\b", ""),
    (r"(?<![\w.,])(?:to |at )?(?:\d|one|two|three|four) decimals?(?: places?)?\b", ""),
    (r"(?<![\w.])(?:one|two|1|2)[- ]?(?:tail|side)(?:e?d|s)?\b", ""),
    (r"\bor so\b|\bon (?:a|the) \d+(?:-| to )\d+ scale", ""),
)
_SYMBOLS = (
    (r"\bper ?cent\b|\bpct\b", "%"),
    (r"^% ?([\d.,]+)$", r"\1%"),
    (r"(?<=\d) (?:out of|over|divided by) (?=[-\d.])", "/"),
    (r"\b(?:(?:less|smaller|lower) th[ae]n(?: or equal to)?|below|under|at most)(?= ?[\d.])", "<"),
    (r"\b(?:(?:greater|more|larger|bigger|higher) th[ae]n(?: or equal to)?|above|over)(?= ?[\d.])", ">"),
    (r"-+>|=+>|[→⇒∴]|\b(?:so|therefore|thus|hence)\b", "→"),
    (r"≤|<=|=<|<<", "<"),
    (r"≥|>=", ">"),
    (r"\+ ?/? ?-|∓|\bplus or minus\b", "±"),
    (r"(?<![\d.,x×*·⋅])(?<![x×*·⋅] )\b10\^[({]?(-\d+)[)}]?", r"1e\1"),
)

_EQUALS = re.compile(
    r"(?<!!)=+|[≈→]|(?<!\d):|(?<=[^\W\d]\d):|\b(?:is|was|are|equals?(?: to)?|would be|will be|gives)\b", re.I
)
_ANY_NUMBER = re.compile(rf"(?<![\w.])\.?\d|{NUMBER_IN_WORDS}")
# Between two equals signs, these show a new statement (b = 1, a = 3) and not a step of working.
_NEW_STATEMENT = re.compile(
    r"[;&|(\[]|,(?!\d)|\. |\b(?:and|or|but|with)\b|[^-+*/×·^ ] +[^\W\d][^-+*/× ]* *$", re.I
)
_REWRITES = [(re.compile(one, re.I), plain) for one, plain in (*_MARKUP, *_LABELS, *_REMARKS, *_SYMBOLS)]
_LABELLED_P = re.compile(r"(?<![\w.])p ?(?=[=<>≈:]|is\b|was\b|of\b|0?\.\d)", re.I)
# What follows p is another statistic or a verdict, unless it offers a second value.
_END_OF_P = re.compile(
    r"[,;(] ?(?=[^\W\d]|9\d ?%)(?!or\b)|\. (?=[^\W\d])|→|\band (?=[^\W\d])|(?<=\d) (?=[^\W\d]\w* ?=)"
)
_COMPARISON_WITH_ALPHA = re.compile(r"(?<=\d)[ (]*[<>] ?(?:0?[.,](?:05|01|001|10?)|α|alpha)\)?\.?$")


def plainly_spelt(text: str) -> str:
    """`text` with one spelling for each symbol and label, less the remarks that leave a number as it is."""
    # A line break or a tab parts two numbers, where a space might group digits.
    text = re.sub(r"[^\S ]\s*", "; ", re.sub(r" +", " ", normalise(text)))
    text = re.sub(r"(\d?) ?([¼-¾⅐-⅞])", _spelt_fraction, text)
    for pattern, plain in _REWRITES:
        text = pattern.sub(plain, text)
    return " ".join(text.split())


def _spelt_fraction(match: re.Match[str]) -> str:
    return f"{match[1]} {normalise(unicodedata.normalize('NFKC', match[2]))}"


def statement_of_p(text: str) -> str:
    """The part of a test report that gives p. An exact value is preferred to a bound beside it."""
    if mirrored := re.fullmatch(r"([\d.,]+) ?([<>]) ?p", text, re.I):
        return ("<" if mirrored[2] == ">" else ">") + mirrored[1]
    if re.search(r"\d ?[<>] ?p ?[<>]", text, re.I):
        raise UnreadableAnswer("This gives two limits. Type p itself, or one limit such as p < .001.")
    opening, *labelled = _LABELLED_P.split(text)
    if not labelled and re.match(r"(?:[ftrbβα]|r²|alpha|beta) ?(?:\([^()]*\))? ?=", text, re.I):
        raise UnreadableAnswer("This box asks for p, and no p is given. Type it like .031 or p < .001.")
    if re.fullmatch(r"0?[.,]\d+[ ,;(]*(?:or )?", opening):
        labelled.append(opening)
    statements = [_END_OF_P.split(statement)[0] for statement in labelled] or [text]
    exact = [statement for statement in statements if not re.search("[<>]", statement)]
    best, *others = exact or statements
    if others:
        raise UnreadableAnswer(SEVERAL)
    return _COMPARISON_WITH_ALPHA.sub("", best)


def result_of_working(text: str) -> str:
    """What follows the last equals sign that has a number after it."""
    steps = _EQUALS.split(text)
    numbered = [i for i, step in enumerate(steps) if _ANY_NUMBER.search(step)]
    if not numbered:
        return text
    *earlier, last = numbered
    working = text[: [0, *(sign.end() for sign in _EQUALS.finditer(text))][last]]
    # "So" and an arrow mark what follows as the conclusion, whatever came before.
    if "→" not in working and any(_starts_a_statement(steps[i], steps[0]) for i in earlier):
        raise UnreadableAnswer(SEVERAL)
    if re.search(r"[<>]|\b(?:not|isn't)\b", working, re.I):
        raise UnreadableAnswer(BOUND)
    if re.search(r"\b(?:negative|decrease|drop|fall)\b", working, re.I) and "-" not in steps[last]:
        raise UnreadableAnswer(SIGN)
    remarks = [step for step in steps[last + 1 :] if step.strip()]
    if any(re.search(r"[+*/^]", remark) for remark in remarks):
        raise UnreadableAnswer(UNFINISHED)
    return ", ".join([steps[last].strip(), *remarks])


def _starts_a_statement(step: str, label: str) -> bool:
    # Working may run over several lines, each of which repeats the label.
    step, brackets = re.sub(rf"[,;]? ?(?:which|that|; {re.escape(label.strip())})? *$", "", step), 1
    while brackets:
        step, brackets = re.subn(r"[(\[][^()\[\]]*[)\]]", "°", step)
    return bool(_ANY_NUMBER.search(step) and _NEW_STATEMENT.search(step))
