"""Give questions that were already asked the marking of a corrected template or quiz."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from quizgen.datasets.batches import SPARE, batch_of
from quizgen.datasets.scenarios import Study
from quizgen.errors import QuizgenError
from quizgen.grading.choices import ChoiceRule
from quizgen.grading.writing import ConclusionRule
from quizgen.questions.filling import Filling, Settings
from quizgen.questions.own_data import own_study
from quizgen.questions.question import Part, Question
from quizgen.questions.templates import Template

Version = tuple[Template, Settings]


class AskedDifferently(QuizgenError):
    """The new version does not only mark differently: it asks something else."""


def remarked(questions: Sequence[Question], issued: Version, now: Version) -> list[Question]:
    """The same data, wording and options, with the keys, ranges, points and solutions of `now`."""
    alike: dict[tuple[int | None, int], list[int]] = defaultdict(list)
    for index, question in enumerate(questions):
        alike[question.origin.variant, len(question.x)].append(index)
    result = list(questions)
    for indices in alike.values():
        some = [questions[index] for index in indices]
        # Both are built afresh, so that a library whose own wording has moved on is no obstacle.
        before, after = _rebuilt(some, issued, issued[0]), _rebuilt(some, now, issued[0])
        for index, old, new in zip(indices, before, after, strict=True):
            if difference := next(_differences(old, new), None):
                raise AskedDifferently(f'The template "{new.template_id}" now has {difference}.')
            result[index] = _as_asked(questions[index], new)
    return result


def _rebuilt(questions: Sequence[Question], version: Version, issued: Template) -> list[Question]:
    template, settings = version
    variant = questions[0].origin.variant
    if len(template.spec.variants) <= variant if variant is not None else template.spec.variants:
        raise AskedDifferently(f'The template "{template.id}" now has other variants.')
    form = template.form(variant, settings)
    studies = {index: _study(question, template, issued) for index, question in enumerate(questions)}
    scores = {
        role: np.array([q.scheme.scores[role] for q in questions], float)
        for role in questions[0].scheme.scores
    }
    uniforms = np.array([question.origin.uniforms or (0.5,) * SPARE for question in questions])
    batch = batch_of(scores, uniforms, studies, settings.conventions)
    for name in ("is_curved", "has_outlier"):
        batch.inputs[name] = np.array([question.scheme.figures[name] for question in questions]).reshape(
            1, 1, -1
        )
    with template.document.blame():
        _, working = form.assess(batch)
        return form.questions(
            [
                Filling(working, i, studies[i], q.origin, settings, _options(q))
                for i, q in enumerate(questions)
            ]
        )


def _study(question: Question, template: Template, issued: Template) -> Study:
    if template.own_scores:
        return own_study(template.spec, template.own_scores)
    known = issued.scenarios | template.scenarios
    if question.origin.scenario not in known:
        raise AskedDifferently(f'The template "{template.id}" now has other data.')
    return known[question.origin.scenario]


def _options(question: Question) -> dict[str, tuple[str, ...]]:
    rules = {answer.id: answer.rule for answer in question.answers.values()}
    return {
        id_: tuple(o.words for o in rule.options)
        for id_, rule in rules.items()
        if isinstance(rule, ChoiceRule)
    }


def _differences(old: Question, new: Question) -> Iterator[str]:
    if old.prompt != new.prompt:
        yield "a different prompt"
    if [[a.id for a in part.answers] for part in old.parts] != [
        [a.id for a in part.answers] for part in new.parts
    ]:
        yield "other parts, or parts in another order"
    for before, after in zip(old.parts, new.parts, strict=True):
        # A conclusion ends with its rubric, which follows the weights.
        end = -1 if isinstance(before.answers[0].rule, ConclusionRule) else None
        if before.blocks[:end] != after.blocks[:end]:
            yield f'different wording for "{before.answers[0].id}"'
        for was, answer in zip(before.answers, after.answers, strict=True):
            if (was.kind, was.guidance, was.symbol, was.options) != (
                answer.kind,
                answer.guidance,
                answer.symbol,
                answer.options,
            ):
                yield f'a different box, precision or options for "{answer.id}"'


def _as_asked(asked: Question, new: Question) -> Question:
    parts = tuple(
        Part(
            old.blocks,
            tuple(
                replace(was, points=answer.points, key=answer.key, rule=answer.rule)
                for was, answer in zip(old.answers, part.answers, strict=True)
            ),
        )
        for old, part in zip(asked.parts, new.parts, strict=True)
    )
    return replace(asked, parts=parts, scheme=new.scheme, outline=new.outline)
