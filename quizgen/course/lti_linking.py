"""Link a platform's course to one here, and let its staff in."""

from datetime import datetime
from itertools import count

from sqlalchemy import Connection

from quizgen.course.lti_logins import Arrival
from quizgen.course.staffing import create_course
from quizgen.errors import QuizgenError
from quizgen.store import lti_courses, lti_people, staff
from quizgen.store.course_settings import CourseSettings
from quizgen.store.courses import Course, open_course
from quizgen.store.database import Database
from quizgen.store.lti_courses import Context
from quizgen.store.people import Account, Role, add_account, give_role


def linked_context(database: Database, arrival: Arrival) -> Context | None:
    with database.reading() as connection:
        return lti_courses.context_where(connection, **_context_key(arrival))


def link_new_course(
    database: Database, arrival: Arrival, title: str, settings: CourseSettings, now: datetime
) -> None:
    with database.writing() as connection:
        account = _account(connection, arrival, now)
    course = create_course(database, account, title, settings, now)
    with database.writing() as connection:
        _link(connection, arrival, course)


def link_existing_course(database: Database, arrival: Arrival, code: str, now: datetime) -> None:
    """`code` is an invitation to teach the course, which only one of its instructors can have made."""
    with database.writing() as connection:
        proof = staff.link_with_token(connection, code.strip().rpartition("/")[2], now)
        if not (
            proof
            and proof.course
            and proof.role == "instructor"
            and staff.use_links(connection, now, token_hash=proof.token_hash)
        ):
            raise QuizgenError("That linking code is wrong, used or out of date. Get a new one.")
        _link(connection, arrival, proof.course)


def unlink(database: Database, course: Course, now: datetime) -> None:
    with database.writing() as connection:
        open_course(connection, course.name, now)
        lti_courses.remove_context(connection, course)


def staff_arriving(
    database: Database, context: Context, arrival: Arrival, role: Role, now: datetime
) -> Account:
    """The platform decides their role afresh at each launch."""
    with database.writing() as connection:
        account = _account(connection, arrival, now)
        open_course(connection, context.course.name, now)
        # Whoever has had charge of a course from the command line keeps it.
        for member, theirs in (staff.staff_of(connection, context.course) | {account: role}).items():
            give_role(connection, context.course, member, theirs)
    return account


def _context_key(arrival: Arrival) -> dict[str, int | str | None]:
    return {
        "platform_id": arrival.platform.id,
        "deployment_id": arrival.launch.deployment_id,
        "context_id": arrival.launch.context_id,
    }


def _link(connection: Connection, arrival: Arrival, course: Course) -> None:
    key = _context_key(arrival)
    lti_courses.add_context(connection, course, **key, title=arrival.launch.context_title or course.title)
    if not lti_courses.context_where(connection, **key, course_id=course.id):
        raise QuizgenError(f'"{course.title}" is linked to another course page. Unlink it there first.')


def _account(connection: Connection, arrival: Arrival, now: datetime) -> Account:
    """Never a password account, whatever its address: a platform cannot speak for one."""
    platform, person = arrival.platform, arrival.launch.person
    while not (account := lti_people.staff_account(connection, platform.id, person.subject)):
        # With a space in it, it cannot be the address of an account that is made later.
        label = f"{person.email or f'user {person.subject}'} on {platform.name}"
        labels = (label + f", {number}" * (number > 1) for number in count(1))
        free = next(one for one in labels if not staff.account_with_email(connection, one))
        made = add_account(connection, free, person.name or f"{platform.name} user", None, now)
        lti_people.offer_staff_account(connection, platform.id, person.subject, made)
    return account
