"""A template's own data file."""

import os
from pathlib import Path
from typing import NamedTuple

from quizgen.datasets.scenarios import Study, Variable
from quizgen.errors import QuizgenError
from quizgen.questions.scenario_files import check_wording
from quizgen.questions.specs import TemplateSpec
from quizgen.yamlfiles import Document

MAX_BYTES = 10_000_000
MAX_ROWS = 100_000


class OwnScores(NamedTuple):
    x: list[float]
    y: list[float]
    x_name: str
    y_name: str
    levels: list[str] | None


def read_own_scores(document: Document) -> OwnScores | None:
    own = document.parse(TemplateSpec).own_data if "own_data" in document.content else None
    if own is None:
        return None
    # The readers of files are slow to import, and few templates have a file.
    from quizgen.columns import read_columns

    if own.study:
        check_wording(own.study, document, "own_data", "study")
    with document.blame("own_data", "file"):
        folder = Path(document.name).parent.resolve()
        path = Path(os.path.realpath(folder / own.file))
        if not path.is_relative_to(folder):
            raise QuizgenError(f'"{own.file}" is outside the template\'s folder. Copy it there.')
        if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises on a name that is too long.
            raise QuizgenError(f'there is no file "{own.file}" in the template\'s folder.')
        if path.stat().st_size > MAX_BYTES:
            raise QuizgenError(f'"{own.file}" is over the limit of {MAX_BYTES // 10**6} MB.')
        columns = read_columns(path, own.x, own.y, reference=own.reference)
        if len(columns.x) > MAX_ROWS:
            raise QuizgenError(f'"{own.file}" is over the limit of {MAX_ROWS:,} rows.')
    levels = list(columns.levels) if columns.levels else None
    return OwnScores(columns.x.tolist(), columns.y.tolist(), columns.x_name, columns.y_name, levels)


def own_study(template: TemplateSpec, scores: OwnScores) -> Study:
    """The author's description of the data, or one made from the file's headings."""
    study = (template.own_data and template.own_data.study) or Study(
        x=Variable(name=scores.x_name[:80], unit="unit"), y=Variable(name=scores.y_name[:80], unit="unit")
    )
    if set(scores.x) != {0, 1}:
        levels = None
    else:
        levels = study.x.levels or tuple(scores.levels or ("members of group 0", "members of group 1"))
    return study.model_copy(update={"x": study.x.model_copy(update={"levels": levels})})
