"""`quizgen demo`: the whole job, on a simulated class."""

import shlex
from datetime import UTC, datetime
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.class_reports import show_findings
from quizgen.cli.console import say, show, wrapped
from quizgen.cli.options import DEFAULT_PORT
from quizgen.cli.reports import show_totals, verdict
from quizgen.cli.serve import run_server

_STUDENTS_LISTED = 6


def demo(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to leave the files.")] = Path(
        "quizgen-demo"
    ),
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help=f"By default {DEFAULT_PORT}, or any that is free."),
    ] = None,
    serve: Annotated[bool, typer.Option("--serve/--no-serve", help="Go on to start the web app.")] = True,
) -> None:
    """Try the whole job, and the web app, on a simulated class.

    It makes a new folder with a database of its own, so your marks are never touched.

    \b
    Examples:
      quizgen demo
      quizgen demo --out sample --no-serve
    """
    from quizgen.course.demo import DATABASE, fresh_folder, run_demo

    folder = fresh_folder(out)
    say("Issuing a quiz to a simulated class, then marking their simulated answers…")
    done = run_demo(folder, datetime.now(UTC))
    show("", "Results. The students are simulated, and each had data of their own.", "")
    show_totals(done.totals[:_STUDENTS_LISTED])
    show(f"… and {len(done.totals) - _STUDENTS_LISTED} more.", "", "Some of their feedback")
    for slip, following in pairwise(done.slips):
        if slip.mark.misconception and following.mark.status == "carried_forward":
            show("", f"  {slip.paper.student}")
            for one in (slip, following):
                show(
                    wrapped(f'{one.column} "{one.typed}": {verdict(one.mark)}', 4),
                    wrapped(one.mark.feedback, 6),
                )
            break
    show("", "What the class's report says", "")
    show_findings(done.report)
    show(
        "",
        "Open these in a browser",
        f"  Report:    {folder / 'instructor' / 'report.html'}",
        f"  Papers:    {folder / 'students'}",
        f"  Feedback:  {folder / 'instructor' / 'feedback'}",
        "",
        "Then try",
        f"  quizgen review demo --db {shlex.quote(str(folder / DATABASE))}",
        "  quizgen practice find-intercept",
    )
    if serve:
        _serve_sample(folder, str((folder / DATABASE).absolute()), port)


def _serve_sample(folder: Path, db: str, port: int | None) -> None:
    from quizgen.course.demo_site import open_to_visitors
    from quizgen.store.database import open_database
    from quizgen.web.demo import demo_door
    from quizgen.web.server import PortTaken, listen

    try:
        listener = listen("127.0.0.1", DEFAULT_PORT if port is None else port)
    except PortTaken:
        if port is not None:
            raise
        listener = listen("127.0.0.1", 0)
    with listener:
        with open_database(db) as database:
            door, routes = demo_door(open_to_visitors(database, folder, datetime.now(UTC)))
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        ways_in = (
            "",
            "The sample course is now in the web app. Ctrl-C stops it.",
            f"  Practice:           {url}/",
            f"  As a student:       {url}{door}/student",
            f"  As the instructor:  {url}{door}/instructor",
        )
        run_server(listener, db, url, lambda: show(*ways_in), routes)
