"""Take back what was stored for a handed-out paper, so that its student has handed in nothing."""

from datetime import datetime

from quizgen.course.finding import find_papers
from quizgen.errors import QuizgenError
from quizgen.store import work
from quizgen.store.database import Database
from quizgen.store.papers import Paper, papers_of
from quizgen.store.quizzes import StoredQuiz, lock_quiz
from quizgen.store.scores import paper_totals


def withdraw(
    database: Database, quiz: StoredQuiz, student: str | None, *, author: str, now: datetime
) -> list[Paper]:
    """One student's hand-in, or with None everyone's. The history keeps all of it."""
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz.id)
        theirs = None if student is None else find_papers(papers_of(connection, quiz), student)
        marked = [
            total.paper
            for total in paper_totals(connection, quiz)
            if total.score is not None and (theirs is None or total.paper in theirs)
        ]
        papers = [paper for paper in marked if not paper.online_attempt]
        if marked and not papers:
            raise QuizgenError(
                'Online attempts cannot be withdrawn. To change their marks, use "quizgen override".'
            )
        for paper in papers:
            work.withdraw(connection, paper.id, f"withdrawn by {author}", now)
    return papers
