"""Time the library's calls."""

import secrets
from functools import partial
from random import Random

import numpy as np

import quizgen
from benchmarks.measuring import Cost, cost_of, report
from benchmarks.paragraphs import DATA, load
from benchmarks.workload import CORE, R_EXAMS, with_slips


def with_statsmodels(x: np.ndarray, y: np.ndarray) -> object:
    import statsmodels.api as sm

    fit = sm.OLS(y, sm.add_constant(x)).fit()
    return fit.pvalues, fit.f_pvalue, fit.conf_int(), fit.rsquared


def one_question(name: str, count: int) -> tuple[Cost, Cost]:
    """To draw, and to grade. The seeds are new in each run, and each is timed once."""
    template, drawn = quizgen.load_bank()[name], []
    for question in template.instantiate_many(range(20)):
        question.grade(with_slips(question.key, Random(0)))
    drawing = cost_of(
        lambda: drawn.extend(template.instantiate(secrets.token_hex()) for _ in range(count)), 1
    )
    typed = [with_slips(question.key, Random(index)) for index, question in enumerate(drawn)]
    grading = cost_of(lambda: list(map(quizgen.Question.grade, drawn, typed)), 1)
    return drawing.each(count), grading.each(count)


def library() -> None:
    for n, repeats in ((10, 300), (1_000_000, 5)):
        x, noise = np.random.default_rng().normal(size=(2, n))
        ours, theirs = (
            cost_of(partial(fit, x, x + noise), repeats) for fit in (quizgen.solve, with_statsmodels)
        )
        report(f"`solve`, {n:,} points", ours, "a fifth of statsmodels", theirs.wall / 5)
    for name in CORE:
        for verb, cost in zip(("draw", "grade"), one_question(name, 100), strict=True):
            report(f"{verb} one `{name}`", cost, "a tenth of R/exams", R_EXAMS / 10)
    cases = load(DATA / "blind.jsonl")
    reading = cost_of(lambda: [quizgen.grade_conclusion(case["text"], case["study"]) for case in cases])
    report("`grade_conclusion`", reading.each(len(cases)), "a tenth of R/exams", R_EXAMS / 10)


def bank() -> None:
    costs = {name: one_question(name, 15) for name in quizgen.load_bank() if name not in CORE}
    for index, verb in enumerate(("draw", "grade")):
        ranked = sorted((both[index], name) for name, both in costs.items())
        for place, (cost, name) in (("median", ranked[len(ranked) // 2]), ("slowest", ranked[-1])):
            work = f"{verb} one of the other {len(ranked)}: the {place}, `{name}`"
            report(work, cost, "a tenth of R/exams", R_EXAMS / 10)
