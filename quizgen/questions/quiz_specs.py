"""What an instructor writes in a quiz file."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from quizgen.conventions import Notation
from quizgen.questions.specs import Points, ToleranceText, Vocabulary, Weights
from quizgen.yamlfiles import OneOrMore, Slug, Spec

MAX_QUESTIONS = 100


def _template_alone(value: Any) -> Any:
    return {"template": value} if isinstance(value, str) else value


def _share(value: Any) -> Any:
    text = str(value).strip().lower()
    if text.endswith("%") and text[:-1].strip().replace(".", "", 1).isdigit():
        return float(text[:-1]) / 100
    return value


class MarkingSpec(Spec):
    """Settings for the whole quiz, which a question may set again."""

    tolerance: ToleranceText | None = None
    criteria: Weights = Field(default={}, description="A conclusion's weights; 0 drops a criterion.")
    allow_causal: bool | None = Field(None, description="For experiments with random assignment.")


class EntrySpec(MarkingSpec):
    id: Slug | None = Field(
        None, description="Names its columns in a sheet. By default, the template or skill."
    )
    template: Slug | None = None
    pool: tuple[Slug, ...] = Field(
        (), max_length=200, description="Each student gets one of these templates."
    )
    skill: Slug | None = Field(None, description="Each student gets a template for this skill.")
    difficulty: OneOrMore[Literal["easy", "medium", "hard"]] = Field(
        (), description="Narrows a skill or a pool."
    )
    take: int = Field(1, ge=1, le=MAX_QUESTIONS, description="How many different ones to draw.")
    points: Points | None = Field(None, description="What each question is worth in all.")
    dataset: Slug | None = Field(None, description="Questions that name the same dataset share their data.")

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if bool(self.template) + bool(self.pool) + bool(self.skill) != 1:
            raise ValueError("a question needs exactly one of: template, pool, skill.")
        if self.dataset and (not self.template or self.take > 1):
            raise ValueError('"dataset" goes with "template", not with a pool, a skill or "take".')
        return self


class QuizSpec(MarkingSpec):
    id: Slug | None = Field(None, description="By default, the file's name.")
    title: str = Field("Regression problem set", max_length=200)
    course: str | None = Field(None, max_length=100, description="Next year's class is a new course.")
    instructions: str = Field("", max_length=6000)
    bank: OneOrMore[str] = Field(
        (), max_length=20, description="Folders of your own templates, from this file."
    )
    notation: Notation = "prediction"
    alpha: float = Field(0.05, gt=0, le=0.2)
    bands: tuple[int, int, int] = Field(
        (2, 13, 26), description="Where small, medium and large begin, in percent."
    )
    carry_forward: Annotated[float, BeforeValidator(_share)] = Field(
        1,
        ge=0,
        le=1,
        description="The share of credit for an answer that follows from an earlier slip, such as 50%.",
        json_schema_extra={"x-or-text": True},
    )
    vocabulary: Vocabulary = Field(default={}, description="More words for the reader of written answers.")
    questions: tuple[Annotated[EntrySpec, BeforeValidator(_template_alone)], ...] = Field(
        min_length=1, max_length=MAX_QUESTIONS
    )

    @model_validator(mode="after")
    def _bands_rise(self) -> Self:
        if not 0 < self.bands[0] < self.bands[1] < self.bands[2] < 100:
            raise ValueError('"bands" are three rising percentages, such as [2, 13, 26].')
        return self
