"""The addresses that a platform knows: login, launch and the key set."""

import secrets
from urllib.parse import urlencode

from starlette.responses import JSONResponse, Response

from quizgen.course import lti_logins
from quizgen.course.lti_logins import LOGIN_LASTS
from quizgen.course.lti_site import site_key
from quizgen.lti.launches import LaunchRefused, authentication_url
from quizgen.lti.signing import public_key_set
from quizgen.web.lti.arriving import let_in, refusing_plainly, state_cookie
from quizgen.web.routing import Access, Routes
from quizgen.web.visit import LAUNCH, Visit, redirect

routes = Routes()

_HINTS = ("iss", "login_hint", "lti_message_hint", "client_id", "lti_deployment_id")


@routes.get("/lti/jwks", Access.PUBLIC)
def key_set(visit: Visit) -> Response:
    return JSONResponse(public_key_set(site_key(visit.database)))


@routes.get("/lti/login", Access.PLATFORM)
@routes.post("/lti/login", Access.PLATFORM)
@refusing_plainly
def login(visit: Visit) -> Response:
    hints, state = _hints(visit), secrets.token_hex(16)
    lti_logins.platform_asking(visit.database, hints)
    visit.set_cookie(state_cookie(state), secrets.token_urlsafe(32), int(LOGIN_LASTS.total_seconds()))
    visit.token_in(f"{LAUNCH}_csrf")
    return redirect(f"/lti/login/{state}?{urlencode(hints)}")


@routes.get("/lti/login/{state}", Access.PLATFORM, writes=True)
@refusing_plainly
def go_to_platform(visit: Visit) -> Response:
    """Only if the cookie was kept. A platform answers a hint once, so a new window must be offered first."""
    hints, state = _hints(visit), visit.path["state"]
    platform = lti_logins.platform_asking(visit.database, hints)
    if not (secret := visit.cookie(state_cookie(state))):
        is_framed = visit.request.headers.get("sec-fetch-dest") != "document"
        return visit.page("lti/new_window.html", again=f"/lti/login?{urlencode(hints)}", is_framed=is_framed)
    nonce = lti_logins.begin_login(visit.database, platform, state, secret, visit.now)
    back = f"{visit.site.url}/lti/launch"
    return redirect(authentication_url(platform, hints, redirect_uri=back, state=state, nonce=nonce))


@routes.post("/lti/launch", Access.PLATFORM, calls_out=True)
@refusing_plainly
def launch(visit: Visit) -> Response:
    if visit.field("error"):
        raise LaunchRefused("The platform would not say who you are. Your session there may have ended.")
    state = visit.field("state")
    secret, id_token = visit.cookie(state_cookie(state)), visit.field("id_token")
    arrival = lti_logins.take_launch(
        visit.database, visit.site.gateways, state=state, secret=secret, id_token=id_token, now=visit.now
    )
    return let_in(visit, arrival, is_held=False)


@routes.get("/lti/launch", Access.PUBLIC)
@refusing_plainly
def opened_directly(visit: Visit) -> Response:
    raise LaunchRefused("This address is for a learning platform to open, with LTI 1.3.")


def _hints(visit: Visit) -> dict[str, str]:
    sent = {name: visit.field(name) or visit.query.get(name, "") for name in _HINTS}
    return {name: value for name, value in sent.items() if value}
