"""How well a dataset lets right answers be told from wrong ones."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

import numpy as np

from quizgen.formulas.expressions import Array, round_half_away
from quizgen.formulas.rounding import ends, joined
from quizgen.formulas.working import Working
from quizgen.grading.tolerance import Tolerance


class Accepted(NamedTuple):
    """Near enough to each dataset's accepted range for an answer."""

    low: Array
    high: Array
    places: Array
    # Half a unit of the last decimal.
    half: Array


def accepted(working: Working, name: str, places: Array, tolerance: Tolerance | None) -> Accepted:
    low, high = ends(working.answer_span(name))
    half = 0.5 * 10.0**-places * (1 + 1e-9)
    if tolerance and working.graph[name].kind != "count":
        exact = working.key[name]
        low, high = exact - tolerance.room(exact), exact + tolerance.room(exact)
    return Accepted(low - half, high + half, places, half)


def mistakes_accepted(working: Working, asked: Mapping[str, Accepted]) -> Array:
    """For each dataset, how many named mistakes could, once rounded, be marked right."""
    count = np.zeros(1)
    for name, (low, high, _, half) in asked.items():
        if spans := [working.mistake_span(name, mistake) for _, mistake in working.plan.mistakes(name)]:
            margin = 0 if working.graph[name].kind == "count" else half
            mistake_low, mistake_high = ends(joined(spans, axis=0))
            count = count + ((mistake_low - margin <= high) & (mistake_high + margin >= low)).sum(axis=(0, 1))
    return count


def miscopies_accepted(working: Working, asked: Mapping[str, Accepted]) -> Array:
    """For each dataset, the share of answers marked right when one score is miscopied by 1."""
    x, y = working.inputs["x"], working.inputs["y"]
    x_slips, y_slips = _slips(len(x), two_groups=bool(working.inputs["two_groups"].any()))
    # A miscopy changes no count, so those are not worked out again for each one.
    values = working.key_given({"x": x + x_slips, "y": y + y_slips, "n": working.key["n"]})
    right, answers = np.zeros(x.shape[2]), 1
    for name, (low, high, places, _) in asked.items():
        if working.graph[name].kind != "count":
            typed = round_half_away(values[name], places)
            right += ((typed >= low) & (typed <= high)).sum(axis=(0, 1)) / typed.shape[1]
            answers += 1
    return right / answers


@cache
def _slips(people: int, *, two_groups: bool) -> tuple[Array, Array]:
    """What each miscopy adds to X and to Y. Nobody miscopies a group's code."""
    slips = np.concatenate([np.eye(people), -np.eye(people)], axis=1)[:, :, None]
    if two_groups:
        return np.zeros((people, 1, 1)), slips
    unchanged = np.zeros_like(slips)
    return np.concatenate([slips, unchanged], 1), np.concatenate([unchanged, slips], 1)
