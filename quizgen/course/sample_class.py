"""Simulated students, who answer as real ones do: mostly right, with the common slips."""

from collections.abc import Callable, Mapping

from faker import Faker

from quizgen.exchange.rosters import RosterEntry
from quizgen.figures import fixed
from quizgen.questions.question import Question
from quizgen.stats.least_squares import solve

QUIZ = """\
id: demo
course: Simulated class
title: Regression problem set
questions: [compute-b, find-intercept, interpret-beta, anova-table, write-conclusion, dichotomous-predictor]
"""

# A slip gives the answers that it changes on one question.
Slip = Callable[[Question], dict[str, str]]


def _typed(value: float, like: str) -> str:
    return fixed(value, max(2, len(like.partition(".")[2])), minus="-")


def _slope_upside_down(question: Question) -> dict[str, str]:
    """The intercept is then worked rightly from the wrong slope."""
    fit = solve(question.x, question.y)
    slope = _typed(fit.ss_x / fit.sp, question.key["b"])
    return {"b": slope, "a": _typed(fit.mean_y - float(slope) * fit.mean_x, question.key["a"])}


def _intercept_added(question: Question) -> dict[str, str]:
    fit = solve(question.x, question.y)
    return {"a": _typed(fit.mean_y + fit.b * fit.mean_x, question.key["a"])}


def _ratio_inverted(question: Question) -> dict[str, str]:
    fit = solve(question.x, question.y)
    return {"beta": _typed(fit.b * (fit.ss_y / fit.ss_x) ** 0.5, question.key["beta"])}


def _df_one_too_many(question: Question) -> dict[str, str]:
    fit, df = solve(question.x, question.y), len(question.x) - 1
    ms_residual = _typed(fit.ss_residual / df, question.key["ms_residual"])
    f = _typed(fit.ms_regression / (fit.ss_residual / df), question.key["f"])
    return {"df_residual": str(df), "ms_residual": ms_residual, "f": f}


def _hedged(question: Question) -> dict[str, str]:
    return {"b": f"{question.key['b']} or {_typed(float(question.key['b']) / 2, question.key['b'])}"}


def _decimal_commas(question: Question) -> dict[str, str]:
    return {
        id_: answer.key.replace(".", ",")
        for id_, answer in question.answers.items()
        if answer.kind == "number"
    }


def _first_sentence_only(question: Question) -> dict[str, str]:
    return {"conclusion": question.key["conclusion"].partition(". ")[0] + "."}


def _skipped(question: Question) -> dict[str, str]:
    return dict.fromkeys(question.answers, "")


# Each student's slips, by question. None hands in nothing.
HABITS: tuple[Mapping[str, Slip] | None, ...] = (
    {},
    {"find-intercept": _slope_upside_down},
    {"find-intercept": _intercept_added, "write-conclusion": _first_sentence_only},
    {"anova-table": _df_one_too_many},
    None,
    {"compute-b": _hedged},
    {"interpret-beta": _ratio_inverted, "dichotomous-predictor": _skipped},
    {"anova-table": _decimal_commas},
)


def sample_roster() -> list[RosterEntry]:
    faker = Faker("en_GB")
    faker.seed_instance(len(HABITS))
    return [
        RosterEntry(f"SIM{number:02}", f"{faker.first_name()} {faker.last_name()}")
        for number in range(1, len(HABITS) + 1)
    ]


def simulated_answers(questions: Mapping[str, Question], slips: Mapping[str, Slip] | None) -> dict[str, str]:
    """By "ITEM.ANSWER"."""
    if slips is None:
        return {}
    return {
        f"{item}.{answer}": text
        for item, question in questions.items()
        for answer, text in {**question.key, **(slips[item](question) if item in slips else {})}.items()
    }
