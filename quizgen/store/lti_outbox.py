"""What has been sent to each platform's gradebook, what is due, and which process may send it."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Select, bindparam, func, or_, select

from quizgen.store.courses import Course, insert_if_absent
from quizgen.store.lti_courses import CourseLink
from quizgen.store.lti_schema import lti_contexts, lti_links, lti_platforms, lti_scores, lti_students
from quizgen.store.papers import in_force
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.regrade_schema import regrades, voids
from quizgen.store.schema import marks, overrides, papers, students
from quizgen.store.web_schema import attempts

# "unconfirmed" is written before a mark is sent, so it may or may not have arrived.
State = Literal["new", "unconfirmed", "delivered", "refused"]


@dataclass(frozen=True, slots=True)
class Cell:
    link_id: int
    student_id: int
    state: State = "new"
    score: float | None = None
    out_of: float | None = None
    stamp: datetime | None = None
    tries: int = 0
    problem: str = ""
    due_at: datetime | None = None


def tallies(connection: Connection, quiz: StoredQuiz) -> list[tuple[Any, ...]]:
    """A few numbers, one of which moves whenever a total or its recipient does.

    The histories only gain rows or end them, so counting sees every change, in whatever order writers commit.
    """
    ours = select(papers.c.id).where(in_force(quiz))
    queries: list[Select[*tuple[Any, ...]]] = [
        select(func.count()).where(table.c.paper_id.in_(ours), *only)
        for table in (marks, overrides)
        for only in ([], [table.c.superseded_at.is_(None)])
    ]
    queries += [
        select(func.count(attempts.c.marked_at), func.max(attempts.c.marked_at)).where(
            attempts.c.paper_id.in_(ours)
        ),
        select(func.count(), func.count(voids.c.ended_at)).where(voids.c.quiz_id == quiz.id),
        select(func.count()).where(regrades.c.quiz_id == quiz.id),
        select(func.count(), func.max(lti_students.c.matched_at), func.sum(students.c.id))
        .join_from(lti_students, students)
        .where(lti_students.c.course_id == quiz.course.id, students.c.withdrawn_at.is_(None)),
    ]
    return [tuple(connection.execute(query).one()) for query in queries]


def cells_of(connection: Connection, link: CourseLink) -> dict[int, Cell]:
    """By the student's row."""
    return {row[1]: Cell(*row) for row in connection.execute(select(lti_scores).filter_by(link_id=link.id))}


def cell_counts(connection: Connection, course: Course) -> dict[tuple[int, str], int]:
    """By the link's id and one of "due" or a state."""
    is_due = lti_scores.c.due_at.is_not(None)
    query = select(lti_scores.c.link_id, lti_scores.c.state, is_due, func.count()).join(lti_links)
    query = query.where(lti_links.c.course_id == course.id)
    counts: dict[tuple[int, str], int] = {}
    for link_id, state, due, number in connection.execute(query.group_by(*query.selected_columns[:3])):
        key = link_id, "due" if due else state
        counts[key] = counts.get(key, 0) + number
    return counts


def make_due(connection: Connection, link: CourseLink, student_ids: Collection[int], now: datetime) -> None:
    if student_ids:
        insert_if_absent(connection, lti_scores, [asdict(Cell(link.id, one)) for one in student_ids])
        idle = lti_scores.update().filter_by(link_id=link.id, student_id=bindparam("student"), due_at=None)
        connection.execute(idle.values(due_at=now), [{"student": one} for one in student_ids])


def hurry(connection: Connection, link: CourseLink, now: datetime) -> None:
    """Make due at once all that was refused or is waiting for a retry."""
    stuck = or_(lti_scores.c.state == "refused", lti_scores.c.due_at > now)
    connection.execute(lti_scores.update().filter_by(link_id=link.id).where(stuck).values(due_at=now))


def forget_cells(connection: Connection, link: CourseLink) -> None:
    connection.execute(lti_scores.delete().filter_by(link_id=link.id))


def is_paused(connection: Connection, platform_id: int, now: datetime) -> bool:
    until = connection.scalar(select(lti_platforms.c.paused_until).filter_by(id=platform_id))
    return until is not None and now < until


def next_due(connection: Connection, platform_id: int, now: datetime, last: Collection[int]) -> Cell | None:
    """The links in `last` come after all others."""
    query = (
        select(lti_scores)
        .select_from(lti_scores.join(lti_links).join(lti_contexts).join(lti_platforms))
        .where(lti_platforms.c.id == platform_id, lti_platforms.c.enabled, lti_scores.c.due_at <= now)
    )
    if last:
        query = query.order_by(lti_scores.c.link_id.in_(last))
    row = connection.execute(query.order_by(lti_scores.c.due_at).limit(1)).first()
    return Cell(*row) if row else None


def replace_cell(connection: Connection, old: Cell, new: Cell | None) -> bool:
    """False if the cell has gone or been sent again since it was read."""
    same = {name: getattr(old, name) for name in ("link_id", "student_id", "state", "stamp")}
    change = lti_scores.update().values(asdict(new)) if new else lti_scores.delete()
    return connection.execute(change.filter_by(**same)).rowcount == 1


def is_free_for(connection: Connection, platform_id: int, courier: str, now: datetime) -> bool:
    query = select(lti_platforms.c.id).where(lti_platforms.c.id == platform_id, _is_free(courier, now))
    return connection.execute(query).first() is not None


def take_turn(connection: Connection, platform_id: int, courier: str, now: datetime, until: datetime) -> bool:
    """False while it is another's."""
    turn = lti_platforms.update().where(lti_platforms.c.id == platform_id, _is_free(courier, now))
    return connection.execute(turn.values(courier=courier, courier_until=until)).rowcount == 1


def end_turn(connection: Connection, platform_id: int, courier: str) -> None:
    connection.execute(lti_platforms.update().filter_by(id=platform_id, courier=courier).values(courier=None))


def pause_platform(connection: Connection, platform_id: int, until: datetime) -> None:
    connection.execute(lti_platforms.update().filter_by(id=platform_id).values(paused_until=until))


def _is_free(courier: str, now: datetime) -> ColumnElement[bool]:
    holder, until = lti_platforms.c["courier", "courier_until"]
    return or_(holder.is_(None), holder == courier, until <= now)
