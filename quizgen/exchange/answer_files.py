"""Read the answer files that students save from their papers: one, or a folder or zip of them."""

import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from quizgen.errors import QuizgenError
from quizgen.exchange.cells import Entry
from quizgen.exchange.hand_ins import Batch, HandIn, Refused, listed
from quizgen.tables import lone_csv

MAX_FILES = 100_000
MAX_FILE_BYTES = 1_000_000
MAX_TOTAL_BYTES = 200_000_000

_FORMAT, _VERSION = "quizgen-answers", 1
_CLUTTER = re.compile(r"(?:^|/)(?:__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$)")
_OPENS_AS_JSON = re.compile(rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*\{(?!\\rtf)")
_OPENS_AS_PAPER = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html|!-- saved from)|%PDF", re.IGNORECASE
)
_SNIFFED_BYTES = 64
_PAPER_HOLDS_NO_ANSWERS = (
    "What a student types is not kept in the paper itself. Ask for the .answers.json file that they "
    "save from it."
)


def holds_answer_files(path: Path) -> bool:
    """As opposed to being a sheet."""
    if path.is_dir() or path.suffix.lower() == ".json" or _is_zip(path):
        return True
    with path.open("rb") as file:
        start = file.read(_SNIFFED_BYTES)
    if _OPENS_AS_PAPER.match(start):
        raise QuizgenError(f"{path.name} is a page, not answers. {_PAPER_HOLDS_NO_ANSWERS}")
    return bool(_OPENS_AS_JSON.match(start))


def _is_zip(path: Path) -> bool:
    """A workbook is a zip too, and is told apart by its contents. So is a form's zipped CSV."""
    try:
        with zipfile.ZipFile(path) as archive:
            if lone_csv(archive):
                return False
            return {"[Content_Types].xml", "mimetype", "xl/workbook.xml"}.isdisjoint(archive.namelist()) and (
                # An old .xls can hold a zip of its theme.
                min((member.header_offset for member in archive.infolist()), default=0) == 0
            )
    except (zipfile.BadZipFile, NotImplementedError):
        return path.suffix.lower() == ".zip"


def read_answer_files(path: Path) -> Batch:
    """Files are known by what is in them, since students and course sites rename them."""
    hand_ins, problems, others, total = [], [], [], 0
    for count, (name, data) in enumerate(_zipped(path) if path.is_file() and _is_zip(path) else _loose(path)):
        total += len(data)
        if count >= MAX_FILES or total > MAX_TOTAL_BYTES:
            raise QuizgenError(
                f"{path.name} is over the limit of {MAX_FILES:,} files or {MAX_TOTAL_BYTES // 10**6} MB of "
                "answers. Grade it in parts."
            )
        try:
            if hand_in := _hand_in(name, data):
                hand_ins.append(hand_in)
            else:
                others.append(name)
        except QuizgenError as error:
            problems.append(f"{name} {error}")
    if problems:
        raise Refused(problems, "Replace or remove these files, and run the command again.")
    notes = [f"These are not answer files, and were left out:\n{listed(others)}"] if others else []
    if any(name.lower().endswith((".html", ".htm")) for name in others):
        notes.append(_PAPER_HOLDS_NO_ANSWERS)
    if not hand_ins:
        raise QuizgenError(
            "\n".join(
                [f"There is no answer file (NAME.answers.json) in {path}. To grade a sheet, name it.", *notes]
            )
        )
    return Batch(hand_ins, notes, copies_expected=True, whole_papers=True)


def _loose(path: Path) -> Iterator[tuple[str, bytes]]:
    for one in sorted(path.rglob("*")) if path.is_dir() else [path]:
        name = one.name if one == path else one.relative_to(path).as_posix()
        if one.is_file() and not _CLUTTER.search(name):
            with one.open("rb") as file:
                yield name, _enough_of(file)


def _zipped(path: Path) -> Iterator[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                name = member.filename.replace("\\", "/")
                if not name.endswith("/") and not _CLUTTER.search(name):
                    with archive.open(member) as file:
                        yield name, _enough_of(file)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise QuizgenError(
            f"{path.name} is damaged, has a password or is not a zip file. Unpack it and name the folder."
        ) from None


def _enough_of(file: IO[bytes]) -> bytes:
    start = file.read(_SNIFFED_BYTES)
    return start + file.read(MAX_FILE_BYTES) if _OPENS_AS_JSON.match(start) else start


def _hand_in(name: str, data: bytes) -> HandIn | None:
    """None for some other kind of file."""
    try:
        saved = json.loads(data) if len(data) <= MAX_FILE_BYTES else None
    except (ValueError, RecursionError):
        saved = None
    if not isinstance(saved, dict) or saved.get("format") != _FORMAT:
        named_as_one = re.search(r"\.answers\b.*\.json$", PurePosixPath(name).name, re.IGNORECASE)
        if not named_as_one and not (_OPENS_AS_JSON.match(data) and _FORMAT.encode() in data):
            return None
        if len(data) > MAX_FILE_BYTES:
            raise QuizgenError(f"is over the limit of {MAX_FILE_BYTES // 10**6} MB for an answer file.")
        raise QuizgenError("is damaged. Ask the student to save it again from their paper.")
    if saved.get("version") != _VERSION:
        raise QuizgenError("was saved by another version of quizgen. Upgrade quizgen to read it.")
    answers, student_id, code = saved.get("answers"), saved.get("student_id"), saved.get("paper")
    if not (
        isinstance(student_id, str)
        and isinstance(code, str)
        and code.strip()
        and isinstance(answers, dict)
        and all(isinstance(text, str) for text in answers.values())
    ):
        raise QuizgenError("has been edited. Ask the student to save it again from their paper.")
    return HandIn(
        name, student_id, "", code, {column: Entry(text.strip()) for column, text in answers.items()}
    )
