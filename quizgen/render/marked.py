"""Marked answers as HTML: what was typed, the model answer, the mark and its reason."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from jinja2 import Environment, pass_environment
from markupsafe import Markup

from quizgen.grading.marks import CriterionMark, Mark
from quizgen.questions.question import Answer, Question
from quizgen.render.blocks import blocks_html
from quizgen.render.evidence import highlighted, with_line_drawn, with_subscripts
from quizgen.render.markup import text_html
from quizgen.render.stencils import HOLE, stencilled
from quizgen.render.wording import STATUSES, lettered_options, shown_key


@dataclass(frozen=True, slots=True)
class Override:
    """An instructor's mark, which replaces the computed score and its reason."""

    score: float
    comment: str
    # As the instructor judged them, if the score was built from them.
    criteria: tuple[CriterionMark, ...] = ()


class Outcome(NamedTuple):
    typed: str
    mark: Mark
    override: Override | None

    @property
    def score(self) -> float:
        return (self.override or self.mark).score

    @property
    def provisional(self) -> bool:
        return self.mark.needs_person and self.override is None


class _Criterion(NamedTuple):
    label: str
    status: str
    score: float
    max_score: float
    feedback: str


class _Shape(NamedTuple):
    """Each option, what was typed, the model answer and the reason are holes."""

    label: str
    kind: str
    options: tuple[Markup, ...]
    chosen: str
    tone: str
    score: float
    max_score: float
    typed_label: str
    has_typed: bool
    has_reason: bool
    criteria: tuple[_Criterion, ...]
    notes: tuple[str, ...]


@pass_environment
def marked_question_html(
    environment: Environment,
    question: Question,
    outcomes: Mapping[str, Outcome],
    typed_label: str = "Your answer",
    after: Callable[[Answer], Markup] | None = None,
) -> Markup:
    """`outcomes` are by answer id. `after` adds something after each answer."""

    def in_cell(answer_id: str) -> str:
        outcome = outcomes[answer_id]
        return stencilled(
            environment, "stencils.html", "marked_cell", _tone(outcome), [escape(outcome.typed)]
        )

    fills: list[str] = [blocks_html(question.prompt)]
    for part in question.parts:
        line = next((answer for answer in part.answers if answer.kind == "line"), None)
        blocks = with_line_drawn(part.blocks, outcomes[line.id].typed) if line else part.blocks
        pieces: list[str] = [blocks_html(blocks, in_cell)]
        for answer in part.answers:
            pieces.append(marked_answer_html(environment, answer, outcomes[answer.id], typed_label))
            if after:
                pieces.append(Markup.escape(after(answer)))
        fills.append("\n".join(pieces))
    return stencilled(environment, "stencils.html", "in_parts", len(question.parts), fills)


@pass_environment
def marked_answer_html(
    environment: Environment, answer: Answer, outcome: Outcome, typed_label: str
) -> Markup:
    mark, typed = outcome.mark, outcome.typed.strip()
    criteria = (outcome.override or mark).criteria
    reason = _reason(outcome)
    fills = [text_html(option, inline=True) for option in answer.options]
    if typed:
        fills.append(highlighted(outcome.typed, criteria) if criteria else escape(outcome.typed))
    # A written model answer is in the worked solution.
    if answer.kind != "writing":
        fills.append(escape(shown_key(answer)))
    if reason:
        fills.append(reason)
    shape = _Shape(
        answer.label,
        answer.kind,
        (HOLE,) * len(answer.options),
        typed.upper() if answer.options and typed.upper() in lettered_options(answer) else "",
        _tone(outcome),
        outcome.score,
        mark.max_score,
        typed_label,
        bool(typed),
        bool(reason),
        tuple([_Criterion(c.label, c.status, c.score, c.max_score, c.feedback) for c in criteria]),
        mark.notes,
    )
    return stencilled(environment, "stencils.html", "marked_answer", shape, fills)


def _tone(outcome: Outcome) -> str:
    return "overridden" if outcome.override else outcome.mark.status


def _reason(outcome: Outcome) -> str:
    """As HTML. One that only repeats the status, or the criteria below it, is left out."""
    if outcome.override:
        return escape(outcome.override.comment)
    mark = outcome.mark
    listed = (
        " ".join([one.feedback for one in mark.criteria if one.status != "met"]) if mark.criteria[1:] else ""
    )
    return "" if mark.feedback in (f"{STATUSES[mark.status][1]}.", listed) else with_subscripts(mark.feedback)
