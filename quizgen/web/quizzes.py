"""A student's assigned quizzes, and the way into an attempt."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course.attempting import start_attempt
from quizgen.course.student_view import QuizView, quiz_views
from quizgen.web.routing import Access, Routes
from quizgen.web.visit import Visit, redirect

routes = Routes()


@routes.get("/quizzes", Access.STUDENT)
def my_quizzes(visit: Visit) -> Response:
    views = quiz_views(visit.database, visit.course, visit.student, now=visit.now)
    return visit.page("quizzes.html", views=sorted(views, key=_urgency))


@routes.get("/quizzes/{quiz_id:int}", Access.STUDENT)
def one_quiz(visit: Visit) -> Response:
    return visit.page("quiz.html", view=_view(visit))


@routes.post("/quizzes/{quiz_id:int}/start/{number:int}", Access.STUDENT)
def start(visit: Visit) -> Response:
    quiz = _view(visit).standing.quiz
    paper_id = start_attempt(visit.database, quiz, visit.student, visit.path["number"], now=visit.now)
    return redirect(f"/attempts/{paper_id}")


def _view(visit: Visit) -> QuizView:
    views = quiz_views(visit.database, visit.course, visit.student, now=visit.now, only=visit.path["quiz_id"])
    if not views:
        raise HTTPException(404)
    return views[0]


def _urgency(view: QuizView) -> tuple[bool, bool, bool, float]:
    """Under way, open, still to do, closed; within each, the nearest closing time first."""
    standing, closes_at = view.standing, view.standing.terms.closes_at
    away = abs((closes_at - standing.now).total_seconds()) if closes_at else float("inf")
    return not standing.running, bool(standing.refusal), standing.has_closed, away
