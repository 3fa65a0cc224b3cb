"""What a template asks of its data."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from quizgen.datasets.scenarios import Scenario
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.yamlfiles import OneOrMore, Slug, Spec

MAX_PEOPLE = 500
MAX_BY_HAND = 15
Shape = Literal["line", "curve", "outlier"]


class ImpossibleRequest(QuizgenError):
    """No dataset meets a template's constraints. `constraint` is the setting to change."""

    def __init__(self, constraint: str, message: str) -> None:
        super().__init__(message)
        self.constraint = constraint


def _range(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value, value]


def _around(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return value
    try:
        return [max(float(value) - 0.05, 0), min(float(value) + 0.05, 0.99)]
    except (TypeError, ValueError):
        raise ValueError('"strength" is a size of r, such as 0.6, or a range, such as [0.4, 0.8].') from None


_ONE = Field(json_schema_extra={"x-one": True})


class Request(Spec):
    n: Annotated[tuple[int, int] | None, BeforeValidator(_range), _ONE] = Field(
        None, description="The number of people, or a range such as [7, 10]."
    )
    strength: Annotated[tuple[float, float] | None, BeforeValidator(_around), _ONE] = Field(
        None, description="The size of r, whatever its sign, such as [0.4, 0.9]."
    )
    sign: Literal["positive", "negative"] | None = None
    significant: bool | Literal["either"] | None = Field(
        None, description="either: significant for about two students in three."
    )
    two_groups: bool = Field(False, description="The predictor is two groups, coded 0 and 1.")
    two_predictors: bool = False
    by_hand: bool = Field(False, description="Small whole scores with whole means.")
    shape: OneOrMore[Shape] = Field(("line",), min_length=1)
    scenarios: OneOrMore[Slug] = Field((), description="Use only these scenarios.")

    @property
    def sizes(self) -> list[int]:
        usual = ((10, 12) if self.two_groups else (6, 9)) if self.by_hand else (20, 60)
        low, high = self.n or usual
        sizes = list(range(low, high + 1))
        # An even number splits into groups whose share of the sample is a short decimal.
        even = [n for n in sizes if n % 2 == 0]
        return even if self.by_hand and self.two_groups and even else sizes

    @property
    def strengths(self) -> tuple[float, float]:
        if self.strength:
            return self.strength
        if self.significant in (False, "either"):
            return (0.05, 0.9 if self.by_hand else 0.75)
        return (0.45, 0.92) if self.by_hand else (0.2, 0.75)

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        fewest, most = 4 if self.two_groups or self.two_predictors else 3, MAX_PEOPLE
        if self.n and not fewest <= self.n[0] <= self.n[1] <= most:
            raise ValueError(f'"n" must lie between {fewest} and {most}, with the smaller number first.')
        if self.n and self.by_hand and self.n[1] > MAX_BY_HAND:
            raise ValueError(f'"n" may be {MAX_BY_HAND} at most for work "by_hand".')
        if self.strength and not 0 <= self.strength[0] <= self.strength[1] <= 0.99:
            raise ValueError(
                '"strength" must lie between 0 and 0.99, with the smaller number first. '
                'For a negative slope, add "sign: negative".'
            )
        if self.two_groups and (self.two_predictors or self.shape != ("line",)):
            raise ValueError('"two_groups" cannot go with "two_predictors" or with a "shape".')
        return self

    def suitable(self, scenarios: Iterable[Scenario]) -> list[Scenario]:
        """The scenarios that can meet this request, or an error that names the setting that leaves none."""
        remaining = sorted(scenarios, key=lambda scenario: scenario.id)
        known = [scenario.id for scenario in remaining]
        for wanted in self.scenarios:
            if wanted not in known:
                raise ImpossibleRequest(
                    "scenarios", f'unknown scenario "{wanted}".{did_you_mean(wanted, known)}'
                )
        tests = {
            "scenarios": lambda s: not self.scenarios or s.id in self.scenarios,
            "two_groups": lambda s: bool(s.x.levels) == self.two_groups,
            "two_predictors": lambda s: s.x2 or not self.two_predictors,
            "by_hand": lambda s: not self.by_hand or (s.x.suits_hand_work and s.y.suits_hand_work),
            "sign": lambda s: not self.sign or s.x.direction in (self.sign, "either"),
            "strength": lambda s: s.strongest >= sum(self.strengths) / 2,
            "shape": lambda s: "curve" not in self.shape or set(s.shapes) != {"line"},
        }
        for setting, fits in tests.items():
            remaining = [scenario for scenario in remaining if fits(scenario)]  # type: ignore[no-untyped-call]
            if not remaining:
                needs = " (whole scores, a mean of 40 at most, an sd from 1.4 to 6)" * (setting == "by_hand")
                raise ImpossibleRequest(
                    setting, f'no scenario suits "{setting}"{needs} and the other settings.'
                )
        return remaining


def combined(requests: Sequence[Request]) -> Request:
    """One request for questions that share a dataset."""
    merged: dict[str, Any] = {}
    for request in requests:
        for setting in request.model_fields_set:
            new = getattr(request, setting)
            old = merged.setdefault(setting, new)
            if setting in ("n", "strength"):
                both = (max(old[0], new[0]), min(old[1], new[1]))
                agreed = both if both[0] <= both[1] else None
            elif setting in ("shape", "scenarios"):
                agreed = tuple(item for item in old if item in new) or None
            elif setting in ("by_hand", "two_predictors"):
                agreed = old or new
            else:
                agreed = old if new in (old, "either") else new if old == "either" else None
            if agreed is None:
                raise ImpossibleRequest(
                    setting, f'these questions cannot share data: they differ on "{setting}".'
                )
            merged[setting] = agreed
    if len({request.two_groups for request in requests}) > 1:
        raise ImpossibleRequest(
            "two_groups", 'these questions cannot share data: only some have "two_groups".'
        )
    if merged.get("by_hand") and merged.get("n", (0, 0))[1] > MAX_BY_HAND:
        raise ImpossibleRequest(
            "n", 'these questions cannot share data: "n" is too large for work "by_hand".'
        )
    return Request.model_construct(**merged)
