"""What an author writes in a template. The descriptions become the editor's help, through the JSON Schema."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from quizgen.datasets.requests import Request
from quizgen.datasets.scenarios import Study
from quizgen.formulas.graph import QuantitySpec
from quizgen.grading.tolerance import Tolerance
from quizgen.yamlfiles import OneOrMore, Slug, Spec

Prose = Annotated[str, Field(max_length=6000)]
Points = Annotated[float, Field(gt=0, le=1000)]
Weights = dict[str, Annotated[float, Field(ge=0, le=1000)]]
Vocabulary = dict[str, OneOrMore[str]]
# The setting that makes a part of each kind.
KINDS = ("answer", "options", "write", "accept", "draw", "one_of")


def _checked_tolerance(text: str) -> str:
    tolerance_from(text)
    return text


def tolerance_from(text: str | None) -> Tolerance | None:
    return None if text in (None, "fair") else Tolerance.parse(str(text))


ToleranceText = Annotated[
    str,
    AfterValidator(_checked_tolerance),
    Field(description="fair (the default), an amount such as 0.05, or 2%."),
]


def _text_alone(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


class OptionSpec(Spec):
    text: OneOrMore[Prose] = Field((), max_length=12, description="Its wording, or several to draw from.")
    right: str = Field("false", description="true, or the condition that makes it right, such as p < alpha.")
    when: str | None = Field(None, description="Offer it only under this condition.")
    mistake: Slug | None = Field(None, description="The misconception that it shows, when it is wrong.")
    feedback: Prose | None = Field(None, description="For a student who chooses it wrongly.")


class CardSpec(Spec):
    """A part that needs no calculation."""

    ask: Prose = Field("", description="The question. A table's boxes are cells such as ?ss_total.")
    options: tuple[Annotated[OptionSpec, BeforeValidator(_text_alone)], ...] = Field((), max_length=40)
    show: int | None = Field(None, ge=2, le=8, description="How many options to show: 4 unless set.")
    shuffle: bool = Field(True, description="false keeps the options in order, and shows them all.")
    accept: OneOrMore[str] = Field((), max_length=40, description="The names accepted for a typed term.")
    reject: OneOrMore[str] = Field((), max_length=40, description="Terms known to be wrong.")
    explain: Prose = Field("", description="Added to this part's worked solution.")


class PartSpec(CardSpec):
    id: Slug | None = Field(None, description="The answer's name in a sheet. A number takes its quantity's.")
    answer: OneOrMore[str] = Field(
        (), max_length=20, description="The quantities asked for, in working order."
    )
    write: Literal["conclusion", "b", "a", "beta", "r_squared"] | None = Field(
        None, description="A written conclusion, or a sentence that interprets a quantity."
    )
    draw: Literal["line"] | None = Field(None, description="Draw the regression line, as two points.")
    one_of: tuple[CardSpec, ...] = Field((), max_length=80, description="Cards, from which some are drawn.")
    take: int = Field(1, ge=1, le=20, description="How many of the cards to ask.")
    points: Points | None = Field(None, description="For each answer: 1 unless set.")
    decimals: int | None = Field(None, ge=0, le=8)
    tolerance: ToleranceText | None = None
    criteria: Weights = Field(default={}, description="A conclusion's weights; 0 drops a criterion.")

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if sum(bool(getattr(self, kind)) for kind in KINDS) != 1:
            raise ValueError(f"a part needs exactly one of: {', '.join(KINDS)}.")
        return self


class FormSpec(Spec):
    """The settings that a variant may change."""

    data: Request = Field(default_factory=Request, description="What the drawn data must be like.")
    values: dict[str, str] = Field(
        default={},
        max_length=30,
        description="Figures that the question supplies, such as x_new: random(2, 9).",
    )
    quantities: dict[str, QuantitySpec] = Field(
        default={}, max_length=30, description="New quantities, or more routes and mistakes for known ones."
    )
    require: OneOrMore[str] = Field((), max_length=20, description="Conditions on the data, such as a > 0.")
    method: dict[str, str] = Field(default={}, description="The route that the solution takes to a quantity.")
    prompt: Prose = ""
    parts: tuple[PartSpec, ...] = Field((), max_length=20)
    solution: Prose = Field("", description="Closes the worked solution.")


class OwnData(Spec):
    file: str = Field(description="A CSV or Excel file in the template's folder.")
    x: str = Field(description="The predictor's column.")
    y: str = Field(description="The column to predict.")
    sample: int | None = Field(None, ge=3, le=500, description="Give each student this many rows, at random.")
    reference: str | None = Field(None, description="Of two labels, the one to code 0.")
    study: Study | None = Field(None, description="The story and the variables' names and units.")


class TemplateSpec(FormSpec):
    id: Slug | None = Field(None, description="By default, the file's name.")
    title: str = Field(max_length=120)
    skills: OneOrMore[Slug] = Field((), max_length=23)
    difficulty: Literal["easy", "medium", "hard"] = "medium"
    own_data: OwnData | None = Field(None, description="Use a data file instead of drawn data.")
    decimals: int = Field(2, ge=0, le=6, description="The decimals of the answers, and of the working.")
    tolerance: ToleranceText | None = None
    allow_causal: bool = Field(False, description="For an experiment with random assignment.")
    vocabulary: Vocabulary = Field(default={}, description="More words for the reader of written answers.")
    variants: tuple[FormSpec, ...] = Field(
        (), max_length=12, description="Each student gets one; its settings replace those above."
    )
