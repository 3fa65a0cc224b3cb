"""Answer only under our own names, and put the protective headers on every response."""

import re
from collections.abc import Sequence

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from quizgen.web.limits import MAX_PATH
from quizgen.web.site import Site

_SELF, _NONE = "'self'", "'none'"


def policy(framed_by: Sequence[str] = (), posts_to: Sequence[str] = ()) -> str:
    """Both are origins of registered platforms."""
    return (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
        f"connect-src 'self'; form-action {' '.join((_SELF, *posts_to))}; base-uri 'none'; "
        f"frame-ancestors {' '.join(framed_by) or _NONE}"
    )


_HEADERS = {
    "Content-Security-Policy": policy(),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Protected:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app, self.hosts = app, site.hosts
        secure = {"Strict-Transport-Security": "max-age=31536000"} if site.is_secure else {}
        self.headers = Headers(_HEADERS | secure).raw

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                message["headers"] = [
                    *message["headers"],
                    *(one for one in self.headers if one[0] not in own),
                ]
            await send(message)

        app = self.app
        # A load balancer asks after our health by number.
        if scope["type"] == "http" and scope["path"] != "/healthz":
            host = re.sub(r":\d+$", "", Headers(scope=scope).get("host", "")).strip("[]").lower()
            if host not in self.hosts:
                app = PlainTextResponse(
                    "This server does not answer to that name. Start it with --url and the address that "
                    "people type.",
                    400,
                )
            elif len(scope["path"]) > MAX_PATH:
                app = PlainTextResponse("This address is too long.", 414)
        await app(scope, receive, with_headers)
