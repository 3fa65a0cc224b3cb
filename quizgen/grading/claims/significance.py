"""Judge the verdict: did X significantly predict Y?"""

from quizgen.grading.claims.findings import Finding, Span, met, missing, span_of, statement, wrong
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.roles import is_swapped
from quizgen.grading.claims.statistics import is_about_something_else
from quizgen.grading.claims.tokens import BREAK, TURN, Token, of_kind

_SCOPE = f"{BREAK}|STATISTIC|SIGNIFICANT|INSIGNIFICANT|REJECT|→|="


def judge_significance(passage: Passage) -> list[Finding]:
    findings = []
    for token in passage.asserted("SIGNIFICANT|INSIGNIFICANT|NULL|HYPOTHESIS|CHANCE|EVIDENCE"):
        if is_about_something_else(token):
            findings += _by_ellipsis(token, passage)
            continue
        span = statement(token)
        if _is_at_a_second_level(token, passage):
            if token.near("SIGNIFICANT"):
                continue
            if (denial := token.ahead("NEGATION")) and denial.followed_by("at DETERMINER|CUTOFF* NUMBER"):
                findings.append(_compared(False, span, passage))
                continue
        if token.has("SIGNIFICANT") and _offers_both(token):
            findings.append(wrong(span, "alternatives"))
        elif token.has("SIGNIFICANT") and _is_marginal(token):
            if not passage.study.significant:
                findings.append(_marginal(token))
            elif token.behind("marginally|borderline", limit=2):
                findings.append(met(span))
            else:
                findings.append(wrong(span, "verdict"))
        elif (verdict := _verdict(token)) is not None:
            findings.append(_judge(token, verdict, passage))
    findings += _hypothesis_outcomes(passage)
    for verb in passage.asserted("PREDICT|PREDICTOR"):
        if is_swapped(verb) and not verb.near("NUMBER", f"{TURN}|STATISTIC") and not _negations(verb):
            findings.append(
                wrong(statement(verb), "x-and-y-swapped", "X and Y may be swapped in one statement.")
            )
    return findings


def _compared(verdict: bool, span: Span, passage: Passage) -> Finding:
    return met(span) if verdict == passage.study.significant else wrong(span, "verdict")


def _by_ellipsis(token: Token, passage: Passage) -> list[Finding]:
    """As in "the intercept was significant but the slope was not"."""
    subject = token.ahead("X|SLOPE|PREDICTOR") if token.has("SIGNIFICANT") else None
    if subject and subject.preceded_by("as|so was|is the?") and not _negations(token):
        span = span_of([token, subject])
        return [_compared(True, span, passage)]
    for verb in of_kind(list(subject.onwards("SIGNIFICANT")), "was|is|wasnt|isnt") if subject else ():
        if (
            verb.followed_by("not|too|also? ,|(|STATISTIC")
            or verb.next.has("EDGE")
            or verb.next.next.has("EDGE")
        ):
            verdict = not (verb.has("NEGATION") or verb.next.has("not"))
            span = span_of([token, verb.next])
            return [_compared(verdict, span, passage)]
    return []


def _is_at_a_second_level(token: Token, passage: Passage) -> bool:
    """As in "significant at .05, though not significant at .001"."""
    level = token.followed_by("only? at DETERMINER|CUTOFF|STATISTIC|=|stricter* NUMBER")
    alpha = passage.study.conventions.alpha
    return bool(level and level.figure and level.figure.value not in (alpha, round(100 * alpha, 6)))


def _hypothesis_outcomes(passage: Passage) -> list[Finding]:
    """As in "we expected a significant result but did not get one"."""
    findings = []
    for hope in passage.index.of_kind("SIGNIFICANT"):
        turn = (
            hope.has("ASIDE")
            and not hope.near("MARKER")
            and hope.behind("EXPECT|PREDICT|HYPOTHESIS")
            and hope.ahead("CONTRAST|and")
        )
        outcome = turn and turn.ahead("RETAIN|REPORT|BE|MODAL|NEGATION", "STATISTIC|X|Y", 4)
        if turn and outcome and not turn.ahead("SIGNIFICANT|INSIGNIFICANT") and not hope.behind("NULL"):
            verdict = not turn.ahead("NEGATION", "STATISTIC", 6)
            span = span_of(hope.stretch("STATISTIC"))
            findings.append(_compared(verdict, span, passage))
    return findings


def _judge(token: Token, verdict: bool, passage: Passage) -> Finding:
    span = statement(token)
    if verdict != passage.study.significant:
        return wrong(span, "verdict")
    if any(map(is_swapped, of_kind(token.stretch(f"{TURN}|STATISTIC|,|and"), "PREDICT|PREDICTOR"))):
        return wrong(span, "x-and-y-swapped")
    if token.has("LOOSE"):
        return missing(span, "keywords")
    return met(span)


def _negations(token: Token) -> int:
    found = [word for word in token.backwards(_SCOPE, 14) if word.has("NEGATION")]
    found = [
        word
        for word in found
        if word.has("BE") or not word.preceded_by("with") or word.followed_by("ADVERB? SIGNIFICANT|EVIDENCE")
    ]
    found = [word for word in found if not _ends_before(word, token)]
    # "Neither ... nor" is one denial, and "people who do not smoke" is none.
    return sum(not word.has("nor") and not word.behind("who", limit=2) for word in found) or len(
        of_kind(found, "nor")
    )


def _ends_before(denial: Token, verdict: Token) -> bool:
    """As in "not getting enough sleep was significant", where X opens the statement that has the verdict."""
    mention = denial.ahead("X", "that|REPORT|EXPECT|EVIDENCE|WHETHER|true|SIGNIFICANT", 4)
    if denial.next.has("GERUND") and denial.previous.has("EDGE|that"):
        return True
    is_a_subject = mention and mention.index < verdict.index and mention.followed_by("BE")
    return bool(is_a_subject and denial.has("not|BE") and denial.behind("CONTRAST"))


def _offers_both(token: Token) -> bool:
    return bool(
        token.preceded_by("BE|did|does /|or BE|did|does? NEGATION DETERMINER|ADVERB*")
        or token.followed_by("/|or NEGATION? SIGNIFICANT|INSIGNIFICANT")
        or token.followed_by("or not EDGE|,")
        or token.preceded_by("( NEGATION|in ) DETERMINER|ADVERB*")
    )


def _is_marginal(token: Token) -> bool:
    hedge = token.preceded_by("MARGINAL ADVERB|towards|toward|to|on|being|reached|a*")
    return bool(hedge and not _negations(token) and not hedge.has("EVERYDAY"))


def _marginal(token: Token) -> Finding:
    denial = token.ahead("NEGATION", "STATISTIC", 6)
    if denial and not token.behind("marginally|borderline", limit=2):
        return met(statement(token))
    return wrong(statement(token), "marginal-significance")


def _verdict(token: Token) -> bool | None:
    """True for significant, False for not, and None if no verdict is given here."""
    if token.has("NULL|HYPOTHESIS"):
        return _on_a_hypothesis(token)
    denied = _negations(token) % 2 == 1
    if token.has("CHANCE"):
        return _on_chance(token, denied)
    if token.has("EVIDENCE"):
        return _on_evidence(token, denied)
    if not _is_a_verdict_word(token):
        return None
    if answer := token.followed_by("!:|=|-|STATISTIC|,* :|=|- YES|NO") or token.followed_by(": not EDGE|,"):
        denied = denied != (not answer.has("YES"))
    elif token.followed_by(":|= STATISTIC|EDGE") and token.has("significance"):
        return None
    elif token.has("significance") and token.followed_by("BE NEGATION"):
        denied = not denied
    return token.has("SIGNIFICANT") != denied


def _is_a_verdict_word(token: Token) -> bool:
    if token.preceded_by("□ DETERMINER|ADVERB*") or token.preceded_by("( ) DETERMINER|ADVERB*"):
        return False
    if token.previous.has("EVERYDAY|SIGNIFICANT|INSIGNIFICANT") or token.next.has("figures|digits|other"):
        return False
    if token.followed_by("MODAL NEGATION ADVERB? mean|imply|equal") or token.followed_by(
        "BE NEGATION the same"
    ):
        return False
    if token.word.endswith("_zero") and token.near("SIGNIFICANT|INSIGNIFICANT|REJECT|NULL"):
        return False
    if token.has("reliable|reliably|unreliable"):
        subject = token.near("scale|measure|questionnaire|sample|estimate|estimates|more|less", BREAK, 5)
        return not subject
    if token.has("sign"):
        return bool(token.preceded_by("BE|NEGATION") or token.next.has("PREDICT|PREDICTOR"))
    if token.has("significance|statistical_significance"):
        reached = token.behind("REPORT|NEGATION|BE|HAVE|ATTAIN", BREAK, 6)
        if token.preceded_by("test|tested|testing !NEGATION? for|of"):
            return False
        return bool(reached or token.followed_by("BE NEGATION? REPORT") or token.followed_by(":|=|- YES|NO"))
    hoped = token.behind("may|might|could|would", BREAK, 6) and not token.behind("NEGATION", BREAK, 6)
    return not (hoped and token.near("sample|samples|sample_size|participants|power|data|study", TURN))


def _on_a_hypothesis(token: Token) -> bool | None:
    verb = token.preceded_by("REJECT|RETAIN DETERMINER|for*") or token.followed_by(
        "BE|MODAL|NEGATION|ADVERB|to|HAVE|SO* REJECT|RETAIN"
    )
    if not verb and token.next.has("that|of|("):
        verb = token.ahead("REJECT|RETAIN", f"{TURN}|STATISTIC", 16)
    if not verb:
        return None
    is_null = token.has("NULL")
    if not is_null and not token.has("h1|ha|alternative_hypothesis"):
        return None
    denials = (
        _negations(verb) if verb.index < token.index else bool(verb.preceded_by("NEGATION BE|ADVERB|to*"))
    )
    return (verb.has("REJECT") == is_null) != (denials % 2 == 1)


def _on_chance(token: Token, denied: bool) -> bool | None:
    if token.followed_by("that|of") or token.preceded_by("PERCENT"):
        return None
    if verb := token.behind("REJECT", BREAK, 3):
        return not _negations(verb)
    if token.preceded_by("MORE_THAN|THAN|beyond _? _? _? _?"):
        return not denied
    if verb := token.followed_by("alone? MODAL|BE|NEGATION|DETERMINER|ADVERB* REJECT|unlikely"):
        return not verb.behind("NEGATION", "CHANCE")
    if not token.preceded_by("OWING|EXPLAIN|NEGATION|by|BE|to ADVERB|DETERMINER|random|pure*"):
        return None
    if denied:
        return True
    odds = token.behind("NUMBER", TURN)
    is_quantified = odds and not odds.next.has("POINT|UNIT|Y_UNIT")
    return None if is_quantified or token.behind("probability|P|if", TURN) else False


def _on_evidence(token: Token, denied: bool) -> bool | None:
    claim = token.followed_by("that|of|for|to|WHETHER|PRONOUN|X|the")
    if not claim or token.ahead("cause|causes|caused|CAUSATION|causal|NULL|CHECK", BREAK):
        return None
    if denied or token.previous.has("little"):
        return False
    return True if token.previous.has("LARGE|good|sufficient|enough|clear|ADVERB") else None
