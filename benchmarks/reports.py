"""How long a large class's report and gradebook take. Run `python -m benchmarks.reports`."""

import argparse
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from quizgen.course import sample_class
from quizgen.course.gradebook import gradebook
from quizgen.course.issuing import issue
from quizgen.course.papers import questions_on
from quizgen.course.reporting import quiz_report
from quizgen.course.submitting import submit
from quizgen.exchange.cells import Entry
from quizgen.exchange.gradebooks import gradebook_xlsx
from quizgen.exchange.hand_ins import Batch, HandIn
from quizgen.questions.quiz import load_quiz
from quizgen.render.pages import report_page
from quizgen.store.database import Database, open_database
from quizgen.store.quizzes import StoredQuiz


def marked_class(database: Database, folder: Path, size: int, now: datetime) -> StoredQuiz:
    (folder / "quiz.yaml").write_text(sample_class.QUIZ, encoding="utf-8")
    roster = sample_class.sample_roster(size)
    issued = issue(database, load_quiz(folder / "quiz.yaml"), roster, course="Simulated", now=now)
    with database.reading() as connection:
        papers = questions_on(connection, issued.quiz, issued.papers)
    hand_ins = []
    for number, (paper, questions) in enumerate(papers.items(), start=1):
        typed = sample_class.simulated_answers(number, questions)
        entries = {column: Entry(text) for column, text in typed.items()}
        hand_ins.append(HandIn("simulated", paper.student.roster_id, paper.student.name, paper.code, entries))
    submit(database, issued.quiz, Batch(hand_ins, [], copies_expected=False), now=now)
    return issued.quiz


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1000)
    size, now = parser.parse_args().students, datetime.now(UTC)
    with TemporaryDirectory() as folder, open_database(f"{folder}/marks.db", create=True) as database:
        quiz = marked_class(database, Path(folder), size, now)
        jobs: dict[str, Callable[[], object]] = {
            "report, as HTML": lambda: report_page(quiz_report(database, quiz, now=now)),
            "gradebook, as Excel": lambda: gradebook_xlsx(gradebook(database, quiz.course)),
        }
        for name, job in jobs.items():
            seconds = []
            for _ in range(5):
                start = time.process_time()
                job()
                seconds.append(time.process_time() - start)
            print(f"{name}: {sorted(seconds)[2]:.2f} s of CPU, the median of 5, for {size:,} students")


if __name__ == "__main__":
    main()
