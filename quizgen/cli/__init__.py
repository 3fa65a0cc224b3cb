"""The command line: thin commands over the use cases, each importing what it needs when it runs."""

import io
import sys
from typing import Annotated

import typer

from quizgen.cli import (
    access,
    assign,
    authoring,
    class_reports,
    data_care,
    demo,
    generate,
    grade,
    marks,
    practice,
    regrade,
    serve,
    solve,
    withdraw,
)
from quizgen.cli.console import explained, say
from quizgen.errors import QuizgenError

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for command in (
    demo.demo,
    generate.generate,
    grade.grade,
    marks.results,
    marks.review,
    marks.override,
    marks.history,
    withdraw.withdraw,
    regrade.regrade,
    regrade.void,
    class_reports.report,
    class_reports.gradebook,
    serve.serve,
    assign.assign,
    assign.accommodate,
    access.links,
    access.course,
    access.reset_password,
    practice.practice,
    solve.solve,
    authoring.templates,
    authoring.preview,
    authoring.new,
    authoring.check,
    authoring.schema,
    data_care.backup,
    data_care.restore,
    data_care.export_student,
    data_care.erase_student,
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"quizgen {version('quizgen')}")
        raise typer.Exit


@app.callback()
def quizgen(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    """Individual regression problem sets, marked as a good tutor marks them.

    \b
    Examples:
      quizgen demo
      quizgen generate quiz.yaml --roster class.csv --out week3
      quizgen grade quiz.yaml week3/instructor/answers.xlsx
      quizgen results quiz.yaml
    """


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        # A console that lacks β or a student's name must not stop the work.
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="quizgen")
    except (QuizgenError, OSError) as error:
        say(f"Error: {explained(error)}")
        sys.exit(1)
    except MemoryError:
        say("Error: Memory ran out. Nothing is half stored. Close other programs and try again.")
        sys.exit(1)
    except SystemExit as stop:
        # Typer turns Ctrl-C into this status, and says nothing.
        if stop.code == 130:
            say("\nStopped. Nothing is half stored; run the command again to finish.")
        raise
