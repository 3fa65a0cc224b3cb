"""Where staff arrive: their courses, and how each assigned quiz is going."""

from starlette.responses import Response

from quizgen.store import assignments, scores
from quizgen.store.people import roles_of
from quizgen.web.routing import Access, Routes
from quizgen.web.visit import Visit

routes = Routes()


@routes.get("/teach", Access.ACCOUNT)
def my_courses(visit: Visit) -> Response:
    with visit.database.reading() as connection:
        courses = [
            (
                course,
                role,
                [
                    (quiz, scores.totals(connection, quiz))
                    for quiz in assignments.assigned_quizzes(connection, course)
                ],
            )
            for course, role in roles_of(connection, visit.account).items()
        ]
    return visit.page("teach.html", courses=courses)
