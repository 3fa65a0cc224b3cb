"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DATABASE = "quizgen.db"
DEFAULT_PORT = 8000

IssuedQuiz = Annotated[
    str, typer.Argument(metavar="QUIZ", help="The quiz's file, or the id it was issued under.")
]
Student = Annotated[
    str, typer.Argument(metavar="STUDENT", help="An id, a paper code, an email address or a name.")
]
Db = Annotated[
    str,
    typer.Option("--db", envvar="QUIZGEN_DB", metavar="FILE|URL", help="A SQLite file or a PostgreSQL URL."),
]
CourseName = Annotated[
    str | None,
    typer.Option("--course", metavar="NAME", help='The class. By default, the quiz file\'s "course:".'),
]
Banks = Annotated[
    list[Path] | None, typer.Option("--bank", metavar="FOLDER", help="Your own templates. May be repeated.")
]
SiteUrl = Annotated[
    str | None,
    typer.Option("--url", envvar="QUIZGEN_URL", metavar="URL", help="The address that students type."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]
Encoding = Annotated[
    str | None,
    typer.Option("--encoding", metavar="NAME", help="For a CSV in an older code page, such as cp1250."),
]
