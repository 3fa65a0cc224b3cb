"""Candidates simulated from scenarios, to a template's request."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import stdtrit

from quizgen.conventions import Conventions
from quizgen.datasets.batches import SPARE, Batch, Tests, batch_of, near_alpha, soundness
from quizgen.datasets.randomness import pick, uniforms
from quizgen.datasets.requests import ImpossibleRequest, Request
from quizgen.datasets.scenarios import Scenario
from quizgen.datasets.scores import SETTINGS, Aim, candidate_scores
from quizgen.formulas.expressions import Array
from quizgen.formulas.values import Values

_STRENGTH_OF_A_CURVE = (0.0, 0.25)
_SIGNS = {"positive": (1,), "negative": (-1,), "either": (1, -1)}
# Scores in one batch: enough to spread NumPy's overhead, few enough to stay in the cache.
_SCORES_AT_ONCE = 20_000


class Simulated:
    is_fixed = False

    def __init__(self, request: Request, scenarios: Sequence[Scenario], conventions: Conventions) -> None:
        self._request = request
        self._scenarios = scenarios
        self._conventions = conventions
        self._each = 20 if request.by_hand else 6
        wanted = (True, False) if request.significant == "either" else (request.significant,)
        self._sizes = {verdict: sizes for verdict in wanted if (sizes := self._strengths_by_size(verdict))}
        if not self._sizes:
            (weakest, strongest), ns = request.strengths, request.sizes
            side = "below" if request.significant else "above"
            fix = 'Raise "n" or "strength"' if request.significant else 'Lower "n" or "strength"'
            raise ImpossibleRequest(
                "significant",
                f'"significant" cannot be met: with n from {ns[0]} to {ns[-1]} and a strength from '
                f"{weakest:g} to {strongest:g}, p is never well {side} {conventions.alpha:g}. {fix}.",
            )

    def candidates(
        self, seeds: Sequence[bytes], students: Sequence[int], attempt: int
    ) -> Iterator[tuple[Batch, Tests]]:
        by_size: dict[int, list[tuple[int, Aim]]] = defaultdict(list)
        for student in students:
            aim = self._aim(seeds[student], attempt)
            by_size[aim.n].append((student, aim))
        for n, alike in by_size.items():
            step = max(1, _SCORES_AT_ONCE // (n * self._each))
            for start in range(0, len(alike), step):
                yield self._batch(dict(alike[start : start + step]), seeds, attempt)

    def _strengths_by_size(self, significant: bool | None) -> list[tuple[int, float, float]]:
        """Each n at which the verdict can be reached, with the sizes of r that reach it."""
        found = []
        for n in self._request.sizes:
            weakest, strongest = self._request.strengths
            if significant is not None:
                t = stdtrit(n - 2, min(near_alpha(self._conventions.alpha)[not significant], 1) / 2)
                edge = float(abs(t) / np.sqrt(t**2 + n - 2))
                weakest, strongest = (
                    (max(weakest, edge), strongest) if significant else (weakest, min(strongest, edge))
                )
            if weakest <= strongest:
                found.append((n, weakest, strongest))
        return found

    def _aim(self, seed: bytes, attempt: int) -> Aim:
        """An aim is held for a few attempts, so that the class's mix is not bent towards the easy ones."""
        request, brief, lasting = self._request, attempt // 2, attempt // 12
        verdicts = [verdict for verdict in (True, True, False, None) if verdict in self._sizes]
        significant = pick(seed, f"verdict {lasting}", verdicts)
        n, weakest, strongest = pick(seed, f"n {brief}", self._sizes[significant])
        scenario = pick(seed, f"scenario {brief}", self._scenarios)
        shape: str = pick(seed, f"shape {lasting}", request.shape)
        if shape == "curve":
            shape = pick(seed, "curve", [curve for curve in scenario.shapes if curve != "line"])
            weakest, strongest = _STRENGTH_OF_A_CURVE
        sign = pick(seed, f"sign {brief}", _SIGNS[request.sign or scenario.x.direction])
        strongest = max(weakest, min(strongest, scenario.strongest))
        return Aim(scenario, n, weakest, strongest, sign, shape, significant if shape == "line" else None)

    def _batch(self, aims: dict[int, Aim], seeds: Sequence[bytes], attempt: int) -> tuple[Batch, Tests]:
        request, listed = self._request, list(aims.values())
        width = SPARE + SETTINGS + listed[0].n * (3 if request.two_predictors else 2)
        noise = uniforms([seeds[student] for student in aims], f"scores {attempt}", self._each * width)
        noise = noise.reshape(-1, width)
        with np.errstate(all="ignore"):
            scores = candidate_scores(listed, noise[:, SPARE:], request.by_hand, request.two_predictors)
        studies = {student: aim.scenario for student, aim in aims.items()}
        batch = batch_of(
            scores, noise[:, :SPARE], dict(studies), self._conventions, [a.shape for a in listed]
        )
        return batch, self._tests(batch.values, listed)

    def _tests(self, values: Values, aims: Sequence[Aim]) -> Tests:
        request, x, y, r = self._request, values["x"], values["y"], values["r"]
        wanted = [(a.weakest, a.strongest, a.sign, a.shape == "outlier", _verdict(a)) for a in aims]
        weakest, strongest, sign, has_outlier, verdict = np.array(wanted, float).repeat(self._each, 0).T
        in_range = (np.abs(r) >= weakest - 1e-12) & (np.abs(r) <= strongest + 1e-12)
        xs, ys = np.sort(x, axis=0), np.sort(y, axis=0)
        by_hand_line = request.by_hand and not request.two_groups and len(x) >= 6
        tests = {
            '"strength"': in_range | (has_outlier == 1),
            '"sign"': (r * sign > 0) | ((r == 0) & (weakest == 0)),
            '"significant"': verdict * np.sign(values["alpha"] - values["p"]) >= 0,
            "scores within their scales": _within(xs, values, "x") & _within(ys, values, "y"),
            "enough different scores": _distinct(ys) >= 3,
            **soundness(values, self._conventions, clear_of_edges=True),
        }
        if request.two_groups:
            spread = values["within_group_deviation"] ** 2
            tests["scores that vary in each group"] = ((spread * x).max(0) > 0) & (
                (spread * (1 - x)).max(0) > 0
            )
        else:
            tests["enough different scores"] &= _distinct(xs) >= (4 if by_hand_line else 3)
        if request.two_predictors:
            limits = np.repeat([a.scenario.x2.limits for a in aims if a.scenario.x2], self._each, 0)
            x2 = values["x2"]
            tests["scores within their scales"] &= (x2.min(0) >= limits[:, 0]) & (x2.max(0) <= limits[:, 1])
            tests["predictors that differ"] = np.abs(values["r_12"]) < 0.9
        if by_hand_line:
            tests["no one person deciding the slope"] = (values["deviation_x"] ** 2).max(0) <= 0.6 * values[
                "ss_x"
            ]
        if request.by_hand:
            tests['a slope that is not tiny, for "by_hand"'] = (np.abs(values["b"]) >= 0.15) | (r == 0)
        return tests


def _verdict(aim: Aim) -> int:
    return 0 if aim.significant is None else 1 if aim.significant else -1


def _within(in_order: Array, values: Values, role: str) -> Array:
    inside: Array = (in_order[:1] >= values[f"{role}_low"]) & (in_order[-1:] <= values[f"{role}_high"])
    return inside


def _distinct(in_order: Array) -> Array:
    count: Array = 1 + (in_order[1:] > in_order[:-1]).sum(axis=0)
    return count
