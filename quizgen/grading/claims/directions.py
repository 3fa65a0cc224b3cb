"""Read which way a word says that a variable moves, and statements of direction with no size."""

from quizgen.grading.claims.findings import Finding, missing, span_of, statement, wrong
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.tokens import BREAK, TURN, Token, of_kind

MOVES = "UP|DOWN|BETTER|WORSE|SLOWER|FASTER"
DIRECTION = f"{MOVES}|MORE"


def way(word: Token, variable: str, passage: Passage) -> int:
    """1 if `word` means more of the variable ("X" or "Y"), and −1 if it means less."""
    if word.has("COMPARATIVE") and word.has("X|Y"):
        return -1 if word.has("OPPOSITE") else 1
    if word.has("BETTER|WORSE"):
        return 1 if word.has("BETTER") != passage.names.unwelcome[variable] else -1
    if word.has("SLOWER|FASTER"):
        return 1 if word.has("SLOWER") == passage.names.is_duration[variable] else -1
    sign = -1 if word.has("DOWN|LOW|NEGATIVE") else 1
    # "Forgot 2 more words" is less memory, and "speed drops" is more time.
    of_the_opposite = word.next.has("OPPOSITE") or word.preceded_by("OPPOSITE ABOUT? NUMBER")
    of_speed = word.previous.has("speed") and passage.names.is_duration[variable] and word.has("VERB")
    return -sign if of_the_opposite or of_speed else sign


def offers_both(word: Token, passage: Passage) -> bool:
    """As in "increase/decrease"."""
    other = word.followed_by(f"/|or|( DETERMINER? {DIRECTION}") or word.preceded_by(
        f"{DIRECTION} /|or DETERMINER?"
    )
    return bool(other and way(other, "Y", passage) != way(word, "Y", passage))


def moved(word: Token) -> str:
    """The variable that a direction word is attached to, if it plainly is."""
    mention = (
        (word if word.has("X|Y") else None)
        or word.followed_by("in|of|on? DETERMINER|levels|level|of|PERSONS|PEOPLE|UNIT|time* X|Y")
        or word.preceded_by("X|Y POINT|levels|level|BE|MODAL|ADVERB|SIGNIFICANT|to|REPORT*")
    )
    return "" if not mention else "X" if mention.has("X") else "Y"


def judge_trends(passage: Passage, slope: float) -> list[Finding]:
    """Claims such as "a negative relationship" or "the more X, the less Y"."""
    claims: list[tuple[Token, int]] = []
    for word in passage.asserted("POSITIVE|NEGATIVE"):
        describes = word.followed_by(
            "SIGNIFICANT|linear|ADVERB|and|,* RELATIONSHIP|SLOPE|LINK|PREDICT|PREDICTOR"
        )
        if describes or word.preceded_by("RELATIONSHIP|SLOPE|b BE ADVERB*"):
            claims.append((word, 1 if word.has("POSITIVE") else -1))
    seen: set[Token] = set()
    for word in passage.asserted(f"{DIRECTION}|HIGH|LOW"):
        if word in seen:
            continue
        clause = word.stretch(f"{TURN}|STATISTIC")
        seen.update(clause)
        if offers_both(word, passage) or (
            word.has("LOOSE") and of_kind(clause, "UP") and of_kind(clause, "DOWN")
        ):
            return [wrong(statement(word), "alternatives")]
        if passage.study.predictor.levels or of_kind(clause, "NUMBER|PER|MAYBE|OTHER_CAUSE|REVERSE|ADVISE"):
            continue
        moves = [(moved(other), other) for other in of_kind(clause, f"{DIRECTION}|HIGH|LOW")]
        if len(moves) == 1 and moves[0][0] == "Y" and word.followed_by("with X"):
            claims.append((word, way(word, "Y", passage)))
        elif sorted(variable for variable, _ in moves) == ["X", "Y"]:
            (first, one), (second, other) = moves
            claims.append((other, way(one, first, passage) * way(other, second, passage)))
    findings = []
    for word, sign in claims:
        if not word.behind("NEGATION|WHETHER", TURN) and not word.near("CHECK", BREAK):
            span = span_of(word.stretch(TURN))
            agrees = sign * slope >= 0
            findings.append(missing(span, "slope-no-size") if agrees else wrong(span, "direction"))
    return findings
