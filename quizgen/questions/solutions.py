"""Write out a worked solution from the formula graph."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from string import ascii_lowercase
from typing import ClassVar, NamedTuple

from quizgen.conventions import Notation
from quizgen.figures import p_value
from quizgen.formulas import steps, tex
from quizgen.formulas.expressions import Expression, parse
from quizgen.formulas.plan import Plan
from quizgen.formulas.working import Working
from quizgen.grading.scheme import Scheme
from quizgen.questions.blocks import Block, Table, Text
from quizgen.questions.slots import static_text
from quizgen.records import Record

# With more people than this, nobody reads the columns: the sums are given alone.
_LONGEST_TABLE = 20
# Too plain to deserve a line of a solution unless they are asked for.
_UNSPOKEN = frozenset({"n", "n_0", "n_1", "sd_divisor", "other_divisor", "df_regression"})

# Quantities, each with the decimals asked for, or None.
Wanted = tuple[tuple[str, int | None], ...]


class Steps(Record, frozen=True, tag_field="block", tag="steps"):
    """Stands for the calculation of these quantities, each with the decimals asked for, or None."""

    quantities: Wanted
    block: ClassVar[str] = "steps"


class Outline(Record, frozen=True):
    """A worked solution, with its calculations still to be written out."""

    # One for each part of the question.
    parts: tuple[tuple[Block | Steps, ...], ...]
    # What the author says of the whole question, after its parts.
    closing: tuple[Block, ...] = ()

    def __iter__(self) -> Iterator[Block | Steps]:
        """In reading order, with a heading for each part if there are several."""
        for letter, entries in zip(part_letters(len(self.parts)), self.parts, strict=True):
            if letter:
                yield Text(f"**Part ({letter})**")
            yield from entries
        yield from self.closing


def part_letters(parts: int) -> list[str]:
    """A part on its own has no letter."""
    return list(ascii_lowercase[:parts]) if parts > 1 else [""]


@lru_cache(maxsize=1024)
def steps_by_part(plan: Plan, parts: tuple[Wanted, ...]) -> list[tuple[Steps, ...]]:
    """What each part's solution works out: its own quantities, and what no earlier part has found."""
    done: set[str] = set()
    found: list[tuple[Steps, ...]] = []
    for asked in map(dict, parts):
        needed = dict.fromkeys(name for wanted in asked for name in plan.rests_on(wanted) or [wanted])
        shown = tuple(
            (name, asked.get(name))
            for name in needed
            if asked.get(name) is not None
            or not (name in done or name in _UNSPOKEN or plan.graph.is_column(parse(name)))
        )
        done.update(name for name, _ in shown)
        found.append((Steps(shown),) if shown else ())
    return found


def worked_solution(entries: Iterable[Block | Steps], scheme: Scheme) -> tuple[Block, ...]:
    working = scheme.working()
    blocks: list[Block] = []
    for entry in entries:
        blocks += _written_out(entry, working, scheme) if isinstance(entry, Steps) else (entry,)
    return tuple(blocks)


class _Step(NamedTuple):
    name: str
    asked: int | None
    words: str
    # None for a figure that is read from the question.
    formula: Expression | None
    # The table that comes before it.
    columns: Sequence[steps.Column] = ()


def _written_out(entry: Steps, working: Working, scheme: Scheme) -> Iterator[Block]:
    notation, key = scheme.conventions.notation, working.key
    for name, asked, words, formula, columns in _in_order(working.plan, entry, notation):
        places = int(working.places(name).item()) if asked is None else asked
        value = key[name].item()
        if formula is None:
            is_p = working.graph[name].kind == "p_value"
            yield Text(words, (p_value(value) if is_p else steps.in_working(value, places),))
            continue
        if columns and (people := len(scheme.scores["x"])) <= _LONGEST_TABLE:
            yield Text("Set out the working in columns.")
            names = [*map(str, range(1, people + 1)), "Sum"]
            yield Table(
                ("Person", *[Text(f"${column.heading}$") for column in columns]),
                tuple(zip(names, *[column.cells(key, scheme.decimals) for column in columns], strict=True)),
            )
        line = steps.worked_line(
            formula, key, notation, places, name=name, rounded=asked is not None, value=value
        )
        yield Text(f"{words}\n\n$${line.tex}$$", line.numbers)


@lru_cache(maxsize=1024)
def _in_order(plan: Plan, entry: Steps, notation: Notation) -> list[_Step]:
    """All of a calculation that is the same for every student."""
    graph = plan.graph
    formulas = {name: plan.formulas[name] for name, _ in entry.quantities if name in plan.formulas}
    # Sums of the raw scores need no table; the others share one, placed before the first of them.
    tabled = [
        name
        for name, formula in formulas.items()
        if any(node.op in ("sum", "mean") and steps.needs_columns(node) for node in formula.walk())
    ]
    # The table is written out in one go, so whatever it rests on comes before it.
    before = {used for name in tabled for used in plan.rests_on(name)[:-1]}
    ordered = sorted(entry.quantities, key=lambda step: step[0] not in before or step[0] in tabled)
    if any(used in tabled for name in before for used in plan.rests_on(name)):
        ordered = list(entry.quantities)
    found = []
    for name, asked in ordered:
        if name not in formulas:
            words = f"Read this from the question: ${tex.symbol(graph, name, notation)}$ is ⟦0⟧."
            found.append(_Step(name, asked, words, None))
            continue
        words = static_text(graph.step_sentence(name, plan.sources[name], notation), graph, notation)
        summed = [formulas[other] for other in tabled] if tabled[:1] == [name] else []
        found.append(_Step(name, asked, words, formulas[name], steps.columns_for(graph, summed, notation)))
    return found
