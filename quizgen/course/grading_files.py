"""Mark a file of answers from Python, as `quizgen grade` does."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from quizgen.course.feedback import deliver_feedback
from quizgen.course.finding import find_quiz
from quizgen.course.reviewing import every_paper
from quizgen.course.submitting import read_answers, submit
from quizgen.store.database import open_database


@dataclass(frozen=True)
class Graded:
    # By student id, for those in the file. None if nothing was handed in.
    scores: dict[str, float | None]
    # The students with a mark that needs a person.
    provisional: list[str]
    notes: list[str]


def grade(
    quiz: str | Path,
    answers: str | Path,
    *,
    replace: bool = False,
    course: str | None = None,
    db: str | Path = "quizgen.db",
    encoding: str | None = None,
) -> Graded:
    """`answers` is our sheet, a form's responses or students' answer files. Feedback is written too."""
    path = Path(answers)
    with open_database(str(db)) as database:
        stored = find_quiz(database, str(quiz), course, path)
        batch = read_answers(database, stored, path, encoding=encoding)
        receipt = submit(database, stored, batch, now=datetime.now(UTC), replace_answers=replace)
        deliver_feedback(database, stored, receipt.handed_in, sheet=path)
        named = set(receipt.named)
        totals = {
            one.paper.student.roster_id: one for one in every_paper(database, stored) if one.paper in named
        }
    return Graded(
        {student: total.score for student, total in totals.items()},
        [student for student, total in totals.items() if total.to_review],
        receipt.notes,
    )
