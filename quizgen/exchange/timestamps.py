"""When each response to a form was sent, under every order of day and month that its column allows."""

import re
from collections.abc import Sequence
from datetime import datetime, timedelta

_STAMP = re.compile(
    r"(\d{1,4})[-/.] ?(\d{1,2})[-/.] ?(\d{1,4})\.?"
    r"(?:[, T]+(?:klo?\.? )?(\d{1,2})[:.](\d\d)(?:[:.](\d\d(?:\.\d+)?))?"
    r"\s*(?:(?P<half>[ap])\.?\s?m\b\.?)?\s*(?:(?:GMT|UTC)?(?P<sign>[-+])(\d{1,2}):?(\d\d)?|(?-i:[A-Z]{1,5}))?)?",
    re.IGNORECASE,
)
_YEAR_FIRST, _DAY_FIRST, _MONTH_FIRST = (0, 1, 2), (2, 1, 0), (2, 0, 1)
_YEAR_THEN_DAY = (0, 2, 1)

Order = tuple[int, int, int]


def is_timestamp(cell: str) -> bool:
    return bool((found := _STAMP.fullmatch(cell)) and found[4])


def possible_times(cells: Sequence[str]) -> list[tuple[datetime, ...]]:
    """For each cell, its time under each reading of the column; none if it cannot be read."""
    stamps = [_STAMP.fullmatch(cell) for cell in cells]
    year_last = [one for one in stamps if one and len(one[1]) < 4]
    orders = [one for one in (_DAY_FIRST, _MONTH_FIRST) if all(_time(stamp, one) for stamp in year_last)]
    # A spreadsheet from another country converts the dates that it can, back to front, and leaves the rest.
    converted = (_YEAR_FIRST, _YEAR_THEN_DAY) if year_last else (_YEAR_FIRST,)

    def times(stamp: re.Match[str]) -> tuple[datetime, ...]:
        found = [
            (_time(stamp, other) or _time(stamp, _YEAR_FIRST)) if len(stamp[1]) == 4 else _time(stamp, order)
            for order in orders
            for other in converted
        ]
        return tuple(filter(None, found))

    return [times(stamp) if stamp else () for stamp in stamps]


def _time(stamp: re.Match[str], order: Order) -> datetime | None:
    year, month, day = (int(stamp[at + 1]) for at in order)
    hour = int(stamp[4] or 0)
    if stamp["half"]:
        hour = hour % 12 + 12 * (stamp["half"].lower() == "p")
    ahead = timedelta(hours=int(stamp[9] or 0), minutes=int(stamp[10] or 0))
    try:
        local = datetime(year + 2000 * (year < 100), month, day, hour, int(stamp[5] or 0))
        return local + timedelta(seconds=float(stamp[6] or 0)) + (ahead if stamp["sign"] == "-" else -ahead)
    except (ValueError, OverflowError):
        return None
