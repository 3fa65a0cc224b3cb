"""Find who or what is said to act: the subject of a verb that may claim a cause."""

from quizgen.grading.claims.tokens import BREAK, TURN, Token, of_kind

_AUXILIARY = "ADVERB|MODAL|SIGNIFICANT|NEGATION|POSITIVE|NEGATIVE|HAVE|BE|SEEM|PREDICT|to"
# The analysis and its parts, which may act or be acted on with no claim about the world.
ANALYSIS = (
    "MODEL|P|STATISTIC|R_SQUARED|SLOPE|NULL|CHECK|OTHER_TOPIC|OTHER_STATISTIC|SIGNIFICANT|EFFECT|REJECT|"
    "CAUSATION|PREDICTOR|conclusion|conclusions|prediction|predictions|sense|generalisability|"
    "generalizability|validity|reliability|interpretation"
)


def subject_words(verb: Token) -> list[Token]:
    """The words of the verb's subject, nearest first."""
    start = verb
    while start.previous.has(_AUXILIARY) and not start.previous.has("X") and verb.index - start.index < 6:
        start = start.previous
    if start.previous.has("which|that") and not start.previous.previous.has("REPORT|EDGE"):
        return [start.previous, *start.previous.backwards(f"{TURN}|STATISTIC", 6)]
    if start.previous.has("and|but|,"):
        # A second verb shares the subject of the first.
        opening = list(start.previous.backwards(TURN))[::-1][:5]
        first_verb = next(
            (word for word in opening if word.has("PRESENT|PAST|BE") and not word.has("X|Y")), None
        )
        return [word for word in opening if not first_verb or word.index < first_verb.index]
    if start.previous.has(")") and (bracket := start.behind("(")):
        start = bracket
    return list(start.backwards(f"{TURN}|,|:|(|-|STATISTIC|that|and|suggests|shows|means|REJECT", 12))


def _is_a_step(subject: list[Token]) -> bool:
    """As in "each extra child", whatever is being counted."""
    return (
        len(subject) == 3
        and subject[2].has("each|every")
        and subject[1].has("MORE")
        and not subject[0].has("Y")
    )


def x_acts(verb: Token) -> bool:
    """Whether the subject of the verb is X, a step in X, or a pronoun for one."""
    subject = subject_words(verb)
    if not subject or of_kind(subject, "OTHER_CAUSE|CHECK"):
        return False
    if [word.word for word in subject] in (["one", "each"], ["each"]) or _is_a_step(subject):
        return True
    if subject[0].has("it|this|which|they") and (
        len(subject) == 1 or subject[1].has("REPORT|)") or subject[1].preceded_by("STATISTIC")
    ):
        return not verb.behind("OTHER_CAUSE|sample|CHECK")
    mention = next(iter(of_kind(subject, "X|Y|X_UNIT")), None)
    if not mention or not mention.has("X|X_UNIT"):
        return False
    return mention.has("X") or not subject[0].has("STRANGER|PEOPLE|PERSONS")


def people_act(verb: Token) -> bool:
    """Whether the subject is people, who may raise their own scores without anything causing it."""
    subject = subject_words(verb)
    if not subject or subject[-1].word.endswith("ing") or _is_a_step(subject):
        return False
    return bool(
        of_kind(subject, "who|group|groups|those")
        or subject[0].has("PEOPLE|PERSONS")
        or any(word.next.has("with|in|on") for word in of_kind(subject, "PEOPLE"))
    )


def is_done_by_x(verb: Token) -> bool:
    """As in "mood is improved by sleep"."""
    by = verb.has("PAST|driven|made|hurt|cut") and verb.followed_by("ADVERB|SIGNIFICANT* by")
    if by and by.next.has("it") and verb.behind("Y", BREAK):
        return True
    return bool(by and by.ahead("X", f"{BREAK}|NUMBER|PER|OTHER_CAUSE|Y|WHEN", 5))


def something_acts(verb: Token) -> bool:
    """Whether the subject may be X by a word that is not listed, as in "having teammates calms you"."""
    follows_a_plural = verb.previous.has("MODAL|help") or verb.previous.word.endswith("s")
    is_finite = verb.has("PRESENT|PAST") or (verb.has("BARE") and follows_a_plural)
    if not is_finite or verb.has("X") or verb.previous.has("BE|DETERMINER|PREPOSITION|PREDICT|LINK"):
        return False
    is_a_rival = verb.behind("MAYBE") and not verb.behind("suggests|suggest|suggesting")
    subject = subject_words(verb)
    if not subject or is_a_rival or verb.behind("OTHER_CAUSE|CHECK|REVERSE"):
        return False
    return not subject[0].has("PRONOUN|PERSONS|i|Y") and not of_kind(subject, f"NUMBER|{ANALYSIS}")
