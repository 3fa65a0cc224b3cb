"""Find the folders that ship with quizgen, in a wheel or in a checkout."""

from pathlib import Path
from typing import Literal


def bundled_folder(name: Literal["question_bank", "migrations"]) -> Path:
    package = Path(__file__).parent
    in_wheel = package / "_bundled" / name
    return in_wheel if in_wheel.is_dir() else package.parent / name
