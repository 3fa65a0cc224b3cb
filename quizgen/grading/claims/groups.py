"""Judge the slope of a 0/1 predictor: how far apart the groups are, and which is higher."""

from quizgen.grading.claims.changes import MEASURE, amounts, conversion, unit_after
from quizgen.grading.claims.directions import DIRECTION, offers_both, way
from quizgen.grading.claims.findings import Finding, met, missing, span_of, statement, wrong
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.tokens import TURN, Token, of_kind

_REFERENCE = "THAN|LESS_THAN|MORE_THAN|from|behind|ahead|outperformed|outscored|beat|exceeded"
_OWN = ";|SO|BECAUSE|STATISTIC|VARIANCE"


def _code(group: Token) -> int:
    return int(group.has("GROUP1"))


def judge_groups(passage: Passage) -> list[Finding]:
    fit = passage.study.fit
    numbers = [number for number in amounts(passage) if not _is_a_code(number)]
    means = [number for number in numbers if _is_a_mean(number, passage)]
    comparisons = {word: _higher_group(word, passage) for word in passage.asserted(DIRECTION)[:40]}
    higher = {word: code for word, code in comparisons.items() if code is not None}
    findings = []
    for word, code in higher.items():
        if offers_both(word, passage):
            findings.append(wrong(statement(word), "alternatives"))
        elif fit.b and code != (fit.b > 0):
            findings.append(wrong(statement(word), "b-groups-reversed"))
        else:
            findings.append(missing(statement(word), "slope-no-size"))
    for number in numbers:
        if number not in means and (finding := _judge_difference(number, higher, passage)):
            findings.append(finding)
    return findings + _judge_means(means, passage)


def _is_signed(word: Token) -> bool:
    number = word.near("NUMBER", limit=3)
    return bool(number and number.figure and number.figure.value < 0)


def _is_a_step(word: Token) -> bool:
    """As the "increase" of "a one-unit increase predicts 3 points less"."""
    if (
        (one := word.followed_by("by? NUMBER"))
        and one.word in ("one", "1")
        and word.behind("when|as|if", limit=3)
    ):
        return True
    return bool(
        word.preceded_by("NUMBER POINT") and word.followed_by("PREDICT|LINK|BE|with* DETERMINER? NUMBER")
    )


def _is_a_code(number: Token) -> bool:
    assert number.figure
    if number.figure.value not in (0, 1) or number.figure.places:
        return number.word in ("two", "2") and bool(number.followed_by("X|groups|conditions|means"))
    if _is_a_step(number.next.next):
        return True
    if number.next.has("Y_UNIT") and not number.next.has("POINT"):
        return False
    return not number.followed_by(f"{MEASURE}|Y* {DIRECTION}") or bool(
        number.followed_by(f"{MEASURE}? {DIRECTION} in X")
    )


def _is_a_mean(number: Token, passage: Passage) -> bool:
    assert number.figure
    fit = passage.study.fit
    if (
        number.followed_by(f"{MEASURE}|Y* {DIRECTION}|CHANGE") and not number.preceded_by("m =")
    ) or number.preceded_by("by ABOUT?"):
        return False
    if number.figure.has_size(fit.b) and not number.preceded_by("m ="):
        return False
    labelled = number.preceded_by("MEAN Y|POINT* EQUALS|ABOUT*")
    return bool(labelled or number.figure.is_(fit.a) or number.figure.is_(fit.a + fit.b))


def _compares_scores(word: Token) -> bool:
    """Whether the direction word is asserted, and is about Y."""
    about_x = _is_a_step(word) or (
        word.followed_by("in|of? X !Y") and not word.followed_by("in|of? DETERMINER? GROUP")
    )
    about_the_study = word.next.has("OTHER_TOPIC|PEOPLE|RESEARCH") and not word.has(f"{_REFERENCE}|VERB")
    is_doubted = word.behind("NEGATION|WHETHER|OTHER_CAUSE|MAYBE", f"{TURN}|,|(|and|GROUP|STATISTIC")
    if (
        word.has("X")
        or about_x
        or about_the_study
        or is_doubted
        or word.near("ADVISE|CUTOFF", f"{TURN}|,", 5)
    ):
        return False
    near_a_score = word.near("Y|NUMBER|THAN|REPORT|POINT|Y_UNIT", _OWN, 8)
    return bool(near_a_score) or word.has("Y|THAN|LESS_THAN|MORE_THAN|BETTER|WORSE")


def _higher_group(word: Token, passage: Passage) -> int | None:
    """The code of the group that the comparison made by `word` puts higher."""
    if not _compares_scores(word):
        return None
    groups = [group for group in of_kind(word.stretch(_OWN), "GROUP") if not _in_a_coding(group)]
    references = [group for group in groups if _is_the_reference(group)]
    subjects = [group for group in groups if group not in references]
    before = [group for group in subjects if group.index < word.index]
    aside = word.followed_by(f",|( at|ABOUT? NUMBER {MEASURE}? ,|)")
    passive = (
        word.has("PAST") and word.previous.has("BE") and word.followed_by("by DETERMINER|PEOPLE|in* GROUP")
    )
    leads_to_group = (
        "of?"
        if word.has("favour|favor|favouring|favoring")
        else f"Y|POINT|by|of|ABOUT|NUMBER|{MEASURE}* in|for|among|with"
    )
    owner = (aside or word).followed_by(f"{leads_to_group} DETERMINER|PEOPLE|in|who* GROUP")
    if following := passive or (not word.has("LESS_THAN|MORE_THAN") and owner):
        subject = _code(following)
    elif references:
        subject = 1 - _code(min(references, key=lambda group: abs(group.index - word.index)))
    elif subjects:
        # In "smokers scored 4, and the rest scored higher" the comparison is about the other group.
        is_the_other = word.behind("those|others|other|the_other|rest", "GROUP|,|and") and not word.behind(
            "GROUP", ",|and"
        )
        subject = _code(before[-1] if before else subjects[0]) ^ bool(is_the_other and before)
    elif (
        word.near("NUMBER", _OWN) and _coding_is_spelt_out(passage) and word.near("PER|POINT|from|when", _OWN)
    ):
        subject = 1
    else:
        return None
    rises = way(word, "Y", passage) > 0 and not _is_signed(word)
    return subject if rises else 1 - subject


def _is_the_reference(group: Token) -> bool:
    marker = group.behind(_REFERENCE, "GROUP|,|;|to|STATISTIC|and|(", 8)
    if (
        marker
        and marker.has("then|over|against|from")
        and not marker.behind(f"{DIRECTION}|GROUP|going|moving|switching|CHANGE")
    ):
        return False
    if group.previous.has("GROUP") and _code(group.previous) == _code(group):
        return _is_the_reference(group.previous)
    return bool(marker)


def _in_a_coding(group: Token) -> bool:
    code = group.preceded_by("NUMBER =") or group.followed_by("=|coded as? NUMBER")
    return bool(code and code.word in ("0", "1") and not group.behind("from|to", limit=4))


def _coding_is_spelt_out(passage: Passage) -> bool:
    codes = [number for number in passage.index.of_kind("NUMBER") if number.word in ("0", "1")]
    return any(code.near("GROUP", limit=3) and code.near("=|coded|(|is|for|as", limit=2) for code in codes)


def _judge_difference(number: Token, higher: dict[Token, int], passage: Passage) -> Finding | None:
    assert number.figure
    fit, span = passage.study.fit, statement(number)
    scale = conversion(unit_after(number), "Y", passage)
    fits = number.figure.has_size(fit.b, scale=1 / (scale or 1)) and bool(number.figure.value or not fit.b)
    attached = number.followed_by(f"{MEASURE}|Y* {DIRECTION}|CHANGE") or number.preceded_by(
        f"{DIRECTION}|CHANGE in? Y|DETERMINER|POINT* by|of|BE ABOUT|ADVERB*"
    )
    if number.followed_by("SD"):
        return None
    if not fits:
        return wrong(span, "difference-size") if attached and not number.has("IS_B|IS_BETA") else None
    if scale is None:
        return wrong(span, "unit")
    counted = number.near("PER", _OWN)
    is_a_count = counted and (
        counted.followed_by("MORE|NUMBER* session|dose|X|cup")
        or counted.followed_by("MORE|NUMBER* UNIT of|in X")
    )
    if (
        counted
        and is_a_count
        and not counted.ahead("PEOPLE|group|UP|CHANGE", "DETERMINER", 3)
        and not number.near("THAN", _OWN)
    ):
        return wrong(span, "groups-as-count")
    if number.has("LOOSE"):
        return missing(span, "keywords")
    if number.has("IS_B|IS_BETA") and not higher:
        return missing(span, "slope-bare")
    if any(code == (fit.b > 0) for code in higher.values()) or not fit.b:
        only_labelled = number.has("IS_B|IS_BETA") and not attached and len(amounts(passage)) == 1
        return met(
            span, "The slope is reported, but may not be read as the difference." if only_labelled else ""
        )
    group = number.near("GROUP", _OWN)
    if number.figure.signed and group and not number.has("IS_B|IS_BETA"):
        subject = 1 - _code(group) if _is_the_reference(group) else _code(group)
        return (
            met(span)
            if (number.figure.value * fit.b > 0) == bool(subject)
            else wrong(span, "b-groups-reversed")
        )
    unread = number.near(DIRECTION, _OWN) or not number.near("CHANGE", _OWN)
    is_one_step = any(
        other.figure
        and other.figure.value == 1
        and (other.next.has("POINT") or other.preceded_by("X UP by?"))
        for other in number.stretch()
    )
    doubt = "The difference is right, but it is not clear which group is said to be higher."
    return missing(span, "which-group", doubt if unread and not is_one_step else "")


def _judge_means(means: list[Token], passage: Passage) -> list[Finding]:
    fit = passage.study.fit
    truths = (fit.a, fit.a + fit.b)
    given: dict[int, Token] = {}
    if len(means) == 2 and means[0].near("respectively"):
        return _judge_in_order(means, truths)
    for number in means:
        assert number.figure
        after = number.followed_by(f"{MEASURE}|Y|)|,* in|for|among|with|( DETERMINER|PEOPLE|in|who* GROUP")
        group = after or number.behind("GROUP", "NUMBER") or number.ahead("GROUP", "NUMBER")
        fitting = [code for code in (0, 1) if number.figure.is_(truths[code])]
        if not fitting:
            if group and not number.figure.is_(fit.mean_y):
                return [wrong(statement(number), "group-mean")]
        elif (
            group
            and _code(group) not in fitting
            and (after or number.preceded_by("GROUP _? _? _? _?"))
            and not number.ahead("vs|versus|respectively|THAN", limit=4)
            and not number.behind("vs|versus|THAN", "GROUP", 3)
        ):
            return [wrong(statement(number), "b-groups-reversed")]
        else:
            given[fitting[-1] if fitting[0] in given else fitting[0]] = number
    if len(given) < 2:
        return []
    span = span_of(token for number in given.values() for token in number.stretch("STATISTIC|;"))
    if any(number.near("GROUP") for number in given.values()) or _coding_is_spelt_out(passage):
        return [met(span)]
    if given[0].near("THAN"):
        return [met(span, "Both means are right, but their groups were not recognised.")]
    return []


def _judge_in_order(means: list[Token], truths: tuple[float, float]) -> list[Finding]:
    """As in "the means were 20 and 18 for silence and music respectively"."""
    sentence = means[0].stretch()
    codes = list(dict.fromkeys(_code(group) for group in reversed(of_kind(sentence, "GROUP"))))[::-1]
    if len(codes) < 2:
        return [missing(span_of(sentence), "which-group", "The groups of the two means were not recognised.")]
    fits = all(mean.figure and mean.figure.is_(truths[code]) for mean, code in zip(means, codes, strict=True))
    return [met(span_of(sentence)) if fits else wrong(span_of(sentence), "group-mean")]
