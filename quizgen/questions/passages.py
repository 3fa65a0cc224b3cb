"""Compile a passage of an author's text into blocks: prose, tables, plots and software output."""

import ast
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from quizgen import figures
from quizgen.errors import QuizgenError
from quizgen.formulas.expressions import syntax_tree
from quizgen.questions.blocks import Blank, Block, Cell, Table, Text
from quizgen.questions.filling import Filling
from quizgen.questions.outputs import output
from quizgen.questions.scatter import scatter
from quizgen.questions.slots import Scope

Maker = Callable[[Filling], Sequence[Block]]
_BLOCK_SLOT = re.compile(r"\{\{\s*(data_table|plot(?:\(.*?\))?|(?:spss|jamovi|r)_output)\s*\}\}")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_RULED_LINE = re.compile(r"[\s|:-]*-[\s|:-]*")
# More people than this do not fit across a page.
_WIDEST_TABLE = 15
MAX_DISPLAYS = 12


@dataclass
class Passage:
    makers: list[Maker] = field(default_factory=list)
    # The answers whose boxes stand in its tables.
    blanks: list[str] = field(default_factory=list)

    def __call__(self, filling: Filling) -> tuple[Block, ...]:
        return tuple([block for maker in self.makers for block in maker(filling)])


def passage(text: str, scope: Scope) -> Passage:
    compiled = Passage()
    for index, piece in enumerate(_BLOCK_SLOT.split(text)):
        if index % 2:
            compiled.makers.append(
                _block(piece, scope, has_table=scope.needs.shows_scores or "data_table" in text)
            )
            continue
        for is_table, lines in groupby(piece.split("\n"), key=lambda line: line.lstrip().startswith("|")):
            source = "\n".join(lines)
            if is_table:
                compiled.makers.append(_alone(_table(source, scope, compiled.blanks)))
            elif source.strip():
                compiled.makers.append(_alone(scope.phrase(source)))
    return compiled


def _alone(maker: Callable[[Filling], Block]) -> Maker:
    return lambda filling: (maker(filling),)


def _block(slot: str, scope: Scope, has_table: bool) -> Maker:
    scope.needs.displays += 1
    if scope.needs.displays > MAX_DISPLAYS:
        raise QuizgenError(f"a question may hold {MAX_DISPLAYS} data tables, plots and outputs at most.")
    if slot == "data_table":
        scope.needs.shows_scores |= scope.in_question
        return _alone(_data_table)
    if slot.endswith("_output"):
        return output(slot.removesuffix("_output"), scope)
    call = syntax_tree(slot)
    arguments = call.args if isinstance(call, ast.Call) else []
    needed = scope.in_question and (not has_table or bool(arguments))
    return _alone(scatter(arguments, scope, needed=needed))


def _table(source: str, scope: Scope, blanks: list[str]) -> Callable[[Filling], Table]:
    def cell(text: str) -> Callable[[Filling], Cell]:
        if re.fullmatch(r"\?\w+", text):
            blanks.append(text[1:])
            return lambda _: Blank(text[1:])
        phrase = scope.phrase(text)
        if not phrase.slots:
            constant = Text(phrase.source) if phrase.source else ""
            return lambda _: constant
        if phrase.source == "⟦0⟧":
            return lambda filling: "".join(phrase(filling).values)
        return phrase

    lines = [line.strip() for line in source.split("\n") if not _RULED_LINE.fullmatch(line)]
    rows: list[list[Callable[[Filling], Cell]]] = [
        [cell(text.strip()) for text in _CELL_EDGE.split(line[1:].removesuffix("|"))] for line in lines
    ]
    if len(rows) < 2 or len({len(row) for row in rows}) > 1:
        raise QuizgenError(
            "a table needs a heading row and then rows with as many cells, each between | signs."
        )

    def filled(filling: Filling) -> Table:
        cells: list[tuple[Cell, ...]] = [tuple([make(filling) for make in row]) for row in rows]
        return Table(cells[0], tuple(cells[1:]))

    return filled


def _data_table(filling: Filling) -> Table:
    study = filling.study
    symbols = {"x": "X_1", "x2": "X_2", "y": "Y"} if "x2" in filling.working.inputs else {"x": "X", "y": "Y"}
    headings = [Text(f"⟦0⟧, ${symbol}$", (getattr(study, role).heading,)) for role, symbol in symbols.items()]
    columns = [_as_recorded(filling.scores(role)) for role in symbols]
    people = list(map(str, range(1, len(columns[0]) + 1)))
    person = study.person[:1].upper() + study.person[1:]
    levels = study.x.levels
    notes = (f"0 = {levels[0]}; 1 = {levels[1]}.",) if levels else ()
    if len(people) > _WIDEST_TABLE:
        return Table((person, *headings), tuple(zip(people, *columns, strict=True)), notes=notes)
    rows: list[tuple[Cell, ...]] = [(name, *scores) for name, scores in zip(headings, columns, strict=True)]
    return Table((person, *people), tuple(rows), notes=notes, style="data")


def _as_recorded(scores: Sequence[float]) -> list[str]:
    """Every score in full, all with the same number of decimals."""
    if float not in map(type, scores):
        return [str(score).replace("-", figures.MINUS) for score in scores]
    full = (figures.trimmed(score, figures.places_for(score, 12, 0)) for score in scores)
    places = max(len(text.partition(".")[2]) for text in full)
    return [figures.fixed(score, places) for score in scores]
