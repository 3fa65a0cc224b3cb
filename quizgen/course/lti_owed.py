"""What a platform's gradebook should hold. It is worked out from the marks, so no change can be missed."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection

from quizgen.course.standing import Standing, personal_terms
from quizgen.store import scores
from quizgen.store.assignments import accommodations_of, terms_of
from quizgen.store.attempts import attempts_at
from quizgen.store.courses import Student
from quizgen.store.lti_courses import Context, CourseLink
from quizgen.store.lti_outbox import Cell, cells_of, tallies
from quizgen.store.lti_people import Enrolled, enrolled_in
from quizgen.store.people import hashed
from quizgen.store.quizzes import StoredQuiz

Hold = Literal["unreleased", "in review", "being marked", "unmatched", "withdrawn"]


@dataclass(frozen=True, slots=True)
class Owed:
    student: Student
    subject: str | None
    # Both are None when the student has no mark.
    score: float | None
    out_of: float | None
    # Why nothing may be sent for now. Whatever the platform holds is then left as it is.
    hold: Hold | None

    def is_in(self, cell: Cell | None) -> bool:
        """Whether this is what was last sent. With nothing sent, the platform's cell is empty."""
        return (self.score, self.out_of) == ((cell.score, cell.out_of) if cell else (None, None))


@dataclass(frozen=True)
class Delivery:
    delivered: int
    # Those with a mark that the platform does not hold, or with none where it still holds one.
    outstanding: list[tuple[Owed, Cell | None]]


def owed_to(
    connection: Connection, context: Context, quiz: StoredQuiz, now: datetime, only: Enrolled | None = None
) -> list[Owed]:
    """For each student, or `only` for one: the mark that counts, as they would see it here."""
    one_student = only.student if only else None
    terms, granted = terms_of(connection, quiz), accommodations_of(connection, quiz, one_student)
    marked, attempts = defaultdict(list), defaultdict(list)
    for total in scores.paper_totals(connection, quiz, one_student):
        if total.score is not None and total.max_score > 0:
            marked[total.paper.student.id].append(total)
    for attempt in attempts_at(connection, quiz, one_student):
        attempts[attempt.student_id].append(attempt)

    def owed(student: Student, is_withdrawn: bool, platform_id: int | None, subject: str | None) -> Owed:
        theirs = marked[student.id]
        total = scores.counting(theirs, terms.counts if terms else "highest") if theirs else None
        standing = terms and Standing(
            quiz, personal_terms(terms, granted.get(student.id)), attempts[student.id], now
        )
        holds: dict[Hold, object] = {
            "withdrawn": is_withdrawn,
            "unmatched": platform_id != context.platform_id,
            "in review": total and total.to_review,
            "unreleased": total and not (standing and standing.shows_marks),
            "being marked": total and standing and standing.awaiting_marks,
        }
        hold = next((reason for reason, applies in holds.items() if applies), None)
        return Owed(
            student, subject, total.score if total else None, total.max_score if total else None, hold
        )

    return [owed(*one) for one in ([only] if only else enrolled_in(connection, context.course))]


def delivery_of(
    connection: Connection, context: Context, link: CourseLink, quiz: StoredQuiz, now: datetime
) -> Delivery:
    cells = cells_of(connection, link)
    delivered, outstanding = 0, []
    for owed in owed_to(connection, context, quiz, now):
        cell = cells.get(owed.student.id)
        if owed.hold == "in review" or not (owed.is_in(cell) and (cell is None or cell.state == "delivered")):
            outstanding.append((owed, cell))
        elif owed.score is not None:
            delivered += 1
    return Delivery(delivered, outstanding)


def needing_to_be_sent(delivery: Delivery) -> list[int]:
    """Students' rows. A mark that was refused waits for a person, or until it changes."""
    return [
        owed.student.id
        for owed, cell in delivery.outstanding
        if not owed.hold and not (cell and (cell.due_at or (cell.state == "refused" and owed.is_in(cell))))
    ]


def digest_of(connection: Connection, quiz: StoredQuiz, now: datetime) -> str:
    """It changes whenever what is owed may have, and is far cheaper to work out."""
    terms, granted = terms_of(connection, quiz), sorted(accommodations_of(connection, quiz).items())
    released = [
        Standing(quiz, personal_terms(terms, theirs), [], now).shows_marks
        for _, theirs in [(0, None), *granted]
        if terms
    ]
    # While a class sits a quiz whose marks come later, its hand-ins are not worth a look.
    counted = tallies(connection, quiz) if any(released) else None
    # With the date in it, everything is compared once a day come what may.
    return hashed(repr((quiz.id, quiz.issue, quiz.edition_id, terms, granted, released, counted, now.date())))
