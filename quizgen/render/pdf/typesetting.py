"""Run Typst on the fixed templates, and explain a character that no font can show."""

import hashlib
import re
import shutil
import weakref
from collections.abc import Sequence
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from tempfile import mkdtemp

import typst
from msgspec import json

from quizgen.errors import QuizgenError, did_you_mean
from quizgen.render.pdf.documents import Document
from quizgen.render.pdf.fonts import DEVANAGARI, MissingFont, devanagari_family
from quizgen.render.pdf.tags import with_row_headings
from quizgen.render.pdf.text import isolated

PAPER_SIZES = {"a4": "a4", "letter": "us-letter"}
_TEMPLATES = Path(__file__).with_name("typst")
_NOT_SHOWN = re.compile(r'the text `"(.*)"` could not be displayed')


class _Desk:
    """A compiler for one thread at a time, with a private folder for the templates and a document.

    Typst reuses the blocks that it set for the last student, unless its `sys_inputs` have changed. So the
    document goes in a file.
    """

    def __init__(self, fonts: typst.Fonts) -> None:
        self._folder = Path(mkdtemp(prefix="quizgen-"))
        weakref.finalize(self, shutil.rmtree, self._folder, ignore_errors=True)
        for template in _TEMPLATES.glob("*.typ"):
            shutil.copyfile(template, self._folder / template.name)
        self._compiler = typst.Compiler(self._folder / "main.typ", root=self._folder, font_paths=fonts)

    def compiled(self, data: bytes) -> bytes:
        (self._folder / "document.json").write_bytes(data)
        made = self._compiler.compile(pdf_standards=["ua-1"], timestamp=0)
        assert isinstance(made, bytes)
        return made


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
        self._idle: list[_Desk] = []

    def pdf(self, document: Document) -> bytes:
        settings = {"paper": self._paper, "devanagari": None}
        if devanagari := DEVANAGARI.search(json.encode(document).decode()):
            if self._devanagari_family is None:
                raise MissingFont(devanagari[0])
            settings["devanagari"] = self._devanagari_family
        try:
            desk = self._idle.pop()
        except IndexError:
            desk = _Desk(self._fonts)
        try:
            return with_row_headings(desk.compiled(json.encode([settings, document])))
        except typst.TypstError as error:
            if missing := _NOT_SHOWN.search(error.message):
                text = re.sub(r"\\u\{(\w+)\}", lambda escaped: chr(int(escaped[1], 16)), missing[1])
                raise MissingFont(text) from None
            raise QuizgenError(f'"{document["title"]}" could not be typeset: {error.message}.') from error
        finally:
            self._idle.append(desk)

    @cached_property
    def edition(self) -> str:
        """Changes with anything besides a document that would change its PDF."""
        templates = [path.read_bytes() for path in sorted(_TEMPLATES.glob("*.typ"))]
        fonts = sorted((font.family, font.style, font.weight) for font in self._fonts.fonts())
        inputs = version("quizgen"), version("typst"), self._paper, templates, fonts
        return hashlib.sha256(repr(inputs).encode()).hexdigest()

    @cached_property
    def _devanagari_family(self) -> str | None:
        return devanagari_family(self._fonts)

    def check_fonts(self, text: str) -> None:
        """Raise MissingFont unless every character can be printed."""
        if not text.isascii():
            self.pdf({"template": "specimen", "title": isolated(text)})
