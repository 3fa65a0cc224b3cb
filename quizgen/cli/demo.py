"""`quizgen demo`: the whole job, on a simulated class."""

import shlex
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.console import say, show, wrapped
from quizgen.cli.reports import show_totals, verdict

_STUDENTS_QUOTED = 3


def demo(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to leave the files.")] = Path(
        "quizgen-demo"
    ),
) -> None:
    """See the whole job done on a simulated class.

    It makes a new folder with a database of its own, so your marks are never touched.

    \b
    Examples:
      quizgen demo
      quizgen demo --out sample
    """
    from quizgen.course.demo import DATABASE, fresh_folder, run_demo

    folder = fresh_folder(out)
    say("Issuing a quiz to a simulated class, then marking their simulated answers…")
    done = run_demo(folder, datetime.now(UTC))
    show("", "Results. The students are simulated, and each had data of their own.", "")
    show_totals(done.totals)
    show("", "Some of their feedback")
    for paper in list(dict.fromkeys(slip.paper for slip in done.slips))[:_STUDENTS_QUOTED]:
        show("", f"  {paper.student}")
        for slip in [slip for slip in done.slips if slip.paper == paper][:2]:
            show(
                wrapped(f'{slip.column} "{slip.typed}": {verdict(slip.mark)}', 4),
                wrapped(slip.mark.feedback, 6),
            )
    show(
        "",
        "Open these in a browser",
        f"  Papers:    {folder / 'students'}",
        f"  Feedback:  {folder / 'instructor' / 'feedback'}",
        "",
        "Then try",
        f"  quizgen review demo --db {shlex.quote(str(folder / DATABASE))}",
        "  quizgen practice find-intercept",
    )
