"""Write out a worked solution from the formula graph."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Annotated, Literal

from pydantic import Discriminator

from quizgen.figures import p_value
from quizgen.formulas import steps, tex
from quizgen.formulas.working import Working
from quizgen.grading.scheme import Scheme
from quizgen.questions.blocks import Block, Table, Text
from quizgen.questions.slots import static_text

# With more people than this, nobody reads the columns: the sums are given alone.
_LONGEST_TABLE = 20


@dataclass(frozen=True, slots=True)
class Steps:
    """Stands for the calculation of these quantities, each with the decimals asked for, or None."""

    quantities: tuple[tuple[str, int | None], ...]
    block: Literal["steps"] = "steps"


@dataclass(frozen=True, slots=True)
class Outline:
    """A worked solution, with its calculations still to be written out."""

    # One for each part of the question.
    parts: tuple[tuple[Annotated[Block | Steps, Discriminator("block")], ...], ...]
    # What the author says of the whole question, after its parts.
    closing: tuple[Annotated[Block, Discriminator("block")], ...] = ()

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


def worked_solution(entries: Iterable[Block | Steps], scheme: Scheme) -> tuple[Block, ...]:
    working = scheme.working()
    blocks: list[Block] = []
    for entry in entries:
        blocks += _written_out(entry, working, scheme) if isinstance(entry, Steps) else (entry,)
    return tuple(blocks)


def _written_out(entry: Steps, working: Working, scheme: Scheme) -> Iterator[Block]:
    plan, notation = working.plan, scheme.conventions.notation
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
    for name, asked in ordered:
        places = int(working.places(name).item()) if asked is None else asked
        if name not in formulas:
            symbol = tex.symbol(plan.graph, name, notation)
            value = working.key[name].item()
            is_p = plan.graph[name].kind == "p_value"
            shown = p_value(value) if is_p else steps.in_working(value, places)
            yield Text(f"Read this from the question: ${symbol}$ is ⟦0⟧.", (shown,))
            continue
        if tabled[:1] == [name] and len(scheme.scores["x"]) <= _LONGEST_TABLE:
            yield Text("Set out the working in columns.")
            yield _table(
                steps.columns([formulas[other] for other in tabled], working.key, notation, scheme.decimals)
            )
        words = static_text(
            plan.graph.step_sentence(name, plan.sources[name], notation), plan.graph, notation
        )
        line = steps.worked_line(
            formulas[name], working.key, notation, places, name=name, rounded=asked is not None
        )
        yield Text(f"{words}\n\n$${line.tex}$$", line.numbers)


def _table(columns: list[steps.Column]) -> Table:
    people = zip(*(column.cells for column in columns), strict=True)
    return Table(
        ("Person", *(Text(f"${column.heading}$") for column in columns)),
        (
            *((str(i), *cells) for i, cells in enumerate(people, 1)),
            ("Sum", *(column.total for column in columns)),
        ),
    )
