"""Time the library and the command line, each beside its target.

python -m benchmarks.speed [library] [bank] [commands] [scale] [--students N]
"""

import argparse
import csv
import secrets
import tempfile
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

import quizgen
from benchmarks.measuring import HEADER, Cost, cost_of, cost_of_python, report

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


def with_slips(key: dict[str, str], random: Random) -> dict[str, str]:
    """One number in five is wrong, which is the slow case: it is followed through and diagnosed."""

    def slipped(text: str) -> str:
        is_number = text.lstrip("-").replace(".", "", 1).isdigit() and "." in text
        return f"{float(text) * 1.3:.2f}" if is_number and random.random() < 0.2 else text

    return {name: slipped(text) for name, text in key.items()}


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


def bank() -> None:
    costs = {name: one_question(name, 15) for name in quizgen.load_bank() if name not in CORE}
    for index, verb in enumerate(("draw", "grade")):
        ranked = sorted((both[index], name) for name, both in costs.items())
        for place, (cost, name) in (("median", ranked[len(ranked) // 2]), ("slowest", ranked[-1])):
            work = f"{verb} one of the other {len(ranked)}: the {place}, `{name}`"
            report(work, cost, "a tenth of R/exams", R_EXAMS / 10)


def for_a_class(folder: Path, students: int) -> dict[str, Cost]:
    """Each command, as a whole process, starting with no database."""

    def run(line: str, database: str = "papers") -> Cost:
        return cost_of_python(folder, "-m", "quizgen", *line.split(), "--db", f"{database}{students}.db")

    (folder / "quiz.yaml").write_text(f"questions: [{', '.join(CORE)}]")
    generate = f"generate quiz.yaml --students {students}"
    costs = {
        "`generate`, HTML": run(f"{generate} --out html{students}"),
        "`generate`, Moodle XML": run(f"{generate} --out moodle{students} --format moodle", "variants"),
    }
    with (folder / f"html{students}/instructor/key.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [with_slips(row, Random(index)) for index, row in enumerate(csv.DictReader(file))]
    with (folder / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    costs["`grade`, with feedback"] = run("grade quiz.yaml answers.csv")
    return costs | {"`results`": run("results quiz.yaml")}


def commands(folder: Path, students: int, *, at_scale: bool) -> None:
    for_a_class(folder, 2)  # Compiles the modules.
    costs, r_exams = for_a_class(folder, students), R_EXAMS * students * len(CORE)
    targets = {
        "generate": ("a hundredth of R/exams", r_exams / 100),
        "grade": ("a fiftieth of R/exams", r_exams / 50),
    }
    for work, cost in costs.items():
        report(f"{work}, {students:,} students", cost, *targets.get(work.split("`")[1], ()))
    ours, scipy = (
        min(cost_of_python(folder, *arguments) for _ in range(7))
        for arguments in (("-m", "quizgen", "--help"), ("-c", "import scipy.special"))
    )
    report("`quizgen --help`", ours, "half of importing `scipy.special`", scipy.wall / 2)
    for work, cost in for_a_class(folder, 10 * students).items() if at_scale else ():
        target = f"12 times that of {students:,}, in 500 MB"
        report(f"{work}, {10 * students:,} students", cost, target, 12 * costs[work].wall, 500)


def main() -> None:
    parts = ("library", "bank", "commands", "scale")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"Any of {', '.join(parts)}. By default, all.")
    parser.add_argument("--students", type=int, default=1000)
    options = parser.parse_args()
    if not set(wanted := options.parts or parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    print(HEADER)
    if "library" in wanted:
        library()
    if "bank" in wanted:
        bank()
    if "commands" in wanted or "scale" in wanted:
        with tempfile.TemporaryDirectory() as folder:
            commands(Path(folder), options.students, at_scale="scale" in wanted)


if __name__ == "__main__":
    main()
