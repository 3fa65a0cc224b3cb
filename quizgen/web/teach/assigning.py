"""The terms on which a quiz is taken online, for the class and for one student."""

from typing import get_args

from starlette.responses import Response

from quizgen.course.assigning import accommodate, zone_of
from quizgen.course.setting import assign_online
from quizgen.course.standing import standing_of
from quizgen.errors import QuizgenError
from quizgen.store.assignments import Accommodation, Counts, Release, Terms, accommodations_of, terms_of
from quizgen.store.codes import current_students
from quizgen.store.courses import students_of
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.editable import editable_page, of_either, path_editable
from quizgen.web.teach.fields import in_time_box, moment, one_of, whole_number
from quizgen.web.teach.paths import QUIZ, course_page, path_quiz, path_student, quiz_url
from quizgen.web.visit import Visit, redirect

routes = Routes()

ARRANGEMENTS = f"{QUIZ}/students/{{student_id:int}}/arrangements"


@of_either(routes.get, "assign")
def terms_page(visit: Visit, status: int = 200, problem: str = "") -> Response:
    quiz = path_editable(visit)
    with visit.database.reading() as connection:
        terms = terms_of(connection, quiz.stored) if quiz.stored else None
        granted = accommodations_of(connection, quiz.stored) if quiz.stored else {}
        arranged = {
            one: granted[one.id] for one in students_of(connection, visit.course) if one.id in granted
        }
        students = len(current_students(connection, visit.course))
    return editable_page(
        visit,
        quiz,
        "teach/assign.html",
        status,
        is_assigned=terms is not None,
        terms=terms or Terms(visit.now),
        arranged=arranged,
        students=students,
        in_time_box=in_time_box,
        problem=problem,
    )


@of_either(routes.post, "assign")
def assign(visit: Visit) -> Response:
    quiz = path_editable(visit)
    with visit.database.reading() as connection:
        before = terms_of(connection, quiz.stored) if quiz.stored else None
        zone = zone_of(connection, visit.course)
    try:
        attempts = whole_number(visit, "attempts", "The number of attempts")
        terms = Terms(
            moment(visit, "opens_at", zone, before.opens_at if before else visit.now) or visit.now,
            moment(visit, "closes_at", zone, before.closes_at if before else None),
            whole_number(visit, "minutes", "The time limit"),
            1 if attempts is None else attempts,
            one_of(visit, "counts", get_args(Counts)),
            one_of(visit, "show_marks", get_args(Release)),
            one_of(visit, "show_solutions", get_args(Release)),
        )
        if not before and terms.closes_at and terms.closes_at <= visit.now:
            raise QuizgenError(
                "That closing time has passed, so nobody could take the quiz. Choose a later one."
            )
        stored = assign_online(visit.database, quiz, terms, now=visit.now)
    except QuizgenError as error:
        return terms_page(visit, 400, str(error))
    return redirect(f"{quiz_url(stored)}?done={'changed' if before else 'assigned'}")


@routes.get(ARRANGEMENTS, Access.INSTRUCTOR)
def arrangements_page(visit: Visit, status: int = 200, problem: str = "") -> Response:
    quiz, student = path_quiz(visit), path_student(visit)
    with visit.database.reading() as connection:
        standing = standing_of(connection, quiz, student, visit.now)
        granted = accommodations_of(connection, quiz, student).get(student.id, Accommodation())
    return course_page(
        visit,
        "teach/arrangements.html",
        status,
        quiz=quiz,
        student=student,
        standing=standing,
        granted=granted,
        in_time_box=in_time_box,
        problem=problem,
    )


@routes.post(ARRANGEMENTS, Access.INSTRUCTOR)
def arrange(visit: Visit) -> Response:
    quiz, student = path_quiz(visit), path_student(visit)
    with visit.database.reading() as connection:
        before = accommodations_of(connection, quiz, student).get(student.id, Accommodation())
        zone = zone_of(connection, visit.course)
    try:
        granted = Accommodation(
            whole_number(visit, "extra_minutes", "Extra minutes") or 0,
            whole_number(visit, "extra_attempts", "Extra attempts") or 0,
            moment(visit, "opens_at", zone, before.opens_at),
            moment(visit, "closes_at", zone, before.closes_at),
        )
        accommodate(visit.database, quiz, student, granted, now=visit.now)
    except QuizgenError as error:
        return arrangements_page(visit, 400, str(error))
    return redirect(f"{quiz_url(quiz)}/students/{student.id}/arrangements?done=saved")
