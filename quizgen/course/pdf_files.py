"""Remember what each PDF in a folder was set from, so that one late student does not cost a whole class."""

import hashlib
from contextlib import suppress
from pathlib import Path

from msgspec import json

from quizgen.course.folders import PRINTED_RECORD, write_whole
from quizgen.render.pdf.documents import Document
from quizgen.render.pdf.typesetting import Typesetter


class PdfFiles:
    """Several threads may write at once, each to a file of its own."""

    def __init__(self, typesetter: Typesetter, instructor: Path) -> None:
        self._typesetter, self._path = typesetter, instructor / PRINTED_RECORD
        # Each digest covers a file and its source together, so a file that someone has edited is set again.
        self._before: set[str] = set()
        self._now: set[str] = set()
        with suppress(OSError, ValueError, TypeError):
            self._before = set(json.decode(self._path.read_bytes()))

    def write(self, path: Path, document: Document) -> bytes:
        source = json.encode([self._typesetter.edition, document])
        pdf = path.read_bytes() if path.is_file() else b""
        if _digest(source, pdf) not in self._before:
            pdf = self._typesetter.pdf(document)
            write_whole(path, pdf)
        self._now.add(_digest(source, pdf))
        return pdf

    def finish(self) -> None:
        write_whole(self._path, json.encode(sorted(self._now)))


def _digest(source: bytes, pdf: bytes) -> str:
    return hashlib.sha256(source + pdf).hexdigest()
