"""`quizgen serve`: the web app."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli.console import say, show
from quizgen.cli.options import DEFAULT_DATABASE, DEFAULT_PORT, Db, SiteUrl
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from socket import socket

    from quizgen.web.routing import Endpoint


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets other computers in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 for any free port.")
    ] = DEFAULT_PORT,
    url: SiteUrl = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Start the web app, for practice, quizzes and teaching.

    By default only this computer can reach it. For a class, put it behind an https proxy and give --url.

    \b
    Examples:
      quizgen serve
      quizgen serve --port 8080 --url https://quiz.example.edu
    """
    from quizgen.web.server import listen
    from quizgen.web.site import LOOPBACK

    url = url and checked_url(url)
    if not url and host in ("0.0.0.0", "::", ""):
        raise QuizgenError("Give the address that people will type, as in --url https://quiz.example.edu")
    with listen(host, port) as listener:
        url = url or f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        if host not in LOOPBACK and url.startswith("http:"):
            say("Without https, anyone on the network can read sign-in codes and answers.")
        lines = [f"Serving at {url}  (Ctrl-C stops it)", _way_in(db, url)]
        run_server(listener, db, url, lambda: show(*lines))


def _way_in(db: str, url: str) -> str:
    from quizgen.course.accounts import link_address, set_up_token
    from quizgen.store.database import open_database

    with open_database(db, create=True, say=say) as database:
        token = set_up_token(database, datetime.now(UTC))
    if token is None:
        return f"Instructors sign in at {url}/teach"
    link = link_address(url, token)
    return f"To create the first instructor's account, open this link. It works once, for a day.\n  {link}"


def run_server(
    listener: "socket", db: str, url: str, announce: Callable[[], None], extra: Sequence["Endpoint"] = ()
) -> None:
    from quizgen.store.database import open_database
    from quizgen.store.group_commit import GroupCommitDatabase
    from quizgen.web.app import create_app
    from quizgen.web.server import run
    from quizgen.web.site import Site, system_clock

    with open_database(db, create=True, say=say) as opened:
        database = GroupCommitDatabase(opened.address)
    try:
        app = create_app(Site(database, system_clock, url), extra)
        with suppress(KeyboardInterrupt):
            announce()
            run(app, listener)
    finally:
        database.engine.dispose()
    say("Stopped. Everything that was saved is in the database.")


def checked_url(url: str) -> str:
    """As a browser writes an origin: in lower case, with no path and no default port."""
    found = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", url.strip().lower())
    if not found:
        raise QuizgenError(
            f'--url "{url}" must be a site\'s address with no path, such as https://quiz.example.edu'
        )
    scheme, host, port = found.groups("")
    return f"{scheme}://{host}{'' if (scheme, port) in (('http', ':80'), ('https', ':443')) else port}"
