"""Write a quiz's variants to a folder, as a learning platform's files with a key.

A platform shows its students the solutions, so a variant is never a named student's paper.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from quizgen.course import folders
from quizgen.course.folders import INSTRUCTOR, Label
from quizgen.course.issuing import Issue, numbered_class
from quizgen.course.keys import OF_VARIANTS, Key
from quizgen.course.papers import questions_on
from quizgen.course.progress import Progress, in_chunks, quietly
from quizgen.exchange.answer_sheets import IDENTITY_COLUMNS
from quizgen.exchange.platforms import platform_called
from quizgen.exchange.platforms.packages import Heading, Package
from quizgen.questions.question import Question
from quizgen.questions.quiz import Quiz
from quizgen.store.course_settings import all_courses
from quizgen.store.courses import Course, students_of
from quizgen.store.database import Database
from quizgen.store.quizzes import StoredQuiz

# No student has an attempt with this number, whatever their id.
_NOBODY_S_ATTEMPT = 0
_PLENTY = 200
_LABEL = "Writing variants"

# Questions by id, under the cells that name their variant in the key.
_Chunk = Mapping[tuple[str, ...], Mapping[str, Question]]


@dataclass(frozen=True)
class Exported:
    files: list[Path]
    key: Path
    notes: list[str]


def has_named_students(database: Database, course: str) -> bool:
    with database.reading() as connection:
        return any(
            one.name != one.roster_id or not re.fullmatch(r"S\d{3,}", one.roster_id)
            for found in all_courses(connection)
            if found.name == course
            for one in students_of(connection, found)
        )


def export_numbered(
    database: Database, issued: Issue, out: Path, platform: str, progress: Progress = quietly
) -> Exported:
    """The variants are the stored papers of a class that has only numbers."""

    def chunks() -> Iterator[_Chunk]:
        with database.reading() as connection:
            for papers in in_chunks(issued.papers, _LABEL, progress):
                drawn = questions_on(connection, issued.quiz, papers).items()
                yield {(one.student.roster_id, one.student.name, one.code): asked for one, asked in drawn}

    quiz = issued.quiz
    exported = _export(
        _heading(quiz.name, quiz, quiz.course), quiz.course, IDENTITY_COLUMNS, chunks(), out, platform
    )
    if quiz.output_folder:
        exported.notes.append(
            f"These variants are the numbered papers in {quiz.output_folder}, and the platform will show "
            "their solutions. If you hand those papers out, export with another --course."
        )
    return exported


def export_apart(
    quiz: Quiz, course: Course, size: int, out: Path, platform: str, progress: Progress = quietly
) -> Exported:
    """The variants are nobody's papers, so they are not stored. The course's secret gives the same again."""
    names = [f"V{entry.id[1:]}" for entry in numbered_class(size)]
    chunks = (
        dict(zip(zip(some), quiz.draw(course.secret, some, _NOBODY_S_ATTEMPT), strict=True))
        for some in in_chunks(names, _LABEL, progress)
    )
    return _export(_heading(quiz.id, quiz, course), course, ("variant",), chunks, out, platform)


def _heading(quiz_id: str, quiz: Quiz | StoredQuiz, course: Course) -> Heading:
    digest = hashlib.sha256(f"{course.fingerprint} {quiz_id}".encode()).hexdigest()
    return Heading(quiz_id, quiz.title, quiz.instructions, f"q{digest[:12]}")


def _export(
    heading: Heading,
    course: Course,
    columns: Sequence[str],
    chunks: Iterable[_Chunk],
    out: Path,
    platform: str,
) -> Exported:
    """The folder's earlier exports are written again, so that the one key serves them all."""
    private = out / INSTRUCTOR
    label = folders.read_label(private) or Label(heading.quiz_id, course.name, course.fingerprint)
    packages = {name: Package(platform_called(name), heading) for name in (platform, *label.platforms)}
    key, size = Key(columns), 0
    for chunk in chunks:
        for package in packages.values():
            package.add({identity[0]: questions for identity, questions in chunk.items()})
        for identity, questions in chunk.items():
            key.add(identity, questions)
        size += len(chunk)
    folders.write_label(private, label)
    (files, notes), *_ = [_place(name, package, private) for name, package in packages.items()]
    label.platforms = list(packages)
    folders.write_label(private, label)
    if size > _PLENTY:
        megabytes = sum(file.stat().st_size for file in files) / 1e6
        notes.append(
            f"That is {megabytes:,.0f} MB, and may be slow to import. "
            "Students can share a variant, so 50 will do."
        )
    return Exported(files, key.write(private, OF_VARIANTS * bool(label.formats)), notes)


def _place(platform: str, package: Package, folder: Path) -> tuple[list[Path], list[str]]:
    """The old files go only when the new ones are whole."""
    with TemporaryDirectory(prefix=".", dir=folder) as draft:
        notes = package.finish(Path(draft))
        files = [file.replace(folder / file.name) for file in sorted(Path(draft).iterdir())]
    for stale in set(folder.glob(platform_called(platform).files)) - set(files):
        stale.unlink()
    return files, notes
