"""Run Typst on the fixed templates, and explain a character that no font can show."""

import json
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

import typst

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.render.pdf.documents import Document

PAPER_SIZES = {"a4": "a4", "letter": "us-letter"}
_TEMPLATES = Path(__file__).with_name("typst")
_NOT_SHOWN = re.compile(r'the text `"(.*)"` could not be displayed')
# By the first word of a character's Unicode name. Most other scripts' Noto fonts are named after that word.
_FONTS_BY_SCRIPT = {
    "CJK": ("Chinese or Japanese", "Noto Sans CJK"),
    "HIRAGANA": ("Japanese", "Noto Sans CJK"),
    "KATAKANA": ("Japanese", "Noto Sans CJK"),
    "HANGUL": ("Korean", "Noto Sans CJK"),
    "LATIN": ("Latin", "Noto Serif"),
    "CANADIAN": ("Canadian syllabics", "Noto Sans Canadian Aboriginal"),
    "OL": ("Ol Chiki", "Noto Sans Ol Chiki"),
}


class MissingFont(QuizgenError):
    def __init__(self, text: str) -> None:
        letter = next((one for one in text if unicodedata.category(one)[0] in "LM"), None)
        word = unicodedata.name(letter, "").partition(" ")[0] if letter else ""
        usual = (word.title(), f"Noto Sans {word.title()}") if word else ("symbols", "Noto Sans Symbols 2")
        script, font = _FONTS_BY_SCRIPT.get(word, usual)
        self.script = script
        self.remedy = (
            f"Install one, such as {font} (free from fonts.google.com/noto), "
            "or put its file in a folder and name that folder with --fonts."
        )
        super().__init__(f'No font on this computer can print "{text}" ({script}). {self.remedy}')


class Typesetter:
    """Several threads may share one: Typst works without holding Python's lock."""

    def __init__(self, paper_size: str = "a4", font_folders: Sequence[Path] = ()) -> None:
        if paper_size.lower() not in PAPER_SIZES:
            raise QuizgenError(
                f'There is no paper size "{paper_size}".{did_you_mean(paper_size, PAPER_SIZES)} '
                f"The sizes are {' and '.join(PAPER_SIZES)}."
            )
        for folder in font_folders:
            if not folder.is_dir():
                raise QuizgenError(f"{folder} is not a folder. Name the folder that holds the font files.")
        self._paper = PAPER_SIZES[paper_size.lower()]
        self._fonts = typst.Fonts(font_paths=list(font_folders))
        self._idle: list[typst.Compiler] = []

    def pdf(self, document: Document) -> bytes:
        try:
            compiler = self._idle.pop()
        except IndexError:
            compiler = typst.Compiler(_TEMPLATES / "main.typ", root=_TEMPLATES, font_paths=self._fonts)
        data = json.dumps({**document, "paper": self._paper}, ensure_ascii=False)
        try:
            made = compiler.compile(sys_inputs={"document": data}, pdf_standards=["ua-1"], timestamp=0)
        except typst.TypstError as error:
            if missing := _NOT_SHOWN.search(error.message):
                text = re.sub(r"\\u\{(\w+)\}", lambda escaped: chr(int(escaped[1], 16)), missing[1])
                raise MissingFont(text) from None
            raise QuizgenError(f'"{document["title"]}" could not be typeset: {error.message}.') from error
        finally:
            self._idle.append(compiler)
        assert isinstance(made, bytes)
        return made

    def check_fonts(self, text: str) -> None:
        """Raise MissingFont unless every character can be printed."""
        if not text.isascii():
            self.pdf({"template": "specimen", "title": text})
