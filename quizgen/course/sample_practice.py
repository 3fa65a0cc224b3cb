"""A month of simulated practice: keener students do more, and harder questions go worse."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime, timedelta
from random import Random

from quizgen.course.mastery import Review
from quizgen.questions.bank import load_bank
from quizgen.store.courses import Student
from quizgen.store.database import Database
from quizgen.store.practice import add_review

# How often an average student gets each right.
_SUCCESS = {
    "compute-b": 0.85,
    "find-intercept": 0.8,
    "anova-table": 0.65,
    "interpret-beta": 0.55,
    "write-conclusion": 0.45,
}


def add_sample_practice(database: Database, students: Sequence[Student], now: datetime) -> None:
    bank = load_bank()
    with database.writing() as connection:
        for student in students:
            chance = Random(student.roster_id)
            keenness = chance.random()
            for days_ago in (28, 21, 14, 7, 2):
                for template, success in _SUCCESS.items():
                    if chance.random() < keenness * success:
                        share = 1.0 if chance.random() < success + (keenness - 0.5) / 2 else 0.4
                        at = now - timedelta(days=days_ago)
                        review = Review(at, template, tuple(bank[template].skills), share)
                        add_review(connection, student.id, asdict(review))
