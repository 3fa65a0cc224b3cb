"""The gradebook, each quiz's results and report, and what the class's practice shows."""

from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

from starlette.responses import Response

from quizgen.course.finishing import settle_overdue
from quizgen.course.gradebook import gradebook
from quizgen.course.progress_by_skill import class_mastery
from quizgen.course.reporting import quiz_report
from quizgen.course.results_table import results_csv, results_table
from quizgen.exchange.gradebooks import Gradebook, gradebook_csv, gradebook_xlsx
from quizgen.render.pages import report_page
from quizgen.render.report_html import report_sections
from quizgen.store.courses import students_of
from quizgen.store.quizzes import quizzes_in
from quizgen.web.routing import Access, Routes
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
        means=_means([one.scores for one in book.rows], [one.id for one in book.quizzes]),
        page=paged(visit, _in_order(visit, rows, lambda row: row.name, lambda row: row.percent)),
    )


@routes.get(f"{COURSE}/gradebook.csv", Access.INSTRUCTOR)
def gradebook_as_csv(visit: Visit) -> Response:
    return download(gradebook_csv(_final_book(visit)), f"{visit.course.title} gradebook.csv", "text/csv")


@routes.get(f"{COURSE}/gradebook.xlsx", Access.INSTRUCTOR)
def gradebook_as_excel(visit: Visit) -> Response:
    return download(gradebook_xlsx(_final_book(visit)), f"{visit.course.title} gradebook.xlsx", EXCEL)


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
    means = _means([one.scores for one in table.rows], [one.item for one in table.columns])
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
