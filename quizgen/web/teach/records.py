"""One student: their scores, each paper with its history, and the export or erasure of it all."""

import json

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course.class_list import correct_student
from quizgen.course.paper_record import paper_record
from quizgen.course.results_table import papers_of_student, quizzes_of_student
from quizgen.course.student_data import erase_student, export_student
from quizgen.errors import QuizgenError
from quizgen.render.pages import marked_paper_values
from quizgen.store.enrolment import withdrawn_ids
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.paths import QUIZ, STUDENT, course_page, course_url, path_quiz, path_student
from quizgen.web.visit import Visit, download, redirect

routes = Routes()


@routes.get(STUDENT, Access.MARKER)
def student_record(visit: Visit, status: int = 200, problem: str = "") -> Response:
    student = path_student(visit)
    with visit.database.reading() as connection:
        withdrawn = student.id in withdrawn_ids(connection, visit.course)
    return course_page(
        visit,
        "teach/record.html",
        status,
        problem=problem,
        student=student,
        withdrawn=withdrawn,
        quizzes=quizzes_of_student(visit.database, visit.course, student),
    )


@routes.post(STUDENT, Access.INSTRUCTOR)
def correct_details(visit: Visit) -> Response:
    student, typed = path_student(visit), map(visit.field, ("roster_id", "name", "email"))
    try:
        correct_student(visit.database, visit.course, student, *typed, now=visit.now)
    except QuizgenError as error:
        return student_record(visit, 400, str(error))
    return redirect(f"{course_url(visit)}/students/{student.id}?done=corrected")


@routes.get(f"{QUIZ}/students/{{student_id:int}}", Access.MARKER)
def work_on_quiz(visit: Visit) -> Response:
    quiz, student = path_quiz(visit), path_student(visit)
    theirs = papers_of_student(visit.database, quiz, student)
    if not theirs:
        return course_page(visit, "teach/work.html", quiz=quiz, student=student, theirs=None)
    asked = visit.query.get("paper", str(theirs.counted.paper.id))
    total = next((one for one in theirs.papers if str(one.paper.id) == asked), None)
    record = total and paper_record(visit.database, quiz, total.paper.id)
    if not record:
        raise HTTPException(404)
    shows_marks = record.work.marks and visit.query.get("as") != "seen"
    return course_page(
        visit,
        "teach/work.html",
        quiz=quiz,
        student=student,
        theirs=theirs,
        total=total,
        record=record,
        marked=marked_paper_values(*record.work) if shows_marks else None,
    )


@routes.get(f"{STUDENT}/export", Access.INSTRUCTOR)
def export(visit: Visit) -> Response:
    student = path_student(visit)
    held = export_student(visit.database, visit.course, student, now=visit.now)
    text = json.dumps(held, indent=2, ensure_ascii=False)
    return download(text.encode(errors="replace"), f"{student.roster_id}.json", "application/json")


@routes.get(f"{STUDENT}/erase", Access.INSTRUCTOR)
def ask_to_erase(visit: Visit, status: int = 200, problem: str = "") -> Response:
    student = path_student(visit)
    quizzes = quizzes_of_student(visit.database, visit.course, student)
    marked = sum(paper.score is not None for one in quizzes for paper in one.papers)
    return course_page(visit, "teach/erase.html", status, student=student, marked=marked, problem=problem)


@routes.post(f"{STUDENT}/erase", Access.INSTRUCTOR)
def erase(visit: Visit) -> Response:
    student = path_student(visit)
    if visit.field("confirm").strip() != student.roster_id:
        return ask_to_erase(visit, 400, "That is not this student's id, so nothing was erased.")
    erased = erase_student(visit.database, visit.course, student)
    return course_page(visit, "teach/erased.html", student=student, erased=erased)
