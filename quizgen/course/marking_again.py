"""Work out what marking some papers again would change. Nothing is stored here."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import Connection

from quizgen.course.editions import edition
from quizgen.course.submitting import mark_question
from quizgen.errors import QuizgenError
from quizgen.exchange.cells import BLANK, Entry
from quizgen.grading.marks import Mark
from quizgen.questions.question import Question
from quizgen.questions.quiz import Quiz
from quizgen.questions.remarking import AskedDifferently
from quizgen.store import regrades, work
from quizgen.store.columns import packed
from quizgen.store.papers import Paper, frozen_questions
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.regrades import Points, Rules
from quizgen.store.work import Box, Override


@dataclass(frozen=True, slots=True)
class AnswerChange:
    """A computed mark whose score, status or reason changes."""

    box: Box
    typed: str
    before: Mark
    after: Mark
    override_before: Override | None
    override_after: Override | None

    @property
    def score_before(self) -> float:
        return (self.override_before or self.before).score

    @property
    def score_after(self) -> float:
        return (self.override_after or self.after).score


@dataclass(frozen=True, slots=True)
class PaperChange:
    paper: Paper
    # The paper's totals, without void questions.
    before: Points
    after: Points
    answers: Sequence[AnswerChange]

    @property
    def gain(self) -> float:
        """In percentage points, since the total can change too."""
        was, now = (100 * (score or 0) / most if most else 0 for score, most in (self.before, self.after))
        return round(now - was, 6)


@dataclass(frozen=True, slots=True)
class Failure:
    """A question that keeps its marks, and its old marking, because the grader failed on it."""

    paper: Paper
    item: str
    reason: str


@dataclass(frozen=True, slots=True)
class QuestionChange:
    paper: Paper
    item: str
    marking_edition: int
    # None if its keys, ranges, points and solution stay as they are.
    corrected: Rules | None
    before: Points
    after: Points
    answers: list[AnswerChange]


@dataclass
class Findings:
    """For one paper."""

    questions: list[QuestionChange] = field(default_factory=list)
    change: PaperChange | None = None
    failures: list[Failure] = field(default_factory=list)


def only(quiz: Quiz, items: Sequence[str]) -> Quiz:
    return replace(quiz, items=tuple(item for item in quiz.items if item.id in items))


class Marker:
    """Marks `items` as `corrected` would, or with None as they are already marked."""

    def __init__(
        self,
        stored: StoredQuiz,
        void: Collection[str],
        in_force: Quiz,
        corrected: Quiz | None,
        items: Sequence[str],
    ) -> None:
        self.stored, self.void, self.corrected, self.items = stored, void, corrected, items
        self.editions = {stored.edition_id: in_force}
        self.outdated: dict[tuple[int, str], bool] = {}

    def examine(self, connection: Connection, papers: Sequence[Paper]) -> dict[Paper, Findings]:
        ids = [paper.id for paper in papers]
        frozen = frozen_questions(connection, self.stored, ids)
        asked_by = regrades.editions_asked(connection, ids)
        regraded = regrades.editions_marking(connection, ids)
        stored = _Work(
            work.current_answers(connection, ids),
            work.current_marks(connection, ids),
            work.current_overrides(connection, ids),
        )
        if self.corrected:
            for edition_id in {*asked_by.values(), *regraded.values()} - self.editions.keys():
                self.editions[edition_id] = edition(connection, self.stored, edition_id)
        found = {paper: Findings() for paper in papers}
        for item in self.items:
            questions = {paper: Question.from_json(frozen[paper.id][item]) for paper in papers}
            marked_by = {paper: regraded.get((paper.id, item), asked_by[paper.id]) for paper in papers}
            behind: dict[int, dict[Paper, Question]] = defaultdict(dict)
            for paper, question in questions.items():
                if self._is_outdated(marked_by[paper], item):
                    behind[asked_by[paper.id]][paper] = question
            rebuilt = {
                paper: outcome
                for edition_id, some in behind.items()
                for paper, outcome in self._rebuilt(item, some, edition_id)
            }
            for paper, old in questions.items():
                new = rebuilt.get(paper, old)
                try:
                    if isinstance(new, Exception):
                        raise new
                    change = stored.change(paper, item, marked_by[paper], old, new)
                except Exception as error:  # Whatever went wrong, the student keeps their marks.
                    found[paper].failures.append(Failure(paper, item, _described(error)))
                else:
                    if change.corrected or change.answers:
                        found[paper].questions.append(change)
        for total in self._by_paper(found, stored):
            found[total.paper].change = total
        return found

    def _is_outdated(self, edition_id: int, item: str) -> bool:
        if self.corrected is None:
            return False
        if (edition_id, item) not in self.outdated:
            changes = only(self.corrected, [item]).changes_since(only(self.editions[edition_id], [item]))
            self.outdated[edition_id, item] = bool(changes)
        return self.outdated[edition_id, item]

    def _rebuilt(
        self, item: str, questions: Mapping[Paper, Question], asked_by: int
    ) -> list[tuple[Paper, Question | Exception]]:
        assert self.corrected
        now, issued = only(self.corrected, [item]), only(self.editions[asked_by], [item])
        try:
            return list(zip(questions, now.remarked(item, list(questions.values()), issued), strict=True))
        except AskedDifferently:
            raise
        except Exception as error:
            if len(questions) == 1:
                return [(paper, error) for paper in questions]
        # One student's data must not hold back the rest.
        return [
            one for paper in questions for one in self._rebuilt(item, {paper: questions[paper]}, asked_by)
        ]

    def _by_paper(self, found: Mapping[Paper, Findings], stored: "_Work") -> Iterator[PaperChange]:
        marks: dict[int, dict[Box, Mark]] = defaultdict(dict)
        for box, mark in stored.marks.items():
            if box.item not in self.void:
                marks[box.paper_id][box] = mark
        for paper, its in found.items():
            if changes := [answer for question in its.questions for answer in question.answers]:
                yield PaperChange(paper, *stored.points(marks[paper.id], changes), changes)


@dataclass(frozen=True)
class _Work:
    answers: dict[Box, Entry]
    marks: dict[Box, Mark]
    overrides: dict[Box, Override]

    def change(self, paper: Paper, item: str, marked_by: int, old: Question, new: Question) -> QuestionChange:
        corrected = None
        if new is not old and (frozen := new.to_json()) != old.to_json():
            corrected = Rules(new.template_id, new.max_score, packed(frozen))
        boxes = [Box(paper.id, item, answer) for answer in old.answers]
        if boxes[0] not in self.marks:
            worth = Points(None, old.max_score), Points(None, new.max_score)
            return QuestionChange(paper, item, marked_by, corrected, *worth, [])
        fresh = mark_question(new, {box.answer: self.answers[box] for box in boxes if box in self.answers})
        answers = [
            self._answer_change(box, fresh[box.answer])
            for box in boxes
            if fresh[box.answer] != self.marks[box]
        ]
        points = self.points({box: self.marks[box] for box in boxes}, answers)
        return QuestionChange(paper, item, marked_by, corrected, *points, answers)

    def _answer_change(self, box: Box, after: Mark) -> AnswerChange:
        if not 0 <= round(after.score, 6) <= round(after.max_score, 6):
            raise QuizgenError(f'The grader gave "{box.answer}" {after.score} out of {after.max_score}.')
        before, override = self.marks[box], self.overrides.get(box)
        scaled = override
        if override and after.max_score != before.max_score:
            # The instructor judged what share of the credit the answer deserved.
            scaled = replace(override, score=override.score / before.max_score * after.max_score)
        return AnswerChange(box, self.answers.get(box, BLANK).typed, before, after, override, scaled)

    def points(self, marks: Mapping[Box, Mark], changes: Sequence[AnswerChange]) -> tuple[Points, Points]:
        """What these marks add up to, before the changes and after."""
        before = {box: (self.overrides.get(box, mark).score, mark.max_score) for box, mark in marks.items()}
        after = before | {
            one.box: (one.score_after, one.after.max_score) for one in changes if one.box in marks
        }
        return _added(list(before.values())), _added(list(after.values()))


def _added(points: Sequence[tuple[float, float]]) -> Points:
    return Points(round(sum(one[0] for one in points), 9), round(sum(one[1] for one in points), 9))


def _described(error: Exception) -> str:
    return str(error) if isinstance(error, QuizgenError) else f"{type(error).__name__}: {error}"
