"""Write an issued quiz to a folder: the papers for the students, and the sheets for the instructor."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from quizgen.course import folders
from quizgen.course.cores import in_parallel
from quizgen.course.folders import INSTRUCTOR, STUDENTS, Label
from quizgen.course.issuing import Issue
from quizgen.course.keys import Key, KeyRows, identity_of, key_rows, make_way_for_papers
from quizgen.course.outputs import Destination, Output
from quizgen.course.paper_boxes import form_guide
from quizgen.course.papers import frozen_on, heading_of, questions_on, stems_of, thawed
from quizgen.course.progress import Progress, quietly
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.exchange.answer_sheets import IDENTITY_COLUMNS
from quizgen.exchange.platforms import PLATFORMS
from quizgen.exchange.spreadsheets import csv_bytes, xlsx_bytes
from quizgen.questions.question import Question
from quizgen.render.documents import paper_json
from quizgen.render.pages import PaperHeading, paper_page
from quizgen.store.course_settings import all_courses
from quizgen.store.database import Database
from quizgen.store.papers import Paper, boxes_of, handed_out
from quizgen.store.quizzes import remember_folder


@dataclass(frozen=True)
class _FileEach:
    """A file for each student."""

    suffix: str
    render: Callable[[PaperHeading, Mapping[str, Question]], str]
    destination: Destination

    def add(self, papers: Mapping[Paper, Mapping[str, Question]]) -> None:
        where = self.destination
        for paper, questions in papers.items():
            path = where.students / f"{where.stems[paper.student.roster_id]}.{self.suffix}"
            folders.write_whole(path, self.render(heading_of(where.quiz, paper), questions).encode())

    def finish(self, progress: Progress) -> list[str]:
        return []


def _json_text(heading: PaperHeading, questions: Mapping[str, Question]) -> str:
    return json.dumps(paper_json(heading, questions), ensure_ascii=False, indent=1)


def _printed(destination: Destination) -> Output:
    from quizgen.course.printing import PrintedPapers

    return PrintedPapers(destination)


FORMATS: dict[str, Callable[[Destination], Output]] = {
    "html": partial(_FileEach, "html", paper_page),
    "pdf": _printed,
    "json": partial(_FileEach, "json", _json_text),
}
PAPER_SIZES = {"a4": "A4", "letter": "Letter"}


@dataclass(frozen=True)
class Published:
    papers: int
    # The blank answer sheets.
    files: list[Path]
    key: Path
    notes: list[str]


def check_output(
    out: Path, quiz: str, course: str, paper_format: str, paper_size: str | None
) -> Label | None:
    """Refuse what cannot be written, before anything is stored. Returns the label of any earlier output."""
    formats = [*FORMATS, *PLATFORMS]
    if paper_format not in formats:
        raise QuizgenError(
            f'There is no format "{paper_format}".{did_you_mean(paper_format, formats)} '
            f"The formats are {', '.join(formats)}."
        )
    if paper_size not in (None, *PAPER_SIZES):
        raise QuizgenError(
            f'There is no paper size "{paper_size}". The sizes are {" and ".join(PAPER_SIZES)}.'
        )
    folders.require_apart_from_papers(out, "--out")
    label = folders.read_label(out / INSTRUCTOR)
    for folder in (out / STUDENTS, out / INSTRUCTOR):
        folders.require_folder(folder)
        if not label and folder.exists() and any(not one.name.startswith(".") for one in folder.iterdir()):
            raise QuizgenError(
                f"{folder} holds files that may not be this quiz's. Choose another folder with --out."
            )
    if label and (label.quiz, label.course) != (quiz, course):
        raise label.refusal(out, quiz, course, "--out")
    return label


def check_same_database(database: Database, out: Path, label: Label) -> None:
    with database.reading() as connection:
        if all(course.fingerprint != label.fingerprint for course in all_courses(connection)):
            raise label.refusal(out, label.quiz, label.course, "--out")


def publish(
    database: Database,
    issued: Issue,
    out: Path,
    paper_format: str,
    progress: Progress = quietly,
    *,
    temporary: bool = False,
    paper_size: str | None = None,
    font_folders: Sequence[Path] = (),
) -> Published:
    """Written from the store. The folder's earlier students, formats, paper size and fonts are kept."""
    quiz, private = issued.quiz, out / INSTRUCTOR
    label = folders.label_for(private, quiz)
    if not label.is_for(quiz):
        raise label.refusal(out, quiz.name, quiz.course.name, "--out")
    if not temporary:
        with database.writing() as connection:
            remember_folder(connection, quiz, "output_folder", out)
    with database.reading() as connection:
        by_id = {paper.student.roster_id: paper for paper in handed_out(connection, quiz)}
        papers = list(
            dict.fromkeys([*issued.papers, *(by_id[one] for one in label.students if one in by_id)])
        )
        if label.platforms and not label.formats:
            make_way_for_papers(private)
        label.students = [paper.student.roster_id for paper in papers]
        label.formats = list(dict.fromkeys([*label.formats, paper_format]))
        label.paper_size = paper_size or label.paper_size
        label.font_folders = [str(one.resolve()) for one in font_folders] or label.font_folders
        folders.write_label(private, label)
        (out / STUDENTS).mkdir(exist_ok=True)
        stems = stems_of(connection, quiz)
        boxes = [f"{item}.{answer}" for item, answer in boxes_of(connection, quiz)]
        fonts = [folder for folder in map(Path, label.font_folders) if folder.is_dir()]
        destination = Destination(quiz, out / STUDENTS, private, stems, label.paper_size, fonts)
        outputs = [FORMATS[name](destination) for name in label.formats]
        key = Key(IDENTITY_COLUMNS, boxes)
        # A file for each student can be written on any core. What covers the class is gathered here.
        apart = [output for output in outputs if isinstance(output, _FileEach)]
        gathering = [output for output in outputs if not isinstance(output, _FileEach)]
        stored = partial(frozen_on, connection, quiz)
        for chunk, keys in in_parallel(partial(_written, apart), papers, stored, "Writing papers", progress):
            for output in gathering:
                output.add(questions_on(connection, quiz, chunk))
            for rows in keys:
                key.add(rows)
        folders.write_whole(private / "form-titles.txt", form_guide(connection, quiz).encode())
    notes = [note for output in outputs for note in output.finish(progress)]
    key_file, header = key.write(private), [*IDENTITY_COLUMNS, *boxes]
    if label.exports_papers:
        notes.append(
            "These papers are also the variants that were exported from this folder, and a platform shows "
            "their solutions. For papers with other data, use another --course and folder."
        )
    blank = [[*identity_of(paper), *[""] * len(boxes)] for paper in papers]
    sheets = [
        _place_sheet(private, label, suffix, data, papers, notes)
        for suffix, data in (
            ("csv", csv_bytes([header, *blank])),
            ("xlsx", xlsx_bytes(header, blank, frozen_columns=len(IDENTITY_COLUMNS))),
        )
    ]
    folders.write_label(private, label)
    return Published(len(papers), sheets, key_file, notes)


def _written(outputs: Sequence[Output], stored: Mapping[Paper, Mapping[str, str]]) -> list[KeyRows]:
    papers = {paper: thawed(frozen) for paper, frozen in stored.items()}
    for output in outputs:
        output.add(papers)
    return [key_rows(identity_of(paper), questions) for paper, questions in papers.items()]


def _place_sheet(
    folder: Path, label: Label, suffix: str, data: bytes, papers: Sequence[Paper], notes: list[str]
) -> Path:
    """A sheet that someone has saved is left alone. If it lacks any paper, a new one is put beside it."""
    codes = _digest(" ".join(sorted(paper.code for paper in papers)).encode())
    for number in count(1):
        path = folder / (f"answers.{suffix}" if number == 1 else f"answers-{number}.{suffix}")
        as_written, listed_codes = label.sheets.get(path.name, ("", ""))
        if not path.exists() or _digest(path.read_bytes()) in (as_written, _digest(data)):
            folders.write_whole(path, data)
            label.sheets[path.name] = [_digest(data), codes]
            break
        notes.append(f"{path} has been edited, so it was left as it is.")
        if listed_codes == codes:
            break
    return path


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
