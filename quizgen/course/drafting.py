"""Quizzes written on the web: drafts, and pending changes to those that are issued."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePath

from sqlalchemy import Connection

from quizgen.course.course_bank import course_bank
from quizgen.course.editions import edition, quiz_in_force
from quizgen.course.quiz_source import QuizSource, put, unused_name
from quizgen.errors import QuizgenError
from quizgen.questions.bank import Bank
from quizgen.questions.quiz import Quiz, compile_quiz
from quizgen.questions.quiz_specs import QuizSpec
from quizgen.questions.templates import Template
from quizgen.store.authoring import QuizDraft, delete_quiz_draft, quiz_drafts_in, store_quiz_draft
from quizgen.store.courses import Course, open_course
from quizgen.store.database import Database
from quizgen.store.people import hashed
from quizgen.store.quizzes import StoredQuiz, quizzes_in
from quizgen.store.regrades import corrections_of
from quizgen.store.work import has_answers
from quizgen.yamlfiles import Document

_PLACE = "The quiz"


class EditedMeanwhile(QuizgenError):
    def __init__(self) -> None:
        super().__init__("The quiz was changed after this page was opened. Reload it and try again.")


@dataclass(frozen=True)
class Editable:
    """A quiz as it now reads, which may not be how it was issued."""

    course: Course
    name: str
    source: str
    bank: Mapping[str, Template]
    stored: StoredQuiz | None = None
    # Of an issued quiz: the last version that was applied, in whole or to one question.
    applied_source: str | None = None
    # Once it is, what is asked can no longer change.
    is_answered: bool = False

    @property
    def version(self) -> str:
        return hashed(self.source)[:16]

    @property
    def title(self) -> str:
        return QuizSource(self.source).title

    def compiled(self) -> Quiz:
        """A fault is placed by its question's number, since a form has no lines."""
        document, count = Document(_PLACE, self.source), len(QuizSource(self.source).entries)
        if not count:
            raise QuizgenError("The quiz has no questions yet. Add some first.")
        try:
            return compile_quiz(self.name, document, self.bank)
        except QuizgenError as error:
            starts = [_line(document.where(("questions", index))) for index in range(count)]
            number = sum(start <= _line(str(error)) for start in starts)
            said = re.sub(rf"^{_PLACE}, line \d+", f"Question {number}" if number else _PLACE, str(error))
            raise QuizgenError(said) from None


def _line(message: str) -> int:
    found = re.match(rf"{_PLACE}, line (\d+)", message)
    return int(found[1]) if found else 0


def editable_draft(database: Database, course: Course, draft: QuizDraft) -> Editable:
    return Editable(course, draft.name, draft.source, course_bank(database, course).templates)


def editable_quiz(database: Database, stored: StoredQuiz) -> Editable:
    """Its templates stay as issued, unless the course's bank has its own version of one."""
    bank = course_bank(database, stored.course)
    with database.reading() as connection:
        newest = max(corrections_of(connection, stored.edition_id).values(), default=stored.edition_id)
        applied, is_answered = edition(connection, stored, newest), has_answers(connection, stored)
        source = _pending_source(connection, stored, applied.source)
    issued = {name: bank.own.get(name, template) for name, template in applied.templates.items()}
    # A template added to the bank since must not join a question that is drawn by skill.
    is_closed = is_answered or source == applied.source
    templates = Bank(issued if is_closed else {**bank.templates, **issued})
    return Editable(stored.course, stored.name, source, templates, stored, applied.source, is_answered)


def quiz_as_now(database: Database, stored: StoredQuiz) -> Quiz:
    """With any pending change, and the course's current templates: what a regrade marks by."""
    return editable_quiz(database, stored).compiled()


def pending_changes(database: Database, stored: StoredQuiz, now_reads: Quiz) -> list[str]:
    with database.reading() as connection:
        return now_reads.changes_since(quiz_in_force(connection, stored, now_reads))


def start_draft(
    database: Database, course: Course, text: str, settings: Mapping[str, str], *, now: datetime
) -> int:
    """From another quiz's YAML. Its id is made from its title, unless `settings` give one."""
    source = QuizSource(text)
    put(source.settings, {**settings, "bank": "", "course": ""})
    with database.writing() as connection:
        open_course(connection, course.name, now)
        source.settings["id"] = name = _free_name(connection, course, settings.get("id") or source.title)
        return store_quiz_draft(connection, course, name, source.text)


def import_quiz(database: Database, course: Course, document: Document, *, now: datetime) -> int:
    spec = document.parse(QuizSpec)
    compile_quiz("upload", document, course_bank(database, course).templates)
    name = spec.id or PurePath(document.name).stem
    return start_draft(database, course, document.text, {"id": name}, now=now)


def with_source(database: Database, quiz: Editable, source: str) -> Editable:
    if quiz.is_answered:
        return replace(quiz, source=source)
    whole = Bank({**course_bank(database, quiz.course).templates, **quiz.bank})
    return replace(quiz, source=source, bank=whole)


def save_source(database: Database, before: Editable, source: str, *, now: datetime) -> None:
    course = before.course
    with database.writing() as connection:
        open_course(connection, course.name, now)
        if before.stored and before.applied_source:
            if _pending_source(connection, before.stored, before.applied_source) != before.source:
                raise EditedMeanwhile
            based_on = hashed(before.applied_source)
            store_quiz_draft(connection, course, pending_name(before.stored), source, based_on)
        elif quiz_drafts_in(connection, course, name=before.name, source=before.source):
            store_quiz_draft(connection, course, before.name, source)
        else:
            raise EditedMeanwhile


def discard(database: Database, quiz: Editable) -> None:
    """A draft, or the pending change to an issued quiz."""
    with database.writing() as connection:
        delete_quiz_draft(connection, quiz.course, pending_name(quiz.stored) if quiz.stored else quiz.name)


def ready_to_issue(database: Database, draft: Editable) -> Quiz:
    """Under another id, if the command line has meanwhile issued a different quiz under the draft's."""
    with database.reading() as connection:
        namesakes = [one for one in quizzes_in(connection, draft.course) if one.name == draft.name]
        if namesakes and quiz_in_force(connection, namesakes[0]).source != draft.source:
            source = QuizSource(draft.source)
            source.settings["id"] = name = _free_name(connection, draft.course, draft.name)
            draft = replace(draft, name=name, source=source.text)
    return draft.compiled()


def pending_name(stored: StoredQuiz) -> str:
    """No draft's name has a slash."""
    return f"{stored.name}/pending"


def _pending_source(connection: Connection, stored: StoredQuiz, applied_source: str) -> str:
    """A pending change lapses when the version that it was made from is replaced."""
    found = quiz_drafts_in(
        connection, stored.course, name=pending_name(stored), based_on=hashed(applied_source)
    )
    return found[0].source if found else applied_source


def _free_name(connection: Connection, course: Course, words: str) -> str:
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    wanted = re.sub(r"[^a-z0-9_]+", "-", plain.lower())[:50].strip("-_") or "quiz"
    taken = [one.name for one in quizzes_in(connection, course)]
    return unused_name(wanted, taken + [one.name for one in quiz_drafts_in(connection, course)])
