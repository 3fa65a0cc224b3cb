"""Tagged words in a chain, and the two ways to look along it: by pattern and by search.

A *kind* is tags joined by "|": capitals name word lists and lower case is the word itself. A *pattern* is
kinds in a row, where "?" makes one optional, "*" repeats it, "!" inverts it and "_" is any token.
Every look stops within a few tokens, so reading takes time in proportion to the text.
"""

from collections.abc import Iterator
from functools import cache
from operator import attrgetter

from quizgen.grading.claims.scanner import Figure

REACH = 40
_MOST_REPEATS = 5
# Its tags, whether they are inverted, and how often it may come if it is optional.
_Element = tuple[frozenset[str], bool, int]


@cache
def _tags(kind: str) -> frozenset[str]:
    return frozenset(kind.split("|"))


@cache
def _elements(pattern: str, forwards: bool) -> tuple[_Element, ...]:
    elements = []
    for part in pattern.split():
        repeats = {"?": 1, "*": _MOST_REPEATS}.get(part[-1], 0)
        kind = "!EDGE" if part[0] == "_" else part.rstrip("?*")
        inverted = kind[0] == "!"
        elements.append((_tags(f"{kind[1:]}|EDGE" if inverted else kind), inverted, repeats))
    return tuple(elements if forwards else reversed(elements))


class Token:
    """A word, phrase, number or sign. An EDGE token closes each end of a sentence."""

    __slots__ = ("end", "figure", "index", "next", "previous", "start", "tags", "word")

    def __init__(self, word: str, start: int, end: int, figure: Figure | None = None) -> None:
        self.word, self.start, self.end, self.figure = word, start, end, figure
        self.tags = {"NUMBER"} if figure else {word}
        self.index = 0
        self.next = self.previous = self

    def __repr__(self) -> str:
        return f"{self.word}<{' '.join(sorted(self.tags - {self.word}))}>"

    @property
    def is_unlisted(self) -> bool:
        """Whether this is a word that no list or name accounts for."""
        return (
            len(self.tags) == 1 and self.word in self.tags and self.word.isalpha() and not self.has("and|or")
        )

    def has(self, kind: str) -> bool:
        return not self.tags.isdisjoint(_tags(kind))

    def followed_by(self, pattern: str) -> "Token | None":
        """The last token of the pattern, if it comes straight after this one."""
        return self._match(_elements(pattern, True), 0, True)

    def preceded_by(self, pattern: str) -> "Token | None":
        """The first token of the pattern, if it comes straight before this one."""
        return self._match(_elements(pattern, False), 0, False)

    def _match(self, elements: tuple[_Element, ...], position: int, forwards: bool) -> "Token | None":
        token = self
        for tags, inverted, repeats in elements[position:]:
            position += 1
            neighbour = token.next if forwards else token.previous
            if neighbour.tags.isdisjoint(tags) != inverted:
                if repeats:
                    continue
                return None
            if not repeats:
                token = neighbour
                continue
            # An optional element is taken as few times as will do.
            for _ in range(repeats):
                if found := token._match(elements, position, forwards):
                    return found
                token = token.next if forwards else token.previous
                if token.tags.isdisjoint(tags) != inverted:
                    return None
        return token

    def onwards(self, until: str = "EDGE", limit: int = REACH) -> Iterator["Token"]:
        token, stops = self.next, _tags(until)
        while limit and "EDGE" not in token.tags and token.tags.isdisjoint(stops):
            yield token
            token, limit = token.next, limit - 1

    def backwards(self, until: str = "EDGE", limit: int = REACH) -> Iterator["Token"]:
        token, stops = self.previous, _tags(until)
        while limit and "EDGE" not in token.tags and token.tags.isdisjoint(stops):
            yield token
            token, limit = token.previous, limit - 1

    def ahead(self, kind: str, until: str = "EDGE", limit: int = REACH) -> "Token | None":
        """The nearest later token of `kind`, before any of the kind `until`."""
        tags = _tags(kind)
        for token in self.onwards(until, limit):
            if not token.tags.isdisjoint(tags):
                return token
        return None

    def behind(self, kind: str, until: str = "EDGE", limit: int = REACH) -> "Token | None":
        tags = _tags(kind)
        for token in self.backwards(until, limit):
            if not token.tags.isdisjoint(tags):
                return token
        return None

    def near(self, kind: str, until: str = "EDGE", limit: int = REACH) -> "Token | None":
        """The nearest token of `kind` on either side."""
        before, after = self.behind(kind, until, limit), self.ahead(kind, until, limit)
        if before and after:
            return before if self.index - before.index <= after.index - self.index else after
        return before or after

    def stretch(self, until: str = "EDGE") -> list["Token"]:
        """This token and its neighbours, as far as the kind `until` on each side."""
        return [*reversed(list(self.backwards(until))), self, *self.onwards(until)]


def chain(tokens: list[Token]) -> None:
    """Link the tokens of one sentence."""
    first, last = Token("", tokens[0].start, tokens[0].start), Token("", tokens[-1].end, tokens[-1].end)
    first.tags, last.tags = {"EDGE"}, {"EDGE"}
    previous = first
    for index, token in enumerate([*tokens, last], start=1):
        token.index, token.previous, previous.next = index, previous, token
        previous = token


def of_kind(tokens: list[Token], kind: str) -> list[Token]:
    tags = _tags(kind)
    return [token for token in tokens if not token.tags.isdisjoint(tags)]


class Index:
    """Finds the tokens of a kind without a pass over all of them, once their tags are settled."""

    def __init__(self, tokens: list[Token]) -> None:
        self._by_tag: dict[str, list[Token]] = {}
        for token in tokens:
            for tag in token.tags:
                self._by_tag.setdefault(tag, []).append(token)

    def of_kind(self, kind: str) -> list[Token]:
        found = [self._by_tag[tag] for tag in _tags(kind) if tag in self._by_tag]
        if len(found) < 2:
            return list(*found)
        return sorted(set().union(*found), key=attrgetter("start"))


# Where one statement gives way to another, and the finer breaks within a statement.
TURN = ";|CONTRAST|SO|BECAUSE"
BREAK = f"{TURN}|,|(|)|:|-|and|which"
