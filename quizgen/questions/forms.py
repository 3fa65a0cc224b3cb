"""A template compiled for one quiz's settings: it screens candidate datasets, and builds the questions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from string import ascii_lowercase

import numpy as np

from quizgen.datasets.batches import SPARE, Batch, Tests
from quizgen.datasets.scenarios import Scenario
from quizgen.formulas.expressions import Array, Expression, parse
from quizgen.formulas.graph import Quantity, additions_as_text, graph_with, regression_graph
from quizgen.formulas.plan import Plan, Shown, plan_for
from quizgen.formulas.values import Values
from quizgen.formulas.working import Working
from quizgen.grading.scheme import Scheme
from quizgen.questions import separation
from quizgen.questions.filling import Filling, Origin, Settings
from quizgen.questions.freezing import schemes_of
from quizgen.questions.parts.base import PartMaker, Site
from quizgen.questions.parts.cards import Pack, TermPart
from quizgen.questions.parts.choices import ChoicePart, NumberChoicePart
from quizgen.questions.parts.lines import LinePart
from quizgen.questions.parts.numbers import NumberPart
from quizgen.questions.parts.writing import WritingPart
from quizgen.questions.question import Part, Question
from quizgen.questions.slots import Scope, static_text
from quizgen.questions.solutions import Outline, steps_by_part
from quizgen.questions.specs import FormSpec, PartSpec, TemplateSpec
from quizgen.yamlfiles import Document, Place

MAX_PARTS = len(ascii_lowercase)
# Inputs that no template has to define.
_ALWAYS_KNOWN = (
    "alpha",
    "sd_loses",
    "small_from",
    "medium_from",
    "large_from",
    "x_low",
    "x_high",
    "y_low",
    "y_high",
)
_OF_THE_DATA = ("x", "y", "two_groups", "is_curved", "has_outlier")
# Choosing the best of this many is what keeps miscopied scores from being marked right.
_SHORTLIST_BY_HAND = 8


class Form:
    def __init__(
        self,
        document: Document,
        template: TemplateSpec,
        variant: int | None,
        settings: Settings,
        two_groups: bool,
    ) -> None:
        own = template.variants[variant] if variant is not None else FormSpec()
        self.spec = template.model_copy(update={name: getattr(own, name) for name in own.model_fields_set})
        self._document, self._settings = document, settings
        self._replaced, self._variant = own.model_fields_set, variant
        self._additions = self._checked_additions()
        self.graph = graph_with(self._additions)
        self._scope = Scope(self.graph, settings.conventions.notation, template.decimals)
        self._values = dict(self._compiled_values())
        self._requirements = {
            source: self._checked(source, "require", i) for i, source in enumerate(self.spec.require)
        }
        self._prompt = self._site("prompt").passage("prompt", self.spec.prompt, in_question=True)
        self._closing = self._site("solution").passage("solution", self.spec.solution, in_question=False)
        parts = self._site("parts")
        self.parts = [_maker(part, parts.inside("parts", i), i) for i, part in enumerate(self.spec.parts)]
        self._check_parts()
        self.numbers = [
            p for p in (getattr(part, "number", part) for part in self.parts) if isinstance(p, NumberPart)
        ]
        self.points = sum(part.points * len(part.ids) for part in self.parts)
        self.words = frozenset(self._scope.needs.words)
        self.plan = self._planned(two_groups)
        self.shortlist = _SHORTLIST_BY_HAND if self._miscopies_matter else 2 if self.numbers else 1

    def place(self, setting: str, *steps: str | int) -> Place:
        """Where a setting stands in the file: in the variant, or at the top."""
        within = ("variants", self._variant or 0) if setting in self._replaced else ()
        return (*within, setting, *steps)

    def place_of_constraint(self, constraint: str) -> Place:
        for index, condition in enumerate(self.spec.require):
            if f'"{condition}"' in constraint:
                return self.place("require", index)
        for setting in ("quantities", "values"):
            for name in getattr(self.spec, setting):
                if constraint.startswith(f'"{name}" being'):
                    return self.place(setting, name)
        return self.place("data", constraint.strip('"'))

    def requirements(self, batch: Batch) -> Tests:
        values = Values(self.graph, self._inputs(batch)) if self._additions or self._values else batch.values
        tests = {f'the condition "{source}"': values.of(e) > 0 for source, e in self._requirements.items()}
        for name in (*self._values, *(name for part in self.numbers for name in part.spec.answer)):
            tests[f'"{name}" being a number'] = np.isfinite(values[name])
        return tests

    def assess(self, batch: Batch) -> tuple[Array, Working]:
        working = Working(self.plan, self._inputs(batch), self.spec.decimals)
        with np.errstate(all="ignore"):
            asked = {
                name: separation.accepted(working, name, part.places(working, name), part.tolerance)
                for part in self.numbers
                for name in part.spec.answer
            }
            demerits = separation.mistakes_accepted(working, asked)
            if self._miscopies_matter and len(batch.inputs["x"]) <= 20:
                demerits = demerits + separation.miscopies_accepted(working, asked)
        return demerits, working

    def origin(self, template_id: str, seed: bytes, batch: Batch, column: int) -> Origin:
        study = batch.studies[int(batch.students[column])]
        uniforms = tuple(batch.spare_uniforms[column].tolist()) if self._values else ()
        scenario = study.id if isinstance(study, Scenario) else ""
        return Origin(seed.hex(), template_id, self._variant, scenario, uniforms)

    def questions(self, fillings: Sequence[Filling]) -> list[Question]:
        """The fillings are columns of one batch, which has been assessed."""
        return list(map(self._question, fillings, schemes_of(fillings, self._additions)))

    def _question(self, filling: Filling, scheme: Scheme) -> Question:
        made = [each for maker in self.parts for each in maker.make(filling)]
        parts = _worth([each.part for each in made], self._settings.points)
        calculations = steps_by_part(self.plan, tuple([each.quantities for each in made]))
        outline = Outline(
            tuple([(*steps, *each.explanation) for steps, each in zip(calculations, made, strict=True)]),
            self._closing(filling),
        )
        return Question(
            filling.origin, self.spec.title, self.spec.skills, self._prompt(filling), parts, scheme, outline
        )

    @property
    def _miscopies_matter(self) -> bool:
        return bool(self.numbers) and self.plan.has_scores and self.spec.data.by_hand

    def _inputs(self, batch: Batch) -> dict[str, Array]:
        inputs = dict(batch.inputs)
        if self._values:
            spare = {
                f"uniform {i}": column.reshape(1, 1, -1) for i, column in enumerate(batch.spare_uniforms.T)
            }
            values = Values(self.graph, inputs | spare)
            for name, expression in self._values.items():
                with self._document.blame(*self.place("values", name)):
                    # A supplied figure is printed in full, so it must not carry binary noise.
                    inputs[name] = values.of(expression).round(8) + 0.0
                values.define(name, inputs[name])
        return inputs

    def _site(self, setting: str) -> Site:
        return Site(self._document, self.place(setting)[:-1], self.spec, self._settings, self._scope)

    def _checked(self, source: str, setting: str, *steps: str | int) -> Expression:
        with self._document.blame(*self.place(setting, *steps)):
            return self._scope.condition(source)

    def _checked_additions(self) -> str:
        known = regression_graph()
        for setting in ("values", "quantities"):
            for name, given in getattr(self.spec, setting).items():
                with self._document.blame(*self.place(setting, name)):
                    known.check_addition(name, given, supplied=name in self.spec.values)
        supplied = {name: Quantity() for name in self.spec.values if name not in known.quantities}
        additions = additions_as_text(supplied | self.spec.quantities)
        graph = graph_with(additions)
        for name, quantity in self.spec.quantities.items():
            for steps, source in quantity.expressions():
                with self._document.blame(*self.place("quantities", name, *steps)):
                    graph.ancestors(name)
                    graph.check(parse(source), column=steps == ("formula",) or graph.is_column(parse(name)))
            with self._document.blame(*self.place("quantities", name, "step")):
                for step in (quantity.step, *(route.step for route in quantity.routes.values())):
                    static_text(step or "", graph, "model")
        return additions

    def _compiled_values(self) -> Iterator[tuple[str, Expression]]:
        draws = count()

        def with_uniforms(node: Expression) -> Expression:
            args = tuple(map(with_uniforms, node.args))
            if node.op == "random":
                args += (Expression("name", name=f"uniform {next(draws)}"),)
            return replace(node, args=args)

        for name, source in self.spec.values.items():
            with self._document.blame(*self.place("values", name)):
                expression = self.graph.check(parse(source), random=True)
            self._scope.needs.inputs |= self.graph.inputs_of(expression)
            yield name, with_uniforms(expression)
        if next(draws) > SPARE:
            raise self._document.error(self.place("values"), f"random() can be used {SPARE} times at most.")

    def _check_parts(self) -> None:
        if not self.parts:
            raise self._document.error(
                self.place("parts"), 'a template needs "parts": what the student is asked.'
            )
        if sum(part.take for part in self.spec.parts) > MAX_PARTS:
            raise self._document.error(self.place("parts"), f"a question can have {MAX_PARTS} parts at most.")
        seen: set[str] = set()
        for part in self.parts:
            for answer_id in part.ids:
                if answer_id.lower() in seen:
                    raise part.site.refusal(
                        "id", f'two answers are called "{answer_id}". Give one another "id".'
                    )
                seen.add(answer_id.lower())
        defined = {
            *_ALWAYS_KNOWN,
            *_OF_THE_DATA,
            *self._values,
            *(["x2"] if self.spec.data.two_predictors else []),
        }
        for name in sorted(self._scope.needs.inputs - defined):
            fix = (
                'Add "two_predictors: true" under "data".' if name == "x2" else 'Give it one under "values".'
            )
            raise self._document.error(self.place("parts"), f'"{name}" is used but has no value. {fix}')

    def _unseen_draws(self) -> set[str]:
        """Random values that are not printed or plotted, themselves or through another value."""
        seen = set(self._scope.needs.inputs_shown)
        for name, source in reversed(self.spec.values.items()):
            seen |= self.graph.inputs_of(parse(source)) if name in seen else set()
        return {name for name, value in self._values.items() if value.op == "random"} - seen

    def _planned(self, two_groups: bool) -> Plan:
        """Answers are worked from the figures shown; from the scores too, if those are shown or plotted."""
        needs = self._scope.needs
        for name, route in self.spec.method.items():
            with self._document.blame(*self.place("method", name)):
                self.graph.route_named(name, route)
        known = (*_ALWAYS_KNOWN, *self._values, *(["two_groups"] if two_groups else []))
        scores = ("x", "y", *(["x2"] if self.spec.data.two_predictors else []))
        measured = {name: how for name, how in needs.printed.items() if self.graph[name].kind != "count"}
        with_scores = Shown((*known, *scores), measured, self.spec.method)
        plan = plan_for(
            self.graph, with_scores if needs.shows_scores else Shown(known, needs.printed, self.spec.method)
        )
        asked = [(part, name) for part in self.numbers for name in part.spec.answer]
        if needs.shows_plot and not plan.can_find([name for _, name in asked]):
            plan = plan_for(self.graph, with_scores)
        for part, name in asked:
            if not plan.can_find([name]):
                raise part.site.refusal(
                    "answer",
                    f'"{name}" cannot be worked out from what the question shows. '
                    'Show {{ data_table }} or the figures it needs, and check "method" and "two_groups".',
                )
            used = {used for step in plan.rests_on(name) for used in plan.formulas[step].names}
            for unseen in sorted(used & self._unseen_draws()):
                raise part.site.refusal(
                    "answer", f'"{name}" needs "{unseen}", which the question never shows.'
                )
            with part.site.blame("answer"):
                plan.stage(name, last=True)
                for _, mistake in plan.mistakes(name):
                    plan.rounded(mistake.formula)
        return plan


def _maker(spec: PartSpec, site: Site, index: int) -> PartMaker:
    answer_id, points = spec.id or f"part_{ascii_lowercase[index]}", spec.points or 1.0
    if spec.answer:
        return NumberChoicePart(spec, site) if spec.show else NumberPart(spec, site)
    if spec.options:
        return ChoicePart(spec, site, answer_id, points)
    if spec.accept:
        return TermPart(spec, site, answer_id, points)
    if spec.one_of:
        return Pack(spec, site, answer_id)
    return WritingPart(spec, site) if spec.write else LinePart(spec, site)


def _worth(parts: list[Part], points: float | None) -> tuple[Part, ...]:
    """With the answers' points scaled so that they add up to the question's."""
    if points is None:
        return tuple(parts)
    factor = points / sum(answer.points for part in parts for answer in part.answers)
    return tuple(
        Part(part.blocks, tuple(replace(answer, points=answer.points * factor) for answer in part.answers))
        for part in parts
    )
