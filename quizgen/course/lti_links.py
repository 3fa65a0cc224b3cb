"""Which quiz each link opens, and which column takes its marks: as launches and the gradebook tell."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.lti.columns import MANAGING_SCOPE, Column, add_column, column_request, read_columns
from quizgen.lti.gateway import Gateway
from quizgen.lti.launches import Launch
from quizgen.store import lti_courses, lti_outbox
from quizgen.store.assignments import assigned_quizzes
from quizgen.store.courses import open_course
from quizgen.store.database import Database
from quizgen.store.lti_courses import Context, CourseLink
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.scores import paper_totals

News = dict[str, int | str | None]

_NO_QUIZ: News = {"asked_for": None, "quiz_id": None}
# For a quiz with no papers yet. The platform rescales each mark to its column.
_USUAL_MAXIMUM = 100


def note_launch(database: Database, context: Context, launch: Launch, now: datetime) -> CourseLink | None:
    """Learn what the platform now says of its course and of the link that was opened, if one was."""
    told = {
        "title": launch.context_title,
        "members_url": launch.members_url,
        "columns_url": launch.columns_url,
        "columns_scope": launch.columns_scope,
        "staff_seen_at": now if launch.person.role == "instructor" else None,
    }
    with database.writing() as connection:
        if changed := {name: new for name, new in told.items() if new and new != getattr(context, name)}:
            lti_courses.update_context(connection, context.course, **changed)
        if launch.is_deep_linking or not launch.link_id:
            return None
        link = lti_courses.open_link(connection, context.course, launch.link_id, launch.column_for_marks)
        news: News = {
            "title": launch.link_title or link.title,
            "line_item": launch.column_for_marks or link.line_item,
        }
        if launch.quiz and launch.quiz != link.asked_for:
            news |= _asking_for(launch.quiz, link, _quiz_ids(connection, context))
        elif launch.page and not launch.quiz and link.asked_for:
            news |= _NO_QUIZ
        return _updated(connection, link, news)


def find_columns(database: Database, gateway: Gateway, context: Context, now: datetime) -> list[Column]:
    """So that a link's marks need not wait for someone to open it."""
    assert context.columns_url and context.columns_scope
    columns = read_columns(gateway, context.columns_url, context.columns_scope)
    _note_columns(database, context, columns, now)
    return columns


def give_column(
    database: Database, gateway: Gateway, context: Context, quiz: StoredQuiz, now: datetime
) -> None:
    """One is made only if the gradebook has none for the quiz, so pressing twice adds one."""
    if not (gateway.platform.enabled and context.columns_url and context.columns_scope):
        raise QuizgenError(f"{gateway.platform.name} does not show quizgen its gradebook.")
    columns = [one for one in find_columns(database, gateway, context, now) if one.quiz == quiz.name]
    if not columns and context.columns_scope != MANAGING_SCOPE:
        raise QuizgenError(
            f'{gateway.platform.name} has no column for "{quiz.title}", and does not let quizgen add one. '
            "Add the quiz to the course page as a graded activity."
        )
    column = columns[0] if columns else add_column(gateway, context.columns_url, column_for(database, quiz))
    for link in _note_columns(database, context, [column], now):
        if link.quiz_id not in (None, quiz.id):
            raise QuizgenError(f'"{link.title}" is its column, but is set to another quiz. Change it below.')
        choose_quiz(database, link, quiz)


def column_for(database: Database, quiz: StoredQuiz) -> dict[str, Any]:
    with database.reading() as connection:
        out_of = max((one.max_score for one in paper_totals(connection, quiz)), default=0)
    return column_request(quiz.name, quiz.title, out_of or _USUAL_MAXIMUM)


def choose_quiz(database: Database, link: CourseLink, quiz: StoredQuiz | None) -> None:
    """With None, the link sends no more marks, and those that it has sent are left alone."""
    with database.writing() as connection:
        _updated(connection, link, {"quiz_id": quiz.id if quiz else None})


def _note_columns(
    database: Database, context: Context, columns: list[Column], now: datetime
) -> list[CourseLink]:
    with database.writing() as connection:
        open_course(connection, context.course.name, now)
        # It may have been unlinked, or linked to another course page, while the platform answered.
        current = lti_courses.context_where(connection, course_id=context.course.id)
        if current is None or current.columns_url != context.columns_url:
            return []
        quiz_ids = _quiz_ids(connection, context)
        return [_note_column(connection, context, column, quiz_ids) for column in columns]


def _note_column(
    connection: Connection, context: Context, column: Column, quiz_ids: dict[str, int]
) -> CourseLink:
    known = lti_courses.links_in(connection, context.course, line_item=column.url)
    link = (
        known[0] if known else lti_courses.open_link(connection, context.course, column.link_id or column.url)
    )
    if link.line_item not in (None, column.url):
        return link
    news: News = {"title": link.title or column.label or "", "line_item": column.url}
    # A platform may keep an old tag on a link that was picked again, so only a new tag outranks a launch.
    if column.quiz and column.quiz != link.tagged:
        news["tagged"] = column.quiz if column.quiz in quiz_ids else link.tagged
        if link.tagged or not (link.asked_for or link.quiz_id):
            news |= _asking_for(column.quiz, link, quiz_ids)
    return _updated(connection, link, news)


def _quiz_ids(connection: Connection, context: Context) -> dict[str, int]:
    return {quiz.name: quiz.id for quiz in assigned_quizzes(connection, context.course)}


def _asking_for(name: str, link: CourseLink, quiz_ids: dict[str, int]) -> News:
    """By name, so that a copied course page finds next year's quiz of the same name."""
    if name in quiz_ids:
        return {"asked_for": name, "quiz_id": quiz_ids[name]}
    return _NO_QUIZ if link.asked_for else {}


def _updated(connection: Connection, link: CourseLink, news: News) -> CourseLink:
    if all(getattr(link, name) == value for name, value in news.items()):
        return link
    if news.get("line_item", link.line_item) != link.line_item or not news.get("quiz_id", link.quiz_id):
        lti_outbox.forget_cells(connection, link)
    lti_courses.update_link(connection, link.id, **news, compared=None)
    return lti_courses.link_with_id(connection, link.id) or link
