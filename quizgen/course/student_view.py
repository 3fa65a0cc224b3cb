"""What a student is shown of their own quizzes. A mark or a key gets in only once it is released."""

from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from quizgen.course.assigning import zone_of
from quizgen.course.attempting import NoSuchAttempt, own_attempt
from quizgen.course.feedback import MarkedWork, marked_work
from quizgen.course.papers import heading_of
from quizgen.course.standing import Standing, awaits_marks, standing_of, takes_answers
from quizgen.render.pages import PaperHeading
from quizgen.store import scores
from quizgen.store.assignments import assigned_quizzes
from quizgen.store.attempts import Attempt, Draft, drafts_of, fingerprint
from quizgen.store.courses import Course, Student
from quizgen.store.database import Database
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz, quiz_in_course, quiz_with_id
from quizgen.store.scores import Total


@dataclass(frozen=True)
class QuizView:
    standing: Standing
    zone: ZoneInfo
    # By paper id. Empty until marks are released.
    totals: dict[int, Total]
    counting: Total | None


@dataclass(frozen=True)
class AttemptView:
    quiz: QuizView
    attempt: Attempt
    heading: PaperHeading
    # Of its questions, which are slow to read and so are not read here.
    fingerprint: int
    drafts: dict[str, Draft]
    # None until marks are released.
    marked: MarkedWork | None

    @property
    def is_running(self) -> bool:
        return takes_answers(self.attempt, self.quiz.standing.now)

    @property
    def is_being_marked(self) -> bool:
        """Only when the student has marks to wait for."""
        return self.quiz.standing.shows_marks and awaits_marks(self.attempt, self.quiz.standing.now)


def quiz_views(database: Database, course: Course, student: Student, *, now: datetime) -> list[QuizView]:
    with database.reading() as connection:
        return [_quiz_view(connection, quiz, student, now) for quiz in assigned_quizzes(connection, course)]


def course_quiz(database: Database, course: Course, quiz_id: int) -> StoredQuiz:
    with database.reading() as connection:
        quiz = quiz_in_course(connection, course, quiz_id)
    if quiz is None:
        raise NoSuchAttempt
    return quiz


def quiz_view(database: Database, quiz: StoredQuiz, student: Student, *, now: datetime) -> QuizView:
    with database.reading() as connection:
        return _quiz_view(connection, quiz, student, now)


def attempt_view(database: Database, student: Student, paper_id: int, *, now: datetime) -> AttemptView:
    with database.reading() as connection:
        attempt = own_attempt(connection, student, paper_id)
        quiz = quiz_with_id(connection, attempt.quiz_id)
        view = _quiz_view(connection, quiz, student, now, with_totals=attempt.marked_at is not None)
        paper = Paper(paper_id, attempt.code, student, attempt.number)
        return AttemptView(
            view,
            _as_it_will_end(attempt, now),
            heading_of(quiz, paper),
            fingerprint(connection, quiz, paper_id),
            drafts_of(connection, paper_id),
            dict(marked_work(connection, quiz, [paper]))[paper] if paper_id in view.totals else None,
        )


def _quiz_view(
    connection: Connection, quiz: StoredQuiz, student: Student, now: datetime, *, with_totals: bool = True
) -> QuizView:
    standing = standing_of(connection, quiz, student, now)
    if standing is None:
        raise NoSuchAttempt
    every = scores.paper_totals(connection, quiz, student) if with_totals and standing.shows_marks else []
    # A save that was queuing can leave an attempt with marks that are out of date.
    marked = [one for one in every if one.score is not None and one.paper.id not in standing.awaiting_marks]
    return QuizView(
        replace(standing, attempts=[_as_it_will_end(one, now) for one in standing.attempts]),
        zone_of(connection, quiz.course),
        {one.paper.id: one for one in marked},
        scores.counting(marked, standing.terms.counts) if marked else None,
    )


def _as_it_will_end(attempt: Attempt, now: datetime) -> Attempt:
    """When a whole class runs out of time together, the record of it lags a little."""
    if attempt.ended_at or takes_answers(attempt, now):
        return attempt
    return replace(attempt, ended_at=attempt.deadline, ended_by="clock")
