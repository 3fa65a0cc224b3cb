"""Time the library and the command line, each beside a peer or a stated baseline.

python -m benchmarks.speed [--students N]
"""

import argparse
import csv
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import statsmodels.api as sm

import quizgen

CORE = (
    "compute-b",
    "find-intercept",
    "interpret-beta",
    "anova-table",
    "write-conclusion",
    "dichotomous-predictor",
)
# R/exams 2.4 on the same six questions, in seconds of wall time for each. It is stated, not run here.
R_EXAMS = 0.048

Row = tuple[str, float, str, float]


def seconds(work: Callable[[], object], repeats: int = 3) -> float:
    """The best of some runs."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def with_slips(key: dict[str, str], random: Random) -> dict[str, str]:
    """One number in five is wrong, which is the slow case: it is followed through and diagnosed."""

    def slipped(text: str) -> str:
        is_number = text.lstrip("-").replace(".", "", 1).isdigit() and "." in text
        return f"{float(text) * 1.3:.2f}" if is_number and random.random() < 0.2 else text

    return {name: slipped(text) for name, text in key.items()}


def with_statsmodels(x: np.ndarray, y: np.ndarray) -> object:
    fit = sm.OLS(y, sm.add_constant(x)).fit()
    return fit.pvalues, fit.f_pvalue, fit.conf_int(), fit.rsquared


def library() -> Iterator[Row]:
    for n, repeats in ((10, 300), (1_000_000, 5)):
        x, noise = np.random.default_rng(n).normal(size=(2, n))
        ours, theirs = (
            seconds(partial(fit, x, x + noise), repeats) for fit in (quizgen.solve, with_statsmodels)
        )
        yield f"`solve`, {n:,} points", ours, "statsmodels", theirs
    templates = [quizgen.load_bank()[name] for name in CORE]
    seeds, count = range(9000, 9050), 50 * len(CORE)
    one_by_one = seconds(lambda: [template.instantiate(seed) for template in templates for seed in seeds])
    yield "draw one question", one_by_one / count, "R/exams, one question", R_EXAMS
    together = seconds(lambda: [template.instantiate_many(range(500)) for template in templates], 1)
    yield (
        "draw one question, in a batch of 500",
        together / (500 * len(CORE)),
        "R/exams, one question",
        R_EXAMS,
    )
    questions = [question for template in templates for question in template.instantiate_many(seeds)]
    typed = [with_slips(question.key, Random(index)) for index, question in enumerate(questions)]
    graded = seconds(lambda: [question.grade(one) for question, one in zip(questions, typed, strict=True)])
    yield "grade one question", graded / count, "R/exams, drawing one", R_EXAMS


def command_line(students: int) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:

        def run(*arguments: str, repeats: int = 1) -> float:
            command = [sys.executable, *arguments]
            return seconds(
                lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True), repeats
            )

        def quizgen_(*arguments: str) -> float:
            return run("-m", "quizgen", *arguments)

        Path(folder, "quiz.yaml").write_text(f"questions: [{', '.join(CORE)}]")
        baseline = "R/exams, generating", R_EXAMS * students * len(CORE)
        took = quizgen_("generate", "quiz.yaml", "--students", str(students), "--out", "out")
        yield f"`generate`, {students:,} students, stored and as HTML", took, *baseline
        with Path(folder, "out/instructor/key.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = [with_slips(row, Random(index)) for index, row in enumerate(csv.DictReader(file))]
        with Path(folder, "answers.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        yield "`grade` them, with feedback pages", quizgen_("grade", "quiz.yaml", "answers.csv"), *baseline
        yield "`results`", quizgen_("results", "quiz.yaml"), *baseline
        scipy = run("-c", "import scipy.special", repeats=5)
        yield (
            "`quizgen --help`",
            run("-m", "quizgen", "--help", repeats=5),
            "importing `scipy.special`",
            scipy,
        )


def shown(took: float) -> str:
    return f"{took:,.1f} s" if took >= 1 else f"{took * 1000:.3g} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1000)
    students = parser.parse_args().students
    print("| work | quizgen | beside | which takes | times as fast |\n|---|--:|---|--:|--:|")
    for rows in (library(), command_line(students)):
        for work, ours, baseline, theirs in rows:
            print(
                f"| {work} | {shown(ours)} | {baseline} | {shown(theirs)} | {theirs / ours:.1f} |", flush=True
            )


if __name__ == "__main__":
    main()
