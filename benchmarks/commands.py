"""Time the commands, each as a whole process."""

import csv
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from benchmarks.measuring import Cost, cost_of_python, report
from benchmarks.workload import CORE, R_EXAMS, with_slips

PLOTTED = ("read-the-graph", "check-the-plot", "distances-on-a-plot")
HTML, MOODLE, GRADE = "`generate`, HTML", "`generate`, Moodle XML", "`grade`, with feedback"
TIMES_R_EXAMS = {HTML: 100, MOODLE: 100, GRADE: 50}
SMALL_CLASS, PRINTED_CLASS = 30, 300


@dataclass
class Desk:
    """A scratch folder, and what each class has cost there."""

    folder: Path
    costs: dict[int, dict[str, Cost]] = field(default_factory=dict)

    def run(self, line: str, database: str) -> Cost:
        return cost_of_python(self.folder, "-m", "quizgen", *line.split(), "--db", f"{database}.db")

    def generate(self, students: int, kind: str, questions: tuple[str, ...] = CORE) -> Cost:
        """Starting with no database."""
        name = f"{kind}-{questions[0]}-{students}"
        (self.folder / "quiz.yaml").write_text(f"questions: [{', '.join(questions)}]")
        return self.run(f"generate quiz.yaml --students {students} --format {kind} --out {name}", name)

    def term(self, students: int) -> dict[str, Cost]:
        """From papers to gradebook. The regrade changes every mark of one question."""
        if students in self.costs:
            return self.costs[students]
        costs = {MOODLE: self.generate(students, "moodle"), HTML: self.generate(students, "html")}
        name, quiz = f"html-{CORE[0]}-{students}", self.folder / "quiz.yaml"
        self._fill_in(self.folder / name / "instructor/key.csv")
        costs[GRADE] = self.run("grade quiz.yaml answers.csv", name)
        quiz.write_text(quiz.read_text().replace(CORE[0], f"{{template: {CORE[0]}, points: 8}}"))
        for work, line in {
            "`regrade --apply`": "regrade quiz.yaml --apply",
            "`report`": f"report quiz.yaml --out {name}.html",
            "`gradebook`": f"gradebook --out {name}.xlsx",
            "`results`": "results quiz.yaml",
            "`backup`": f"backup {name}-backup.db",
        }.items():
            costs[work] = self.run(line, name)
        return self.costs.setdefault(students, costs)

    def _fill_in(self, key: Path) -> None:
        with key.open(encoding="utf-8-sig", newline="") as file:
            rows = [with_slips(row, Random(index)) for index, row in enumerate(csv.DictReader(file))]
        with (self.folder / "answers.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)


def _beside_r_exams(questions: int, times: int) -> tuple[str, float]:
    return f"{times}× R/exams" if times > 1 else "R/exams, generating", R_EXAMS * questions / times


def commands(desk: Desk, students: int) -> None:
    desk.term(2)  # Compiles the modules.
    ours, scipy = (
        min(cost_of_python(desk.folder, *arguments) for _ in range(7))
        for arguments in (("-m", "quizgen", "--help"), ("-c", "import scipy.special"))
    )
    report("`--help`", ours, "half of importing `scipy.special`", scipy.wall / 2)
    for size, times in ((SMALL_CLASS, {}), (students, TIMES_R_EXAMS)):
        for work, cost in desk.term(size).items():
            report(f"{work}, {size:,} students", cost, *_beside_r_exams(size * len(CORE), times.get(work, 1)))


def formats(desk: Desk, students: int) -> None:
    for kind in ("pdf", "canvas"):
        desk.generate(2, kind, PLOTTED)  # Compiles the modules.
    for label, kind, size, questions, times in (
        ("Moodle XML with PNG plots", "moodle", students, PLOTTED, 20),
        ("Canvas", "canvas", students, CORE, 1),
        ("QTI 2.1", "qti21", students, CORE, 1),
        ("Blackboard", "blackboard", students, CORE, 1),
        ("JSON", "json", students, CORE, 1),
        ("PDF", "pdf", PRINTED_CLASS, CORE, 1),
    ):
        cost = desk.generate(size, kind, questions)
        report(
            f"`generate`, {label}, {size:,} students", cost, *_beside_r_exams(size * len(questions), times)
        )


def scale(desk: Desk, students: int) -> None:
    desk.term(2)
    usual = desk.term(students)
    for work, cost in desk.term(10 * students).items():
        target = f"12× that of {students:,}, in 500 MB"
        report(f"{work}, {10 * students:,} students", cost, target, 12 * usual[work].wall, 500)
