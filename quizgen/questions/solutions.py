"""Write out a worked solution from the formula graph."""

from collections.abc import Callable, Iterable, Iterator, Sequence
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
    return worked_solutions([entries], scheme.working, scheme.conventions.notation)[0]


def worked_solutions(
    outlines: Sequence[Iterable[Block | Steps]], work: Callable[[], Working], notation: Notation
) -> list[tuple[Block, ...]]:
    """For each dataset in a batch. A calculation is written out for all of them at once."""
    written: dict[Steps, list[tuple[Block, ...]]] = {}
    working, solutions = None, []
    for column, entries in enumerate(outlines):
        blocks: list[Block] = []
        for entry in entries:
            if not isinstance(entry, Steps):
                blocks.append(entry)
                continue
            if entry not in written:
                working = working or work()
                in_turn = _written_out(entry, working, notation, len(outlines))
                written[entry] = list(zip(*in_turn, strict=True))
            blocks += written[entry][column]
        solutions.append(tuple(blocks))
    return solutions


class _Step(NamedTuple):
    name: str
    asked: int | None
    words: str
    # None for a figure that is read from the question.
    formula: Expression | None
    # The table that comes before it.
    columns: Sequence[steps.Column] = ()


def _written_out(entry: Steps, working: Working, notation: Notation, size: int) -> Iterator[Sequence[Block]]:
    """Each block in turn, for every dataset."""
    key = working.key
    for name, asked, words, formula, columns in _in_order(working.plan, entry, notation):
        places = list(map(int, steps.each(working.places(name), size))) if asked is None else [asked] * size
        if formula is None:
            values, is_p = steps.each(key[name], size), working.graph[name].kind == "p_value"
            shown = map(p_value, values) if is_p else map(steps.in_working, values, places)
            yield [Text(words, (text,)) for text in shown]
            continue
        if columns and (people := len(working.inputs["x"])) <= _LONGEST_TABLE:
            yield [Text("Set out the working in columns.")] * size
            header: tuple[str | Text, ...] = ("Person", *[Text(f"${column.heading}$") for column in columns])
            names = [*map(str, range(1, people + 1)), "Sum"]
            cells = zip(*[column.cells(key, working.decimals, size) for column in columns], strict=True)
            yield [Table(header, tuple(zip(names, *own, strict=True))) for own in cells]
        lines = steps.worked_lines(
            formula, key, notation, places, name=name, rounded=asked is not None, result=key[name]
        )
        yield [Text(f"{words}\n\n$${line.tex}$$", line.numbers) for line in lines]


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
