"""Who is signed in, and what they are to a course."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from sqlalchemy import Connection, bindparam, func, literal, select, union_all

from quizgen.store.courses import Course, Student, insert_if_absent
from quizgen.store.direct import fetch
from quizgen.store.schema import courses, students
from quizgen.store.web_schema import accounts, course_roles, sessions

Role = Literal["instructor", "marker"]

STUDENT_SESSION = timedelta(days=14)
ACCOUNT_SESSION = timedelta(hours=12)


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    email: str
    name: str


def hashed(secret: str) -> str:
    """For random secrets only: they are too long to guess, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def add_account(
    connection: Connection, email: str, name: str, password_hash: str | None, now: datetime
) -> Account:
    added = accounts.insert().values(email=email, name=name, password_hash=password_hash, created_at=now)
    return Account(connection.execute(added.returning(accounts.c.id)).scalar_one(), email, name)


def give_role(connection: Connection, course: Course, account: Account, role: Role) -> None:
    key = {"course_id": course.id, "account_id": account.id}
    insert_if_absent(connection, course_roles, [{**key, "role": role}])
    connection.execute(course_roles.update().filter_by(**key).values(role=role))


FIRST_ACCOUNT = select(func.min(accounts.c.id)).where(accounts.c.password_hash.is_not(None))
# A course made on the command line has no staff of its own, so the first account is its instructor.
STAFF = union_all(
    select(course_roles),
    select(courses.c.id, FIRST_ACCOUNT.scalar_subquery(), literal("instructor")).where(
        courses.c.id.not_in(select(course_roles.c.course_id))
    ),
).subquery()


def roles_of(connection: Connection, account: Account) -> dict[Course, Role]:
    query = select(*courses.c["id", "name", "secret"], STAFF.c.role).join(
        STAFF, STAFF.c.course_id == courses.c.id
    )
    rows = connection.execute(query.where(STAFF.c.account_id == account.id).order_by(courses.c.name))
    return {Course(*row[:3]): row[3] for row in rows}


def start_session(connection: Connection, who: Student | Account, now: datetime) -> str:
    """The token for the browser's cookie."""
    token = secrets.token_urlsafe(32)
    owner, lasts = (
        ("student_id", STUDENT_SESSION) if isinstance(who, Student) else ("account_id", ACCOUNT_SESSION)
    )
    connection.execute(
        sessions.insert(), {"token_hash": hashed(token), owner: who.id, "expires_at": now + lasts}
    )
    return token


def end_session(connection: Connection, token: str) -> None:
    connection.execute(sessions.delete().where(sessions.c.token_hash == hashed(token)))


def forget_expired_sessions(connection: Connection, now: datetime) -> None:
    connection.execute(sessions.delete().where(sessions.c.expires_at <= now))


_LIVE = (sessions.c.token_hash == bindparam("token_hash"), sessions.c.expires_at > bindparam("now"))
_STUDENT = (
    select(*students.c["id", "roster_id", "name", "email"], *courses.c["id", "name", "secret"])
    .select_from(sessions.join(students).join(courses))
    .where(*_LIVE, students.c.withdrawn_at.is_(None))
)
_ACCOUNT = select(*accounts.c["id", "email", "name"]).join(sessions).where(*_LIVE)


def student_of_session(connection: Connection, token: str, now: datetime) -> tuple[Student, Course] | None:
    rows = fetch(connection, _STUDENT, token_hash=hashed(token), now=now)
    return (Student(*rows[0][:4]), Course(*rows[0][4:])) if rows else None


def account_of_session(connection: Connection, token: str, now: datetime) -> Account | None:
    row = connection.execute(_ACCOUNT, {"token_hash": hashed(token), "now": now}).first()
    return Account(*row) if row else None
