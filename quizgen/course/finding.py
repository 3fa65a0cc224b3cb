"""Find the stored quiz, and the student's paper, that an instructor means."""

from collections.abc import Sequence
from pathlib import Path

from quizgen.course.folders import folder_holding
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exchange.identifiers import loose_id, tidy_paper_code
from quizgen.store.courses import Student
from quizgen.store.database import Database
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz, quiz_names, quizzes_named
from quizgen.yamlfiles import Document

DEFAULT_COURSE = "default"


def find_quiz(
    database: Database, reference: str, course: str | None = None, sheet: Path | None = None
) -> StoredQuiz:
    """`reference` is a quiz's file or its id. Marks need neither the file nor its templates.

    Of several courses, none is assumed, unless `sheet` lies in the output folder of one.
    """
    name, course_in_file = _identify(reference)
    course = course or course_in_file
    with database.reading() as connection:
        found = {quiz.course.name: quiz for quiz in quizzes_named(connection, name)}
        known = quiz_names(connection)
    if not found:
        stored = f" It holds: {', '.join(known)}." if known else ""
        raise QuizgenError(
            f'The quiz "{name}" has not been issued from the database {database.address}.{stored}'
            f'{did_you_mean(name, known)} Run "quizgen generate" first, or name another database with --db.'
        )
    if course in found:
        return found[course]
    fitting = [one for one in found.values() if len(found) == 1 or (sheet and folder_holding(sheet, one))]
    if course is None and len(fitting) == 1:
        return fitting[0]
    raise QuizgenError(
        f'The quiz "{name}" was issued in {" and ".join(f"the course {one!r}" for one in found)}'
        f"{f', not in {course!r}' if course else ''}. Choose with --course."
    )


def _identify(reference: str) -> tuple[str, str | None]:
    path = Path(reference)
    if not path.is_file():
        return path.stem if path.suffix.lower() in (".yaml", ".yml") else reference, None
    try:
        said = Document.read(path).content
    except QuizgenError as error:
        # Guessing from the file's name could find another course's quiz.
        raise QuizgenError(f"{error}\nMend the quiz file, or give the quiz's id in its place.") from None
    return str(said.get("id") or path.stem), str(said.get("course") or "") or None


def find_question(quiz: StoredQuiz, question: str) -> str:
    if question not in quiz.item_order:
        raise QuizgenError(
            f'The quiz "{quiz.name}" has no question "{question}".{did_you_mean(question, quiz.item_order)} '
            f"Its questions are {', '.join(quiz.item_order)}."
        )
    return question


def find_paper(papers: Sequence[Paper], student: str) -> Paper:
    """The one paper that is meant. A student who has several must be named by a paper's code."""
    found = find_papers(papers, student)
    if len(found) > 1:
        choices = " or ".join(f"{one.code} ({one.occasion})" for one in found)
        raise QuizgenError(f"{found[0].student} has several papers. In place of the student, give {choices}.")
    return found[0]


def find_papers(papers: Sequence[Paper], student: str) -> list[Paper]:
    """All of one student's, by their id, email address or name; or a single paper, by its code."""
    code = tidy_paper_code(student)
    if by_code := [paper for paper in papers if paper.code == code]:
        return by_code
    if who := student_named(list(dict.fromkeys(paper.student for paper in papers)), student):
        return [paper for paper in papers if paper.student == who]
    raise QuizgenError(f'No student "{student}" has a paper for this quiz. The results list those who do.')


def student_named(students: Sequence[Student], reference: str) -> Student | None:
    """By their id, their email address or their name."""
    wanted = reference.strip().casefold()
    for fits in (
        lambda one: one.roster_id == reference,
        lambda one: loose_id(one.roster_id) == loose_id(reference),
        lambda one: wanted and wanted in (one.email.casefold(), one.name.casefold()),
    ):
        found = list(filter(fits, students))
        if len(found) > 1:
            raise QuizgenError(f'"{reference}" could be {" or ".join(map(str, found))}. Give the whole id.')
        if found:
            return found[0]
    return None
