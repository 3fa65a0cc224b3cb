"""Read issued papers back from the store, a chunk at a time."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from quizgen.exchange.identifiers import file_stems
from quizgen.questions.question import Question
from quizgen.render.pages import PaperHeading
from quizgen.store.courses import students_of
from quizgen.store.papers import Paper, frozen_questions
from quizgen.store.quizzes import StoredQuiz


def questions_on(
    connection: Connection, quiz: StoredQuiz, papers: Sequence[Paper]
) -> dict[Paper, dict[str, Question]]:
    return {paper: thawed(frozen) for paper, frozen in frozen_on(connection, quiz, papers).items()}


def frozen_on(
    connection: Connection, quiz: StoredQuiz, papers: Sequence[Paper]
) -> dict[Paper, dict[str, str]]:
    frozen = frozen_questions(connection, quiz, [paper.id for paper in papers])
    return {paper: frozen[paper.id] for paper in papers}


def thawed(frozen: Mapping[str, str]) -> dict[str, Question]:
    return {item: Question.from_json(text) for item, text in frozen.items()}


def heading_of(quiz: StoredQuiz, paper: Paper) -> PaperHeading:
    student = paper.student
    name = "" if student.name == student.roster_id else student.name
    return PaperHeading(quiz.name, quiz.title, quiz.instructions, student.roster_id, name, paper.code)


def stems_of(connection: Connection, quiz: StoredQuiz) -> dict[str, str]:
    """Each student's file name, which is the same in every folder of the course."""
    return file_stems(student.roster_id for student in students_of(connection, quiz.course))
