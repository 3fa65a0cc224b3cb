"""Papers and their frozen questions."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, func, select

from quizgen.store.columns import packed
from quizgen.store.courses import Student
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import courses, papers, questions, quizzes, students

if TYPE_CHECKING:
    from quizgen.questions.question import Question


# The stored attempt of the paper that is handed out. Online attempts follow, so they never share its data.
HANDED_OUT = 1


@dataclass(frozen=True, slots=True)
class Paper:
    id: int
    code: str
    student: Student
    # 1 for the student's first attempt online, and so on. 0 for the paper that is handed out.
    online_attempt: int = 0

    @property
    def occasion(self) -> str:
        return f"attempt {self.online_attempt}" if self.online_attempt else "handed-out paper"


@dataclass(frozen=True, slots=True)
class NewPaper:
    student: Student
    code: str
    questions: Mapping[str, "Question | Frozen"]


class Frozen(NamedTuple):
    """A question as it is stored."""

    template_id: str
    answer_ids: str
    max_score: float
    whole: bytes

    @classmethod
    def of(cls, question: "Question") -> "Frozen":
        return cls(
            question.template_id,
            json.dumps(list(question.answers)),
            question.max_score,
            packed(question.to_json()),
        )


def in_force(quiz: StoredQuiz) -> ColumnElement[bool]:
    """Picks the quiz's papers that no reissue has withdrawn."""
    return and_(papers.c.quiz_id == quiz.id, papers.c.issue == quiz.issue)


def papers_of(connection: Connection, quiz: StoredQuiz, *only: ColumnElement[bool]) -> list[Paper]:
    """Handed out and online, so a student may have several."""
    query = select(*papers.c["id", "code", "attempt"], *students.c["id", "roster_id", "name", "email"])
    rows = connection.execute(query.join(students).where(in_force(quiz), *only).order_by(papers.c.id))
    return [Paper(row[0], row[1], Student(*row[3:]), row[2] - HANDED_OUT) for row in rows]


def handed_out(connection: Connection, quiz: StoredQuiz) -> list[Paper]:
    return papers_of(connection, quiz, papers.c.attempt == HANDED_OUT)


def quiz_of_code(connection: Connection, code: str) -> tuple[str, str] | None:
    """The course and the quiz that a paper code was issued for."""
    query = select(courses.c.name, quizzes.c.name).select_from(papers.join(quizzes).join(courses))
    row = connection.execute(query.where(papers.c.code == code)).first()
    return None if row is None else (row[0], row[1])


def add_papers(
    connection: Connection,
    quiz: StoredQuiz,
    new: Sequence[NewPaper],
    versions: Mapping[tuple[str, str], str],
    now: datetime,
    attempt: int = HANDED_OUT,
) -> None:
    """`versions` gives each template's version by item and template."""
    common = {
        "quiz_id": quiz.id,
        "issue": quiz.issue,
        "attempt": attempt,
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
                "asked_version": versions[item, frozen.template_id],
                "marking_version": versions[item, frozen.template_id],
                "answer_ids": frozen.answer_ids,
                "max_score": frozen.max_score,
                "frozen": frozen.whole,
            }
            for paper in new
            for item, question in paper.questions.items()
            for frozen in [question if isinstance(question, Frozen) else Frozen.of(question)]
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
