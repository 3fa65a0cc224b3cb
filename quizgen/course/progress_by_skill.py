"""What practice shows of each skill: for one student, and for a class."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, RowMapping

from quizgen.course.mastery import LEVELS, Level, Mastery, Review, mastery
from quizgen.questions.skills import Skill, skills
from quizgen.store import practice as stored
from quizgen.store.codes import current_students
from quizgen.store.courses import Course
from quizgen.store.database import Database


@dataclass(frozen=True, slots=True)
class ClassSkill:
    skill: Skill
    # How many students are at each level, from "Not started" up.
    students: Mapping[Level, int]
    due: int
    questions: int


def student_mastery(database: Database, student_id: int, now: datetime) -> list[Mastery]:
    with database.reading() as connection:
        reviews = reviews_of(connection, student_id)
    return list(mastery(reviews, now).values())


def class_mastery(database: Database, course: Course, now: datetime) -> list[ClassSkill]:
    """Each skill in teaching order, over the students who have not withdrawn."""
    with database.reading() as connection:
        logs: dict[int, list[Review]] = {student.id: [] for student in current_students(connection, course)}
        rows = stored.reviews_of_course(connection, course.id)
    for row in rows:
        if row["student_id"] in logs:
            logs[row["student_id"]].append(_review(row))
    everyone = [mastery(log, now) for log in logs.values()]
    return [_summed(skill, [student[name] for student in everyone]) for name, skill in skills().items()]


def reviews_of(connection: Connection, student_id: int) -> list[Review]:
    return [_review(row) for row in stored.reviews_of_student(connection, student_id)]


def _review(row: RowMapping) -> Review:
    return Review(
        row["at"], row["template"], tuple(row["skills"]), row["share"], row["hints"], row["extra_tries"]
    )


def _summed(skill: Skill, students: list[Mastery]) -> ClassSkill:
    at_level = Counter(one.level for one in students)
    return ClassSkill(
        skill,
        {level: at_level[level] for level in LEVELS},
        sum(one.is_due for one in students),
        sum(one.questions for one in students),
    )
