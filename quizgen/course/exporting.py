"""Write a quiz's variants to a folder, as a learning platform's files with a key.

A platform shows its students the solutions, so a variant is never a named student's paper.
"""

import hashlib
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import TypeVar

from quizgen.course import folders
from quizgen.course.cores import in_parallel
from quizgen.course.folders import INSTRUCTOR, Label
from quizgen.course.issuing import Issue, numbered_class
from quizgen.course.keys import OF_VARIANTS, Key, KeyRows, identity_of, key_rows
from quizgen.course.papers import frozen_on, thawed
from quizgen.course.progress import Progress, quietly
from quizgen.exchange.answer_sheets import IDENTITY_COLUMNS
from quizgen.exchange.platforms import platform_called
from quizgen.exchange.platforms.entries import Entries, entries_for
from quizgen.exchange.platforms.packages import Package
from quizgen.exchange.platforms.writers import Heading
from quizgen.questions.question import Question
from quizgen.questions.quiz import Quiz
from quizgen.store.course_settings import all_courses
from quizgen.store.courses import Course, students_of
from quizgen.store.database import Database
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz

# No student has an attempt with this number, whatever their id.
_NOBODY_S_ATTEMPT = 0
_PLENTY = 200
_QUESTIONS_IN_A_RUN = 750

Thing = TypeVar("Thing")
Job = TypeVar("Job")
# Questions by id, under the cells that name their variant in the key.
_Variants = Mapping[tuple[str, ...], Mapping[str, Question]]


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
    quiz = issued.quiz
    with database.reading() as connection:
        stored = partial(frozen_on, connection, quiz)
        heading = _heading(quiz.name, quiz, quiz.course)
        export = _Export(heading, quiz.course, out / INSTRUCTOR, platform, len(quiz.item_order))
        exported = export.write(IDENTITY_COLUMNS, issued.papers, stored, _thawed, progress)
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
    export = _Export(_heading(quiz.id, quiz, course), course, out / INSTRUCTOR, platform, len(quiz.items))
    return export.write(("variant",), names, list, partial(_drawn, quiz, course.secret), progress)


def _thawed(stored: Mapping[Paper, Mapping[str, str]]) -> _Variants:
    return {identity_of(paper): thawed(frozen) for paper, frozen in stored.items()}


def _drawn(quiz: Quiz, secret: bytes, names: list[str]) -> _Variants:
    return dict(zip(zip(names), quiz.draw(secret, names, _NOBODY_S_ATTEMPT), strict=True))


def _heading(quiz_id: str, quiz: Quiz | StoredQuiz, course: Course) -> Heading:
    digest = hashlib.sha256(f"{course.fingerprint} {quiz_id}".encode()).hexdigest()
    return Heading(quiz_id, quiz.title, quiz.instructions, f"q{digest[:12]}")


@dataclass(frozen=True)
class _Export:
    heading: Heading
    course: Course
    folder: Path
    platform: str
    questions: int

    def write(
        self,
        columns: Sequence[str],
        things: Sequence[Thing],
        job_for: Callable[[Sequence[Thing]], Job],
        variants_of: Callable[[Job], _Variants],
        progress: Progress,
    ) -> Exported:
        """The folder's earlier exports are written again, so that the one key serves them all."""
        heading, folder, key = self.heading, self.folder, Key(columns)
        label = folders.read_label(folder) or Label(
            heading.quiz_id, self.course.name, self.course.fingerprint
        )
        platforms = list(dict.fromkeys([self.platform, *label.platforms]))
        with TemporaryFile() as spool:
            packages = [Package(platform_called(name), heading, spool) for name in platforms]
            convert = partial(_converted, platforms, heading, variants_of)
            limits = [platform_called(name).variants_in_a_run for name in platforms]
            largest = min(math.ceil(_QUESTIONS_IN_A_RUN / self.questions), *limits)
            runs = in_parallel(convert, things, job_for, "Writing variants", progress, largest=largest)
            for _, (entries, keys) in runs:
                for package, run in zip(packages, entries, strict=True):
                    package.add(run)
                for rows in keys:
                    key.add(rows)
            folders.write_label(folder, label)
            (files, notes), *_ = [_place(*pair, folder) for pair in zip(platforms, packages, strict=True)]
        are_papers = columns == IDENTITY_COLUMNS
        if label.platforms and label.exports_papers != are_papers:
            notes.append("These variants differ from those last exported here. The key is for the new ones.")
        label.platforms, label.exports_papers = platforms, are_papers
        folders.write_label(folder, label)
        if len(things) > _PLENTY:
            megabytes = sum(file.stat().st_size for file in files) / 1e6
            notes.append(
                f"At {megabytes:,.1f} MB this may be slow to import. "
                "Students can share a variant, so 50 will do."
            )
        return Exported(files, key.write(folder, OF_VARIANTS * bool(label.formats)), notes)


def _converted(
    platforms: Sequence[str], heading: Heading, variants_of: Callable[[Job], _Variants], job: Job
) -> tuple[list[Entries], list[KeyRows]]:
    variants = variants_of(job)
    named = {identity[0]: questions for identity, questions in variants.items()}
    entries = [entries_for(platform_called(name), heading, named) for name in platforms]
    return entries, [key_rows(identity, questions) for identity, questions in variants.items()]


def _place(platform: str, package: Package, folder: Path) -> tuple[list[Path], list[str]]:
    """The old files go only when the new ones are whole."""
    with TemporaryDirectory(prefix=".", dir=folder) as draft:
        notes = package.finish(Path(draft))
        files = [file.replace(folder / file.name) for file in sorted(Path(draft).iterdir())]
    for stale in set(folder.glob(platform_called(platform).files)) - set(files):
        stale.unlink()
    return files, notes
