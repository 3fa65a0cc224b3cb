"""Hints, a step at a time, taken from the worked solution. None holds a value that is still asked for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from quizgen.figures import MINUS
from quizgen.formulas import tex
from quizgen.grading.numbers import NUMBER_IN_WORDS
from quizgen.grading.tolerance import holds
from quizgen.questions.blocks import Block, Table, Text
from quizgen.questions.question import Answer, Question
from quizgen.questions.solutions import Steps, worked_solution

_FIGURE = re.compile(rf"{MINUS}?\d*\.?\d+")
_ANY_NUMBER = re.compile(rf"\d|{NUMBER_IN_WORDS}", re.IGNORECASE)
_LINE = (
    "Pick a low and a high value of $X$, and put each into the prediction rule. "
    "Each $X$, with its predicted score, is a point on the line."
)
_SAYS_NOTHING = "I have no answer yet."


@dataclass(frozen=True, slots=True)
class Hint:
    """What to do next. Its `working` waits for the following hint, so that the student can try it first."""

    words: Text
    formula: tuple[Text, ...] = ()
    working: tuple[Block, ...] = ()
    # The quantity that the step finds, if any.
    quantity: str = ""

    @property
    def blocks(self) -> tuple[Block, ...]:
        return (self.words, *(self.working or self.formula))


def hints_for(question: Question, part_number: int) -> list[Hint]:
    own, *later = question.outline.parts[part_number:]
    ranges = list(_ranges_still_asked(question, [*own, *(entry for part in later for entry in part)]))
    hints = [_step_hint(question, name, places, ranges) for name, places in _quantities(own)]
    if any(hint.quantity not in question.scheme.plan.formulas for hint in hints):
        # For a figure that is read off, the author's explanation says where to look.
        hints += [Hint(text) for text in own if isinstance(text, Text) and _is_only_words(text)]
    for answer in question.parts[part_number].answers:
        hints += [Hint(text) for text in _by_kind(question, answer)]
    return hints


def _quantities(entries: Iterable[Block | Steps]) -> list[tuple[str, int | None]]:
    return [step for entry in entries if isinstance(entry, Steps) for step in entry.quantities]


def _ranges_still_asked(question: Question, entries: list[Block | Steps]) -> Iterator[tuple[float, float]]:
    key = question.scheme.working().key
    for name, places in _quantities(entries):
        if places is not None:
            value, half = key[name].item(), 0.5 * 10.0**-places if places else 0.0
            yield value - half, value + half


def _step_hint(
    question: Question, name: str, places: int | None, ranges: Sequence[tuple[float, float]]
) -> Hint:
    plan, notation = question.scheme.plan, question.scheme.conventions.notation
    symbol, formula = tex.symbol(plan.graph, name, notation), plan.formulas.get(name)
    if formula is None:
        called = plan.graph.name_of(name, notation)
        return Hint(Text(f"There is nothing to work out: the question gives the {called}."), quantity=name)
    *tables, line = worked_solution([Steps(((name, places),))], question.scheme)
    assert isinstance(line, Text)
    words, _, equation = line.source.rpartition("\n\n")
    in_symbols = (Text(f"$${symbol} = {tex.in_symbols(plan.graph, formula, notation)}$$"),)
    working = (*tables, Text(equation, line.values))
    # Another quantity can equal the one asked for, as SS_Y does SS_total, or r does β.
    is_safe = places is None and not any(_gives_away(block, ranges) for block in working)
    # A formula that only names another figure would be the answer itself.
    has_formula = bool(formula.names) and formula.op != "name" and plan.graph[name].kind != "p_value"
    return Hint(Text(words), in_symbols if has_formula else (), working if is_safe else (), name)


def _gives_away(block: Block, ranges: Sequence[tuple[float, float]]) -> bool:
    texts = block.values if isinstance(block, Text) else ()
    if isinstance(block, Table):
        texts = tuple(str(cell) for row in block.rows for cell in row[1:])
        # A table of scores is bound to hold the small whole numbers that degrees of freedom are.
        ranges = [(low, high) for low, high in ranges if low != high]
    figures = [float(found.replace(MINUS, "-")) for text in texts for found in _FIGURE.findall(text)]
    return any(holds(span, figure) for span in ranges for figure in figures)


def _is_only_words(text: Text) -> bool:
    return not _ANY_NUMBER.search(str(text))


def _by_kind(question: Question, answer: Answer) -> Iterator[Text]:
    if answer.kind == "line":
        yield Text(_LINE)
    elif answer.kind == "term" and len(answer.key) > 3:
        words = len(answer.key.split())
        length = "is one word" if words == 1 else f"has {words} words"
        yield Text(f"The term {length}, and begins with “⟦0⟧”.", (answer.key[0],))
    elif answer.kind == "writing":
        # What the marker asks of an answer that says nothing names each point, and gives no value.
        for criterion in question.grade({answer.id: _SAYS_NOTHING}).marks[answer.id].criteria:
            if criterion.feedback and criterion.id != "no_causal_claim":
                yield Text("⟦0⟧", (criterion.feedback,))
