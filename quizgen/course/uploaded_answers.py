"""Mark answers that were uploaded, with the checks of `grade`, and ask before replacing any."""

from collections.abc import Sequence
from datetime import datetime

from quizgen.course.feedback import rewrite_feedback
from quizgen.course.submitting import Receipt, WouldReplace, read_answers, submit
from quizgen.course.uploads import Files, laid_out
from quizgen.errors import QuizgenError
from quizgen.exchange.hand_ins import Batch, Refused
from quizgen.exchange.identifiers import tidy_paper_code
from quizgen.store.columns import storable
from quizgen.store.database import Database
from quizgen.store.papers import quiz_of_code
from quizgen.store.people import hashed
from quizgen.store.quizzes import StoredQuiz


def consent_to(replacements: Sequence[str]) -> str:
    return hashed("\n".join(replacements))


def mark_upload(
    database: Database, quiz: StoredQuiz, files: Files, *, now: datetime, consent: str = ""
) -> Receipt:
    """Raises `WouldReplace` unless `consent` is to exactly the replacements that there would be."""
    with laid_out(files) as folder:
        batch = read_answers(database, quiz, folder / next(iter(files)) if len(files) == 1 else folder)
    _refuse_other_courses(database, quiz, batch)
    try:
        receipt = submit(database, quiz, batch, now=now)
    except WouldReplace as asked:
        if consent != consent_to(asked.problems):
            raise
        receipt = submit(database, quiz, batch, now=now, replace_answers=True)
    try:
        rewrite_feedback(database, quiz, receipt.handed_in)
    except (OSError, QuizgenError):
        receipt.notes.append("The feedback pages in this quiz's folder on the server could not be updated.")
    return receipt


def _refuse_other_courses(database: Database, quiz: StoredQuiz, batch: Batch) -> None:
    """The command line would name the other course, which is no business of this one's staff."""
    with database.reading() as connection:
        strays = [
            f"{one.source}: this paper was not issued in this course. Take it out."
            for one in batch.hand_ins
            if (owner := quiz_of_code(connection, tidy_paper_code(storable(one.paper_code))))
            and owner[0] != quiz.course.name
        ]
    if strays:
        raise Refused(strays)
