"""Take back what was stored for a handed-out paper, so that its student has handed in nothing."""

from dataclasses import dataclass
from datetime import datetime

from quizgen.course.feedback import remove_feedback
from quizgen.course.finding import find_papers
from quizgen.errors import QuizgenError
from quizgen.store import work
from quizgen.store.database import Database
from quizgen.store.papers import Paper, papers_of
from quizgen.store.quizzes import StoredQuiz, lock_quiz
from quizgen.store.scores import paper_totals


@dataclass(frozen=True)
class Withdrawn:
    papers: list[Paper]
    pages_removed: int


def withdraw(
    database: Database, quiz: StoredQuiz, student: str | None, *, author: str, now: datetime
) -> Withdrawn:
    """One student's hand-in, or with None everyone's. The history keeps all of it."""
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz.id)
        issued = papers_of(connection, quiz)
        named = issued if student is None else find_papers(issued, student)
        scored = {total.paper for total in paper_totals(connection, quiz) if total.score is not None}
        handed_out = [paper for paper in named if not paper.online_attempt]
        papers = [paper for paper in handed_out if paper in scored]
        for paper in papers:
            work.withdraw(connection, paper.id, f"withdrawn by {author}", now)
    # Not only those just withdrawn: an earlier run may have been stopped before it got this far.
    pages_removed = remove_feedback(database, quiz, handed_out)
    if not papers and not scored.isdisjoint(named):
        raise QuizgenError(
            'Online attempts cannot be withdrawn. To change their marks, use "quizgen override".'
        )
    return Withdrawn(papers, pages_removed)
