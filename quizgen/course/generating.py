"""Issue a quiz and write it out in any format: what `quizgen generate` does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from quizgen.course import exporting, issuing, publishing
from quizgen.course.editions import quiz_in_force
from quizgen.course.finding import DEFAULT_COURSE
from quizgen.course.progress import Progress, quietly
from quizgen.errors import QuizgenError
from quizgen.exchange.platforms import PLATFORMS
from quizgen.exchange.rosters import read_roster
from quizgen.questions.quiz import Quiz, load_quiz
from quizgen.store.courses import Course, open_course
from quizgen.store.database import Database, NoDatabase, open_database
from quizgen.store.quizzes import quizzes_in


@dataclass(frozen=True)
class Generated:
    title: str
    course: str
    # Papers, or a platform's variants.
    count: int
    newly_issued: int
    # The blank answer sheets, or the files that a platform imports.
    files: list[Path]
    key: Path
    notes: list[str]


class NotWritten(QuizgenError):
    def __init__(self, cause: OSError) -> None:
        super().__init__(f"Not all the files were written: {cause}")
        self.cause = cause


def generate(
    quiz: str | Path,
    out: str | Path,
    *,
    format: str = "html",
    roster: str | Path | None = None,
    students: int | None = None,
    course: str | None = None,
    db: str | Path = "quizgen.db",
    paper_size: str | None = None,
    fonts: Sequence[str | Path] = (),
    banks: Sequence[str | Path] = (),
    encoding: str | None = None,
    reissue: bool = False,
    as_issued: bool = False,
    say: Callable[[str], None] | None = None,
    progress: Progress = quietly,
) -> Generated:
    """`say` is given each note as it arises. They are all in the result too."""
    if (roster is None) == (students is None):
        raise QuizgenError("Say who is in the class, with either --roster FILE or --students N.")
    if reissue and as_issued:
        raise QuizgenError("Give either --reissue or --as-issued.")
    out, now = Path(out), datetime.now(UTC)
    notes: list[str] = []

    def note(*messages: str) -> None:
        notes.extend(messages)
        for message in messages:
            if say:
                say(message)

    loaded = load_quiz(quiz, folders=[Path(folder) for folder in banks])
    people = (
        read_roster(Path(roster), encoding=encoding, say=note)
        if roster
        else issuing.numbered_class(students or 0)
    )
    course = course or loaded.course or DEFAULT_COURSE
    earlier = publishing.check_output(out, loaded.id, course, format, paper_size)
    written: exporting.Exported | publishing.Published
    try:
        with open_database(str(db), create=not earlier, say=note) as database:
            if earlier:
                publishing.check_same_database(database, out, earlier)
            issued = None
            if format not in PLATFORMS or not (roster or exporting.has_named_students(database, course)):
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
                note(*issued.notes)
            try:
                if issued is None:
                    version, the_course = _version(database, loaded, course, now, as_issued=as_issued)
                    written = exporting.export_apart(version, the_course, len(people), out, format, progress)
                    note("A platform draws its own variant for each student, so these are nobody's papers.")
                elif format in PLATFORMS:
                    written = exporting.export_numbered(database, issued, out, format, progress)
                else:
                    font_folders = [Path(folder) for folder in fonts]
                    written = publishing.publish(
                        database,
                        issued,
                        out,
                        format,
                        progress,
                        paper_size=paper_size,
                        font_folders=font_folders,
                    )
            except OSError as error:
                raise NotWritten(error) from error
    except NoDatabase as error:
        raise earlier.refusal(out, loaded.id, course, "--out") if earlier else error from None
    note(*written.notes)
    return Generated(
        issued.quiz.title if issued else loaded.title,
        course,
        written.papers if isinstance(written, publishing.Published) else len(people),
        issued.newly_issued if issued else 0,
        written.files,
        written.key,
        notes,
    )


def _version(
    database: Database, quiz: Quiz, course: str, now: datetime, *, as_issued: bool
) -> tuple[Quiz, Course]:
    with database.writing() as connection:
        the_course = open_course(connection, course, now)
        stored = [one for one in quizzes_in(connection, the_course) if one.name == quiz.id]
        return quiz_in_force(connection, stored[0], quiz) if stored and as_issued else quiz, the_course
