"""One answer as it was handed in, and what spreadsheets do to answers on the way."""

import math
import re
from dataclasses import dataclass
from typing import Literal

from quizgen.errors import UnreadableAnswer
from quizgen.grading.numerals import normalise, read_numeral

Reading = Literal["as_typed", "decimal_comma", "spoilt", "unasked", "withdrawn"]

_CONVERTED = (
    "A spreadsheet seems to have turned this answer into a date, an error code or a negative in brackets, "
    "so what was typed is not known. Type it again in a cell formatted as text."
)
_SIGN_LOST = (
    'A "?" stands before a number, as it does when a minus sign is lost in saving a sheet. '
    "Type the sign again, and save the sheet as .xlsx or CSV UTF-8."
)
_NOT_ASKED = "The form had no field for this answer, so it needs to be marked by hand."

# The short names of the months in the languages of western and northern Europe.
_MONTH = (
    r"(?:j[aä]n|ene|gen|f[eé][bv]|m[aä]r|mrz|mrt|a[pvb]r|ma[yijg]|mei|ju[nl]|jui[nl]|giu|lug|aug|ago|ao[uû]|se[pt]"
    r"|o[cktu]t|nov|d[eéi][cz]|des)[^\W\d]{0,6}\.?"
)
_TIME = r"\d{1,2}:\d\d:\d\d(?:\.\d+)?(?: [AP]M)?"
_SPOILT = re.compile(
    rf"(?:\d{{1,2}}(?:[-/]|\. ?){_MONTH}(?:[-/ ]\d{{2,4}})?|{_MONTH}[-/ ]\d{{2,4}}"
    rf"|\d{{4}}-\d\d-\d\d|\d{{1,4}}(?P<mark>[-/.])\d{{1,2}}(?P=mark)(?:\d\d){{1,2}})(?:[ T]{_TIME})?"
    rf"|{_TIME}|#[^\W\d_][\w/¡¿]*[?!]|#N/[AV]|#NV|###+|Err:\d{{3}}|\((?:\d+|[\d,]*\.\d+)\)",
    re.IGNORECASE,
)
_CLEAR_DECIMAL_COMMA = re.compile(r"[-−]?(?:0?,\d+|\d+,(?:\d{1,2}|\d{4,})|\d{4,},\d+) ?%?")
# Next to a bracket, as in F(1,120), a comma parts two numbers.
_DOUBTFUL_COMMA = re.compile(r"(?<![\d.,(])([1-9]\d{0,2}),(\d{3})(?![.,]?\d|\))")
_LOST_SIGN = re.compile(r"\?[.,]?\d")
_FILLER = re.compile(
    r"[-–—−_./]+|#?n[/.]?a\.?|abs(?:ent|\.)?|missing|excused|dns|no (?:show|submission)|not handed in"
    r"|(?:did )?not submit(?:ted)?",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Entry:
    typed: str
    reading: Reading = "as_typed"

    @property
    def for_marking(self) -> str:
        if self.reading == "spoilt":
            return ""
        return _DOUBTFUL_COMMA.sub(r"\1.\2", self.typed) if self.reading == "decimal_comma" else self.typed

    @property
    def why_unknown(self) -> str:
        """Empty if this is the student's answer."""
        if self.reading != "spoilt":
            return _NOT_ASKED if self.reading == "unasked" else ""
        return _SIGN_LOST if _LOST_SIGN.search(self.typed) else _CONVERTED

    @property
    def is_filler(self) -> bool:
        return bool(_FILLER.fullmatch(self.typed))

    def in_box(self, kind: str) -> "Entry":
        """Outside a number box, a comma may belong to a point or a sentence, so it stays as typed."""
        return Entry(self.typed) if self.reading == "decimal_comma" and kind != "number" else self

    def is_resaved_as(self, later: "Entry") -> bool:
        """Whether `later` differs by no more than opening and saving a sheet does."""
        if plain_minus(self.typed).split() == plain_minus(later.typed).split():
            return True
        if not self.typed:
            return False
        ours = _plain_number(self.for_marking)
        theirs = _plain_number(later.for_marking) or _plain_number(later.typed.replace(",", "."))
        if ours is None or theirs is None or ours[1] != theirs[1]:
            return False
        # Excel saves the ten figures that a cell shows.
        return math.isclose(ours[0], theirs[0], rel_tol=1e-9, abs_tol=1e-9)


BLANK, UNASKED = Entry(""), Entry("", "unasked")


def plain_minus(text: str) -> str:
    """A sheet saved as Windows-1252 has "?" for a true minus sign."""
    return text.replace("−", "-")


def shows_decimal_comma(text: str) -> bool:
    return bool(_CLEAR_DECIMAL_COMMA.fullmatch(text))


def entry_from_cell(text: str, *, decimal_commas: bool) -> Entry:
    if _SPOILT.fullmatch(text) or _LOST_SIGN.search(text):
        return Entry(text, "spoilt")
    return Entry(text, "decimal_comma" if decimal_commas and _DOUBTFUL_COMMA.search(text) else "as_typed")


def _plain_number(text: str) -> tuple[float, bool] | None:
    """The value of a bare numeral, and whether it has a percent sign."""
    numeral = normalise(text).strip()
    try:
        return read_numeral(numeral.removesuffix("%")).value, numeral.endswith("%")
    except UnreadableAnswer:
        return None
