"""Write each student's feedback page, from the stored marks, to a folder that is the instructor's."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace
from sqlalchemy import Connection

from quizgen.course import folders
from quizgen.course.cores import in_parallel
from quizgen.course.criteria import as_judged
from quizgen.course.papers import frozen_on, heading_of, stems_of, thawed
from quizgen.course.progress import Progress, quietly
from quizgen.grading.marks import Mark
from quizgen.questions.batches import in_batches
from quizgen.questions.question import Question
from quizgen.questions.solutions import Outline, worked_solutions
from quizgen.render.marked import Override
from quizgen.render.pages import PaperHeading, feedback_page
from quizgen.store import work
from quizgen.store.database import Database
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz, remember_folder
from quizgen.store.scores import paper_totals
from quizgen.store.voids import voided
from quizgen.store.work import Box

T = TypeVar("T")
_FEEDBACK = "feedback"


class MarkedWork(NamedTuple):
    questions: dict[str, Question]
    typed: dict[str, dict[str, str]]
    marks: dict[str, dict[str, Mark]]
    overrides: dict[tuple[str, str], Override]
    voided: dict[str, str]


class _StoredWork(NamedTuple):
    """`MarkedWork` as it is read, which is quicker to send to another process."""

    frozen: dict[str, str]
    typed: dict[str, dict[str, str]]
    marks: dict[str, dict[str, Mark]]
    overrides: dict[tuple[str, str], Override]
    voided: dict[str, str]

    def thawed(self) -> MarkedWork:
        return MarkedWork(thawed(self.frozen), *self[1:])


_Page = tuple[Path, PaperHeading, _StoredWork]


def check_feedback_folder(quiz: StoredQuiz, folder: Path) -> None:
    folders.require_apart_from_papers(folder, "--feedback")
    if (label := folders.read_label(folder)) and not label.is_for(quiz):
        raise label.refusal(folder, quiz.name, quiz.course.name, "--feedback")


def deliver_feedback(
    database: Database,
    quiz: StoredQuiz,
    papers: Sequence[Paper],
    progress: Progress = quietly,
    *,
    chosen: Path | None = None,
    sheet: Path | None = None,
) -> list[Path]:
    """Write each page to the chosen folder, or else where it belongs. Returns the pages that changed."""
    written = []
    for folder, theirs in ({chosen: papers} if chosen else _by_folder(quiz, papers, sheet)).items():
        if theirs:
            check_feedback_folder(quiz, folder)
            written += write_feedback(database, quiz, theirs, folder, progress)
    return written


def _by_folder(
    quiz: StoredQuiz, papers: Sequence[Paper], sheet: Path | None
) -> Mapping[Path, Sequence[Paper]]:
    """The folder chosen earlier, else the one beside the student's key, else one in the current folder."""
    spare = Path(re.sub(r"[^\w-]+", "-", f"feedback-{quiz.course.name}-{quiz.name}"))
    outputs = [one / folders.INSTRUCTOR for one in folders.output_folders(quiz, sheet)]
    earlier = Path(quiz.feedback_folder or spare)
    if folders.is_labelled(earlier, quiz):
        was_chosen = earlier.name != spare.name and earlier not in (one / _FEEDBACK for one in outputs)
        if was_chosen or not outputs:
            return {earlier: papers}
    if not outputs:
        return {spare: papers}
    home = {student: one for one in reversed(outputs) for student in folders.label_for(one, quiz).students}
    by_folder = defaultdict(list)
    for paper in papers:
        by_folder[home.get(paper.student.roster_id, outputs[0]) / _FEEDBACK].append(paper)
    return by_folder


def remove_feedback(database: Database, quiz: StoredQuiz, papers: Sequence[Paper]) -> int:
    """Delete the pages of papers that no longer have marks, and count them."""
    with database.reading() as connection:
        stems = stems_of(connection, quiz)
    places = {one / folders.INSTRUCTOR / _FEEDBACK for one in folders.output_folders(quiz)}
    pages = [
        page
        for folder in {*places, *_by_folder(quiz, papers, None)}
        if folders.is_labelled(folder, quiz)
        for paper in papers
        if (page := folder / _page_name(stems, paper)).is_file()
    ]
    for page in pages:
        page.unlink(missing_ok=True)
    return len(pages)


def _page_name(stems: Mapping[str, str], paper: Paper) -> str:
    attempt = f".attempt-{paper.online_attempt}" if paper.online_attempt else ""
    return f"{stems[paper.student.roster_id]}{attempt}.feedback.html"


def write_feedback(
    database: Database, quiz: StoredQuiz, papers: Sequence[Paper], folder: Path, progress: Progress = quietly
) -> list[Path]:
    """`papers` must have been marked. Returns the pages that were missing or out of date."""
    folders.write_label(folder, folders.label_for(folder, quiz))
    with database.writing() as connection:
        remember_folder(connection, quiz, "feedback_folder", folder)
    with database.reading() as connection:
        stems = stems_of(connection, quiz)

        def pages_for(chunk: Sequence[Paper]) -> list[_Page]:
            return [
                (folder / _page_name(stems, paper), heading_of(quiz, paper), stored)
                for paper, stored in _stored_work(connection, quiz, chunk)
            ]

        done = in_parallel(_write_pages, papers, pages_for, "Writing feedback", progress)
        return [path for _, written in done for path in written]


def _write_pages(pages: list[_Page]) -> list[Path]:
    papers = [stored.thawed() for _, _, stored in pages]
    _write_out_solutions([paper.questions for paper in papers])
    return [
        path
        for (path, heading, _), paper in zip(pages, papers, strict=True)
        if folders.write_whole(path, feedback_page(heading, *paper).encode(errors="replace"))
    ]


def _write_out_solutions(papers: Sequence[dict[str, Question]]) -> None:
    """Give each question its solution in full: worked for many at once, they take far less time."""
    places = [(paper, item) for paper in papers for item in paper]
    questions = [paper[item] for paper, item in places]
    for batch, working in in_batches(questions):
        outlines = [questions[index].outline for index in batch]
        solutions = worked_solutions(outlines, working, questions[batch[0]].scheme.conventions.notation)
        for index, solution in zip(batch, solutions, strict=True):
            paper, item = places[index]
            paper[item] = replace(paper[item], outline=Outline((solution,)))


def marked_work(
    connection: Connection, quiz: StoredQuiz, papers: Sequence[Paper]
) -> Iterator[tuple[Paper, MarkedWork]]:
    return ((paper, stored.thawed()) for paper, stored in _stored_work(connection, quiz, papers))


def _stored_work(
    connection: Connection, quiz: StoredQuiz, papers: Sequence[Paper]
) -> Iterator[tuple[Paper, _StoredWork]]:
    ids = [paper.id for paper in papers]
    typed = _by_paper({box: entry.typed for box, entry in work.current_answers(connection, ids).items()})
    marks = _by_paper(work.current_marks(connection, ids))
    overrides = _by_paper(work.current_overrides(connection, ids))
    void = voided(connection, quiz)
    for paper, frozen in frozen_on(connection, quiz, papers).items():
        overridden = {
            (item, answer): Override(one.score, one.comment, as_judged(marks[paper.id][item][answer], one))
            for item, by_answer in overrides[paper.id].items()
            for answer, one in by_answer.items()
        }
        yield paper, _StoredWork(frozen, typed[paper.id], marks[paper.id], overridden, void)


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
    return deliver_feedback(database, quiz, chosen, progress)


def _by_paper(by_box: Mapping[Box, T]) -> dict[int, dict[str, dict[str, T]]]:
    nested: dict[int, dict[str, dict[str, T]]] = defaultdict(lambda: defaultdict(dict))
    for box, value in by_box.items():
        nested[box.paper_id][box.item][box.answer] = value
    return nested
