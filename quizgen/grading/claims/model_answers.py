"""Write the answers that a textbook would print, for showing after the last try."""

import re
from collections.abc import Mapping
from typing import Any, Literal

from quizgen.conventions import USUAL, Conventions
from quizgen.figures import fixed, p_statement, places_for, without_leading_zero
from quizgen.grading.claims.interpretation import check_quantity
from quizgen.grading.claims.study import Study, Variable, read_study
from quizgen.grading.claims.vocabulary import lexicon

# Plurals that name people, as "weights" and "no drugs" do not.
_PEOPLE = re.compile(
    r"(?:[eo]r|ist|[ai]an|[ae]nt|ual|ee|vert|type|novice|control|male|owl|lark)s$|^(?:men|women|children|people)$"
)


def model_conclusion(
    study: Mapping[str, Any], conventions: Conventions = USUAL, test: Literal["F", "t"] = "F"
) -> str:
    known = read_study(study, conventions)
    fit, x, y = known.fit, known.predictor.name, known.criterion.name
    # Past-tense verbs agree with singular and plural names alike.
    verdict = "significantly predicted" if known.significant else "did not significantly predict"
    slope = _slope(known) if known.significant else f"in this sample, {_slope(known)}"
    r_squared = without_leading_zero(fixed(fit.r_squared, places_for(fit.r_squared, 1)))
    symbol = "r²" if conventions.notation == "prediction" else "R²"
    df = fit.df_residual
    statistic = f"F(1, {df}) = {fixed(fit.f)}" if test == "F" else f"t({df}) = {fixed(fit.t_b)}"
    aside = f" ({symbol} = {r_squared})" if fit.r_squared >= 0.001 else ""
    return _sentences(
        f"{x} {verdict} {y}, {statistic}, {p_statement(fit.p)}",
        slope,
        f"{_variance(known)}{aside}, a {conventions.band(fit.r_squared)} effect",
    )


def model_interpretation(study: Mapping[str, Any], quantity: str) -> str:
    check_quantity(quantity)
    write = {"b": _slope, "a": _intercept, "beta": _beta, "r_squared": _variance}[quantity]
    return _sentences(write(read_study(study, USUAL)))


def _sentences(*sentences: str) -> str:
    # A name such as "pH" keeps its case.
    return " ".join(f"{text[0].upper() + text[1:] if text[1].islower() else text}." for text in sentences)


def _figure(value: float) -> str:
    return fixed(value, places_for(value, 2) if abs(value) < 0.1 else 2)


def _amount(value: float, variable: Variable) -> str:
    shown = _figure(value).removesuffix(".00")
    return f"{shown} {variable.unit if shown.lstrip('−') == '1' else variable.units}"


def _group(level: str) -> str:
    """A level as people: "the bilinguals", but "the therapy group"."""
    last = level.lower().split()[-1]
    is_people = _PEOPLE.search(last) or (last.endswith("s") and "PEOPLE" in lexicon().tags.get((last,), ()))
    return f"the {level}" if is_people or last in ("group", "condition") else f"the {level} group"


def _change(value: float) -> str:
    return "a change" if not value else "a decrease" if value < 0 else "an increase"


def _counted(variable: Variable) -> str | None:
    """What follows the unit in a name that starts with it: " of sleep" for "hours of sleep"."""
    name = variable.name.removeprefix("number of ")
    return name.removeprefix(variable.units) if f"{name} ".startswith(f"{variable.units} ") else None


def _step(x: Variable) -> str:
    rest = _counted(x)
    return f"an increase of 1 {x.unit} in {x.name}" if rest is None else f"each additional {x.unit}{rest}"


def _outcome(b: float, y: Variable) -> str:
    amount, rest = _amount(abs(b), y), _counted(y)
    if rest is None or not b:
        return f"{_change(b)} of {amount} in {y.name}"
    return amount.replace(" ", " fewer " if b < 0 else " more ", 1) + rest


def _slope(study: Study) -> str:
    x, y, b = study.predictor, study.criterion, study.fit.b
    amount = _amount(abs(b), y)
    if not x.levels:
        return f"{_step(x)} predicted {_outcome(b, y)}"
    reference, other = map(_group, x.levels)
    return f"{other} averaged {amount} {'lower' if b < 0 else 'higher'} on {y.name} than {reference}"


def _intercept(study: Study) -> str:
    x, y = study.predictor, study.criterion
    where = f"for {_group(x.levels[0])}" if x.levels else f"at a value of 0 for {x.name}"
    return f"{where}, the predicted value of {y.name} is {_amount(study.fit.a, y)}"


def _beta(study: Study) -> str:
    x, y, beta = study.predictor.name, study.criterion.name, study.fit.beta
    amount = f"{_figure(abs(beta))} standard deviations"
    return f"an increase of 1 standard deviation in {x} predicts {_change(beta)} of {amount} in {y}"


def _variance(study: Study) -> str:
    percent = 100 * study.fit.r_squared
    share = (
        "less than 0.1" if 0 < percent < 0.05 else fixed(percent, 0 if percent >= 0.95 or not percent else 1)
    )
    return f"{study.predictor.name} explained {share}% of the variance in {study.criterion.name}"
