"""What a course decides once: its notation, its α and its effect-size bands."""

from dataclasses import dataclass
from typing import Literal

from quizgen.figures import rounded

Notation = Literal["prediction", "model"]
BAND_NAMES = ("negligible", "small", "medium", "large")


@dataclass(frozen=True)
class Conventions:
    notation: Notation = "prediction"
    alpha: float = 0.05
    # The whole percentages of variance at which small, medium and large begin.
    bands: tuple[int, int, int] = (2, 13, 26)

    def band(self, r_squared: float) -> str:
        percent = rounded(100 * r_squared, 0)
        return BAND_NAMES[sum(percent >= limit for limit in self.bands)]


USUAL = Conventions()
