"""A regression's results as R's print(summary(lm(...))) sets them out, at its default of four digits."""

import math
import sys
from collections.abc import Sequence

import numpy as np

from quizgen.formulas.expressions import parse
from quizgen.questions.blocks import Block, Console
from quizgen.questions.filling import Filling

_DIGITS = 4
_STARS = ((0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, "."))
_LEGEND = ("---", "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1")
# R prints only a bound for a p value under this.
_SMALLEST_P = sys.float_info.epsilon


def r_summary(filling: Filling) -> list[Block]:
    true = filling.true
    x, y = _identifier(filling.study.x.name), _identifier(filling.study.y.name)
    df, p = round(true("df_residual")), true("p")
    [error] = _column([float(f"{math.sqrt(true('ms_residual')):.{_DIGITS}g}")])
    lines = [
        "Call:",
        f"lm(formula = {y} ~ {x})",
        "",
        "Residuals:",
        *_residuals(filling, df),
        "",
        "Coefficients:",
        *_coefficients(filling, x),
        "",
        f"Residual standard error: {error} on {df} degrees of freedom",
        f"Multiple R-squared:  {true('r_squared'):5.4g},\t"
        f"Adjusted R-squared:  {true('adjusted_r_squared'):5.4g}".expandtabs(),
        f"F-statistic: {true('f'):5.4g} on 1 and {df} DF,  "
        f"p-value: {'< 2.2e-16' if p < _SMALLEST_P else _column([p])[0]}",
    ]
    return [Console("\n".join(lines))]


def _identifier(name: str) -> str:
    return "_".join("".join(letter if letter.isalnum() else " " for letter in name).split())


def _residuals(filling: Filling, df: int) -> list[str]:
    """Their quartiles, or all of them in a tiny sample."""
    values = filling.working.truth.of(parse("residual"))[:, 0, filling.column].tolist()
    names = [str(person + 1) for person in range(len(values))]
    if df > 5:
        names = ["Min", "1Q", "Median", "3Q", "Max"]
        quartiles = np.quantile(values, (0, 0.25, 0.5, 0.75, 1)).tolist()
        places = round(max(0, _DIGITS + 1 - math.log10(max(map(abs, quartiles)) or 1)))
        values = [round(value, places) for value in quartiles]
    cells = _column(values)
    width = max(map(len, (*names, *cells)))
    return [" ".join(cell.rjust(width) for cell in row) for row in (names, cells)]


def _coefficients(filling: Filling, x: str) -> list[str]:
    estimates = [filling.true(name) for name in ("a", "se_a", "b", "se_b")]
    smallest = min((abs(value) for value in estimates if value), default=1)
    places = max(1, _DIGITS - 1 - math.floor(math.log10(smallest)))
    a, se_a, b, se_b = _column([round(value, places) for value in estimates])
    t_a, t_b = _column([round(filling.true(name), _DIGITS - 1) for name in ("t_a", "t_b")])
    ps = [filling.true("p_a"), filling.true("p")]
    p_a, p_b = _p_column(ps)
    rows = [
        ("", "Estimate", "Std. Error", "t value", "Pr(>|t|)"),
        ("(Intercept)", a, se_a, t_a, p_a),
        (x, b, se_b, t_b, p_b),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    stars = ["", *(next((mark for limit, mark in _STARS if p <= limit), "") for p in ps)]
    table = [
        " ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:]), mark]).rstrip()
        for row, mark in zip(rows, stars, strict=True)
    ]
    return [*table, *(_LEGEND if any(stars) else ())]


def _column(values: Sequence[float], digits: int = _DIGITS) -> list[str]:
    """R's format(): as few digits as show every number to `digits` figures, in the narrower notation."""
    written = [f"{abs(value):.{digits - 1}e}".split("e") for value in values if math.isfinite(value)]
    needed = [(len(mantissa.rstrip("0")) - 2, int(exponent)) for mantissa, exponent in written]
    in_mantissa = max((decimals for decimals, _ in needed), default=0)
    places = max([0, *(decimals - exponent for decimals, exponent in needed)])
    # Adding 0.0 turns a negative zero into a plain one.
    fixed = [f"{value + 0.0:.{places}f}" for value in values]
    scientific = [f"{value + 0.0:.{in_mantissa}e}" for value in values]
    narrower = min(fixed, scientific, key=lambda cells: max(map(len, cells), default=0))
    width = max(map(len, narrower), default=0)
    return [cell.replace("nan", "NaN").replace("inf", "Inf").rjust(width) for cell in narrower]


def _p_column(ps: Sequence[float]) -> list[str]:
    """R formats the p values from .0001 up as one column, and the smaller ones as another."""
    small = [p for p in ps if _SMALLEST_P <= p < 1e-4]
    ordinary = [p for p in ps if p >= 1e-4 or math.isnan(p)]
    cells = [*_column(small, _DIGITS - 1), *_column(ordinary, _DIGITS - 1)]
    shown = dict(zip(small + ordinary, cells, strict=True))
    bound = "< 2e-16" if any(len(cell) > 6 for cell in cells) else "<2e-16"
    return [shown.get(p, bound) for p in ps]
