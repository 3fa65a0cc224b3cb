"""The study that a paragraph is about: its variables, checked, and the true statistics."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from quizgen.conventions import Conventions
from quizgen.errors import QuizgenError
from quizgen.grading.claims.vocabulary import plural_of
from quizgen.stats.least_squares import Fit, solve


@dataclass(frozen=True)
class Variable:
    name: str
    aliases: tuple[str, ...]
    unit: str
    units: str
    # The groups coded 0 and 1, or nothing.
    levels: tuple[str, ...]


@dataclass(frozen=True)
class Study:
    predictor: Variable
    criterion: Variable
    fit: Fit
    conventions: Conventions

    @property
    def significant(self) -> bool:
        return self.fit.p < self.conventions.alpha

    @property
    def sd_x(self) -> float:
        return math.sqrt(self.fit.ss_x / self.fit.df_total)

    @property
    def sd_y(self) -> float:
        return math.sqrt(self.fit.ss_y / self.fit.df_total)


def _text(value: object, where: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise QuizgenError(f"The study's {where} must be a word or phrase, but it is {value!r}.")
    return value.strip()


def _texts(values: object, where: str) -> tuple[str, ...]:
    if not isinstance(values, list | tuple):
        raise QuizgenError(f"The study's {where} must be a list of words or phrases, but it is {values!r}.")
    return tuple(_text(value, where) for value in values)


def _variable(described: object, role: str) -> Variable:
    if not isinstance(described, Mapping):
        raise QuizgenError(f'The study\'s {role} must be a mapping with a name, such as {{"name": "sleep"}}.')
    unit = _text(described.get("unit") or "point", f"{role} unit")
    head, space, rest = unit.partition(" per ")
    levels = _texts(described.get("levels") or (), f"{role} levels")
    if levels and (len(levels) != 2 or levels[0].lower() == levels[1].lower()):
        raise QuizgenError(f"The study's {role} levels must name two groups: those coded 0 and 1.")
    # Symbols such as "%", "mg" and "mmHg" take no plural.
    is_a_word = head.replace(" ", "").isalpha() and head.islower() and bool(set(head) & set("aeiou"))
    is_counted = is_a_word and not head.endswith(("s", "percent"))
    plural = f"{plural_of(head)}{space}{rest}" if is_counted else unit
    return Variable(
        name=_text(described.get("name"), f"{role} name"),
        aliases=_texts(described.get("aliases") or (), f"{role} aliases"),
        unit=unit,
        units=_text(described.get("units") or plural, f"{role} units"),
        levels=levels,
    )


def read_study(study: Mapping[str, Any], conventions: Conventions) -> Study:
    for key in ("predictor", "criterion", "x", "y"):
        if not isinstance(study, Mapping) or key not in study:
            raise QuizgenError(f'The study has no "{key}". It needs predictor, criterion, x and y.')
    predictor, criterion = (_variable(study[role], role) for role in ("predictor", "criterion"))
    if predictor.name.lower() == criterion.name.lower():
        raise QuizgenError(f'Both variables are called "{predictor.name}". Give them different names.')
    fit = solve(study["x"], study["y"], x_name=predictor.name, y_name=criterion.name)
    if predictor.levels and {float(code) for code in study["x"]} != {0, 1}:
        raise QuizgenError(f"{predictor.name} has levels, so its values must be the codes 0 and 1.")
    return Study(predictor, criterion, fit, conventions)
