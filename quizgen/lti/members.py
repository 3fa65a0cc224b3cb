"""Read a course's members from its platform, page by page."""

from collections.abc import Iterator
from contextlib import suppress

from pydantic import BaseModel, ConfigDict

from quizgen.lti.gateway import Gateway, PlatformError
from quizgen.lti.launches import Id, Launch
from quizgen.lti.paging import pages
from quizgen.lti.people import Person, described
from quizgen.lti.platforms import SPEC, extended

_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
_MEDIA_TYPE = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
MAX_MEMBERS = 50_000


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
    next: str | None = None


def read_students(gateway: Gateway, url: str) -> list[Person]:
    students: dict[str, Person] = {}
    for person in _active_members(gateway, url):
        if person.role == "student":
            students[person.subject] = person
        if len(students) > MAX_MEMBERS:
            raise PlatformError(f"The class list has over {MAX_MEMBERS:,} students.")
    return list(students.values())


def with_checked_role(gateway: Gateway, launch: Launch) -> Launch:
    """Moodle launches a non-editing teacher as an instructor, but lists them as a learner: a marker here."""
    url, person = launch.members_url, launch.person
    # Only those who can edit a course are sent to pick its links.
    if gateway.platform.kind != "moodle" or person.role != "instructor" or launch.is_deep_linking or not url:
        return launch
    # The short list settles most launches. A manager who is not enrolled is on neither.
    with suppress(PlatformError):
        for listing in (extended(url, role="Instructor"), url):
            for member in _active_members(gateway, listing):
                if member.subject == person.subject:
                    can_edit = member.role == "instructor"
                    return launch if can_edit else launch.model_copy(update={"roles": ["TeachingAssistant"]})
    return launch


def _active_members(gateway: Gateway, url: str) -> Iterator[Person]:
    for page in pages(gateway, url, _SCOPE, _MEDIA_TYPE, _Page, "the class list"):
        for one in page.members:
            if one.status in (None, "Active"):
                name = one.name or f"{one.given_name or ''} {one.family_name or ''}"
                yield described(one.user_id, one.roles, name, one.email, one.lis_person_sourcedid)
