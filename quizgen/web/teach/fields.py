"""Read a form's fields as choices, numbers, times and files."""

from collections.abc import Sequence
from datetime import datetime
from typing import TypeVar
from zoneinfo import ZoneInfo

from starlette.exceptions import HTTPException

from quizgen.course.local_times import read_time
from quizgen.errors import QuizgenError
from quizgen.tables import quoted
from quizgen.web.visit import Visit

Choice = TypeVar("Choice")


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
