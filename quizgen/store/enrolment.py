"""Who is in a course now, and who has withdrawn."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, bindparam, exists, func, select

from quizgen.store.courses import Course, Student
from quizgen.store.schema import marks, papers, quizzes, students


def student_in(connection: Connection, course: Course, student_id: int) -> Student | None:
    query = select(*students.c["id", "roster_id", "name", "email"])
    row = connection.execute(query.filter_by(id=student_id, course_id=course.id)).first()
    return Student(*row) if row else None


def store_details(connection: Connection, student: Student) -> None:
    details = {"roster_id": student.roster_id, "name": student.name, "email": student.email}
    connection.execute(students.update().filter_by(id=student.id).values(details))


def withdrawn_ids(connection: Connection, course: Course) -> set[int]:
    query = select(students.c.id).where(students.c.withdrawn_at.is_not(None))
    return set(connection.scalars(query.filter_by(course_id=course.id)))


def store_withdrawal(connection: Connection, who: Sequence[Student], at: datetime | None) -> None:
    """None reinstates them."""
    if who:
        connection.execute(
            students.update().where(students.c.id == bindparam("student")),
            [{"student": one.id, "withdrawn_at": at} for one in who],
        )


def handed_in_by_quiz(connection: Connection, course: Course) -> dict[int, int]:
    """How many current students have a marked paper, by the quiz's id."""
    is_marked = exists().where(marks.c.paper_id == papers.c.id, marks.c.superseded_at.is_(None))
    query = (
        select(quizzes.c.id, func.count(papers.c.student_id.distinct()))
        .select_from(papers.join(quizzes).join(students, students.c.id == papers.c.student_id))
        .where(quizzes.c.course_id == course.id, papers.c.issue == quizzes.c.issue)
        .where(students.c.withdrawn_at.is_(None), is_marked)
        .group_by(quizzes.c.id)
    )
    return {row[0]: row[1] for row in connection.execute(query)}
