"""What an instructor chooses for a whole course."""

from dataclasses import asdict, dataclass, fields

from sqlalchemy import Connection, bindparam, select

from quizgen.conventions import Notation
from quizgen.store.courses import Course
from quizgen.store.direct import fetch
from quizgen.store.schema import courses


@dataclass(frozen=True, slots=True)
class CourseSettings:
    # An IANA name, such as Europe/London. None until one is chosen.
    time_zone: str | None
    # Whether practice needs no sign-in.
    practice_open: bool
    # For practice and for new quizzes. None until one is chosen.
    notation: Notation | None


_SETTINGS = tuple(one.name for one in fields(CourseSettings))
_OF_COURSE = select(*courses.c[_SETTINGS]).where(courses.c.id == bindparam("course"))


def all_courses(connection: Connection) -> dict[Course, CourseSettings]:
    query = select(*courses.c["id", "name", "secret", *_SETTINGS]).order_by(courses.c.id)
    return {Course(*row[:3]): CourseSettings(*row[3:]) for row in connection.execute(query)}


def settings_of(connection: Connection, course: Course) -> CourseSettings:
    return CourseSettings(*fetch(connection, _OF_COURSE, course=course.id)[0])


def store_settings(connection: Connection, course: Course, settings: CourseSettings) -> None:
    connection.execute(courses.update().where(courses.c.id == course.id).values(asdict(settings)))
