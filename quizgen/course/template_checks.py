"""Test templates, scenarios and quizzes over many seeds, and say where each fault is."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from quizgen import figures
from quizgen.conventions import Conventions
from quizgen.datasets.randomness import derive
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.formulas.expressions import parse
from quizgen.grading.choices import ChoiceRule
from quizgen.grading.numeric import NumberRule
from quizgen.grading.tolerance import holds
from quizgen.questions.bank import bank_of, kind_of, load_bank, usable_scenarios, yaml_files
from quizgen.questions.blocks import MATHS, Block, Table, Text
from quizgen.questions.filling import Settings
from quizgen.questions.forms import Form
from quizgen.questions.own_data import own_study
from quizgen.questions.question import Answer, Question
from quizgen.questions.quiz import load_quiz, ready_quizzes
from quizgen.questions.scenario_files import scenario_in
from quizgen.questions.skills import skills
from quizgen.questions.solutions import Steps
from quizgen.questions.templates import Template, draw_questions, source_of, template_id, variant_of
from quizgen.render.markup import check_text
from quizgen.yamlfiles import Document, Place

# A constraint met less often than this makes drawing slow, and the class's datasets alike.
SELDOM = 0.02
_AT_ONCE = 250
_SOLUTIONS_WRITTEN_OUT = 25
_UNFILLED = re.compile(r"\{\s*[a-z_][\w.]*\s*\}|\{%|\bTODO\b")
_NOT_A_FIGURE = re.compile(r"^(undefined|−?∞)")
_NOTATIONS = (Settings(Conventions("prediction")), Settings(Conventions("model")))

Problem = tuple[Place, str]


@dataclass(frozen=True)
class Check:
    """One file to test. `run` gives its faults, each starting with the file and the line."""

    name: str
    run: Callable[[], list[str]]


def checks_of(path: Path | None, seeds: int, folders: Sequence[Path] = ()) -> list[Check]:
    """For a folder, a single file, or with no path the built-in bank and its quizzes."""
    if path is None:
        templates = [Check(t.id, _caught(check_template, t, seeds)) for t in load_bank().values()]
        return templates + [Check(name, _caught(_check_quiz, name, seeds, ())) for name in ready_quizzes()]
    if not path.exists():
        raise QuizgenError(f"{path}: there is no such file or folder.")
    wanted = yaml_files(path)
    if not wanted:
        raise QuizgenError(f"{path}: there are no .yaml files here.")
    scenarios = usable_scenarios(*folders, path if path.is_dir() else path.parent)
    seen: dict[str, Path] = {}
    return [Check(file.stem, _caught(_check_file, file, seeds, scenarios, folders, seen)) for file in wanted]


def _caught(check: Callable[..., list[str]], *arguments: object) -> Callable[[], list[str]]:
    def run() -> list[str]:
        try:
            return check(*arguments)
        except QuizgenError as error:
            return [str(error)]

    return run


def _check_file(
    file: Path, seeds: int, scenarios: list[list[Document]], folders: Sequence[Path], seen: dict[str, Path]
) -> list[str]:
    document = Document.read(file)
    kind = kind_of(document)
    if kind == "quiz":
        return _check_quiz(file, seeds, folders)
    name = scenario_in(document).id if kind == "scenario" else template_id(document)
    if (other := seen.setdefault(f"{kind} {name}", file)) != file:
        raise document.error(("id",), f'{other} is also the {kind} "{name}". Give one another "id".')
    if kind == "scenario":
        return []
    return check_template(bank_of([*scenarios, [document]])[name], seeds)


def _check_quiz(path_or_name: Path | str, seeds: int, folders: Sequence[Path]) -> list[str]:
    quiz = load_quiz(path_or_name, folders=folders)
    papers = quiz.draw(b"check", [str(number) for number in range(min(seeds, 100))])
    failing = {
        name
        for paper in papers
        for name, question in paper.items()
        if question.grade(question.key).score < question.max_score
    }
    return [f'{path_or_name}: the key to "{name}" does not earn full marks.' for name in sorted(failing)]


def check_template(template: Template, seeds: int) -> list[str]:
    """Half of the seeds are drawn in each notation."""
    document = template.document
    faults = [str(document.error(place, message)) for place, message in _fixed_problems(template)]
    found: Counter[Problem] = Counter()
    first_seen: dict[Problem, str] = {}
    for parity, settings in enumerate(_NOTATIONS):
        numbers = range(parity, seeds, 2)
        for start in range(0, len(numbers), _AT_ONCE):
            some = numbers[start : start + _AT_ONCE]
            keys = [template.key_for(number) for number in some]
            for number, key, [question] in zip(
                some, keys, draw_questions([(template, settings)], keys), strict=True
            ):
                form = template.form(variant_of(template, key), settings)
                for problem in set(_problems(question, form, number < _SOLUTIONS_WRITTEN_OUT)):
                    found[problem] += 1
                    first_seen.setdefault(problem, f"--seed {number}{' --notation model' * parity}")
    return faults + [
        f"{document.error(place, message)} "
        f"Seen on {count} of {seeds} seeds; preview {first_seen[place, message]}."
        for (place, message), count in found.items()
    ]


def _fixed_problems(template: Template) -> Iterator[Problem]:
    for skill in template.skills:
        if skill not in skills() and (hint := did_you_mean(skill, skills())):
            yield ("skills",), f'"{skill}" is not one of the course\'s skills.{hint}'
    if template.own_scores:
        study = own_study(template.spec, template.own_scores)
        for role, scores in (("x", template.own_scores.x), ("y", template.own_scores.y)):
            low, high = getattr(study, role).limits
            if min(scores) < low or max(scores) > high:
                yield (
                    ("own_data", "study", role, "scale"),
                    f"the data run from {min(scores):g} to {max(scores):g}, "
                    f"off their scale of {low:g} to {high:g}.",
                )
    for form in template.forms(_NOTATIONS[0]):
        yield from _seldom_met(template, form)
        yield from _out_of_reach(form)


def _out_of_reach(form: Form) -> Iterator[Problem]:
    asked = {name for part in form.numbers for name in part.spec.answer}
    for name in sorted(asked & form.spec.quantities.keys()):
        for steps, source in form.spec.quantities[name].expressions():
            for used in parse(source).names if steps[0] == "mistakes" and steps[-1] == "formula" else ():
                if not form.plan.can_find([used]):
                    yield (
                        form.place("quantities", name, *steps),
                        f'"{used}" cannot be worked out from what the question shows, so this mistake is '
                        "never recognised. Write it in terms of the figures shown.",
                    )


def _seldom_met(template: Template, form: Form) -> Iterator[Problem]:
    source = source_of([template], [form], _NOTATIONS[0].conventions, None)
    seeds = [
        derive(b"check", number) for number in range(1 if source.is_fixed and not form.spec.values else 150)
    ]
    met: Counter[str] = Counter()
    tried = 0
    for batch, tests in source.candidates(seeds, range(len(seeds)), 0):
        tests = ({} if source.is_fixed else tests) | form.requirements(batch)
        passes = {name: np.broadcast_to(test, (1, 1, len(batch))) for name, test in tests.items()}
        passes["the constraints taken together"] = np.logical_and.reduce(
            [np.ones((1, 1, len(batch)), bool), *passes.values()]
        )
        met.update({name: np.count_nonzero(test) for name, test in passes.items()})
        tried += len(batch)
    seldom = [name for name, count in met.items() if count < SELDOM * tried]
    for name in seldom[:-1] or [name for name in seldom if met[name] < SELDOM * tried / 4]:
        yield (
            form.place_of_constraint(name),
            f"seldom met: {name}, by {met[name]:,} of {tried:,} datasets. Loosen it.",
        )


def _problems(question: Question, form: Form, with_solution: bool) -> Iterator[Problem]:
    places = {answer_id: maker.site.place for maker in form.parts for answer_id in maker.ids}
    marks = question.grade(question.key).marks
    yield from _text_problems(question.prompt, form.place("prompt"))
    outline = [entry for entry in question.outline if not isinstance(entry, Steps)]
    yield from _text_problems(
        question.solution() if with_solution else outline,
        form.place("solution" if form.spec.solution else "parts"),
    )
    for part in question.parts:
        place = places[part.answers[0].id]
        yield from _text_problems(
            [*part.blocks, *(o for answer in part.answers for o in answer.options)], place
        )
        for answer in part.answers:
            if marks[answer.id].status != "correct":
                yield (
                    place,
                    f'the key to "{answer.id}" does not earn full marks: it is {marks[answer.id].status}.',
                )
            yield from ((place, message) for message in _option_problems(answer))
    yield from _mistakes_marked_right(question, form, places)
    inputs = question.scheme.figures
    for role in ("x", "y"):
        if (
            not inputs[f"{role}_low"]
            <= inputs.get(f"{role}_new", inputs[f"{role}_low"])
            <= inputs[f"{role}_high"]
        ):
            yield form.place("values", f"{role}_new"), f'"{role}_new" is off the scale of {role.upper()}.'


def _option_problems(answer: Answer) -> Iterator[str]:
    if isinstance(answer.rule, ChoiceRule):
        words = Counter(option.words.casefold() for option in answer.rule.options)
        for option in answer.rule.options:
            if words[option.words.casefold()] > 1 and option.is_right:
                yield f'a distractor of "{answer.id}" matches the right option, so deserves full marks.'
                return
        if max(words.values()) > 1:
            yield f'two options of "{answer.id}" coincide.'


def _mistakes_marked_right(question: Question, form: Form, places: dict[str, Place]) -> Iterator[Problem]:
    rules = {a.id: a.rule for a in question.answers.values() if isinstance(a.rule, NumberRule)}
    working = question.scheme.working()
    for answer_id, rule in rules.items():
        for mistake_id, mistake in working.plan.mistakes(rule.quantity):
            value = working.key.of(parse(mistake.formula)).item()
            if not (np.isfinite(value) and working.applies(mistake).item()):
                continue
            if holds(rule.accepted, figures.rounded(value, rule.places)):
                own = form.spec.quantities.get(rule.quantity)
                is_own = own and mistake_id in own.mistakes
                yield (
                    form.place("quantities", rule.quantity, "mistakes", mistake_id)
                    if is_own
                    else places[answer_id],
                    f'the mistake "{mistake_id}" earns full marks for "{answer_id}".',
                )


def _text_problems(blocks: Sequence[Block], place: Place) -> Iterator[Problem]:
    for block in blocks:
        cells = (
            [cell for row in (block.header, *block.rows) for cell in row]
            if isinstance(block, Table)
            else [block]
        )
        for cell in cells:
            values = cell.values if isinstance(cell, Text) else (cell,) if isinstance(cell, str) else ()
            if any(_NOT_A_FIGURE.match(value) for value in values):
                yield place, "a slot is unfilled: its value is not a number."
            if isinstance(cell, Text) and (message := _source_problem(cell.source)):
                yield place, message


@lru_cache(maxsize=4096)
def _source_problem(source: str) -> str:
    if unfilled := _UNFILLED.search(MATHS.sub("", source)):
        return f'"{unfilled[0]}" is left unfilled. A slot needs two braces at each end.'
    try:
        check_text(source)
    except QuizgenError as error:
        return str(error)
    return ""
