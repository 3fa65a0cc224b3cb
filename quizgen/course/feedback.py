"""Write each student's feedback page, from the stored marks, to a folder that is the instructor's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection

from quizgen.course import folders
from quizgen.course.papers import heading_of, questions_on, stems_of
from quizgen.course.progress import Progress, in_chunks, quietly
from quizgen.grading.marks import Mark
from quizgen.questions.question import Question
from quizgen.render.pages import Override, feedback_page
from quizgen.store import work
from quizgen.store.database import Database
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz, remember_folder
from quizgen.store.scores import paper_totals
from quizgen.store.voids import voided
from quizgen.store.work import Box

T = TypeVar("T")


class MarkedWork(NamedTuple):
    questions: dict[str, Question]
    typed: dict[str, dict[str, str]]
    marks: dict[str, dict[str, Mark]]
    overrides: dict[tuple[str, str], Override]
    voided: dict[str, str]


def feedback_folder(quiz: StoredQuiz, chosen: Path | None = None) -> Path:
    """The chosen folder, else the last one used, else one beside the key, else one in the current folder."""
    if chosen is None:
        for earlier, inside in (
            (quiz.feedback_folder, ""),
            (f"{quiz.output_folder}/{folders.INSTRUCTOR}", "feedback"),
        ):
            if earlier and (label := folders.read_label(Path(earlier))) and label.is_for(quiz):
                chosen = Path(earlier, inside)
                break
    folder = chosen or Path(re.sub(r"[^\w-]+", "-", f"feedback-{quiz.course.name}-{quiz.name}"))
    folders.require_apart_from_papers(folder, "--feedback")
    if (label := folders.read_label(folder)) and not label.is_for(quiz):
        raise label.refusal(folder, quiz.name, quiz.course.name, "--feedback")
    return folder


def write_feedback(
    database: Database, quiz: StoredQuiz, papers: Sequence[Paper], folder: Path, progress: Progress = quietly
) -> list[Path]:
    """`papers` must have been marked."""
    folders.write_label(folder, folders.label_for(folder, quiz))
    with database.writing() as connection:
        remember_folder(connection, quiz, "feedback_folder", folder)
    written = []
    with database.reading() as connection:
        stems = stems_of(connection, quiz)
        for chunk in in_chunks(papers, "Writing feedback", progress):
            for paper, marked in marked_work(connection, quiz, chunk):
                page = feedback_page(heading_of(quiz, paper), *marked)
                attempt = f".attempt-{paper.online_attempt}" if paper.online_attempt else ""
                written.append(folder / f"{stems[paper.student.roster_id]}{attempt}.feedback.html")
                written[-1].write_bytes(page.encode(errors="replace"))
    return written


def marked_work(
    connection: Connection, quiz: StoredQuiz, papers: Sequence[Paper]
) -> Iterator[tuple[Paper, MarkedWork]]:
    ids = [paper.id for paper in papers]
    typed = _by_paper({box: entry.typed for box, entry in work.current_answers(connection, ids).items()})
    marks = _by_paper(work.current_marks(connection, ids))
    overrides = _by_paper(work.current_overrides(connection, ids))
    void = voided(connection, quiz)
    for paper, questions in questions_on(connection, quiz, papers).items():
        overridden = {
            (item, answer): Override(one.score, one.comment)
            for item, by_answer in overrides[paper.id].items()
            for answer, one in by_answer.items()
        }
        yield paper, MarkedWork(questions, typed[paper.id], marks[paper.id], overridden, void)


def rewrite_feedback(
    database: Database, quiz: StoredQuiz, papers: Sequence[Paper] | None = None, progress: Progress = quietly
) -> list[Path]:
    """Bring these papers' pages up to date, or everyone's. A quiz that has never had pages gets none."""
    if not quiz.feedback_folder:
        return []
    with database.reading() as connection:
        marked = [total.paper for total in paper_totals(connection, quiz) if total.score is not None]
    wanted = {paper.id for paper in (marked if papers is None else papers)}
    chosen = [paper for paper in marked if paper.id in wanted]
    return write_feedback(database, quiz, chosen, feedback_folder(quiz), progress)


def _by_paper(by_box: Mapping[Box, T]) -> dict[int, dict[str, dict[str, T]]]:
    nested: dict[int, dict[str, dict[str, T]]] = defaultdict(lambda: defaultdict(dict))
    for box, value in by_box.items():
        nested[box.paper_id][box.item][box.answer] = value
    return nested
