"""The demo's way in, with no code or password. Only `quizgen demo` adds these routes."""

import secrets

from starlette.responses import Response

from quizgen.course.demo_site import Visitors
from quizgen.web.routing import Access, Routes
from quizgen.web.visit import Visit, redirect


def demo_door(visitors: Visitors) -> tuple[str, Routes]:
    """Its path is secret, so that other users of the same computer cannot find it."""
    path, routes = f"/demo/{secrets.token_urlsafe(12)}", Routes()

    @routes.get(f"{path}/{{role}}", Access.PUBLIC)
    def welcome(visit: Visit) -> Response:
        return visit.page("demo.html", door=path, visitors=visitors, role=visit.path["role"])

    @routes.post(f"{path}/{{role}}", Access.PUBLIC)
    def enter(visit: Visit) -> Response:
        teaches = visit.path["role"] == "instructor"
        visit.sign_in(visitors.instructor if teaches else visitors.student)
        return redirect("/teach" if teaches else "/quizzes")

    return path, routes
