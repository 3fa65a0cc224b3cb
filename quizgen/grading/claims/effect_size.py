"""Judge the word that names the size of the effect."""

from quizgen.conventions import BAND_NAMES
from quizgen.grading.claims.findings import Finding, met, missing, statement, wrong
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.tokens import BREAK, TURN, Token

_BAND = "NEGLIGIBLE|TINY|SMALL|MEDIUM|LARGE"
_SIZED = "EFFECT|R_SQUARED|IS_R_SQUARED|VARIANCE|PERCENT|EXPLAIN|cohen|cohens"
_OTHER = (
    "OTHER_TOPIC|RELATIONSHIP|SLOPE|PREDICTOR|STATISTIC|P|F|T|b|r|BETA|EVIDENCE|CHANGE|INTERCEPT|PEOPLE|CHECK|"
    "OTHER_STATISTIC|UP|DOWN|n"
)
_BETWEEN = (
    f"{_BAND}|sized|size|ish|ADVERB|SIGNIFICANT|INSIGNIFICANT|POSITIVE|NEGATIVE|NEGATION|to|or|/|but|and"
)
# What may follow a word of size that describes no noun after it.
_CLOSES = (
    f"EDGE|{BREAK}|PREPOSITION|PER|EFFECT|NUMBER|STATISTIC|R_SQUARED|THAN|NEGATION|ADVERB|"
    "according|based|using|sized|size|one|ish|or|given|here|under|="
)


def judge_effect_size(passage: Passage) -> list[Finding]:
    truth = passage.study.conventions.band(passage.study.fit.r_squared)
    findings: list[Finding] = []
    recited: list[Finding] = []
    for word in passage.asserted(_BAND):
        span = statement(word)
        if not _describes_the_effect(word, passage):
            continue
        if _is_denied(word):
            findings.append(missing(span, "band-denied"))
            continue
        if _band(word, truth) == truth:
            finding = missing(span, "keywords") if word.has("LOOSE") else met(span)
        elif word.near(_BAND, limit=2) and word.near("to|or|/|-", limit=1):
            finding = wrong(span, "alternatives")
        elif (
            word.near("SIGNIFICANT|INSIGNIFICANT", ";")
            and word.near("BECAUSE|SO", ";")
            and not word.near("PERCENT|R_SQUARED")
        ):
            finding = wrong(span, "significant-means-large")
        else:
            finding = wrong(span, "band")
        (recited if _is_a_benchmark(word, passage.study.conventions.bands) else findings).append(finding)
    # One benchmark is a verdict, unless it is said of effects in general.
    is_general = passage.asserted("effects|values|anything")
    if len(recited) == 1 and not is_general and not any(finding.status != "missing" for finding in findings):
        return recited
    return findings


def _band(word: Token, truth: str) -> str:
    if word.has("TINY"):
        return "negligible" if truth == "negligible" else "small"
    return next(name for name in BAND_NAMES if name.upper() in word.tags)


def _is_denied(word: Token) -> bool:
    if word.followed_by("enough"):
        return True
    denial = word.behind("NEGATION|not_even", f"{BREAK}|SIGNIFICANT|STATISTIC|EXPLAIN|PREDICT", 7)
    near_miss = word.preceded_by(
        "almost|nearly|close_to|approaching|LESS_THAN|MORE_THAN|near|THAN DETERMINER|being*"
    )
    under_limit = word.preceded_by("for|of a? ") and word.behind(
        "LESS_THAN|just_under|short_of|close_to", f"{TURN}|(", 8
    )
    return bool(denial or under_limit or (near_miss and not word.has("NEGLIGIBLE")))


def _is_a_benchmark(word: Token, bands: tuple[int, ...]) -> bool:
    """As in "13% is medium and 26% large" or "the cut-off for a large effect"."""
    if word.preceded_by("CUTOFF|needed|required NUMBER? PERCENT? for|of a?") or word.followed_by(
        "EFFECT? CUTOFF|starts|begins|would|needs|requires"
    ):
        return True
    limits = {*bands, *(limit - 1 for limit in bands)}
    number = word.followed_by(
        "EFFECT? =|:|is|(|BE ABOUT|MORE_THAN|LESS_THAN|from|between? NUMBER"
    ) or word.preceded_by("NUMBER PERCENT? +|and|or? above|over|more|up? =|BE|for|: called|considered? a?")
    return bool(
        number
        and number.figure
        and round(number.figure.value * (100 if number.figure.value < 1 else 1)) in limits
        and not number.has("IS_R_SQUARED")
    )


def _describes_the_effect(word: Token, passage: Passage) -> bool:
    if (
        word.has("X|Y")
        or word.preceded_by("how|too")
        or word.preceded_by("tells|says|say|tell PERSONS? ADVERB?")
    ):
        return False
    if word.followed_by(f"{_BETWEEN}* EFFECT|R_SQUARED|affect|impact|influence|range|territory|zone|bracket"):
        return True
    if word.preceded_by("on|at|towards the") and word.next.has("side|end"):
        return bool(word.behind(_SIZED))
    if portion := word.followed_by(f"{_BETWEEN}* PORTION"):
        if portion.followed_by("of DETERMINER? _? VARIANCE|differences"):
            return not portion.ahead("UNEXPLAINED|OTHER_CAUSE|NEGATION", BREAK) and not word.behind(
                "UNEXPLAINED", BREAK
            )
        return not portion.next.has("of") and bool(word.behind("VARIANCE|EXPLAIN|PERCENT"))
    if word.followed_by("of? DETERMINER? EXPLAIN? VARIANCE") or word.followed_by("NUMBER PERCENT"):
        return bool(word.near("EXPLAIN"))
    if word.followed_by("NUMBER? in size|magnitude|EFFECT") or (
        word.next.has("size") and word.previous.has("of")
    ):
        return True
    if word.followed_by(f"{_BETWEEN}* {_OTHER}|X|Y") and not word.followed_by(
        "ADVERB|sized? STATISTIC|and|but|,"
    ):
        return False
    if word.followed_by(",? as|BECAUSE|with|given|( ADVERB|ABOUT? NUMBER PERCENT") and word.ahead("VARIANCE"):
        return not word.preceded_by("sample|sample_size|SLOPE|CHANGE BE ADVERB*")
    if not word.next.has(_CLOSES) and not word.has("LOOSE"):
        return False
    return _topic_is_the_effect(word, passage)


def _topic_is_the_effect(word: Token, passage: Passage) -> bool:
    """For a word that stands alone, as in "which is large": what was last being talked about?"""
    subject = word.preceded_by(f"{_OTHER}|X|Y BE|MODAL|seems ADVERB|NEGATION|DETERMINER|BE*")
    if subject and not subject.has(_SIZED):
        owner = subject.behind(f"{_SIZED}|{_OTHER}", BREAK, 8) if subject.has("X|Y") else None
        return bool(owner and owner.has(_SIZED))
    topic = (word.preceded_by("REPORT PRONOUN? as a?") or word).behind(
        f"{_SIZED}|OTHER_TOPIC|RELATIONSHIP|SLOPE|r|b|BETA|per|each|for_each|for_every|CHANGE|P"
    )
    if topic and topic.has("group|groups|study|CHANGE") and word.behind(_SIZED):
        return True
    if word.has("negligible|trivial|medium") and not (topic and topic.has("sample|RELATIONSHIP|r")):
        return True
    if topic:
        return topic.has(_SIZED)
    if word.ahead(_SIZED, limit=8) or word.has("LOOSE"):
        return True
    position = passage.tokens.index(word)
    earlier = [
        token
        for token in passage.tokens[max(0, position - 25) : position]
        if token.has(f"{_SIZED}|PER|RELATIONSHIP")
    ]
    return earlier[-1].has(_SIZED) if earlier else word.has("negligible|trivial|MEDIUM|small|large")
