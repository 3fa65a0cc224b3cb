"""Turn a student's text into sentences of tagged tokens."""

from dataclasses import dataclass

from quizgen.errors import UnreadableAnswer
from quizgen.grading.claims.context import read_in_context
from quizgen.grading.claims.mentions import Names, names_in
from quizgen.grading.claims.scanner import scan
from quizgen.grading.claims.stance import set_aside, withdraw_slips
from quizgen.grading.claims.statistics import Statistic, label_statistics
from quizgen.grading.claims.study import Study
from quizgen.grading.claims.tokens import Index, Token, chain, of_kind
from quizgen.grading.claims.vocabulary import Lexicon

MAX_LENGTH = 5000
MOST_NUMBERS = 80
_NAMES_NOTHING = "DETERMINER|PREPOSITION|BE|and|,|.|=|(|)"


@dataclass(frozen=True)
class Passage:
    text: str
    study: Study
    names: Names
    tokens: list[Token]
    index: Index
    statistics: list[Statistic]
    # Whether reading stopped early, at one number too many.
    is_crowded: bool

    def asserted(self, kind: str) -> list[Token]:
        """The tokens of this kind in what the writer claims, rather than quotes, asks or defines."""
        return [token for token in self.index.of_kind(kind) if "ASIDE" not in token.tags]


def read_passage(text: str, study: Study, lexicon: Lexicon) -> Passage:
    if len(text) > MAX_LENGTH:
        raise UnreadableAnswer(
            f"This answer is {len(text):,} characters long, and the limit is {MAX_LENGTH:,}. "
            "Shorten it to one paragraph."
        )
    names = names_in(study.predictor, study.criterion)
    pieces = [
        Token(_respelt(word, lexicon, names), start, end, figure) for word, start, end, figure in scan(text)
    ]
    surplus = of_kind(pieces, "NUMBER")[MOST_NUMBERS:]
    if surplus:
        del pieces[pieces.index(surplus[0]) :]
    tokens = _tagged(_without_short_stops(pieces, lexicon, text), text, lexicon, names)
    sentences = _sentences(withdraw_slips(tokens))
    for sentence in sentences:
        chain(sentence)
        read_in_context(sentence, names.denied_group)
    tokens = [token for sentence in sentences for token in sentence]
    statistics = label_statistics(tokens)
    for sentence in sentences:
        set_aside(sentence)
    return Passage(text, study, names, tokens, Index(tokens), statistics, bool(surplus))


def _respelt(word: str, lexicon: Lexicon, names: Names) -> str:
    if word in lexicon.words or not word.isalpha():
        return word
    return names.respelt(word) or lexicon.respelt(word)


def _without_short_stops(pieces: list[Token], lexicon: Lexicon, text: str) -> list[Token]:
    """Drop the full stops that end abbreviations, not sentences."""
    kept: list[Token] = []
    for piece in pieces:
        if piece.word == "." and kept and "ABBREVIATION" in lexicon.tags.get((kept[-1].word,), ()):
            following = text[piece.end : piece.end + 3].lstrip(" ")[:1]
            if not following.isupper() or kept[-1].word in ("adj", "vs", "std"):
                continue
        kept.append(piece)
    return kept


def _phrase(pieces: list[Token], position: int, lexicon: Lexicon) -> tuple[int, frozenset[str]]:
    words: tuple[str, ...] = (pieces[position].word,)
    longest = 1, lexicon.tags.get(words, frozenset())
    while words in lexicon.openings and position + len(words) < len(pieces):
        words = (*words, pieces[position + len(words)].word)
        if tags := lexicon.tags.get(words):
            longest = len(words), tags
    return longest


def _is_a_name(pieces: list[Token], position: int, tags: frozenset[str], names: Names) -> bool:
    """Whether one word that matches a name is that name: "group A" is, but not "a" or, for "low", "lower"."""
    if tags & {"PREPOSITION", "DETERMINER"}:
        return any(
            piece.word in ("group", "condition") for piece in pieces[max(0, position - 1) : position + 2]
        )
    return not tags & {"UP", "DOWN", "MORE"} or names.is_spelt(pieces[position].word)


def _tagged(pieces: list[Token], text: str, lexicon: Lexicon, names: Names) -> list[Token]:
    """Join the words of each name or listed phrase into one token, and tag every token."""
    tokens, position = [], 0
    while position < len(pieces):
        token = pieces[position]
        length, tags = _phrase(pieces, position, lexicon)
        name = names.whole_name(pieces, position)
        if name and name[0] >= length and (name[0] > 1 or _is_a_name(pieces, position, tags, names)):
            length, tags = name[0], frozenset(name[1]) | (tags & {"COMPARATIVE"})
        if length > 1:
            joined = pieces[position : position + length]
            first = token.word
            token = Token("_".join(piece.word for piece in joined), token.start, joined[-1].end)
            if name:
                # "Minutes later" names lateness, its unit and its direction.
                token.tags |= names.unit_tags(first) | (
                    lexicon.tags.get((joined[-1].word,), set()) & {"COMPARATIVE"}
                )
        token.tags |= tags
        if length == 1 and not token.figure and not token.has(_NAMES_NOTHING):
            names.tag(token, text[token.start : token.end])
        if "FILLER" not in token.tags:
            tokens.append(token)

        position += length
    return tokens


def _sentences(tokens: list[Token]) -> list[list[Token]]:
    sentences: list[list[Token]] = [[]]
    depth = 0
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        current = sentences[-1]
        if token.word in (".", ")") and _is_list_number(current, token, depth):
            current.pop()
            sentences.append([])
        elif (
            token.word == "?"
            and current
            and (len(current) <= 3 or (following and following.has("YES|NO|NUMBER|ABOUT")))
        ):
            # A heading and its answer: "Significant? Yes".
            token.tags = {":", "EQUALS", "ASKED"}
            current.append(token)
        elif (
            token.word == "\n" and current and current[-1].has(",|:|=|PREPOSITION|DETERMINER|BE|and|NEGATION")
        ):
            if current[-1].word == "no":
                sentences.append([])
        elif token.word in (".", "!", "?", "\n", "•", "|"):
            if token.word == "?" and current:
                current[-1].tags.add("ASKED")
            sentences.append([])
            depth = 0
        elif current or token.word not in ("-", "#", ">"):
            depth += (token.word == "(") - (token.word == ")" and depth > 0)
            current.append(token)
    return [sentence for sentence in sentences if sentence]


def _is_list_number(current: list[Token], mark: Token, depth: int) -> bool:
    if not current or current[-1].word not in tuple("1234567"):
        return False
    return len(current) == 1 or (mark.word == ")" and not depth)
