"""`report` and `gradebook`: how the class did."""

from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli.console import counted, issued_quiz, say, show, show_json, wrapped
from quizgen.cli.options import DEFAULT_DATABASE, AsJson, CourseName, Db, Encoding, IssuedQuiz
from quizgen.errors import QuizgenError
from quizgen.figures import fixed, trimmed

if TYPE_CHECKING:
    from quizgen.exchange.gradebooks import Gradebook
    from quizgen.render.quiz_report import QuizReport


def report(
    quiz: IssuedQuiz,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Save the whole report, with its plots.")
    ] = None,
    as_json: AsJson = False,
    course: CourseName = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """See what to teach again.

    The report has the spread of scores, mastery by skill, the misconceptions, and how well each part worked.

    \b
    Examples:
      quizgen report quiz.yaml --out report.html
      quizgen report quiz.yaml --json
    """
    from quizgen.course.report_files import save_quiz_report
    from quizgen.course.reporting import quiz_report

    with issued_quiz(db, quiz, course) as (database, stored):
        made = quiz_report(database, stored, now=datetime.now().astimezone())
    if out:
        save_quiz_report(out, made)
    if as_json:
        show_json({**asdict(made), "made_at": made.made_at.isoformat()})
    else:
        show_findings(made)
    if out or not as_json:
        say(f"Saved {out}." if out else "For the whole report, add --out report.html.")


def show_findings(made: "QuizReport") -> None:
    from quizgen.render.report_wording import summary

    for heading, sentence in summary(made):
        show(wrapped(f"{heading}: {sentence}", 4).removeprefix("  "))


def gradebook(
    quiz: Annotated[
        str | None, typer.Argument(metavar="[QUIZ]", help="One quiz's file or id. By default, every quiz.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save it for a spreadsheet, as .xlsx or .csv.")
    ] = None,
    platform: Annotated[
        str | None,
        typer.Option(
            "--format", metavar="NAME", help="To import into canvas, moodle, blackboard or brightspace."
        ),
    ] = None,
    into: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="The platform's gradebook, as you exported it, for its ids and columns."
        ),
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column of that file, if not the quiz's title.")
    ] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Write over a file that exists.")] = False,
    as_json: AsJson = False,
    course: Annotated[
        str | None, typer.Option(metavar="NAME", help="Needed if there are several courses.")
    ] = None,
    encoding: Encoding = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Show all scores, or save them for Excel or a platform.

    \b
    Examples:
      quizgen gradebook --out gradebook.xlsx
      quizgen gradebook --course "PSY201 2027" --out gradebook.csv
      quizgen gradebook --format moodle --out marks.csv
      quizgen gradebook quiz.yaml --format blackboard --into download.xls --out marks.csv
    """
    if (into or column) and not platform:
        raise QuizgenError("--into and --column go with --format, which names the platform.")
    if platform and as_json:
        raise QuizgenError("Choose either --format or --json.")
    from quizgen.course import gradebook as gradebooks
    from quizgen.course.finishing import settle_overdue
    from quizgen.course.platform_marks import export_marks
    from quizgen.course.report_files import save_gradebook
    from quizgen.store.database import open_database

    if platform:
        out = out or Path(f"marks-for-{platform.lower()}.csv")
        made = export_marks(
            platform,
            out,
            quiz=quiz,
            into=into,
            column=column,
            replace=replace,
            course=course,
            db=db,
            encoding=encoding,
        )
        say(
            *made.notes,
            f"Saved {out}, with the marks of {counted(made.students, 'student')}.",
            made.how_to_import,
        )
        return
    with open_database(db, say=say) as database:
        settle_overdue(database, now=datetime.now(UTC))
        book = gradebooks.gradebook(database, *gradebooks.find_scope(database, course, quiz))
    if out:
        save_gradebook(out, book, replace=replace)
    if as_json:
        show_json(asdict(book))
    elif not out:
        _show_gradebook(book)
    if out:
        say(f'Saved {out}, with {counted(len(book.rows), "student")} of the course "{book.course}".')
    if provisional := sum(len(row.provisional) for row in book.rows):
        say(f'{counted(provisional, "score")} provisional: see "quizgen review".')


def _show_gradebook(book: "Gradebook") -> None:
    from rich.cells import cell_len, set_cell_size

    rows = [
        [
            "Student",
            "Name",
            *(f"{quiz.id} ({trimmed(quiz.max_score)})" for quiz in book.quizzes),
            "Total",
            "%",
            "",
        ]
    ]
    for row in book.rows:
        scores = ("-" if score is None else trimmed(score) for score in (*row.scores.values(), row.total))
        notes = ["withdrawn"] * row.withdrawn + [f"{quiz} is provisional" for quiz in row.provisional]
        notes += (f"{quiz} is in progress" for quiz in row.in_progress)
        percent = "" if row.percent is None else fixed(row.percent, 0)
        rows.append([row.student_id, row.name, *scores, percent, ", ".join(notes)])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for id_, name, *figures, note in rows:
        aligned = (figure.rjust(width) for figure, width in zip(figures, widths[2:], strict=False))
        show(
            "  ".join(
                (set_cell_size(id_, widths[0]), set_cell_size(name, widths[1]), *aligned, note)
            ).rstrip()
        )
