"""Each output folder holds a small label that says whose it is, so that no other quiz's is overwritten."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.exchange.spreadsheets import csv_bytes
from quizgen.store.quizzes import StoredQuiz

STUDENTS, INSTRUCTOR = "students", "instructor"
_LABEL = ".quizgen.json"


@dataclass
class Label:
    quiz: str
    course: str
    fingerprint: str
    formats: list[str] = field(default_factory=list)
    students: list[str] = field(default_factory=list)
    # For each blank sheet: a digest of the file as written, and of the papers that it lists.
    sheets: dict[str, list[str]] = field(default_factory=dict)

    def is_for(self, quiz: StoredQuiz) -> bool:
        return (self.quiz, self.fingerprint) == (quiz.name, quiz.course.fingerprint)

    def refusal(self, folder: Path, quiz: str, course: str, option: str) -> QuizgenError:
        if (self.quiz, self.course) == (quiz, course):
            whose = "this quiz as issued from another database. Name that database with --db, or choose"
        else:
            whose = f'the quiz "{self.quiz}" in the course "{self.course}". Choose'
        return QuizgenError(f"{folder} holds the output of {whose} another folder with {option}.")


def read_label(folder: Path) -> Label | None:
    try:
        return Label(**json.loads((folder / _LABEL).read_bytes()))
    except (FileNotFoundError, NotADirectoryError, ValueError, TypeError):
        return None


def label_for(folder: Path, quiz: StoredQuiz) -> Label:
    return read_label(folder) or Label(quiz.name, quiz.course.name, quiz.course.fingerprint)


def write_label(folder: Path, label: Label) -> None:
    """The folder is made if need be, for its owner's eyes only."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_whole(folder / _LABEL, json.dumps(asdict(label)).encode())


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """Leaves the old file or the new, never a part of one. A private one is for its owner's eyes only."""
    if path.is_file() and path.read_bytes() == data:
        return
    draft = path.with_name(f".{path.name}.part")
    try:
        if private:
            draft.touch(mode=0o600)
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def save_report(path: Path, rows: Sequence[Sequence[str]]) -> None:
    """A CSV file, which may replace an earlier report of its kind and nothing else."""
    if path.is_file():
        with path.open("rb") as file:
            if file.readline(1000) not in (b"", csv_bytes(rows[:1])):
                raise QuizgenError(
                    f"{path} exists, and is not an earlier copy of this report. Choose another name."
                )
    path.write_bytes(csv_bytes(rows))


def require_folder(folder: Path) -> None:
    """Refuse a place where no folder can be made."""
    nearest = next(one for one in (folder, *folder.absolute().parents) if one.exists())
    if not nearest.is_dir():
        raise QuizgenError(f"{nearest} is a file, where a folder is needed. Choose another name.")


def require_apart_from_papers(folder: Path, option: str) -> None:
    """Refuse a place that is handed out to students."""
    place = folder.resolve()
    if any(
        one.name.lower() == STUDENTS and read_label(one.parent / INSTRUCTOR)
        for one in (place, *place.parents)
    ):
        raise QuizgenError(
            f"{folder} is among the papers that students are given, and this output holds answers. "
            f"Choose another folder with {option}."
        )
