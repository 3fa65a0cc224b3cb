"""Turn a quiz that was issued by mistake back into a draft."""

from datetime import datetime

from sqlalchemy import Connection, exists, or_, select

from quizgen.course.drafting import Editable, pending_name
from quizgen.errors import QuizgenError
from quizgen.store.authoring import delete_quiz_draft, quiz_drafts_in, store_quiz_draft
from quizgen.store.courses import open_course
from quizgen.store.database import Database
from quizgen.store.dependants import depending_on
from quizgen.store.quizzes import StoredQuiz, lock_quiz
from quizgen.store.schema import answers, marks, quizzes
from quizgen.store.web_schema import attempts


def back_to_draft(database: Database, quiz: Editable, *, now: datetime) -> int:
    """Deletes its papers, terms and extensions. Returns the draft, which has any pending change."""
    assert quiz.stored
    with database.writing() as connection:
        open_course(connection, quiz.course.name, now)
        stored = lock_quiz(connection, quiz.stored.id)
        if has_any_work(connection, stored):
            raise QuizgenError(
                "Students have worked on this quiz, so it stays. To stop it, close it or void its questions."
            )
        if quiz_drafts_in(connection, quiz.course, name=quiz.name):
            raise QuizgenError(f'A draft has the id "{quiz.name}" too. Assign or delete that one first.')
        for table, which in reversed(depending_on(quizzes, quizzes.c.id == stored.id).items()):
            connection.execute(table.delete().where(which))
        delete_quiz_draft(connection, quiz.course, pending_name(stored))
        return store_quiz_draft(connection, quiz.course, quiz.name, quiz.source)


def has_any_work(connection: Connection, stored: StoredQuiz) -> bool:
    """Even a hand-in that was withdrawn, since its history must be kept."""
    its = depending_on(quizzes, quizzes.c.id == stored.id)
    found = (exists().select_from(table).where(its[table]) for table in (attempts, answers, marks))
    return bool(connection.scalar(select(or_(*found))))
