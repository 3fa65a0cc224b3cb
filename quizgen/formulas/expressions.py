"""Safe expressions: arithmetic on named quantities, parsed to a small tree and evaluated with NumPy.

Every array has three axes: (person, way of rounding, dataset). A single figure has one person.
"""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

from quizgen.errors import QuizgenError, did_you_mean

Array = NDArray[Any]
MAX_LENGTH = 300
MAX_DEPTH = 25


class ExpressionError(QuizgenError):
    """An expression that cannot be read."""


@dataclass(frozen=True, eq=False)
class Expression:
    """A number (`op` is "number"), a name (`op` is "name"), or an operation on `args`."""

    op: str
    args: tuple["Expression", ...] = ()
    name: str = ""
    number: float = 0.0

    def walk(self) -> Iterator["Expression"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.name for node in self.walk() if node.op == "name"))

    @cached_property
    def constant(self) -> Array:
        return np.full((1, 1, 1), self.number)


# Equal pieces of different formulas are one object, so each is evaluated once.
_shared = lru_cache(maxsize=16384)(Expression)


def total(rows: Array) -> Array:
    # NumPy adds a lone column pairwise, which would make a dataset's last bits depend on its batch.
    return np.add.reduce(rows, 0, keepdims=True) if rows.size > len(rows) else rows.cumsum(axis=0)[-1:]


def round_half_away(values: Array, places: Array | float) -> Array:
    scale = 10.0**places
    rounded: Array = np.sign(values) * np.floor(np.abs(values) * scale + (0.5 + 1e-8)) / scale + 0.0
    return rounded


def _at(rows: Array, position: Array) -> Array:
    people = np.arange(1, len(rows) + 1).reshape(-1, 1, 1)
    is_there = people == position
    return np.where(is_there.any(axis=0), total(np.where(is_there, rows, 0.0)), np.nan)


def _random(low: Array, high: Array, uniform: Array) -> Array:
    count = np.floor(high) - np.ceil(low) + 1
    return np.where(count > 0, np.ceil(low) + np.floor(uniform * count), np.nan)


def _truth(test: Callable[..., Array]) -> Callable[..., Array]:
    return lambda *args: test(*args).astype(float)


OPERATORS: dict[str, Callable[..., Array]] = {
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "^": np.power,
    "negate": np.negative,
    "<": _truth(np.less),
    "<=": _truth(np.less_equal),
    ">": _truth(np.greater),
    ">=": _truth(np.greater_equal),
    "==": _truth(lambda left, right: np.abs(left - right) <= 1e-9),
    "!=": _truth(lambda left, right: np.abs(left - right) > 1e-9),
    "and": _truth(np.logical_and),
    "or": _truth(np.logical_or),
    "not": _truth(np.logical_not),
    "if": np.where,
}
# Name: (number of arguments, function).
FUNCTIONS: dict[str, tuple[int, Callable[..., Array]]] = {
    "sqrt": (1, np.sqrt),
    "abs": (1, np.abs),
    "sign": (1, np.sign),
    "ln": (1, np.log),
    "exp": (1, np.exp),
    "floor": (1, np.floor),
    "round": (2, round_half_away),
    "smaller": (2, np.minimum),
    "larger": (2, np.maximum),
    "sum": (1, total),
    "mean": (1, lambda rows: total(rows) / len(rows)),
    "median": (1, lambda rows: np.median(rows, axis=0, keepdims=True)),
    "min": (1, lambda rows: rows.min(axis=0, keepdims=True)),
    "max": (1, lambda rows: rows.max(axis=0, keepdims=True)),
    "at": (2, _at),
    "p_of_f": (3, lambda f, df1, df2: special.fdtrc(df1, df2, f)),
    "p_of_t": (2, lambda t, df: 2 * special.stdtr(df, -np.abs(t))),
    "critical_t": (2, lambda alpha, df: -special.stdtrit(df, alpha / 2)),
    # The figure as a calculator gives it, with no rounding on the way there.
    "precise": (1, lambda value: value),
    # The third argument, a uniform number, is supplied when the template is loaded.
    "random": (2, _random),
}
OPERATIONS = OPERATORS | {name: function for name, (_, function) in FUNCTIONS.items()}
# These turn a column of scores into one figure.
SUMMARIES = frozenset({"sum", "mean", "median", "min", "max", "at"})

_SYNTAX: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "^",
    ast.USub: "negate", ast.Not: "not", ast.And: "and", ast.Or: "or",
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
}  # fmt: skip
_AS_PRINTED = str.maketrans({"^": "**", "²": "**2", "−": "-", "×": "*", "·": "*", "÷": "/"})
_QUOTED = re.compile(r"""('[^']*'|"[^"]*")""")


def syntax_tree(source: str) -> ast.expr:
    if len(source) > MAX_LENGTH:
        raise ExpressionError(f"an expression may be {MAX_LENGTH} characters at most. Name a part of it.")
    try:
        pieces = _QUOTED.split(source.replace("\n", " ").strip())
        code = "".join(piece if i % 2 else piece.translate(_AS_PRINTED) for i, piece in enumerate(pieces))
        return ast.parse(code, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        fix = "Write * to multiply, as in 2 * b, and == to compare."
        if re.match(r"\s*\w*\s*=(?!=)", source) or "%" in source:
            fix = "Give the right-hand side alone, compare with ==, and write 80% as 0.8."
        if source.count("(") != source.count(")"):
            fix = "Check its brackets. Between [ ] or { }, an expression with a comma needs 'single quotes'."
        raise ExpressionError(f'cannot read the expression "{source.strip()}". {fix}') from None


@lru_cache(maxsize=4096)
def parse(source: str) -> Expression:
    return from_syntax(syntax_tree(source))


def from_syntax(node: ast.expr, depth: int = 0) -> Expression:
    if depth > MAX_DEPTH:
        raise ExpressionError(f"an expression may be nested {MAX_DEPTH} deep at most. Name a part of it.")

    def apply(op: str, *args: ast.expr) -> Expression:
        return _shared(op, tuple(from_syntax(arg, depth + 1) for arg in args))

    def joined(op: str, pieces: list[Expression]) -> Expression:
        return reduce(lambda left, right: _shared(op, (left, right)), pieces)

    match node:
        case ast.Constant(value=int() | float() as value):
            return _shared("number", number=float(value))
        case ast.Name(id=name) if name.lower() in ("true", "yes", "false", "no"):
            return _shared("number", number=float(name.lower() in ("true", "yes")))
        case ast.Name(id=name):
            return _shared("name", name=name)
        case ast.UnaryOp(op=ast.UAdd(), operand=operand):
            return from_syntax(operand, depth + 1)
        case ast.UnaryOp(op=op, operand=operand) if type(op) in _SYNTAX:
            return apply(_SYNTAX[type(op)], operand)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _SYNTAX:
            return apply(_SYNTAX[type(op)], left, right)
        case ast.BoolOp(op=op, values=values):
            return joined(_SYNTAX[type(op)], [from_syntax(value, depth + 1) for value in values])
        case ast.Compare(left=left, ops=ops, comparators=rest) if all(type(op) in _SYNTAX for op in ops):
            sides = [left, *rest]
            if len(ops) > 1 and any(isinstance(inner, ast.Compare) for s in sides for inner in ast.walk(s)):
                raise ExpressionError('join comparisons with "and" rather than nesting them.')
            return joined("and", [apply(_SYNTAX[type(op)], *sides[i : i + 2]) for i, op in enumerate(ops)])
        case ast.IfExp(test=test, body=body, orelse=otherwise):
            return apply("if", test, body, otherwise)
        case ast.Call(func=ast.Name(id=name), args=args, keywords=[]):
            if name not in FUNCTIONS:
                raise ExpressionError(f'unknown function "{name}".{did_you_mean(name, FUNCTIONS)}')
            wanted = FUNCTIONS[name][0]
            if len(args) != wanted:
                raise ExpressionError(f"{name}() takes {wanted} value{'s' * (wanted > 1)}, not {len(args)}.")
            return apply(name, *args)
        case ast.Call(func=ast.Constant() | ast.BinOp()):
            raise ExpressionError("write * to multiply by a bracket, as in 2 * (1 - r).")
    raise ExpressionError(
        f'"{ast.unparse(node)}" is not allowed in an expression. '
        "Use numbers, names, + - * / ^, comparisons and the listed functions."
    )


def apply_exactly(op: str, args: Sequence[Array]) -> Array:
    """What is left when equal figures cancel is 0, not 1e-15."""
    result = OPERATIONS[op](*args)
    if op in ("+", "-"):
        result[abs(result) < 1e-14 * abs(args[0])] = 0.0
    elif op in ("sum", "mean"):
        result[abs(result) < 1e-13 * np.maximum.reduce(abs(args[0]), keepdims=True)] = 0.0
    return result
