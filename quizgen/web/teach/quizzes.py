"""A course's quizzes, how each is going, and the start of a new one."""

from sqlalchemy import Connection
from starlette.responses import Response

from quizgen.course import drafting
from quizgen.course.authoring import built_in_text
from quizgen.course.quiz_source import QuizSource
from quizgen.questions.quiz import ready_quizzes
from quizgen.store import scores
from quizgen.store.assignments import accommodations_of, terms_of
from quizgen.store.attempts import attempts_at
from quizgen.store.authoring import quiz_drafts_in
from quizgen.store.codes import current_students, ids_with_codes
from quizgen.store.course_settings import settings_of
from quizgen.store.courses import Course
from quizgen.store.enrolment import handed_in_by_quiz, withdrawn_ids
from quizgen.store.lti_courses import context_where
from quizgen.store.quizzes import quizzes_in
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.fields import one_of
from quizgen.web.teach.paging import is_sought, paged
from quizgen.web.teach.paths import COURSE, QUIZ, course_page, course_url, path_quiz
from quizgen.web.visit import Visit, redirect

routes = Routes()


@routes.get(COURSE, Access.MARKER)
def course_home(visit: Visit) -> Response:
    course = visit.course
    with visit.database.reading() as connection:
        quizzes = [(one, terms_of(connection, one)) for one in reversed(quizzes_in(connection, course))]
        drafts = quiz_drafts_in(connection, course, based_on=None)
        students = {one.id for one in current_students(connection, course)}
        unlinked = _unable_to_sign_in(connection, course, students)
        handed_in = handed_in_by_quiz(connection, course)
    return course_page(
        visit,
        "teach/course.html",
        quizzes=quizzes,
        drafts=[(one, QuizSource(one.source)) for one in reversed(drafts)],
        students=len(students),
        unlinked=unlinked,
        handed_in=handed_in,
    )


@routes.get(QUIZ, Access.MARKER)
def quiz_home(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    with visit.database.reading() as connection:
        withdrawn = withdrawn_ids(connection, visit.course)
        totals = [
            one
            for one in scores.totals(connection, quiz)
            if one.score is not None or one.paper.student.id not in withdrawn
        ]
        terms, granted = terms_of(connection, quiz), accommodations_of(connection, quiz)
        sitting = {one.student_id for one in attempts_at(connection, quiz) if one.ended_at is None}
        sitters = {one.paper.student.id for one in totals} - withdrawn
        unlinked = _unable_to_sign_in(connection, visit.course, sitters)
    return course_page(
        visit,
        "teach/quiz.html",
        quiz=quiz,
        terms=terms,
        totals=totals,
        marks=[one.score for one in totals if one.score is not None],
        page=paged(visit, [one for one in totals if is_sought(visit, one.paper.student)]),
        granted=granted,
        sitting=sitting,
        withdrawn=withdrawn,
        unlinked=unlinked,
    )


def _unable_to_sign_in(connection: Connection, course: Course, student_ids: set[int]) -> int:
    """Nobody needs a sign-in link for a course that opens from a platform."""
    is_linked = context_where(connection, course_id=course.id)
    return 0 if is_linked else len(student_ids - ids_with_codes(connection, course))


@routes.get(f"{COURSE}/drafts", Access.INSTRUCTOR)
def choose_a_start(visit: Visit) -> Response:
    ready = {name: QuizSource(built_in_text("quiz", name)) for name in ready_quizzes()}
    # The exam comes at the end of the course.
    return course_page(
        visit, "teach/new_quiz.html", ready=sorted(ready.items(), key=lambda one: one[0] == "exam")
    )


@routes.post(f"{COURSE}/drafts", Access.INSTRUCTOR)
def start_draft(visit: Visit) -> Response:
    like = one_of(visit, "like", ["", *ready_quizzes()])
    with visit.database.reading() as connection:
        settings: dict[str, str] = {"notation": settings_of(connection, visit.course).notation or ""}
    if not like:
        settings["title"] = visit.field("title")[:200].strip() or "New quiz"
    text = built_in_text("quiz", like) if like else "questions: []"
    draft_id = drafting.start_draft(visit.database, visit.course, text, settings, now=visit.now)
    return redirect(f"{course_url(visit)}/drafts/{draft_id}/{'edit' if like else 'add'}")
