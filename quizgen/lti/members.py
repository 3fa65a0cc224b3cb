"""Read a course's members from its platform, page by page."""

import time

from pydantic import BaseModel, ConfigDict

from quizgen.lti.gateway import Gateway, PlatformError
from quizgen.lti.launches import Id
from quizgen.lti.people import Person, described
from quizgen.lti.platforms import SPEC

_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
_MEDIA_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
MAX_PAGES, MAX_MEMBERS, MAX_SECONDS = 1000, 50_000, 300


class _Member(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    user_id: Id
    roles: list[str]
    status: str | None = None
    name: str | None = None
    given_name: str | None = None
    family_name: str | None = None
    email: str | None = None
    lis_person_sourcedid: str | None = None


class _Page(BaseModel):
    members: list[_Member]
    # It belongs in the Link header, but some put it here.
    next: str | None = None


def read_students(gateway: Gateway, url: str) -> list[Person]:
    """The active ones. A list that cannot be read to its end is an error, never a shorter list."""
    students: dict[str, Person] = {}
    read: set[str] = set()
    deadline = time.monotonic() + MAX_SECONDS
    while url not in read and len(read) < MAX_PAGES and time.monotonic() < deadline:
        read.add(url)
        reply = gateway.call(url, _SCOPE, _MEDIA_TYPE)
        page = reply.read(_Page, "the class list")
        for one in page.members:
            name = one.name or f"{one.given_name or ''} {one.family_name or ''}"
            person = described(one.user_id, one.roles, name, one.email, one.lis_person_sourcedid)
            if person.role == "student" and one.status in (None, "Active"):
                students[person.subject] = person
        if len(students) > MAX_MEMBERS:
            raise PlatformError(f"The class list has over {MAX_MEMBERS:,} students.")
        if not (following := reply.next_page or page.next):
            return list(students.values())
        url = following
    raise PlatformError(f"The class list had not ended after {len(read):,} pages, so none of it was used.")
