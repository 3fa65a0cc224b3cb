"""Find claims that X causes or changes Y, and pass over denials, open questions and rival explanations."""

from quizgen.grading.claims.findings import Finding, statement, wrong
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.tokens import BREAK, TURN, Token, of_kind

_CHANGES = "UP|DOWN|BETTER|WORSE|SLOWER|FASTER|CHANGE"
_HELPERS = "ADVERB|MODAL|SIGNIFICANT|NEGATION|POSITIVE|NEGATIVE|HAVE|to|help|helps|helped|seems|seem|seemed|appears|appear|appeared|tends|tend|BE|found|shown|PREDICT|expected"
_STATISTICAL = "MODEL|P|STATISTIC|R_SQUARED|SLOPE|NULL|CHECK|OTHER_TOPIC|OTHER_STATISTIC|SIGNIFICANT|EFFECT|REJECT|CAUSATION|conclusion|prediction|predictions|sense|PREDICTOR"
_BEFORE_OBJECT = (
    "DETERMINER|PEOPLE|PERSONS|young|overall|average|levels|level|of|how|much|many|well|number|amount|PAST"
)


def find_causal_claims(passage: Passage) -> list[Finding]:
    findings = []
    for word in passage.asserted(
        f"CAUSE|MAKE|CONFER|IMPACT|OWING|GOOD_FOR|ADVISE|BECAUSE|{_CHANGES}|works|worked|causal|GIVE|gave|MOVES_OBJECT|can|could"
    ):
        if _is_causal(word) and not is_disclaimed(word):
            findings.append(wrong(statement(word), "causal-claim"))
    for verb in passage.asserted("CAUSE|MAKE|GIVE"):
        if _has_an_unknown_agent(verb) and not is_disclaimed(verb):
            findings.append(
                wrong(statement(verb), "causal-claim", "A cause is claimed, but it may not be X.")
            )
    for word in passage.asserted("X"):
        verb = (word.followed_by("ADVERB|SIGNIFICANT* MODAL|to ADVERB?") or word).next
        is_unknown_verb = len(verb.tags) == 1 and (verb.word.endswith(("s", "ed")) or verb is not word.next)
        if (
            is_unknown_verb
            and (
                verb.followed_by("DETERMINER|PEOPLE|up|down|away* Y")
                or verb.followed_by("you|us|them|people")
            )
            and verb.word.isalpha()
            and not verb.previous.has("to")
            and not _people_act(verb)
            and not is_disclaimed(verb)
            and not verb.has("LOOSE")
        ):
            findings.append(
                wrong(statement(verb), "causal-claim", f'"{verb.word}" may or may not claim a cause.')
            )
    return findings


def _has_an_unknown_agent(verb: Token) -> bool:
    """As in "having teammates calms athletes", where X goes by a word that is not listed."""
    subject = _subject(verb)
    is_finite = verb.has("PRESENT|PAST") or (
        verb.has("BARE") and (verb.previous.has("MODAL|help") or verb.previous.word.endswith("s"))
    )
    if (
        not subject
        or not is_finite
        or verb.has("X|LOOSE")
        or verb.previous.has("BE|DETERMINER|PREPOSITION|PREDICT|LINK")
    ):
        return False
    if (
        verb.followed_by("to|us* PREDICT|EXPLAIN")
        or verb.behind("OTHER_CAUSE|CHECK|REVERSE")
        or (verb.behind("MAYBE") and not verb.behind("suggests|suggest|suggesting"))
        or subject[0].has("PRONOUN|PERSONS|i|Y")
    ):
        return False
    if of_kind(subject, f"NUMBER|{_STATISTICAL}") or (_people_act(verb) and not verb.has("CAUSE")):
        return False
    if verb.has("CAUSE"):
        return bool(verb.next.has("PEOPLE|you") or verb.ahead("Y", f"{TURN}|,|by|{_STATISTICAL}", 4))
    return (
        _has_a_result(verb)
        if verb.has("MAKE")
        else verb.has("GIVE") and verb.next.has("you|PEOPLE") and bool(verb.ahead("NUMBER", limit=6))
    )


def _is_causal(word: Token) -> bool:
    if word.has("LOOSE") or (word.has("X|Y") and not word.has("VERB")):
        return False
    return (
        (word.has("IMPACT") and _has_an_effect(word))
        or (word.has("CAUSE") and _causes(word))
        or (
            word.has("MAKE")
            and _has_a_result(word)
            and _x_acts(word)
            and (word.has("makes|made") or not _people_act(word))
        )
        or (word.has(_CHANGES) and word.has("VERB") and _changes(word))
        or (word.has("CONFER|GIVE|gave") and _confers(word))
        or (word.has("MOVES_OBJECT") and _moves_its_object(word))
        or (word.has("OWING|BECAUSE") and _is_owed_to_x(word))
        or (
            word.has("GOOD_FOR|works|worked")
            and _x_acts(word)
            and not word.has("X")
            and not word.ahead("PREDICT|PREDICTOR", BREAK, 3)
        )
        or (word.has("ADVISE") and _advises(word))
        or (word.has("can|could") and _offers_a_means(word))
        or (
            word.has("causal")
            and bool(
                (word.next.has("RELATIONSHIP|EFFECT") and word.preceded_by("BE|HAVE|REPORT DETERMINER"))
                or word.preceded_by("RELATIONSHIP BE")
            )
        )
    )


def _subject(verb: Token) -> list[Token]:
    """The words of the verb's subject, nearest first."""
    start = verb
    while start.previous.has(_HELPERS) and not start.previous.has("X") and verb.index - start.index < 6:
        start = start.previous
    if start.previous.has("which|that") and not start.previous.previous.has("REPORT|EDGE"):
        return [start.previous, *start.previous.backwards(f"{TURN}|STATISTIC", 6)]
    if start.previous.has("and|but|,"):
        return list(start.previous.backwards(TURN))[::-1][:5]
    if start.previous.has(")") and (opening := start.behind("(")):
        start = opening
    return list(start.backwards(f"{TURN}|,|:|(|-|STATISTIC|that|and|suggests|shows|means|REJECT", 12))


def _x_acts(verb: Token) -> bool:
    """Whether the subject of the verb is X, a step in X, or a pronoun for one."""
    subject = _subject(verb)
    if not subject or of_kind(subject, "OTHER_CAUSE|CHECK"):
        return False
    if [word.word for word in subject] in (["one", "each"], ["each"]):
        return True
    if subject[0].has("it|this|which|they|its") and (
        len(subject) == 1 or subject[1].has("REPORT|STATISTIC|)")
    ):
        return not verb.behind("OTHER_CAUSE|sample|CHECK")
    mention = next(iter(of_kind(subject, "X|Y|X_UNIT")), None)
    if not mention or (mention.has("Y") and not mention.has("X_UNIT")):
        return False
    return not (mention.has("X_UNIT") and not mention.has("X") and subject[0].has("STRANGER|PEOPLE|PERSONS"))


def _people_act(verb: Token) -> bool:
    """Whether the subject is people, who may raise their own scores without anything causing it."""
    subject = _subject(verb)
    if not subject or subject[-1].word.endswith("ing"):
        return False
    return bool(
        of_kind(subject, "who|group|groups|those")
        or subject[0].has("PEOPLE|PERSONS")
        or any(word.next.has("with|in|on") for word in of_kind(subject, "PEOPLE"))
    )


def _is_passive_of_x(verb: Token) -> bool:
    by = verb.has("PAST|driven|made|hurt|cut") and verb.followed_by("ADVERB|SIGNIFICANT* by")
    return bool(by and by.ahead("X", f"{BREAK}|NUMBER|PER|OTHER_CAUSE|Y|WHEN", 5))


def _causes(verb: Token) -> bool:
    if _is_passive_of_x(verb):
        return True
    if verb.preceded_by("DETERMINER|SMALL|MEDIUM|LARGE|NEGLIGIBLE") and not verb.previous.has("this|that"):
        return bool(verb.has("cause") and verb.followed_by("of") and verb.behind("X", BREAK, 5))
    if verb.next.has("by") or (
        verb.followed_by("to|us* PREDICT|EXPLAIN|REPORT|REJECT|understand") and verb.has("help|helps|helped")
    ):
        return False
    target = verb.ahead(f"Y|Y_UNIT|{_STATISTICAL}|PEOPLE|PERSONS|it|NUMBER|CHANGE", f"{TURN}|,", 9)
    if target and target.has(_STATISTICAL) and not target.has("Y|SIGNIFICANT"):
        return False
    if _x_acts(verb):
        if (
            _people_act(verb)
            and not of_kind(_subject(verb), "GERUND|being|having")
            and not verb.has("cause|causes|caused|led_to|leads_to|benefit|benefited")
        ):
            return False
        return bool(
            target
            or verb.next.has("DETERMINER")
            or verb.has("cause|causes|caused|helps|helped|pays_off|paid_off|hurts|makes_a_difference")
        )
    return False


def _has_a_result(verb: Token) -> bool:
    """As in "makes people happier" or "makes food taste better"."""
    result = verb.followed_by("DETERMINER|young? PEOPLE|PERSONS|one") or verb.followed_by(
        "!PREPOSITION|NUMBER? !PREPOSITION|NUMBER? Y|difference|BETTER|WORSE|easier|harder"
    )
    return bool(
        result
        and not verb.ahead("PREDICTOR|EFFECT|think|UNEXPLAINED|NUMBER|sense", f"{BREAK}|Y|PEOPLE|PERSONS", 5)
    )


def _changes(verb: Token) -> bool:
    if verb.preceded_by("BE ADVERB|SIGNIFICANT*") and _is_passive_of_x(verb):
        return True
    target = verb.followed_by(f"{_BEFORE_OBJECT}* Y") or verb.followed_by(
        "it|PEOPLE|you|them by|down|up|EDGE|too"
    )
    if not target or verb.next.has("of") or verb.has("differ|differs|vary|varies"):
        return False
    if (
        verb.has("BARE")
        and verb.previous.has("to")
        and not verb.preceded_by("PREDICT|expected|REPORT|likely to")
    ):
        return bool(verb.near("X", TURN)) and not verb.behind("RELATIONSHIP|LINK", limit=3)
    if verb.has("GERUND") and verb.previous.has("by|at|in|for|,"):
        return bool(verb.behind("X", TURN)) and not verb.previous.has(",")
    if verb.previous.has("MODAL") and (means := verb.near("by|through")) and means.next.word.endswith("ing"):
        return bool(means.ahead("X", limit=4))
    before = verb.preceded_by("!ADVERB|SIGNIFICANT ADVERB|SIGNIFICANT*")
    if not before or (
        before.has("PREDICT|LINK|PREPOSITION|DETERMINER|NUMBER|REPORT|HAVE")
        and not before.has("to|this|X|that")
        and not (before.has("has") and verb.has("PAST"))
        and not before.has("MODAL")
    ):
        return False
    if verb.has("BARE") and verb.has("lower|slow") and not before.has("MODAL|to|help|helps|NEGATION"):
        return False
    if before.has("BE") and not verb.has("GERUND"):
        return False
    # "When sleep increases mood increases" has two clauses and no comma.
    two_clauses = verb.behind("WHEN|PER", f"{TURN}|,", 9) and target.followed_by(
        "POINT|levels|also? PRESENT|PAST|BE|MODAL|rose|fell|went_up|went_down"
    )
    return _x_acts(verb) and not two_clauses and not _people_act(verb)


def _moves_its_object(verb: Token) -> bool:
    target = verb.followed_by(f"{_BEFORE_OBJECT}* Y|PEOPLE|PERSONS|STRANGER|anxiety|it")
    return bool(
        target
        and target.followed_by("Y|POINT* up|down|out|away|off|back|on|higher|lower|LOW|HIGH")
        and _x_acts(verb)
        and not _people_act(verb)
    )


def _confers(verb: Token) -> bool:
    amount = verb.followed_by("PERSONS|PEOPLE|DETERMINER|ABOUT|MORE|ADVERB* NUMBER") or verb.followed_by(
        "PERSONS|PEOPLE _? _? NUMBER|Y"
    )
    if verb.has("GIVE|gave") and not verb.next.has("PERSONS|PEOPLE"):
        return False
    return bool(
        amount
        and verb.has("PRESENT|PAST|BARE")
        and not verb.previous.has("DETERMINER|LINK|PREDICT")
        and _x_acts(verb)
        and not _people_act(verb)
        and not verb.behind("for_each|for_every|with_each|with_every|per", BREAK)
    )


def _has_an_effect(noun: Token) -> bool:
    verb = noun.behind("HAVE", f"{BREAK}|X|Y|of|NUMBER", 6) or noun.behind(
        "HAVE", "X|Y|of|NUMBER|STATISTIC", 6
    )
    on = noun.followed_by("on|upon|over")
    if verb and _x_acts(verb):
        return bool(on or not noun.has("effect|effects|affect"))
    if noun.has("effect|effects|affect"):
        return bool(noun.preceded_by("causal|GOOD_FOR"))
    return bool(noun.followed_by("of DETERMINER? X") and noun.ahead("on", BREAK, 6))


def _is_owed_to_x(word: Token) -> bool:
    if word.has("BECAUSE"):
        reason = list(word.onwards(f"{TURN}|,|("))
        personal = word.followed_by("they|you|PEOPLE|he|she") or word.followed_by("DETERMINER? X")
        if (
            not personal
            or not word.has("because|cos")
            or of_kind(reason, f"{_STATISTICAL}|NUMBER|EXPLAIN|PREDICT|MANIPULATE|BE|randomly")
        ):
            return False
        return bool(
            of_kind(reason, "X") and word.behind("Y", f"{TURN}|STATISTIC") and not word.behind("MAYBE")
        )
    cause = word.ahead("X", f"{BREAK}|CHANCE|OTHER_CAUSE|{_STATISTICAL}|Y", 7) or word.followed_by(
        "DETERMINER? X"
    )
    if word.has("attributable_to"):
        return False
    return bool(
        cause
        and word.behind("Y|VARIANCE|CHANGE|PERCENT|this|it|UP|DOWN")
        and not word.behind("OTHER_CAUSE", BREAK)
    )


def _offers_a_means(modal: Token) -> bool:
    """As in "managers can get more effort by keeping teams small"."""
    means = modal.preceded_by("PEOPLE|you|ADVISED") and modal.ahead("by|through", TURN)
    return bool(
        means
        and means.next.word.endswith("ing")
        and means.ahead("X", TURN, 6)
        and not modal.ahead("PREDICT|EXPLAIN|see|tell|estimate")
    )


def _advises(word: Token) -> bool:
    clause = word.stretch(TURN)
    if of_kind(
        clause,
        "research|researchers|future|caution|interpreted|sample|replicate|replicated|noted|experiment|PREDICT|NUMBER|MODEL|measure|measured|OTHER_CAUSE|CAUSATION|MANIPULATE",
    ):
        return False
    if word.followed_by("be? offered|given|provided|encouraged|used|prescribed|banned|recommended"):
        return bool(word.near("X"))
    if (
        (
            word.preceded_by("PEOPLE|ADVISED ADVERB*")
            or (len(word.previous.tags) == 1 and word.previous.word.endswith("s"))
        )
        and word.has("should|ought|must|need_to")
        and word.ahead("Y|X")
    ):
        return True
    mention = word.ahead("X", TURN, 9)
    return bool(mention and (word.behind("PEOPLE|PERSONS|i|ADVISED", TURN, 5) or word.near("Y", TURN)))


def is_disclaimed(word: Token) -> bool:
    if word.has("ADVISE") and word.next.has("not"):
        return bool(word.ahead("REPORT|EXPECT|claim|infer|interpret", limit=4))
    token, joined = word, False
    for token in word.backwards(f"{TURN}|STATISTIC"):
        if token.has(",") and token.followed_by("!,* , that"):
            continue
        if token.has(",|(|)|:|-") and not token.next.has("that|or|nor|whether|only|just"):
            if not token.behind("whether", TURN):
                break
        joined = joined or token.has("and|which")
        if token.has("WHETHER|UNSURE|OTHER_CAUSE|REVERSE|HEARSAY") and not (
            token.has("if") and token.followed_by("PERSONS|PEOPLE")
        ):
            return True
        if (
            token.has("NEGATION")
            and not token.next.has("X|enough|getting|having")
            and not token.has("lack|missing")
        ):
            only_the_verdict = token.followed_by("DETERMINER|ADVERB? SIGNIFICANT") and not word.preceded_by(
                "SIGNIFICANT"
            )
            if not only_the_verdict and (not joined or token.ahead("that|mean|say", limit=4)):
                return True
    if word.followed_by("no|nothing|neither") or (
        word.behind("NEGLIGIBLE", limit=1) and word.previous.word.endswith("no")
    ):
        return True
    later = word.ahead("NEGATION|UNSURE", f"{BREAK}|STATISTIC")
    if later and (later.followed_by("BE? REPORT|established|inferred|assumed") or later.previous.has("BE")):
        return True
    if word.near("or") and word.near("CAUSE") and word.behind("MAYBE|either"):
        return True
    return bool(word.ahead("REVERSE|OTHER_CAUSE", ";") and word.ahead("or") and word.behind("MAYBE|either"))
