"""The graph evaluated step by step: the lines and the table of a worked solution."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, repeat
from typing import NamedTuple

from quizgen import figures
from quizgen.conventions import Notation
from quizgen.formulas import tex
from quizgen.formulas.expressions import Array, Expression, parse
from quizgen.formulas.graph import SCORES, Graph
from quizgen.formulas.values import Values

# Two more decimals than the answer, so that a reader who redoes a line gets the result shown.
SPARE_DECIMALS = 2


class Line(NamedTuple):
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
    scores: Expression
    total: Expression | None

    def cells(self, values: Values, places: int, size: int) -> list[list[str]]:
        """For each dataset: one for each person, and then the sum if it is wanted."""
        scores = values.of(self.scores)[:, 0].T.tolist()
        totals = each(values.of(self.total), size) if self.total else [None] * size
        return [
            [
                *map(figures.trimmed, own, repeat(places + 1)),
                "" if total is None else in_working(total, places),
            ]
            for own, total in zip(cycle(scores), totals)
        ]


def each(figure: Array, size: int) -> list[float]:
    """A figure's value on each dataset in a batch of `size`, even if it is the same for all."""
    found: list[float] = figure.ravel().tolist() if figure.size > 1 else [figure.item()] * size
    return found


@lru_cache(maxsize=8192)
def in_working(value: float, places: int) -> str:
    return figures.trimmed(value, figures.places_for(value, 4, places + SPARE_DECIMALS))


@lru_cache(maxsize=8192)
def _relation(value: float, shown: str) -> str:
    exact = figures.trimmed(value, 9) == (shown.rstrip("0").rstrip(".") if "." in shown else shown)
    return "=" if exact else r"\approx"


def worked_line(
    formula: Expression, values: Values, notation: Notation, places: int, *, name: str, rounded: bool
) -> Line:
    """For a single dataset."""
    return worked_lines(formula, values, notation, [places], name=name, rounded=rounded)[0]


def worked_lines(
    formula: Expression,
    values: Values,
    notation: Notation,
    places: Sequence[int],
    *,
    name: str = "",
    rounded: bool = False,
    result: Array | None = None,
) -> list[Line]:
    """`symbol = formula = its numbers = result` for each dataset, which has its own `places`.

    With `rounded`, a line ends at exactly that many decimals.
    """
    graph, size = values.graph, len(places)
    results = each(values.of(formula) if result is None else result, size)
    if name and graph[name].kind == "p_value":
        symbol = tex.symbol(graph, name, notation)
        bounds = (figures.p_value(p).rpartition(" ") for p in results)
        return [Line(f"{symbol} {sign or '='} ⟦0⟧", (shown,)) for sign, _, shown in bounds]
    numbers = [map(in_working, each(values.of(node), size), places) for node in _substituted(formula)]
    ending, slot, lines = figures.fixed if rounded else in_working, f"⟦{len(numbers)}⟧", []
    for value, decimals, *row in zip(results, places, *numbers):  # noqa: B905 (all are of one size)
        sides = _sides(graph, formula, notation, name, tuple([text[0] == figures.MINUS for text in row]))
        shown = ending(value, decimals)
        lines.append(Line(f"{sides} {_relation(value, shown)} {slot}" if sides else slot, (*row, shown)))
    return lines


@lru_cache(maxsize=4096)
def _substituted(formula: Expression) -> tuple[Expression, ...]:
    """The names and sums that a line shows as numbers, in the order of writing."""
    if not formula.names or formula.op in ("name", "sum") or _looks_up(formula):
        return ()
    found: list[Expression] = []

    def noted(node: Expression) -> tuple[str, bool]:
        found.append(node)
        return "", False

    tex.in_numbers(formula, noted)
    return tuple(found)


@lru_cache(maxsize=4096)
def _sides(
    graph: Graph, formula: Expression, notation: Notation, name: str, negative: tuple[bool, ...]
) -> str:
    """A line up to its result. Only the brackets round negative numbers differ between students."""
    sides = [tex.symbol(graph, name, notation)] if name else []
    if formula.names and not (name and _looks_up(formula)):
        sides.append(tex.in_symbols(graph, formula, notation))
    if negative:
        slots = ((f"⟦{index}⟧", sign) for index, sign in enumerate(negative))
        sides.append(tex.in_numbers(formula, lambda _: next(slots)))
    return tex.equation(sides)


def _looks_up(formula: Expression) -> bool:
    return any(node.op in ("p_of_f", "p_of_t", "critical_t") for node in formula.walk())


def needs_columns(summary: Expression) -> bool:
    """Whether a sum is of anything but the raw scores, and so wants working in a table."""
    inner = summary.args[0]
    return inner.op != "==" and inner.name not in ("x", "y", "x2", "y_0", "y_1", "in_group_1")


def columns_for(graph: Graph, formulas: Sequence[Expression], notation: Notation) -> list[Column]:
    """The columns that a person would write out for the sums in some formulas, raw scores first."""
    sums = [node for f in formulas for node in f.walk() if node.op in ("sum", "mean") and needs_columns(node)]
    named = {name for node in sums for name in _named_columns(graph, node)}
    found: dict[str, Column] = {}
    for name in sorted(named, key=lambda name: (name not in SCORES, len(graph.ancestors(name)), name)):
        heading = tex.in_symbols(graph, parse(name), notation)
        found.setdefault(heading, Column(heading, parse(name), None))
    for node in sums:
        heading = tex.in_symbols(graph, node.args[0], notation)
        found[heading] = Column(
            heading, node.args[0], node if node.op == "sum" else Expression("sum", node.args)
        )
    return list(found.values())


def _named_columns(graph: Graph, expression: Expression) -> Iterator[str]:
    for name in expression.names:
        if graph.is_column(parse(name)):
            yield name
            if formula := graph.formula(name):
                yield from _named_columns(graph, formula)
