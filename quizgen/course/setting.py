"""Set a quiz that is kept in the database: online, as papers, for a platform, or anew after a change."""

import io
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from quizgen.course import drafting
from quizgen.course.assigning import check_terms, set_terms
from quizgen.course.class_list import FIRST_ONLINE, give_everyone_a_paper
from quizgen.course.drafting import Editable
from quizgen.course.editions import quiz_in_force
from quizgen.course.exporting import export_apart
from quizgen.course.folders import INSTRUCTOR, PRINTED_RECORD
from quizgen.course.issuing import Issue, issue
from quizgen.course.publishing import publish
from quizgen.course.uploads import laid_out
from quizgen.errors import QuizgenError
from quizgen.store.assignments import Terms, terms_of
from quizgen.store.codes import current_students
from quizgen.store.database import Database
from quizgen.store.papers import HANDED_OUT, handed_out
from quizgen.store.quizzes import StoredQuiz

MOST_VARIANTS = 250


@dataclass(frozen=True)
class ExportFiles:
    # A zip, if the platform takes several files.
    name: str
    content: bytes
    key: bytes
    notes: list[str]


def assign_online(database: Database, quiz: Editable, terms: Terms, *, now: datetime) -> StoredQuiz:
    check_terms(terms)
    stored = _issued(database, quiz, FIRST_ONLINE, now)
    set_terms(database, stored, terms, now=now)
    return stored


def issue_on_paper(database: Database, quiz: Editable, *, now: datetime) -> StoredQuiz:
    return _issued(database, quiz, HANDED_OUT, now)


def papers_zip(database: Database, stored: StoredQuiz, paper_format: str, paper_size: str) -> bytes:
    """What `generate` writes, for the students who have not withdrawn."""
    with database.reading() as connection:
        current = set(current_students(connection, stored.course))
        papers = [paper for paper in handed_out(connection, stored) if paper.student in current]
    with laid_out({}) as folder:
        issued = Issue(stored, papers, 0, [])
        written = publish(database, issued, folder, paper_format, temporary=True, paper_size=paper_size)
        if written.notes:
            (folder / INSTRUCTOR / "read-me.txt").write_text("\n\n".join(written.notes), "utf-8-sig")
        (folder / INSTRUCTOR / PRINTED_RECORD).unlink(missing_ok=True)
        return _zipped(sorted(path for path in folder.rglob("*") if path.is_file()), folder)


def export_files(database: Database, quiz: Editable, platform: str, variants: int) -> ExportFiles:
    """Of the quiz as it was issued, if it was. Nothing is stored, and no student's data are used."""
    if not 1 <= variants <= MOST_VARIANTS:
        raise QuizgenError(f"Ask for from 1 to {MOST_VARIANTS} variants. Students can share one.")
    with database.reading() as connection:
        version = quiz_in_force(connection, quiz.stored) if quiz.stored else quiz.compiled()
    with laid_out({}) as folder:
        written = export_apart(version, quiz.course, variants, folder, platform)
        first, *others = written.files
        name = f"{platform}.zip" if others else first.name
        content = _zipped(written.files, first.parent) if others else first.read_bytes()
        return ExportFiles(name, content, written.key.read_bytes(), written.notes)


def _zipped(files: Iterable[Path], folder: Path) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for path in files:
            archive.write(path, path.relative_to(folder))
    return packed.getvalue()


def apply_unanswered(database: Database, quiz: Editable, *, now: datetime) -> None:
    """Put a pending change in force by withdrawing the papers, which is refused once any is started."""
    assert quiz.stored
    with database.reading() as connection:
        is_online = terms_of(connection, quiz.stored) is not None
    issue(database, quiz.compiled(), [], course=quiz.course.name, now=now, reissue=True, online=is_online)
    drafting.discard(database, quiz)


def save_edit(
    database: Database, before: Editable, source: str, *, now: datetime, check: bool = True
) -> None:
    """In an issued quiz, a new title or order holds at once, and any other change is left pending."""
    after = drafting.with_source(database, before, source)
    compiled = after.compiled() if check or before.stored else None
    drafting.save_source(database, before, source, now=now)
    if compiled and before.stored and not drafting.pending_changes(database, before.stored, compiled):
        issue(database, compiled, [], course=before.course.name, now=now, as_issued=True)
        drafting.discard(database, after)


def _issued(database: Database, quiz: Editable, attempt: int, now: datetime) -> StoredQuiz:
    with database.reading() as connection:
        if not current_students(connection, quiz.course):
            raise QuizgenError("The course has no students yet. Add them first.")
    stored = quiz.stored
    if stored is None:
        ready = drafting.ready_to_issue(database, quiz)
        # A quiz that cannot be drawn is found out while it is still a draft.
        ready.draw(b"trial", ["trial"])
        stored = issue(database, ready, [], course=quiz.course.name, now=now).quiz
        drafting.discard(database, quiz)
    give_everyone_a_paper(database, stored, attempt, now)
    return stored
