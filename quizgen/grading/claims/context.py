"""Settle the words and numbers whose meaning depends on their neighbours."""

from dataclasses import replace

from quizgen.grading.claims.scanner import Figure
from quizgen.grading.claims.tokens import Token, of_kind

_DIRECTIONS = "LESS_THAN|MORE_THAN|MOVES_OBJECT|cost|costs|closer"


def read_in_context(sentence: list[Token], denied_group: int | None) -> None:
    for token in of_kind(sentence, "no|without") if denied_group is not None else ():
        # Among "owners" and "non-owners", people with no anything are the second.
        lacked = token.followed_by("DETERMINER? !DETERMINER")
        if lacked and lacked.is_unlisted and token.preceded_by("PEOPLE|those with?"):
            token.tags = {"X", "GROUP", f"GROUP{denied_group}"}
    for token in of_kind(sentence, "X") if denied_group is not None else ():
        # "People who meditate" are the meditators.
        if not token.has("GROUP") and token.preceded_by("who ADVERB|NEGATION|HAVE|MODAL|DETERMINER*"):
            token.tags |= {"GROUP", f"GROUP{int(not denied_group)}"}
    for token in of_kind(sentence, "predictor|criterion|SD|down|up"):
        _term(token)
    for token in of_kind(sentence, "X|Y|STRANGER"):
        _mention(token)
    for token in of_kind(sentence, _DIRECTIONS):
        _direction(token)
    for token in of_kind(sentence, "not|non|without|lack|lacking|missing|missed"):
        _negation(token)
    for token in of_kind(sentence, "NUMBER|hundred|thousand|couple"):
        _number(token)


def _term(token: Token) -> None:
    if token.has("SD"):
        if token.previous.has("in") and (token.word.endswith("s") or token.next.has("terms")):
            token.tags.add("STANDARDISED")
    elif token.has("down|up"):
        if verb := token.preceded_by("SLOWER|speed|speeds DETERMINER? PEOPLE|PERSONS|Y|it"):
            # "Slows people down" is no fall.
            token.tags = {token.word, "SLOWER" if verb.has("SLOWER") else "FASTER"}
    elif token.previous.has("the") and not token.next.has("of|for"):
        # "The predictor goes up" names X, and "sleep was the predictor" does not.
        moves = token.followed_by("variable|BE|PREDICT|to* UP|DOWN")
        if moves or token.preceded_by("in|of|on the"):
            token.tags = {"X" if token.has("predictor") else "Y"}


def _mention(token: Token) -> None:
    if token.has("STRANGER"):
        if token.next.is_unlisted:  # "The stress hormone" is not stress.
            token.tags.discard("STRANGER")
    elif (
        token.has("GROUP")
        and (step := token.preceded_by("NUMBER POINT UP|DOWN in"))
        and step.word in ("one", "1")
    ):
        token.tags -= {"GROUP", "GROUP0", "GROUP1"}  # "A one-point increase in ownership" names no group.
    elif token.has("GROUP"):
        if token.preceded_by(
            "no|non|not|without|didnt|dont|never|lack|lacked|lacking DETERMINER|HAVE|REPORT*"
        ):
            token.tags ^= {"GROUP0", "GROUP1"}
    elif token.has("COMPARATIVE") or token.word.endswith("ier"):
        token.tags |= {"MORE", "COMPARATIVE"}
    elif token.has("study|studies|test") and token.previous.has("this|our|future|further|present|current"):
        token.tags -= {"X", "Y"}


def _direction(token: Token) -> None:
    if token.has("LESS_THAN|MORE_THAN"):
        if token.followed_by("DETERMINER|ABOUT? NUMBER"):  # A bound, as in "less than 1%".
            token.tags -= {"UP", "DOWN", "MORE", "THAN"}
        elif token.has("<|>") and token.previous.has("GROUP"):
            token.tags.add("UP" if token.has(">") else "DOWN")
    elif token.has("MOVES_OBJECT"):
        if token.followed_by("_ _? _? _? _? off|away|back"):
            token.tags |= {"DOWN", "CONFER"}
        elif token.has("put|puts|pile|piles|heap|heaps|loads|tacks") and token.followed_by(
            "ABOUT|MORE? NUMBER _? of? _? on|onto"
        ):
            token.tags |= {"UP", "CONFER"}
    elif token.has("closer"):
        if token.behind("feel|felt", limit=3):
            token.tags ^= {"UP", "DOWN"}
    elif not token.next.has("PERSONS|PEOPLE|NUMBER|ABOUT") or (
        token.has("cost") and (token.preceded_by("a|the _?") or token.previous.has("Y"))
    ):
        token.tags.discard("DOWN")  # A price, not "costs you 3 marks".


def _negation(token: Token) -> None:
    """Drop those that deny nothing: "non-smokers", "smoking or not", "not just large"."""
    if token.followed_by("just") and not token.ahead("CHANCE", limit=6):
        token.tags.discard("NEGATION")
    if token.has("not"):
        names_x = token.previous.has("or") and not token.followed_by("DETERMINER|ADVERB* SIGNIFICANT")
    else:
        names_x = bool(token.followed_by("of? X"))
    if names_x:
        token.tags.discard("NEGATION")


def _number(token: Token) -> None:
    figure = token.figure
    if token.has("couple"):
        if token.previous.has("a") and token.followed_by("of MORE? X_UNIT|UNIT"):
            token.tags, token.figure, token.next.tags = {"NUMBER"}, Figure(2, 0), {"whole"}
        return
    if not figure:
        if token.previous.has("PER|MORE") and not token.has("X_UNIT"):
            token.tags, token.figure = {"NUMBER"}, Figure(100 if token.has("hundred") else 1000, 0)
        return
    if token.word == "one" and token.preceded_by("NUMBER of") and token.behind("SD"):
        token.tags, token.figure = {"SD"}, None  # "Half of one" standard deviation.
        return
    if token.word == "one" and (
        token.previous.has("the|no|get|this|that|which") or token.next.has("of|tailed")
    ):
        token.tags, token.figure = {"one"}, None
        return
    if token.followed_by("PERCENT of a|one SD") and figure.places is not None:
        figure, token.next.tags = Figure(figure.value / 100, figure.places + 2), {"whole"}
    is_money = token.previous.has("£|$|€")
    before = token.previous.previous if is_money else token.previous
    is_minus = before.has("minus|negative") or (
        before.word == "-" and (is_money or before.previous.has("=|by|of"))
    )
    if not figure.signed and (is_minus or before.has("+|plus")) and not before.previous.has("NUMBER|or"):
        figure = replace(figure, value=-figure.value if is_minus else figure.value, signed=True)
        before.tags = {"ABOUT"}
    in_thousands = token.next.has("k|thousand|grand") and (is_money or not token.next.has("X_UNIT|Y_UNIT"))
    if in_thousands and figure.places is not None:
        figure = Figure(1000 * figure.value, figure.places - 3, figure.signed)
        token.next.tags = {"POINT"}
    token.figure = figure
