"""The gradebook, each quiz's results and report, and what the class's practice shows."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

from starlette.responses import Response

from quizgen.course.finishing import settle_overdue
from quizgen.course.gradebook import gradebook
from quizgen.course.platform_marks import marks_for_platform
from quizgen.course.progress_by_skill import class_mastery
from quizgen.course.reporting import quiz_report
from quizgen.course.results_table import results_csv, results_table
from quizgen.course.uploads import laid_out
from quizgen.errors import QuizgenError
from quizgen.exchange.gradebook_imports import PLATFORMS
from quizgen.exchange.gradebooks import Gradebook, gradebook_csv, gradebook_xlsx
from quizgen.render.pages import report_page
from quizgen.render.report_html import report_sections
from quizgen.store.courses import students_of
from quizgen.store.enrolment import withdrawn_ids
from quizgen.store.quizzes import quizzes_in
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.fields import carried, one_of, uploaded
from quizgen.web.teach.paging import is_sought, paged
from quizgen.web.teach.paths import COURSE, QUIZ, course_page, path_quiz
from quizgen.web.visit import Visit, download

Row = TypeVar("Row")

routes = Routes()

EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@routes.get(f"{COURSE}/gradebook", Access.MARKER)
def gradebook_page(visit: Visit) -> Response:
    book = gradebook(visit.database, visit.course)
    with visit.database.reading() as connection:
        students = {one.roster_id: one for one in students_of(connection, visit.course)}
        quiz_ids = {one.name: one.id for one in quizzes_in(connection, visit.course)}
    rows = [
        one for one in book.rows if one.student_id in students and is_sought(visit, students[one.student_id])
    ]
    return course_page(
        visit,
        "teach/gradebook.html",
        book=book,
        students=students,
        quiz_ids=quiz_ids,
        means=_means(
            [one.scores for one in book.rows if not one.withdrawn], [one.id for one in book.quizzes]
        ),
        page=paged(visit, _in_order(visit, rows, lambda row: row.name, lambda row: row.percent)),
    )


@routes.get(f"{COURSE}/gradebook.csv", Access.INSTRUCTOR)
def gradebook_as_csv(visit: Visit) -> Response:
    return download(gradebook_csv(_final_book(visit)), f"{visit.course.title} gradebook.csv", "text/csv")


@routes.get(f"{COURSE}/gradebook.xlsx", Access.INSTRUCTOR)
def gradebook_as_excel(visit: Visit) -> Response:
    return download(gradebook_xlsx(_final_book(visit)), f"{visit.course.title} gradebook.xlsx", EXCEL)


@routes.get(f"{COURSE}/gradebook/send", Access.INSTRUCTOR)
def send_marks_page(visit: Visit, status: int = 200, **values: object) -> Response:
    with visit.database.reading() as connection:
        quizzes = {"": "Every quiz"} | {one.name: one.title for one in quizzes_in(connection, visit.course)}
    return course_page(visit, "teach/send_marks.html", status, platforms=PLATFORMS, quizzes=quizzes, **values)


@routes.post(f"{COURSE}/gradebook/send", Access.INSTRUCTOR, upload=True)
def send_marks(visit: Visit) -> Response:
    """First what the file will hold and leave out, and then the file."""
    platform, quiz = one_of(visit, "platform", list(PLATFORMS)), visit.field("quiz") or None
    try:
        files = uploaded(visit) if visit.file("files") or visit.field("carried") else {}
        with laid_out(files) as folder:
            into, column = next((folder / name for name in files), None), visit.field("column").strip()
            made = marks_for_platform(
                visit.database, visit.course, platform, now=visit.now, quiz=quiz, into=into, column=column
            )
    except QuizgenError as error:
        return send_marks_page(visit, 400, problem=_without_options(str(error)))
    if visit.field("download"):
        return download(made.data, f"{quiz or visit.course.title} for {PLATFORMS[platform]}.csv", "text/csv")
    notes = map(_without_options, made.notes)
    return send_marks_page(visit, made=made, notes=notes, carried=carried(files) if files else "")


def _without_options(message: str) -> str:
    return message.replace("give that file with --into", "upload it with these choices")


def _final_book(visit: Visit) -> Gradebook:
    """A file outlives the seconds for which an attempt whose time ran out would show as missing."""
    settle_overdue(visit.database, now=visit.now)
    return gradebook(visit.database, visit.course)


@routes.get(f"{QUIZ}/results", Access.MARKER)
def results(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    table = results_table(visit.database, quiz)
    rows = [one for one in table.rows if is_sought(visit, one.total.paper.student)]
    rows = _in_order(visit, rows, lambda row: row.total.paper.student.name, lambda row: row.total.score)
    with visit.database.reading() as connection:
        withdrawn = withdrawn_ids(connection, visit.course)
    current = [one.scores for one in table.rows if one.total.paper.student.id not in withdrawn]
    means = _means(current, [one.item for one in table.columns])
    return course_page(
        visit, "teach/results.html", quiz=quiz, table=table, means=means, page=paged(visit, rows)
    )


@routes.get(f"{QUIZ}/results.csv", Access.INSTRUCTOR)
def results_as_csv(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    settle_overdue(visit.database, now=visit.now)
    return download(results_csv(results_table(visit.database, quiz)), f"{quiz.name} results.csv", "text/csv")


@routes.get(f"{QUIZ}/report", Access.MARKER)
def report(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    sections = report_sections(quiz_report(visit.database, quiz, now=visit.now))
    return course_page(visit, "teach/report.html", quiz=quiz, sections=sections)


@routes.get(f"{QUIZ}/report.html", Access.MARKER)
def report_as_file(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    settle_overdue(visit.database, now=visit.now)
    page = report_page(quiz_report(visit.database, quiz, now=visit.now))
    return download(page.encode(errors="replace"), f"{quiz.name} report.html", "text/html")


@routes.get(f"{COURSE}/practice", Access.MARKER)
def practice(visit: Visit) -> Response:
    return course_page(
        visit, "teach/practice.html", skills=class_mastery(visit.database, visit.course, visit.now)
    )


def _in_order(
    visit: Visit, rows: list[Row], name: Callable[[Row], str], score: Callable[[Row], float | None]
) -> list[Row]:
    """By default as enrolled. Those with no score come last either way."""
    order = visit.query.get("order")
    if order == "name":
        return sorted(rows, key=lambda row: name(row).casefold())
    if order in ("highest", "lowest"):
        sign = -1 if order == "highest" else 1
        return sorted(rows, key=lambda row: (score(row) is None, sign * (score(row) or 0)))
    return rows


def _means(rows: Sequence[Mapping[str, float | None]], columns: Sequence[str]) -> dict[str, float]:
    """Over those who handed in."""
    given = {column: [one for row in rows if (one := row.get(column)) is not None] for column in columns}
    return {column: fmean(scores) for column, scores in given.items() if scores}
