"""What to teach again: one quiz's marks, summed up across the class."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import Literal

import numpy as np
from sqlalchemy import Connection

from quizgen.course.misconceptions import misconceptions_in
from quizgen.questions.blocks import Text
from quizgen.questions.question import Question
from quizgen.questions.skills import skills
from quizgen.render.quiz_report import (
    PARTLY,
    SECURE,
    CriterionCounts,
    PartFigures,
    QuestionFigures,
    QuizReport,
    Rubric,
    SkillFigures,
)
from quizgen.stats import items
from quizgen.store import scores
from quizgen.store.class_marks import forms_on, frozen_question
from quizgen.store.database import Database
from quizgen.store.enrolment import withdrawn_ids
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.scores import CountedMark
from quizgen.store.voids import voided

_KIND_NAMES = {"choice": "Choice", "writing": "In words", "term": "Term"}


@dataclass(frozen=True)
class _Part:
    """One answer box, with the marks of all who had it."""

    label: str
    asked: str
    kind: str
    marks: list[CountedMark]


@dataclass(frozen=True)
class _Drawn:
    """One template, at one place in the quiz."""

    number: int
    item: str
    example: Question
    parts: dict[str, _Part]

    @property
    def marks(self) -> list[CountedMark]:
        return [mark for part in self.parts.values() for mark in part.marks]


def quiz_report(database: Database, quiz: StoredQuiz, *, now: datetime) -> QuizReport:
    with database.reading() as connection:
        everyone, withdrawn = scores.totals(connection, quiz), withdrawn_ids(connection, quiz.course)
        totals = [total for total in everyone if total.paper.student.id not in withdrawn]
        earned = {total.paper.id: total.score for total in totals if total.score is not None}
        marks = [
            mark
            for mark in scores.counted_marks(connection, quiz)
            if mark.paper_id in earned and mark.max_score > 0
        ]
        drawn = _by_question(connection, quiz, marks)
        places = [
            (
                f"question {one.number} ({one.example.title if part.asked else part.label})",
                part.kind,
                part.marks,
            )
            for one in drawn
            for part in one.parts.values()
        ]
        misconceptions = misconceptions_in(connection, places)
        void = tuple(voided(connection, quiz))
    percents = [100 * one.score / one.max_score for one in totals if one.score is not None and one.max_score]
    return QuizReport(
        quiz=quiz.name,
        title=quiz.title,
        course=quiz.course.title,
        made_at=now,
        students=len(totals),
        handed_in=len(earned),
        withdrawn=len(everyone) - len(totals),
        provisional=sum(total.to_review > 0 for total in totals),
        max_score=max((total.max_score for total in totals), default=0),
        spread=items.spread(percents) if percents and marks else None,
        reliability=_reliability(drawn, list(earned)) if marks else {},
        carried_forward=len({mark.paper_id for mark in marks if mark.status == "carried_forward"}),
        questions=tuple(_question_figures(one, earned) for one in drawn),
        voided=void,
        misconceptions=misconceptions,
        rubrics=tuple(filter(None, (_rubric(one, part) for one in drawn for part in one.parts.values()))),
        skills=_skills(drawn),
    )


def _by_question(connection: Connection, quiz: StoredQuiz, marks: Iterable[CountedMark]) -> list[_Drawn]:
    forms, by_form = forms_on(connection, quiz), defaultdict(list)
    for mark in marks:
        by_form[forms[mark.paper_id, mark.item]].append(mark)
    drawn: dict[tuple[str, str], _Drawn] = {}
    for form in sorted(by_form, key=lambda form: (quiz.item_order.index(form.item), form)):
        example = Question.from_json(frozen_question(connection, by_form[form][0].paper_id, form.item))
        fresh = _Drawn(quiz.item_order.index(form.item) + 1, form.item, example, {})
        parts = drawn.setdefault((form.item, form.template), fresh).parts
        for answer, part in _parts_of(example).items():
            parts.setdefault(answer, part)
        for mark in by_form[form]:
            parts[mark.answer].marks.append(mark)
    return list(drawn.values())


def _parts_of(question: Question) -> dict[str, _Part]:
    """A number is known by its quantity. Other answers have only an id, so their wording goes with it."""
    parts = {}
    labels = Counter(answer.label for answer in question.answers.values())
    for part in question.parts:
        asked = next((str(block) for block in part.blocks if isinstance(block, Text)), "")
        for answer in part.answers:
            if answer.kind in _KIND_NAMES or labels[answer.label] > 1:
                label = f"{_KIND_NAMES.get(answer.kind, answer.label)}: {answer.id.replace('_', ' ')}"
                parts[answer.id] = _Part(label, asked, answer.kind, [])
            else:
                parts[answer.id] = _Part(answer.label, "", answer.kind, [])
    return parts


def _facility(marks: Sequence[CountedMark]) -> float:
    return items.facility([mark.score for mark in marks], [mark.max_score for mark in marks])


def _question_figures(drawn: _Drawn, earned: Mapping[int, float]) -> QuestionFigures:
    parts = tuple(
        PartFigures(
            column=f"{drawn.item}.{answer}",
            label=part.label,
            asked=part.asked,
            students=len(part.marks),
            facility=_facility(part.marks),
            discrimination=items.discrimination(
                [mark.score for mark in part.marks], [earned[mark.paper_id] for mark in part.marks]
            ),
            carried_forward=sum(mark.status == "carried_forward" for mark in part.marks),
            blank=sum(mark.status == "blank" for mark in part.marks),
            overridden=sum(mark.overridden for mark in part.marks),
            provisional=sum(mark.provisional for mark in part.marks),
        )
        for answer, part in drawn.parts.items()
        if part.marks
    )
    example, marks = drawn.example, drawn.marks
    students = len({mark.paper_id for mark in marks})
    return QuestionFigures(
        drawn.number, drawn.item, example.template_id, example.title, students, _facility(marks), parts
    )


def _reliability(
    drawn: Sequence[_Drawn], paper_ids: Sequence[int]
) -> dict[Literal["questions", "parts"], items.Reliability]:
    """Everyone has the same questions, whatever a pool put in them. They may not have the same parts."""
    row_of = {paper_id: row for row, paper_id in enumerate(paper_ids)}

    def over(columns: Sequence[Sequence[CountedMark]]) -> items.Reliability:
        table = np.zeros((len(paper_ids), len(columns)))
        for column, marks in enumerate(columns):
            np.add.at(table[:, column], [row_of[one.paper_id] for one in marks], [one.score for one in marks])
        return items.reliability(table)

    by_item: dict[str, list[CountedMark]] = defaultdict(list)
    for one in drawn:
        by_item[one.item] += one.marks
    parts = [part.marks for one in drawn for part in one.parts.values() if part.marks]
    if any(len(marks) != len(paper_ids) for marks in parts):
        return {"questions": over(list(by_item.values()))}
    if len(by_item) == 1:
        return {"parts": over(parts)}
    return {"questions": over(list(by_item.values())), "parts": over(parts)}


def _rubric(drawn: _Drawn, part: _Part) -> Rubric | None:
    """A sentence has one criterion, which its facility already tells of."""
    written = [mark for mark in part.marks if mark.detail and len(mark.detail["criteria"]) > 1]
    standing = [mark for mark in written if not mark.changed_by_hand]
    if not standing:
        return None
    counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for criterion in (one for mark in standing if mark.detail for one in mark.detail["criteria"]):
        counts[criterion["id"], criterion["label"]][criterion["status"]] += 1
    return Rubric(
        f"{drawn.item}.{standing[0].answer}",
        f"Question {drawn.number} ({drawn.example.title})",
        len(standing),
        len(written) - len(standing),
        tuple(
            CriterionCounts(*name, its["met"], its["wrong"], its["missing"]) for name, its in counts.items()
        ),
    )


def _skills(drawn: Sequence[_Drawn]) -> tuple[SkillFigures, ...]:
    by_skill = defaultdict(list)
    for one in drawn:
        for skill in one.example.skills:
            by_skill[skill].append(one)
    return tuple(sorted((_skill(*pair) for pair in by_skill.items()), key=lambda skill: skill.mean))


def _skill(skill: str, drawn: Sequence[_Drawn]) -> SkillFigures:
    earned: dict[int, float] = defaultdict(float)
    on_offer: dict[int, float] = defaultdict(float)
    for mark in (mark for one in drawn for mark in one.marks):
        earned[mark.paper_id] += mark.score
        on_offer[mark.paper_id] += mark.max_score
    shares = [round(earned[paper_id] / most, 9) for paper_id, most in on_offer.items()]
    return SkillFigures(
        id=skill,
        title=skills()[skill].title if skill in skills() else skill,
        questions=tuple(dict.fromkeys(one.number for one in drawn)),
        students=len(shares),
        mean=fmean(shares),
        secure=sum(share >= SECURE for share in shares),
        partly=sum(PARTLY <= share < SECURE for share in shares),
        not_yet=sum(share < PARTLY for share in shares),
    )
