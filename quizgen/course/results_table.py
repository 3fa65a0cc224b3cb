"""A quiz's scores question by question, and one student's scores quiz by quiz."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from quizgen.course.papers import questions_on
from quizgen.exchange.spreadsheets import csv_bytes
from quizgen.figures import trimmed
from quizgen.store import scores
from quizgen.store.assignments import terms_of
from quizgen.store.courses import Course, Student
from quizgen.store.database import Database
from quizgen.store.enrolment import withdrawn_ids
from quizgen.store.papers import Paper, papers_of
from quizgen.store.quizzes import StoredQuiz, quizzes_in
from quizgen.store.scores import Total
from quizgen.store.voids import voided
from quizgen.store.work import Box


@dataclass(frozen=True, slots=True)
class Column:
    """A question. One drawn from a pool has the title and points that the newest paper gives it."""

    item: str
    number: int
    title: str
    max_score: float
    # The instructor's comment, if it is void.
    void: str | None


@dataclass(frozen=True, slots=True)
class ResultRow:
    total: Total
    # By item. Empty if nothing was handed in.
    scores: dict[str, float]
    withdrawn: bool


@dataclass(frozen=True)
class ResultsTable:
    columns: list[Column]
    rows: list[ResultRow]


@dataclass(frozen=True)
class QuizPapers:
    quiz: StoredQuiz
    papers: list[Total]
    counted: Total


def columns_of(database: Database, quiz: StoredQuiz) -> list[Column]:
    with database.reading() as connection:
        return _columns(connection, quiz, papers_of(connection, quiz))


def labels_on(database: Database, quiz: StoredQuiz, papers: Iterable[Paper]) -> dict[Box, str]:
    """What each of these papers calls each of its boxes."""
    with database.reading() as connection:
        asked = questions_on(connection, quiz, list(dict.fromkeys(papers)))
    return {
        Box(paper.id, item, answer.id): answer.label
        for paper, questions in asked.items()
        for item, question in questions.items()
        for answer in question.answers.values()
    }


def _columns(connection: Connection, quiz: StoredQuiz, papers: Sequence[Paper]) -> list[Column]:
    void = voided(connection, quiz)
    return [
        Column(item, number, question.title, question.max_score, void.get(item))
        for questions in questions_on(connection, quiz, papers[-1:]).values()
        for number, (item, question) in enumerate(questions.items(), 1)
    ]


def results_table(database: Database, quiz: StoredQuiz) -> ResultsTable:
    """For each student, the paper that counts. Void questions are left out."""
    with database.reading() as connection:
        totals, withdrawn = scores.totals(connection, quiz), withdrawn_ids(connection, quiz.course)
        columns = _columns(connection, quiz, [one.paper for one in totals])
        earned: dict[int, dict[str, float]] = defaultdict(dict)
        for paper_id, item, score in scores.question_scores(connection, quiz):
            earned[paper_id][item] = score
    rows = [ResultRow(one, earned[one.paper.id], one.paper.student.id in withdrawn) for one in totals]
    return ResultsTable([one for one in columns if one.void is None], rows)


def results_csv(table: ResultsTable) -> bytes:
    items = [one.item for one in table.columns]
    lines = [
        [
            "student_id",
            "name",
            "paper",
            *items,
            "score",
            "max_score",
            "provisional",
            "in_progress",
            "withdrawn",
        ]
    ]
    for row in table.rows:
        total, student = row.total, row.total.paper.student
        figures = (*map(row.scores.get, items), total.score, total.max_score)
        lines.append(
            [
                *(student.roster_id, student.name, total.paper.code),
                *("" if one is None else trimmed(one, 4) for one in figures),
                *("yes" if flag else "" for flag in (total.to_review, total.in_progress, row.withdrawn)),
            ]
        )
    return csv_bytes(lines)


def papers_of_student(database: Database, quiz: StoredQuiz, student: Student) -> QuizPapers | None:
    with database.reading() as connection:
        return _papers(connection, quiz, student)


def quizzes_of_student(database: Database, course: Course, student: Student) -> list[QuizPapers]:
    with database.reading() as connection:
        return [one for quiz in quizzes_in(connection, course) if (one := _papers(connection, quiz, student))]


def _papers(connection: Connection, quiz: StoredQuiz, student: Student) -> QuizPapers | None:
    theirs, terms = scores.paper_totals(connection, quiz, student), terms_of(connection, quiz)
    return (
        QuizPapers(quiz, theirs, scores.counting(theirs, terms.counts if terms else "highest"))
        if theirs
        else None
    )
