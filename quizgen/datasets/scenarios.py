"""A scenario: a believable study, with its variables, their units and their scales."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from quizgen.yamlfiles import OneOrMore, Slug, Spec

_SHORT = 80


class Variable(Spec):
    name: str = Field(max_length=_SHORT, description='A singular phrase that needs no "the": happy mood.')
    label: str = Field("", max_length=_SHORT, description="For a table or an axis: Sleep (hours).")
    aliases: OneOrMore[Annotated[str, Field(max_length=_SHORT)]] = Field(
        (), max_length=20, description="What else a student may call it."
    )
    unit: str = Field("point", max_length=_SHORT)
    units: str = Field("", max_length=_SHORT, description='The plural, if it is not the unit plus "s".')
    scale: tuple[float, float] | None = Field(None, description="The lowest and highest possible scores.")
    mean: float | None = None
    sd: float | None = Field(None, gt=0)
    decimals: int = Field(0, ge=0, le=4)
    levels: tuple[str, str] | None = Field(None, description="The groups coded 0 and 1, as plural nouns.")
    direction: Literal["positive", "negative", "either"] = Field(
        "either", description="For a predictor: the plausible sign of its slope."
    )

    @property
    def plural(self) -> str:
        return self.units or f"{self.unit}s"

    @property
    def heading(self) -> str:
        return self.label or self.name[:1].upper() + self.name[1:]

    @property
    def limits(self) -> tuple[float, float]:
        return (0.0, 1.0) if self.levels else self.scale or (-1e300, 1e300)

    @property
    def can_be_drawn(self) -> bool:
        return bool(self.levels) or None not in (self.scale, self.mean, self.sd)

    @property
    def suits_hand_work(self) -> bool:
        """Small whole scores, spread widely enough to differ and narrowly enough to square with ease."""
        if self.levels:
            return True
        small = self.mean is not None and self.sd is not None and abs(self.mean) <= 40 and 1.4 <= self.sd <= 6
        return small and self.decimals == 0

    @model_validator(mode="after")
    def _scale_holds_the_scores(self) -> Self:
        if self.scale and not -1e9 <= self.scale[0] < self.scale[1] <= 1e9:
            raise ValueError('"scale" is the lowest score and then the highest, such as [0, 20].')
        if self.scale and any(round(limit, self.decimals) != limit for limit in self.scale):
            raise ValueError('the ends of "scale" have more decimals than "decimals" allows.')
        if self.scale and self.mean is not None and not self.scale[0] < self.mean < self.scale[1]:
            raise ValueError('"mean" must lie inside "scale".')
        if self.scale and self.sd and self.sd > (self.scale[1] - self.scale[0]) / 3:
            raise ValueError('"sd" is too large for "scale": use a third of its width at most.')
        return self


class Study(Spec):
    """The people and the variables: all that a question needs in order to speak of its data."""

    people: str = Field("participants", max_length=_SHORT)
    person: str = Field("participant", max_length=_SHORT)
    story: str = Field(
        "{{ researcher }} recorded {{ x.name }} and {{ y.name }} for {{ n }} {{ people }}.",
        max_length=1500,
        description="A sentence or two on what was done, with no finding.",
    )
    x: Variable
    y: Variable
    x2: Variable | None = Field(None, description="A second predictor, for questions that need one.")
    words: dict[Slug, Annotated[str, Field(max_length=1500)]] = Field(
        default={}, max_length=40, description="Text for {{ words.NAME }}."
    )


class Scenario(Study):
    id: Slug
    strongest: float = Field(0.95, gt=0, le=0.99, description="The largest believable size of r.")
    shapes: OneOrMore[Literal["line", "peak", "valley"]] = Field(
        ("line",), description="Add peak or valley if such a curve is believable."
    )

    @model_validator(mode="after")
    def _can_be_drawn(self) -> Self:
        for role, variable in (("x", self.x), ("y", self.y), ("x2", self.x2)):
            if variable and not variable.can_be_drawn:
                raise ValueError(f'"{role}" needs "scale", "mean" and "sd".')
            if variable and variable.levels and role != "x":
                raise ValueError('only "x" can have "levels".')
        return self


def unnamed_study(two_groups: bool) -> Study:
    """For data that come with no story."""
    levels = ("members of group 0", "members of group 1") if two_groups else None
    return Study(
        x=Variable(name="group" if two_groups else "X", unit="unit", levels=levels),
        y=Variable(name="Y", unit="unit"),
    )
