"""`quizgen generate`: issue a quiz and write the papers."""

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
        int | None,
        typer.Option(metavar="N", help="With no class list: papers S001, S002…, or an export's variants."),
    ] = None,
    paper_format: Annotated[
        str,
        typer.Option("--format", metavar="F", help="html, pdf, json, moodle, canvas, qti21 or blackboard."),
    ] = "html",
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
    """Make each student's paper, or an export for a platform.

    Each paper has its own data. Running it again writes the same papers, and adds one for anyone who has
    joined the class.

    \b
    Examples:
      quizgen generate quiz.yaml --roster class.csv --out week3
      quizgen generate quiz.yaml --roster class.csv --out week3 --format pdf
      quizgen generate quiz.yaml --students 30 --out week3 --course "Stats 2027"
      quizgen generate quiz.yaml --students 30 --out week3 --format moodle
    """
    from quizgen.course import generating
    from quizgen.exchange.platforms import PLATFORMS

    try:
        done = generating.generate(
            quiz,
            out,
            format=paper_format,
            roster=roster,
            students=students,
            course=course,
            db=db,
            paper_size=paper_size and paper_size.value,
            fonts=fonts or (),
            banks=bank or (),
            encoding=encoding,
            reissue=reissue,
            as_issued=as_issued,
            say=say,
            progress=progress,
        )
    except generating.NotWritten as error:
        what = "Not all the files" if paper_format in PLATFORMS else "The papers are stored, but not all"
        raise QuizgenError(
            f"{what} were written. {explained(error.cause)} Put that right and run the command again."
        ) from None
    start = f'{done.title}, in the course "{done.course}":'
    if paper_format in PLATFORMS:
        files = done.files[0] if len(done.files) == 1 else f"{len(done.files)} files in {out / 'instructor'}"
        show(
            f"{start} {counted(done.count, 'variant')} for {PLATFORMS[paper_format]}.",
            f"  To import:     {files}",
            f"  Keep private:  that, and the variants' key in {done.key}",
        )
        return
    show(
        f"{start} {counted(done.count, 'paper')}, {done.newly_issued:,} newly issued.",
        f"  To hand out:   {out / 'students'}",
        *[f"  To print:      {out / 'instructor' / 'print-all.pdf'}"] * (paper_format == "pdf"),
        f"  Answer sheet:  {' or '.join(map(str, done.files))}",
        f"  Keep private:  {out / 'instructor'}, which holds the key",
    )
