"""What an instructor sees of the stored marks, and may change."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from quizgen.course.finding import find_paper, find_papers
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.figures import trimmed
from quizgen.store import scores, work
from quizgen.store.courses import Student
from quizgen.store.database import Database
from quizgen.store.papers import Paper, papers_of
from quizgen.store.quizzes import StoredQuiz, lock_quiz
from quizgen.store.regrades import Regraded, regrades_of
from quizgen.store.scores import Doubt, Total
from quizgen.store.voids import Void, void_history
from quizgen.store.work import Box, Event, Override


class ChangedMeanwhile(QuizgenError):
    """The answer or its mark is no longer what the marker was shown."""


@dataclass(frozen=True)
class Overridden:
    paper: Paper
    box: Box
    before: float
    after: float
    max_score: float


def results(database: Database, quiz: StoredQuiz) -> list[Total]:
    with database.reading() as connection:
        return scores.totals(connection, quiz)


def needing_a_person(database: Database, quiz: StoredQuiz) -> list[Doubt]:
    with database.reading() as connection:
        return scores.doubts(connection, quiz)


def every_paper(database: Database, quiz: StoredQuiz, student: Student | None = None) -> list[Total]:
    """Including the attempts that do not count."""
    with database.reading() as connection:
        return scores.paper_totals(connection, quiz, student)


def history(database: Database, quiz: StoredQuiz, student: str) -> tuple[Total, dict[Box, list[Event]]]:
    """A paper's score, and every answer, mark and override behind it, in the paper's order.

    It is the student's paper that counts, unless `student` is the code of another.
    """
    with database.reading() as connection:
        totals = {total.paper: total for total in scores.paper_totals(connection, quiz)}
        theirs = find_papers(list(totals), student)
        paper = next((one.paper for one in scores.totals(connection, quiz) if one.paper in theirs), theirs[0])
        events = work.history(connection, paper.id)
    return totals[paper], {
        box: events[box] for box in sorted(events, key=lambda box: quiz.item_order.index(box.item))
    }


def corrections(database: Database, quiz: StoredQuiz, paper: Paper) -> tuple[list[Regraded], list[Void]]:
    """The regrades that changed this paper, and every void of the quiz, past or present."""
    with database.reading() as connection:
        return regrades_of(connection, paper.id), void_history(connection, quiz)


def state_of(events: Sequence[Event]) -> str:
    """Differs once anything more has happened to the box."""
    return hashlib.sha256(ascii(list(events)).encode()).hexdigest()[:16]


def read_score(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise QuizgenError(
            f'The score "{text}" is not a number. Give the points, such as 1 or 0.5.'
        ) from None


def override(
    database: Database,
    quiz: StoredQuiz,
    student: str,
    column: str,
    ruling: Override | None,
    *,
    now: datetime,
    cleared_by: str | None = None,
    seen: str | None = None,
) -> Overridden:
    """Put an instructor's mark in place of the computed one, or with None take it away again.

    `seen` is the `state_of` the box when the instructor looked at it, which must still hold.
    """
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz.id)
        theirs = find_papers(papers_of(connection, quiz), student)
        marked = {box.paper_id for box in work.current_marks(connection, [one.id for one in theirs])}
        paper = find_paper([one for one in theirs if one.id in marked] or theirs[:1], student)
        marks = work.current_marks(connection, [paper.id])
        if not marks:
            raise QuizgenError(
                f"{paper.student} has handed in nothing, so has no marks. Grade their answers first."
            )
        boxes = {box.column: box for box in marks}
        if column not in boxes:
            raise QuizgenError(
                f'{paper.student} has no answer "{column}".{did_you_mean(column, boxes)} '
                f"Their answers are {', '.join(boxes)}."
            )
        box = boxes[column]
        mark, earlier = marks[box], work.current_overrides(connection, [paper.id]).get(box)
        if ruling and trimmed(ruling.score) == trimmed(mark.max_score):
            # Two thirds of a point is shown as 0.67, and typed back that way.
            ruling = replace(ruling, score=mark.max_score)
        is_repeat = ruling is not None and ruling == earlier
        if seen is not None and not is_repeat and seen != state_of(work.history(connection, paper.id)[box]):
            raise ChangedMeanwhile("This mark changed while you were looking at it, so yours was not saved.")
        if ruling is None:
            if not earlier:
                raise QuizgenError(f"{paper.student} has no override on {column}.")
            work.end_overrides(connection, [box], now, cleared_by)
        elif not 0 <= ruling.score <= mark.max_score:
            raise QuizgenError(f"The score for {column} must be from 0 to {trimmed(mark.max_score)}.")
        elif not is_repeat:
            work.add_override(connection, box, ruling, now)
    return Overridden(paper, box, (earlier or mark).score, (ruling or mark).score, mark.max_score)
