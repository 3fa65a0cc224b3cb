"""Notice signs of a claim that the readers did not understand, so that a person looks at it."""

from quizgen.grading.claims.disclaimers import is_disclaimed
from quizgen.grading.claims.passage import MOST_NUMBERS, Passage
from quizgen.grading.claims.tokens import TURN, Token, of_kind

CROWDED = f"The answer was read only as far as its first {MOST_NUMBERS} numbers."
_TECHNICAL = (
    "NUMBER|PREDICT|PREDICTOR|LINK|RELATIONSHIP|EXPLAIN|VARIANCE|SIGNIFICANT|INSIGNIFICANT|NEGATION|"
    "UNSURE|OTHER_CAUSE|REVERSE|MODEL|THAN|EFFECT|SLOPE|LOOSE|PER"
)
_STATISTICAL = f"{_TECHNICAL}|WHETHER|who"


def second_thoughts(passage: Passage, unread: list[str]) -> list[str]:
    """Reasons for review, given the criteria about which nothing was found."""
    checks = {
        "significance": (_hints_at_a_verdict, "A verdict on significance may be given in unusual words."),
        "test": (
            _has_the_test_value,
            "The right test statistic appears, but not in a form that was recognised.",
        ),
        "p": (_has_the_p_value, "The right p value appears, but not in a form that was recognised."),
        "slope": (_has_the_slope, "The right slope appears, but not in a form that was recognised."),
        "variance": (_hints_at_a_share, "A share of the variance may be given in unusual words."),
        "effect_size": (
            _has_the_band,
            "The right word for the size appears, but may describe something else.",
        ),
        "no_causal_claim": (
            _hints_at_a_cause,
            "A statement about the variables may or may not claim a cause.",
        ),
    }
    return [reason for name, (check, reason) in checks.items() if name in unread and check(passage)]


def has_unread_figure(passage: Passage, truth: float, scale: float) -> bool:
    """Whether a sentence in which no claim was found holds `scale` × `truth`, other than as a bare report."""
    return any(
        number.figure and number.figure.value and number.figure.has_size(truth, scale=scale)
        for number in _claimed(passage, "NUMBER")
        if number.near("VERB|BE")
        and not number.has("TAKEN|IS_B|IS_BETA")
        and number.next.has("PERCENT") == (scale == 100)
    )


def _claimed(passage: Passage, kind: str) -> list[Token]:
    return [token for token in passage.asserted(kind) if not token.has("LOOSE")]


def _has_figure(passage: Passage, truth: float, label: str) -> bool:
    return any(
        number.figure and number.figure.places and number.figure.has_size(truth) and number.near(label)
        for number in _claimed(passage, "NUMBER")
        if not number.has("TAKEN")
    )


def _hints_at_a_verdict(passage: Passage) -> bool:
    return bool(
        passage.statistics
        and _claimed(passage, "NULL|RETAIN|REJECT|CHANCE|significant|significantly|EVIDENCE|real")
    )


def _has_the_test_value(passage: Passage) -> bool:
    fit = passage.study.fit
    return _has_figure(passage, fit.f, "F|DF") or _has_figure(passage, fit.t_b, "T|DF")


def _has_the_p_value(passage: Passage) -> bool:
    return _has_figure(passage, passage.study.fit.p, "P|SIGNIFICANT|probability")


def _has_the_slope(passage: Passage) -> bool:
    is_an_equation = any(sign.near("=", limit=4) for sign in passage.asserted("+"))
    return not is_an_equation and _has_figure(passage, passage.study.fit.b, "X|Y|PER")


def _hints_at_a_share(passage: Passage) -> bool:
    return any(
        noun.preceded_by("!PORTION|PER|SIGNIFICANT of DETERMINER?") and noun.near("EXPLAIN")
        for noun in _claimed(passage, "VARIANCE")
    )


def _has_the_band(passage: Passage) -> bool:
    band = passage.study.conventions.band(passage.study.fit.r_squared).upper()
    words = [word for word in _claimed(passage, band) if not word.has("HIGH|LOW")]
    return any(
        word.near("EFFECT|VARIANCE|R_SQUARED") and not word.near("sample|RELATIONSHIP", limit=3)
        for word in words
    )


def _hints_at_a_cause(passage: Passage) -> bool:
    for verb in _claimed(passage, "CAUSE"):
        acts = (
            verb.has("PRESENT|PAST")
            and not verb.previous.has("DETERMINER|BE|PREPOSITION")
            and not verb.has("X|Y")
        )
        if (
            acts
            and verb.near("X|Y")
            and not verb.behind("OTHER_CAUSE|MAYBE|CHECK|OTHER_TOPIC|MODEL")
            and not is_disclaimed(verb)
        ):
            return True
    for verb in _claimed(passage, "CAUSE|MAKE|ADVISE"):
        is_verb = not verb.previous.has("DETERMINER|PREPOSITION") or verb.previous.has("to|this")
        clause = verb.stretch(f"{TURN}|STATISTIC")
        if (
            is_verb
            and (
                of_kind(clause, "X|Y|PEOPLE|you")
                or (verb.has("should") and not of_kind(clause, "RESEARCH|i|MARKER"))
            )
            and not of_kind(clause, f"{_STATISTICAL}|MAYBE|OTHER_TOPIC|CAUSATION")
        ):
            return True
    for praise in _claimed(passage, "GOOD_FOR"):
        # "Hard work pays" names neither variable.
        is_praise = not praise.has("X|Y|worked") and not praise.behind("i|DETERMINER", limit=1)
        if is_praise and not of_kind(praise.stretch(), f"{_STATISTICAL}|RESEARCH|MARKER|i"):
            return True
    for mention in _claimed(passage, "X"):
        if _is_offered_as_a_means(mention):
            return True
        target = mention.ahead("Y|PEOPLE|you", f"{TURN}|STATISTIC|,", 8)
        if target and not of_kind(mention.stretch(f"{TURN}|STATISTIC"), _STATISTICAL):
            between = mention.onwards(limit=target.index - mention.index - 1)
            if any(word.is_unlisted or word.has("CAUSE|MAKE|MOVES_OBJECT") for word in between):
                return True
    return False


def _is_offered_as_a_means(mention: Token) -> bool:
    """As in "children learn through play" or "if they slept more they would cope"."""
    sentence = mention.stretch(f"{TURN}|STATISTIC")
    if of_kind(sentence, f"{_TECHNICAL}|EXPECT|RESEARCH|CAUSATION|MANIPULATE"):
        return False
    if mention.preceded_by("through|via DETERMINER|MORE*") or (
        mention.ahead("your") and not of_kind(sentence, "WHEN|MORE")
    ):
        return True
    return bool(mention.ahead("will|would|youll") and not mention.behind("who|MAYBE|whether"))
