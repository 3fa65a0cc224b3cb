"""Put the web app together."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib import import_module

from sqlalchemy import select
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from quizgen.store.address import StorageError
from quizgen.web.assets import serve_asset
from quizgen.web.failures import failure
from quizgen.web.headers import Protected
from quizgen.web.lti.delivering import delivering
from quizgen.web.routing import Endpoint
from quizgen.web.site import Site
from quizgen.web.sweep import sweeping
from quizgen.web.visit import Visit

# Each has a `routes`.
ROUTE_MODULES = [
    "sign_in",
    "practice",
    "quizzes",
    "attempts",
    "teach.accounts",
    "teach.courses",
    "teach.quizzes",
    "teach.marking",
    "teach.records",
    "teach.regrading",
    "teach.results",
    "teach.students",
    "teach.bank",
    "teach.editor",
    "teach.trials",
    "teach.assigning",
    "teach.papers",
    "lti.door",
    "lti.arriving",
    "lti.platforms",
    "lti.course_page",
]


def endpoints() -> list[Endpoint]:
    return [one for name in ROUTE_MODULES for one in import_module(f"quizgen.web.{name}").routes]


def create_app(site: Site, extra: Sequence[Endpoint] = ()) -> ASGIApp:
    app = Starlette(
        routes=[
            Route("/healthz", _health),
            Route("/static/{name}", serve_asset),
            *(Route(one.path, one.respond, methods=[one.method]) for one in (*endpoints(), *extra)),
        ],
        exception_handlers={HTTPException: _failed, Exception: _failed},
        lifespan=_in_the_background,
    )
    app.state.site = site
    return Protected(app, site)


@asynccontextmanager
async def _in_the_background(app: Starlette) -> AsyncIterator[None]:
    async with sweeping(app), delivering(app.state.site):
        yield


def _health(request: Request) -> Response:
    try:
        with request.app.state.site.database.reading() as connection:
            connection.execute(select(1))
    except StorageError:
        return PlainTextResponse("The database cannot be reached.", 503)
    return PlainTextResponse("ok")


def _failed(request: Request, error: Exception) -> Response:
    visit = Visit(request)
    if not isinstance(error, HTTPException):
        return visit.finished(failure(visit, 500))
    visit.identify()
    return visit.finished(failure(visit, error.status_code))
