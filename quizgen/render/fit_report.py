"""A fitted regression as plain text for people, and as JSON for programs."""

import json
import math
from collections.abc import Sequence

from quizgen.figures import MINUS, fixed, p_statement, p_value, places_for, without_leading_zero
from quizgen.stats.least_squares import Fit


def fit_report(fit: Fit, x_name: str, y_name: str, levels: tuple[str, str] | None = None) -> str:
    """The equation, the ANOVA and coefficients tables, and R². `levels` are the labels coded 0 and 1."""
    x_name, y_name = " ".join(x_name.split()), " ".join(y_name.split())
    lines = [f"Regression of {y_name} on {x_name} (n = {fit.n:,})"]
    if levels:
        lines.append(coding_note(x_name, levels))
    sign = MINUS if fit.b < 0 else "+"
    lines += [
        "",
        f"Predicted {y_name} = {_figure(fit.a)} {sign} {_figure(abs(fit.b))} × {x_name}",
        "",
        "ANOVA",
        *_aligned(_anova_rows(fit)),
        "",
        "Coefficients",
        *_aligned(_coefficient_rows(fit, x_name)),
        "",
        f"95% confidence interval for the slope: {_figure(fit.ci_b_low)} to {_figure(fit.ci_b_high)}",
        f"R² = {_share(fit.r_squared)} ({fixed(100 * fit.r_squared, 1)}% of the variance in {y_name}), "
        f"F(1, {fit.df_residual}) = {fixed(fit.f)}, {p_statement(fit.p)}",
    ]
    if fit.ss_residual == 0:
        lines.append("The fit is perfect: every point lies on the line, so F and t are infinite.")
    return "\n".join(lines)


def fit_json(fit: Fit) -> str:
    """The quantities by name. JSON has no infinity, so a perfect fit's F and t are null."""
    finite = {name: value if math.isfinite(value) else None for name, value in fit.as_dict().items()}
    return json.dumps(finite, indent=2, allow_nan=False)


def coding_note(x_name: str, levels: tuple[str, str]) -> str:
    zero, one = levels
    return f'{x_name} is coded 0 for "{zero}" and 1 for "{one}", so the slope is {one} {MINUS} {zero}.'


def left_out_note(count: int) -> str:
    return f"Left out {count:,} {'row' if count == 1 else 'rows'} with an empty or missing cell."


def _figure(value: float) -> str:
    """At least two decimals and three significant figures."""
    if value and not 1e-7 <= abs(value) < 1e15:
        return f"{value:.3e}".replace("-", MINUS)
    return fixed(value, places_for(value, 3))


def _share(value: float) -> str:
    return without_leading_zero(fixed(value, 3))


def _anova_rows(fit: Fit) -> list[Sequence[str]]:
    test = fixed(fit.f), p_value(fit.p)
    return [
        ("Source", "SS", "df", "MS", "F", "p"),
        ("Regression", _figure(fit.ss_regression), str(fit.df_regression), _figure(fit.ms_regression), *test),
        ("Residual", _figure(fit.ss_residual), str(fit.df_residual), _figure(fit.ms_residual), "", ""),
        ("Total", _figure(fit.ss_total), str(fit.df_total), "", "", ""),
    ]


def _coefficient_rows(fit: Fit, x_name: str) -> list[Sequence[str]]:
    return [
        ("Term", "Estimate", "SE", "β", "t", "p"),
        ("Intercept", _figure(fit.a), _figure(fit.se_a), "", fixed(fit.t_a), p_value(fit.p_a)),
        (x_name, _figure(fit.b), _figure(fit.se_b), _share(fit.beta), fixed(fit.t_b), p_value(fit.p)),
    ]


def _aligned(rows: list[Sequence[str]]) -> list[str]:
    label_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "   ".join([label.ljust(label_width), *map(str.rjust, figures, widths)]).rstrip()
        for label, *figures in rows
    ]
