"""A student's assigned quizzes."""

from starlette.responses import Response

from quizgen.web.routing import Access, Routes
from quizgen.web.visit import Visit

routes = Routes()


@routes.get("/quizzes", Access.STUDENT)
def my_quizzes(visit: Visit) -> Response:
    return visit.page("failure.html", heading="Your quizzes", message="No quiz has been set.")
