"""`quizgen solve`: the regression of two columns of a data file."""

from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.console import say
from quizgen.cli.options import Encoding


def solve(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, TSV, Excel or OpenDocument file.")],
    x: Annotated[str, typer.Option("--x", metavar="COLUMN", help="The predictor: numbers, or two labels.")],
    y: Annotated[str, typer.Option("--y", metavar="COLUMN", help="The variable to predict.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print every quantity as JSON, unrounded.")] = False,
    reference: Annotated[
        str | None,
        typer.Option(metavar="LABEL", help="The label to code 0. By default, the first in the alphabet."),
    ] = None,
    sheet: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default, the first sheet with both columns.")
    ] = None,
    decimal: Annotated[
        str | None, typer.Option(metavar="MARK", help='"." or ",", if 1,234 could be read either way.')
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Fit a regression to two columns of your own data.

    \b
    Examples:
      quizgen solve sleep.csv --x hours --y mood
      quizgen solve trial.xlsx --x group --y "Recall score" --reference placebo --json
    """
    from quizgen.columns import read_columns
    from quizgen.render.fit_report import coding_note, fit_json, fit_report, left_out_note
    from quizgen.stats import least_squares

    data = read_columns(file, x, y, reference=reference, decimal=decimal, encoding=encoding, sheet=sheet)
    say(*(f"{note} Choose one with --sheet." for note in data.notes))
    if data.left_out:
        typer.echo(left_out_note(data.left_out), err=True)
    fit = least_squares.solve(data.x, data.y, x_name=f'"{data.x_name}"', y_name=f'"{data.y_name}"')
    if as_json and data.levels:
        typer.echo(coding_note(data.x_name, data.levels), err=True)
    typer.echo(fit_json(fit) if as_json else fit_report(fit, data.x_name, data.y_name, data.levels))
