"""Take a question out of everyone's score and total, or put it back."""

from datetime import datetime

from quizgen.course.finding import find_question
from quizgen.errors import QuizgenError
from quizgen.store import voids
from quizgen.store.database import Database
from quizgen.store.quizzes import StoredQuiz, lock_quiz


def void_question(
    database: Database, quiz: StoredQuiz, question: str, comment: str, *, author: str, now: datetime
) -> None:
    """Voiding it again changes the comment."""
    if not (comment := comment.strip()):
        raise QuizgenError("Give a comment that tells the students why the question no longer counts.")
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz.id)
        item = find_question(quiz, question)
        if voids.voided(connection, quiz).get(item) != comment:
            voids.end_void(connection, quiz, item, author, now)
            voids.add_void(connection, quiz, item, comment, author, now)


def unvoid_question(
    database: Database, quiz: StoredQuiz, question: str, *, author: str, now: datetime
) -> None:
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz.id)
        item = find_question(quiz, question)
        if item not in voids.voided(connection, quiz):
            raise QuizgenError(f'The question "{item}" is not void.')
        voids.end_void(connection, quiz, item, author, now)


def void_questions(database: Database, quiz: StoredQuiz) -> dict[str, str]:
    """Each with its comment."""
    with database.reading() as connection:
        return voids.voided(connection, quiz)
