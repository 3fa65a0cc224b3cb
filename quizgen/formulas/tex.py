"""Write an expression as TeX, and TeX as plain text."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from quizgen.conventions import Notation
from quizgen.figures import trimmed
from quizgen.formulas.expressions import SUMMARIES, Expression
from quizgen.formulas.graph import Graph

# How tightly a piece of TeX holds together, which decides where brackets go.
LOOSE, SUM, PRODUCT, POWER, ATOM = range(5)
Piece = tuple[str, int]
_RELATIONS = {
    "<=": r"\le",
    ">=": r"\ge",
    "==": "=",
    "!=": r"\ne",
    "and": r"\text{ and }",
    "or": r"\text{ or }",
}
_LOOKED_UP = {"p_of_f": r"p_F", "p_of_t": r"p_t", "critical_t": r"t_{\text{cutoff}}"}


def symbol(graph: Graph, name: str, notation: Notation) -> str:
    wording = graph[name].symbol
    return wording.of(notation) if wording else rf"\text{{{name.replace('_', ' ')}}}"


@lru_cache(maxsize=4096)
def in_symbols(graph: Graph, expression: Expression, notation: Notation) -> str:
    def named(node: Expression) -> Piece | None:
        if node.op != "name":
            return None
        formula = graph.formula(node.name)
        if formula and not graph[node.name].symbol and graph.is_column(node):
            return _write(formula, named)
        text = symbol(graph, node.name, notation)
        return text, SUM if re.match(r"[^({]* [-+] ", text) else POWER if "^" in text else ATOM

    return _write(expression, named)[0]


def in_numbers(expression: Expression, number: Callable[[Expression], tuple[str, bool]]) -> str:
    """With each name and sum replaced. `number` gives its text, and whether it is negative."""

    def replaced(node: Expression) -> Piece | None:
        if node.op != "name" and node.op not in SUMMARIES:
            return None
        text, negative = number(node)
        return text, SUM if negative else ATOM

    return _write(expression, replaced)[0]


def equation(sides: Iterable[str]) -> str:
    """A side that only repeats another is left out."""
    return " = ".join({plain(side): side for side in sides}.values())


def _write(node: Expression, leaf: Callable[[Expression], Piece | None]) -> Piece:
    if piece := leaf(node):
        return piece
    if node.op == "number":
        return trimmed(node.number, 8, minus="-"), ATOM
    pieces = [_write(arg, leaf) for arg in node.args]
    bare = [text for text, _ in pieces]

    def held(index: int, tightness: int) -> str:
        text, own = pieces[index]
        return text if own >= tightness else f"({text})"

    match node.op:
        case "+" | "-":
            return f"{held(0, SUM)} {node.op} {held(1, PRODUCT)}", SUM
        case "*":
            left, right = held(0, PRODUCT), held(1, PRODUCT)
            side_by_side = (left.endswith(")") and right.startswith("(")) or re.fullmatch("[XY]", right)
            return (f"{left}{right}" if side_by_side else rf"{left} \times {right}"), PRODUCT
        case "/":
            return rf"\frac{{{bare[0]}}}{{{bare[1]}}}", POWER
        case "^":
            return f"{held(0, ATOM)}^{{{bare[1]}}}", POWER
        case "negate":
            return f"-{held(0, PRODUCT)}", SUM
        case "sqrt":
            return rf"\sqrt{{{bare[0]}}}", POWER
        case "abs":
            return f"|{bare[0]}|", ATOM
        case "sum":
            return rf"\Sigma {held(0, PRODUCT)}", PRODUCT
        case "precise":
            return pieces[0]
        case "if":
            return rf"{bare[1]} \text{{ if }} {bare[0]} \text{{, or else }} {bare[2]}", LOOSE
        case "<" | ">" | "<=" | ">=" | "==" | "!=" | "and" | "or":
            return f"{held(0, SUM)} {_RELATIONS.get(node.op, node.op)} {held(1, SUM)}", LOOSE
    function = _LOOKED_UP.get(node.op, rf"\text{{{node.op}}}")
    return f"{function}({', '.join(bare)})", ATOM


_SIGNS = {
    "alpha": "α", "beta": "β", "rho": "ρ", "mu": "μ", "sigma": "σ", "eta": "η", "epsilon": "ε",
    "Delta": "Δ", "Sigma": "Σ", "sum": "Σ", "times": "×", "cdot": "·", "div": "÷", "approx": "≈",
    "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "pm": "±", "infty": "∞",
    "ldots": "…", "dots": "…", "quad": "  ", "qquad": "  ", "left": "", "right": "",
    ",": " ", ";": " ", " ": " ", "!": "",
}  # fmt: skip
_ACCENTS = {"hat": "\u0302", "widehat": "\u0302", "bar": "\u0304", "overline": "\u0304"}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|⟦\d+⟧|.", re.DOTALL)
_ONE_THING = re.compile(r"[^\s/()]+(\([^()]*\))?²?|√?\([^()]*\)²?")


@lru_cache(maxsize=4096)
def plain(tex: str) -> str:
    """TeX as a line of Unicode, such as "b = SP / SS_X". Slots such as ⟦0⟧ are kept."""
    tokens = _TOKEN.findall(tex)[::-1]

    def bracketed(text: str) -> str:
        return text if _ONE_THING.fullmatch(text) else f"({text})"

    def argument(words: bool = False) -> str:
        while tokens and tokens[-1] == " ":
            tokens.pop()
        return item(words) if tokens else ""

    def item(words: bool = False) -> str:
        token: str = tokens.pop()
        command = token[1:] if token.startswith("\\") else None
        if token == "{":
            inner = ""
            while tokens and tokens[-1] != "}":
                inner += item(words)
            del tokens[-1:]
            return inner
        if token == "^":
            power = argument()
            return {"2": "²", "3": "³"}.get(power) or f"^{bracketed(power)}"
        if token == "_":
            index = argument()
            return index.translate(_SUBSCRIPTS) if index.isdigit() else f"_{index}"
        if command in ("frac", "dfrac", "tfrac"):
            return f"{bracketed(argument())} / {bracketed(argument())}"
        if command == "sqrt":
            return f"√{bracketed(argument())}"
        if command in _ACCENTS:
            return (argument() + _ACCENTS[command]).replace("Y\u0302", "Ŷ").replace("Z\u0302", "Ẑ")
        if command in ("text", "mathit", "mathrm", "mathbf", "textit", "operatorname"):
            return argument(words=True)
        if command in ("Sigma", "sum") and tokens[-1:] == [" "]:
            tokens.pop()
        if command is not None:
            return _SIGNS.get(command, command)
        return "−" if token == "-" and not words else token

    text = ""
    while tokens:
        text += item()
    return re.sub(" +", " ", text).strip()
