"""The one page on which the site's owner registers learning platforms."""

from typing import get_args

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course.lti_site import register_platform
from quizgen.errors import QuizgenError
from quizgen.lti.platforms import Kind, Platform, origin_of
from quizgen.store.lti_platforms import all_platforms
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.fields import one_of
from quizgen.web.visit import Visit, redirect

routes = Routes()

_TEXTS = ("name", "client_id", "issuer", "auth_url", "token_url", "keys_url", "audience")


@routes.get("/platforms", Access.OWNER)
@routes.get("/platforms/{platform_id:int}", Access.OWNER)
def platforms_page(visit: Visit, status: int = 200, problem: str = "") -> Response:
    known = _known(visit)
    return visit.page(
        "lti/platforms.html",
        status,
        platforms=known.values(),
        editing=known.get(visit.path.get("platform_id", 0)),
        is_usable=origin_of(visit.site.url) is not None,
        problem=problem,
    )


@routes.post("/platforms", Access.OWNER)
@routes.post("/platforms/{platform_id:int}", Access.OWNER)
def save_platform(visit: Visit) -> Response:
    _known(visit)
    platform_id = visit.path.get("platform_id", 0)
    typed = Platform(
        id=platform_id,
        kind=one_of(visit, "kind", get_args(Kind)),
        sites=_listed(visit, "sites"),
        deployments=_listed(visit, "deployments"),
        enabled=not platform_id or bool(visit.field("enabled")),
        **{name: " ".join(visit.field(name).split()) for name in _TEXTS},
    )
    try:
        register_platform(visit.database, typed)
    except QuizgenError as error:
        return platforms_page(visit, 400, str(error))
    return redirect("/platforms?done=saved")


def _known(visit: Visit) -> dict[int, Platform]:
    with visit.database.reading() as connection:
        known = all_platforms(connection)
    if "platform_id" in visit.path and visit.path["platform_id"] not in known:
        raise HTTPException(404)
    return known


def _listed(visit: Visit, name: str) -> tuple[str, ...]:
    return tuple(visit.field(name).replace(",", " ").split())
