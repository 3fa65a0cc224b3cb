"""A regression's results laid out as SPSS, jamovi and R print them."""

import math
from collections.abc import Callable, Sequence

from quizgen import figures
from quizgen.questions.blocks import Block, Table
from quizgen.questions.filling import Filling
from quizgen.questions.r_summary import r_summary
from quizgen.questions.slots import Scope

_COEFFICIENTS = ("a", "se_a", "b", "se_b")
_IN_ALL = ("t_a", "t_b", "p_a", "p", "f", "r_squared", "adjusted_r_squared", "df_regression", "df_residual")
_ANOVA = ("ss_regression", "ss_residual", "ms_regression", "ms_residual", "beta")
_FOUR_FIGURES_IN_R = ("f", "p", "r_squared", "adjusted_r_squared")


def output(package: str, scope: Scope) -> Callable[[Filling], Sequence[Block]]:
    layout, more = {
        "spss": (_spss, (*_ANOVA, "ss_total", "df_total")),
        "jamovi": (_jamovi, _ANOVA),
        "r": (r_summary, ()),
    }[package]
    for name in (*_IN_ALL, *more):
        scope.prints(name, *((0, 4) if package == "r" and name in _FOUR_FIGURES_IN_R else (3, 0)))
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
