"""The graph evaluated exactly, on a batch of datasets."""

from collections.abc import Mapping

import numpy as np

from quizgen.errors import QuizgenError
from quizgen.formulas.expressions import Array, Expression, apply_exactly
from quizgen.formulas.graph import Graph


def figure(value: float) -> Array:
    """One number, shaped as a batch of one."""
    return np.array(value, dtype=float, ndmin=3)


def figures_from(numbers: Mapping[str, float]) -> dict[str, Array]:
    stacked = np.array(list(numbers.values()), dtype=float).reshape(-1, 1, 1, 1)
    return dict(zip(numbers, stacked, strict=True))


class Values:
    """Works out each quantity when it is first wanted, from `known`, by `formulas` or else by its own."""

    def __init__(
        self, graph: Graph, known: Mapping[str, Array], formulas: Mapping[str, Expression] | None = None
    ) -> None:
        self.graph = graph
        self._known = dict(known)
        self._formulas = formulas or {}
        self._results: dict[Expression, Array] = {}
        self._basis: Values | None = None
        self._changed: frozenset[str] = frozenset()

    def varied(
        self,
        known: Mapping[str, Array],
        formulas: Mapping[str, Expression] | None = None,
    ) -> "Values":
        """With some figures or formulas replaced. What rests on none of them is not worked out again."""
        varied = Values(self.graph, known, formulas)
        varied._basis, varied._changed = self, frozenset((*known, *(formulas or ())))
        return varied

    def __getitem__(self, name: str) -> Array:
        return self._known[name] if name in self._known else self._quietly_named(name)

    def of(self, expression: Expression) -> Array:
        if expression.op == "name":
            return self[expression.name]
        return self._results[expression] if expression in self._results else self._quietly_worked(expression)

    def so_far(self) -> Mapping[str, Array]:
        return self._known

    def define(self, name: str, value: Array) -> None:
        self._known[name] = value

    def _named(self, name: str) -> Array:
        if name in self._known:
            return self._known[name]
        if self._basis and self._changed.isdisjoint(self.graph.ancestors(name)):
            value = self._basis._named(name)
        elif formula := self._formulas.get(name) or self.graph.formula(name):
            value = self._worked(formula)
        else:
            raise QuizgenError(f'"{name}" has no value yet. Under "values", put it above what uses it.')
        self._known[name] = value
        return value

    def _worked(self, node: Expression) -> Array:
        value = self._results.get(node)
        if value is None:
            if node.args:
                value = apply_exactly(node.op, [self._worked(arg) for arg in node.args])
            else:
                value = self._named(node.name) if node.name else node.constant
            self._results[node] = value
        return value

    # An undefined result is not a number, and no cause for a warning.
    _quietly_named = np.errstate(all="ignore")(_named)
    _quietly_worked = np.errstate(all="ignore")(_worked)
