"""What can be worked out from what a question shows, and along which routes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from quizgen.errors import QuizgenError
from quizgen.formulas.expressions import Expression, parse
from quizgen.formulas.graph import Graph, Mistake, Route
from quizgen.formulas.rounding import RoundedRoute

MAX_STAGES = 600
# Terms in one formula with its columns written out, and in all that a question evaluates.
MAX_ROUTE_SIZE = 200
MAX_TERMS = 8000
# A shortcut that strays further than this has failed, and shows nothing of honest rounding.
LOST = 0.1
# With no raw data, longer detours than this from the figures shown only go round in circles.
_LONGEST_DETOUR = 4


@dataclass(frozen=True, eq=False)
class Way:
    """A route, and the stage that supplies each of its uncertain inputs."""

    route: RoundedRoute
    inputs: tuple["Stage", ...]
    within: float
    is_main: bool
    is_backwards: bool

    @property
    def is_shortcut(self) -> bool:
        return self.within < LOST


@dataclass(frozen=True, eq=False)
class Stage:
    """A quantity, and the ways to it that do not pass through what it is wanted for. A given has none."""

    name: str
    ways: tuple[Way, ...]
    never_negative: bool = False

    def is_limited(self, way: Way) -> bool:
        """Only a figure that may be near zero, reached by its main formula, can fairly be far out."""
        return self.never_negative or not way.is_main

    @cached_property
    def alike(self) -> list[list[Way]]:
        """The ways, in groups that are held to one limit. A shortcut is judged on its own."""
        groups: dict[object, list[Way]] = {}
        for way in self.ways:
            limit = way if way.is_shortcut else self.is_limited(way) and way.within
            groups.setdefault(limit, []).append(way)
        return list(groups.values())


@dataclass(frozen=True)
class Shown:
    """What a question puts before the student."""

    # The inputs at hand: the raw scores if they are shown, and the question's own values.
    inputs: tuple[str, ...]
    # Quantities that are printed: their decimals, and the significant figures that they keep at least.
    givens: dict[str, tuple[int, int]] = field(default_factory=dict)
    # The route that the key and the worked solution take, where it is not the main formula.
    methods: dict[str, str] = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.inputs, tuple(self.givens.items()), tuple(self.methods.items())))


class Plan:
    def __init__(self, graph: Graph, shown: Shown) -> None:
        self.graph = graph
        self.shown = shown
        self.has_scores = "x" in shown.inputs
        # The formula that the key takes for each quantity that can be worked out.
        self.sources: dict[str, str] = {}
        self._effort = dict.fromkeys((*shown.inputs, *shown.givens), 0)
        self._choose_formulas()
        self.formulas = {name: parse(source) for name, source in self.sources.items()}
        # Those of them that are not the quantity's main formula.
        self.detours = {
            name: self.formulas[name]
            for name, source in self.sources.items()
            if source != graph[name].formula
        }
        self._routes: dict[tuple[str, bool], list[Route]] = {}
        self._mistakes: dict[str, list[tuple[str, Mistake]]] = {}
        self._stages: dict[tuple[str, frozenset[str], bool], Stage | None] = {}
        self._shared: dict[object, Stage] = {}
        self._ways: dict[object, Way] = {}
        self._rounded: dict[tuple[str, frozenset[str]], RoundedRoute] = {}
        self._reach: dict[str, frozenset[str]] = {}
        self._orders: dict[str, tuple[str, ...]] = {}
        self._tied = frozenset(name for name, quantity in graph.quantities.items() if quantity.tied)
        self._terms = 0

    def can_find(self, names: Collection[str]) -> bool:
        return all(name in self._effort for name in names)

    def rests_on(self, name: str) -> tuple[str, ...]:
        """The quantities worked out on the way to `name`, in the order of working, ending with it."""
        if name in self.formulas and name not in self._orders:
            earlier = (step for used in self.formulas[name].names for step in self.rests_on(used))
            self._orders[name] = (*dict.fromkeys(earlier), name)
        return self._orders.get(name, ())

    def routes(self, name: str, *, last: bool = False) -> Sequence[Route]:
        """The main formula and the other routes, where the question gives what they need."""
        if (name, last) not in self._routes:
            every = self._every_route(name, last=last)
            self._routes[name, last] = [route for route in every if self.can_find(parse(route.formula).names)]
        return self._routes[name, last]

    def mistakes(self, name: str) -> Sequence[tuple[str, Mistake]]:
        if name not in self._mistakes:
            every = self.graph[name].mistakes.items()
            self._mistakes[name] = [pair for pair in every if self.can_find(parse(pair[1].formula).names)]
        return self._mistakes[name]

    def rounded(self, formula: str, settled: Collection[str] = ()) -> RoundedRoute:
        tied = self._tied.intersection((*settled, *self.shown.givens))
        if (formula, tied) not in self._rounded:
            self._refuse_if_huge(parse(formula))
            self._rounded[formula, tied] = RoundedRoute(self.graph, parse(formula), tied)
            self._count(self._rounded[formula, tied])
        return self._rounded[formula, tied]

    def stage(self, name: str, *, last: bool = False) -> Stage:
        """All the ways to a quantity that `can_find`; `last` when it is the answer, not an ingredient."""
        return self._stage(name, frozenset(), last) or Stage(name, ())

    def _every_route(self, name: str, *, last: bool) -> Iterator[Route]:
        quantity = self.graph[name]
        if quantity.formula:
            yield _main_route(quantity.formula)
        wanted = {"always": True, "last": last, "backwards": not self.has_scores}
        yield from (route for route in quantity.routes.values() if wanted[route.use])

    def _choose_formulas(self) -> None:
        """With raw scores, a quantity takes its main formula; without, the shortest way from the givens."""
        pending = {}
        for name in self.graph.quantities:
            if name in self.shown.methods:
                pending[name] = [self.graph.route_named(name, self.shown.methods[name])]
            elif name not in self._effort:
                routes = [route.formula for route in self._every_route(name, last=not self.has_scores)]
                pending[name] = routes[:1] if self.has_scores else routes
        while True:
            ready = [
                (1 + sum(self._effort[used] for used in parse(formula).names), name, formula)
                for name, formulas in pending.items()
                if name not in self._effort
                for formula in formulas
                if self.can_find(parse(formula).names)
            ]
            if not ready:
                return
            least = min(effort for effort, _, _ in ready)
            for effort, name, formula in ready:
                if name not in self._effort and (effort == least or self.has_scores):
                    self._effort[name], self.sources[name] = effort, formula

    def _stage(self, name: str, wanted_for: frozenset[str], last: bool = False) -> Stage | None:
        if name in self.shown.givens:
            return self._shared.setdefault(name, Stage(name, ()))
        if name in wanted_for or (not self.has_scores and len(wanted_for) > _LONGEST_DETOUR):
            return None
        key = (name, wanted_for & self._reachable(name) if self.has_scores else wanted_for, last)
        if key not in self._stages:
            if len(self._stages) > MAX_STAGES:
                raise QuizgenError("these quantities have too many routes through one another. Remove some.")
            found = (self._way(name, route, key[1] | {name}) for route in self.routes(name, last=last))
            ways = tuple(way for way in found if way)
            ways = ways if self.has_scores else _without_detours(ways)
            stage = Stage(name, ways, never_negative=self.graph[name].least == 0)
            self._stages[key] = self._shared.setdefault((name, ways), stage) if ways else None
        return self._stages[key]

    def _way(self, name: str, route: Route, wanted_for: frozenset[str]) -> Way | None:
        rounded = self.rounded(route.formula)
        inputs = []
        for used in rounded.uncertain:
            stage = self._stage(used, wanted_for)
            if stage is None:
                return None
            inputs.append(stage)
        is_main = route.formula == self.sources.get(name)
        way = Way(rounded, tuple(inputs), route.within, is_main, route.use == "backwards")
        if self._ways.setdefault((name, rounded, way.inputs), way) is way:
            self._count(rounded)
        return self._ways[name, rounded, way.inputs]

    def _count(self, route: RoundedRoute) -> None:
        self._terms += route.size
        if self._terms > MAX_TERMS:
            raise QuizgenError(f"a question's routes and mistakes may have {MAX_TERMS:,} terms in all.")

    def _reachable(self, name: str) -> frozenset[str]:
        if name not in self._reach:
            seen: set[str] = set()
            pending = [name]
            while pending:
                for route in self.routes(pending.pop()):
                    fresh = set(self.rounded(route.formula).uncertain) - seen
                    seen |= fresh
                    pending += fresh - set(self.shown.givens)
            self._reach[name] = frozenset(seen)
        return self._reach[name]

    def _refuse_if_huge(self, formula: Expression) -> None:
        """Columns are written out in full, so columns defined from columns can multiply."""
        pending, size = [formula], 0
        while pending:
            for node in pending.pop().walk():
                size += 1
                inner = self.graph.formula(node.name) if node.op == "name" else None
                if inner and (self.graph.is_column(node) or self.graph[node.name].tied):
                    pending.append(inner)
            if size > MAX_ROUTE_SIZE:
                raise QuizgenError(f"written out in full, a formula may have {MAX_ROUTE_SIZE} terms at most.")


def _without_detours(ways: tuple[Way, ...]) -> tuple[Way, ...]:
    """With only printed figures to go on, nobody takes a long way round, with all its rounding."""
    ways = tuple(way for way in ways if not any(used.ways for used in way.inputs)) or ways
    for main in (way for way in ways if way.is_main):
        if main.route.formula.op == "/" and len(main.inputs) == 1:
            return (main,)  # A sum of squares over its degrees of freedom.
        if main.route.formula.op in ("+", "-"):
            return tuple(way for way in ways if way.route.formula.op != "/" or not way.is_backwards)
    return ways


@lru_cache(maxsize=1024)
def _main_route(formula: str) -> Route:
    return Route(formula=formula)


@lru_cache(maxsize=256)
def plan_for(graph: Graph, shown: Shown) -> Plan:
    return Plan(graph, shown)
