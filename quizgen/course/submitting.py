"""Store what was handed in and mark it against the frozen questions, in one transaction."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from quizgen.course.cores import in_parallel
from quizgen.course.matching import match_papers
from quizgen.course.paper_boxes import paper_boxes
from quizgen.course.progress import Progress, quietly
from quizgen.errors import QuizgenError
from quizgen.exchange.answer_files import holds_answer_files, read_answer_files
from quizgen.exchange.answer_sheets import read_answer_sheet
from quizgen.exchange.cells import BLANK, UNASKED, Entry
from quizgen.exchange.hand_ins import Batch, HandIn, Refused, listed
from quizgen.figures import trimmed
from quizgen.grading.marks import Mark
from quizgen.questions.question import Question
from quizgen.store import work
from quizgen.store.columns import storable
from quizgen.store.database import Database
from quizgen.store.papers import Paper, frozen_questions
from quizgen.store.quizzes import StoredQuiz, lock_quiz, orders_issued
from quizgen.store.work import Box
from quizgen.tables import quoted


class WouldReplace(Refused):
    """Nothing is wrong with the batch, but it needs the instructor's consent."""


@dataclass
class Receipt:
    """What a batch did, counted in students unless the name says otherwise."""

    named: Sequence[Paper]
    handed_in: Sequence[Paper]
    notes: list[str]
    new: int = 0
    changed: int = 0
    answers_filled_in: int = 0
    answers_replaced: int = 0
    marks_changed: int = 0

    @property
    def unchanged(self) -> int:
        return len(self.handed_in) - self.new - self.changed


def read_answers(database: Database, quiz: StoredQuiz, path: Path, *, encoding: str | None = None) -> Batch:
    """A sheet, an answer file, or a folder or zip of answer files."""
    if not path.exists():
        raise QuizgenError(f"There is no file or folder {path}. Check its name.")
    if holds_answer_files(path):
        return read_answer_files(path)
    with database.reading() as connection:
        boxes, (_, *earlier) = paper_boxes(connection, quiz), orders_issued(connection, quiz)
    if not boxes:
        raise QuizgenError(
            f'No paper of "{quiz.name}" has been handed out. If it is answered online, there is no sheet to '
            'grade: to change a mark, use "quizgen override".'
        )
    return read_answer_sheet(path, boxes, earlier_orders=earlier, encoding=encoding)


def submit(
    database: Database,
    quiz: StoredQuiz,
    batch: Batch,
    *,
    now: datetime,
    replace_answers: bool = False,
    clear_blanks: bool = False,
    progress: Progress = quietly,
) -> Receipt:
    """A sheet's empty cell leaves a stored answer alone, unless `clear_blanks` is set."""
    with database.writing() as connection:
        quiz = lock_quiz(connection, quiz.id)
        matches = match_papers(connection, quiz, batch)
        receipt = Receipt(list(matches.named), list(matches.handed_in), [*batch.notes, *matches.notes])
        run = _Run(connection, quiz, receipt, now, batch.whole_papers, clear_blanks)
        for _, marked in in_parallel(
            _marked, list(matches.handed_in.items()), run.queue, "Marking", progress
        ):
            run.store(marked)
        if run.problems:
            raise Refused(run.problems)
        if run.replacements and not replace_answers:
            raise WouldReplace(
                run.replacements,
                "These would replace answers that are already graded. To do so, add --replace; "
                "the history keeps the old answers and marks.",
            )
    for heading, lines in (
        ("These overrides have ended, since the answers that they judged were replaced", run.lapsed),
        ("A spreadsheet has spoilt these cells, so the stored answers were kept", run.kept),
        ("This sheet shows that these have a decimal comma, so they were marked again", run.reread),
    ):
        if lines:
            receipt.notes.append(f"{heading}:\n{listed(lines)}")
    if run.blanks_passed:
        receipt.notes.append(
            f"Empty cells left {run.blanks_passed:,} of the stored answers as they were. "
            "To clear those, add --clear-blanks."
        )
    return receipt


def mark_question(question: Question, entries: Mapping[str, Entry]) -> dict[str, Mark]:
    kinds = {answer.id: answer.kind for answer in question.answers.values()}
    texts = {answer: entry.in_box(kinds.get(answer, "")).for_marking for answer, entry in entries.items()}
    marks = dict(question.grade(texts).marks)
    for answer, entry in entries.items():
        if why := entry.why_unknown:
            marks[answer] = Mark("unreadable", 0.0, marks[answer].max_score, why, why)
    return marks


# A frozen question, if the paper has it, and the answers that stand in its boxes.
_ToMark = tuple[str | None, dict[str, Entry]]


def _marked(questions: Sequence[_ToMark]) -> list[dict[str, Mark]]:
    """Each whole question, since a new answer can change what follows from it."""
    marked = []
    for frozen, entries in questions:
        question = Question.from_json(frozen) if frozen else None
        asked = question.answers if question else {}
        given = {answer: entry for answer, entry in entries.items() if answer in asked}
        marked.append(mark_question(question, given) if question else {})
    return marked


@dataclass
class _Chunk:
    """What is stored for some papers, and what is about to be."""

    answers: dict[Box, Entry]
    marks: dict[Box, Mark]
    overrides: dict[Box, work.Override]
    new_answers: dict[Box, tuple[Entry, str]] = field(default_factory=dict)
    # Answers that the student changed in a later response, which go straight into the history.
    outdated: dict[Box, list[tuple[Entry, str]]] = field(default_factory=dict)
    new_marks: dict[Box, Mark] = field(default_factory=dict)
    # For each question sent for marking: its paper, its item, its new answers' ids, and their source.
    sent: list[tuple[Paper, str, list[str], str]] = field(default_factory=list)


@dataclass
class _Run:
    connection: Connection
    quiz: StoredQuiz
    receipt: Receipt
    now: datetime
    whole_papers: bool
    clear_blanks: bool
    blanks_passed: int = 0
    reread: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    replacements: list[str] = field(default_factory=list)
    lapsed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    queued: deque[_Chunk] = field(default_factory=deque)

    def queue(self, hand_ins: Sequence[tuple[Paper, HandIn]]) -> list[_ToMark]:
        """Take in some papers' answers, and return the questions whose marks `store` must be given."""
        connection, ids = self.connection, [paper.id for paper, _ in hand_ins]
        chunk = _Chunk(
            work.current_answers(connection, ids),
            work.current_marks(connection, ids),
            work.current_overrides(connection, ids),
        )
        already_marked = {box.paper_id for box in chunk.marks}
        frozen = frozen_questions(connection, self.quiz, ids)
        for paper, hand_in in hand_ins:
            fresh = self._fresh_entries(chunk, paper, hand_in, frozen[paper.id])
            if not fresh:
                continue
            is_new = paper.id not in already_marked
            self.receipt.new += is_new
            self.receipt.changed += not is_new
            items = dict.fromkeys([*(frozen[paper.id] if is_new else ()), *fresh])
            chunk.sent += [(paper, item, fresh[item], hand_in.source) for item in items]
        entries: dict[tuple[int, str], dict[str, Entry]] = defaultdict(dict)
        for box, entry in chunk.answers.items():
            entries[box.paper_id, box.item][box.answer] = entry
        self.queued.append(chunk)
        return [(frozen[paper.id].get(item), entries[paper.id, item]) for paper, item, _, _ in chunk.sent]

    def store(self, marked: Sequence[dict[str, Mark]]) -> None:
        connection, chunk = self.connection, self.queued.popleft()
        for (paper, item, fresh, source), marks in zip(chunk.sent, marked, strict=True):
            self.problems += (
                f"{source}: {quoted(f'{item}.{answer}')} is not on the paper of {paper.student}. "
                "Move or clear it."
                for answer in fresh
                if answer not in marks
            )
            self._take_marks(chunk, paper, item, marks)
        if not self.problems:
            work.end_overrides(connection, chunk.overrides.keys() & chunk.new_answers.keys(), self.now)
            for turn in range(max(map(len, chunk.outdated.values()), default=0)):
                earlier = {box: its[turn] for box, its in chunk.outdated.items() if turn < len(its)}
                work.add_answers(connection, earlier, self.now)
            work.add_answers(connection, chunk.new_answers, self.now)
            work.add_marks(connection, chunk.new_marks, self.now)

    def _fresh_entries(
        self, chunk: _Chunk, paper: Paper, hand_in: HandIn, frozen: Mapping[str, str]
    ) -> dict[str, list[str]]:
        """Queue the answers that differ from those stored, and return their ids by item."""
        fresh = defaultdict(list)
        for column, entry in hand_in.entries.items():
            item, _, answer = column.partition(".")
            box = Box(paper.id, item, answer)
            stored, entry = chunk.answers.get(box, BLANK), Entry(storable(entry.typed), entry.reading)
            if entry == UNASKED:
                if box not in chunk.marks:
                    chunk.answers[box], chunk.new_answers[box] = entry, (entry, hand_in.source)
                    fresh[item].append(answer)
                continue
            if entry.reading == "decimal_comma" and item in frozen:
                asked = Question.from_json(frozen[item]).answers.get(answer)
                entry = entry.in_box(asked.kind if asked else "")
            reread = _reads_better(entry, stored, chunk.marks.get(box))
            if stored.is_resaved_as(entry) and not reread:
                continue
            if not (entry.typed or self.whole_papers or self.clear_blanks):
                self.blanks_passed += 1
                continue
            where = f"{hand_in.source}, {column}"
            if entry.reading == "spoilt" and stored.typed:
                self.kept.append(f"{where}: {quoted(entry.typed)}, where {quoted(stored.typed)} is stored")
                continue
            override = chunk.overrides.get(box)
            if reread and not override:
                self.reread.append(f"{where}: {quoted(entry.typed)}")
            elif stored.typed or override:
                overridden = f", which you marked {trimmed(override.score)}," if override else ""
                if entry.typed or not self.clear_blanks:
                    new = quoted(entry.for_marking) if reread else _shown(entry)
                    self.replacements.append(f"{where}: {_shown(stored)}{overridden} would become {new}")
                self.receipt.answers_replaced += 1
            elif box in chunk.marks:
                self.receipt.answers_filled_in += 1
            if override:
                self.lapsed.append(f"{paper.student}, {column}: was {trimmed(override.score)}")
            chunk.answers[box] = entry
            chunk.new_answers[box] = entry, hand_in.source
            if given := _answers_given(hand_in, column, stored):
                *chunk.outdated[box], (_, source) = given
                chunk.new_answers[box] = entry, source
            fresh[item].append(answer)
        return fresh

    def _take_marks(self, chunk: _Chunk, paper: Paper, item: str, marks: Mapping[str, Mark]) -> None:
        for answer, mark in marks.items():
            box = Box(paper.id, item, answer)
            before, override, retyped = (
                chunk.marks.get(box),
                chunk.overrides.get(box),
                box in chunk.new_answers,
            )
            if retyped or mark != before:
                chunk.new_marks[box] = mark
            if before and (retyped or not override):
                self.receipt.marks_changed += mark.score != (override or before).score


def _answers_given(hand_in: HandIn, column: str, stored: Entry) -> list[tuple[Entry, str]]:
    """What a student's several responses said in turn since the stored answer, and where."""
    given: list[tuple[Entry, str]] = []
    for response in hand_in.responses:
        entry = response.entries.get(column, BLANK)
        if entry.typed and stored.is_resaved_as(entry):
            given.clear()
        elif entry.typed and (not given or entry != given[-1][0]):
            given.append((entry, response.source))
    return given


def _reads_better(entry: Entry, stored: Entry, mark: Mark | None) -> bool:
    """Whether this is the same text, with a comma that was in doubt and is no longer."""
    return (
        entry.reading == "decimal_comma"
        and stored == Entry(entry.typed)
        and mark is not None
        and mark.status in ("unreadable", "needs_review")
    )


def _shown(entry: Entry) -> str:
    return quoted(entry.typed) if entry.typed else "a blank"
