"""English number words: "forty-five", "three and a half", "two point five"."""

import re

from quizgen.grading.numerals import Reading

_UNITS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {
    **dict.fromkeys(("zero", "nought", "naught", "oh"), 0),
    **{word: value for value, word in enumerate((*_UNITS, *_TEENS, "nineteen"), start=1)},
    **{word: 10 * value for value, word in enumerate(_TENS, start=2)},
}
_ORDINALS = ("half", "third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_SHARES = {
    **{word: parts for parts, word in enumerate(_ORDINALS, start=2)},
    **{"twelfth": 12, "twentieth": 20, "hundredth": 100},
}

_UNIT = rf"(?:{'|'.join(_UNITS)})\b"
_DIGIT = rf"(?:zero\b|nought\b|oh\b|{_UNIT})"
_TO_99 = rf"(?:(?:{'|'.join(_TENS)})\b(?:[ -]{_UNIT})?|(?:{'|'.join(_TEENS)}|nineteen)\b|{_UNIT})"
_TO_999 = rf"(?:(?:a|{_UNIT})[ -]hundred\b(?: (?:and )?{_TO_99})?|{_TO_99})"
_WHOLE = rf"(?:(?:a|{_TO_999}) thousand\b(?: (?:and )?{_TO_999})?|{_TO_999}|(?:zero|nought|naught)\b)"
_SHARE = rf"(?:(?:an?|{_UNIT})[ -](?:{'|'.join(_SHARES)})s?\b|half\b)"
_DECIMALS = rf"point (?:{_DIGIT}(?:[ -]{_DIGIT}){{0,15}}|{_TO_99})"
# One number in words, in running text. It has no groups.
NUMBER_IN_WORDS = rf"(?i:\b(?:{_SHARE}|{_DECIMALS}|{_WHOLE}(?:[ -]and[ -]{_SHARE}| {_DECIMALS})?))"


def read_words(words: str) -> Reading | None:
    """The number that the whole of `words` spells, or None."""
    spelt, sign = re.subn(r"^(?:minus|negative) ", "", " ".join(words.lower().replace("-", " ").split()))
    if not re.fullmatch(NUMBER_IN_WORDS, spelt, re.ASCII):
        return None
    direction = -1 if sign else 1
    if share := re.search(rf"{_SHARE}$", spelt):
        *count, name = share[0].split()
        value = _whole(spelt[: share.start()]) + (_whole(" ".join(count)) or 1) / _SHARES[name.rstrip("s")]
        return Reading(direction * value)
    whole, _, after_point = spelt.partition("point")
    digits = [_VALUES[word] for word in after_point.split()]
    decimals = str(sum(digits)) if digits and digits[0] > 9 else "".join(map(str, digits))
    return Reading(direction * float(f"{_whole(whole)}.{decimals}") + 0.0, "=", len(decimals))


def _whole(words: str) -> int:
    thousands = rest = 0
    for word in words.split():
        if word == "thousand":
            thousands, rest = 1000 * (rest or 1), 0
        elif word == "hundred":
            rest = 100 * (rest or 1)
        else:
            rest += _VALUES.get(word, 0)
    return thousands + rest
