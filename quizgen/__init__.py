"""Individual regression problem sets, marked as a good tutor marks them."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from quizgen.errors import QuizgenError, UnreadableAnswer

if TYPE_CHECKING:
    from quizgen.course.generating import generate
    from quizgen.course.grading_files import grade
    from quizgen.course.platform_marks import export_marks
    from quizgen.exchange.rosters import read_roster
    from quizgen.grading.claims import grade_conclusion, grade_interpretation
    from quizgen.grading.numbers import read_number
    from quizgen.questions.bank import load_bank
    from quizgen.questions.question import Question
    from quizgen.questions.quiz import load_quiz
    from quizgen.stats.least_squares import solve
    from quizgen.stats.multiple import solve_multiple

# Imported on first use, so that the command line starts without NumPy.
_MODULES = {
    "Question": "questions.question",
    "export_marks": "course.platform_marks",
    "generate": "course.generating",
    "grade": "course.grading_files",
    "grade_conclusion": "grading.claims",
    "grade_interpretation": "grading.claims",
    "load_bank": "questions.bank",
    "load_quiz": "questions.quiz",
    "read_number": "grading.numbers",
    "read_roster": "exchange.rosters",
    "solve": "stats.least_squares",
    "solve_multiple": "stats.multiple",
}
__all__ = [
    "Question",
    "QuizgenError",
    "UnreadableAnswer",
    "export_marks",
    "generate",
    "grade",
    "grade_conclusion",
    "grade_interpretation",
    "load_bank",
    "load_quiz",
    "read_number",
    "read_roster",
    "solve",
    "solve_multiple",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'quizgen' has no attribute '{name}'")
    globals()[name] = getattr(import_module(f"quizgen.{_MODULES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
