"""Make a course, and choose who teaches and marks it."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count

from sqlalchemy import Connection

from quizgen.course.finding import DEFAULT_COURSE
from quizgen.errors import QuizgenError
from quizgen.store import staff
from quizgen.store.columns import storable
from quizgen.store.course_settings import CourseSettings, all_courses, store_settings
from quizgen.store.courses import Course, add_course, open_course
from quizgen.store.database import Database
from quizgen.store.people import Account, Role, give_role, roles_of
from quizgen.store.quizzes import quizzes_in

INVITATION_LASTS = timedelta(days=7)


def create_course(
    database: Database, account: Account, title: str, settings: CourseSettings, now: datetime
) -> Course:
    """Always a new course, even if someone else has one of this title."""
    with database.writing() as connection:
        names = _names_for(connection, account, title)
        course = next(filter(None, (add_course(connection, name, now) for name in names)))
        store_settings(connection, course, settings)
        give_role(connection, course, account, "instructor")
    return course


def rename_course(database: Database, account: Account, course: Course, title: str, now: datetime) -> None:
    """Only before its first quiz. After that, a quiz file that named it would start a second course."""
    with database.writing() as connection:
        open_course(connection, course.name, now)
        if quizzes_in(connection, course):
            raise QuizgenError("A course keeps its name once a quiz has been issued.")
        taken = {one.name for one in all_courses(connection) if one.id != course.id}
        names = _names_for(connection, account, title, course)
        staff.store_course_name(connection, course, next(name for name in names if name not in taken))


def _names_for(
    connection: Connection, account: Account, title: str, renamed: Course | None = None
) -> Iterator[str]:
    """The names by which commands could know a course of this title, best first."""
    title = " ".join(storable(title).split())
    if not 0 < len(title) <= 90 or "~" in title:
        raise QuizgenError("Give the course a name of 90 characters at most, with no ~ in it.")
    if any(
        one.title.casefold() == title.casefold() for one in roles_of(connection, account) if one != renamed
    ):
        raise QuizgenError(f'You have a course called "{title}" already. Add the year or the group.')
    # Whoever had the command line's usual name would be handed every quiz issued with no --course.
    first = 2 if title == DEFAULT_COURSE else 1
    return (title if number == 1 else f"{title} ~{number}" for number in count(first))


def invite(database: Database, course: Course, role: Role, now: datetime) -> str:
    with database.writing() as connection:
        return staff.add_link(
            connection, "invitation", now + INVITATION_LASTS, course_id=course.id, role=role
        )


def cancel_invitations(database: Database, course: Course, now: datetime) -> None:
    with database.writing() as connection:
        staff.use_links(connection, now, course_id=course.id)


def add_to_staff(connection: Connection, course: Course, account: Account, role: Role, now: datetime) -> None:
    open_course(connection, course.name, now)
    members = staff.staff_of(connection, course)
    if members.get(account) in (role, "instructor"):
        raise QuizgenError("You are on this course's staff already. Send the link to the person it is for.")
    # Whoever has had charge of a course from the command line keeps it.
    for member, theirs in (members | {account: role}).items():
        give_role(connection, course, member, theirs)


def remove_from_staff(database: Database, course: Course, account: Account, now: datetime) -> None:
    """Removing an instructor also cancels the open invitations, since they may have kept one."""
    with database.writing() as connection:
        open_course(connection, course.name, now)
        members = staff.staff_of(connection, course)
        role = members.pop(account, None)
        if "instructor" not in members.values():
            raise QuizgenError("A course must keep an instructor. Invite another first.")
        staff.take_role(connection, course, account)
        if role == "instructor":
            staff.use_links(connection, now, course_id=course.id)
