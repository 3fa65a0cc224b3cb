"""`regrade` and `void`: put right a fault that is found after a quiz was issued."""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli.console import author, explained, issued_quiz, progress, say, show, show_json
from quizgen.cli.options import DEFAULT_DATABASE, AsJson, Banks, CourseName, Db, IssuedQuiz
from quizgen.cli.regrade_reports import regrade_record, regrade_summary, show_change
from quizgen.cli.reports import say_written
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.store.database import Database
    from quizgen.store.papers import Paper
    from quizgen.store.quizzes import StoredQuiz


def regrade(
    quiz: IssuedQuiz,
    question: Annotated[str | None, typer.Option(metavar="ID", help="Only this question.")] = None,
    student: Annotated[str | None, typer.Option(metavar="ID", help="Only this student.")] = None,
    apply: Annotated[bool, typer.Option("--apply", help="Record the changes.")] = False,
    expect: Annotated[
        str | None,
        typer.Option(metavar="FINGERPRINT", help="With --apply: refuse unless it matches that preview."),
    ] = None,
    as_json: AsJson = False,
    course: CourseName = None,
    bank: Banks = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Mark again after correcting a key, a tolerance or points.

    Without --apply it only shows what would change. Students keep their data, and you keep your overrides.

    \b
    Examples:
      quizgen regrade quiz.yaml
      quizgen regrade quiz.yaml --question compute-b --apply
    """
    if expect is not None and not apply:
        raise QuizgenError("--expect goes with --apply.")
    from quizgen.course.regrading import Scope, apply_regrade, preview_regrade
    from quizgen.exchange.hand_ins import listed
    from quizgen.questions.quiz import load_quiz, ready_quizzes

    scope = Scope(question, student)
    with issued_quiz(db, quiz, course) as (database, stored):
        corrected = None
        if Path(quiz).is_file() or Path(quiz).suffix.lower() in (".yaml", ".yml") or quiz in ready_quizzes():
            corrected = load_quiz(quiz, folders=bank or ())
        else:
            say(
                "Marking by the stored rules. To use corrected ones, give the quiz's file in place of its id."
            )
        if apply:
            now = datetime.now(UTC)
            done = apply_regrade(
                database, stored, corrected, scope, author=author(), now=now, expect=expect, progress=progress
            )
        else:
            done = preview_regrade(database, stored, corrected, scope, progress=progress)
        if as_json:
            show_json(regrade_record(done, applied=apply))
        else:
            for change in done.changes:
                show_change(change)
            show(*regrade_summary(done, applied=apply))
        if apply:
            _rewrite_feedback(database, stored, done.papers)
            if done.papers_corrected and stored.output_folder:
                say(f'Run "quizgen generate" again to bring the keys in {stored.output_folder} up to date.')
        elif done.changes_anything:
            say(f"Nothing is stored yet. To record exactly this, add: --apply --expect {done.fingerprint}")
    if done.failures:
        lines = [f"{one.paper.student}, {one.item}: {one.reason}" for one in done.failures]
        raise QuizgenError(f"These could not be marked again, so they keep their marks:\n{listed(lines)}")


def void(
    quiz: IssuedQuiz,
    question: Annotated[str, typer.Argument(metavar="QUESTION", help="The question's id.")],
    comment: Annotated[str, typer.Option(metavar="TEXT", help="Why. The students see it.")] = "",
    undo: Annotated[bool, typer.Option("--undo", help="Let the question count again.")] = False,
    course: CourseName = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Take a question out of everyone's score and total.

    Its answers and marks are kept, so this can be undone.

    \b
    Examples:
      quizgen void quiz.yaml interpret-beta --comment "We had not covered this yet."
      quizgen void quiz.yaml interpret-beta --undo
    """
    if undo == bool(comment):
        raise QuizgenError("Give either --comment, to tell the students why, or --undo.")
    from quizgen.course import voiding

    with issued_quiz(db, quiz, course) as (database, stored):
        if undo:
            voiding.unvoid_question(database, stored, question, author=author(), now=datetime.now(UTC))
            show(f'The question "{question}" counts again.')
        else:
            voiding.void_question(database, stored, question, comment, author=author(), now=datetime.now(UTC))
            show(f'The question "{question}" is void: it is left out of every score and total.')
        _rewrite_feedback(database, stored)


def _rewrite_feedback(
    database: "Database", quiz: "StoredQuiz", papers: Sequence["Paper"] | None = None
) -> None:
    from quizgen.course.feedback import rewrite_feedback

    try:
        pages = rewrite_feedback(database, quiz, papers, progress)
    except (OSError, QuizgenError) as error:
        raise QuizgenError(
            f"The change is stored, but the feedback could not be written. {explained(error)} "
            'Put that right and run "quizgen regrade" with --apply.'
        ) from None
    say_written(quiz, pages)
