"""Mark a quiz again against the data that the students saw: preview the changes, then apply them."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from sqlalchemy import Connection

from quizgen.course.editions import quiz_in_force
from quizgen.course.finding import find_papers, find_question
from quizgen.course.marking_again import Failure, Marker, PaperChange, QuestionChange, only
from quizgen.course.progress import Progress, in_chunks, quietly
from quizgen.errors import QuizgenError
from quizgen.questions.quiz import Quiz
from quizgen.questions.remarking import AskedDifferently
from quizgen.store import regrades, work
from quizgen.store.database import Database
from quizgen.store.papers import Paper, papers_of
from quizgen.store.quizzes import StoredQuiz, add_edition, lock_quiz, quiz_with_id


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
    """With no `corrected` quiz, each question is marked again by the rules that it already has."""
    with database.reading() as connection:
        return _regrade(connection, quiz_with_id(connection, quiz.id), corrected, scope, progress)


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
    """All or nothing. `expect` is the fingerprint of a preview, which this must match."""
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz.id)
        record = _Record(connection, quiz, corrected, author, now)
        done = _regrade(connection, quiz, corrected, scope, progress, record.store)
        if expect is not None and expect.strip() != done.fingerprint:
            raise PreviewOutOfDate(
                "The quiz, its answers or its marks have changed since that preview, so nothing was "
                "regraded. Preview the regrade again."
            )
        record.settle_edition(scope, corrects_quiz=done.corrects_quiz)
    return done


def _regrade(
    connection: Connection,
    quiz: StoredQuiz,
    corrected: Quiz | None,
    scope: Scope,
    progress: Progress,
    store: Callable[[Sequence[QuestionChange]], None] = lambda changes: None,
) -> Regrade:
    items = quiz.item_order if scope.question is None else [find_question(quiz, scope.question)]
    papers = papers_of(connection, quiz)
    if scope.student is not None:
        papers = find_papers(papers, scope.student)
    in_force = quiz_in_force(connection, quiz, corrected)
    marker = Marker(connection, quiz, in_force, corrected, items)
    try:
        differences = _differences(corrected, in_force, items, scope) if corrected else []
        done = Regrade(papers, differences, bool(differences) and scope.student is None)
        for chunk in in_chunks(papers, "Marking again", progress):
            found = marker.examine(chunk)
            store(found.questions)
            done.changes += found.papers
            done.failures += found.failures
            done.papers_corrected += len({one.paper for one in found.questions if one.corrected})
    except AskedDifferently as error:
        raise AskedDifferently(
            f"{error} A regrade cannot change what was asked, so nothing was regraded. Undo that change, "
            "regrade another question on its own, or void this one."
        ) from None
    if corrected and done.corrects_quiz:
        # A correction that no latecomer could be given is refused here, not at their first attempt.
        only(corrected, items).draw(quiz.course.secret, ["latecomer"])
    done.fingerprint = _fingerprint(quiz, corrected, scope, done)
    return done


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


def _fingerprint(quiz: StoredQuiz, corrected: Quiz | None, scope: Scope, done: Regrade) -> str:
    """Papers with no answers are left out, so that a student who only starts does not spoil a preview."""
    version = corrected and (corrected.source, sorted(one.version for one in corrected.templates.values()))
    digest = hashlib.sha256(ascii((quiz.id, quiz.edition_id, version, scope)).encode())
    for change in done.changes:
        digest.update(ascii(change).encode())
    digest.update(ascii([(one.paper.id, one.item) for one in done.failures]).encode())
    return digest.hexdigest()[:16]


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
