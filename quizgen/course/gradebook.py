"""A course's gradebook: the score that counts, for each student on each quiz."""

from quizgen.course.finding import find_quiz
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exchange.gradebooks import Gradebook, GradebookQuiz, GradebookRow
from quizgen.store import scores
from quizgen.store.course_settings import all_courses
from quizgen.store.courses import Course, Student, students_of
from quizgen.store.database import Database
from quizgen.store.enrolment import withdrawn_ids
from quizgen.store.identities import identities_in
from quizgen.store.quizzes import quizzes_in
from quizgen.store.scores import Total


def find_course(database: Database, name: str | None) -> Course:
    """With no name, the only one that there is."""
    with database.reading() as connection:
        known = {course.name: course for course in all_courses(connection)}
    if not known:
        raise QuizgenError(
            f'The database {database.address} has no course yet. Run "quizgen generate" first.'
        )
    if name is None and len(known) == 1:
        return next(iter(known.values()))
    if name not in known:
        unknown = f'There is no course "{name}".{did_you_mean(name, known)} ' if name else ""
        raise QuizgenError(f"{unknown}Choose with --course from: {', '.join(known)}.")
    return known[name]


def find_scope(database: Database, course: str | None, quiz: str | None) -> tuple[Course, str | None]:
    """The course, and the id of the one quiz if a file or id was given."""
    if quiz is None:
        return find_course(database, course), None
    stored = find_quiz(database, quiz, course)
    return stored.course, stored.name


def gradebook(database: Database, course: Course, only: str | None = None) -> Gradebook:
    """Everyone who was ever enrolled, in order of enrolment. Those who withdrew keep their scores."""
    with database.reading() as connection:
        quizzes = quizzes_in(connection, course)
        names = [quiz.name for quiz in quizzes]
        if only is not None and only not in names:
            raise QuizgenError(
                f'The course "{course.title}" has no quiz "{only}".{did_you_mean(only, names)}'
            )
        quizzes = [quiz for quiz in quizzes if only in (None, quiz.name)]
        totals = {
            quiz.name: {total.paper.student.id: total for total in scores.totals(connection, quiz)}
            for quiz in quizzes
        }
        students = students_of(connection, course)
        withdrawn, identities = withdrawn_ids(connection, course), identities_in(connection, course)
    return Gradebook(
        course.title,
        tuple(
            GradebookQuiz(
                quiz.name, quiz.title, max((one.max_score for one in totals[quiz.name].values()), default=0)
            )
            for quiz in quizzes
        ),
        tuple(
            _row(
                student,
                {quiz: its.get(student.id) for quiz, its in totals.items()},
                identities[student.id],
                student.id in withdrawn,
            )
            for student in students
        ),
    )


def _row(
    student: Student, totals: dict[str, Total | None], identities: dict[str, str], withdrawn: bool
) -> GradebookRow:
    handed_in = [one for one in totals.values() if one and one.score is not None]
    total = round(sum(one.score or 0 for one in handed_in), 9)
    out_of = round(sum(one.max_score for one in handed_in), 9)
    return GradebookRow(
        student_id=student.roster_id,
        name=student.name,
        email=student.email,
        identities=identities,
        withdrawn=withdrawn,
        scores={quiz: one.score if one else None for quiz, one in totals.items()},
        in_progress=tuple(quiz for quiz, one in totals.items() if one and one.in_progress),
        provisional=tuple(quiz for quiz, one in totals.items() if one and one.to_review),
        total=total if handed_in else None,
        out_of=out_of if handed_in else None,
        percent=100 * total / out_of if out_of else None,
    )
