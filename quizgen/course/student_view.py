"""What a student is shown of their own quizzes. A mark or a key gets in only once it is released."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from sqlalchemy import Connection

from quizgen.course.assigning import zone_of
from quizgen.course.attempting import NoSuchAttempt, own_attempt
from quizgen.course.feedback import MarkedWork, marked_work
from quizgen.course.finishing import settle
from quizgen.course.papers import heading_of, questions_on
from quizgen.course.standing import Standing, standing_of, takes_answers
from quizgen.questions.question import Question
from quizgen.render.pages import PaperHeading
from quizgen.store import scores
from quizgen.store.assignments import assigned_quizzes
from quizgen.store.attempts import Attempt, Draft, drafts_of
from quizgen.store.courses import Course, Student
from quizgen.store.database import Database
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz, quiz_with_id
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
    questions: dict[str, Question]
    drafts: dict[str, Draft]
    # None until marks are released.
    marked: MarkedWork | None

    @property
    def is_running(self) -> bool:
        return takes_answers(self.attempt, self.quiz.standing.now)

    def typed(self, item: str) -> dict[str, str]:
        found = {answer: self.drafts.get(f"{item}.{answer}") for answer in self.questions[item].answers}
        return {answer: draft.typed if draft else "" for answer, draft in found.items()}


def quiz_views(
    database: Database, course: Course, student: Student, *, now: datetime, only: int | None = None
) -> list[QuizView]:
    """Every assigned quiz, or the one whose id is `only`."""

    def read() -> list[QuizView]:
        with database.reading() as connection:
            wanted = [quiz for quiz in assigned_quizzes(connection, course) if only in (None, quiz.id)]
            return [_quiz_view(connection, quiz, student, now) for quiz in wanted]

    views = read()
    return read() if _settle(database, views) else views


def attempt_view(database: Database, student: Student, paper_id: int, *, now: datetime) -> AttemptView:
    def read() -> AttemptView:
        with database.reading() as connection:
            attempt = own_attempt(connection, student, paper_id)
            quiz = quiz_with_id(connection, attempt.quiz_id)
            view = _quiz_view(connection, quiz, student, now)
            paper = Paper(paper_id, attempt.code, student, attempt.number)
            marked = dict(marked_work(connection, quiz, [paper]))[paper] if paper_id in view.totals else None
            questions = marked.questions if marked else questions_on(connection, quiz, [paper])[paper]
            return AttemptView(
                view, attempt, heading_of(quiz, paper), questions, drafts_of(connection, paper_id), marked
            )

    view = read()
    return read() if _settle(database, [view.quiz]) else view


def _quiz_view(connection: Connection, quiz: StoredQuiz, student: Student, now: datetime) -> QuizView:
    standing = standing_of(connection, quiz, student, now)
    if standing is None:
        raise NoSuchAttempt
    every = scores.paper_totals(connection, quiz, student) if standing.shows_marks else []
    marked = [one for one in every if one.score is not None]
    counting = scores.counting(marked, standing.terms.counts) if marked else None
    return QuizView(
        standing, zone_of(connection, quiz.course), {one.paper.id: one for one in marked}, counting
    )


def _settle(database: Database, views: list[QuizView]) -> bool:
    """Whether there was anything to settle. Marks that nobody may see yet are left to the sweep."""
    due = [
        (attempt.paper_id, standing.now)
        for standing in (view.standing for view in views)
        for attempt in standing.attempts
        if not (attempt.marked_at or takes_answers(attempt, standing.now))
        and (standing.shows_marks or not attempt.ended_at)
    ]
    for paper_id, now in due:
        settle(database, paper_id, now=now)
    return bool(due)
