"""Someone as a platform describes them, and what their roles there make them here."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

LaunchRole = Literal["instructor", "marker", "student"]

# A role in the course, in full or in short. A role in the institution or the system opens nothing.
_COURSE_ROLE = re.compile(r"(?:http://purl\.imsglobal\.org/vocab/lis/v2/membership[#/])?(\w+)(?:#(\w+))?")
_ASSISTANTS = ("TeachingAssistant", "Grader")
_LONGEST = 254


@dataclass(frozen=True, slots=True)
class Person:
    # The platform's own id for them. Everything else may be withheld.
    subject: str
    role: LaunchRole | None
    name: str = ""
    email: str = ""
    # The institution's id for them, such as a student number.
    sourced_id: str = ""


def described(subject: str, roles: Iterable[str], *details: str | None) -> Person:
    """`details` are the name, the email address and the sourced id."""
    return Person(subject, role_from(roles), *map(_detail, details))


def role_from(roles: Iterable[str]) -> LaunchRole | None:
    """An assistant is sent as an instructor too, so the narrower role wins."""
    held = [found.groups("") for role in roles if (found := _COURSE_ROLE.fullmatch(role.strip()))]
    main = {role for role, _ in held}
    if any((kind if role == "Instructor" else role).startswith(_ASSISTANTS) for role, kind in held):
        return "marker"
    if "Instructor" in main:
        return "instructor"
    return "student" if "Learner" in main and ("Learner", "GuestLearner") not in held else None


def _detail(text: str | None) -> str:
    """A platform with nothing to put in a variable sends its name, such as $Person.sourcedId."""
    text = " ".join((text or "").replace("\0", " ").split())
    return "" if re.fullmatch(r"\$\w+(\.\w+)+", text) else text[:_LONGEST]
