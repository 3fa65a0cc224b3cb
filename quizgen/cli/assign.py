"""`assign` and `accommodate`: set a quiz to be taken online, and its terms."""

from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from quizgen.cli.console import counted, progress, say, show
from quizgen.cli.options import DEFAULT_DATABASE, Banks, CourseName, Db, Encoding, IssuedQuiz
from quizgen.errors import QuizgenError

if TYPE_CHECKING:
    from zoneinfo import ZoneInfo

    from quizgen.store.assignments import Terms
    from quizgen.store.database import Database

Opens = Annotated[str | None, typer.Option(metavar="TIME", help='Such as "2027-03-01 09:00", or now.')]
Closes = Annotated[
    str | None, typer.Option(metavar="TIME", help="A date alone is that day's end. Or now, or never.")
]
_RELEASES = "after-close (the default), after-attempt or hidden."
_SHOWN = {
    "after-attempt": "shown after each attempt",
    "after-close": "shown once the quiz has closed",
    "hidden": "not shown to students",
}
_COUNTS = {"highest": "the highest mark", "last": "the last", "first": "the first"}


def assign(
    quiz: Annotated[
        str, typer.Argument(metavar="QUIZ", help="A quiz file, a ready quiz, or a stored quiz's id.")
    ],
    roster: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The class list, if it is new or has grown.")
    ] = None,
    opens: Opens = None,
    closes: Closes = None,
    minutes: Annotated[int | None, typer.Option(metavar="N", help="The time limit. 0 for none.")] = None,
    attempts: Annotated[
        int | None, typer.Option(metavar="N", help="Each has new data. 1 by default.")
    ] = None,
    counts: Annotated[
        str | None, typer.Option(metavar="WHICH", help="highest (the default), last or first.")
    ] = None,
    marks: Annotated[
        str | None, typer.Option(metavar="WHEN", help=f"When students see them: {_RELEASES}")
    ] = None,
    solutions: Annotated[
        str | None, typer.Option(metavar="WHEN", help="The same, for keys and feedback.")
    ] = None,
    time_zone: Annotated[
        str | None,
        typer.Option(metavar="ZONE", help="The course's, such as Europe/London. At first, this computer's."),
    ] = None,
    reissue: Annotated[
        bool, typer.Option("--reissue", help="Take the quiz as it now reads, if nobody has started.")
    ] = False,
    course: CourseName = None,
    bank: Banks = None,
    encoding: Encoding = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Set a quiz for the class to take in the web app.

    Run it again to change the terms: whatever you leave out stays as it was.

    \b
    Examples:
      quizgen assign quiz.yaml --roster class.csv --opens "2027-03-01 09:00" --closes 2027-03-07 --minutes 45
      quizgen assign quiz.yaml --attempts 3 --marks after-attempt
      quizgen assign quiz.yaml --closes now
    """
    from quizgen.course import assigning
    from quizgen.course.editions import quiz_in_force
    from quizgen.course.finding import DEFAULT_COURSE, find_quiz
    from quizgen.exchange.rosters import read_roster
    from quizgen.questions.quiz import load_quiz, ready_quizzes
    from quizgen.store.assignments import Terms
    from quizgen.store.database import open_database

    now = datetime.now(UTC)
    is_file = Path(quiz).exists() or quiz in ready_quizzes() or Path(quiz).suffix.lower() in (".yaml", ".yml")
    loaded = load_quiz(quiz, folders=bank or ()) if is_file else None
    people = read_roster(roster, encoding=encoding, say=say) if roster else []
    with open_database(db, create=bool(loaded and people), say=say) as database:
        if loaded is None:
            stored = find_quiz(database, quiz, course)
            with database.reading() as connection:
                loaded, course = quiz_in_force(connection, stored), stored.course.name
        course = course or loaded.course or DEFAULT_COURSE
        earlier, zone = _as_it_stands(database, course, loaded.id, time_zone)
        chosen: dict[str, Any] = {
            "attempts": attempts,
            "counts": counts,
            "show_marks": marks,
            "show_solutions": solutions,
        }
        changes = {name: value for name, value in chosen.items() if value is not None}
        changes |= _dates(opens, closes, zone, now) | (
            {} if minutes is None else {"minutes": minutes or None}
        )
        terms = replace(earlier or Terms(opens_at=now), **changes)
        issued = assigning.assign(
            database, loaded, people, terms, course=course, now=now, reissue=reissue, progress=progress
        )
        assigning.set_time_zone(database, issued.quiz.course, zone)
    say(*issued.notes)
    show(
        f'{issued.quiz.title}, in the course "{course}": set for {counted(len(issued.papers), "student")}.',
        *_described(terms, zone),
        f"  Marks:      {_SHOWN[terms.show_marks]}",
        f"  Solutions:  {_SHOWN[terms.show_solutions]}",
    )
    if terms.closes_at is None and "after-close" in (terms.show_marks, terms.show_solutions):
        waiting = "marks" if terms.show_marks == "after-close" else "solutions"
        say(f"The quiz has no closing time, so students see no {waiting} until you give --closes.")
    if terms.closes_at and terms.closes_at <= now:
        say("The quiz is closed.")
    if not earlier:
        say('Next: "quizgen links" makes the sign-in links, and "quizgen serve" starts the web app.')


def accommodate(
    quiz: IssuedQuiz,
    student: Annotated[str, typer.Argument(metavar="STUDENT", help="An id, an email address or a name.")],
    extra_minutes: Annotated[
        int | None, typer.Option(metavar="N", help="Added to the limit and the closing time.")
    ] = None,
    extra_attempts: Annotated[int | None, typer.Option(metavar="N", help="Added to the class's.")] = None,
    opens: Opens = None,
    closes: Closes = None,
    clear: Annotated[bool, typer.Option("--clear", help="Go back to the class's terms.")] = False,
    course: CourseName = None,
    db: Db = DEFAULT_DATABASE,
) -> None:
    """Give one student more time, other dates or another try.

    It applies at once, even to an attempt under way.

    \b
    Examples:
      quizgen accommodate quiz.yaml 20260117 --extra-minutes 15
      quizgen accommodate quiz.yaml "Wei Chen" --extra-attempts 1 --closes 2027-03-14
    """
    from quizgen.course import assigning
    from quizgen.course.access import find_student
    from quizgen.course.finding import find_quiz
    from quizgen.course.standing import standing_of
    from quizgen.store.assignments import Accommodation, accommodations_of
    from quizgen.store.database import open_database

    now = datetime.now(UTC)
    with open_database(db, say=say) as database:
        stored = find_quiz(database, quiz, course)
        who = find_student(database, stored.course, student)
        with database.reading() as connection:
            zone = assigning.zone_of(connection, stored.course)
            earlier = None if clear else accommodations_of(connection, stored, who).get(who.id)
        extras: dict[str, Any] = {"extra_minutes": extra_minutes, "extra_attempts": extra_attempts}
        changes = {name: value for name, value in extras.items() if value is not None} | _dates(
            opens, closes, zone, now
        )
        if changes.get("closes_at", now) is None:
            raise QuizgenError("One student's quiz cannot stay open for ever. Give --closes a date.")
        terms = assigning.accommodate(
            database, stored, who, replace(earlier or Accommodation(), **changes), now=now
        )
        with database.reading() as connection:
            standing = standing_of(connection, stored, who, now)
    show(f"{stored.title}, for {who}:", *_described(terms, zone))
    if standing and not standing.running and len(standing.attempts) >= terms.attempts:
        say("Their last attempt has ended, and cannot be reopened. --extra-attempts gives another.")
    if terms.closes_at and terms.closes_at <= now:
        say("The quiz is closed for this student. To let them in, give --closes as well.")


def _as_it_stands(
    database: "Database", course: str, quiz: str, chosen_zone: str | None
) -> tuple["Terms | None", "ZoneInfo"]:
    from zoneinfo import ZoneInfo

    from quizgen.course.local_times import computers_zone, zone_named
    from quizgen.store.assignments import terms_of
    from quizgen.store.course_settings import all_courses
    from quizgen.store.quizzes import quizzes_named

    with database.reading() as connection:
        terms = [
            terms_of(connection, one) for one in quizzes_named(connection, quiz) if one.course.name == course
        ]
        stored_zone = {one.name: its.time_zone for one, its in all_courses(connection).items()}.get(course)
    zone = (
        zone_named(chosen_zone) if chosen_zone else ZoneInfo(stored_zone) if stored_zone else computers_zone()
    )
    if not (chosen_zone or stored_zone):
        say(f"Times are in {zone.key}, as on this computer. If wrong, run this again with --time-zone.")
    return (terms[0] if terms else None), zone


def _dates(opens: str | None, closes: str | None, zone: "ZoneInfo", now: datetime) -> dict[str, Any]:
    from quizgen.course.local_times import END_OF_DAY, read_time

    dates: dict[str, Any] = {}
    if opens is not None:
        dates["opens_at"] = now if opens.lower() == "now" else read_time(opens, zone)
    if closes is not None:
        words = {"now": now, "never": None}
        dates["closes_at"] = (
            words[closes.lower()] if closes.lower() in words else read_time(closes, zone, END_OF_DAY)
        )
    return dates


def _described(terms: "Terms", zone: "ZoneInfo") -> list[str]:
    from quizgen.course.local_times import shown_time

    counts = f", and {_COUNTS[terms.counts]} counts" if terms.attempts > 1 else ""
    return [
        f"  Opens:      {shown_time(terms.opens_at, zone)} ({zone.key})",
        f"  Closes:     {shown_time(terms.closes_at, zone) if terms.closes_at else 'never'}",
        f"  Time limit: {counted(terms.minutes, 'minute') if terms.minutes else 'none'}",
        f"  Attempts:   {terms.attempts}{counts}",
    ]
