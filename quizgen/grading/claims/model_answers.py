"""Write the answers that a textbook would print, for showing after the last try."""

from collections.abc import Mapping
from typing import Any

from quizgen.conventions import USUAL, Conventions
from quizgen.figures import fixed, p_statement, places_for, without_leading_zero
from quizgen.grading.claims.interpretation import check_quantity
from quizgen.grading.claims.study import Study, Variable, read_study


def model_conclusion(study: Mapping[str, Any], conventions: Conventions = USUAL) -> str:
    known = read_study(study, conventions)
    fit, x, y = known.fit, known.predictor.name, known.criterion.name
    # Past-tense verbs agree with singular and plural names alike.
    verdict = "significantly predicted" if known.significant else "did not significantly predict"
    slope = _slope(known) if known.significant else f"in this sample, {_slope(known)}"
    r_squared = without_leading_zero(fixed(fit.r_squared, min(4, places_for(fit.r_squared, 1))))
    return _sentences(
        f"{x} {verdict} {y}, F(1, {fit.df_residual}) = {_figure(fit.f)}, {p_statement(fit.p)}",
        slope,
        f"{_variance(known)} (R² = {r_squared}), a {conventions.band(fit.r_squared)} effect",
    )


def model_interpretation(study: Mapping[str, Any], quantity: str) -> str:
    check_quantity(quantity)
    write = {"b": _slope, "a": _intercept, "beta": _beta, "r_squared": _variance}[quantity]
    return _sentences(write(read_study(study, USUAL)))


def _sentences(*sentences: str) -> str:
    # A name such as "pH" keeps its case.
    return " ".join(f"{text if text[1].isupper() else text[0].upper() + text[1:]}." for text in sentences)


def _figure(value: float) -> str:
    return fixed(value, places_for(value, 2) if abs(value) < 0.1 else 2)


def _amount(value: float, variable: Variable) -> str:
    shown = _figure(value).removesuffix(".00")
    return f"{shown} {variable.unit if shown.lstrip('−') == '1' else variable.units}"


def _way(value: float) -> str:
    return "lower" if value < 0 else "higher"


def _group(level: str) -> str:
    return f"the {level}" if level.lower().endswith(("group", "condition")) else f"the {level} group"


def _slope(study: Study) -> str:
    x, y, b = study.predictor, study.criterion, study.fit.b
    if x.levels:
        return f"{_group(x.levels[1])} averaged {_amount(abs(b), y)} {_way(b)} on {y.name} than {_group(x.levels[0])}"
    change = "a decrease" if b < 0 else "an increase"
    return f"an increase of 1 {x.unit} in {x.name} predicted {change if b else 'a change'} of {_amount(abs(b), y)} in {y.name}"


def _intercept(study: Study) -> str:
    x, y = study.predictor, study.criterion
    where = f"for {_group(x.levels[0])}" if x.levels else f"at a value of 0 for {x.name}"
    return f"{where}, the predicted value of {y.name} is {_amount(study.fit.a, y)}"


def _beta(study: Study) -> str:
    beta = study.fit.beta
    change = "a change" if not beta else "a decrease" if beta < 0 else "an increase"
    return (
        f"an increase of 1 standard deviation in {study.predictor.name} predicts {change} of "
        f"{_figure(abs(beta))} standard deviation{'' if _figure(abs(beta)) == '1' else 's'} in {study.criterion.name}"
    )


def _variance(study: Study) -> str:
    percent = 100 * study.fit.r_squared
    share = (
        "less than 0.1" if 0 < percent < 0.05 else fixed(percent, 0 if percent >= 0.95 or not percent else 1)
    )
    return f"{study.predictor.name} explained {share}% of the variance in {study.criterion.name}"
