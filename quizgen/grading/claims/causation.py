"""Find claims that X causes or changes Y. Each function knows one way of making the claim."""

from collections.abc import Callable

from quizgen.grading.claims.agents import (
    ANALYSIS,
    is_done_by_x,
    people_act,
    something_acts,
    subject_words,
    x_acts,
)
from quizgen.grading.claims.directions import DIRECTION, MOVES
from quizgen.grading.claims.disclaimers import is_disclaimed
from quizgen.grading.claims.findings import Finding, statement, wrong
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.tokens import BREAK, TURN, Token, of_kind

_BEFORE_OBJECT = (
    "DETERMINER|PEOPLE|PERSONS|PAST|young|overall|average|levels|level|of|how|much|many|well|number"
)


def find_causal_claims(passage: Passage) -> list[Finding]:
    findings = []
    for word in passage.asserted(_TRIGGERS):
        is_a_name = word.has("X|Y") and (not word.has("VERB") or word.previous.has("how|BE|MORE|less"))
        if word.has("LOOSE") or is_a_name:
            continue
        is_plain = any(word.has(kind) and claims(word) for kind, claims in _WAYS.items())
        if (is_plain or _has_an_unlisted_agent(word)) and not is_disclaimed(word):
            doubt = "" if is_plain else "A cause is claimed, but it may not be X."
            findings.append(wrong(statement(word), "causal-claim", doubt))
    for mention in passage.asserted("X"):
        if _commands(mention):
            findings.append(wrong(statement(mention), "causal-claim"))
        elif (verb := _unlisted_verb(mention)) and not is_disclaimed(verb):
            findings.append(wrong(statement(verb), "causal-claim", "An unfamiliar verb may claim a cause."))
    return findings


def _unlisted_verb(mention: Token) -> Token | None:
    """An unknown word with X before it and Y after it, where a verb would stand."""
    modal = mention.followed_by("ADVERB|SIGNIFICANT* MODAL ADVERB?")
    verb = (modal or mention.followed_by("ADVERB|SIGNIFICANT") or mention).next
    # "Commuting stresses people" makes a verb of Y.
    is_y = verb.has("Y") and not verb.has("Y_UNIT") and verb.word.endswith("s") and "_" not in verb.word
    is_unknown = verb.is_unlisted and not verb.word.endswith(("ers", "ors", "ists", "ants"))
    if not (is_unknown or is_y) or not (modal or verb.word.endswith(("s", "ed"))) or people_act(verb):
        return None
    has_object = verb.followed_by("DETERMINER|PEOPLE|up|down|away|off|out* Y|STRANGER") or verb.followed_by(
        "up|down|out? you|us|them|your|PEOPLE"
    )
    acts_on_something = verb.previous.has("significantly") and verb.next.is_unlisted
    return verb if has_object or acts_on_something else None


def _commands(verb: Token) -> bool:
    """As in "so get more sleep" or "sleep more!"."""
    has_a_purpose = verb.previous.has(",") and verb.behind("to|want|want_to") and verb.behind("Y")
    opens = (
        has_a_purpose
        or verb.preceded_by("EDGE|so|: just|please?")
        or (verb.preceded_by("is to") and verb.behind("Y"))
    )
    if not opens or of_kind(verb.stretch(), f"NUMBER|RESEARCH|{ANALYSIS}"):
        return False
    if verb.has("X"):
        return bool(verb.followed_by("more|less EDGE|if|to|and|for|,")) and not verb.word.endswith("ing")
    target = verb.has("COMMAND") and verb.ahead("X", "in|of|PRONOUN|BE", 4)
    return bool(target and not target.ahead("PREDICT|LINK|BE", f"{BREAK}|if"))


def _is_called_an_agent(noun: Token) -> bool:
    """As in "sleep is the best cure for low mood"."""
    verb = noun.preceded_by("BE ADVERB|to|be* DETERMINER !PREPOSITION|X? !PREPOSITION|X? Y?")
    is_a_term = noun.ahead(f"{ANALYSIS}|VARIANCE|PREDICT|LINK|RELATIONSHIP|variable|factor", BREAK, 3)
    return bool(verb and x_acts(verb) and not is_a_term)


def _has_an_unlisted_agent(verb: Token) -> bool:
    if verb.has("good_for|bad_for"):
        return bool(verb.followed_by("DETERMINER? Y|PEOPLE|you")) and not verb.behind("OTHER_CAUSE|MODEL")
    if verb.has(MOVES) and verb.has("PRESENT") and _has_an_unlisted_object(verb):
        return something_acts(verb) and not people_act(verb)
    if verb.has("CAUSE") and not _helps_the_analyst(verb):
        has_object = verb.next.has("PEOPLE|you|your|STRANGER") or verb.ahead(
            "Y", f"{TURN}|,|by|{ANALYSIS}", 4
        )
        if people_act(verb) and verb.ahead("NUMBER|THAN", BREAK):
            return False
        return something_acts(verb) if has_object else _acts_on_something(verb)
    acts = (
        (verb.has("MAKE") and _has_a_result(verb))
        or (
            verb.has(MOVES)
            and verb.has("PRESENT")
            and verb.followed_by("your|PEOPLE? Y|your")
            and not verb.previous.has("X")
            and not verb.behind("WHEN|PER", BREAK)
        )
        or (verb.has("GIVE") and verb.followed_by("you|PEOPLE _* NUMBER"))
        or (verb.has("MOVES_OBJECT") and _has_a_particle(verb))
        or (verb.has("CONFER") and verb.followed_by("DETERMINER? PEOPLE|PERSONS|ADVISED"))
    )
    return bool(acts) and something_acts(verb) and not people_act(verb)


def _has_an_unlisted_object(verb: Token) -> bool:
    """As in "speeds up reading by 14 ms" or "lengthens a baby's attention span"."""
    noun = verb.followed_by("DETERMINER? PEOPLE? !DETERMINER|PEOPLE")
    if not noun or not noun.is_unlisted or noun.word.endswith("ly"):
        return False
    return noun.previous.has("PEOPLE|your|their") or bool(noun.followed_by("_? by ABOUT? NUMBER"))


def _acts_on_something(verb: Token) -> bool:
    """As in "belonging breeds kindness", where the object may be Y by a word that is not listed."""
    is_finite = verb.has("PRESENT|PAST") and verb.previous.has("X|ADVERB|SIGNIFICANT")
    return is_finite and verb.next.is_unlisted and x_acts(verb) and not people_act(verb)


def _helps_the_analyst(verb: Token) -> bool:
    return verb.has("help|helps|helped") and bool(
        verb.followed_by("to|us* PREDICT|EXPLAIN|REPORT|understand")
    )


def _causes(verb: Token) -> bool:
    """As in "sleep affects mood"."""
    if is_done_by_x(verb):
        return True
    if verb.preceded_by("DETERMINER|SMALL|MEDIUM|LARGE|NEGLIGIBLE") and not verb.previous.has("this|that"):
        return bool(verb.has("cause") and verb.next.has("of") and verb.behind("X", BREAK, 5))
    if verb.next.has("by") or _helps_the_analyst(verb) or not x_acts(verb):
        return False
    target = verb.ahead(f"Y|Y_UNIT|{ANALYSIS}|PEOPLE|PERSONS|it|NUMBER|CHANGE", f"{TURN}|,", 9)
    if target and target.has("SIGNIFICANT"):
        target = target.ahead(f"Y|{ANALYSIS}|F|T", f"{TURN}|,", 4) or verb
    if target and target.has(f"{ANALYSIS}|F|T") and not target.has("Y"):
        return False
    if verb.has("OUTRIGHT"):
        return True
    if people_act(verb) and not of_kind(subject_words(verb), "GERUND|being|having"):
        return False
    return bool(target or verb.next.has("DETERMINER"))


def _has_a_result(verb: Token) -> bool:
    result = verb.followed_by("DETERMINER|young? PEOPLE|PERSONS|one") or verb.followed_by(
        "!PREPOSITION|NUMBER? !PREPOSITION|NUMBER? Y|difference|BETTER|WORSE|easier|harder"
    )
    idiom = verb.ahead("PREDICTOR|EFFECT|think|UNEXPLAINED|NUMBER|sense", f"{BREAK}|Y|PEOPLE|PERSONS", 5)
    return bool(result and not idiom)


def _makes(verb: Token) -> bool:
    """As in "sleep makes people happier"."""
    return _has_a_result(verb) and x_acts(verb) and (_makes_people(verb) or not people_act(verb))


def _makes_people(verb: Token) -> bool:
    return verb.has("makes|made") and not verb.next.has("MORE|fewer|less|ABOUT|NUMBER")


def _changes(verb: Token) -> bool:
    """As in "sleep increases mood", but not "mood increases" or "predicts increased mood"."""
    if not verb.has("VERB") or verb.next.has("of") or verb.has("differ|differs|vary|varies"):
        return False
    if verb.preceded_by("BE ADVERB|SIGNIFICANT*") and is_done_by_x(verb):
        return True
    target = (
        verb.followed_by(f"{_BEFORE_OBJECT}* Y")
        or verb.followed_by("it|PEOPLE|you|them by|down|up|EDGE|too")
        or (
            verb.followed_by("the|their|your|how")
            and verb.ahead("Y", f"{BREAK}|NUMBER|PREDICT|VARIANCE|prediction|error", 8)
        )
    )
    if not target:
        return False
    if verb.has("BARE") and verb.previous.has("to") and not verb.preceded_by("PREDICT|SEEM|REPORT|likely to"):
        return bool(verb.near("X", TURN)) and not verb.behind("RELATIONSHIP|LINK", limit=3)
    if verb.has("GERUND") and verb.previous.has("by|at|in|for"):
        return bool(verb.behind("X", TURN))
    # "When sleep increases mood increases" has two clauses and no comma.
    next_verb = target.followed_by("POINT|levels|also? PRESENT|PAST|BE|MODAL|rose|fell|went_up|went_down")
    if next_verb and verb.behind("WHEN|PER", f"{TURN}|,", 9):
        return False
    return _is_an_active_verb(verb) and x_acts(verb) and not people_act(verb)


def _is_an_active_verb(word: Token) -> bool:
    before = word.preceded_by("!ADVERB|SIGNIFICANT ADVERB|SIGNIFICANT*")
    if not before or before.has("BE") != word.has("GERUND"):
        return False
    if before.has("MODAL|to|help|helps|NEGATION") or (before.has("has") and word.has("PAST")):
        return True
    if word.has("lower|slow"):
        # "Pets lower stress" has a verb, and "more pets lower stress" may have none.
        is_plural = before.has("X") and before.word.endswith("s") and not before.behind(DIRECTION, limit=2)
        return bool(word.next.has("PEOPLE|you|DETERMINER") or is_plural)
    return before.has("X|this|that") or not before.has(
        "PREDICT|LINK|PREPOSITION|DETERMINER|NUMBER|REPORT|HAVE"
    )


def _has_a_particle(verb: Token) -> bool:
    particle = "up|down|out|away|off|back|on|higher|lower|LOW|HIGH"
    return bool(verb.followed_by(f"{_BEFORE_OBJECT}* Y|PEOPLE|PERSONS|it _? {particle}"))


def _moves_its_object(verb: Token) -> bool:
    """As in "therapy brings anxiety down"."""
    return _has_a_particle(verb) and x_acts(verb) and not people_act(verb)


def _confers(verb: Token) -> bool:
    """As in "each hour costs you 3 marks"."""
    amount = verb.followed_by("PERSONS|PEOPLE _? _? NUMBER|Y") or (
        verb.has("CONFER") and verb.followed_by("DETERMINER|ABOUT|MORE|ADVERB* NUMBER")
    )
    amount = amount or verb.followed_by(
        "PEOPLE|your? Y|PEOPLE|you a|an _? _? boost|lift|kick|edge|advantage|knock|hit"
    )
    amount = amount or (verb.has("bring|brings") and verb.followed_by(f"{DIRECTION}? Y"))
    if not amount or verb.has("GERUND") or verb.previous.has("DETERMINER|LINK|PREDICT"):
        return False
    is_a_rate = verb.behind("for_each|for_every|with_each|with_every|per", BREAK)
    return x_acts(verb) and not people_act(verb) and not is_a_rate


def _has_an_effect(noun: Token) -> bool:
    """As in "sleep has an effect on mood", but not "a large effect" or "the effect of sleep"."""
    is_a_term = noun.has("effect|effects|affect")
    verb = noun.behind("HAVE|plays|play|played|takes|take|took", "X|Y|of|NUMBER|STATISTIC", 6)
    if verb and x_acts(verb):
        return noun.next.has("on|upon|over") or not is_a_term
    if is_a_term and noun.previous.has("X|significantly|MODAL") and noun.next.has("Y|your|PEOPLE"):
        return x_acts(noun)  # "Effects" written for "affects".
    if is_a_term:
        return noun.previous.has("causal|GOOD_FOR")
    return bool(
        noun.followed_by("of DETERMINER? X")
        and noun.ahead("on|for", BREAK, 6)
        and not noun.behind("ASK|WHETHER|at|test|tested|assess")
    )


def _is_owed_to_x(phrase: Token) -> bool:
    """As in "mood differs because of sleep"."""
    cause = phrase.followed_by("DETERMINER? X|X_UNIT") or phrase.ahead(
        "X", f"{BREAK}|CHANCE|OTHER_CAUSE|{ANALYSIS}|Y", 7
    )
    effect = phrase.behind("Y|VARIANCE|CHANGE|PERCENT|this|it|UP|DOWN") or phrase.previous.has("PEOPLE")
    return bool(
        cause and effect and not phrase.has("attributable_to") and not phrase.behind("OTHER_CAUSE", BREAK)
    )


def _gives_x_as_the_reason(because: Token) -> bool:
    """As in "they are happier because they sleep more"."""
    reason = list((because.followed_by("they|you are|were") or because).onwards(f"{TURN}|,|("))
    if of_kind(reason, f"{ANALYSIS}|NUMBER|EXPLAIN|PREDICT|MANIPULATE|BE|randomly") or because.behind(
        "MAYBE"
    ):
        return False
    is_personal = because.followed_by("DETERMINER? they|you|PEOPLE|he|she|X")
    return bool(is_personal and of_kind(reason, "X") and because.behind("Y", f"{TURN}|STATISTIC"))


def _is_good_for(word: Token) -> bool:
    """As in "sleep is good for you" or "the therapy worked"."""
    return x_acts(word) and not word.has("X") and not word.ahead("PREDICT|PREDICTOR", BREAK, 3)


def _is_called_causal(word: Token) -> bool:
    asserted = word.next.has("RELATIONSHIP|EFFECT") and word.preceded_by("BE|HAVE|REPORT DETERMINER")
    return bool(asserted or word.preceded_by("RELATIONSHIP BE"))


def _offers_a_means(modal: Token) -> bool:
    """As in "managers can get more effort by keeping teams small"."""
    means = modal.previous.has("PEOPLE|you|ADVISED") and modal.near("by|through")
    if not means or modal.ahead("PREDICT|EXPLAIN|see|tell|estimate"):
        return False
    return means.next.word.endswith("ing") and bool(means.near("X|Y", TURN))


def _promises_a_result(future: Token) -> bool:
    """As in "cut your stress and you will be happier"."""
    you = future.preceded_by("and you") or (future.has("youll") and future.preceded_by("and"))
    return bool(
        you and you.behind("X") and future.ahead("Y") and not you.behind("PEOPLE|PERSONS|PER|PREDICT")
    )


def _advises(word: Token) -> bool:
    """As in "students should sleep more", but not advice about the research."""
    if of_kind(word.stretch(TURN), "RESEARCH|PREDICT|NUMBER|MODEL|OTHER_CAUSE|CAUSATION|MANIPULATE"):
        return False
    if word.has("should") and (word.next.has("have") or word.previous.has("study|i")):
        return False
    if word.followed_by("be? offered|given|provided|encouraged|used|prescribed|banned|recommended"):
        return bool(word.near("X"))
    if word.has("should") and (wish := word.near("want|wants|want_to|wants_to")) and wish.ahead("Y", limit=5):
        return True
    is_to_people = word.preceded_by("PEOPLE|ADVISED ADVERB*") or (
        word.previous.is_unlisted and word.previous.word.endswith("s")
    )
    if is_to_people and word.has("should|ought|must|need_to") and word.ahead("X|Y"):
        return True
    return bool(
        word.ahead("X", TURN, 9)
        and (word.behind("PEOPLE|PERSONS|i|ADVISED", TURN, 5) or word.near("Y", TURN))
    )


_WAYS: dict[str, Callable[[Token], bool]] = {
    "CAUSE": _causes,
    "MAKE": _makes,
    f"{MOVES}|CHANGE": _changes,
    "MOVES_OBJECT": _moves_its_object,
    "CONFER|GIVE": _confers,
    "IMPACT": _has_an_effect,
    "OWING": _is_owed_to_x,
    "because|cos": _gives_x_as_the_reason,
    "GOOD_FOR": _is_good_for,
    "causal": _is_called_causal,
    "can|could": _offers_a_means,
    "will|youll": _promises_a_result,
    "ADVISE": _advises,
    "COMMAND": _commands,
    "AGENT": _is_called_an_agent,
}
_TRIGGERS = "|".join(_WAYS)
