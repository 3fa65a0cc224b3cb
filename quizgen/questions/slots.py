"""Compile an author's text once, and fill its {{ slots }} for each student. A slot can run no code."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache

from quizgen import figures
from quizgen.conventions import Notation
from quizgen.datasets import names
from quizgen.datasets.scenarios import Variable
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.formulas import tex
from quizgen.formulas.expressions import Expression, from_syntax, syntax_tree
from quizgen.formulas.graph import SCORES, Graph, regression_graph
from quizgen.formulas.working import USUAL_DECIMALS, precision
from quizgen.questions.blocks import MATHS, Text
from quizgen.questions.filling import Filling

Words = Callable[[Filling], str]
_SLOT = re.compile(r"\{\{(?!\{)(.*?)\}\}", re.DOTALL)
_STATIC = re.compile(r"\s*(term|symbol)\.(\w+)\s*")
_SENTENCE_START = re.compile(
    r"(?:\A|\n\s*\n|(?<!\b[ie]\.[eg])[.?!][\"”’)*]*\s|^\s*[-*]\s)[\s*“\"]*\Z", re.MULTILINE
)
_RULE = r"\hat{Y} = {{ a }} {{ '−' if b < 0 else '+' }} {{ abs(b) }}X"

_ABOUT_A_VARIABLE: dict[str, Callable[[Variable], str]] = {
    "name": lambda variable: variable.name,
    "label": lambda variable: variable.heading,
    "unit": lambda variable: variable.unit,
    "units": lambda variable: variable.plural,
    "group0": lambda variable: _levels(variable)[0],
    "group1": lambda variable: _levels(variable)[1],
}
_WORDS: dict[str, Words] = {
    "researcher": lambda filling: names.researcher(filling.study_seed),
    "participant": lambda filling: names.participant(filling.seed),
    "people": lambda filling: filling.study.people,
    "person": lambda filling: filling.study.person,
    "study": lambda filling: _from_scenario(filling.study.story, filling),
    "band_name": lambda filling: filling.settings.conventions.band(filling.number("r_squared")),
    "p_statement": lambda filling: figures.p_statement(filling.number("p")),
}


@dataclass
class Needs:
    """What a template's texts use, gathered as they are compiled."""

    # The quantities printed, with their decimals and least significant figures.
    printed: dict[str, tuple[int, int]] = field(default_factory=dict)
    inputs: set[str] = field(default_factory=set)
    inputs_shown: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    shows_scores: bool = False
    shows_plot: bool = False
    displays: int = 0


@dataclass(frozen=True)
class Phrase:
    source: str
    slots: tuple[Words, ...]

    def __call__(self, filling: Filling) -> Text:
        if not self.slots:
            return Text(self.source)
        values = tuple([slot(filling) for slot in self.slots])
        filling.count(values)
        return Text(self.source, values)


@dataclass(frozen=True)
class Scope:
    graph: Graph
    notation: Notation
    decimals: int = USUAL_DECIMALS
    needs: Needs = field(default_factory=Needs)
    # Whether the text is part of the question, so that the figures in it are the student's to work from.
    in_question: bool = False
    in_scenario: bool = False

    def phrase(self, text: str) -> Phrase:
        slots: list[str] = []

        def numbered(slot: re.Match[str]) -> str:
            slots.append(slot[1].strip())
            return f"⟦{len(slots) - 1}⟧"

        text = re.sub(r"\{\{\s*rule\s*\}\}", lambda _: f"${_RULE}$", text.strip())
        source = _SLOT.sub(numbered, static_text(text, self.graph, self.notation))
        if "{{" in MATHS.sub("", source) or "}}" in MATHS.sub("", source):
            raise QuizgenError("a slot is not closed. It needs two braces at each end, as in {{ n }}.")
        in_maths = "".join(MATHS.findall(source))
        fills = []
        for index, slot in enumerate(slots):
            fill = self._slot(syntax_tree(slot), in_maths=f"⟦{index}⟧" in in_maths)
            before = source[: source.index(f"⟦{index}⟧")][-40:]
            if index and slots[index - 1] == "study":
                before = before.replace(f"⟦{index - 1}⟧", ".")
            is_capital = _SENTENCE_START.search(before) and slot != "p_statement"
            fills.append(_capitalised(fill) if is_capital else fill)
        return Phrase(source, tuple(fills))

    def expression(self, node: ast.expr) -> Expression:
        expression = from_syntax(node)
        for name in expression.names:
            if name not in self.graph.quantities:
                raise self.graph.unknown(name, SLOT_NAMES)
        self.graph.check(expression)
        self.needs.inputs |= self.graph.inputs_of(expression)
        self.needs.inputs_shown |= self.graph.inputs_of(expression) if self.in_question else set()
        return expression

    def condition(self, source: str) -> Expression:
        return self.expression(syntax_tree(source))

    def prints(self, name: str, decimals: int, significant: int) -> None:
        if self.in_question and self.graph[name].formula:
            # Where a figure is printed twice, a student may use the coarser.
            self.needs.printed[name] = min((decimals, significant), self.needs.printed.get(name, (99, 0)))

    def _slot(self, node: ast.expr, in_maths: bool = False) -> Words:
        match node:
            case ast.Constant(value=str() as text):
                return lambda _: text
            case ast.IfExp(test=test, body=body, orelse=orelse):
                holds, either, other = self.expression(test), self._slot(body), self._slot(orelse)
                return lambda filling: (either if filling.number(holds) else other)(filling)
            case ast.Call(func=ast.Name(id="fixed"), args=[value, ast.Constant(value=int() as places)]):
                return self._number(value, min(places, 10))
            case ast.Call(func=ast.Name(id="amount"), args=[value, ast.Name(id=role)]) if role in SCORES:
                return _with_unit(self._number(value), self._variable(role))
            case ast.Call(func=ast.Name(id="an"), args=[inner]):
                return _with_article(self._slot(inner))
            case ast.Call(func=ast.Name(id="fixed" | "amount" | "an")):
                raise QuizgenError("write these as fixed(b, 3), amount(b, y) and an(x.unit).")
            case ast.Attribute() | ast.Name() if isinstance(node, ast.Attribute) or node.id in _WORDS:
                if in_maths:
                    raise QuizgenError(f'"{ast.unparse(node)}" is words, so it belongs outside the $ signs.')
                return self._words(ast.unparse(node))
        return self._number(node)

    def _words(self, name: str) -> Words:
        owner, _, detail = name.partition(".")
        if self.in_scenario and owner in ("study", "words"):
            raise QuizgenError(f'a scenario\'s own text cannot use "{name}".')
        if owner in SCORES and detail in _ABOUT_A_VARIABLE:
            variable, about = self._variable(owner), _ABOUT_A_VARIABLE[detail]
            return lambda filling: about(variable(filling))
        if owner == "words":
            self.needs.words.add(detail)
            return lambda filling: _from_scenario(_word_of(filling, detail), filling)
        if name not in _WORDS:
            raise QuizgenError(f'unknown name "{name}".{did_you_mean(name, SLOT_NAMES)}')
        if name in ("study", "p_statement"):
            self.prints(*(("n", 0, 0) if name == "study" else ("p", 3, 0)))
        return _WORDS[name]

    def _variable(self, role: str) -> Callable[[Filling], Variable]:
        self.needs.inputs |= {role} - {"x", "y"}
        return lambda filling: getattr(filling.study, role)

    def _number(self, node: ast.expr, decimals: int | None = None) -> Words:
        expression = self.expression(node)
        inner = expression.args[0] if expression.op == "abs" else expression
        quantity = self.graph[inner.name] if inner.op == "name" else None
        if quantity is None or not quantity.formula:
            return _plain_number(expression, self.decimals, decimals, is_alpha=inner.name == "alpha")
        places, significant = precision(quantity, self.decimals, decimals)
        self.prints(inner.name, places, significant)
        if quantity.kind == "p_value" and decimals is None:
            return lambda filling: figures.p_value(filling.number(expression))

        def printed(filling: Filling) -> str:
            value = filling.number(expression)
            text = figures.fixed(
                value, figures.places_for(value, significant, places) if significant else places
            )
            cannot_pass_one = quantity.most == 1 or inner.name.startswith(("beta", "r_"))
            return figures.without_leading_zero(text) if cannot_pass_one else text

        return printed


SLOT_NAMES = [
    *_WORDS,
    *(f"{role}.{detail}" for role in SCORES for detail in _ABOUT_A_VARIABLE),
    *("rule", "data_table", "plot", "rubric", "spss_output", "jamovi_output", "r_output"),
]


def static_text(text: str, graph: Graph, notation: Notation) -> str:
    """With the slots that depend on the notation alone, `term.b` and `symbol.b`, written in."""

    def written(slot: re.Match[str]) -> str:
        static = _STATIC.fullmatch(slot[1])
        if not static:
            return slot[0]
        if static[1] == "symbol":
            symbol = tex.symbol(graph, static[2], notation)
            return symbol if any(start < slot.start() < end for start, end in maths) else f"${symbol}$"
        term = graph.name_of(static[2], notation)
        return _capital(term) if _SENTENCE_START.search(text[: slot.start()][-40:]) else term

    maths = [found.span() for found in MATHS.finditer(text)]
    return _SLOT.sub(written, text)


@lru_cache(maxsize=1024)
def scenario_phrase(text: str, notation: Notation = "prediction") -> Phrase:
    return Scope(regression_graph(), notation, in_scenario=True).phrase(text)


def _from_scenario(text: str, filling: Filling) -> str:
    return str(scenario_phrase(text, filling.settings.conventions.notation)(filling))


def _levels(variable: Variable) -> tuple[str, str]:
    if not variable.levels:
        raise QuizgenError('"group0" and "group1" need "two_groups: true" under "data".')
    return variable.levels


def _word_of(filling: Filling, name: str) -> str:
    if name not in filling.study.words:
        raise QuizgenError(f'this question needs a scenario whose "words" include "{name}".')
    return filling.study.words[name]


def _plain_number(expression: Expression, usual: int, decimals: int | None, is_alpha: bool) -> Words:
    def printed(filling: Filling) -> str:
        value = filling.number(expression)
        if decimals is not None:
            return figures.fixed(value, decimals)
        if is_alpha:
            return figures.without_leading_zero(
                figures.fixed(value, max(2, len(figures.trimmed(value, 6)) - 2))
            )
        # A figure that the question supplies is used exactly, so it is printed in full.
        return figures.trimmed(value, 8 if expression.op == "name" else figures.places_for(value, 2, usual))

    return printed


def _with_unit(number: Words, variable: Callable[[Filling], Variable]) -> Words:
    def printed(filling: Filling) -> str:
        text = number(filling)
        is_one = re.fullmatch(r"(−?1)(\.0*)?", text)
        return f"{is_one[1]} {variable(filling).unit}" if is_one else f"{text} {variable(filling).plural}"

    return printed


def _with_article(words: Words) -> Words:
    def printed(filling: Filling) -> str:
        text = words(filling)
        vowel_sound = re.match(
            r"(?!uni|us[eu]|eu|one\b)[aeiou]|hour|hon[eo]|8|1[18](?!\d)", text, re.IGNORECASE
        )
        return f"{'an' if vowel_sound else 'a'} {text}"

    return printed


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:] if text[:1].isascii() else text


def _capitalised(words: Words) -> Words:
    return lambda filling: _capital(words(filling))
