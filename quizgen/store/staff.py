"""Accounts' passwords, one-time links, and each course's staff."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import ColumnElement, Connection, select

from quizgen.store.courses import Course
from quizgen.store.people import FIRST_ACCOUNT, STAFF, Account, Role, hashed
from quizgen.store.schema import courses
from quizgen.store.web_schema import accounts, course_roles, one_time_links, sessions

Purpose = Literal["set-up", "reset", "invitation"]


@dataclass(frozen=True, slots=True)
class Link:
    token_hash: str
    purpose: Purpose
    expires_at: datetime
    # Whose password it resets.
    account: Account | None
    # What it invites its holder to.
    course: Course | None
    role: Role | None


def account_with_email(connection: Connection, email: str) -> tuple[Account, str | None] | None:
    """With its password's hash."""
    query = select(*accounts.c["id", "email", "name", "password_hash"]).where(accounts.c.email == email)
    row = connection.execute(query).first()
    return (Account(*row[:3]), row[3]) if row else None


def is_set_up(connection: Connection) -> bool:
    return connection.scalar(FIRST_ACCOUNT) is not None


def store_password(connection: Connection, account: Account, password_hash: str) -> None:
    connection.execute(accounts.update().filter_by(id=account.id).values(password_hash=password_hash))


def shut_out(connection: Connection, account: Account) -> None:
    """End the account's sessions, and any link that would reset its password."""
    for table in (sessions, one_time_links):
        connection.execute(table.delete().filter_by(account_id=account.id))


def staff_of(connection: Connection, course: Course) -> dict[Account, Role]:
    query = select(*accounts.c["id", "email", "name"], STAFF.c.role).join(
        STAFF, STAFF.c.account_id == accounts.c.id
    )
    rows = connection.execute(query.where(STAFF.c.course_id == course.id).order_by(accounts.c.id))
    return {Account(*row[:3]): row[3] for row in rows}


def take_role(connection: Connection, course: Course, account: Account) -> None:
    connection.execute(course_roles.delete().filter_by(course_id=course.id, account_id=account.id))


def add_link(connection: Connection, purpose: Purpose, expires_at: datetime, **about: int | str) -> str:
    token = secrets.token_urlsafe(24)
    row = {"token_hash": hashed(token), "purpose": purpose, "expires_at": expires_at, **about}
    connection.execute(one_time_links.insert(), row)
    return token


def link_with_token(connection: Connection, token: str, now: datetime) -> Link | None:
    return next(iter(_live_links(connection, one_time_links.c.token_hash == hashed(token), now)), None)


def invitations_to(connection: Connection, course: Course, now: datetime) -> list[Link]:
    return _live_links(connection, one_time_links.c.course_id == course.id, now)


def use_links(connection: Connection, now: datetime, **which: int | str) -> list[str]:
    """The hashes of those that were still unused. Of two writers at once, only one gets a link's."""
    used = one_time_links.update().filter_by(used_at=None, **which).values(used_at=now)
    return list(connection.scalars(used.returning(one_time_links.c.token_hash)))


def _live_links(connection: Connection, condition: ColumnElement[bool], now: datetime) -> list[Link]:
    query = (
        select(
            *one_time_links.c["token_hash", "purpose", "expires_at", "role"],
            *accounts.c["id", "email", "name"],
            *courses.c["id", "name", "secret"],
        )
        .select_from(one_time_links.outerjoin(accounts).outerjoin(courses))
        .where(condition, one_time_links.c.used_at.is_(None), one_time_links.c.expires_at > now)
        .order_by(one_time_links.c.expires_at)
    )
    return [
        Link(row[0], row[1], row[2], row[4] and Account(*row[4:7]), row[7] and Course(*row[7:]), row[3])
        for row in connection.execute(query)
    ]


def store_course_name(connection: Connection, course: Course, name: str) -> None:
    connection.execute(courses.update().filter_by(id=course.id).values(name=name))
