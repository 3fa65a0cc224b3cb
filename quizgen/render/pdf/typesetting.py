"""Run Typst on the fixed templates, and explain a character that no font can show."""

import hashlib
import json
import re
from collections.abc import Sequence
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

import typst

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.render.pdf.documents import Document
from quizgen.render.pdf.fonts import DEVANAGARI, MissingFont, devanagari_family
from quizgen.render.pdf.text import isolated

PAPER_SIZES = {"a4": "a4", "letter": "us-letter"}
_TEMPLATES = Path(__file__).with_name("typst")
_NOT_SHOWN = re.compile(r'the text `"(.*)"` could not be displayed')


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
        inputs = {"document": json.dumps(document, ensure_ascii=False), "paper": self._paper}
        if devanagari := DEVANAGARI.search(inputs["document"]):
            if self._devanagari_family is None:
                raise MissingFont(devanagari[0])
            inputs["devanagari"] = self._devanagari_family
        try:
            compiler = self._idle.pop()
        except IndexError:
            compiler = typst.Compiler(_TEMPLATES / "main.typ", root=_TEMPLATES, font_paths=self._fonts)
        try:
            made = compiler.compile(sys_inputs=inputs, pdf_standards=["ua-1"], timestamp=0)
        except typst.TypstError as error:
            if missing := _NOT_SHOWN.search(error.message):
                text = re.sub(r"\\u\{(\w+)\}", lambda escaped: chr(int(escaped[1], 16)), missing[1])
                raise MissingFont(text) from None
            raise QuizgenError(f'"{document["title"]}" could not be typeset: {error.message}.') from error
        finally:
            self._idle.append(compiler)
        assert isinstance(made, bytes)
        return made

    @cached_property
    def edition(self) -> str:
        """Changes with anything besides a document that would change its PDF."""
        templates = [path.read_text(encoding="utf-8") for path in sorted(_TEMPLATES.glob("*.typ"))]
        fonts = sorted((font.family, font.style, font.weight) for font in self._fonts.fonts())
        return hashlib.sha256(
            json.dumps([version("typst"), self._paper, templates, fonts]).encode()
        ).hexdigest()

    @cached_property
    def _devanagari_family(self) -> str | None:
        return devanagari_family(self._fonts)

    def check_fonts(self, text: str) -> None:
        """Raise MissingFont unless every character can be printed."""
        if not text.isascii():
            self.pdf({"template": "specimen", "title": isolated(text)})
