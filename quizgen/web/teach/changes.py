"""What every change to marks shares: its author, and the feedback files that must follow it."""

import logging
from collections.abc import Sequence

from quizgen.course.feedback import rewrite_feedback
from quizgen.errors import QuizgenError
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz
from quizgen.web.visit import Visit


def author(visit: Visit) -> str:
    """Two colleagues can share a name, but not an address."""
    return f"{visit.account.name} ({visit.account.email})"


def done_query(visit: Visit, quiz: StoredQuiz, done: str, papers: Sequence[Paper] | None = None) -> str:
    """Rewrites any feedback files. The change is already stored, so a failure is only reported."""
    try:
        rewrite_feedback(visit.database, quiz, papers)
    except (OSError, QuizgenError) as error:
        logging.getLogger("quizgen").error("The feedback files could not be written again: %s", error)
        return f"done={done}&files=stale"
    return f"done={done}"
