"""Who a platform's users are here, and the sessions that their launches open."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, bindparam, func, or_, select

from quizgen.exchange.identifiers import loose_id
from quizgen.lti.people import LaunchRole, Person
from quizgen.store.courses import Course, Student, insert_if_absent
from quizgen.store.direct import fetch
from quizgen.store.lti_courses import Context
from quizgen.store.lti_schema import (
    lti_contexts,
    lti_platforms,
    lti_scores,
    lti_sessions,
    lti_staff,
    lti_students,
)
from quizgen.store.people import ACCOUNT_SESSION, STUDENT_SESSION, Account, hashed
from quizgen.store.schema import answers, courses, papers, students
from quizgen.store.web_schema import accounts, attempts, course_roles


class Enrolled(NamedTuple):
    student: Student
    is_withdrawn: bool
    # Both are None until a platform's user is matched to them.
    platform_id: int | None
    subject: str | None


@dataclass(frozen=True, slots=True)
class Launched:
    who: Student | Account
    course: Course
    # The platform's, which may frame the session's pages.
    sites: tuple[str, ...]


_ENROLLED = (
    select(
        *students.c["id", "roster_id", "name", "email"],
        students.c.withdrawn_at.is_not(None),
        *lti_students.c["platform_id", "subject"],
    )
    .outerjoin_from(students, lti_students)
    .where(students.c.course_id == bindparam("course"))
    .order_by(students.c.id)
)


def enrolled_in(connection: Connection, course: Course, *only: ColumnElement[bool]) -> list[Enrolled]:
    rows = connection.execute(_ENROLLED.where(*only), {"course": course.id})
    return [Enrolled(Student(*row[:4]), row[4], row[5], row[6]) for row in rows]


def enrolled_like(connection: Connection, course: Course, person: Person) -> list[Enrolled]:
    """At least all whose id or address could be this person's, so that a launch need not read the class."""
    roster_id, email = students.c["roster_id", "email"]
    same = [(email, person.email), (roster_id, person.email), (roster_id, person.sourced_id)]
    alike = [func.lower(column) == func.lower(value) for column, value in same if value]
    if person.sourced_id:
        alike.append(func.lower(roster_id).contains(loose_id(person.sourced_id), autoescape=True))
    return enrolled_in(connection, course, or_(*alike)) if alike else []


def unmatched_in(connection: Connection, course: Course) -> list[Enrolled]:
    return enrolled_in(connection, course, lti_students.c.subject.is_(None))


def enrolled_where(connection: Connection, course: Course, **which: int | str) -> Enrolled | None:
    """By columns of `lti_students`, or by `id`."""
    columns = {**dict(lti_students.c.items()), "id": students.c.id}
    found = enrolled_in(connection, course, *(columns[name] == value for name, value in which.items()))
    return found[0] if found else None


def has_work(connection: Connection, student: Student) -> bool:
    """An attempt that is begun, or an answer that was handed in."""
    theirs = select(papers.c.id).filter_by(student_id=student.id)
    begun = (select(table.c.paper_id).where(table.c.paper_id.in_(theirs)) for table in (attempts, answers))
    return any(connection.execute(query.limit(1)).first() for query in begun)


def rows_by_roster_id(connection: Connection, course: Course) -> dict[str, int]:
    query = select(*students.c["roster_id", "id"]).filter_by(course_id=course.id)
    return {row[0]: row[1] for row in connection.execute(query).all()}


def store_matches(
    connection: Connection, context: Context, matches: Mapping[int, str], now: datetime
) -> None:
    """Each student's row, and their subject. What was sent to an earlier subject is forgotten."""
    if not matches:
        return
    earlier = select(lti_students.c.student_id).filter_by(course_id=context.course.id)
    for student_id in matches.keys() & connection.scalars(earlier).all():
        for table in (lti_scores, lti_sessions, lti_students):
            connection.execute(table.delete().filter_by(student_id=student_id))
    shared = {"course_id": context.course.id, "platform_id": context.platform_id, "matched_at": now}
    connection.execute(
        lti_students.insert(),
        [{**shared, "student_id": one, "subject": subject} for one, subject in matches.items()],
    )


def staff_account(connection: Connection, platform_id: int, subject: str) -> Account | None:
    query = select(*accounts.c["id", "email", "name"]).join_from(accounts, lti_staff)
    row = connection.execute(query.filter_by(platform_id=platform_id, subject=subject)).first()
    return Account(*row) if row else None


def staff_subjects(connection: Connection, context: Context) -> set[str]:
    """Of those who have come into the course as its staff."""
    theirs = select(course_roles.c.account_id).filter_by(course_id=context.course.id)
    query = select(lti_staff.c.subject).filter_by(platform_id=context.platform_id)
    return set(connection.scalars(query.where(lti_staff.c.account_id.in_(theirs))))


def offer_staff_account(connection: Connection, platform_id: int, subject: str, account: Account) -> None:
    row = {"platform_id": platform_id, "subject": subject, "account_id": account.id}
    insert_if_absent(connection, lti_staff, [row])


def start_launched_session(
    connection: Connection, course: Course, who: Student | Account, role: LaunchRole, now: datetime
) -> str:
    """The token for the browser's cookie."""
    token = secrets.token_urlsafe(32)
    owner, lasts = ("student_id", STUDENT_SESSION) if role == "student" else ("account_id", ACCOUNT_SESSION)
    row = {"token_hash": hashed(token), "course_id": course.id, "role": role, "expires_at": now + lasts}
    connection.execute(lti_sessions.insert(), {**row, owner: who.id})
    return token


def end_launched_session(connection: Connection, token: str) -> None:
    connection.execute(lti_sessions.delete().filter_by(token_hash=hashed(token)))


_HAS_THE_ROLE = and_(
    *(course_roles.c[name] == lti_sessions.c[name] for name in ("course_id", "account_id", "role"))
)
_LAUNCHED = (
    select(
        *students.c["id", "roster_id", "name", "email"],
        *accounts.c["id", "email", "name"],
        *courses.c["id", "name", "secret"],
        lti_platforms.c.sites,
    )
    .select_from(
        lti_sessions.join(lti_contexts)
        .join(lti_platforms)
        .join(courses, courses.c.id == lti_sessions.c.course_id)
        .outerjoin(students, students.c.id == lti_sessions.c.student_id)
        .outerjoin(accounts, accounts.c.id == lti_sessions.c.account_id)
        .outerjoin(course_roles, _HAS_THE_ROLE)
    )
    .where(
        lti_sessions.c.token_hash == bindparam("token_hash"),
        lti_sessions.c.expires_at > bindparam("now"),
        lti_platforms.c.enabled,
        students.c.withdrawn_at.is_(None),
        or_(students.c.id.is_not(None), course_roles.c.role.is_not(None)),
    )
)


def launched_session(connection: Connection, token: str, now: datetime) -> Launched | None:
    """It ends when its role does: a student withdraws, or a member of staff is removed or changes role."""
    if not (rows := fetch(connection, _LAUNCHED, token_hash=hashed(token), now=now)):
        return None
    (row,) = rows
    who = Account(*row[4:7]) if row[0] is None else Student(*row[:4])
    return Launched(who, Course(*row[7:10]), tuple(row[10].split()))
