"""A student's assigned quizzes, and the way into an attempt."""

from starlette.responses import Response

from quizgen.course.attempting import start_attempt
from quizgen.course.student_view import QuizView, course_quiz, quiz_view, quiz_views
from quizgen.web.routing import Access, Routes
from quizgen.web.sweep import settle_while_they_wait
from quizgen.web.visit import Visit, redirect

routes = Routes()


@routes.get("/quizzes", Access.STUDENT)
def my_quizzes(visit: Visit) -> Response:
    views = quiz_views(visit.database, visit.course, visit.student, now=visit.now)
    return visit.page("quizzes.html", views=sorted((_settled(visit, one) for one in views), key=_urgency))


@routes.get("/quizzes/{quiz_id:int}", Access.STUDENT)
def one_quiz(visit: Visit) -> Response:
    quiz = course_quiz(visit.database, visit.course, visit.path["quiz_id"])
    view = quiz_view(visit.database, quiz, visit.student, now=visit.now)
    return visit.page("quiz.html", view=_settled(visit, view))


@routes.post("/quizzes/{quiz_id:int}/start/{number:int}", Access.STUDENT)
def start(visit: Visit) -> Response:
    quiz = course_quiz(visit.database, visit.course, visit.path["quiz_id"])
    paper_id = start_attempt(
        visit.database, quiz, visit.student, visit.path["number"], now=visit.now, clock=visit.site.clock
    )
    return redirect(f"/attempts/{paper_id}")


def _settled(visit: Visit, view: QuizView) -> QuizView:
    if settle_while_they_wait(visit, view.standing):
        return quiz_view(visit.database, view.standing.quiz, visit.student, now=visit.now)
    return view


def _urgency(view: QuizView) -> tuple[bool, bool, bool, float]:
    """Under way, open, still to do, closed; within each, the nearest closing time first."""
    standing, closes_at = view.standing, view.standing.terms.closes_at
    away = abs((closes_at - standing.now).total_seconds()) if closes_at else float("inf")
    return not standing.running, bool(standing.refusal), standing.has_closed, away
