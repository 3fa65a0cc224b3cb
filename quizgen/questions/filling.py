"""One student's figures and words, with which a template is filled."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from quizgen.conventions import Conventions
from quizgen.datasets.randomness import derive
from quizgen.datasets.scenarios import Study
from quizgen.errors import QuizgenError
from quizgen.formulas.expressions import Array, Expression, parse
from quizgen.formulas.rounding import Span
from quizgen.formulas.working import Working
from quizgen.records import Record

MAX_FILLED = 100_000


@dataclass(frozen=True)
class Settings:
    """What a quiz decides for a question. These outrank the template's own."""

    conventions: Conventions = field(default_factory=Conventions)
    points: float | None = None
    carried_share: float = 1.0
    # "fair" puts the fair tolerance back where a template sets a plain one.
    tolerance: str | None = None
    criteria: dict[str, float] = field(default_factory=dict)
    allow_causal: bool | None = None
    vocabulary: dict[str, tuple[str, ...]] = field(default_factory=dict)


class Origin(Record, frozen=True):
    """What a question was drawn from, beside its scores. A regrade builds it again from this."""

    # In hexadecimal. Questions that share a dataset share this, and so their researcher too.
    dataset_seed: str
    template_id: str
    variant: int | None
    scenario: str
    uniforms: tuple[float, ...]


@dataclass
class Filling:
    """A column of a batch. Figures are worked out for the whole batch once, and looked up here."""

    working: Working
    column: int
    study: Study
    origin: Origin
    settings: Settings
    # When a question is rebuilt for a regrade: the options that each choice showed, in their order.
    options_shown: dict[str, tuple[str, ...]] = field(default_factory=dict)
    written: int = 0
    _scores: dict[str, tuple[int | float, ...]] = field(default_factory=dict)

    @property
    def study_seed(self) -> bytes:
        return bytes.fromhex(self.origin.dataset_seed)

    @property
    def seed(self) -> bytes:
        return derive(self.study_seed, self.origin.template_id)

    def count(self, texts: Iterable[str]) -> None:
        """Slots can hold texts that hold slots, so what they add up to is limited."""
        self.written += sum(map(len, texts))
        if self.written > MAX_FILLED:
            raise QuizgenError(f"the slots of a question may fill {MAX_FILLED:,} characters at most.")

    def between(self, span: Span) -> tuple[float, float]:
        column = self.column if span.size > 2 else 0
        return span.item(0, 0, column), span.item(0, 1, column)

    def at(self, figures: Array) -> float:
        value: float = figures.item(self.column if figures.size > 1 else 0)
        return value

    def number(self, expression: Expression | str) -> float:
        """As the student can work it out, from the figures shown."""
        return self.at(self.working.key.of(parse(expression) if isinstance(expression, str) else expression))

    def true(self, name: str) -> float:
        return self.at(self.working.truth[name])

    def scores(self, name: str) -> tuple[int | float, ...]:
        if name not in self._scores:
            scores = self.working.inputs[name][:, 0, self.column].tolist()
            self._scores[name] = tuple(
                [int(one) if one.is_integer() and abs(one) < 1e15 else one for one in scores]
            )
        return self._scores[name]
