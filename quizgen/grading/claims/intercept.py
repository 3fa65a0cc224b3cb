"""Judge an interpretation of the intercept: the predicted Y when X is zero."""

from quizgen.grading.claims.changes import MEASURE
from quizgen.grading.claims.directions import DIRECTION
from quizgen.grading.claims.findings import Finding, met, missing, span_of, wrong
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.roles import measured_by, role
from quizgen.grading.claims.tokens import BREAK, Token, of_kind

_OWN = f"{BREAK}|WHEN|PREDICT|EXPECT|at"


def judge_intercept(passage: Passage, a: float) -> list[Finding]:
    numbers = [
        number for number in passage.asserted("NUMBER") if number.has("IS_A") or not number.has("TAKEN")
    ]
    right = [
        number
        for number in numbers
        if number.figure and number.figure.is_(a) and (number.figure.value or abs(a) < 0.05)
    ]
    zeros = [number for number in numbers if number.figure and not number.figure.value]
    if len(right) > 1:
        # With an intercept near 0, one of the zeros is the value of X.
        likeliest = [number for number in right if number not in zeros]
        right = likeliest or [number for number in zeros if _variable(number) != "X"][-1:]
    zeros = [zero for zero in zeros if zero not in right]
    others = [number for number in numbers if number not in right and number not in zeros]
    if not right:
        claimed = [number for number in others if number.figure and number.figure.value != 1]
        if not claimed:
            return []
        is_b = any(number.figure and number.figure.is_(passage.study.fit.b) for number in claimed)
        return [wrong(span_of(claimed[0].stretch()), "b-as-intercept" if is_b else "intercept-value")]
    return [_judge(number, zeros, others, passage) for number in right]


def _variable(number: Token) -> str:
    """The variable whose value the number is."""
    after = number.followed_by(f"{MEASURE}* of|on|in? DETERMINER? X|Y") or number.followed_by("for Y")
    if not after and (measured := measured_by(number.next)):
        return measured
    return role(after or number.preceded_by("X|Y POINT|level|value|EQUALS|BE|MODAL|PREDICT|EXPECT|ABOUT|to*"))


def _judge(number: Token, zeros: list[Token], others: list[Token], passage: Passage) -> Finding:
    sentence = number.stretch()
    span = span_of(sentence)
    moves = number.followed_by(f"{MEASURE}|Y* {DIRECTION}") or number.preceded_by(
        f"{DIRECTION}|CHANGE Y? by ABOUT?"
    )
    if (moves and not moves.has("below")) or number.followed_by(f"{MEASURE}|Y* PER MORE? X|X_UNIT"):
        return wrong(span, "b-as-intercept")
    if (_variable(number) == "X" and not passage.study.predictor.levels) or (
        any(_variable(zero) == "Y" for zero in zeros) and not any(_variable(zero) == "X" for zero in zeros)
    ):
        return wrong(span, "x-and-y-swapped")
    if groups := passage.study.predictor.levels and of_kind(sentence, "GROUP"):
        nearest = min(groups, key=lambda group: abs(group.index - number.index))
        return met(span) if nearest.has("GROUP0") else wrong(span, "intercept-where")
    if passage.study.predictor.levels and not zeros and of_kind(sentence, "X|PEOPLE"):
        return missing(span, "intercept-where", "The value is right, but its group was not recognised.")
    if zeros or _speaks_of_none(passage):
        named = passage.index.of_kind("Y|Y_UNIT|POINT|PREDICT|EXPECT")
        return met(span, "" if named else "The sentence may not say what is predicted.")
    if any(_variable(other) == "X" for other in others) or any(
        word.next.has("X|amount|level|of") for word in of_kind(sentence, "MEAN|lowest|minimum|typical")
    ):
        return wrong(span, "intercept-where")
    is_bare = number.has("IS_A") and not of_kind(sentence, "WHEN")
    return missing(
        span, "intercept-where", "" if is_bare else "The value is right, but X = 0 was not recognised."
    )


def _speaks_of_none(passage: Passage) -> bool:
    """As in "someone who does no exercise" or "at birth"."""
    denials = passage.asserted("NEGATION|absence|nil|free")
    return bool(passage.asserted("birth|newborn|newborns|nobody|noone|none|nothing|alone")) or any(
        word.ahead("X|X_UNIT", BREAK, 5) or word.preceded_by("X BE?") for word in denials
    )
