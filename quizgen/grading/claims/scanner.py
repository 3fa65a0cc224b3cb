"""Cut text into words, numbers and signs, keeping the place of each."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from quizgen.errors import UnreadableAnswer
from quizgen.figures import places_for, rounded
from quizgen.grading.number_words import NUMBER_IN_WORDS, read_words
from quizgen.grading.numerals import FRACTION, NUMERAL, normalise, read_fraction, read_numeral

_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉İ_", "0123456789I ")
_SIGNS = {"->": "→", "=>": "→", "-->": "→", "[": "(", "]": ")", "{": "(", "}": ")", "&": "and"}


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
                printed = scale * rounded(truth, places)
                if rounded(printed, self.places) == self.value:
                    return True
        return self.twin is not None and self.twin.is_(truth, scale=scale, shown=shown)

    def has_size(self, truth: float, *, scale: float = 1, shown: int = 3) -> bool:
        """As `is_`, whatever the signs."""
        return self.is_(-abs(truth) if self.value < 0 else abs(truth), scale=scale, shown=shown)


@cache
def _piece() -> re.Pattern[str]:
    return re.compile(
        r" *(?:"
        r"(?P<word>(?:[a-z]\.){2,3}(?!\d)|\b(?:i\.e|e\.g|n\.s)\b"
        r"|\b(?:r2|h[01]|[bβ][01]|df[12]|3rd)\b(?![.,]\d))"
        rf"|(?P<spelt>(?=[aefhnopstz]){NUMBER_IN_WORDS})"
        rf"|(?P<fraction>{FRACTION})"
        r"|(?P<letters>[^\W\d]+(?:'[a-z]+)?)"
        rf"|(?P<numeral>{NUMERAL}|(?<=\b[pbr])\.\d+|\d+(?:[.,]\d+)?)"
        r"|(?P<hyphen>(?<=[\w%])-(?=[^\W\d])|[*'\"`]|$)"
        r"|(?P<sign>--?>|=>|[<>=]=|\n|\S))"
    )


@lru_cache(maxsize=1024)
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


def _in_words(text: str) -> Figure | None:
    reading = read_words(text)
    return Figure(reading.value, reading.places) if reading else None


def scan(text: str) -> Iterator[tuple[str, int, int, Figure | None]]:
    """Each piece of `text` in lower case, with its start, its end and, if it is a number, its figure."""
    # A row of underscores is a blank left unfilled; one alone joins the words of a name.
    plain = re.sub("__+", lambda blank: "□".ljust(len(blank[0])), normalise(text))
    # Other white space becomes spaces, so that every run of it is crossed once.
    plain = re.sub(r"[^\S\n ]", " ", plain).translate(_SUBSCRIPTS).lower()
    for piece in _piece().finditer(plain):
        kind = piece.lastgroup or ""
        word, figure = piece[kind], None
        if kind == "letters":
            if "'" in word:
                word = (word if word in ("it's", "that's") else word.removesuffix("'s")).replace("'", "")
        elif kind == "hyphen":
            continue
        elif kind == "word":
            word = word.replace(".", "")
        elif kind == "numeral":
            figure = _numeral(word)
        elif kind == "spelt":
            figure = _in_words(word)
        elif kind == "fraction":
            figure = Figure(read_fraction(word).value, None)
        elif word == "∞":
            figure = Figure(math.inf, 0)
        yield _SIGNS.get(word, word), piece.start(kind), piece.end(), figure


@lru_cache(maxsize=4096)
def words_of(phrase: str) -> tuple[str, ...]:
    return tuple(word for word, *_ in scan(phrase))
