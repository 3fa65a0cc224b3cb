"""Simulated students who work a regression by hand, rounding each step that they write down.

They are the yardstick for quizgen's marking, so they share no code with it, not even its rounding.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import copysign, sqrt
from random import Random

# The decimals kept beyond those asked for, drawn afresh for each step or column. None keeps them all.
STYLES: dict[str, tuple[int | None, ...]] = {
    "every step to 2 decimals": (0,),
    "every step to 3 decimals": (1,),
    "a precision drawn for each step": (0, 1, 2, None),
    "no rounding until the end": (None,),
}
SHARE_TYPED_WITH_MORE_DIGITS = 0.2

Working = Callable[["Student"], float]
Workings = dict[str, dict[str, Working]]


class DeadEnd(ArithmeticError):
    """A route needs the very quantity being worked, or a figure that cannot be had."""


@dataclass(frozen=True)
class Step:
    on_calculator: float
    written: float
    route: str
    trail: frozenset[str]  # every route that led here, as "quantity: route"


def round_half_away(value: float, places: int) -> float:
    # The nudge keeps a decimal half, such as 2.675, a half although binary stores it a little low.
    scale = 10.0**places
    return copysign(math.floor(abs(value) * scale + 0.5 + 1e-7), value) / scale + 0.0


def is_dichotomous(x: Sequence[float]) -> bool:
    return set(x) == {0, 1}


class Student:
    """One sheet of working. `student["b"]` is the figure on it: worked once, then used onwards."""

    def __init__(
        self, x: Sequence[float], y: Sequence[float], style: str, random: Random, places: int = 2
    ) -> None:
        self.scores = {"x": x, "y": y}
        self.n = len(x)
        self.divisor = random.choice((self.n, self.n - 1))
        self._extra_places = STYLES[style]
        self._places = places
        self._random = random
        self._steps: dict[str, Step] = {}
        self._deviations: dict[str, list[float]] = {}
        self._under_way: dict[str, set[str]] = {}

    def __getitem__(self, quantity: str) -> float:
        step = self.work(quantity)
        if self._under_way:
            next(reversed(self._under_way.values())).update(step.trail)
        return step.written

    def work(self, quantity: str) -> Step:
        """The quantity, by a textbook route picked at random from those that lead somewhere."""
        if quantity in self._steps:
            return self._steps[quantity]
        if quantity not in self._under_way:
            routes = list(open_to(self.scores["x"], quantity, ROUTES, GROUP_ROUTES).items())
            self._random.shuffle(routes)
            for route, working in routes:
                try:
                    return self.work_by(quantity, route, working)
                except DeadEnd:
                    continue
        raise DeadEnd(quantity)

    def work_by(self, quantity: str, route: str, working: Working) -> Step:
        """The quantity, by the given route."""
        trail = self._under_way[quantity] = {f"{quantity}: {route}"}
        try:
            value = working(self)
        except (ZeroDivisionError, ValueError) as error:
            raise DeadEnd(quantity) from error
        finally:
            del self._under_way[quantity]
        step = self._steps[quantity] = Step(value, self.note(value), route, frozenset(trail))
        return step

    def slip(self, mistake: str, working: Working) -> Step:
        """A wrong formula, applied to figures that were worked honestly."""
        return self.work_by("slip", mistake, working)

    def type_in(self, step: Step, places: int) -> str:
        """The written figure to the decimals asked for or, now and then, more of the calculator's."""
        value = step.written
        if self._random.random() < SHARE_TYPED_WITH_MORE_DIGITS:
            value, places = step.on_calculator, places + self._random.choice((1, 2))
        return f"{round_half_away(value, places):.{places}f}"

    def column(self, values: Iterable[float]) -> list[float]:
        extra = self._random.choice(self._extra_places)
        return [v if extra is None else round_half_away(v, self._places + extra) for v in values]

    def note(self, value: float) -> float:
        return self.column([value])[0]

    def root(self, value: float) -> float:
        return self.note(sqrt(value))

    def squares(self, values: Iterable[float]) -> float:
        return sum(self.column(value**2 for value in values))

    def products(self, left: Iterable[float], right: Iterable[float]) -> float:
        return sum(self.column(p * q for p, q in zip(left, right, strict=True)))

    def total(self, variables: str) -> float:
        """ΣX for "x", ΣXY for "xy", ΣX² for "xx"."""
        return sum(map(math.prod, zip(*(self.scores[v] for v in variables), strict=True)))

    def times_n(self, pair: str) -> float:
        """nΣXY − ΣXΣY for "xy": whole scores leave nothing to round."""
        return self.n * self.total(pair) - self.total(pair[0]) * self.total(pair[1])

    def deviations(self, variable: str) -> list[float]:
        mean = self[f"mean_{variable}"]
        if variable not in self._deviations:
            self._deviations[variable] = self.column(score - mean for score in self.scores[variable])
        return self._deviations[variable]

    def z_scores(self, variable: str) -> list[float]:
        return self.column(deviation / self[f"sd_{variable}"] for deviation in self.deviations(variable))

    def fitted(self) -> list[float]:
        return self.column(self["a"] + rise for rise in self.column(self["b"] * x for x in self.scores["x"]))

    def fitted_from_means(self) -> list[float]:
        return self.column(self["mean_y"] + self["b"] * deviation for deviation in self.deviations("x"))

    def residual_squares(self, fitted: Iterable[float]) -> float:
        return self.squares(self.column(y - hat for y, hat in zip(self.scores["y"], fitted, strict=True)))

    def explained_squares(self, fitted: Iterable[float]) -> float:
        return self.squares(self.column(hat - self["mean_y"] for hat in fitted))

    def group(self, code: int) -> list[float]:
        return [y for x, y in zip(self.scores["x"], self.scores["y"], strict=True) if x == code]

    def size(self, code: int) -> int:
        return len(self.group(code))

    def within(self, code: int) -> float:
        return self.note(self.squares(self.column(y - self[f"mean_{code}"] for y in self.group(code))))


def _product_routes(pair: str) -> dict[str, Working]:
    p, q = pair[0], pair[1]
    return {
        "deviation scores": lambda s: s.products(s.deviations(p), s.deviations(q)),
        "raw-score sums": lambda s: s.total(pair) - s.note(s.total(p) * s.total(q) / s.n),
        "raw sum less n × means": lambda s: s.total(pair) - s.note(s.n * s[f"mean_{p}"] * s[f"mean_{q}"]),
    }


def _rarer_product_routes(pair: str) -> dict[str, Working]:
    p, q = pair[0], pair[1]
    return {
        "deviations times raw scores": lambda s: s.products(s.deviations(p), s.scores[q]),
        "raw sum less mean × sum": lambda s: s.total(pair) - s.note(s[f"mean_{p}"] * s.total(q)),
        "means multiplied, then by n": lambda s: (
            s.total(pair) - s.n * s.note(s[f"mean_{p}"] * s[f"mean_{q}"])
        ),
    }


ROUTES: Workings = {
    "mean_x": {"ΣX / n": lambda s: s.total("x") / s.n},
    "mean_y": {"ΣY / n": lambda s: s.total("y") / s.n},
    "sp": _product_routes("xy"),
    "ss_x": _product_routes("xx"),
    "ss_y": _product_routes("yy"),
    "covariance": {"SP / divisor": lambda s: s["sp"] / s.divisor},
    "variance_x": {"SS / divisor": lambda s: s["ss_x"] / s.divisor},
    "variance_y": {"SS / divisor": lambda s: s["ss_y"] / s.divisor},
    "sd_x": {"√variance": lambda s: sqrt(s["variance_x"])},
    "sd_y": {"√variance": lambda s: sqrt(s["variance_y"])},
    "r": {
        "SP / √(SS_X·SS_Y)": lambda s: s["sp"] / s.root(s.note(s["ss_x"] * s["ss_y"])),
        "Z scores": lambda s: s.note(s.products(s.z_scores("x"), s.z_scores("y"))) / s.divisor,
        "covariance / SDs": lambda s: s["covariance"] / s.note(s["sd_x"] * s["sd_y"]),
    },
    "b": {
        "SP / SS_X": lambda s: s["sp"] / s["ss_x"],
        "covariance / variance": lambda s: s["covariance"] / s["variance_x"],
        "r·SD_Y / SD_X": lambda s: s["r"] * s["sd_y"] / s["sd_x"],
        "r·(SD_Y / SD_X)": lambda s: s["r"] * s.note(s["sd_y"] / s["sd_x"]),
    },
    "a": {"M_Y − b·M_X": lambda s: s["mean_y"] - s.note(s["b"] * s["mean_x"])},
    "beta": {
        "b·√SS_X / √SS_Y": lambda s: s["b"] * s.root(s["ss_x"]) / s.root(s["ss_y"]),
        "b·(√SS_X / √SS_Y)": lambda s: s["b"] * s.note(s.root(s["ss_x"]) / s.root(s["ss_y"])),
        "b·SD_X / SD_Y": lambda s: s["b"] * s["sd_x"] / s["sd_y"],
        "b·(SD_X / SD_Y)": lambda s: s["b"] * s.note(s["sd_x"] / s["sd_y"]),
        "r": lambda s: s["r"],
    },
    "r_squared": {
        "r²": lambda s: s["r"] ** 2,
        "SS_reg / SS_total": lambda s: s["ss_regression"] / s["ss_total"],
        "reduction in error": lambda s: (s["ss_total"] - s["ss_residual"]) / s["ss_total"],
    },
    "ss_total": {"SS_Y": lambda s: s["ss_y"]},
    "ss_regression": {
        "fitted values": lambda s: s.explained_squares(s.fitted()),
        "subtraction": lambda s: s["ss_total"] - s["ss_residual"],
        "b·SP": lambda s: s["b"] * s["sp"],
        "SP² / SS_X": lambda s: s.note(s["sp"] ** 2) / s["ss_x"],
        "b²·SS_X": lambda s: s.note(s["b"] ** 2) * s["ss_x"],
        "r²·SS_Y": lambda s: s["r_squared"] * s["ss_y"],
    },
    "ss_residual": {
        "residuals": lambda s: s.residual_squares(s.fitted()),
        "subtraction": lambda s: s["ss_total"] - s["ss_regression"],
        "(1 − r²)·SS_Y": lambda s: (1 - s["r_squared"]) * s["ss_y"],
    },
    "df_regression": {"1": lambda s: 1},
    "df_residual": {"n − 2": lambda s: s.n - 2},
    "df_total": {"n − 1": lambda s: s.n - 1},
    "ms_regression": {"SS / df": lambda s: s["ss_regression"]},
    "ms_residual": {"SS / df": lambda s: s["ss_residual"] / (s.n - 2)},
    "f": {
        "mean squares": lambda s: s["ms_regression"] / s["ms_residual"],
        "R²": lambda s: s["r_squared"] * (s.n - 2) / (1 - s["r_squared"]),
        "t²": lambda s: s["t_b"] ** 2,
    },
    "se_b": {
        "√(MS_res / SS_X)": lambda s: sqrt(s.note(s["ms_residual"] / s["ss_x"])),
        "√MS_res / √SS_X": lambda s: s.root(s["ms_residual"]) / s.root(s["ss_x"]),
    },
    "t_b": {
        "b / SE": lambda s: s["b"] / s["se_b"],
        "from r": lambda s: s["r"] * s.root(s.n - 2) / s.root(1 - s.note(s["r"] ** 2)),
        "±√F": lambda s: copysign(sqrt(s["f"]), s["b"]),
    },
}

GROUP_ROUTES: Workings = {
    "mean_0": {"ΣY / n": lambda s: sum(s.group(0)) / s.size(0)},
    "mean_1": {"ΣY / n": lambda s: sum(s.group(1)) / s.size(1)},
    "b": {"difference of means": lambda s: s["mean_1"] - s["mean_0"]},
    "a": {"mean of group 0": lambda s: s["mean_0"]},
    "ss_residual": {"within groups": lambda s: s.within(0) + s.within(1)},
    "pooled_variance": {
        "sums of squares": lambda s: (s.within(0) + s.within(1)) / (s.n - 2),
        "weighted variances": lambda s: sum(
            s.note((s.size(g) - 1) / (s.n - 2) * s.note(s.within(g) / (s.size(g) - 1))) for g in (0, 1)
        ),
    },
    "se_difference": {
        "pooled": lambda s: sqrt(sum(s.column(s["pooled_variance"] / s.size(g) for g in (0, 1))))
    },
    "se_b": {"SE of the difference": lambda s: s["se_difference"]},
    "t_b": {"pooled t": lambda s: (s["mean_1"] - s["mean_0"]) / s["se_difference"]},
}

# Sound, but seldom taught: these show how the marking treats a route that it may not know.
RARER_ROUTES: Workings = {
    "sp": _rarer_product_routes("xy"),
    "ss_x": _rarer_product_routes("xx"),
    "ss_y": _rarer_product_routes("yy"),
    "r": {
        "roots taken apart": lambda s: s["sp"] / s.note(s.root(s["ss_x"]) * s.root(s["ss_y"])),
        "±√R²": lambda s: copysign(sqrt(s["r_squared"]), s["sp"]),
        "whole-number formula": lambda s: s.times_n("xy") / s.root(s.times_n("xx") * s.times_n("yy")),
    },
    "b": {
        "whole-number formula": lambda s: s.times_n("xy") / s.times_n("xx"),
        "r·√(SS_Y / SS_X)": lambda s: s["r"] * s.root(s.note(s["ss_y"] / s["ss_x"])),
        "covariance / SD²": lambda s: s["covariance"] / s.note(s["sd_x"] ** 2),
    },
    "a": {
        "(ΣY − bΣX) / n": lambda s: (s.total("y") - s.note(s["b"] * s.total("x"))) / s.n,
        "Z rule at X = 0": lambda s: (
            s["mean_y"] - s.note(s.note(s["r"] * s.note(s["mean_x"] / s["sd_x"])) * s["sd_y"])
        ),
    },
    "beta": {
        "b·√(SS_X / SS_Y)": lambda s: s["b"] * s.root(s.note(s["ss_x"] / s["ss_y"])),
        "(b·SD_X) / SD_Y": lambda s: s.note(s["b"] * s["sd_x"]) / s["sd_y"],
    },
    "r_squared": {
        "product of the two slopes": lambda s: s["b"] * s.note(s["sp"] / s["ss_y"]),
        "F / (F + df)": lambda s: s["f"] / (s["f"] + s.n - 2),
        "β²": lambda s: s["beta"] ** 2,
    },
    "ss_total": {
        "rows added up": lambda s: s["ss_regression"] + s["ss_residual"],
        "SD² × divisor": lambda s: s.note(s["sd_y"] ** 2) * s.divisor,
    },
    "ss_regression": {
        "fitted from the means": lambda s: s.explained_squares(s.fitted_from_means()),
        "r²·SS_Y in one go": lambda s: s["r"] ** 2 * s["ss_y"],
    },
    "ss_residual": {
        "fitted from the means": lambda s: s.residual_squares(s.fitted_from_means()),
        "ΣY² − aΣY − bΣXY": lambda s: (
            s.total("yy") - s.note(s["a"] * s.total("y")) - s.note(s["b"] * s.total("xy"))
        ),
    },
    "ms_residual": {
        "standard error of estimate, squared": lambda s: s.root(s["ss_residual"] / (s.n - 2)) ** 2
    },
    "f": {
        "df × ratio of SS": lambda s: (s.n - 2) * s.note(s["ss_regression"] / s["ss_residual"]),
        "R² over (1 − R²) / df": lambda s: s["r_squared"] / s.note((1 - s["r_squared"]) / (s.n - 2)),
    },
    "se_b": {
        "from r and the SDs": lambda s: (
            s.note(s["sd_y"] / s["sd_x"]) * s.root(s.note((1 - s["r_squared"]) / (s.n - 2)))
        )
    },
    "t_b": {"r / its SE": lambda s: s["r"] / s.root(s.note((1 - s["r_squared"]) / (s.n - 2)))},
}

RARER_GROUP_ROUTES: Workings = {
    "mean_1": {"a + b": lambda s: s["a"] + s["b"]},
    "r": {
        "point-biserial formula": lambda s: (
            s.note((s["mean_1"] - s["mean_0"]) / s.root(s.note(s["ss_y"] / s.n)))
            * s.root(s.size(0) * s.size(1) / s.n**2)
        )
    },
    "ss_regression": {
        "between groups": lambda s: sum(
            s.size(g) * s.note((s[f"mean_{g}"] - s["mean_y"]) ** 2) for g in (0, 1)
        )
    },
    "se_difference": {
        "pooled SD × √(1/n + 1/n)": lambda s: (
            s.root(s["pooled_variance"]) * s.root(sum(s.column(1 / s.size(g) for g in (0, 1))))
        )
    },
}


def _sign_dropped(quantity: str) -> Working:
    def working(s: Student) -> float:
        if s.times_n("xy") >= 0:
            raise DeadEnd("there is no sign to drop")
        return abs(s[quantity])

    return working


MISTAKES: Workings = {
    "ss_x": {"deviations summed, then squared": lambda s: sum(s.deviations("x")) ** 2},
    "ss_y": {"deviations summed, then squared": lambda s: sum(s.deviations("y")) ** 2},
    "ss_total": {"deviations summed, then squared": lambda s: sum(s.deviations("y")) ** 2},
    "b": {
        "SP / SS_Y": lambda s: s["sp"] / s["ss_y"],
        "SS_X / SP": lambda s: s["ss_x"] / s["sp"],
        "r": lambda s: s["r"],
        "no deviations taken": lambda s: s.total("xy") / s.total("xx"),
        "no regression to the mean": lambda s: copysign(s["sd_y"] / s["sd_x"], s["sp"]),
        "sign dropped": _sign_dropped("b"),
    },
    "a": {
        "M_Y + b·M_X": lambda s: s["mean_y"] + s.note(s["b"] * s["mean_x"]),
        "M_X − b·M_Y": lambda s: s["mean_x"] - s.note(s["b"] * s["mean_y"]),
        "X and Y swapped": lambda s: s["mean_x"] - s.note(s.note(s["sp"] / s["ss_y"]) * s["mean_y"]),
        "M_Y − r·M_X": lambda s: s["mean_y"] - s.note(s["r"] * s["mean_x"]),
    },
    "r": {"sign dropped": _sign_dropped("r")},
    "beta": {
        "SD ratio inverted": lambda s: s["b"] * s["sd_y"] / s["sd_x"],
        "b itself": lambda s: s["b"],
        "no square roots": lambda s: s["b"] * s["ss_x"] / s["ss_y"],
        "sign dropped": _sign_dropped("beta"),
    },
    "r_squared": {
        "r unsquared": lambda s: s["r"],
        "SS_res / SS_total": lambda s: s["ss_residual"] / s["ss_total"],
        "SS_reg / SS_res": lambda s: s["ss_regression"] / s["ss_residual"],
    },
    "ss_regression": {
        "the residual SS": lambda s: s["ss_residual"],
        "r unsquared": lambda s: s["r"] * s["ss_y"],
        "r²·SS_X": lambda s: s["r_squared"] * s["ss_x"],
    },
    "ss_residual": {
        "the regression SS": lambda s: s["ss_regression"],
        "the total SS": lambda s: s["ss_total"],
        "r unsquared": lambda s: (1 - s["r"]) * s["ss_y"],
    },
    "df_regression": {"rows swapped": lambda s: s.n - 2},
    "df_residual": {"n − 1": lambda s: s.n - 1, "n": lambda s: s.n, "rows swapped": lambda s: 1},
    "ms_regression": {"rows swapped": lambda s: s["ms_residual"]},
    "ms_residual": {
        "df of n − 1": lambda s: s["ss_residual"] / (s.n - 1),
        "df of n": lambda s: s["ss_residual"] / s.n,
        "the total SS on top": lambda s: s["ss_total"] / (s.n - 2),
        "rows swapped": lambda s: s["ms_regression"],
    },
    "f": {
        "upside down": lambda s: s["ms_residual"] / s["ms_regression"],
        "df of n − 1": lambda s: s["ms_regression"] / s.note(s["ss_residual"] / (s.n - 1)),
        "SS in place of MS": lambda s: s["ss_regression"] / s["ss_residual"],
        "t in place of F": lambda s: s["t_b"],
    },
}

GROUP_MISTAKES: Workings = {
    "mean_0": {"groups reversed": lambda s: s["mean_1"]},
    "mean_1": {"groups reversed": lambda s: s["mean_0"]},
    "a": {"the grand mean": lambda s: s["mean_y"], "groups reversed": lambda s: s["mean_1"]},
    "b": {"the second group's mean": lambda s: s["mean_1"], "groups reversed": lambda s: -s["b"]},
    "t_b": {"groups reversed": lambda s: -s["t_b"]},
}

QUANTITIES = tuple(ROUTES | GROUP_ROUTES)


def open_to(x: Sequence[float], quantity: str, always: Workings, for_groups: Workings) -> dict[str, Working]:
    """The workings of a quantity that suit this predictor."""
    return always.get(quantity, {}) | (for_groups.get(quantity, {}) if is_dichotomous(x) else {})


def rarer_routes(x: Sequence[float]) -> Iterator[tuple[str, str, Working]]:
    """Each rarer route that suits this predictor: its quantity, its name and its working."""
    for quantity in QUANTITIES:
        for route, working in open_to(x, quantity, RARER_ROUTES, RARER_GROUP_ROUTES).items():
            yield quantity, route, working


def miscopy(x: Sequence[float], y: Sequence[float], random: Random) -> tuple[list[float], list[float]]:
    """The data with one score out by 1. Nobody miscopies a group's code."""
    copied = list(x), list(y)
    scores = copied[1] if is_dichotomous(x) else random.choice(copied)
    scores[random.randrange(len(scores))] += random.choice((-1, 1))
    return copied
