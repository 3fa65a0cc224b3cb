"""The sentences that simulated students write, in several wordings and with the usual faults."""

from collections.abc import Callable, Sequence
from random import Random

from quizgen.figures import fixed, p_statement, places_for, without_leading_zero
from quizgen.grading.writing import Reader
from quizgen.questions.question import Question
from quizgen.stats.least_squares import solve

# For each point of a conclusion: how often an average student slips, the sound wordings, and the faulty ones.
_POINTS: tuple[tuple[float, Sequence[str], Sequence[str]], ...] = (
    (
        0.2,
        (
            "{X} {predicted} {y}, F(1, {df}) = {f}, {p}.",
            "A simple regression showed that {x} was {a_significant} predictor of {y}, t({df}) = {t}, {p}.",
            "The regression of {y} on {x} was {significant}, F(1, {df}) = {f}, {p}.",
        ),
        (
            "{X} {predicted} {y}, F({df}, 1) = {f}, {p}.",
            "{X} {predicted} {y} (F = {f}, {p}).",
            "{X} was {a_significant} predictor of {y}.",
        ),
    ),
    (
        0.33,
        (
            "For each extra {x_unit} of {x}, predicted {y} was {b} {y_units} {higher}.",
            "On average, {y} {rose} by {b} {y_units} for every additional {x_unit} of {x}.",
        ),
        (
            "For each extra {x_unit} of {x}, predicted {y} was {beta} {y_units} {higher}.",
            "The slope was {b}.",
            "",
        ),
    ),
    (
        0.22,
        (
            "{X} explained {share}% of the variance in {y}.",
            "The model accounted for {share}% of the variance in {y}.",
        ),
        (
            "{X} explained {r_share}% of the variance in {y}.",
            "The model was right for {share}% of the people.",
        ),
    ),
    (0.45, ("This is a {band} effect.", "The effect size was {band}."), ("",)),
    (
        0.18,
        ("", "", "We cannot tell from this study whether {x} causes {y}."),
        ("So {x} causes {y} to {rise}.",),
    ),
)
# Each may well be right, but only a person can tell.
_OFFBEAT = (
    "We get F(1, {df}) = {f}, {p}, so make of the null what you will. "
    "{X} soaks up about {share}% of the variance in {y}.",
    "F came out at about {f} and p was somewhere near there. "
    "{X} nudges {y} along, and explains {share}% of its variance.",
)
_BETA = (
    (
        "When {x} is 1 standard deviation higher, predicted {y} is {size} standard deviations {higher}.",
        "For each increase of one SD in {x}, {y} is predicted to {rise} by {size} SDs.",
    ),
    (
        "For each extra {x_unit} of {x}, {y} is predicted to {rise} by {size} {y_units}.",
        "For each extra {x_unit} of {x}, predicted {y} is {size} {y_units} {higher}.",
        "There is a relationship between {x} and {y}.",
    ),
)


class Writer:
    def __init__(
        self, question: Question, reader: Reader, chance: Random, slips: Callable[[float, Random], bool]
    ) -> None:
        self._fit = solve(question.x, question.y)
        self._conventions = question.scheme.conventions
        self._chance, self._slips = chance, slips
        x, y = reader.predictor, reader.criterion
        self._names = {
            "x": x["name"],
            "X": x["name"][:1].upper() + x["name"][1:],
            "y": y["name"],
            "x_unit": x["unit"],
            "y_units": y["units"],
        }

    def conclusion(self, *, offbeat: bool) -> str:
        fit = self._fit
        significant = fit.p < self._conventions.alpha
        sentences = (
            [self._chance.choice(_OFFBEAT)] if offbeat else [self._one_of(*point) for point in _POINTS]
        )
        return " ".join(filter(None, sentences)).format(
            **self._names,
            **_directions(fit.b),
            predicted="significantly predicted" if significant else "did not significantly predict",
            a_significant="a significant" if significant else "not a significant",
            significant="significant" if significant else "not significant",
            df=fit.df_residual,
            f=fixed(fit.f),
            t=fixed(fit.t_b),
            p=p_statement(fit.p),
            b=fixed(abs(fit.b), places_for(fit.b, 2)),
            beta=without_leading_zero(fixed(abs(fit.beta))),
            share=fixed(100 * fit.r_squared, 1),
            r_share=fixed(100 * abs(fit.beta), 0),
            band=self._conventions.band(fit.r_squared),
        )

    def beta(self, own: float) -> str:
        return self._one_of(0.3, *_BETA).format(**self._names, **_directions(own), size=fixed(abs(own)))

    def _one_of(self, rate: float, sound: Sequence[str], faulty: Sequence[str]) -> str:
        return self._chance.choice(faulty if self._slips(rate, self._chance) else sound)


def _directions(slope: float) -> dict[str, str]:
    words = ("lower", "decrease", "fell") if slope < 0 else ("higher", "increase", "rose")
    return dict(zip(("higher", "rise", "rose"), words, strict=True))
