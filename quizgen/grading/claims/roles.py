"""Which variable does what: the subject and object of a verb, and statements made the wrong way round."""

from quizgen.grading.claims.tokens import BREAK, TURN, Token

_CLAUSE_VERBS = "PREDICT|EXPLAIN|PREDICTOR"


def role(token: Token | None) -> str:
    """The variable that the token names: "X", "Y", or "" for neither."""
    return "" if token is None else "X" if "X" in token.tags else "Y" if "Y" in token.tags else ""


def measured_by(unit: Token | None) -> str:
    """The variable that alone is measured in `unit`, or ""."""
    if not unit or unit.has("POINT") or unit.has("X_UNIT") == unit.has("Y_UNIT"):
        return ""
    return "X" if unit.has("X_UNIT") else "Y"


def named_after(token: Token, limit: int = 5) -> str:
    """The variable that the words just after `token` name."""
    mention = token.ahead("X|Y", f"{BREAK}|STATISTIC|{_CLAUSE_VERBS}|BE|by|from|PER|that|with", limit)
    # In "sleep quality" or "exam anxiety" the last word decides.
    while mention and mention.next.has("X|Y") and not mention.next.has("VERB"):
        mention = mention.next
    return role(mention)


def subject_of(verb: Token) -> str:
    """The variable named just before `verb`, in its own clause."""
    mention = verb.behind("X|Y", f"{TURN}|,|:|STATISTIC|{_CLAUSE_VERBS}|PRONOUN|and|MODEL|NUMBER|VARIANCE", 8)
    return "" if mention and mention.behind("for|of|with|in|between", BREAK, 2) else role(mention)


def is_swapped(verb: Token) -> bool:
    """Whether "predicts" or "a predictor of" has Y doing the predicting."""
    if verb.previous.has("i|we") and not verb.ahead("from"):
        return False
    subject = subject_of(verb)
    if passive := verb.has("PAST") and verb.followed_by("SIGNIFICANT|ADVERB|well* by|from"):
        actor, target = named_after(passive), subject
    elif verb.has("PREDICTOR|predictive"):
        of = verb.followed_by("of|for")
        actor, target = subject, named_after(of) if of else ""
    elif verb.previous.has("the|a|in|their|its|of") and verb.has("PAST"):
        return False
    else:
        actor, target = subject, named_after(verb)
        if verb.followed_by("to"):
            return False
    return actor != "X" and target != "Y" and (actor == "Y" or target == "X")
