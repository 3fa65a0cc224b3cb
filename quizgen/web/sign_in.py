"""A student signs in with a personal link or code, and anyone signs out."""

from starlette.responses import Response

from quizgen.course.access import WrongCode, student_with_code
from quizgen.web.routing import STUDENT_SIGN_IN, Access, Routes
from quizgen.web.visit import Visit, local_path, redirect

routes = Routes()


@routes.get(STUDENT_SIGN_IN, Access.PUBLIC)
def ask_for_code(visit: Visit) -> Response:
    """A personal link holds its code after the #, which browsers never send. Opening it changes nothing."""
    return visit.page("sign_in.html", problem="", next=visit.query.get("next", ""))


@routes.post(STUDENT_SIGN_IN, Access.PUBLIC)
def sign_in(visit: Visit) -> Response:
    try:
        student = student_with_code(visit.database, visit.field("code"))
    except WrongCode as error:
        return visit.page("sign_in.html", 400, problem=str(error), next=visit.field("next"))
    visit.sign_in(student)
    return redirect(local_path(visit.field("next"), "/quizzes"))


@routes.post("/sign-out", Access.PUBLIC)
def sign_out(visit: Visit) -> Response:
    visit.sign_out()
    return redirect("/")
