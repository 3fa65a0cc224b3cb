"""What an address names, always within the visit's course, and the addresses of those things."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course.assigning import zone_of
from quizgen.store.courses import Student
from quizgen.store.enrolment import student_in
from quizgen.store.quizzes import StoredQuiz, quizzes_where
from quizgen.store.schema import quizzes
from quizgen.web.visit import Visit

COURSE = "/teach/{course_id:int}"
QUIZ = f"{COURSE}/quizzes/{{quiz_id:int}}"
DRAFT = f"{COURSE}/drafts/{{draft_id:int}}"
STUDENT = f"{COURSE}/students/{{student_id:int}}"


def path_quiz(visit: Visit) -> StoredQuiz:
    ours = (quizzes.c.id == visit.path["quiz_id"]) & (quizzes.c.course_id == visit.course.id)
    with visit.database.reading() as connection:
        found = quizzes_where(connection, ours)
    if not found:
        raise HTTPException(404)
    return found[0]


def path_student(visit: Visit) -> Student:
    """Whether or not they have withdrawn."""
    with visit.database.reading() as connection:
        student = student_in(connection, visit.course, visit.path["student_id"])
    if not student:
        raise HTTPException(404)
    return student


def course_url(visit: Visit) -> str:
    return f"/teach/{visit.course.id}"


def quiz_url(quiz: StoredQuiz) -> str:
    return f"/teach/{quiz.course.id}/quizzes/{quiz.id}"


def course_page(visit: Visit, template: str, status: int = 200, /, **values: object) -> Response:
    """A page that extends teach/course_base.html or, given `quiz`, teach/quiz_base.html."""
    assert visit.teaching
    with visit.database.reading() as connection:
        zone = zone_of(connection, visit.course)
    if isinstance(quiz := values.get("quiz"), StoredQuiz):
        values["quiz_url"] = quiz_url(quiz)
    frame = {"course_url": course_url(visit), "is_instructor": visit.teaching[1] == "instructor"}
    return visit.page(template, status, **{**frame, "zone": zone, "problem": "", **values})
