"""Paper codes and student ids, made and matched so that they survive spreadsheets and file systems."""

import hashlib
import re
import secrets
import unicodedata
from collections.abc import Iterable
from decimal import Decimal

# No vowels, so a code spells no word and Excel sees no month or power of ten in it; no look-alikes.
_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_RESERVED_ON_WINDOWS = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.IGNORECASE)


def new_paper_code() -> str:
    rest = (secrets.choice(_LETTERS + "23456789") for _ in range(9))
    return tidy_paper_code(secrets.choice(_LETTERS) + "".join(rest))


def tidy_paper_code(typed: str) -> str:
    """A code as it is printed, however its case and dash were typed."""
    code = re.sub(r"[\W_]", "", typed).upper()
    return f"{code[:5]}-{code[5:]}" if len(code) > 5 else code


def loose_id(student_id: str) -> str:
    """What is left of an id whose case, leading zeros and number format cannot be trusted."""
    text = unicodedata.normalize("NFC", student_id).strip().removeprefix("'").casefold()
    if re.fullmatch(r"[1-9]\d{0,2}(?:[., \u00a0\u202f']\d{3})+", text):
        return re.sub(r"\D", "", text)
    whole = re.fullmatch(r"0*(\d+?)(?:[.,]0+)?", text)
    return whole[1] if whole else text


def could_be(typed: str, student_id: str) -> bool:
    """Whether a spreadsheet could have made `typed` of this id, as it makes 2.02601E+11 of a long one."""
    if re.fullmatch(r"\d(?:[.,]\d+)?E\+\d\d", typed, re.IGNORECASE) and student_id.isdecimal():
        shown = Decimal(typed.replace(",", "."))
        return abs(Decimal(student_id) - shown) <= Decimal(1).scaleb(int(shown.as_tuple().exponent))
    if len(student_id) > 15 and student_id.isdecimal() and typed.isdecimal():
        # A spreadsheet's numbers keep fifteen figures.
        ours, theirs = loose_id(student_id), loose_id(typed)
        return ours == theirs or ours[:15].ljust(len(ours), "0") == theirs
    return loose_id(typed) == loose_id(student_id)


def slips_of(student_id: str) -> list[str]:
    """Two ids share one of these if they differ by a character mistyped, added, dropped or moved."""
    text = student_id.casefold()
    return [text, *(text[:at] + text[at + 1 :] for at in range(len(text)))]


def file_stems(student_ids: Iterable[str]) -> dict[str, str]:
    """A safe file name for each id, distinct even where case is ignored. Later ids move no earlier one."""
    stems, taken = {}, set()
    for student_id in student_ids:
        stem = re.sub(r"[^A-Za-z0-9@._-]|^[.-]|\.$", "_", student_id[:60])
        if _RESERVED_ON_WINDOWS.match(stem):
            stem = f"_{stem}"
        if stem != student_id or stem.lower() in taken:
            # No id keeps a "+", so this cannot clash with a plain name.
            stem += "+" + hashlib.sha256(student_id.encode()).hexdigest()[:10]
        taken.add(stem.lower())
        stems[student_id] = stem
    return stems
