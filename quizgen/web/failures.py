"""What a person, or a page's script, is told when a request fails."""

from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from quizgen.web.visit import Visit

_WORDING = {
    400: ("That could not be done", "The request was not understood. Reload the page and try again."),
    401: ("Please sign in", "You are not signed in."),
    403: ("That is not allowed", "You do not have access to this."),
    404: ("Page not found", "There is no such page, or it belongs to someone else."),
    405: ("Page not found", "This address cannot be opened directly."),
    413: ("That is too large", "Send something smaller."),
    429: ("Too many requests", "Wait a few seconds and try again."),
    500: ("Something went wrong", "The fault is ours. Everything that was shown as saved is safe."),
    503: ("Please try again", "The database cannot be used just now. Everything shown as saved is safe."),
}


def wants_json(request: Request) -> bool:
    return "application/json" in request.headers.get("accept", "") + request.headers.get("content-type", "")


def failure(visit: Visit, status: int, message: str = "") -> Response:
    heading, usual = _WORDING.get(status, _WORDING[400])
    if message in ("", HTTPStatus(status).phrase):
        message = usual
    response = (
        JSONResponse({"error": message}, status)
        if wants_json(visit.request)
        else visit.page("failure.html", status, heading=heading, message=message)
    )
    if status in (429, 503):
        response.headers["Retry-After"] = "5"
    return response
