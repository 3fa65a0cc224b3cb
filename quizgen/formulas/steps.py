"""The graph evaluated step by step: the lines and the table of a worked solution."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from quizgen import figures
from quizgen.conventions import Notation
from quizgen.formulas import tex
from quizgen.formulas.expressions import Expression, parse
from quizgen.formulas.graph import SCORES, Graph
from quizgen.formulas.values import Values

# Two more decimals than the answer, so that a reader who redoes a line gets the result shown.
SPARE_DECIMALS = 2


@dataclass(frozen=True)
class Line:
    """TeX in which ⟦0⟧, ⟦1⟧… stand for `numbers`."""

    tex: str
    numbers: tuple[str, ...]

    def __str__(self) -> str:
        text = tex.plain(self.tex)
        for index, number in enumerate(self.numbers):
            text = text.replace(f"⟦{index}⟧", number)
        return text


@dataclass(frozen=True)
class Column:
    heading: str
    cells: tuple[str, ...]
    total: str


def in_working(value: float, places: int) -> str:
    return figures.trimmed(value, figures.places_for(value, 4, places + SPARE_DECIMALS))


def _relation(value: float, shown: str) -> str:
    exact = figures.trimmed(value, 9) == (shown.rstrip("0").rstrip(".") if "." in shown else shown)
    return "=" if exact else r"\approx"


def worked_line(
    formula: Expression,
    values: Values,
    notation: Notation,
    places: int,
    *,
    name: str = "",
    rounded: bool = False,
) -> Line:
    """`symbol = formula = its numbers = result`. With `rounded`, it ends at exactly `places` decimals."""
    numbers: list[str] = []

    def slot(text: str) -> str:
        numbers.append(text)
        return f"⟦{len(numbers) - 1}⟧"

    def number(node: Expression) -> tuple[str, bool]:
        text = in_working(values.of(node).item(), places)
        return slot(text), text.startswith(figures.MINUS)

    graph = values.graph
    sides = [tex.symbol(graph, name, notation)] if name else []
    if formula.names:
        sides.append(tex.in_symbols(graph, formula, notation))
        if formula.op not in ("name", "sum") and not _looks_up(formula):
            sides.append(tex.in_numbers(formula, number))
    value = values.of(formula).item()
    sides = list({tex.plain(side): side for side in sides}.values())
    if name and graph[name].kind == "p_value":
        shown = figures.p_value(value)
        bounded = shown[0] in "<>"
        return Line(f"{sides[0]} {shown[0] if bounded else '='} ⟦0⟧", (shown[2:] if bounded else shown,))
    result = figures.fixed(value, places) if rounded else in_working(value, places)
    if _looks_up(formula) and name:
        sides = sides[:1]
    if not sides:
        return Line(slot(result), tuple(numbers))
    return Line(f"{' = '.join(sides)} {_relation(value, result)} {slot(result)}", tuple(numbers))


def _looks_up(formula: Expression) -> bool:
    return any(node.op in ("p_of_f", "p_of_t", "critical_t") for node in formula.walk())


def needs_columns(summary: Expression) -> bool:
    """Whether a sum is of anything but the raw scores, and so wants working in a table."""
    inner = summary.args[0]
    return inner.op != "==" and inner.name not in ("x", "y", "x2", "y_0", "y_1", "in_group_1")


def columns(formulas: Sequence[Expression], values: Values, notation: Notation, places: int) -> list[Column]:
    """The columns that a person would write out for the sums in some formulas, raw scores first."""
    graph = values.graph
    found: dict[str, Column] = {}

    def add(node: Expression, summed: bool = False) -> None:
        heading = tex.in_symbols(graph, node, notation)
        if summed or heading not in found:
            cells = tuple(figures.trimmed(score, places + 1) for score in values.of(node).ravel().tolist())
            total = in_working(values.of(Expression("sum", (node,))).item(), places) if summed else ""
            found[heading] = Column(heading, cells, total)

    sums = [node for f in formulas for node in f.walk() if node.op in ("sum", "mean") and needs_columns(node)]
    named = {name for node in sums for name in _named_columns(graph, node)}
    for name in sorted(named, key=lambda name: (name not in SCORES, len(graph.ancestors(name)), name)):
        add(parse(name))
    for node in sums:
        add(node.args[0], summed=True)
    return list(found.values())


def _named_columns(graph: Graph, expression: Expression) -> Iterator[str]:
    for name in expression.names:
        if graph.is_column(parse(name)):
            yield name
            if formula := graph.formula(name):
                yield from _named_columns(graph, formula)
