"""A launch from its login to its checked claims, tied all the way to one browser and used once."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from quizgen.lti.gateway import Gateways
from quizgen.lti.launches import Launch, LaunchRefused, verified_launch
from quizgen.lti.members import with_checked_role
from quizgen.lti.platforms import Platform
from quizgen.store import lti_platforms
from quizgen.store.database import Database
from quizgen.store.lti_platforms import Login
from quizgen.store.people import hashed

# Long enough for an instructor to fetch a linking code.
LOGIN_LASTS = timedelta(minutes=30)

_USED = "This launch has been used already."


@dataclass(frozen=True)
class Arrival:
    state: str
    platform: Platform
    launch: Launch


def platform_asking(database: Database, hints: Mapping[str, str]) -> Platform:
    issuer, client_id = hints.get("iss"), hints.get("client_id")
    if not (issuer and hints.get("login_hint")):
        raise LaunchRefused("This address is for a learning platform to open.")
    with database.reading() as connection:
        known = lti_platforms.enabled_platforms(connection).values()
    found = [one for one in known if one.issuer == issuer and client_id in (None, one.client_id)]
    if len(found) > 1:
        found = [one for one in found if hints.get("lti_deployment_id") in one.deployments]
    if len(found) != 1:
        raise LaunchRefused("This platform is not registered with quizgen, or has been switched off.")
    return found[0]


def begin_login(database: Database, platform: Platform, state: str, secret: str, now: datetime) -> str:
    """The nonce. It is a hash of the browser's `secret`, so a launch that leaks opens nothing elsewhere."""
    with database.writing() as connection:
        lti_platforms.add_login(connection, Login(state, hashed(secret), platform.id, now + LOGIN_LASTS))
    return hashed(secret)


def take_launch(
    database: Database, gateways: Gateways, *, state: str, secret: str, id_token: str, now: datetime
) -> Arrival:
    login, platform = _login(database, state, now)
    if login.used_at:
        raise LaunchRefused(_USED)
    _check_browser(login, secret)
    launch = verified_launch(gateways.to(platform), id_token, login.nonce)
    with database.writing() as connection:
        if not lti_platforms.use_login(connection, login, now):
            raise LaunchRefused(_USED)
    return Arrival(state, platform, with_checked_role(gateways.to(platform), launch))


def hold(database: Database, arrival: Arrival) -> None:
    """Keep the launch while its person answers a question."""
    with database.writing() as connection:
        lti_platforms.hold_launch(connection, arrival.state, arrival.launch.model_dump(mode="json"))


def release(database: Database, arrival: Arrival) -> None:
    with database.writing() as connection:
        lti_platforms.hold_launch(connection, arrival.state, None)


def held_launch(database: Database, state: str, secret: str, now: datetime) -> Arrival:
    login, platform = _login(database, state, now)
    if login.launch is None:
        raise LaunchRefused(_USED)
    _check_browser(login, secret)
    return Arrival(state, platform, Launch.model_validate(login.launch))


def _login(database: Database, state: str, now: datetime) -> tuple[Login, Platform]:
    with database.reading() as connection:
        login = lti_platforms.live_login(connection, state, now)
        platform = login and lti_platforms.enabled_platforms(connection).get(login.platform_id)
    if not (login and platform):
        raise LaunchRefused("This launch did not begin here, or began too long ago: its state is not known.")
    return login, platform


def _check_browser(login: Login, secret: str) -> None:
    if not secrets.compare_digest(hashed(secret), login.nonce):
        raise LaunchRefused("This launch began in another browser or window: its state does not match.")
