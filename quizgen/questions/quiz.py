"""A quiz: which questions each student gets, and how they are marked."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path

from quizgen.bundled import bundled_folder
from quizgen.conventions import Conventions
from quizgen.datasets.randomness import derive, shuffled
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.grading.claims import check_vocabulary
from quizgen.questions.bank import Bank, load_bank
from quizgen.questions.filling import Settings
from quizgen.questions.parts.writing import check_criteria
from quizgen.questions.question import Question
from quizgen.questions.quiz_specs import MAX_QUESTIONS, EntrySpec, QuizSpec
from quizgen.questions.remarking import AskedDifferently, remarked
from quizgen.questions.templates import Template, draw_questions
from quizgen.yamlfiles import Document


@dataclass(frozen=True)
class Item:
    """A question's place in a quiz."""

    id: str
    templates: tuple[Template, ...]
    settings: Settings
    # Items drawn from one pool take successive templates from a student's shuffle of it.
    pool: str
    turn: int = 0
    dataset: str | None = None


@dataclass(frozen=True)
class Quiz:
    id: str
    title: str
    instructions: str
    course: str | None
    source: str
    items: tuple[Item, ...]

    @property
    def templates(self) -> dict[str, Template]:
        return {template.id: template for item in self.items for template in item.templates}

    @property
    def versions(self) -> dict[tuple[str, str], str]:
        """By item and template, since a regrade can correct a template in one item and not in another."""
        return {(item.id, one.id): one.version for item in self.items for one in item.templates}

    def draw(self, secret: bytes, student_ids: Sequence[str], attempt: int = 1) -> list[dict[str, Question]]:
        """Each student's questions, which depend on the secret, quiz, item, student and attempt alone."""
        papers: list[dict[str, Question]] = [{} for _ in student_ids]
        by_dataset: dict[tuple[bool, str], list[Item]] = defaultdict(list)
        for item in sorted(self.items, key=lambda item: item.id):
            by_dataset[bool(item.dataset), item.dataset or item.id].append(item)
        for (is_shared, name), items in by_dataset.items():
            by_templates: dict[tuple[Template, ...], list[int]] = defaultdict(list)
            for index, student in enumerate(student_ids):
                by_templates[tuple(self._template(item, secret, student, attempt) for item in items)].append(
                    index
                )
            for templates, indices in by_templates.items():
                seeds = [
                    derive(secret, self.id, int(is_shared), name, student_ids[i], attempt) for i in indices
                ]
                sharing = [(template, item.settings) for template, item in zip(templates, items, strict=True)]
                for index, questions in zip(indices, draw_questions(sharing, seeds), strict=True):
                    papers[index] |= zip((item.id for item in items), questions, strict=True)
        return [{item.id: paper[item.id] for item in self.items} for paper in papers]

    def changes_since(self, issued: "Quiz") -> list[str]:
        """What differs in what is asked or in how it is marked. A new title or order is not a change."""
        now, then = ({item.id: item for item in quiz.items} for quiz in (self, issued))
        changes = [f'The question "{name}" has been added.' for name in now if name not in then]
        changes += [f'The question "{name}" has been removed.' for name in then if name not in now]
        for name in (name for name in now if name in then):
            changes += _differences(now[name], then[name])
        return list(dict.fromkeys(changes))

    def remarked(self, item_id: str, questions: Sequence[Question], issued: "Quiz") -> list[Question]:
        """Questions drawn from `issued`, as this quiz marks them. Raises `AskedDifferently` if it cannot."""
        now, then = ({item.id: item for item in quiz.items}.get(item_id) for quiz in (self, issued))
        if now is None or then is None:
            raise AskedDifferently(f'The question "{item_id}" is no longer in the quiz.')
        result = list(questions)
        for name in {question.template_id for question in questions}:
            if name not in {template.id for template in now.templates}:
                raise AskedDifferently(f'The question "{item_id}" no longer uses the template "{name}".')
            indices = [index for index, question in enumerate(questions) if question.template_id == name]
            versions = (issued.templates[name], then.settings), (self.templates[name], now.settings)
            for index, question in zip(
                indices, remarked([questions[i] for i in indices], *versions), strict=True
            ):
                result[index] = question
        return result

    def _template(self, item: Item, secret: bytes, student: str, attempt: int) -> Template:
        if len(item.templates) == 1:
            return item.templates[0]
        return shuffled(derive(secret, self.id, item.pool, student, attempt), "pool", item.templates)[
            item.turn
        ]


def _differences(now: Item, then: Item) -> Iterator[str]:
    earlier = {template.id: template for template in then.templates}
    if {template.id for template in now.templates} != earlier.keys():
        yield f'The question "{now.id}" now draws on other templates.'
    for template in (template for template in now.templates if template.id in earlier):
        new, old = (json.loads(each.snapshot) for each in (template, earlier[template.id]))
        if template.document.content != earlier[template.id].document.content:
            yield f'The template "{template.id}" has changed.'
        elif new["scenarios"] != old["scenarios"] or new["own_scores"] != old["own_scores"]:
            yield f'The scenarios or data behind the template "{template.id}" have changed.'
    if now.dataset != then.dataset:
        yield f'The "dataset" of the question "{now.id}" has changed.'
    for setting in (field.name for field in fields(Settings)):
        if getattr(now.settings, setting) != getattr(then.settings, setting):
            of_quiz = {"conventions": '"notation", "alpha" or "bands"', "carried_share": '"carry_forward"'}
            what = (
                f"The quiz's {of_quiz[setting]}"
                if setting in of_quiz
                else f'The "{setting}" of the question "{now.id}"'
            )
            yield f"{what} has changed."


def ready_quizzes() -> list[str]:
    return sorted(path.stem for path in (bundled_folder("question_bank") / "quizzes").glob("*.yaml"))


def load_quiz(path_or_name: str | Path, *, folders: Sequence[Path] = ()) -> Quiz:
    """From a YAML file, or by the name of a quiz that ships with quizgen."""
    path = Path(path_or_name)
    if not path.is_file() and str(path_or_name) in ready_quizzes():
        path = bundled_folder("question_bank") / "quizzes" / f"{path_or_name}.yaml"
    if not path.exists():
        nearby = [*ready_quizzes(), *(str(other) for other in path.parent.glob("*.y*ml"))]
        raise QuizgenError(f"{path}: there is no such quiz file.{did_you_mean(str(path), nearby)}")
    document = Document.read(path)
    spec = document.parse(QuizSpec)
    with document.blame("bank"):
        bank = load_bank(*(path.parent / folder for folder in spec.bank), *folders)
    return compile_quiz(spec.id or path.stem, document, bank)


def compile_quiz(quiz_id: str, document: Document, bank: Mapping[str, Template]) -> Quiz:
    """On these templates alone: the document's own `bank` is not read."""
    quiz = _quiz(quiz_id, document, bank)
    for item in quiz.items:
        for template in item.templates:
            template.forms(item.settings)
    return quiz


def restore_quiz(quiz_id: str, source: str, snapshots: Iterable[str]) -> Quiz:
    """A quiz exactly as it was issued."""
    templates = {template.id: template for template in map(Template.restore, snapshots)}
    return _quiz(quiz_id, Document(f"{quiz_id} (as issued)", source), Bank(templates))


def _quiz(quiz_id: str, document: Document, bank: Mapping[str, Template]) -> Quiz:
    spec = document.parse(QuizSpec)
    with document.blame("criteria"):
        check_criteria(spec.criteria)
    if spec.vocabulary:
        with document.blame("vocabulary"):
            check_vocabulary(spec.vocabulary)
    items: dict[str, Item] = {}
    for index, entry in enumerate(spec.questions):
        with document.blame("questions", index):
            for item in _items(entry, spec, bank):
                if _column_key(item.id) in items:
                    raise QuizgenError(
                        f'two questions are called "{item.id}". Give this one a name of its own, '
                        f"as in {{template: {item.templates[0].id}, id: {item.id}-2}}."
                    )
                items[_column_key(item.id)] = item
    if len(items) > MAX_QUESTIONS:
        raise document.error(("questions",), f"a quiz can have {MAX_QUESTIONS} questions at most.")
    return Quiz(
        quiz_id, spec.title, spec.instructions.strip(), spec.course, document.text, tuple(items.values())
    )


def _column_key(item_id: str) -> str:
    """Ids that differ only in case or punctuation would be one column of a sheet."""
    return re.sub(r"[-_]", "", item_id.lower())


def _items(entry: EntrySpec, quiz: QuizSpec, bank: Mapping[str, Template]) -> list[Item]:
    check_criteria(entry.criteria)
    if entry.skill:
        templates = [template for template in bank.values() if entry.skill in template.skills]
        if not templates:
            known = {skill for template in bank.values() for skill in template.skills}
            hint = did_you_mean(entry.skill, known) or ' "quizgen templates" lists the skills, in brackets.'
            raise QuizgenError(f'no template has the skill "{entry.skill}".{hint}')
    else:
        templates = [bank[name] for name in dict.fromkeys(entry.pool or (str(entry.template),))]
    templates = sorted(
        (t for t in templates if t.difficulty in entry.difficulty or not entry.difficulty), key=lambda t: t.id
    )
    if not templates:
        raise QuizgenError('none of these templates has that "difficulty".')
    if entry.take > len(templates) and not entry.template:
        raise QuizgenError(
            f'"take" is {entry.take}, but there are only {len(templates)} templates to draw from.'
        )
    name = entry.id or entry.template or entry.skill
    if not name:
        raise QuizgenError('a pool needs an "id", to name its columns in the answer sheet.')
    settings = Settings(
        Conventions(quiz.notation, quiz.alpha, quiz.bands),
        entry.points,
        quiz.carry_forward,
        entry.tolerance or quiz.tolerance,
        quiz.criteria | entry.criteria,
        quiz.allow_causal if entry.allow_causal is None else entry.allow_causal,
        quiz.vocabulary,
    )
    worth = {form.points for template in templates for form in template.forms(settings)}
    if entry.points is None and len(worth) > 1:
        # Luck in the draw must not change what a paper is out of.
        settings = replace(settings, points=max(worth))
    ids = [name] if entry.take == 1 else [f"{name}-{turn + 1}" for turn in range(entry.take)]
    return [Item(id_, tuple(templates), settings, name, turn, entry.dataset) for turn, id_ in enumerate(ids)]
