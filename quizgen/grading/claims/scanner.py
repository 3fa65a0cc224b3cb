"""Cut text into words, numbers and signs, keeping the place of each."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from quizgen.errors import UnreadableAnswer
from quizgen.figures import fixed, places_for
from quizgen.grading.numbers import NUMBER_IN_WORDS, NUMERAL, normalise, number_in_words, read_numeral

_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉İ_", "0123456789I ")
_SIGNS = {"->": "→", "=>": "→", "-->": "→", "[": "(", "]": ")", "{": "(", "}": ")", "&": "and"}
_SMALL_SHARES = {
    "sixth": 6,
    "seventh": 7,
    "eighth": 8,
    "ninth": 9,
    "twelfth": 12,
    "twentieth": 20,
    "hundredth": 100,
}
_VULGAR = {"½": 1 / 2, "⅓": 1 / 3, "⅔": 2 / 3, "¼": 1 / 4, "¾": 3 / 4, "⅕": 1 / 5}


@dataclass(frozen=True, slots=True)
class Figure:
    """A number as written. A fraction has no `places`."""

    value: float
    places: int | None
    signed: bool = False
    # The other reading of a numeral such as "1,234".
    twin: "Figure | None" = None

    def is_(self, truth: float, *, scale: float = 1, shown: int = 3) -> bool:
        """Whether this is `scale` × `truth`, rounded from its exact value or from the output shown."""
        if math.isinf(self.value) or math.isinf(truth):
            return self.value == truth
        if self.places is None:
            return abs(self.value - scale * truth) <= 0.1 * abs(scale * truth)
        slack = 0.5 * 10.0**-self.places * (1 + 1e-9)
        if abs(self.value - scale * truth) <= slack:
            return True
        if self.places >= 0 and abs(self.value - scale * truth) <= slack + abs(scale) * 10.0**-shown:
            for places in {shown, places_for(truth, 2, shown), places_for(truth, 3, shown)}:
                printed = scale * float(fixed(truth, places, minus="-"))
                if float(fixed(printed, self.places, minus="-")) == self.value:
                    return True
        return self.twin is not None and self.twin.is_(truth, scale=scale, shown=shown)

    def has_size(self, truth: float, *, scale: float = 1, shown: int = 3) -> bool:
        """As `is_`, whatever the signs."""
        return self.is_(-abs(truth) if self.value < 0 else abs(truth), scale=scale, shown=shown)


@cache
def _piece() -> re.Pattern[str]:
    return re.compile(
        r"(?! )(?:"
        r"(?P<word>(?:[a-z]\.){2,3}(?!\d)|\b(?:i\.e|e\.g|n\.s)\b"
        r"|\b(?:r2|h[01]|[bβ][01]|df[12]|3rd)\b(?![.,]\d))"
        rf"|(?P<share>\b(?:an?|one)[ -](?:{'|'.join(_SMALL_SHARES)})\b)"
        rf"|(?P<spelt>{NUMBER_IN_WORDS}|[{''.join(_VULGAR)}])"
        r"|(?P<letters>[^\W\d]+(?:'[a-z]+)?)"
        r"|(?P<fraction>(?<![\d.,])[1-4]/[2-5](?![\d.,]\d|\d))"
        rf"|(?P<numeral>{NUMERAL}|(?<=\b[pbr])\.\d+|(?<=[=<>]),\d+|\d+(?:[.,]\d+)?)"
        r"|(?P<hyphen>(?<=[\w%])-(?=[^\W\d])|[*'\"`])"
        r"|(?P<sign>--?>|=>|[<>=]=|\n|\S))"
    )


def _numeral(text: str) -> Figure | None:
    signed = text[0] in "+-"
    try:
        if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
            decimal = Figure(read_numeral(text.replace(",", ".")).value, 3, signed)
            return Figure(read_numeral(text.replace(",", "")).value, 0, signed, decimal)
        reading = read_numeral(text)
    except UnreadableAnswer:
        return None
    return Figure(reading.value, min(reading.places or 0, 30), signed) if abs(reading.value) < 1e100 else None


def _spelt(text: str) -> Figure | None:
    value = _VULGAR.get(text) or number_in_words(text)
    if value is None:
        return None
    if value % 1 and "point" not in text:
        return Figure(value, None)
    return Figure(value, len(f"{value:g}".partition(".")[2]))


def scan(text: str) -> Iterator[tuple[str, int, int, Figure | None]]:
    """Each piece of `text` in lower case, with its start, its end and, if it is a number, its figure."""
    # A row of underscores is a blank left unfilled; one alone joins the words of a name.
    plain = (
        re.sub("__+", lambda blank: "□".ljust(len(blank[0])), normalise(text)).translate(_SUBSCRIPTS).lower()
    )
    for piece in _piece().finditer(plain):
        kind, word, figure = piece.lastgroup, piece[0], None
        if kind == "hyphen":
            continue
        if kind == "letters":
            word = word if word in ("it's", "that's") else word.removesuffix("'s")
            word = word.replace("'", "")
        elif kind == "word":
            word = word.replace(".", "")
        elif kind == "numeral":
            figure = _numeral(word)
        elif kind == "spelt":
            figure = _spelt(word)
        elif kind == "share":
            figure = Figure(1 / _SMALL_SHARES[re.split("[ -]", word)[1]], None)
        elif word == "∞":
            figure = Figure(math.inf, 0)
        elif kind == "fraction":
            figure = Figure(int(word[0]) / int(word[2]), None)
        yield _SIGNS.get(word, word), piece.start(), piece.end(), figure


@lru_cache(maxsize=4096)
def words_of(phrase: str) -> tuple[str, ...]:
    return tuple(word for word, *_ in scan(phrase))
