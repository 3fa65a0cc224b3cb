"""`results`, `review`, `override` and `history`: the stored marks."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli import regrade_reports, reports
from quizgen.cli.console import author, counted, explained, issued_quiz, say, show, show_json
from quizgen.cli.options import DEFAULT_DATABASE, AsJson, CourseName, Db, IssuedQuiz, Student
from quizgen.errors import QuizgenError
from quizgen.figures import trimmed


def results(
    quiz: IssuedQuiz,
    as_json: AsJson = False,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save the scores for a spreadsheet.")
    ] = None,
    course: CourseName = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Show the whole class's scores.

    \b
    Examples:
      quizgen results quiz.yaml
      quizgen results quiz.yaml --csv marks.csv
    """
    from quizgen.course import reviewing, voiding

    with issued_quiz(db, quiz, course) as (database, stored):
        totals = reviewing.results(database, stored)
        void = voiding.void_questions(database, stored)
    if csv:
        from quizgen.course.report_files import save_results

        save_results(csv, reports.totals_rows(stored, totals))
        say(f"Saved {csv}.")
    reports.show_totals(totals, as_json=as_json)
    say(f'{stored.title}, in the course "{stored.course.name}": {reports.class_summary(totals)}')
    if void:
        say(f"Void, and left out of every score and total: {', '.join(void)}.")


def review(
    quiz: IssuedQuiz, as_json: AsJson = False, course: CourseName = None, db: Db = DEFAULT_DATABASE
) -> None:
    """List the marks that need a person.

    These are answers that could not be read, and written answers that quizgen is unsure of.

    \b
    Examples:
      quizgen review quiz.yaml
      quizgen review quiz.yaml --json
    """
    from quizgen.course import reviewing

    with issued_quiz(db, quiz, course) as (database, stored):
        doubts = reviewing.needing_a_person(database, stored)
    if as_json:
        show_json([reports.doubt_record(doubt) for doubt in doubts])
        return
    for doubt in doubts:
        reports.show_doubt(doubt)
    if doubts:
        say(f"{counted(len(doubts), 'mark')}. Settle each with: quizgen override QUIZ STUDENT ANSWER SCORE")
    else:
        show("No mark needs a person.")


def override(
    quiz: IssuedQuiz,
    student: Student,
    answer: Annotated[str, typer.Argument(metavar="QUESTION.ANSWER", help="As the answer sheet heads it.")],
    score: Annotated[str | None, typer.Argument(metavar="SCORE", help="The points to give.")] = None,
    comment: Annotated[str, typer.Option(metavar="TEXT", help="Shown on the student's feedback page.")] = "",
    clear: Annotated[bool, typer.Option("--clear", help="Go back to the computed mark.")] = False,
    course: CourseName = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Give your own mark for one answer.

    It stands until you clear it, or the answer is replaced. The student's feedback page is written again.

    \b
    Examples:
      quizgen override quiz.yaml 20260117 compute-b.b 1 --comment "Right in your working."
      quizgen override quiz.yaml 20260117 compute-b.b --clear
    """
    if clear == (score is not None):
        raise QuizgenError("Give either a score or --clear.")
    from quizgen.course import reviewing
    from quizgen.course.feedback import deliver_feedback
    from quizgen.store.work import Override

    ruling = None if score is None else Override(reviewing.read_score(score), comment, author())
    with issued_quiz(db, quiz, course) as (database, stored):
        done = reviewing.override(
            database, stored, student, answer, ruling, now=datetime.now(UTC), cleared_by=author()
        )
        show(
            f"{reports.whose(done.paper)}, {answer}: {reports.out_of(done.after, done.max_score)}, "
            f"was {trimmed(done.before)}."
        )
        try:
            pages = deliver_feedback(database, stored, [done.paper])
        except (OSError, QuizgenError) as error:
            raise QuizgenError(
                f"The mark is stored, but the feedback page could not be written. {explained(error)}"
            ) from None
    reports.say_written(stored, pages)


def history(
    quiz: IssuedQuiz,
    student: Student,
    as_json: AsJson = False,
    course: CourseName = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Show one student's answers and marks, past and present.

    \b
    Examples:
      quizgen history quiz.yaml 20260117
      quizgen history quiz.yaml "Wei Chen" --json
    """
    from quizgen.course import reviewing

    with issued_quiz(db, quiz, course) as (database, stored):
        total, events = reviewing.history(database, stored, student)
        regrades, voids = reviewing.corrections(database, stored, total.paper)
        theirs = reviewing.every_paper(database, stored, total.paper.student)
    others = [one for one in theirs if one.paper != total.paper and one.score is not None]
    if as_json:
        answers = {box.column: [reports.event_record(event) for event in its] for box, its in events.items()}
        show_json(
            {
                **reports.total_record(total),
                "answers": answers,
                "other_papers": list(map(reports.total_record, others)),
                "regrades": list(map(regrade_reports.regraded_record, regrades)),
                "voids": list(map(regrade_reports.void_record, voids)),
            }
        )
        return
    reports.show_totals([total])
    if others:
        show("", f"This is their {total.paper.occasion} ({total.paper.code}). For another, give its code:")
        for one in others:
            show(f"  {one.paper.code}  {one.paper.occasion}: {reports.out_of(one.score or 0, one.max_score)}")
    for box, its in events.items():
        show("", box.column)
        for event in its:
            reports.show_event(event)
    regrade_reports.show_corrections(regrades, voids)
