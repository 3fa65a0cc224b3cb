"""Open the demo's course to visitors: a quiz to take online, and someone to be."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from quizgen.course.assigning import assign, set_practice_open, set_time_zone
from quizgen.course.gradebook import find_course
from quizgen.course.local_times import computers_zone
from quizgen.course.sample_practice import add_sample_practice
from quizgen.questions.quiz import load_quiz
from quizgen.store import people
from quizgen.store.assignments import Terms
from quizgen.store.courses import Student
from quizgen.store.database import Database

QUIZ = """\
id: online
title: Slopes, lines and the ANOVA table
instructions: A calculator is all that you need. A slip costs you once, and is then carried forward.
questions: [find-intercept, draw-line-from-rule, choose-the-slope, anova-table, write-conclusion]
"""


@dataclass(frozen=True)
class Visitors:
    student: Student
    instructor: people.Account


def open_to_visitors(database: Database, folder: Path, now: datetime) -> Visitors:
    (folder / "online.yaml").write_text(QUIZ, encoding="utf-8")
    course = find_course(database, None)
    closes_at = now.replace(minute=0, second=0, microsecond=0) + timedelta(days=14)
    terms = Terms(
        now, closes_at, minutes=45, attempts=3, show_marks="after-attempt", show_solutions="after-attempt"
    )
    issued = assign(database, load_quiz(folder / "online.yaml"), [], terms, course=course.name, now=now)
    set_practice_open(database, course, True)
    set_time_zone(database, course, computers_zone())
    # The first student is left for the visitor, with no practice yet.
    add_sample_practice(database, [paper.student for paper in issued.papers[1:]], now)
    with database.writing() as connection:
        # No password opens this account, so `quizgen serve` has no way into it.
        instructor = people.add_account(connection, "instructor@example.org", "Demo instructor", None, now)
        people.give_role(connection, course, instructor, "instructor")
    return Visitors(issued.papers[0].student, instructor)
