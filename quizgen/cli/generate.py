"""`quizgen generate`: issue a quiz and write the papers."""

from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.console import counted, explained, progress, say, show
from quizgen.cli.options import DEFAULT_DATABASE, Banks, CourseName, Db, Encoding
from quizgen.errors import QuizgenError


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def generate(
    quiz: Annotated[str, typer.Argument(metavar="QUIZ", help="A quiz file, or the name of a ready quiz.")],
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for students/ and instructor/.")],
    roster: Annotated[Path | None, typer.Option(metavar="FILE", help="The class list: CSV or Excel.")] = None,
    students: Annotated[
        int | None, typer.Option(metavar="N", help="With no class list: S001, S002 and so on.")
    ] = None,
    paper_format: Annotated[str, typer.Option("--format", metavar="F", help="html, pdf or json.")] = "html",
    paper_size: Annotated[
        PaperSize | None, typer.Option(case_sensitive=False, help="For PDF: a4 at first, then as last time.")
    ] = None,
    fonts: Annotated[
        list[Path] | None,
        typer.Option(metavar="DIR", exists=True, file_okay=False, help="For PDF: a folder of further fonts."),
    ] = None,
    reissue: Annotated[
        bool, typer.Option("--reissue", help="Withdraw the papers, and issue the quiz as it now reads.")
    ] = False,
    as_issued: Annotated[
        bool, typer.Option("--as-issued", help="Write the issued papers, however the quiz file has changed.")
    ] = False,
    course: CourseName = None,
    bank: Banks = None,
    encoding: Encoding = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Give each student a paper with data of their own.

    Running it again writes the same papers, and adds one for anyone who has joined the class.

    \b
    Examples:
      quizgen generate quiz.yaml --roster class.csv --out week3
      quizgen generate quiz.yaml --students 30 --out week3 --course "Stats 2027"
    """
    if (roster is None) == (students is None):
        raise QuizgenError("Say who is in the class, with either --roster FILE or --students N.")
    if reissue and as_issued:
        raise QuizgenError("Give either --reissue or --as-issued.")
    from quizgen.course import issuing, publishing
    from quizgen.course.finding import DEFAULT_COURSE
    from quizgen.exchange.rosters import read_roster
    from quizgen.questions.quiz import load_quiz
    from quizgen.store.database import NoDatabase, open_database

    loaded = load_quiz(quiz, folders=bank or ())
    people = (
        read_roster(roster, encoding=encoding, say=say) if roster else issuing.numbered_class(students or 0)
    )
    course = course or loaded.course or DEFAULT_COURSE
    earlier = publishing.check_output(out, loaded.id, course, paper_format)
    try:
        with open_database(db, create=not earlier, say=say) as database:
            if earlier:
                publishing.check_same_database(database, out, earlier)
            now = datetime.now(UTC)
            issued = issuing.issue(
                database,
                loaded,
                people,
                course=course,
                now=now,
                reissue=reissue,
                progress=progress,
                new_folder=not earlier,
                as_issued=as_issued,
            )
            say(*issued.notes)
            try:
                written = publishing.publish(
                    database,
                    issued,
                    out,
                    paper_format,
                    progress,
                    paper_size=paper_size and paper_size.value,
                    font_folders=fonts or (),
                )
            except OSError as error:
                raise QuizgenError(
                    f"The papers are stored, but not all were written. {explained(error)} "
                    "Put that right and run the command again."
                ) from None
    except NoDatabase as error:
        raise earlier.refusal(out, loaded.id, course, "--out") if earlier else error from None
    say(*written.notes)
    show(
        f'{issued.quiz.title}, in the course "{course}": '
        f"{counted(written.papers, 'paper')}, {issued.newly_issued:,} newly issued.",
        f"  To hand out:   {out / 'students'}",
        f"  Answer sheet:  {' or '.join(map(str, written.sheets))}",
        f"  Keep private:  {out / 'instructor'}, which holds the key",
    )
