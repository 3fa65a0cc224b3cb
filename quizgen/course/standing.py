"""Where one student stands with an assigned quiz: what they may do, and what they may see."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from quizgen.store.assignments import Accommodation, Release, Terms, terms_and_accommodation
from quizgen.store.attempts import Attempt, attempts_at
from quizgen.store.courses import Student
from quizgen.store.quizzes import StoredQuiz

# For a save that left the browser just before the deadline.
GRACE = timedelta(seconds=15)


def personal_terms(terms: Terms, granted: Accommodation | None) -> Terms:
    """Extra time also moves the class's closing time, or it would be no use when all sit at once."""
    if granted is None:
        return terms
    return replace(
        terms,
        opens_at=granted.opens_at or terms.opens_at,
        closes_at=granted.closes_at
        or (terms.closes_at and terms.closes_at + timedelta(minutes=granted.extra_minutes)),
        minutes=terms.minutes and terms.minutes + granted.extra_minutes,
        attempts=terms.attempts + granted.extra_attempts,
    )


def deadline_under(terms: Terms, started_at: datetime) -> datetime | None:
    limit = started_at + timedelta(minutes=terms.minutes) if terms.minutes else None
    return min(filter(None, (limit, terms.closes_at)), default=None)


def takes_answers(attempt: Attempt, now: datetime) -> bool:
    return attempt.ended_at is None and (attempt.deadline is None or now <= attempt.deadline + GRACE)


def awaits_marks(attempt: Attempt, now: datetime) -> bool:
    return attempt.marked_at is None and not takes_answers(attempt, now)


def came_in_time(attempt: Attempt, arrived_at: datetime) -> bool:
    """True also of a save that was still queuing for the database when its attempt was ended."""
    if attempt.ended_at is None:
        return takes_answers(attempt, arrived_at)
    if attempt.ended_by == "clock":
        return arrived_at <= attempt.ended_at + GRACE
    return arrived_at < attempt.ended_at


@dataclass(frozen=True)
class Standing:
    quiz: StoredQuiz
    # With the student's accommodation.
    terms: Terms
    attempts: list[Attempt]
    now: datetime

    @property
    def has_opened(self) -> bool:
        return self.now >= self.terms.opens_at

    @property
    def has_closed(self) -> bool:
        return self.terms.closes_at is not None and self.now >= self.terms.closes_at

    @property
    def running(self) -> Attempt | None:
        return next((one for one in self.attempts if takes_answers(one, self.now)), None)

    @property
    def refusal(self) -> str | None:
        """Why no attempt can be started now."""
        if not self.has_opened:
            return "This quiz has not opened yet."
        if self.has_closed:
            return "This quiz has closed."
        if self.running:
            return "Finish the attempt that you have started."
        return "You have used all your attempts." if len(self.attempts) >= self.terms.attempts else None

    @property
    def deadline_if_started(self) -> datetime | None:
        return deadline_under(self.terms, self.now)

    @property
    def awaiting_marks(self) -> list[int]:
        return [one.paper_id for one in self.attempts if awaits_marks(one, self.now)]

    @property
    def shows_marks(self) -> bool:
        return self._is_released(self.terms.show_marks)

    @property
    def shows_solutions(self) -> bool:
        return self._is_released(self.terms.show_solutions)

    def _is_released(self, release: Release) -> bool:
        if release != "after-close":
            return release == "after-attempt"
        # Until the grace is over, a classmate's saves are still being taken.
        closes_at = self.terms.closes_at
        return closes_at is not None and self.now > closes_at + GRACE and not self.running


def standing_of(connection: Connection, quiz: StoredQuiz, student: Student, now: datetime) -> Standing | None:
    """None if the quiz is not assigned."""
    found = terms_and_accommodation(connection, quiz, student)
    return found and Standing(quiz, personal_terms(*found), attempts_at(connection, quiz, student), now)
