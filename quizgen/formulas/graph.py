"""The formula graph: each quantity once, with its names, its routes and the mistakes made on it."""

import keyword
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, TypeAdapter, model_validator

from quizgen.conventions import Notation
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.formulas.expressions import FUNCTIONS, SUMMARIES, Expression, parse
from quizgen.yamlfiles import Document, Slug, Spec

Kind = Literal["number", "count", "proportion", "percent", "p_value"]
# Names that spelling alone would match to the wrong statistic, or to none.
_OFTEN_MEANT = {
    "r2": "r_squared",
    "rsq": "r_squared",
    "slope": "b",
    "intercept": "a",
    "t": "t_b",
    "ss_error": "ss_residual",
}
SCORES = ("x", "y", "x2")
# How deep a formula may be, with all that it rests on written out.
MAX_CHAIN = 120


class Wording(Spec):
    """Words or a symbol in each notation. A single text serves both."""

    prediction: str = Field(max_length=200)
    model: str = Field(max_length=200)

    @model_validator(mode="before")
    @classmethod
    def _one_for_both(cls, value: Any) -> Any:
        return {"prediction": value, "model": value} if isinstance(value, str) else value

    def of(self, notation: Notation) -> str:
        return self.prediction if notation == "prediction" else self.model


def _formula_alone(value: Any) -> Any:
    return {"formula": value} if isinstance(value, str) else value


class Route(Spec):
    formula: str
    step: str | None = Field(None, max_length=300, description="Its sentence in a worked solution.")
    use: Literal["always", "last", "backwards"] = Field(
        "always",
        description="last: only when this quantity is the answer. backwards: only with no raw data.",
    )
    within: float = Field(0.25, gt=0, le=1, description="The most that rounding may move it, as a share.")


class Mistake(Spec):
    formula: str = Field(description="What the student works out instead.")
    says: str = Field(max_length=600, description="Names the slip without giving the answer away.")
    when: str | None = Field(None, description="The condition under which this is a mistake.")


class Quantity(Spec):
    formula: str | None = Field(None, description="How it is worked out, such as sqrt(ms_residual).")
    name: Wording | None = Field(None, description="What the course calls it.")
    symbol: Wording | None = Field(None, description="Its symbol, in TeX.")
    step: str | None = Field(None, max_length=300, description="Its sentence in a worked solution.")
    kind: Kind = "number"
    decimals: int | None = Field(None, ge=0, le=8)
    figures: int = Field(1, ge=0, le=6, description="More decimals are asked for to keep this many figures.")
    least: float | None = Field(None, description="Its lowest possible value.")
    most: float | None = Field(None, description="Its highest possible value.")
    tied: bool = Field(
        False, description="Its rounding error moves with that of its inputs, as a's with b's."
    )
    routes: dict[Slug, Annotated[Route, BeforeValidator(_formula_alone)]] = Field(
        default={}, max_length=16, description="Other legitimate ways to work it out."
    )
    mistakes: dict[Slug, Mistake] = Field(default={}, max_length=16)

    def expressions(self) -> Iterator[tuple[tuple[str, ...], str]]:
        """Each expression in it, with its place."""
        if self.formula:
            yield ("formula",), self.formula
        for name, route in self.routes.items():
            yield ("routes", name, "formula"), route.formula
        for name, mistake in self.mistakes.items():
            yield ("mistakes", name, "formula"), mistake.formula
            if mistake.when:
                yield ("mistakes", name, "when"), mistake.when


QuantitySpec = Annotated[Quantity, BeforeValidator(_formula_alone)]


class Belief(Spec):
    """A misconception that is a claim rather than a calculation."""

    claim: str
    says: str


class _GraphFile(Spec):
    quantities: dict[str, QuantitySpec] = Field(default={})
    beliefs: dict[Slug, Belief] = Field(default={})


class Graph:
    """Quantities by name. One with no formula is an input: scores, or a figure that the question supplies."""

    def __init__(self, quantities: Mapping[str, Quantity], beliefs: Mapping[str, Belief]) -> None:
        self.quantities = dict(quantities)
        self.beliefs = beliefs
        self._ancestors: dict[str, frozenset[str]] = {}
        self._depths: dict[str, int] = {}
        self._columns: dict[str, bool] = {}

    def __getitem__(self, name: str) -> Quantity:
        try:
            return self.quantities[name]
        except KeyError:
            raise self.unknown(name) from None

    def unknown(self, name: str, others: Iterable[str] = ()) -> QuizgenError:
        meant = _OFTEN_MEANT.get(name.lower(), name)
        return QuizgenError(f'unknown name "{name}".{did_you_mean(meant, [*self.quantities, *others])}')

    def formula(self, name: str) -> Expression | None:
        source = self[name].formula
        return None if source is None else parse(source)

    def name_of(self, name: str, notation: Notation) -> str:
        wording = self[name].name
        return wording.of(notation) if wording else name.replace("_", " ")

    def ancestors(self, name: str, _chain: tuple[str, ...] = ()) -> frozenset[str]:
        """The name, and all that its formula rests on."""
        if name in _chain:
            circle = " → ".join((*_chain[_chain.index(name) :], name))
            raise QuizgenError(f'"{name}" is defined from itself ({circle}).')
        if name not in self._ancestors:
            formula = self.formula(name)
            above = [self.ancestors(used, (*_chain, name)) for used in (formula.names if formula else ())]
            self._depths[name] = 1 + self._depth(formula) if formula else 0
            if self._depths[name] > MAX_CHAIN:
                raise QuizgenError(f'"{name}" rests on a chain of over {MAX_CHAIN} operations. Simplify it.')
            self._ancestors[name] = frozenset({name}).union(*above)
        return self._ancestors[name]

    def _depth(self, expression: Expression) -> int:
        return (
            1 + max(map(self._depth, expression.args))
            if expression.args
            else self._depths.get(expression.name, 0)
        )

    def inputs_of(self, expression: Expression) -> set[str]:
        return {
            above for name in expression.names for above in self.ancestors(name) if not self[above].formula
        }

    def is_column(self, expression: Expression) -> bool:
        """Whether it has a value for each person, rather than one for the dataset."""
        if expression.op != "name":
            return expression.op not in SUMMARIES and any(self.is_column(arg) for arg in expression.args)
        if expression.name not in self._columns:
            formula = self.formula(expression.name)
            self._columns[expression.name] = self.is_column(formula) if formula else expression.name in SCORES
        return self._columns[expression.name]

    def check(self, expression: Expression, *, column: bool = False, random: bool = False) -> Expression:
        """Refuse unknown names, circles, and a column of scores where one figure is wanted."""
        for name in expression.names:
            self.ancestors(name)
        for node in expression.walk():
            if node.op in SUMMARIES and not self.is_column(node.args[0]):
                raise QuizgenError(
                    f"{node.op}() needs a column of scores, such as {node.op}(x). "
                    "To compare two figures, use smaller() or larger()."
                )
            if node.op == "precise" and (node.args[0].op != "name" or self.is_column(node)):
                raise QuizgenError("precise() takes the name of one figure, such as precise(b).")
            if node.op == "random" and not random:
                raise QuizgenError('random() can be used only under "values".')
        if not column and self.is_column(expression):
            raise QuizgenError("this has a value for each person. Use sum() or mean() to make it one figure.")
        return expression

    def extended(self, additions: Mapping[str, Quantity]) -> "Graph":
        """With an author's quantities. A known name gains the routes and mistakes given for it."""
        quantities = dict(self.quantities)
        for name, added in additions.items():
            known = quantities.get(name)
            quantities[name] = added if known is None else _merged(known, added)
        return Graph(quantities, self.beliefs)

    def step_sentence(self, name: str, formula: str, notation: Notation) -> str:
        quantity = self[name]
        own = [quantity.step] * (quantity.formula == formula)
        own += [route.step for route in quantity.routes.values() if route.formula == formula]
        called = self.name_of(name, notation)
        return next(filter(None, own), f"Find {called}." if "'s " in called else f"Find the {called}.")

    def check_addition(self, name: str, given: "Quantity | str", *, supplied: bool) -> None:
        """Refuse an author's quantity or value whose name or formula would change the course's own."""
        if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name) or name in FUNCTIONS:
            raise QuizgenError(f'"{name}" cannot be a name. Use letters and underscores, as in se_estimate.')
        known = self.quantities.get(name)
        defines = isinstance(given, str) or given.formula
        if known and defines and not (isinstance(given, str) and name.endswith("_new") and not known.formula):
            raise QuizgenError(
                f'"{name}" is built in. Choose another name, or add only routes and mistakes to it.'
            )
        if isinstance(given, Quantity) and not known and bool(defines) == supplied:
            problem = 'is also under "values"' if supplied else 'needs a "formula"'
            raise QuizgenError(f'"{name}" {problem}.{did_you_mean(name, self.quantities) * (not supplied)}')

    def route_named(self, name: str, route: str) -> str:
        """Its formula. The main one is called "formula"."""
        known = {"formula": self[name].formula} | {key: one.formula for key, one in self[name].routes.items()}
        if not (formula := known.get(route)):
            raise QuizgenError(f'"{name}" has no route called "{route}". Its routes are: {", ".join(known)}.')
        return formula


def _merged(known: Quantity, added: Quantity) -> Quantity:
    changes = {setting: getattr(added, setting) for setting in added.model_fields_set}
    both = {"routes": known.routes | added.routes, "mistakes": known.mistakes | added.mistakes}
    return known.model_copy(update=changes | both)


def _on_its_own_scale(quantity: Quantity) -> Quantity:
    """The course's figures have natural scales, so an F of 0.003 is 0.00. Only slopes get more decimals."""
    return quantity if "figures" in quantity.model_fields_set else quantity.model_copy(update={"figures": 0})


@cache
def regression_graph() -> Graph:
    files = [Document.read(path).parse(_GraphFile) for path in sorted(Path(__file__).parent.glob("*/*.yaml"))]
    return Graph(
        {name: _on_its_own_scale(quantity) for file in files for name, quantity in file.quantities.items()},
        {name: belief for file in files for name, belief in file.beliefs.items()},
    )


@cache
def _additions() -> TypeAdapter[dict[str, Quantity]]:
    return TypeAdapter(dict[str, Quantity])


def additions_as_text(additions: Mapping[str, Quantity]) -> str:
    """An author's quantities in the form that a stored question keeps."""
    return _additions().dump_json(dict(additions), exclude_defaults=True).decode() if additions else ""


@lru_cache(maxsize=256)
def graph_with(additions: str) -> Graph:
    graph = regression_graph()
    return graph.extended(_additions().validate_json(additions)) if additions else graph
