"""Tell what a writer asserts from what is only asked, quoted, defined, demanded or withdrawn."""

from quizgen.grading.claims.tokens import TURN, Token, of_kind

_GLUE = "DETERMINER|PREPOSITION|BE|PER|MODAL|STATISTIC|SO|PERSONS|PRONOUN|THAN|=|:|→|(|and"
_FEWEST_LOOSE_WORDS = 6
_TOPICS = ("SIGNIFICANT", "F|T|P", "SLOPE|UP|DOWN", "VARIANCE|R_SQUARED", "EFFECT|SMALL|MEDIUM|LARGE")
_CORRECTABLE = ("NUMBER", "UP|DOWN|MORE|POSITIVE|NEGATIVE", "NEGLIGIBLE|TINY|SMALL|MEDIUM|LARGE")


def withdraw_slips(tokens: list[Token]) -> list[Token]:
    """Apply corrections of one word: "a large effect (sorry, medium)" becomes "a medium effect"."""
    dropped: set[int] = set()
    for position, marker in enumerate(tokens):
        if "WITHDRAWAL" not in marker.tags or position in dropped:
            continue
        for offset, new in enumerate(tokens[position + 1 : position + 9], start=position + 1):
            if not new.has("WITHDRAWAL|,|:|-|.|!|DETERMINER|BE|PRONOUN|should|ADVERB|no|PREPOSITION"):
                earlier = tokens[max(0, position - 25) : position]
                # "1.4 fewer, sorry, 1.4 more" corrects the word after the number too.
                after = of_kind(tokens[offset + 1 : offset + 3], _CORRECTABLE[1]) if new.figure else []
                for right in (new, *after[:1]):
                    if old := _slip(earlier, right):
                        old.word, old.tags, old.figure = right.word, set(right.tags), right.figure
                        old.end = max(old.end, right.end)
                        dropped.update(range(position, tokens.index(right, offset) + 1))
                break
    return [token for position, token in enumerate(tokens) if position not in dropped]


def _slip(earlier: list[Token], new: Token) -> Token | None:
    for kind in _CORRECTABLE:
        if new.has(kind) and (candidates := of_kind(earlier, kind)):
            return candidates[-1]
    return None


def set_aside(sentence: list[Token]) -> None:
    """Tag ASIDE on the tokens that claim nothing, and LOOSE on a heap of keywords."""
    if _is_loose(sentence):
        for token in sentence:
            token.tags.add("LOOSE")
    for opener in of_kind(sentence, "ASKED|EXPECT|ASK|WHETHER|HYPOTHESIS|NULL|MARKER|PREDICT|would|mark|met"):
        for token in _scope(opener):
            token.tags.add("ASIDE")
    if _is_definition(sentence):
        for token in sentence:
            token.tags.add("ASIDE")


def _is_loose(sentence: list[Token]) -> bool:
    """Whether the sentence is terms from the rubric with no grammar to join them."""
    words = [token for token in sentence if token.word[0].isalnum()]
    if len(words) < _FEWEST_LOOSE_WORDS or of_kind(sentence, _GLUE):
        return False
    if any(sign.followed_by("VARIANCE EXPLAIN") for sign in of_kind(sentence, "PERCENT")):
        return False
    return sum(bool(of_kind(sentence, topic)) for topic in _TOPICS) >= 3


def _scope(opener: Token) -> list[Token]:
    """The tokens that `opener` takes out of the writer's own claims."""
    rest = f"{TURN}|STATISTIC"
    if opener.has("ASKED"):
        question = [opener, *opener.backwards(f"{TURN}|STATISTIC")]
        if question[-1].has("BE|MODAL|what|how|why|HAVE|who") and not opener.followed_by("YES|NO"):
            return question
    if opener.has("MARKER") and (opener.next.has(":") or not opener.behind("X|Y|STATISTIC")):
        return opener.stretch("STATISTIC") if not opener.near("X|Y") else []
    if opener.has("mark") and opener.previous.has("EDGE|please|and") and opener.ahead("as"):
        return list(opener.onwards())
    if opener.has("met") and opener.previous.has("as"):
        return list(opener.backwards("STATISTIC"))
    condition = opener.has("would") and opener.behind("if", TURN)
    if condition and condition.followed_by("the? STATISTIC|P"):
        return condition.stretch(TURN)
    if _opens_a_supposition(opener):
        scope = []
        for token in opener.onwards(rest):
            if token.has("and|which|,|-") and token.followed_by("and? PRONOUN|i|we|the|indeed|found|there"):
                break
            scope.append(token)
        return scope
    if (
        opener.has("would")
        and opener.near("if|had|with|OTHER_TOPIC", TURN)
        and not opener.near("NUMBER", TURN)
    ):
        return [token for token in opener.onwards(rest) if token.has("SIGNIFICANT|REJECT")]
    return []


def _opens_a_supposition(opener: Token) -> bool:
    if opener.has("HYPOTHESIS|NULL"):
        stated = opener.followed_by("BE|:|=|-|states|stated|says|said|predicted that?")
        return bool(stated and not opener.near("REJECT|RETAIN|NEGATION", f"{TURN}|that|:|X|Y", 5))
    if opener.has("EXPECT|PREDICT"):
        writer = opener.preceded_by("i|we|researchers|it HAVE|was|ADVERB*")
        past = opener.has("PAST|thought|GERUND")
        return bool(writer and past and not writer.previous.has("as") and _has_a_clause(opener, writer))
    if opener.has("whether") and not opener.behind("ASK|REPORT|WHETHER|UNSURE|sure|question", limit=4):
        # "Whether people smoke" names a variable.
        is_subject = opener.previous.has("EDGE") and opener.ahead("EXPLAIN") and not opener.ahead("UNSURE")
        return not is_subject and not opener.followed_by("or? not? DETERMINER? PEOPLE|PERSONS")
    if opener.has("WHETHER") and not opener.has("if"):
        return not opener.word.startswith("to_") or not opener.previous.has("PREDICT|EXPECT|REPORT|likely")
    if opener.has("if"):
        return bool(opener.behind("ASK|REPORT|WHETHER|UNSURE|sure", limit=2))
    return False


def _has_a_clause(verb: Token, subject: Token) -> bool:
    if subject.has("it"):
        return bool(verb.followed_by("that") and verb.behind("was", limit=2))
    return verb.has("EXPECT") or bool(verb.ahead("that", limit=4) or verb.ahead("will|would", "NUMBER|,", 6))


def _is_definition(sentence: list[Token]) -> bool:
    """Whether the sentence says what a term means in general, naming nothing from this study."""
    if any(token.has("X|Y") and token.word not in ("x", "y", "iv", "dv", "outcome") for token in sentence):
        return False
    for token in of_kind(sentence, "SIGNIFICANT|SLOPE|R_SQUARED|EFFECT|P|BETA|INTERCEPT|REJECT"):
        if token.has("SIGNIFICANT|REJECT") and token.near("when|if|whenever", TURN, 10):
            return True
        if (
            token.has("SIGNIFICANT")
            and token.followed_by("means that? _")
            and token.previous.has("EDGE|ADVERB")
        ):
            return True
        general = token.followed_by("BE|tells|shows|means|measures|describes us|you? how|what|whether") or (
            token.has("R_SQUARED|EFFECT") and token.ahead("can", limit=8) and token.ahead("or")
        )
        if general and not any(other.figure and other.figure.value != 1 for other in sentence):
            return True
    return False
