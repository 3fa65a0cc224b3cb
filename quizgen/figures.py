"""Print numbers as a textbook does: halves away from zero, a true minus, never "−0.00"."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

MINUS = "−"
_ROOMY = Context(prec=400, rounding=ROUND_HALF_UP)


@lru_cache(maxsize=8192)
def fixed(value: float, places: int = 2, *, minus: str = MINUS) -> str:
    """`value` with exactly `places` decimals."""
    if not math.isfinite(value):
        return "undefined" if math.isnan(value) else f"{minus if value < 0 else ''}∞"
    # Dropping the last digits of a double lets 0.6349999999999999 be the half that it stands for.
    cleaned = f"{abs(value):.{min(places + 8, 300)}f}" if abs(value) < 1e4 else f"{abs(value):.15g}"
    digits = Decimal(cleaned).quantize(Decimal(1).scaleb(-places), context=_ROOMY)
    return f"{minus if value < 0 and digits else ''}{digits:f}"


def rounded(value: float, places: int = 2) -> float:
    """The number that `fixed` prints."""
    return float(fixed(value, places, minus="-")) if math.isfinite(value) else value


@lru_cache(maxsize=8192)
def trimmed(value: float, places: int = 2, *, minus: str = MINUS) -> str:
    """`value` with at most `places` decimals: 16 and 1.5, not 16.00 and 1.50."""
    text = fixed(value, places, minus=minus)
    return text.rstrip("0").rstrip(".") if "." in text else text


def without_leading_zero(text: str) -> str:
    """APA style for a statistic that cannot pass 1."""
    sign = text[0] if text[:1] in (MINUS, "-") else ""
    digits = text[len(sign) :]
    return sign + digits[1:] if digits.startswith("0.") else text


def p_value(p: float) -> str:
    """A p value as a table shows it: ".031", "< .001" or "> .999"."""
    if p < 0.001:
        return "< .001"
    return "> .999" if p >= 0.9995 else without_leading_zero(fixed(p, 3))


def p_statement(p: float) -> str:
    """A p value as a sentence shows it: "p = .031" or "p < .001"."""
    shown = p_value(p)
    return f"p {shown}" if shown[0] in "<>" else f"p = {shown}"


def places_for(value: float, significant: int, at_least: int = 2) -> int:
    """The decimals that leave `value` with `significant` figures."""
    if value == 0 or not math.isfinite(value):
        return at_least
    return max(at_least, significant - 1 - math.floor(math.log10(abs(value)) + 1e-12))
