"""`quizgen withdraw`: take back a stored hand-in."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from quizgen.cli.console import author, counted, issued_quiz, say, show
from quizgen.cli.options import DEFAULT_DATABASE, CourseName, Db, IssuedQuiz
from quizgen.errors import QuizgenError


def withdraw(
    quiz: IssuedQuiz,
    student: Annotated[
        str | None, typer.Argument(metavar="STUDENT", help="An id, a paper code, an email address or a name.")
    ] = None,
    everyone: Annotated[
        bool, typer.Option("--everyone", help="The whole class, as after a trial with key.csv.")
    ] = False,
    course: CourseName = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Take back graded answers, so that nothing is handed in.

    The history keeps the answers, marks and overrides. Online attempts stay as they are.

    \b
    Examples:
      quizgen withdraw quiz.yaml 20260117
      quizgen withdraw quiz.yaml --everyone
    """
    if everyone == (student is not None):
        raise QuizgenError("Give either a student or --everyone.")
    from quizgen.course import withdrawing
    from quizgen.exchange.hand_ins import listed

    with issued_quiz(db, quiz, course) as (database, stored):
        done = withdrawing.withdraw(database, stored, student, author=author(), now=datetime.now(UTC))
    if done.papers:
        show(
            f"Withdrew the answers of {counted(len(done.papers), 'student')}. "
            '"quizgen history" still shows them.',
            listed([str(paper.student) for paper in done.papers]),
        )
    else:
        show("Nothing is handed in, so nothing was withdrawn.")
    if done.pages_removed:
        say(f"Removed {counted(done.pages_removed, 'feedback page')}.")
