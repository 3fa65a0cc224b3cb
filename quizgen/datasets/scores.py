"""Turn uniform numbers into candidate scores. Arrays here are (candidate, person)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, ndtri

from quizgen.datasets.scenarios import Scenario, Variable
from quizgen.formulas.expressions import Array

# The uniform numbers that a candidate needs beyond one for each score.
SETTINGS = 10


@dataclass(frozen=True)
class Aim:
    """What one student's candidates aim at."""

    scenario: Scenario
    n: int
    weakest: float
    strongest: float
    sign: int
    shape: str
    significant: bool | None


def candidate_scores(
    aims: Sequence[Aim], noise: Array, by_hand: bool, two_predictors: bool
) -> dict[str, Array]:
    """An equal number of candidates for each aim; the aims share one n, and all or none have two groups."""
    n, each = aims[0].n, len(noise) // len(aims)

    def per_candidate(values: Sequence[object]) -> Array:
        return np.array(values).repeat(each, axis=0).reshape(len(noise), -1)

    def scale_of(role: str, at: int) -> _Scale:
        variables: list[Variable] = [getattr(aim.scenario, role) for aim in aims]
        described = per_candidate([(v.mean, v.sd, *v.limits, 10.0**v.decimals) for v in variables])
        return _Scale(*_columns(described)).varied(setting[at], setting[at + 1])

    setting = _columns(noise[:, :SETTINGS])
    first, second, third = (noise[:, SETTINGS + i * n : SETTINGS + (i + 1) * n] for i in range(3))
    weakest, strongest, sign = _columns(per_candidate([(a.weakest, a.strongest, a.sign) for a in aims]))
    shape = per_candidate([aim.shape for aim in aims])
    r = sign * (weakest + (strongest - weakest) * setting[0])

    groups = bool(aims[0].scenario.x.levels)
    x = (
        _groups(n, setting[1], by_hand)
        if groups
        else scale_of("x", 1).scores(first, by_hand, shape != "line")
    )
    z_x = _standardised(x)
    error = _unrelated_to(z_x, ndtri(second))
    scores = {"x": x}
    if two_predictors:
        # The second predictor takes a share of what X leaves, in its own plausible direction.
        lean = per_candidate(
            [-1 if s.x2 and s.x2.direction == "negative" else 1 for s in (a.scenario for a in aims)]
        )
        overlap = sign * lean * (0.15 + 0.35 * setting[5])
        own = _unrelated_to(z_x, ndtri(third))
        scores["x2"] = scale_of("x2", 6).placed(overlap * z_x + np.sqrt(1 - overlap**2) * own, by_hand)
        share = 0.2 + 0.55 * setting[8]
        error = _unrelated_to(z_x, lean * share * own + np.sqrt(1 - share**2) * error)
    if any(aim.shape != "line" for aim in aims):
        bend = np.where(shape == "peak", -1.0, 1.0) * _unrelated_to(z_x, z_x**2)
        error = np.where(np.isin(shape, ("peak", "valley")), _unrelated_to(z_x, bend + 0.25 * error), error)
    z_y = r * z_x + np.sqrt(1 - r**2) * error
    if any(aim.shape == "outlier" for aim in aims):
        # One person at the far end of X goes against an otherwise clear trend.
        stray = np.arange(n) == z_x.argmax(axis=1, keepdims=True)
        z_y = np.where(shape == "outlier", np.where(stray, -2.4 * sign, sign * 0.8 * z_x + 0.25 * error), z_y)
    y_scale = scale_of("y", 3)
    scores["y"] = y_scale.placed_by_group(z_y, x) if groups and by_hand else y_scale.placed(z_y, by_hand)
    return scores


@dataclass(frozen=True)
class _Scale:
    mean: Array
    sd: Array
    low: Array
    high: Array
    steps: Array

    def varied(self, shift: Array, stretch: Array) -> "_Scale":
        """Samples differ in their means and spreads, as real ones do."""
        mean, sd = self.mean + self.sd * (shift - 0.5) * 1.2, self.sd * (0.8 + 0.4 * stretch)
        return _Scale(mean, sd, self.low, self.high, self.steps)

    def scores(self, uniform: Array, whole_mean: bool, evenly: Array) -> Array:
        """Bell-shaped within the scale; or spread evenly, so that a plot shows its shape."""
        low, high = ndtr((self.low - self.mean) / self.sd), ndtr((self.high - self.mean) / self.sd)
        z = ndtri(low + (high - low) * uniform)
        if evenly.any():
            start, end = ndtri(np.maximum(low, 0.03)), ndtri(np.minimum(high, 0.97))
            rank = uniform.argsort(axis=1).argsort(axis=1)
            z = np.where(evenly, start + (end - start) * (rank + uniform[:, ::-1]) / uniform.shape[1], z)
        return self.placed(z, whole_mean)

    def placed(self, z: Array, whole_mean: bool) -> Array:
        scores = self.mean + self.sd * z
        if whole_mean:
            return _with_whole_mean(scores, np.ones(scores.shape, dtype=bool))
        placed: Array = np.rint(scores.clip(self.low, self.high) * self.steps) / self.steps + 0.0
        return placed

    def placed_by_group(self, z: Array, x: Array) -> Array:
        scores = self.mean + self.sd * z
        return np.where(x == 1, _with_whole_mean(scores, x == 1), _with_whole_mean(scores, x == 0))


def _with_whole_mean(scores: Array, member: Array) -> Array:
    """Round the members' scores so that their mean is whole: the largest remainders go up."""
    mean = (scores * member).sum(axis=1, keepdims=True) / member.sum(axis=1, keepdims=True)
    shifted = scores + np.rint(mean) - mean
    floor = np.floor(shifted)
    remainder = (shifted - floor) * member
    rank = (-remainder).argsort(axis=1, kind="stable").argsort(axis=1, kind="stable")
    rounded: Array = floor + (rank < np.rint(remainder.sum(axis=1, keepdims=True)))
    return rounded


def _groups(n: int, uniform: Array, by_hand: bool) -> Array:
    if by_hand:
        near_half = range(max(2, n // 2 - 1), min(n - 2, n // 2 + 1) + 1)
        sizes = [size for size in near_half if 10 * size % n == 0] or [n // 2]
    else:
        sizes = list(range(max(2, round(0.4 * n)), min(n - 2, round(0.6 * n)) + 1))
    size = np.array(sizes)[(uniform * len(sizes)).astype(int)]
    codes: Array = (np.arange(n) >= size).astype(float)
    return codes


def _standardised(scores: Array) -> Array:
    centred = scores - _mean(scores)
    z: Array = centred / np.sqrt(_mean(centred**2))
    return z


def _unrelated_to(z: Array, scores: Array) -> Array:
    return _standardised(scores - z * _mean(z * scores))


def _mean(scores: Array) -> Array:
    mean: Array = np.add.reduce(scores, 1, keepdims=True) / scores.shape[1]
    return mean


def _columns(table: Array) -> Array:
    return table.T[:, :, None]
