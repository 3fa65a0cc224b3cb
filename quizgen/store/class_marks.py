"""What a report reads besides the scores. Only one frozen question of each kind is unpacked."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from quizgen.store.papers import HANDED_OUT, in_force
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.schema import marks, papers, questions, templates


class Form(NamedTuple):
    """Questions that stand in one place in a quiz, come from one template, and have the same boxes."""

    item: str
    template: str
    answer_ids: str


_FORMS = papers.join(questions).join(templates, templates.c.version == questions.c.asked_version)
_FORM = questions.c.item, templates.c.name, questions.c.answer_ids


def forms_on(connection: Connection, quiz: StoredQuiz) -> dict[tuple[int, str], Form]:
    """By paper id and item."""
    query = select(questions.c.paper_id, *_FORM).select_from(_FORMS).where(in_force(quiz))
    form = cache(Form)
    return {(row[0], row[1]): form(*row[1:]) for row in connection.execute(query)}


def example_papers(connection: Connection, quiz: StoredQuiz) -> dict[Form, int]:
    """The id of the first paper that was handed out with each."""
    first = func.min(papers.c.id)
    query = select(first, *_FORM).select_from(_FORMS).where(in_force(quiz), papers.c.attempt == HANDED_OUT)
    return {Form(*row[1:]): row[0] for row in connection.execute(query.group_by(*_FORM).order_by(first))}


def frozen_question(connection: Connection, paper_id: int, item: str) -> str:
    query = select(questions.c.frozen).where(questions.c.paper_id == paper_id, questions.c.item == item)
    return str(connection.execute(query).scalar_one())


def reasons_for(connection: Connection, mark_ids: Collection[int]) -> dict[int, tuple[str, str]]:
    """Each mark's hint and feedback."""
    query = select(*marks.c["id", "hint", "feedback"]).where(marks.c.id.in_(mark_ids))
    return {mark_id: (hint, feedback) for mark_id, hint, feedback in connection.execute(query)}
