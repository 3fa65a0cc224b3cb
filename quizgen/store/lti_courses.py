"""Courses that are linked to a platform's, and the links on their course pages."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, select

from quizgen.store.courses import Course, insert_if_absent
from quizgen.store.lti_schema import lti_contexts, lti_links, lti_scores, lti_sessions, lti_staff
from quizgen.store.schema import courses
from quizgen.store.web_schema import course_roles


@dataclass(frozen=True, slots=True)
class Context:
    course: Course
    platform_id: int
    title: str
    members_url: str | None
    columns_url: str | None
    columns_scope: str | None
    staff_seen_at: datetime | None


@dataclass(frozen=True, slots=True)
class CourseLink:
    id: int
    course_id: int
    resource_link_id: str
    title: str
    asked_for: str | None
    tagged: str | None
    quiz_id: int | None
    line_item: str | None
    compared: str | None


_CONTEXTS = select(
    *courses.c["id", "name", "secret"],
    *lti_contexts.c["platform_id", "title", "members_url", "columns_url", "columns_scope", "staff_seen_at"],
).join_from(courses, lti_contexts)


def contexts_where(connection: Connection, **which: int | str | None) -> list[Context]:
    return [Context(Course(*row[:3]), *row[3:]) for row in connection.execute(_CONTEXTS.filter_by(**which))]


def context_where(connection: Connection, **which: int | str | None) -> Context | None:
    return next(iter(contexts_where(connection, **which)), None)


def add_context(connection: Connection, course: Course, **values: int | str | None) -> None:
    """Does nothing if either course is linked already."""
    insert_if_absent(connection, lti_contexts, [{"course_id": course.id, **values}])


def update_context(connection: Connection, course: Course, **values: str | datetime) -> None:
    connection.execute(lti_contexts.update().filter_by(course_id=course.id).values(values))


def remove_context(connection: Connection, course: Course) -> None:
    """Students stay matched to their platform's users, in case the course is linked again."""
    ours = select(lti_links.c.id).filter_by(course_id=course.id)
    connection.execute(lti_scores.delete().where(lti_scores.c.link_id.in_(ours)))
    for table in (lti_links, lti_sessions, lti_contexts):
        connection.execute(table.delete().filter_by(course_id=course.id))
    was_launched = course_roles.c.account_id.in_(select(lti_staff.c.account_id))
    connection.execute(course_roles.delete().filter_by(course_id=course.id).where(was_launched))


def links_in(connection: Connection, course: Course, **which: int | str) -> list[CourseLink]:
    return _links(connection, *(lti_links.c[name] == value for name, value in which.items()), _of(course))


def links_for_marks(connection: Connection, platform_id: int) -> list[CourseLink]:
    its_courses = select(lti_contexts.c.course_id).filter_by(platform_id=platform_id)
    return _links(
        connection,
        lti_links.c.course_id.in_(its_courses),
        lti_links.c.quiz_id.is_not(None),
        lti_links.c.line_item.is_not(None),
    )


def link_with_id(connection: Connection, link_id: int) -> CourseLink | None:
    return next(iter(_links(connection, lti_links.c.id == link_id)), None)


def open_link(
    connection: Connection, course: Course, resource_link_id: str, line_item: str | None = None
) -> CourseLink:
    """Made if it is new, unless its column was found first, with nothing to say whose it was."""
    if not (found := links_in(connection, course, resource_link_id=resource_link_id)):
        its_column = lti_links.update().filter_by(course_id=course.id, resource_link_id=line_item)
        connection.execute(its_column.values(resource_link_id=resource_link_id))
        row = {"course_id": course.id, "resource_link_id": resource_link_id, "title": ""}
        insert_if_absent(connection, lti_links, [row])
        found = links_in(connection, course, resource_link_id=resource_link_id)
    return found[0]


def update_link(connection: Connection, link_id: int, **values: int | str | None) -> None:
    connection.execute(lti_links.update().filter_by(id=link_id).values(values))


def _of(course: Course) -> ColumnElement[bool]:
    return lti_links.c.course_id == course.id


def _links(connection: Connection, *conditions: ColumnElement[bool]) -> list[CourseLink]:
    query = select(lti_links).where(*conditions).order_by(lti_links.c.id)
    return [CourseLink(*row) for row in connection.execute(query)]
