"""The site's key, its registered platforms, and the launches that they have begun."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from quizgen.lti.platforms import Platform
from quizgen.store.courses import insert_if_absent
from quizgen.store.lti_schema import lti_keys, lti_logins, lti_platforms, lti_sessions

_LISTS = ("sites", "deployments")
_PLATFORMS = select(*(lti_platforms.c[one.name] for one in fields(Platform))).order_by(lti_platforms.c.id)


@dataclass(frozen=True, slots=True)
class Login:
    state: str
    nonce: str
    platform_id: int
    expires_at: datetime
    used_at: datetime | None = None
    launch: dict[str, Any] | None = None


def stored_key(connection: Connection) -> str | None:
    return connection.execute(select(lti_keys.c.secret)).scalar_one_or_none()


def offer_key(connection: Connection, private_key: str) -> None:
    """Of several processes that each make one, the first wins."""
    insert_if_absent(connection, lti_keys, [{"id": 1, "secret": private_key}])


def all_platforms(connection: Connection) -> dict[int, Platform]:
    return {
        row["id"]: Platform(**{**row, **{name: tuple(row[name].split()) for name in _LISTS}})
        for row in connection.execute(_PLATFORMS).mappings()
    }


def enabled_platforms(connection: Connection) -> dict[int, Platform]:
    return {one.id: one for one in all_platforms(connection).values() if one.enabled}


def store_platform(connection: Connection, platform: Platform) -> None:
    """A change ends any pause, since it may have mended the cause."""
    row = asdict(platform) | {name: " ".join(getattr(platform, name)) for name in _LISTS}
    if row.pop("id"):
        connection.execute(lti_platforms.update().filter_by(id=platform.id).values(**row, paused_until=None))
    else:
        connection.execute(lti_platforms.insert(), row)


def add_login(connection: Connection, login: Login) -> None:
    insert_if_absent(connection, lti_logins, [asdict(login)])


def live_login(connection: Connection, state: str, now: datetime) -> Login | None:
    query = select(lti_logins).where(lti_logins.c.state == state, lti_logins.c.expires_at > now)
    row = connection.execute(query).first()
    return Login(*row) if row else None


def use_login(connection: Connection, login: Login, now: datetime) -> bool:
    """Of two launches with one nonce, even at once, only the first is told True."""
    unused = lti_logins.update().filter_by(state=login.state, used_at=None)
    return connection.execute(unused.values(used_at=now)).rowcount == 1


def hold_launch(connection: Connection, state: str, launch: dict[str, Any] | None) -> None:
    connection.execute(lti_logins.update().filter_by(state=state).values(launch=launch))


def forget_expired(connection: Connection, now: datetime) -> None:
    for table in (lti_logins, lti_sessions):
        connection.execute(table.delete().where(table.c.expires_at <= now))
