"""Each output folder holds a small label that says whose it is, so that no other quiz's is overwritten."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from quizgen.errors import QuizgenError
from quizgen.store.quizzes import StoredQuiz

STUDENTS, INSTRUCTOR = "students", "instructor"
_LABEL = ".quizgen.json"
PRINTED_RECORD = ".printed.json"


@dataclass
class Label:
    quiz: str
    course: str
    fingerprint: str
    formats: list[str] = field(default_factory=list)
    students: list[str] = field(default_factory=list)
    # For each blank sheet: a digest of the file as written, and of the papers that it lists.
    sheets: dict[str, list[str]] = field(default_factory=dict)
    platforms: list[str] = field(default_factory=list)
    # Whether the platforms' variants are the numbered papers.
    exports_papers: bool = False
    paper_size: str = "a4"
    font_folders: list[str] = field(default_factory=list)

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
    except (FileNotFoundError, NotADirectoryError, PermissionError, ValueError, TypeError):
        return None


def is_labelled(folder: Path, quiz: StoredQuiz) -> bool:
    label = read_label(folder)
    return label is not None and label.is_for(quiz)


def folder_holding(path: Path, quiz: StoredQuiz) -> Path | None:
    """The quiz's output folder in which `path` lies."""
    place = path.resolve()
    return next((one for one in (place, *place.parents) if is_labelled(one / INSTRUCTOR, quiz)), None)


def output_folders(quiz: StoredQuiz, sheet: Path | None = None) -> list[Path]:
    """The sheet's, those last used, and any beside them: a class may be in groups, or a folder renamed."""
    known = [folder_holding(Path(path), quiz) for path in (sheet, quiz.feedback_folder) if path]
    places = [one for one in (*known, quiz.output_folder and Path(quiz.output_folder)) if one]
    for parent in dict.fromkeys(one.parent for one in places):
        with suppress(OSError):
            places += sorted(parent.iterdir())
    return [one for one in dict.fromkeys(places) if is_labelled(one / INSTRUCTOR, quiz)]


def label_for(folder: Path, quiz: StoredQuiz) -> Label:
    return read_label(folder) or Label(quiz.name, quiz.course.name, quiz.course.fingerprint)


def write_label(folder: Path, label: Label) -> None:
    """The folder is made if need be, for its owner's eyes only."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_whole(folder / _LABEL, json.dumps(asdict(label)).encode())


def write_whole(path: Path, data: bytes, *, private: bool = False) -> bool:
    """Leaves the old file or the new, never a part of one. A private one is for its owner's eyes only.

    Returns whether anything had to be written.
    """
    if path.is_file() and path.read_bytes() == data:
        return False
    with replacing(path) as draft:
        if private:
            draft.touch(mode=0o600)
        draft.write_bytes(data)
    return True


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Where to write a file that takes the place of `path` once it is whole."""
    draft = path.with_name(f".{path.name}.part")
    try:
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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
