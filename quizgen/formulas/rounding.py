"""One route, worked in the many ways that people round its steps. The result is the span of the outcomes."""

from collections.abc import Collection, Mapping
from functools import cache
from hashlib import shake_256

import numpy as np

from quizgen.formulas.expressions import OPERATIONS, Array, Expression
from quizgen.formulas.graph import Graph
from quizgen.formulas.values import Values

Span = tuple[Array, Array]

# Up to this many choices (an input's low or high end; a step rounded or not), every mix is tried.
_EVERY_MIX_UP_TO = 5
_SAMPLED_MIXES = 48
_UNROUNDED = 1e9
# Sums and differences of rounded figures need no more rounding.
_ROUNDED_AFTER = frozenset({"*", "/", "^", "sqrt", "mean", "ln", "exp", "critical_t"})
_FINER = np.array([1.0, 10.0, 100.0]).reshape(1, -1, 1)


def rounded_too(span: Span, places: Array) -> Span:
    """The span, widened to hold its own rounding to `places` or finer. A half may go either way."""
    scale = _FINER * 10.0**places
    low, high = span
    return (
        np.minimum(low, (np.ceil(low * scale - (0.5 + 1e-7)) / scale).min(axis=1, keepdims=True)),
        np.maximum(high, (np.floor(high * scale + (0.5 + 1e-7)) / scale).max(axis=1, keepdims=True)),
    )


@cache
def _mixes(inputs: int, steps: int) -> tuple[Array, Array, Array]:
    """For each way of working: which inputs are at their high end, how fine each step is, how halves go."""
    choices = inputs + steps
    if choices <= _EVERY_MIX_UP_TO:
        bits = np.arange(2**choices) >> np.arange(choices)[:, None] & 1
        high, fineness = bits[:inputs] == 1, np.where(bits[inputs:] == 1, _UNROUNDED, 1.0)
    else:
        noise = shake_256(b"mixes").digest(choices * _SAMPLED_MIXES)
        digits = np.frombuffer(noise, np.uint8).reshape(choices, -1)
        high = digits[:inputs] >= 128
        fineness = np.array([1.0, 1.0, 1.0, 1.0, 1.0, 10.0, _UNROUNDED, _UNROUNDED])[digits[inputs:] % 8]
        # Most people round every step alike.
        fineness[:, :12], fineness[:, 12:16] = 1.0, _UNROUNDED
    halves = np.where(np.arange(high.shape[1]) % 3 == 2, 1 - 1e-11, 1 + 1e-11)
    return high[:, None, :, None], fineness[:, None, :, None], halves[None, :, None]


class RoundedRoute:
    """A formula with its columns written out, so that its inputs are single figures and raw scores."""

    def __init__(self, graph: Graph, formula: Expression, settled: Collection[str] = ()) -> None:
        """`settled` names figures that the student has in hand, and so does not work out again."""
        self.formula = formula
        self._graph = graph
        self._tree = self._written_out(formula, ())
        tied = [name for name in self._tree.names if name not in settled and self._moves_with_others(name)]
        if tied:
            self._tree = self._written_out(formula, tied)
        self.inputs = self._tree.names
        self._columns = {node for node in self._tree.walk() if graph.is_column(node)}
        steps = [node for node in self._tree.walk() if node is not self._tree and self._is_rounded(node)]
        self._steps = {node: index for index, node in enumerate(steps)}
        self.uncertain = tuple(name for name in self.inputs if not self._is_exact(name))
        self.size = sum(1 for _ in self._tree.walk())

    def span(self, spans: Mapping[str, Span], exact: Values, places: Array) -> Span:
        """`spans` holds the uncertain inputs; each step is rounded to `places` decimals or finer."""
        high, fineness, halves = _mixes(len(self.uncertain), len(self._steps))
        ends = {
            name: np.where(high[i], spans[name][1], spans[name][0]) for i, name in enumerate(self.uncertain)
        }
        scale = 10.0**places
        scales = fineness * scale
        nudged = scales * halves

        def work(node: Expression) -> Array:
            if node.op == "name":
                return ends[node.name] if node.name in ends else exact[node.name]
            if node.op == "number":
                return node.constant
            value = exact[node.name] if node.op == "precise" else OPERATIONS[node.op](*map(work, node.args))
            step = self._steps.get(node)
            if step is None:
                return value
            rounded: Array = np.rint(value * nudged[step]) / scales[step]
            if node in self._columns:
                return rounded
            # Nobody rounds a ratio such as 0.034 down to one figure, or any other step down to none.
            least = 10 / scale if node.op in ("/", "precise") else np.maximum(1 / scale, 0.01)
            return np.where(np.abs(value) < least, value, rounded)

        outcomes = work(self._tree)
        return np.fmin.reduce(outcomes, 1, keepdims=True), np.fmax.reduce(outcomes, 1, keepdims=True)

    def _written_out(self, node: Expression, tied: Collection[str]) -> Expression:
        if node.op == "precise":
            return Expression("precise", name=node.args[0].name)
        if node.op != "name":
            args = tuple(self._written_out(arg, tied) for arg in node.args)
            return Expression(node.op, args, number=node.number)
        formula = self._graph.formula(node.name)
        if formula and (node.name in tied or self._graph.is_column(node)):
            return self._written_out(formula, tied)
        return node

    def _moves_with_others(self, name: str) -> bool:
        formula = self._graph.formula(name)
        return bool(self._graph[name].tied and formula and set(formula.names) & set(self._tree.names))

    def _is_exact(self, name: str) -> bool:
        return not self._graph[name].formula or self._graph[name].kind == "count"

    def _is_rounded(self, node: Expression) -> bool:
        if node.op == "precise":
            return True
        whole = node.op in ("*", "^") and all(self._graph[name].kind == "count" for name in node.names)
        return node.op in _ROUNDED_AFTER and not whole
