"""Read a form's fields as choices, numbers, times and files."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import TypeVar
from zoneinfo import ZoneInfo

from pydantic import ConfigDict, TypeAdapter, ValidationError
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException

from quizgen.course.local_times import read_time
from quizgen.errors import QuizgenError
from quizgen.tables import quoted
from quizgen.web.visit import Visit

Choice = TypeVar("Choice")

# In base 64, this still fits in one request.
MAX_CARRIED = 35_000_000
_CARRIED = TypeAdapter(
    dict[str, bytes], config=ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)
)


def one_of(visit: Visit, name: str, choices: Sequence[Choice]) -> Choice:
    for choice in choices:
        if choice == visit.field(name):
            return choice
    raise HTTPException(400)


def whole_number(visit: Visit, name: str, label: str) -> int | None:
    text = visit.field(name).strip()
    if text and not (text.isdecimal() and len(text) < 10):
        raise QuizgenError(f"{label} must be a whole number, not {quoted(text)}.")
    return int(text) if text else None


def moment(visit: Visit, name: str, zone: ZoneInfo, stored: datetime | None) -> datetime | None:
    """A box shows no seconds and no offset, so one that was left alone keeps the `stored` time."""
    text = visit.field(name).strip()
    if text == in_time_box(stored, zone):
        return stored
    return read_time(text, zone) if text else None


def in_time_box(time: datetime | None, zone: ZoneInfo) -> str:
    return f"{time.astimezone(zone):%Y-%m-%dT%H:%M}" if time else ""


def uploaded(visit: Visit) -> dict[str, bytes]:
    """The files chosen as "files", or else those that a confirmation page has `carried` back."""
    files: dict[str, bytes] = {}
    for file in visit.form.getlist("files"):
        if isinstance(file, UploadFile) and file.filename:
            name = re.sub(r"[:\x00-\x1f]", "_", re.split(r"[/\\]", file.filename)[-1])
            if name in files:
                raise QuizgenError(f"Two of the files are called {quoted(name)}. Rename one, or zip them.")
            files[name] = file.file.read()
    if not files and visit.field("carried"):
        try:
            files = _CARRIED.validate_json(visit.field("carried"))
        except ValidationError:
            raise HTTPException(400) from None
    if not files:
        raise QuizgenError("Choose a file first.")
    if sum(map(len, files.values())) > MAX_CARRIED:
        raise QuizgenError(f"Upload {MAX_CARRIED // 10**6} MB at most at a time.")
    return files


def carried(files: dict[str, bytes]) -> str:
    """For a hidden field, so that the server keeps nothing between an upload and its confirmation."""
    return _CARRIED.dump_json(files).decode()


def seed_in(visit: Visit) -> int:
    text = visit.query.get("seed", "")[:9]
    return int(text) if text.isdecimal() else 1
