"""The whole job on a simulated class, in a folder and a database of its own."""

from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from quizgen.course import reviewing, sample_class
from quizgen.course.feedback import write_feedback
from quizgen.course.folders import INSTRUCTOR
from quizgen.course.issuing import issue
from quizgen.course.papers import questions_on
from quizgen.course.publishing import publish
from quizgen.course.report_files import save_quiz_report
from quizgen.course.reporting import quiz_report
from quizgen.course.submitting import read_answers, submit
from quizgen.exchange.answer_sheets import IDENTITY_COLUMNS
from quizgen.exchange.spreadsheets import csv_bytes
from quizgen.grading.marks import Mark
from quizgen.questions.quiz import load_quiz
from quizgen.render.quiz_report import QuizReport
from quizgen.store import work
from quizgen.store.database import open_database
from quizgen.store.papers import Paper, boxes_of
from quizgen.store.scores import Total

DATABASE = "demo.db"


@dataclass(frozen=True)
class Slipped:
    paper: Paper
    column: str
    typed: str
    mark: Mark


@dataclass(frozen=True)
class Demo:
    totals: list[Total]
    slips: list[Slipped]
    report: QuizReport


def fresh_folder(wanted: Path) -> Path:
    """`wanted`, or a numbered one beside it, so that an earlier run's files are never lost."""
    for number in count(1):
        folder = wanted if number == 1 else Path(f"{wanted.resolve()}-{number}")
        if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
            break
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def run_demo(folder: Path, now: datetime) -> Demo:
    (folder / "quiz.yaml").write_text(sample_class.QUIZ, encoding="utf-8")
    roster = sample_class.sample_roster()
    (folder / "roster.csv").write_bytes(csv_bytes([("id", "name"), *((one.id, one.name) for one in roster)]))
    quiz, sheet = load_quiz(folder / "quiz.yaml"), folder / "simulated-answers.csv"
    with open_database(str((folder / DATABASE).absolute()), create=True) as database:
        issued = issue(database, quiz, roster, course=str(quiz.course), now=now)
        publish(database, issued, folder, "html")
        with database.reading() as connection:
            papers = questions_on(connection, issued.quiz, issued.papers)
            columns = [f"{item}.{answer}" for item, answer in boxes_of(connection, issued.quiz)]
        rows = [[*IDENTITY_COLUMNS, *columns]]
        for number, (paper, questions) in enumerate(papers.items(), start=1):
            typed = sample_class.simulated_answers(number, questions)
            rows.append(
                [
                    paper.student.roster_id,
                    paper.student.name,
                    paper.code,
                    *(typed.get(one, "") for one in columns),
                ]
            )
        sheet.write_bytes(csv_bytes(rows))
        receipt = submit(database, issued.quiz, read_answers(database, issued.quiz, sheet), now=now)
        write_feedback(database, issued.quiz, receipt.handed_in, folder / INSTRUCTOR / "feedback")
        by_id = {paper.id: paper for paper in papers}
        with database.reading() as connection:
            answers = work.current_answers(connection, list(by_id))
            marks = work.current_marks(connection, list(by_id))
        slipped = [
            Slipped(paper, column, answers[box].typed, marks[box])
            for paper in papers
            for column in columns
            if (box := work.Box(paper.id, *column.split(".", 1))) in answers
            and marks[box].status != "correct"
        ]
        report = quiz_report(database, issued.quiz, now=now)
        save_quiz_report(folder / INSTRUCTOR / "report.html", report)
        return Demo(reviewing.results(database, issued.quiz), slipped, report)
