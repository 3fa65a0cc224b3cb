"""What a format is given, and what it must do, to write an issued quiz to a folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from quizgen.course.progress import Progress
from quizgen.questions.question import Question
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz


@dataclass(frozen=True)
class Destination:
    quiz: StoredQuiz
    students: Path
    instructor: Path
    # Each student's file name, by roster id.
    stems: Mapping[str, str]
    paper_size: str = "a4"
    font_folders: Sequence[Path] = ()


class Output(Protocol):
    def add(self, papers: Mapping[Paper, Mapping[str, Question]]) -> None:
        """Take the next chunk of papers."""

    def finish(self, progress: Progress) -> list[str]:
        """Write what covers the whole class. Returns what the instructor should be told."""
