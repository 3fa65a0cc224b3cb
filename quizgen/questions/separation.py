"""How well a dataset lets right answers be told from wrong ones."""

from collections.abc import Mapping

import numpy as np

from quizgen.formulas.expressions import Array, round_half_away
from quizgen.formulas.values import Values
from quizgen.formulas.working import Working
from quizgen.grading.tolerance import Tolerance

# Asked quantities, each with its decimals and any plain tolerance.
Asked = Mapping[str, tuple[Array, Tolerance | None]]


def _accepted(
    working: Working, name: str, places: Array, tolerance: Tolerance | None
) -> tuple[Array, Array, Array]:
    """Near enough to each dataset's accepted range; and half a unit of its last decimal."""
    low, high = working.answer_span(name)
    half = 0.5 * 10.0**-places * (1 + 1e-9)
    if tolerance and working.graph[name].kind != "count":
        exact = working.key[name]
        low, high = exact - tolerance.room(exact), exact + tolerance.room(exact)
    return low - half, high + half, half


def mistakes_accepted(working: Working, asked: Asked) -> Array:
    """For each dataset, how many named mistakes could, once rounded, be marked right."""
    count = np.zeros((1, 1, 1))
    for name, (places, tolerance) in asked.items():
        low, high, half = _accepted(working, name, places, tolerance)
        margin = 0 if working.graph[name].kind == "count" else half
        for _, mistake in working.plan.mistakes(name):
            mistake_low, mistake_high = working.mistake_span(name, mistake)
            count = count + ((mistake_low - margin <= high) & (mistake_high + margin >= low))
    return count.ravel()


def miscopies_accepted(working: Working, asked: Asked) -> Array:
    """For each dataset, the share of answers marked right when one score is miscopied by 1."""
    x, y = working.inputs["x"], working.inputs["y"]
    slips = np.concatenate([np.eye(len(x)), -np.eye(len(x))], axis=1)[:, :, None]
    unchanged = np.zeros_like(slips)
    if working.inputs["two_groups"].any():
        miscopied = {"x": x + unchanged, "y": y + slips}
    else:
        miscopied = {
            "x": x + np.concatenate([slips, unchanged], 1),
            "y": y + np.concatenate([unchanged, slips], 1),
        }
    values = Values(working.graph, {**working.inputs, **miscopied, **working.given}, working.plan.formulas)
    shares = [np.zeros((1, 1, x.shape[2]))]
    for name, (places, tolerance) in asked.items():
        if working.graph[name].kind != "count":
            low, high, _ = _accepted(working, name, places, tolerance)
            typed = round_half_away(values[name], places)
            shares.append(shares[0] + ((typed >= low) & (typed <= high)).mean(axis=1, keepdims=True))
    share: Array = np.mean(shares, axis=0).ravel()
    return share
