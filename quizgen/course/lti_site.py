"""The site's side of LTI: its key, and the platforms that its owner has registered."""

from quizgen.errors import QuizgenError
from quizgen.lti.platforms import Platform, completed
from quizgen.lti.signing import new_private_key
from quizgen.store import lti_platforms
from quizgen.store.database import Database


def site_key(database: Database) -> str:
    """The private key, which is made when it is first wanted."""
    while True:
        with database.reading() as connection:
            if key := lti_platforms.stored_key(connection):
                return key
        made = new_private_key()
        with database.writing() as connection:
            lti_platforms.offer_key(connection, made)


def register_platform(database: Database, typed: Platform) -> None:
    """A new one, or with an id a change to that one."""
    platform = completed(typed)
    with database.writing() as connection:
        for other in lti_platforms.all_platforms(connection).values():
            if other.id != platform.id and (other.issuer, other.client_id) == (
                platform.issuer,
                platform.client_id,
            ):
                raise QuizgenError(
                    f'"{other.name}" has this issuer and client ID already. Add the deployment ID to it.'
                )
        lti_platforms.store_platform(connection, platform)
