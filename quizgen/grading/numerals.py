"""One numeral, in digits or in words. Answer boxes and paragraphs both read theirs here."""

import math
import re
import unicodedata
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Literal

from quizgen.errors import UnreadableAnswer

Relation = Literal["=", "<", ">"]


@dataclass(frozen=True)
class Reading:
    value: float
    relation: Relation = "="
    # Decimals as written, in the units of `value`; None for a fraction, which is exact.
    places: int | None = None


_LOOK_ALIKES = {
    character: plain
    for plain, characters in {
        "-": "−➖˗⁃",
        "'": "‘’‚‛′´`ʼ٬",
        '"': "“”„‟″«»",
        ".": "٫。",
        ",": "،、",
        "/": "⁄∕÷",
        "%": "٪",
        "*": "∗⁎",
        "≤": "⩽≦",
        "≥": "⩾≧",
        "≈": "≃≅∼≒",
    }.items()
    for character in characters
}
_UNUSUAL = re.compile(r"[^\0-_a-\x7f]")
_RAISED_POINT = re.compile(r"(?<![\w.)])(\d*)[·⋅∙•](?=\d)(?!10[\^⁻])")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+", "^*(){} ")

EXPONENT = (
    r"(?:\s?[eE][-+]?\d+"
    r"|\s?[xX×*·⋅]\s?10\s?(?:(?:\^|\*\*)\s?(?:[-+]?\d+|[({][-+]?\d+[)}])|[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+))"
)
_DIGITS = (
    r"(?:[1-9]\d{0,2}(?:,\d{3}){1,6}\.\d+|[1-9]\d{0,2}(?:\.\d{3}){1,6},\d+|[1-9]\d{0,2}(?:,\d{3}){2,6}(?!\d)"
    r"|\d+(?:[.,]\d+)?|\.\d+)"
)
# As SPSS prints ",002" where the decimal mark is a comma. In "F(1 ,18)" the comma is no such mark.
_BARE_COMMA = r"(?:(?<=[=<>≤≥])|(?<=[^\d ] ))-?,\d+"
# One numeral in normalised running text. It has no groups; a dash that joins two things is not a sign.
NUMERAL = rf"(?:(?:(?<![\w.)%-])[-+])?(?:(?<![\w.])|(?<=[^\W\d]\.)(?=\d)){_DIGITS}{EXPONENT}?|{_BARE_COMMA})"
# A simple fraction in normalised running text, such as "2/3", "½" or "1½". A mark, such as "7/7", is none.
FRACTION = r"(?:(?<![\d.,])(?:[1-4]/[2-5](?![\d.,]\d|\d)|\d{0,6}[¼-¾⅐-⅞]))"

_PARTS = re.compile(rf"(?P<sign>[-+]?)(?P<digits>[\d.,' ]*[\d.])(?P<exponent>{EXPONENT})?")
_UNGROUPED = re.compile(r"(?P<whole>\d*)(?:[.,](?P<decimals>\d*))?")
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}(?:(?P=mark)\d{3})*)(?:(?!(?P=mark))[.,](?P<decimals>\d*))?"
)


@lru_cache(maxsize=1024)
def _plain(character: str) -> str:
    if character in _LOOK_ALIKES:
        return _LOOK_ALIKES[character]
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    if category == "Pd":
        return "~" if character in "〜〰" else "-"
    if category in ("Zs", "Cf"):
        return " "
    if unicodedata.decomposition(character).startswith(("<wide>", "<small>", "<font>")):
        return unicodedata.normalize("NFKC", character)[0]
    return character


def normalise(text: str) -> str:
    """`text` with plain digits, dashes, quotes and spaces. Each character keeps its place."""
    plain = _UNUSUAL.sub(lambda character: _plain(character[0]), text)
    return plain if plain.isascii() else _RAISED_POINT.sub(r"\1.", plain)


@lru_cache(maxsize=4096)
def read_numeral(text: str) -> Reading:
    """The value of one normalised numeral, such as "-0,85", "1,234.5" or "3.1e-2"."""
    parts = _PARTS.fullmatch(text.strip())
    digits = parts and (_UNGROUPED.fullmatch(parts["digits"]) or _GROUPED.fullmatch(parts["digits"]))
    if not parts or not digits or not (digits["whole"] or digits["decimals"]):
        raise UnreadableAnswer(
            f'"{text}" is not one number. Type one number, with no spaces and one decimal point at most.'
        )
    if not parts["exponent"] and re.fullmatch(r"[1-9]\d{0,2},\d{3}", parts["digits"]):
        raise UnreadableAnswer(
            f'The comma in "{text}" could mark decimals or thousands. '
            f"Type {text.replace(',', '.')} or {text.replace(',', '')}, whichever you mean."
        )
    power = re.sub(r"^\s?(?:[eE]|.\s?10)", "", parts["exponent"] or "e0").translate(_SUPERSCRIPTS).strip()
    whole, decimals = re.sub(r"\D", "", digits["whole"]), digits["decimals"] or ""
    value = float(f"{parts['sign']}0{whole}.{decimals}e{power}")
    if len(power) > 5 or math.isinf(value) or (value == 0 and (whole + decimals).strip("0")):
        raise UnreadableAnswer("That number is too large or too small to read. Check its power of ten.")
    return Reading(value + 0.0, "=", max(0, len(decimals) - int(power)))


def read_fraction(text: str) -> Reading:
    """The value of text that FRACTION matches."""
    if "/" in text:
        return Reading(int(text[0]) / int(text[2]))
    return Reading(int(text[:-1] or 0) + unicodedata.numeric(text[-1]))


def as_proportion(percentage: Reading) -> Reading:
    """72.7 as .727, with no binary noise."""
    places = None if percentage.places is None else percentage.places + 2
    return Reading(float(Decimal(repr(percentage.value)).scaleb(-2)), percentage.relation, places)
