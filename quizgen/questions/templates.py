"""A template, and the drawing of questions from one template or from several that share a dataset."""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import PurePath

from quizgen.conventions import USUAL, Conventions, Notation
from quizgen.datasets.batches import Source
from quizgen.datasets.drawing import draw
from quizgen.datasets.randomness import below, derive
from quizgen.datasets.requests import ImpossibleRequest, combined
from quizgen.datasets.scenarios import Scenario, unnamed_study
from quizgen.datasets.simulated import Simulated
from quizgen.datasets.supplied import Supplied
from quizgen.errors import QuizgenError
from quizgen.grading.claims import check_vocabulary
from quizgen.questions.filling import Filling, Settings
from quizgen.questions.forms import Form
from quizgen.questions.own_data import OwnScores, own_study
from quizgen.questions.question import Question
from quizgen.questions.scenario_files import scenario_in
from quizgen.questions.specs import TemplateSpec
from quizgen.yamlfiles import Document

Seed = int | str | bytes
Scores = tuple[Sequence[float], Sequence[float]]


@dataclass(frozen=True, eq=False)
class Template:
    id: str
    document: Document = field(repr=False)
    # The scenario files that it may draw on, and the columns of its data file if it has one.
    scenario_documents: Sequence[Document] = field(repr=False)
    own_scores: OwnScores | None = field(default=None, repr=False)
    topic: str = ""
    _forms: dict[tuple[int | None, str, bool], Form] = field(default_factory=dict, repr=False)

    def __reduce__(self) -> tuple[object, ...]:
        """Compiled forms cannot be pickled, so another process compiles its own."""
        return Template, (self.id, self.document, self.scenario_documents, self.own_scores, self.topic)

    @cached_property
    def spec(self) -> TemplateSpec:
        spec = self.document.parse(TemplateSpec)
        if spec.vocabulary:
            with self.document.blame("vocabulary"):
                check_vocabulary(spec.vocabulary)
        return spec

    @property
    def title(self) -> str:
        return self.spec.title

    @property
    def skills(self) -> tuple[str, ...]:
        return self.spec.skills

    @property
    def difficulty(self) -> str:
        return self.spec.difficulty

    @cached_property
    def scenarios(self) -> dict[str, Scenario]:
        return {scenario.id: scenario for scenario in map(scenario_in, self.scenario_documents)}

    @cached_property
    def snapshot(self) -> str:
        """All that the template's questions are drawn from, so that a late student gets the same version."""
        forms = self.forms(Settings())
        # Even a scenario that suits none of its own data may suit a dataset shared with another template.
        used = (
            set()
            if self.own_scores
            else {s for form in forms for s in form.spec.data.scenarios or self.scenarios}
        )
        scenarios = {scenario_in(d).id: d.text for d in self.scenario_documents if scenario_in(d).id in used}
        own_scores = self.own_scores and self.own_scores._asdict()
        whole = {
            "id": self.id,
            "template": self.document.text,
            "scenarios": scenarios,
            "own_scores": own_scores,
        }
        return json.dumps(whole, ensure_ascii=False, sort_keys=True)

    @cached_property
    def version(self) -> str:
        return sha256(self.snapshot.encode()).hexdigest()

    @classmethod
    def restore(cls, snapshot: str) -> "Template":
        stored = json.loads(snapshot)
        return cls(
            stored["id"],
            Document(f"{stored['id']} (as issued)", stored["template"]),
            [Document(f"{name} (as issued)", text) for name, text in stored["scenarios"].items()],
            stored["own_scores"] and OwnScores(**stored["own_scores"]),
        )

    def instantiate(
        self, seed: Seed = 0, *, data: Scores | None = None, notation: Notation = "prediction"
    ) -> Question:
        """One question. The same seed gives the same question; `data=(x, y)` sets it on your own scores."""
        return self.instantiate_many([seed], data=data, notation=notation)[0]

    def instantiate_many(
        self, seeds: Sequence[Seed], *, data: Scores | None = None, notation: Notation = "prediction"
    ) -> list[Question]:
        """The questions that `instantiate` gives for these seeds, drawn together, which is far quicker."""
        if notation not in ("prediction", "model"):
            raise QuizgenError(f'the notation is "prediction" or "model", not "{notation}".')
        settings = Settings(USUAL if notation == USUAL.notation else Conventions(notation))
        keys = [self.key_for(seed) for seed in seeds]
        return [questions[0] for questions in draw_questions([(self, settings)], keys, data)]

    def key_for(self, seed: Seed) -> bytes:
        return derive(seed if isinstance(seed, bytes) else str(seed).encode(), self.id)

    def forms(self, settings: Settings) -> list[Form]:
        """Compiling each variant is also what finds the faults in a template."""
        variants: Sequence[int | None] = range(len(self.spec.variants)) or [None]
        return [self.form(variant, settings) for variant in variants]

    def form(self, variant: int | None, settings: Settings) -> Form:
        own = self.spec.variants[variant] if variant is not None else self.spec
        request = own.data if "data" in own.model_fields_set else self.spec.data
        two_groups = (
            bool(own_study(self.spec, self.own_scores).x.levels) if self.own_scores else request.two_groups
        )
        key = (variant, repr(settings), two_groups)
        if key not in self._forms:
            self._forms[key] = Form(self.document, self.spec, variant, settings, two_groups)
        return self._forms[key]


def template_id(document: Document) -> str:
    given = document.content.get("id")
    return given if isinstance(given, str) and given else PurePath(document.name).stem


def variant_of(template: Template, seed: bytes) -> int | None:
    variants = len(template.spec.variants)
    return below(seed, f"{template.id} variant", variants) if variants else None


def draw_questions(
    sharing: Sequence[tuple[Template, Settings]], seeds: Sequence[bytes], data: Scores | None = None
) -> list[list[Question]]:
    """For each seed, a question from each template, all on one dataset."""
    templates = [template for template, _ in sharing]
    by_variants: dict[tuple[int | None, ...], list[int]] = defaultdict(list)
    for student, seed in enumerate(seeds):
        by_variants[tuple(variant_of(template, seed) for template in templates)].append(student)
    questions: list[list[Question]] = [[] for _ in seeds]
    for chosen, students in by_variants.items():
        forms = [t.form(variant, settings) for (t, settings), variant in zip(sharing, chosen, strict=True)]
        try:
            drawn = _draw(sharing, forms, [seeds[student] for student in students], data)
        except ImpossibleRequest as error:
            raise _blamed(error, templates, forms) from None
        for index, student in enumerate(students):
            questions[student] = drawn[index]
    return questions


def _draw(
    sharing: Sequence[tuple[Template, Settings]],
    forms: Sequence[Form],
    seeds: Sequence[bytes],
    data: Scores | None,
) -> Mapping[int, list[Question]]:
    source = source_of([template for template, _ in sharing], forms, sharing[0][1].conventions, data)
    drawn: dict[int, list[Question]] = defaultdict(list)
    for chosen in draw(source, forms, seeds):
        for (template, settings), form, working in zip(sharing, forms, chosen.findings, strict=True):
            students = chosen.batch.students[list(chosen.columns)].tolist()
            fillings = [
                Filling(working, column, chosen.batch.studies[student], origin, settings)
                for column, student in zip(chosen.columns, students, strict=True)
                for origin in [form.origin(template.id, seeds[student], chosen.batch, column)]
            ]
            with template.document.blame():
                for student, question in zip(students, form.questions(fillings), strict=True):
                    drawn[student].append(question)
    return drawn


def source_of(
    templates: Sequence[Template], forms: Sequence[Form], conventions: Conventions, data: Scores | None
) -> Source:
    first = templates[0]
    if data is not None:
        return _given(data, forms[0], conventions)
    if any(template.own_scores != first.own_scores for template in templates):
        raise ImpossibleRequest("own_data", 'these questions cannot share data: their "own_data" differ.')
    if first.own_scores and first.spec.own_data:
        study = own_study(first.spec, first.own_scores)
        with first.document.blame("own_data"):
            return Supplied(
                first.own_scores.x, first.own_scores.y, study, conventions, first.spec.own_data.sample
            )
    return _simulated(tuple(templates), tuple(forms), conventions)


@lru_cache(maxsize=256)
def _simulated(templates: tuple[Template, ...], forms: tuple[Form, ...], conventions: Conventions) -> Source:
    return Simulated(combined([form.spec.data for form in forms]), _scenarios(templates, forms), conventions)


def _given(data: Scores, form: Form, conventions: Conventions) -> Supplied:
    if not isinstance(data, Sized) or len(data) != 2:
        raise QuizgenError("data is a pair: the X scores and the Y scores.")
    request = form.spec.data
    source = Supplied(*data, unnamed_study(request.two_groups), conventions)
    if request.two_predictors or (request.two_groups and set(map(float, data[0])) != {0, 1}):
        needs = "a second predictor" if request.two_predictors else "a predictor coded 0 and 1"
        raise QuizgenError(f"this question needs {needs}.")
    return source


def _scenarios(templates: Sequence[Template], forms: Sequence[Form]) -> list[Scenario]:
    try:
        known = [s for s in templates[0].scenarios.values() if all(s.id in t.scenarios for t in templates)]
        suitable = combined([form.spec.data for form in forms]).suitable(known)
        for word in sorted({word for form in forms for word in form.words}):
            suitable = [scenario for scenario in suitable if word in scenario.words]
            if not suitable:
                raise ImpossibleRequest("words", f'no suitable scenario has "{word}" among its "words".')
    except ImpossibleRequest as error:
        raise _blamed(error, templates, forms) from None
    return suitable


def _blamed(error: ImpossibleRequest, templates: Sequence[Template], forms: Sequence[Form]) -> QuizgenError:
    """At the line of the constraint that could not be met."""
    message = str(error)
    if len(templates) > 1:
        message += f" (The data are shared by {', '.join(template.id for template in templates)}.)"
    places = [form.place_of_constraint(error.constraint) for form in forms]
    index = next((index for index, place in enumerate(places) if "require" in place), 0)
    return templates[index].document.error(places[index], message)
