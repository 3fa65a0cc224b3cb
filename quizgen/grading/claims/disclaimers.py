"""Recognise causal words that assert nothing: denials, open questions, hearsay and rival explanations."""

from quizgen.grading.claims.tokens import BREAK, TURN, Token


def is_disclaimed(word: Token) -> bool:
    if word.has("ADVISE") and word.next.has("not"):
        # "Should not drink" is still advice; "should not conclude" is not.
        return bool(word.ahead("REPORT|EXPECT|claim|infer|interpret", limit=4))
    return _is_disclaimed_before(word) or _is_disclaimed_after(word)


def _is_disclaimed_before(word: Token) -> bool:
    in_another_clause = False
    for token in word.backwards(f"{TURN}|STATISTIC"):
        if _ends_the_scope(token):
            break
        in_another_clause = in_another_clause or token.has("and|which")
        if token.has("WHETHER|UNSURE|OTHER_CAUSE|REVERSE|HEARSAY") and not _is_a_promise(token):
            return True
        reaches = not in_another_clause or token.ahead("that|mean|say", limit=4)
        if reaches and _denies(token, word):
            return True
    return False


def _ends_the_scope(token: Token) -> bool:
    if not token.has(",|(|)|:|-") or token.next.has("that|or|nor|whether|only|just"):
        return False
    return not token.followed_by("!,* , that") and not token.behind("whether", TURN)


def _is_a_promise(token: Token) -> bool:
    """As in "if you sleep more it lifts your mood"."""
    return token.has("if") and token.followed_by("DETERMINER? PERSONS|PEOPLE|ADVISED") is not None


def _denies(token: Token, word: Token) -> bool:
    # "Not sleeping" and "lack of sleep" name the cause; "not significant" denies something else.
    if not token.has("NEGATION") or token.next.has("X|enough|getting|having") or token.has("lack|missing"):
        return False
    return word.previous.has("SIGNIFICANT") or not token.followed_by("DETERMINER|ADVERB? SIGNIFICANT")


def _is_disclaimed_after(word: Token) -> bool:
    if word.next.has("no|nothing|neither") or word.previous.word.endswith("_no"):
        return True
    later = word.ahead("NEGATION|UNSURE", f"{BREAK}|STATISTIC")
    if later and word.next.has("by") and later.followed_by("ADVERB? SIGNIFICANT"):
        return False  # "The rise caused by sleep was not significant" takes the cause for granted.
    if (
        later
        and not later.next.has("X")
        and (later.followed_by("BE? REPORT|established|inferred|assumed") or later.previous.has("BE"))
    ):
        return True
    supposed = word.behind("that", f"{TURN}|,")
    if supposed and supposed.previous.has("EDGE|MAYBE") and word.ahead("NEGATION|UNSURE|MAYBE", "STATISTIC"):
        return True
    if word.preceded_by("which MODAL") and word.behind("MAYBE") and word.behind("REVERSE|OTHER_CAUSE"):
        return True
    other = word.ahead("or", ";")
    has_a_rival = (
        word.near("CAUSE")
        or word.ahead("REVERSE|OTHER_CAUSE", ";")
        or (other and other.next.has("that|it|MAYBE"))
    )
    return bool(has_a_rival and word.near("or") and word.behind("MAYBE|either"))
