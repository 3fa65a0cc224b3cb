"""A student starts an attempt, its answers are saved as they are typed, and it ends."""

from collections.abc import Callable, Mapping
from datetime import datetime

from sqlalchemy import Connection

from quizgen.course.editions import quiz_in_force
from quizgen.course.standing import Standing, came_in_time, deadline_under, standing_of, takes_answers
from quizgen.errors import QuizgenError
from quizgen.exchange.cells import Entry
from quizgen.exchange.identifiers import new_paper_code
from quizgen.questions.quiz import Quiz
from quizgen.store import attempts, work
from quizgen.store.attempts import Attempt, Draft
from quizgen.store.courses import Student
from quizgen.store.database import Database
from quizgen.store.papers import HANDED_OUT, NewPaper, add_papers
from quizgen.store.quizzes import StoredQuiz, lock_quiz

# Four times the longest answer that can be marked, so that a student can paste too much and then cut it.
MAX_DRAFT = 20_000

# Compiling a quiz takes far longer than drawing from it. Each quiz's newest edition is kept.
_editions: dict[tuple[bytes, int], tuple[int, Quiz]] = {}


class NoSuchAttempt(QuizgenError):
    def __init__(self) -> None:
        super().__init__("There is no such attempt, or it is someone else's.")


def start_attempt(
    database: Database,
    quiz: StoredQuiz,
    student: Student,
    number: int,
    *,
    now: datetime,
    clock: Callable[[], datetime] | None = None,
) -> int:
    """The id of the paper for attempt `number`. Asking for it again uses no further attempt.

    Given a `clock`, a wait for the database is not taken from the student's time.
    """
    drawn: dict[int, tuple[NewPaper, dict[tuple[str, str], str]]] = {}
    while True:
        with database.writing() as connection:
            quiz = lock_quiz(connection, quiz.id)
            if isinstance(found := _started_or_free(connection, quiz, student, number, now), Attempt):
                return found.paper_id
            paper_id = attempts.paper_drawn_for(connection, quiz, student, number)
            if paper_id is None and quiz.edition_id in drawn:
                paper, versions = drawn[quiz.edition_id]
                add_papers(connection, quiz, [paper], versions, now, HANDED_OUT + number)
                paper_id = attempts.paper_drawn_for(connection, quiz, student, number)
            if paper_id is not None:
                # Otherwise extra time could reopen an earlier attempt beside this one.
                for earlier in found.attempts:
                    if earlier.ended_at is None:
                        end_attempt(
                            connection, own_attempt(connection, student, earlier.paper_id, lock=True), now
                        )
                began = clock() if clock else now
                attempts.add_attempt(connection, paper_id, began, deadline_under(found.terms, began))
                return paper_id
        # Drawing is slow, so other writers are not made to wait for it.
        with database.reading() as connection:
            drawn[quiz.edition_id] = _draw(connection, quiz, student, number)


def own_attempt(connection: Connection, student: Student, paper_id: int, *, lock: bool = False) -> Attempt:
    attempt = attempts.attempt_on(connection, paper_id, lock=lock)
    if attempt is None or attempt.student_id != student.id:
        raise NoSuchAttempt
    return attempt


def save_answers(
    database: Database, student: Student, paper_id: int, typed: Mapping[str, Draft], *, now: datetime
) -> tuple[Attempt, dict[str, Draft]]:
    """The attempt and all its drafts, as committed. A save that arrived (`now`) too late is not stored."""
    with database.writing() as connection:
        attempt = own_attempt(connection, student, paper_id, lock=True)
        if came_in_time(attempt, now):
            if typed.keys() - attempts.box_names(connection, paper_id):
                raise QuizgenError("These answers are not for this paper. Reload the page.")
            kept = {name: Draft(one.typed[:MAX_DRAFT], one.stamp) for name, one in typed.items()}
            attempts.save_drafts(connection, paper_id, kept, now)
            # In the paper's history, this must come after the marks that it makes out of date.
            if attempt.ended_at and store_as_answers(connection, paper_id, attempt.marked_at or now):
                attempts.update_attempt(connection, attempt, marked_at=None)
        return attempt, attempts.drafts_of(connection, paper_id)


def end_attempt(connection: Connection, attempt: Attempt, now: datetime) -> None:
    """Its drafts are now final. `attempt` must be locked."""
    if attempt.ended_at is None:
        attempts.update_attempt(
            connection,
            attempt,
            ended_at=min(now, attempt.deadline or now),
            ended_by="student" if takes_answers(attempt, now) else "clock",
        )


def store_as_answers(connection: Connection, paper_id: int, now: datetime) -> bool:
    """Make the drafts the paper's answers, and say whether that changed any."""
    earlier = work.current_answers(connection, [paper_id])
    changed = {
        box: (entry, f"saved online at {saved_at:%Y-%m-%d %H:%M:%S} UTC")
        for (item, answer), (typed, saved_at) in attempts.last_saves(connection, paper_id).items()
        for box, entry in [(work.Box(paper_id, item, answer), Entry(typed.strip()))]
        if entry != earlier.get(box, Entry(""))
    }
    work.add_answers(connection, changed, now)
    return bool(changed)


def _started_or_free(
    connection: Connection, quiz: StoredQuiz, student: Student, number: int, now: datetime
) -> Attempt | Standing:
    standing = standing_of(connection, quiz, student, now)
    if standing is None or not 1 <= number <= len(standing.attempts) + 1:
        raise NoSuchAttempt
    if number <= len(standing.attempts):
        return standing.attempts[number - 1]
    if standing.refusal:
        raise QuizgenError(standing.refusal)
    return standing


def _draw(
    connection: Connection, stored: StoredQuiz, student: Student, number: int
) -> tuple[NewPaper, dict[tuple[str, str], str]]:
    quiz = _compiled(connection, stored)
    (questions,) = quiz.draw(stored.course.secret, [student.roster_id], HANDED_OUT + number)
    return NewPaper(student, new_paper_code(), questions), quiz.versions


def _compiled(connection: Connection, stored: StoredQuiz) -> Quiz:
    key = stored.course.secret, stored.id
    kept = _editions.get(key)
    if kept is None or kept[0] != stored.edition_id:
        kept = _editions[key] = stored.edition_id, quiz_in_force(connection, stored)
    return kept[1]
