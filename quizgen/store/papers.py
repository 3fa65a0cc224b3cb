"""Papers and their frozen questions."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement, Connection, and_, func, select

from quizgen.store.courses import Student
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import courses, papers, questions, quizzes, students

if TYPE_CHECKING:
    from quizgen.questions.question import Question


@dataclass(frozen=True, slots=True)
class Paper:
    id: int
    code: str
    student: Student


@dataclass(frozen=True, slots=True)
class NewPaper:
    student: Student
    code: str
    questions: Mapping[str, "Question"]


def in_force(quiz: StoredQuiz) -> ColumnElement[bool]:
    """Picks the quiz's papers that no reissue has withdrawn."""
    return and_(papers.c.quiz_id == quiz.id, papers.c.issue == quiz.issue)


def papers_of(connection: Connection, quiz: StoredQuiz) -> list[Paper]:
    query = select(papers.c.id, papers.c.code, *students.c["id", "roster_id", "name", "email"]).join(students)
    rows = connection.execute(query.where(in_force(quiz)).order_by(papers.c.id))
    return [Paper(row[0], row[1], Student(*row[2:])) for row in rows]


def quiz_of_code(connection: Connection, code: str) -> tuple[str, str] | None:
    """The course and the quiz that a paper code was issued for."""
    query = select(courses.c.name, quizzes.c.name).select_from(papers.join(quizzes).join(courses))
    row = connection.execute(query.where(papers.c.code == code)).first()
    return None if row is None else (row[0], row[1])


def add_papers(
    connection: Connection,
    quiz: StoredQuiz,
    new: Sequence[NewPaper],
    versions: Mapping[str, str],
    now: datetime,
) -> None:
    """Store first attempts. `versions` gives each template's version by its id."""
    common = {
        "quiz_id": quiz.id,
        "issue": quiz.issue,
        "attempt": 1,
        "edition_id": quiz.edition_id,
        "created_at": now,
    }
    added = connection.execute(
        papers.insert().returning(papers.c.code, papers.c.id),
        [{**common, "student_id": paper.student.id, "code": paper.code} for paper in new],
    )
    ids = {row.code: row.id for row in added}
    connection.execute(
        questions.insert(),
        [
            {
                "paper_id": ids[paper.code],
                "item": item,
                "asked_version": versions[question.template_id],
                "marking_version": versions[question.template_id],
                "answer_ids": json.dumps(list(question.answers)),
                "max_score": question.max_score,
                "frozen": question.to_json(),
            }
            for paper in new
            for item, question in paper.questions.items()
        ],
    )


def frozen_questions(
    connection: Connection, quiz: StoredQuiz, paper_ids: Sequence[int]
) -> dict[int, dict[str, str]]:
    """Each paper's questions as JSON, by item, in the quiz's present order."""
    query = select(*questions.c["paper_id", "item", "frozen"]).where(questions.c.paper_id.in_(paper_ids))
    found = {(paper_id, item): frozen for paper_id, item, frozen in connection.execute(query)}
    return {paper_id: {item: found[paper_id, item] for item in quiz.item_order} for paper_id in paper_ids}


def boxes_of(connection: Connection, quiz: StoredQuiz) -> list[tuple[str, str]]:
    """Every (item, answer id) that some student was asked, in order. In a pool, students' boxes differ."""
    query = (
        select(questions.c.item, questions.c.answer_ids)
        .join(papers)
        .where(in_force(quiz))
        .group_by(questions.c.item, questions.c.answer_ids)
        .order_by(func.min(papers.c.id))
    )
    rows = sorted(connection.execute(query), key=lambda row: quiz.item_order.index(row[0]))
    return list(dict.fromkeys((item, answer) for item, ids in rows for answer in json.loads(ids)))
