"""How fairly quizgen marks simulated students, beside fixed tolerances on the same answers.

Run `python -m benchmarks.fairness`. Each answer is graded alone, so that credit for an error carried
forward cannot help, and it is marked right only if its status is "correct".
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import quizgen
from benchmarks import students
from benchmarks.students import STYLES, DeadEnd, Step, Student

TEMPLATES = ("compute-b", "find-intercept", "interpret-beta", "anova-table", "dichotomous-predictor")
FINAL_STATISTICS = frozenset(
    {
        "b",
        "a",
        "beta",
        "r",
        "r_squared",
        "ss_regression",
        "ss_residual",
        "ss_total",
        "ms_residual",
        "f",
        "t_b",
    }
)
TOLERANCES = {"±0.01": (0.01, 0.0), "±1%": (0.0, 0.01), "±5%": (0.0, 0.05)}  # absolute, relative
MARKERS = ("quizgen", *TOLERANCES)
STUDENTS_PER_STYLE = 5
EXAMPLES = 5


@dataclass(frozen=True)
class Answer:
    kind: str  # "honest", "rarer", "mistake" or "miscopied"
    style: str
    quantity: str
    way: str  # the route or mistake that it is reported under
    typed: str
    trail: frozenset[str]


@dataclass(frozen=True)
class Marked:
    template: str
    seed: int
    answer: Answer
    exact: float
    status: str
    misconception: str | None

    def right(self, marker: str) -> bool:
        if marker == "quizgen":
            return self.status == "correct"
        absolute, relative = TOLERANCES[marker]
        return abs(float(self.answer.typed) - self.exact) <= absolute + relative * abs(self.exact) + 1e-9

    def unfair(self, marker: str) -> bool:
        return self.right(marker) != (self.answer.kind in ("honest", "rarer"))


@dataclass(frozen=True)
class Figure:
    answers: int
    percent: dict[str, float]  # by marker


@dataclass(frozen=True)
class Figures:
    honest_wrong: Figure
    honest_wrong_by_style: dict[str, Figure]
    honest_final_wrong: Figure
    rarer_wrong: Figure
    mistakes_right: Figure
    mistakes_named: Figure
    miscopied_right: Figure
    miscopied_all_right: Figure


class Classroom:
    """Everyone's answers to one dataset. `asked` gives the decimals asked for each quantity."""

    def __init__(self, x: Sequence[float], y: Sequence[float], asked: dict[str, int], random: Random) -> None:
        self.x, self.y, self.asked, self.random = x, y, asked, random

    def exact(self, quantity: str) -> float:
        return Student(self.x, self.y, "no rounding until the end", Random(0))[quantity]

    def answers(self) -> Iterator[Answer]:
        for style in STYLES:
            for _ in range(STUDENTS_PER_STYLE):
                yield from self._sheet("honest", style, self._student(style, self.x, self.y))
                miscopied = students.miscopy(self.x, self.y, self.random)
                yield from self._sheet("miscopied", style, self._student(style, *miscopied))
            yield from self._mistakes(style)
        yield from self._rarer()

    def _student(self, style: str, x: Sequence[float], y: Sequence[float]) -> Student:
        # A question that asks for more decimals has its steps worked to as many more.
        return Student(x, y, style, self.random, places=max(self.asked.values()))

    def _answer(self, kind: str, style: str, student: Student, quantity: str, step: Step, way: str) -> Answer:
        if quantity.startswith("df_"):
            return Answer(kind, style, quantity, way, f"{step.written:.0f}", step.trail)
        return Answer(kind, style, quantity, way, student.type_in(step, self.asked[quantity]), step.trail)

    def _sheet(self, kind: str, style: str, student: Student, via: str | None = None) -> Iterator[Answer]:
        """The student's answers or, given `via`, only those that depend on that route."""
        for quantity in self.asked:
            with suppress(DeadEnd):
                step = student.work(quantity)
                if via is None or via in step.trail:
                    yield self._answer(
                        kind, style, student, quantity, step, via or f"{quantity}: {step.route}"
                    )

    def _rarer(self) -> Iterator[Answer]:
        for quantity, route, working in students.rarer_routes(self.x):
            style = self.random.choice(list(STYLES))
            student = self._student(style, self.x, self.y)
            with suppress(DeadEnd):
                student.work_by(quantity, route, working)
                yield from self._sheet("rarer", style, student, via=f"{quantity}: {route}")

    def _mistakes(self, style: str) -> Iterator[Answer]:
        for quantity in self.asked:
            mistakes = students.open_to(self.x, quantity, students.MISTAKES, students.GROUP_MISTAKES)
            for mistake, working in mistakes.items():
                student = self._student(style, self.x, self.y)
                with suppress(DeadEnd):
                    step = student.slip(mistake, working)
                    yield self._answer("mistake", style, student, quantity, step, f"{quantity}: {mistake}")


def mark_answers(seeds: Sequence[int], templates: Iterable[str] = TEMPLATES) -> Iterator[Marked]:
    """Set each template once for each seed, and mark a simulated class on it."""
    bank = quizgen.load_bank()
    for template in templates:
        for seed in seeds:
            question = bank[template].instantiate(seed=seed)
            asked = {
                quantity: max(2, len(text.partition(".")[2]))
                for quantity, text in question.key.items()
                if quantity in students.QUANTITIES
            }
            x, y = list(map(float, question.x)), list(map(float, question.y))
            classroom = Classroom(x, y, asked, Random(f"{template} {seed}"))
            exact = {quantity: classroom.exact(quantity) for quantity in asked}
            marks = {}
            for answer in classroom.answers():
                entry = answer.quantity, answer.typed
                if entry not in marks:
                    marks[entry] = question.grade(dict([entry])).marks[answer.quantity]
                mark = marks[entry]
                yield Marked(template, seed, answer, exact[answer.quantity], mark.status, mark.misconception)


def _of_kind(marked: Iterable[Marked], kind: str) -> list[Marked]:
    return [each for each in marked if each.answer.kind == kind]


def _final(marked: Iterable[Marked]) -> list[Marked]:
    return [each for each in marked if each.answer.quantity in FINAL_STATISTICS]


def _percent(outcomes: list[bool]) -> float:
    return 100 * sum(outcomes) / len(outcomes) if outcomes else float("nan")


def _unfair(marked: Sequence[Marked]) -> Figure:
    return Figure(len(marked), {by: _percent([each.unfair(by) for each in marked]) for by in MARKERS})


def _named(marked: Sequence[Marked]) -> Figure:
    return Figure(len(marked), {"quizgen": _percent([each.misconception is not None for each in marked])})


def summarise(marked: Sequence[Marked]) -> Figures:
    honest, mistakes, miscopied = (_of_kind(marked, kind) for kind in ("honest", "mistake", "miscopied"))
    return Figures(
        honest_wrong=_unfair(honest),
        honest_wrong_by_style={
            style: _unfair([each for each in honest if each.answer.style == style]) for style in STYLES
        },
        honest_final_wrong=_unfair(_final(honest)),
        rarer_wrong=_unfair(_of_kind(marked, "rarer")),
        mistakes_right=_unfair(mistakes),
        mistakes_named=_named(mistakes),
        miscopied_right=_unfair(_final(miscopied)),
        miscopied_all_right=_unfair(
            [each for each in miscopied if not each.answer.quantity.startswith("df_")]
        ),
    )


def measure(datasets: int, first_seed: int = 0) -> Figures:
    """The figures on `datasets` seeds of each template, as in `.honest_wrong.percent["quizgen"]`."""
    return summarise(list(mark_answers(range(first_seed, first_seed + datasets))))


def _table(heading: str, rows: dict[str, Figure]) -> str:
    lines = [f"| {heading} | answers | {' | '.join(MARKERS)} |", "|---|" + "--:|" * (len(MARKERS) + 1)]
    for label, figure in rows.items():
        cells = (f"{figure.percent[by]:.2f}" if by in figure.percent else "–" for by in MARKERS)
        lines.append(f"| {label} | {figure.answers:,} | {' | '.join(cells)} |")
    return "\n".join(lines)


def headline(figures: Figures) -> str:
    rows = {
        "**honest: marked wrong**": figures.honest_wrong,
        **{f"honest, {style}": figure for style, figure in figures.honest_wrong_by_style.items()},
        "honest, final statistics only": figures.honest_final_wrong,
        "honest, by a rarer route: marked wrong": figures.rarer_wrong,
        "**a named mistake: marked right**": figures.mistakes_right,
        "a named mistake: given a misconception id": figures.mistakes_named,
        "**one score miscopied by 1, final statistics: marked right**": figures.miscopied_right,
        "one score miscopied by 1, every answer but df: marked right": figures.miscopied_all_right,
    }
    return _table("percent of answers", rows)


def _breakdown(
    heading: str,
    marked: Iterable[Marked],
    label: Callable[[Marked], str],
    figure: Callable[[Sequence[Marked]], Figure] = _unfair,
) -> str:
    groups = defaultdict(list)
    for each in marked:
        groups[label(each)].append(each)
    return _table(heading, {name: figure(groups[name]) for name in sorted(groups)})


def _examples(marked: Iterable[Marked]) -> str:
    """One failure from each of the ways that fail most often."""
    failures = [each for each in marked if each.unfair("quizgen")]
    lines = []
    for way, _ in Counter(each.answer.way for each in failures).most_common(EXAMPLES):
        case = next(each for each in failures if each.answer.way == way)
        answer = case.answer
        lines.append(
            f"- {case.template}, seed {case.seed}: {answer.quantity} = {answer.typed} was {case.status} "
            f"(exactly {case.exact:.4f}; {answer.style}; {'; '.join(sorted(answer.trail))})"
        )
    return "\n".join(lines) or "None was marked unfairly."


def detail(marked: Sequence[Marked]) -> Iterator[str]:
    titles = {
        "honest": "Honest answers marked wrong",
        "rarer": "Rarer routes marked wrong",
        "mistake": "Named mistakes marked right",
        "miscopied": "Miscopied data marked right",
    }
    for kind, title in titles.items():
        chosen = _of_kind(marked, kind)
        pooled = _final(chosen) if kind == "miscopied" else chosen
        yield f"## {title}"
        yield _breakdown("template", pooled, lambda each: each.template)
        yield _breakdown("answer", chosen, lambda each: f"{each.template}: {each.answer.quantity}")
        if kind != "miscopied":
            yield _breakdown(
                "mistake" if kind == "mistake" else "route", chosen, lambda each: each.answer.way
            )
        yield _examples(pooled)
    yield "## Named mistakes given a misconception id"
    yield _breakdown("mistake", _of_kind(marked, "mistake"), lambda each: each.answer.way, _named)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--datasets", type=int, default=200, metavar="N", help="for each template (200)")
    parser.add_argument("--first-seed", type=int, default=0, metavar="S")
    parser.add_argument("--detail", action="store_true", help="by template, answer, route and mistake")
    options = parser.parse_args()
    if options.datasets < 1:
        parser.error("--datasets must be at least 1")
    seeds = range(options.first_seed, options.first_seed + options.datasets)
    marked = list(mark_answers(seeds))
    print(f"Seeds {seeds[0]} to {seeds[-1]} of {', '.join(TEMPLATES)}.\n\n{headline(summarise(marked))}")
    if options.detail:
        print("", "\n\n".join(detail(marked)), sep="\n")


if __name__ == "__main__":
    main()
