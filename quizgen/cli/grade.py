"""`quizgen grade`: store and mark what was handed in."""

from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli.console import counted, explained, issued_quiz, progress, say
from quizgen.cli.options import DEFAULT_DATABASE, AsJson, Banks, CourseName, Db, Encoding, IssuedQuiz
from quizgen.cli.reports import say_written, show_totals, verdict
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from quizgen.course.submitting import Receipt
    from quizgen.store.database import Database
    from quizgen.store.quizzes import StoredQuiz

_ANSWER_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".zip")


def grade(
    quiz: IssuedQuiz,
    answers: Annotated[
        Path,
        typer.Argument(
            metavar="ANSWERS",
            help="A filled-in sheet, a form's responses, or a folder or zip of answer files.",
        ),
    ],
    replace: Annotated[
        bool, typer.Option("--replace", help="Let these answers replace ones already graded.")
    ] = False,
    clear_blanks: Annotated[
        bool, typer.Option("--clear-blanks", help="Let a sheet's empty cells clear answers already graded.")
    ] = False,
    feedback: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="For the feedback pages. By default, instructor/feedback."),
    ] = None,
    as_json: AsJson = False,
    course: CourseName = None,
    bank: Banks = None,
    encoding: Encoding = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Mark answers, store them, and write feedback pages.

    The answers are stored all together or not at all. Grading the same ones again changes nothing.

    \b
    Examples:
      quizgen grade quiz.yaml week3/instructor/answers.xlsx
      quizgen grade quiz.yaml submissions.zip --feedback to-return
      quizgen grade quiz.yaml "Week 3 (Responses).xlsx"
      quizgen grade quiz.yaml corrected.csv --replace
    """
    if answers.suffix.lower() in (".yaml", ".yml") or (Path(quiz).suffix.lower() in _ANSWER_SUFFIXES):
        raise QuizgenError(
            "The quiz comes first, then the answers, as in: quizgen grade quiz.yaml answers.csv"
        )
    from quizgen.course.feedback import check_feedback_folder, deliver_feedback
    from quizgen.course.issuing import note_on_changes
    from quizgen.course.submitting import read_answers, submit

    with issued_quiz(db, quiz, course, answers) as (database, stored):
        changes = note_on_changes(database, stored, quiz, bank or ())
        if feedback:
            check_feedback_folder(stored, feedback)
        batch = read_answers(database, stored, answers, encoding=encoding)
        receipt = submit(
            database,
            stored,
            batch,
            now=datetime.now(UTC),
            replace_answers=replace,
            clear_blanks=clear_blanks,
            progress=progress,
        )
        if changes:
            receipt.notes.insert(0, changes)
        try:
            pages = deliver_feedback(
                database, stored, receipt.handed_in, progress, chosen=feedback, sheet=answers
            )
        except (OSError, QuizgenError) as error:
            raise QuizgenError(
                f"The marks are stored, but the feedback could not be written. {explained(error)} "
                "Run the command again, with --feedback if you want another folder."
            ) from None
        finally:
            _report(database, stored, receipt, as_json=as_json)
    say_written(stored, pages)
    if current := len(receipt.handed_in) - len(pages):
        say(f"Already up to date: {counted(current, 'feedback page')}.")


def _report(database: "Database", quiz: "StoredQuiz", receipt: "Receipt", *, as_json: bool) -> None:
    from quizgen.course import reviewing
    from quizgen.exchange.hand_ins import listed
    from quizgen.tables import quoted

    totals = {total.paper: total for total in reviewing.every_paper(database, quiz)}
    show_totals([totals[paper] for paper in receipt.named], as_json=as_json)
    say(*receipt.notes)
    named = set(receipt.named)
    if doubts := [one for one in reviewing.needing_a_person(database, quiz) if one.paper in named]:
        lines = [
            f"{one.paper.student}, {one.box.column}: {quoted(one.typed)}, {verdict(one)}" for one in doubts
        ]
        say(f'Scores are provisional until you settle these (see "quizgen review"):\n{listed(lines)}')
    say(_summary(receipt))


def _summary(receipt: "Receipt") -> str:
    blank = len(receipt.named) - len(receipt.handed_in)
    summary = (
        f"Answers of {counted(len(receipt.handed_in), 'student')}: {receipt.new:,} newly stored, "
        f"{receipt.unchanged:,} unchanged, {receipt.changed:,} changed."
    )
    if receipt.changed:
        summary += (
            f" {counted(receipt.answers_filled_in, 'blank')} filled in, "
            f"{counted(receipt.answers_replaced, 'answer')} replaced, "
            f"{counted(receipt.marks_changed, 'mark')} changed."
        )
    return summary + (f" {counted(blank, 'student')} had no answers here." if blank else "")
