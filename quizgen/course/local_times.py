"""Times as people write and read them, in the course's zone. They are stored, and compared, in UTC."""

import re
from datetime import UTC, datetime, time
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from tzlocal import get_localzone_name

from quizgen.errors import QuizgenError, did_you_mean

START_OF_DAY, END_OF_DAY = time(0, 0), time(23, 59, 59)

_WRITTEN = re.compile(
    r"(?P<date>2\d{3}-\d\d-\d\d)(?:[ T]+(?P<time>\d?\d:\d\d(?::\d\d)?) ?(?P<offset>Z|[+-]\d\d:\d\d)?)?",
    re.ASCII,
)


@cache
def zone_names() -> dict[str, str]:
    """Each with its spelling for people."""
    # Names such as EST and GMT are left out: they ignore summer time, which is seldom what is meant.
    return {one: one.replace("_", " ") for one in sorted(available_timezones()) if "/" in one or one == "UTC"}


def zone_named(name: str) -> ZoneInfo:
    known = {one.lower(): one for one in zone_names()}
    wanted = name.strip().replace(" ", "_").lower()
    if wanted in known:
        return ZoneInfo(known[wanted])
    cities = [one for key, one in sorted(known.items()) if key.endswith(f"/{wanted}")]
    hint = f' Did you mean "{cities[0]}"?' if cities else did_you_mean(name, known.values())
    raise QuizgenError(f'"{name}" is not a time zone. Name a region and city, such as Europe/London.{hint}')


def computers_zone() -> ZoneInfo:
    try:
        return ZoneInfo(get_localzone_name() or "UTC")
    except (LookupError, ValueError):
        return ZoneInfo("UTC")


def read_time(text: str, zone: ZoneInfo, date_alone: time = START_OF_DAY) -> datetime:
    """A time that the clocks skip or repeat is refused, unless its offset is given."""
    written = _WRITTEN.fullmatch(text.strip().upper())
    try:
        if not written:
            raise ValueError
        hours, _, rest = (written["time"] or date_alone.isoformat()).partition(":")
        local = datetime.fromisoformat(f"{written['date']}T{hours:0>2}:{rest}{written['offset'] or ''}")
    except ValueError:
        raise QuizgenError(
            f'"{text}" cannot be read as a time. Write the year, month and day, then the 24-hour time: '
            '"2027-03-01 14:30".'
        ) from None
    if local.tzinfo:
        return local.astimezone(UTC)
    first, second = (local.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    if first.utcoffset() == second.utcoffset():
        return first.astimezone(UTC)
    if first.timestamp() > second.timestamp():
        raise QuizgenError(
            f'There is no "{text}" in {zone.key}: the clocks go forward over it. Choose another time.'
        )
    either = " or ".join(f'"{one.isoformat(" ", "minutes")}"' for one in (first, second))
    raise QuizgenError(f'"{text}" comes twice in {zone.key}, as the clocks go back. Write {either}.')


def exact_time(moment: datetime, zone: ZoneInfo) -> str:
    local = moment.astimezone(zone)
    return f"{local.day} {local:%b %Y, %H:%M:%S %Z}"


def shown_time(moment: datetime, zone: ZoneInfo) -> str:
    local = moment.astimezone(zone)
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M %Z}"
