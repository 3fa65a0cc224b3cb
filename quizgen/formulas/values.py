"""The graph evaluated exactly, on a batch of datasets."""

from collections.abc import Mapping

import numpy as np

from quizgen.errors import QuizgenError
from quizgen.formulas.expressions import Array, Expression, evaluate
from quizgen.formulas.graph import Graph


def figure(value: float) -> Array:
    """One number, shaped as a batch of one."""
    return np.array(value, dtype=float, ndmin=3)


class Values:
    """Works out each quantity when it is first wanted, from `known`, by `formulas` or else by its own."""

    def __init__(
        self, graph: Graph, known: Mapping[str, Array], formulas: Mapping[str, Expression] | None = None
    ) -> None:
        self.graph = graph
        self._known = dict(known)
        self._formulas = formulas or {}
        self._results: dict[Expression, Array] = {}

    def __getitem__(self, name: str) -> Array:
        if name not in self._known:
            formula = self._formulas.get(name) or self.graph.formula(name)
            if formula is None:
                raise QuizgenError(f'"{name}" has no value yet. Under "values", put it above what uses it.')
            self._known[name] = self.of(formula)
        return self._known[name]

    def of(self, expression: Expression) -> Array:
        if expression not in self._results:
            with np.errstate(all="ignore"):
                self._results[expression] = evaluate(expression, self.__getitem__)
        return self._results[expression]

    def define(self, name: str, value: Array) -> None:
        self._known[name] = value
