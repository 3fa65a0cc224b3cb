"""Mark a quiz again against the data that the students saw: preview the changes, then apply them."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from threading import Lock
from typing import NamedTuple

from sqlalchemy import Connection

from quizgen.course.editions import quiz_in_force
from quizgen.course.finding import find_papers, find_question
from quizgen.course.marking_again import Failure, Findings, Marker, PaperChange, QuestionChange, only
from quizgen.course.packed_list import PackedList
from quizgen.course.progress import Progress, in_chunks, quietly
from quizgen.errors import QuizgenError
from quizgen.questions.quiz import Quiz
from quizgen.questions.remarking import AskedDifferently
from quizgen.store import regrades, work
from quizgen.store.database import Database
from quizgen.store.papers import Paper, papers_of
from quizgen.store.quizzes import StoredQuiz, add_edition, lock_quiz, quiz_with_id
from quizgen.store.regrades import Stamp
from quizgen.store.voids import voided


class PreviewOutOfDate(QuizgenError):
    """The regrade would no longer do what its preview showed."""


@dataclass(frozen=True)
class Scope:
    """By default, every question on every paper."""

    question: str | None = None
    # An id, an email address or a name, for all their attempts; or the code of one paper.
    student: str | None = None


EVERYTHING = Scope()


@dataclass
class Regrade:
    # Every paper that was looked at.
    papers: list[Paper]
    # How the questions in scope differ from the version in force.
    differences: list[str]
    # Whether latecomers and later attempts get new marking.
    corrects_quiz: bool
    changes: list[PaperChange] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    # The number of papers, answered or not, whose keys, ranges, points or solutions change.
    papers_corrected: int = 0
    fingerprint: str = ""

    @property
    def changes_anything(self) -> bool:
        return bool(self.changes or self.papers_corrected or self.corrects_quiz)


def preview_regrade(
    database: Database,
    quiz: StoredQuiz,
    corrected: Quiz | None,
    scope: Scope = EVERYTHING,
    *,
    progress: Progress = quietly,
) -> Regrade:
    return Regrader(quiz, corrected, scope).preview(database, progress)


def apply_regrade(
    database: Database,
    quiz: StoredQuiz,
    corrected: Quiz | None,
    scope: Scope = EVERYTHING,
    *,
    author: str,
    now: datetime,
    expect: str | None = None,
    progress: Progress = quietly,
) -> Regrade:
    return Regrader(quiz, corrected, scope).apply(database, author, now, expect, progress)


class _Examined(NamedTuple):
    """A paper's findings, packed: as objects, those of a large class would fill the memory."""

    stamp: Stamp
    questions: PackedList[QuestionChange]
    is_corrected: bool
    change: PaperChange | None
    failures: list[Failure]
    # Of what a preview shows. Empty if that is nothing, so that a student who only starts spoils no preview.
    digest: bytes


class Regrader:
    """Remembers what it found on each paper, and looks again only at those that have changed since.

    With no `corrected` quiz, each question is marked again by the rules that it already has.
    """

    def __init__(self, quiz: StoredQuiz, corrected: Quiz | None, scope: Scope = EVERYTHING) -> None:
        self.quiz, self.corrected, self.scope = quiz, corrected, scope
        self._marker: Marker | None = None
        self._basis: tuple[object, ...] = ()
        self._differences: list[str] = []
        self._examined: dict[Paper, _Examined] = {}
        self._applied: Regrade | None = None
        self._turn = Lock()
        # As of the last preview: what is packed, and an allowance for the rest of each paper.
        self.bytes_held = 0

    @property
    def is_busy(self) -> bool:
        return self._turn.locked()

    def preview(self, database: Database, progress: Progress = quietly) -> Regrade:
        with self._turn:
            return self._try_failures_too(database, progress)

    def apply(
        self, database: Database, author: str, now: datetime, expect: str | None, progress: Progress = quietly
    ) -> Regrade:
        """All or nothing. `expect` is the fingerprint of a preview, which this must match."""
        with self._turn:
            if self._applied and self._applied.fingerprint == expect:
                # A second click must not be told that nothing was regraded.
                return self._applied
            # The slow work holds up no writer. A second look takes in what was handed in during the first.
            _require(expect, self._try_failures_too(database, progress))
            with database.reading() as connection:
                self._catch_up(connection, quiz_with_id(connection, self.quiz.id))
            with database.writing() as connection:
                quiz = lock_quiz(connection, self.quiz.id)
                done = self._catch_up(connection, quiz)
                _require(expect, done)
                record = _Record(connection, quiz, self.corrected, author, now)
                for chunk in in_chunks(done.papers, "Storing", quietly):
                    record.store([one for paper in chunk for one in self._examined[paper].questions])
                record.settle_edition(self.scope, corrects_quiz=done.corrects_quiz)
            self._marker, self._examined, self._applied = None, {}, done
        return done

    def _try_failures_too(self, database: Database, progress: Progress) -> Regrade:
        self._examined = {paper: one for paper, one in self._examined.items() if not one.failures}
        with database.reading() as connection:
            return self._catch_up(connection, quiz_with_id(connection, self.quiz.id), progress)

    def _catch_up(self, connection: Connection, quiz: StoredQuiz, progress: Progress = quietly) -> Regrade:
        papers, stamps = papers_of(connection, quiz), regrades.work_stamps(connection, quiz)
        if self.scope.student is not None:
            papers = find_papers(papers, self.scope.student)
        try:
            marker = self._marker_for(connection, quiz)
            known = self._examined = {
                paper: one
                for paper in papers
                if (one := self._examined.get(paper)) and one.stamp == stamps[paper.id]
            }
            for chunk in in_chunks([one for one in papers if one not in known], "Marking again", progress):
                for paper, found in marker.examine(connection, chunk).items():
                    known[paper] = _packed(stamps[paper.id], found)
        except AskedDifferently as error:
            raise AskedDifferently(
                f"{error} A regrade cannot change what was asked, so nothing was regraded. Undo that change, "
                "regrade another question on its own, or void this one."
            ) from None
        return self._summed(quiz, papers)

    def _marker_for(self, connection: Connection, quiz: StoredQuiz) -> Marker:
        """A new edition or a void makes everything that was found out of date."""
        void, scope = voided(connection, quiz).keys(), self.scope
        basis = quiz.edition_id, quiz.issue, void
        if self._marker and basis == self._basis:
            return self._marker
        self._marker, self._examined, self._basis = None, {}, basis
        items = quiz.item_order if scope.question is None else [find_question(quiz, scope.question)]
        in_force = quiz_in_force(connection, quiz, self.corrected)
        if self.corrected:
            self._differences = _differences(self.corrected, in_force, items, scope)
            if self._differences and scope.student is None:
                # A correction that no latecomer could be given is refused here, not at their first attempt.
                only(self.corrected, items).draw(quiz.course.secret, ["latecomer"])
        self._marker = Marker(quiz, void, in_force, self.corrected, items)
        return self._marker

    def _summed(self, quiz: StoredQuiz, papers: list[Paper]) -> Regrade:
        done = Regrade(papers, self._differences, bool(self._differences) and self.scope.student is None)
        digest = hashlib.sha256(
            ascii((quiz.id, quiz.edition_id, version_of(self.corrected), self.scope)).encode()
        )
        for paper in papers:
            found = self._examined[paper]
            digest.update(found.digest)
            done.changes += [found.change] if found.change else []
            done.failures += found.failures
            done.papers_corrected += found.is_corrected
        self.bytes_held = sum(one.questions.bytes_held + 3_000 for one in self._examined.values())
        done.fingerprint = digest.hexdigest()[:16]
        return done


def version_of(quiz: Quiz | None) -> tuple[str, ...]:
    return (quiz.source, *sorted(one.version for one in quiz.templates.values())) if quiz else ()


def _packed(stamp: Stamp, found: Findings) -> _Examined:
    change = found.change and replace(found.change, answers=PackedList(found.change.answers))
    is_corrected = any(one.corrected for one in found.questions)
    return _Examined(stamp, PackedList(found.questions), is_corrected, change, found.failures, _digest(found))


def _digest(found: Findings) -> bytes:
    failed = [(one.paper.id, one.item) for one in found.failures]
    return hashlib.sha256(ascii((found.change, failed)).encode()).digest() if found.change or failed else b""


def _require(expect: str | None, done: Regrade) -> None:
    if expect is not None and expect.strip() != done.fingerprint:
        raise PreviewOutOfDate(
            "The quiz, its answers or its marks have changed since that preview, so nothing was "
            "regraded. Preview the regrade again."
        )


def _differences(corrected: Quiz, in_force: Quiz, items: Sequence[str], scope: Scope) -> list[str]:
    """Refuses the changes that only a new issue can make."""
    if scope.question is not None:
        corrected, in_force = only(corrected, items), only(in_force, items)
    now, then = ({item.id: item for item in quiz.items} for quiz in (corrected, in_force))
    for name in {**then, **now}:
        if name not in now or name not in then:
            raise AskedDifferently(f'The question "{name}" has been {"added" if name in now else "removed"}.')
        if {one.id for one in now[name].templates} != {one.id for one in then[name].templates}:
            issued = ", ".join(one.id for one in then[name].templates)
            raise AskedDifferently(f'The question "{name}" now draws on other templates than {issued}.')
        if now[name].dataset != then[name].dataset:
            raise AskedDifferently(f'The "dataset" of the question "{name}" has changed.')
    return corrected.changes_since(in_force)


@dataclass
class _Record:
    """Stores a regrade. Its own row and its edition are added only once something needs them."""

    connection: Connection
    quiz: StoredQuiz
    corrected: Quiz | None
    author: str
    now: datetime
    added_edition: int | None = None

    @cached_property
    def regrade_id(self) -> int:
        return regrades.add_regrade(self.connection, self.quiz, self.author, self.now)

    @cached_property
    def versions(self) -> dict[tuple[str, str], str]:
        return self.corrected.versions if self.corrected else {}

    def edition_id(self) -> int:
        if self.added_edition is None:
            assert self.corrected
            self.added_edition = add_edition(
                self.connection, self.quiz.id, self.corrected, self.now
            ).edition_id
        return self.added_edition

    def store(self, changes: Sequence[QuestionChange]) -> None:
        if not changes:
            return
        connection, answers = self.connection, [answer for one in changes for answer in one.answers]
        remarked, done = {}, {}
        for one in changes:
            place, edition_id = (one.paper.id, one.item), one.marking_edition
            if one.corrected:
                remarked[place] = one.corrected, self.versions[one.item, one.corrected.template_id]
                edition_id = self.edition_id()
            done[place] = edition_id, one.before, one.after
        regrades.move_marking(connection, remarked)
        regrades.add_regraded(connection, self.regrade_id, done)
        work.add_marks(connection, {answer.box: answer.after for answer in answers}, self.now)
        for answer in answers:
            if answer.override_after and answer.override_after != answer.override_before:
                work.add_override(connection, answer.box, answer.override_after, self.now)

    def settle_edition(self, scope: Scope, *, corrects_quiz: bool) -> None:
        """The newest edition is the one in force, and must hold no correction from outside the scope."""
        if not corrects_quiz and self.added_edition is None:
            return
        corrected = self.edition_id()
        if scope != EVERYTHING:
            taken = {scope.question: corrected} if scope.question and corrects_quiz else {}
            regrades.restate_edition(self.connection, self.quiz, taken, self.now)
