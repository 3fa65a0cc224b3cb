"""A course's quizzes, and how each is going."""

from starlette.responses import Response

from quizgen.store import scores
from quizgen.store.quizzes import quizzes_in
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.paths import COURSE, QUIZ, course_page, path_quiz
from quizgen.web.visit import Visit

routes = Routes()


@routes.get(COURSE, Access.MARKER)
def course_home(visit: Visit) -> Response:
    with visit.database.reading() as connection:
        quizzes = quizzes_in(connection, visit.course)
    return course_page(visit, "teach/course.html", quizzes=quizzes)


@routes.get(QUIZ, Access.MARKER)
def quiz_home(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    with visit.database.reading() as connection:
        totals = scores.totals(connection, quiz)
    return course_page(visit, "teach/quiz.html", quiz=quiz, totals=totals)
