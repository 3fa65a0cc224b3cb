"""A regression's results laid out as SPSS, jamovi and R print them."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from quizgen import figures
from quizgen.formulas.expressions import parse
from quizgen.questions.blocks import Block, Console, Table
from quizgen.questions.filling import Filling
from quizgen.questions.slots import Scope

_COEFFICIENTS = ("a", "se_a", "b", "se_b")
_IN_ALL = ("t_a", "t_b", "p_a", "p", "f", "r_squared", "adjusted_r_squared", "df_regression", "df_residual")
_ANOVA = ("ss_regression", "ss_residual", "ms_regression", "ms_residual", "beta")


def output(package: str, scope: Scope) -> Callable[[Filling], Sequence[Block]]:
    layout, more = {
        "spss": (_spss, (*_ANOVA, "ss_total", "df_total")),
        "jamovi": (_jamovi, _ANOVA),
        "r": (_r, ()),
    }[package]
    for name in (*_IN_ALL, *more):
        scope.prints(name, *((0, 4) if (package, name) == ("r", "f") else (3, 0)))
    for name in _COEFFICIENTS:
        scope.prints(name, 3, 4 if package == "r" else 2)
    return layout


def _three_decimals(filling: Filling, name: str) -> str:
    value = filling.true(name)
    if name.startswith("df_"):
        return figures.fixed(value, 0)
    return figures.fixed(value, figures.places_for(value, 2, 3) if name in _COEFFICIENTS else 3)


def _spss(filling: Filling) -> list[Block]:
    def cells(*names: str) -> list[str]:
        return [name and figures.without_leading_zero(_three_decimals(filling, name)) for name in names]

    x, y = filling.study.x.heading, filling.study.y.heading
    r, error = (figures.fixed(math.sqrt(filling.true(name)), 3) for name in ("r_squared", "ms_residual"))
    return [
        Table(
            ("Model", "R", "R Square", "Adjusted R Square", "Std. Error of the Estimate"),
            (
                (
                    "1",
                    figures.without_leading_zero(r),
                    *cells("r_squared", "adjusted_r_squared"),
                    figures.without_leading_zero(error),
                ),
            ),
            "Model Summary",
            (f"Predictors: (Constant), {x}",),
            "spss",
        ),
        Table(
            ("Model", "Sum of Squares", "df", "Mean Square", "F", "Sig."),
            (
                ("Regression", *cells("ss_regression", "df_regression", "ms_regression", "f", "p")),
                ("Residual", *cells("ss_residual", "df_residual", "ms_residual", "", "")),
                ("Total", *cells("ss_total", "df_total", "", "", "")),
            ),
            "ANOVA",
            (f"Dependent Variable: {y}",),
            "spss",
        ),
        Table(
            ("Model", "B", "Std. Error", "Beta", "t", "Sig."),
            (
                ("(Constant)", *cells("a", "se_a", "", "t_a", "p_a")),
                (x, *cells("b", "se_b", "beta", "t_b", "p")),
            ),
            "Coefficients",
            (f"Dependent Variable: {y}",),
            "spss",
            (("", 1), ("Unstandardized Coefficients", 2), ("Standardized Coefficients", 1), ("", 2)),
        ),
    ]


def _jamovi(filling: Filling) -> list[Block]:
    def cell(name: str) -> str:
        return (
            "< .001"
            if name in ("p", "p_a") and filling.true(name) < 0.001
            else _three_decimals(filling, name)
        )

    def cells(*names: str) -> list[str]:
        return [name and cell(name) for name in names]

    x, y = filling.study.x.heading, filling.study.y.heading
    r = figures.fixed(abs(filling.true("r")), 3)
    return [
        Table(
            ("Model", "R", "R²", "Adjusted R²", "F", "df1", "df2", "p"),
            (("1", r, *cells("r_squared", "adjusted_r_squared", "f", "df_regression", "df_residual", "p")),),
            "Model Fit Measures",
            style="jamovi",
            spanners=(("", 4), ("Overall Model Test", 4)),
        ),
        Table(
            ("", "Sum of Squares", "df", "Mean Square", "F", "p"),
            (
                (x, *cells("ss_regression", "df_regression", "ms_regression", "f", "p")),
                ("Residuals", *cells("ss_residual", "df_residual", "ms_residual", "", "")),
            ),
            "Omnibus ANOVA Test",
            ("Note. Type 3 sum of squares",),
            "jamovi",
        ),
        Table(
            ("Predictor", "Estimate", "SE", "t", "p", "Stand. Estimate"),
            (
                ("Intercept", *cells("a", "se_a", "t_a", "p_a", "")),
                (x, *cells("b", "se_b", "t_b", "p", "beta")),
            ),
            f"Model Coefficients - {y}",
            style="jamovi",
        ),
    ]


def _r(filling: Filling) -> list[Block]:
    """As print(summary(lm(...))) does, with its default of four significant digits."""
    true = filling.true
    x, y = (
        "_".join("".join(c if c.isalnum() else " " for c in v.name).split())
        for v in (filling.study.x, filling.study.y)
    )
    residuals = filling.working.truth.of(parse("residual"))[:, 0, filling.column]
    quartiles = np.quantile(residuals, (0, 0.25, 0.5, 0.75, 1)).tolist()
    kept = max(0, 5 - math.ceil(math.log10(max(map(abs, quartiles)) or 1)))
    spread = _in_common([round(value, kept) for value in quartiles], 4)
    width = max(map(len, spread))
    estimates = [true(name) for name in _COEFFICIENTS]
    smallest = min((abs(value) for value in estimates if value), default=1)
    a, se_a, b, se_b = _in_common(
        [round(v, max(1, 3 - math.floor(math.log10(smallest)))) for v in estimates], 4
    )
    t_a, t_b = (f"{true(name):.3f}" for name in ("t_a", "t_b"))
    p_a, p_b = _p_column([true("p_a"), true("p")])
    rows = [
        ("", "Estimate", "Std. Error", "t value", "Pr(>|t|)"),
        ("(Intercept)", a, se_a, t_a, p_a),
        (x, b, se_b, t_b, p_b),
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = [" ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]
    stars = ["", _stars(true("p_a")), _stars(true("p"))]
    legend = ["---", "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1"] if any(stars) else []
    df, p = f"{true('df_residual'):.0f}", true("p")
    lines = [
        "Call:",
        f"lm(formula = {y} ~ {x})",
        "",
        "Residuals:",
        " ".join(name.rjust(width) for name in ("Min", "1Q", "Median", "3Q", "Max")),
        " ".join(value.rjust(width) for value in spread),
        "",
        "Coefficients:",
        *(f"{line} {star}".rstrip() for line, star in zip(table, stars, strict=True)),
        *legend,
        "",
        f"Residual standard error: {_significant(math.sqrt(true('ms_residual')))} on {df} degrees of freedom",
        f"Multiple R-squared:  {true('r_squared'):.4g},  "
        f"Adjusted R-squared:  {true('adjusted_r_squared'):.4g}",
        f"F-statistic: {true('f'):5.4g} on 1 and {df} DF,  "
        f"p-value: {'< 2.2e-16' if p < 2.2e-16 else _significant(p)}",
    ]
    return [Console("\n".join(lines))]


def _in_common(values: Sequence[float], digits: int) -> list[str]:
    """R gives a column the fewest decimals that show each of its numbers to `digits` figures."""
    each = (figures.trimmed(value, figures.places_for(value, digits, 0)) for value in values)
    places = max(len(text.partition(".")[2]) for text in each)
    return [figures.fixed(value, places, minus="-") for value in values]


def _significant(value: float, digits: int = 4) -> str:
    """In fixed notation unless the scientific one is shorter."""
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    scientific = f"{mantissa.rstrip('0').rstrip('.')}e{exponent}"
    return min(_in_common([float(scientific)], digits)[0], scientific, key=len)


def _p_column(ps: Sequence[float]) -> list[str]:
    """R formats the p values of .0001 and over together, and gives only a bound for the tiniest."""
    ordinary = iter(_in_common([p for p in ps if p >= 1e-4] or [1], 3))
    shown = [next(ordinary) if p >= 1e-4 else f"{p:.2e}" if p >= 2.2e-16 else "" for p in ps]
    bound = "< 2e-16" if max(map(len, shown)) > 6 else "<2e-16"
    return [text or bound for text in shown]


def _stars(p: float) -> str:
    return next(
        (stars for limit, stars in ((0.001, "***"), (0.01, "**"), (0.05, "*"), (0.1, ".")) if p < limit), ""
    )
