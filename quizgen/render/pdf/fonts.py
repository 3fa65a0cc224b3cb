"""Which font a script needs, and what to say when the computer has none."""

import re
import unicodedata
from contextlib import suppress

import typst

from quizgen.errors import QuizgenError

DEVANAGARI = re.compile("[\u0900-\u097f]+")
# By the first word of a character's Unicode name. Most other scripts' Noto fonts are named after that word.
_FONTS_BY_SCRIPT = {
    "CJK": ("Chinese or Japanese", "Noto Sans CJK"),
    "HIRAGANA": ("Japanese", "Noto Sans CJK"),
    "KATAKANA": ("Japanese", "Noto Sans CJK"),
    "HANGUL": ("Korean", "Noto Sans CJK"),
    "LATIN": ("Latin", "Noto Serif"),
    "CANADIAN": ("Canadian syllabic", "Noto Sans Canadian Aboriginal"),
    "MEETEI": ("Meetei Mayek", "Noto Sans Meetei Mayek"),
    "OL": ("Ol Chiki", "Noto Sans Ol Chiki"),
    "": ("symbol", "Noto Sans Symbols 2 or Noto Emoji"),
}


class MissingFont(QuizgenError):
    def __init__(self, text: str) -> None:
        letter = next((one for one in text if unicodedata.category(one)[0] in "LM"), None)
        word = re.split("[ -]", unicodedata.name(letter, ""))[0] if letter else ""
        self.script, font = _FONTS_BY_SCRIPT.get(word, (word.title(), f"Noto Sans {word.title()}"))
        self.remedy = (
            f"Install one, such as {font} (free from fonts.google.com/noto), "
            "or put its file in a folder and name that folder with --fonts."
        )
        super().__init__(
            f'No font on this computer can print the {self.script} characters in "{text}". {self.remedy}'
        )


def devanagari_family(fonts: typst.Fonts) -> str | None:
    """Typst's own maths font has the letters but cannot join them, so it would misspell a name."""
    # Imported here because few classes need it, and it is slow to load.
    from fontTools.ttLib import TTFont

    for font in sorted(fonts.fonts(), key=lambda font: ("Devanagari" not in font.family, font.family)):
        if font.path:
            # A font with no rules for joining, or one that cannot be read, is passed over.
            with suppress(Exception), TTFont(font.path, fontNumber=font.index, lazy=True) as file:
                scripts = {record.ScriptTag for record in file["GSUB"].table.ScriptList.ScriptRecord}
                if scripts & {"deva", "dev2"} and ord("क") in file.getBestCmap():
                    return font.family
    return None
