"""What a report reads besides the scores. Only one frozen question of each kind is unpacked."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select

from quizgen.store.papers import in_force
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import marks, papers, questions, templates


class Form(NamedTuple):
    """Questions that stand in one place in a quiz, come from one template, and have the same boxes."""

    item: str
    template: str
    answer_ids: str


def forms_on(connection: Connection, quiz: StoredQuiz) -> dict[tuple[int, str], Form]:
    """By paper id and item."""
    query = (
        select(questions.c.paper_id, questions.c.item, templates.c.name, questions.c.answer_ids)
        .select_from(papers.join(questions).join(templates, templates.c.version == questions.c.asked_version))
        .where(in_force(quiz))
    )
    return {(row[0], row[1]): Form(*row[1:]) for row in connection.execute(query).all()}


def frozen_question(connection: Connection, paper_id: int, item: str) -> str:
    query = select(questions.c.frozen).where(questions.c.paper_id == paper_id, questions.c.item == item)
    return str(connection.execute(query).scalar_one())


def reasons_for(connection: Connection, mark_ids: Collection[int]) -> dict[int, tuple[str, str]]:
    """Each mark's hint and feedback."""
    query = select(*marks.c["id", "hint", "feedback"]).where(marks.c.id.in_(mark_ids))
    return {mark_id: (hint, feedback) for mark_id, hint, feedback in connection.execute(query)}
