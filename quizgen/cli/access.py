"""`links`, `course` and `reset-password`: who can get into the web app."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from quizgen.cli.console import counted, say, show
from quizgen.cli.options import DEFAULT_DATABASE, DEFAULT_PORT, Db, SiteUrl
from quizgen.cli.serve import checked_url

WhichCourse = Annotated[
    str | None, typer.Option("--course", metavar="NAME", help="Needed if there are several courses.")
]


def links(
    out: Annotated[Path, typer.Option(metavar="FILE", help="A new CSV file.")] = Path("links.csv"),
    url: SiteUrl = None,
    reset: Annotated[
        list[str] | None,
        typer.Option(metavar="STUDENT", help="Replace this student's link. May be repeated."),
    ] = None,
    reset_all: Annotated[bool, typer.Option("--reset-all", help="Replace everyone's link.")] = False,
    course: WhichCourse = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Make students' sign-in links and codes, for a mail merge.

    Codes cannot be read back, so each run lists only students who had none. A reset ends the old code, and
    signs its student out.

    \b
    Examples:
      quizgen links --url https://quiz.example.edu
      quizgen links --url https://quiz.example.edu --reset 20260117 --out wei.csv
    """
    from quizgen.course import access
    from quizgen.course.gradebook import find_course
    from quizgen.course.link_files import save_links
    from quizgen.store.codes import current_students
    from quizgen.store.database import open_database

    site = checked_url(url or f"http://127.0.0.1:{DEFAULT_PORT}")
    with open_database(db, say=say) as database:
        found = find_course(database, course)
        with database.reading() as connection:
            everyone = current_students(connection, found)
        again = everyone if reset_all else [access.find_student(database, found, one) for one in reset or ()]
        issued = save_links(database, found, out, site, now=datetime.now(UTC), reset=again)
    if not issued:
        show("Every student has a link already. To replace one that is lost, use --reset STUDENT.")
        return
    show(f"Wrote {counted(len(issued), 'link')} to {out}. Send each student their own. Keep it private.")
    if lacking := sum(not one.email for one in issued):
        say(f"The roster gave no email address for {counted(lacking, 'student')}.")
    if not url:
        say(f"The links begin {site}, which works on this computer only. The codes work wherever you serve.")


def course(
    name: WhichCourse = None,
    open_practice: Annotated[
        bool | None,
        typer.Option(
            "--open-practice/--close-practice", help="Whether anyone may practise without signing in."
        ),
    ] = None,
    time_zone: Annotated[str | None, typer.Option(metavar="ZONE", help="Such as Europe/London.")] = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Show or change a course's settings for the web app.

    \b
    Examples:
      quizgen course --close-practice
      quizgen course --course "Stats 2027" --time-zone America/Toronto
    """
    from quizgen.course import assigning
    from quizgen.course.gradebook import find_course
    from quizgen.course.local_times import zone_named
    from quizgen.store.course_settings import settings_of
    from quizgen.store.database import open_database

    with open_database(db, say=say) as database:
        found = find_course(database, name)
        if time_zone:
            assigning.set_time_zone(database, found, zone_named(time_zone))
        if open_practice is not None:
            assigning.set_practice_open(database, found, open_practice)
        with database.reading() as connection:
            settings = settings_of(connection, found)
    show(
        f'The course "{found.name}"',
        f"  Practice:   {'open to anyone' if settings.practice_open else 'for students who are signed in'}",
        f"  Time zone:  {settings.time_zone or 'not chosen yet'}",
    )


def reset_password(
    email: Annotated[str, typer.Argument(metavar="EMAIL", help="The instructor's or marker's address.")],
    url: SiteUrl = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Give a member of staff a link to choose a new password.

    The link is printed, and works once. Their old password stops working, and they are signed out everywhere.

    \b
    Example:
      quizgen reset-password a.lovelace@example.edu --url https://quiz.example.edu
    """
    from quizgen.course.accounts import link_address, reset_token
    from quizgen.store.database import open_database

    site = checked_url(url or f"http://127.0.0.1:{DEFAULT_PORT}")
    with open_database(db, say=say) as database:
        token = reset_token(database, email, datetime.now(UTC))
    show(
        "They are signed out. Send them this link, which works once, for a day.",
        f"  {link_address(site, token)}",
    )
