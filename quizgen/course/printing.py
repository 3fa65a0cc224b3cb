"""Write an issued quiz as PDF: a paper for each student and, for the instructor, the key and solutions."""

import os
import pickle
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile

from quizgen.course.folders import replacing
from quizgen.course.outputs import Destination
from quizgen.course.papers import heading_of
from quizgen.course.pdf_files import PdfFiles
from quizgen.course.progress import Progress
from quizgen.questions.question import Question
from quizgen.render.pages import PaperHeading
from quizgen.render.pdf.documents import Document, key_document, key_entry, paper_document, solutions_document
from quizgen.render.pdf.fonts import MissingFont
from quizgen.render.pdf.joining import JoinedPdf
from quizgen.render.pdf.typesetting import Typesetter
from quizgen.store.papers import Paper

TO_PRINT, KEY, SOLUTIONS = "print-all.pdf", "key.pdf", "solutions"
# Typst's memory grows with a document's length, so the key is set in runs of about this many answers.
_ANSWERS_IN_A_RUN = 1000
_WORKERS = min(os.cpu_count() or 1, 6)
_MOST_NAMED = 5


class PrintedPapers:
    """The papers and the key come first, so that they can be printed while the solutions are being set."""

    def __init__(self, destination: Destination) -> None:
        self._destination = destination
        self._typesetter = Typesetter(destination.paper_size, destination.font_folders)
        for folder in (destination.students, destination.instructor / SOLUTIONS):
            folder.mkdir(parents=True, exist_ok=True)
        self._files = PdfFiles(self._typesetter, destination.instructor)
        title = destination.quiz.title
        self._to_print = _ClassFile(destination.instructor / TO_PRINT, f"{title}: every paper")
        self._key = _ClassFile(destination.instructor / KEY, f"Key to {title}")
        self._key_entries: list[Document] = []
        # A large class's questions wait on disk until their solutions are set.
        self._unsolved = TemporaryFile(dir=destination.instructor)  # noqa: SIM115 (it lives until `finish`)
        self._count = 0
        # The ids of the students whose names no font can print, by the script and the remedy.
        self._unprinted: dict[tuple[str, str], dict[str, None]] = defaultdict(dict)

    def add(self, papers: Mapping[Paper, Mapping[str, Question]]) -> None:
        for paper, pdf in zip(papers, self._written(self._papers(papers)), strict=True):
            self._to_print.joined.add(pdf, str(paper.student))

    def finish(self, progress: Progress) -> list[str]:
        self._set_key_entries()
        self._key.finish()
        self._to_print.finish()
        with self._unsolved:
            self._unsolved.seek(0)
            steps = progress("The papers and key are ready. Setting solutions", range(self._count))
            for _ in self._written(self._solutions(steps)):
                pass
        self._files.finish()
        return [
            f"No font on this computer can print {script} characters, so they are left out of the name "
            f"of {_listed(list(ids))}. {remedy} Then make the papers again."
            for (script, remedy), ids in self._unprinted.items()
        ]

    def _papers(self, papers: Mapping[Paper, Mapping[str, Question]]) -> Iterator[tuple[Path, Document]]:
        for paper, by_item in papers.items():
            heading, questions = self._printable(paper), list(by_item.values())
            yield self._destination.students / self._file_name(heading), paper_document(heading, questions)
            self._add_to_key(key_entry(heading, questions))
            pickle.dump((heading, questions), self._unsolved)
            self._count += 1

    def _solutions(self, steps: Iterable[int]) -> Iterator[tuple[Path, Document]]:
        folder = self._destination.instructor / SOLUTIONS
        for _ in steps:
            heading, questions = pickle.load(self._unsolved)
            yield folder / self._file_name(heading), solutions_document(heading, questions)

    def _file_name(self, heading: PaperHeading) -> str:
        return f"{self._destination.stems[heading.student_id]}.pdf"

    def _written(self, documents: Iterable[tuple[Path, Document]]) -> Iterator[bytes]:
        """In order. Only a few are set ahead of the one that is wanted, which bounds the memory."""
        waiting: deque[Future[bytes]] = deque()
        with ThreadPoolExecutor(_WORKERS) as pool:
            for path, document in documents:
                waiting.append(pool.submit(self._files.write, path, document))
                if len(waiting) > 2 * _WORKERS:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)

    def _add_to_key(self, entry: Document) -> None:
        self._key_entries.append(entry)
        if sum(len(one["answers"]) for one in self._key_entries) >= _ANSWERS_IN_A_RUN:
            self._set_key_entries()

    def _printable(self, paper: Paper) -> PaperHeading:
        """One name that cannot be printed does not hold up the class: its owner writes it in."""
        heading = heading_of(self._destination.quiz, paper)
        words = []
        for word in heading.student_name.split():
            try:
                self._typesetter.check_fonts(word)
                words.append(word)
            except MissingFont as missing:
                self._unprinted[missing.script, missing.remedy][heading.student_id] = None
        return replace(heading, student_name=" ".join(words))

    def _set_key_entries(self) -> None:
        if entries := self._key_entries:
            run = key_document(self._destination.quiz.title, entries, self._key.joined.pages + 1)
            self._key.joined.add(self._typesetter.pdf(run), f"{entries[0]['id']} to {entries[-1]['id']}")
            self._key_entries = []


class _ClassFile:
    """Built in a nameless file, so that a run which fails leaves the last good one."""

    def __init__(self, path: Path, title: str) -> None:
        self._path = path
        self._draft = TemporaryFile(dir=path.parent)  # noqa: SIM115 (it lives until `finish`)
        self.joined = JoinedPdf(self._draft, title)

    def finish(self) -> None:
        with self._draft:
            if self.joined.pages:
                self.joined.finish()
                self._draft.seek(0)
                with replacing(self._path) as whole, whole.open("wb") as file:
                    copyfileobj(self._draft, file)


def _listed(ids: list[str]) -> str:
    more = f" and {len(ids) - _MOST_NAMED} more" if len(ids) > _MOST_NAMED else ""
    return f"student{'s' * (len(ids) > 1)} " + ", ".join(ids[:_MOST_NAMED]) + more
