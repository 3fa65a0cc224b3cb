"""One route, worked in the many ways that people round its steps. The result is the span of the outcomes."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from hashlib import shake_256
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from quizgen.formulas.expressions import OPERATIONS, Array, Expression
from quizgen.formulas.graph import Graph
from quizgen.formulas.values import Values

# The lowest and the highest value, side by side along the axis of the ways of rounding.
Span = Array
# Decimals: a plain number where a whole batch shares it, or else one for each dataset.
Places = Array | float

# Up to this many choices (an input's low or high end; a step rounded or not), every mix is tried.
_EVERY_MIX_UP_TO = 5
_SAMPLED_MIXES = 48
_UNROUNDED = 1e9
# Sums and differences of rounded figures need no more rounding.
_ROUNDED_AFTER = frozenset({"*", "/", "^", "sqrt", "mean", "ln", "exp", "critical_t"})
_FINER = np.array([1.0, 10.0, 100.0]).reshape(-1, 1, 1)
# Multiplying a span by this makes outwards mean upwards at both ends.
_OUTWARDS = np.array([-1.0, 1.0]).reshape(1, 2, 1)


def between(low: ArrayLike, high: ArrayLike) -> Span:
    return np.array([low, high], dtype=float).reshape(1, 2, -1)


def ends(span: Span) -> tuple[Array, Array]:
    return span[:, :1], span[:, 1:]


def joined(figures: Sequence[Array], axis: int) -> Array:
    """Side by side, even if some are the same for the whole batch."""
    try:
        return np.concatenate(figures, axis)
    except ValueError:
        batch = max(one.shape[2] for one in figures)
        return np.concatenate(
            [one if one.shape[2] == batch else one.repeat(batch, 2) for one in figures], axis
        )


def span_of(outcomes: Sequence[Array]) -> Span:
    """From the least to the greatest of some outcomes or spans, passing over what is not a number."""
    every = (joined(outcomes, axis=1) if outcomes[1:] else outcomes[0])[0]
    span = np.empty((1, 2, every.shape[1]))
    np.fmin.reduce(every, out=span[0, 0])
    np.fmax.reduce(every, out=span[0, 1])
    return span


def rounded_too(span: Span, places: Places) -> Span:
    """The span, widened to hold its own rounding to `places` or finer. A half may go either way."""
    scale, outer = _FINER * 10.0**places, span * _OUTWARDS
    rounded = np.floor(outer * scale + (0.5 + 1e-7)) / scale
    widened: Span = np.maximum(outer, np.maximum.reduce(rounded)) * _OUTWARDS
    return widened


@cache
def _mixes(inputs: int, steps: int) -> tuple[Array, Array, Array]:
    """For each way of working: which end each input is at, how fine each step is, how halves go."""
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
    return high.astype(np.intp), fineness[:, None, :, None], halves[None, :, None]


class _Step(NamedTuple):
    """How one step is rounded in each way of working."""

    scale: Array
    # The scale, nudged so that a half goes up or down.
    nudged: Array
    # A smaller value than this is left as it is.
    least: Array | None

    def rounded(self, value: Array) -> Array:
        rounded: Array = value * self.nudged
        np.rint(rounded, rounded)
        rounded /= self.scale
        if self.least is not None:
            np.copyto(rounded, value, where=abs(value) < self.least)
        return rounded


# From what is held for each uncertain input, the exact figures and the steps' rounding, to the outcomes.
_Work = Callable[[Sequence[Array], Values, Sequence[_Step]], Array]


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
        which, self._fineness, self._halves = _mixes(len(self.uncertain), len(steps))
        self._ends = list(which)
        self._usual_steps = cache(self._steps_at)
        self._work = self._compiled(self._tree)

    def outcomes(self, spans: Sequence[Span], exact: Values, places: Places) -> Array:
        """`spans` are those of the uncertain inputs; each step is rounded to `places` decimals or finer."""
        held = [span.take(end, 1) for span, end in zip(spans, self._ends, strict=True)]
        steps = self._usual_steps(places) if isinstance(places, float) else self._steps_at(places)
        return self._work(held, exact, steps)

    def _steps_at(self, places: Places) -> list[_Step]:
        scale, steps = 10.0**places, []
        for node, fineness in zip(self._steps, self._fineness, strict=True):
            # Nobody rounds a ratio such as 0.034 down to one figure, or any other step down to none.
            least = 10 / scale if node.op in ("/", "precise") else np.maximum(1 / scale, 0.01)
            scales = fineness * scale
            steps.append(
                _Step(scales, scales * self._halves, None if node in self._columns else np.array(least))
            )
        return steps

    def _compiled(self, node: Expression) -> _Work:
        work = self._unrounded(node)
        if node not in self._steps:
            return work
        step = self._steps[node]
        return lambda held, exact, steps: steps[step].rounded(work(held, exact, steps))

    def _unrounded(self, node: Expression) -> _Work:
        if node.op == "number":
            return lambda *_: node.constant
        if node.op == "name" and node.name in self.uncertain:
            place = self.uncertain.index(node.name)
            return lambda held, exact, steps: held[place]
        if not node.args:
            return lambda held, exact, steps: exact[node.name]
        operation, args = OPERATIONS[node.op], [self._compiled(arg) for arg in node.args]
        if len(args) == 2:
            left, right = args
            return lambda held, exact, steps: operation(left(held, exact, steps), right(held, exact, steps))
        return lambda held, exact, steps: operation(*[arg(held, exact, steps) for arg in args])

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
