"""Staff accounts: the first one, passwords, and the one-time links by which people get in."""

import re
import secrets
import unicodedata
from contextlib import suppress
from datetime import datetime, timedelta
from threading import BoundedSemaphore

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection

from quizgen.course.staffing import add_to_staff
from quizgen.errors import QuizgenError
from quizgen.store import staff
from quizgen.store.columns import storable
from quizgen.store.database import Database
from quizgen.store.people import Account, add_account
from quizgen.store.staff import Link

LINK_LASTS = timedelta(hours=24)
SHORTEST_PASSWORD, LONGEST_PASSWORD = 12, 1000

_HASHER = PasswordHasher()
# Each hash takes 64 MB, so a crowd at the door must queue.
_HASHING = BoundedSemaphore(2)


class DeadLink(QuizgenError):
    def __init__(self) -> None:
        super().__init__("This link has been used, or has expired.")


def link_address(site_url: str, token: str) -> str:
    return f"{site_url}/teach/link/{token}"


def set_up_token(database: Database, now: datetime) -> str | None:
    """None once there is an account."""
    with database.writing() as connection:
        return None if staff.is_set_up(connection) else staff.add_link(connection, "set-up", now + LINK_LASTS)


def reset_token(database: Database, email: str, now: datetime) -> str:
    """The old password stops working at once, since it may be in the wrong hands."""
    with database.reading() as connection:
        found = staff.account_with_email(connection, tidy_email(email))
    if not found:
        raise QuizgenError(f'No account has the email address "{email}". Check its spelling, and --db.')
    unknown = _hash(secrets.token_urlsafe(32))
    with database.writing() as connection:
        staff.store_password(connection, found[0], unknown)
        staff.shut_out(connection, found[0])
        return staff.add_link(connection, "reset", now + LINK_LASTS, account_id=found[0].id)


def live_link(database: Database, token: str, now: datetime) -> Link:
    with database.reading() as connection:
        link = staff.link_with_token(connection, token, now)
        if link is None or (link.purpose == "set-up" and staff.is_set_up(connection)):
            raise DeadLink
    return link


def create_account(
    database: Database, link: Link, *, email: str, name: str, password: str, now: datetime
) -> Account:
    email, name = tidy_email(email), " ".join(name.split())
    if not 0 < len(name) <= 100:
        raise QuizgenError("Give your name, in 100 characters at most.")
    if len(email) > 254 or not re.fullmatch(r"[^@\s]+@[^@\s]+", email):
        raise QuizgenError("Give a whole email address, such as a.lovelace@example.edu.")
    password_hash = _new_hash(password)
    with database.writing() as connection:
        _use(connection, link, now)
        if staff.account_with_email(connection, email):
            raise QuizgenError("That address cannot be used for a new account. If it is yours, sign in.")
        account = add_account(connection, email, name, password_hash, now)
        if link.course and link.role:
            add_to_staff(connection, link.course, account, link.role, now)
    return account


def accept_invitation(database: Database, link: Link, account: Account, now: datetime) -> None:
    assert link.course and link.role
    with database.writing() as connection:
        _use(connection, link, now)
        add_to_staff(connection, link.course, account, link.role, now)


def reset_password(database: Database, link: Link, password: str, now: datetime) -> Account:
    assert link.account
    password_hash = _new_hash(password)
    with database.writing() as connection:
        _use(connection, link, now)
        staff.store_password(connection, link.account, password_hash)
        staff.shut_out(connection, link.account)
    return link.account


def change_password(database: Database, account: Account, old: str, new: str) -> None:
    """Every session of the account ends."""
    if not account_opened_by(database, account.email, old):
        raise QuizgenError("That is not your current password.")
    password_hash = _new_hash(new)
    with database.writing() as connection:
        staff.store_password(connection, account, password_hash)
        staff.shut_out(connection, account)


def account_opened_by(database: Database, email: str, password: str) -> Account | None:
    """An unknown address costs one hash too, so the time taken says nothing of which accounts exist."""
    with database.reading() as connection:
        account, password_hash = staff.account_with_email(connection, tidy_email(email)) or (None, None)
    if password_hash is None:
        _hash(password)
        return None
    with _HASHING, suppress(VerificationError):
        _HASHER.verify(password_hash, _as_bytes(password))
        return account
    return None


def tidy_email(email: str) -> str:
    return storable(email).strip().lower()


def _use(connection: Connection, link: Link, now: datetime) -> None:
    # Each start of the server prints a set-up link, and the first to be used ends them all.
    which = {"purpose": "set-up"} if link.purpose == "set-up" else {"token_hash": link.token_hash}
    if link.token_hash not in staff.use_links(connection, now, **which):
        raise DeadLink


def _new_hash(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise QuizgenError(
            f"A password has from {SHORTEST_PASSWORD} to {LONGEST_PASSWORD:,} characters. "
            "Three or four unrelated words make a good one."
        )
    return _hash(password)


def _hash(password: str) -> str:
    with _HASHING:
        return _HASHER.hash(_as_bytes(password))


def _as_bytes(password: str) -> bytes:
    """Keyboards differ in how they encode an accent."""
    return unicodedata.normalize("NFKC", password[: LONGEST_PASSWORD + 1]).encode(errors="replace")
