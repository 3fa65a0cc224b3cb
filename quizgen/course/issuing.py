"""Issue a quiz to a class: enrol the students, then draw and freeze a paper for each who has none."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from sqlalchemy import Connection

from quizgen.course.cores import in_parallel
from quizgen.course.editions import quiz_in_force
from quizgen.course.enrolling import enrol
from quizgen.course.progress import LARGEST_CHUNK, Progress, quietly
from quizgen.errors import QuizgenError
from quizgen.exchange.hand_ins import listed
from quizgen.exchange.identifiers import new_paper_code
from quizgen.exchange.rosters import RosterEntry
from quizgen.questions.quiz import Quiz, load_quiz, ready_quizzes
from quizgen.store import courses, quizzes, schema
from quizgen.store.courses import Student
from quizgen.store.database import Database
from quizgen.store.papers import HANDED_OUT, Frozen, NewPaper, Paper, add_papers, papers_of
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.work import has_answers

MAX_CLASS = 100_000


@dataclass(frozen=True)
class Issue:
    quiz: StoredQuiz
    # The roster's papers, in its order.
    papers: list[Paper]
    newly_issued: int
    notes: list[str]


def numbered_class(size: int) -> list[RosterEntry]:
    """The letter keeps a spreadsheet from dropping the zeros."""
    if not 1 <= size <= MAX_CLASS:
        raise QuizgenError(f"A class has from 1 to {MAX_CLASS:,} students, not {size:,}.")
    return [RosterEntry(f"S{number:03}", f"S{number:03}") for number in range(1, size + 1)]


def issue(
    database: Database,
    quiz: Quiz,
    roster: Sequence[RosterEntry],
    *,
    course: str,
    now: datetime,
    reissue: bool = False,
    progress: Progress = quietly,
    online: bool = False,
    new_folder: bool = False,
    as_issued: bool = False,
) -> Issue:
    """With `online`, the papers drawn are the students' first attempts on the web.

    A changed quiz that is bound for a `new_folder`, or that shares no question with the issued one, may be
    another quiz with the same file name. It is refused, unless `reissue` or `as_issued` says what is meant.
    """
    attempt = HANDED_OUT + online
    this_attempt = schema.papers.c.attempt == attempt
    notes: list[str] = []
    with database.writing() as connection:
        the_course = courses.open_course(connection, course, now)
        students = enrol(connection, the_course, roster, notes)
        earlier = [
            one for one in quizzes.quizzes_named(connection, quiz.id) if one.course.id == the_course.id
        ]
        if earlier:
            stored = quizzes.lock_quiz(connection, earlier[0].id)
            holders = [paper.student for paper in papers_of(connection, stored, this_attempt)]
            if not (reissue or as_issued):
                _refuse_namesake(connection, stored, quiz, notes, new_folder=new_folder)
            stored, quiz = _settle_version(connection, stored, quiz, now, notes, reissue=reissue)
        else:
            stored, holders = quizzes.add_quiz(connection, the_course, quiz, now), []
        if others := [
            str(student) for student in sorted(set(holders) - set(students), key=lambda one: one.id)
        ]:
            notes.append(
                f"These students are not on this roster, but keep their place in the quiz:\n{listed(others)}"
            )
        waiting = lacking_papers(connection, stored, [*students, *holders], attempt)
        draw_papers(connection, stored, quiz, waiting, attempt, now, progress)
        by_student = {paper.student: paper for paper in papers_of(connection, stored, this_attempt)}
    return Issue(stored, [by_student[student] for student in students], len(waiting), notes)


def lacking_papers(
    connection: Connection, stored: StoredQuiz, students: Sequence[Student], attempt: int
) -> list[Student]:
    served = {paper.student for paper in papers_of(connection, stored, schema.papers.c.attempt == attempt)}
    return [student for student in dict.fromkeys(students) if student not in served]


def draw_papers(
    connection: Connection,
    stored: StoredQuiz,
    quiz: Quiz,
    students: Sequence[Student],
    attempt: int,
    now: datetime,
    progress: Progress = quietly,
) -> None:
    draw = partial(_frozen_papers, quiz, stored.course.secret, attempt)
    chunks = in_parallel(draw, students, _roster_ids, "Drawing papers", progress, largest=LARGEST_CHUNK)
    for chunk, drawn in chunks:
        new = [NewPaper(student, new_paper_code(), one) for student, one in zip(chunk, drawn, strict=True)]
        add_papers(connection, stored, new, quiz.versions, now, attempt)


def _roster_ids(students: Sequence[Student]) -> list[str]:
    return [student.roster_id for student in students]


def _frozen_papers(quiz: Quiz, secret: bytes, attempt: int, roster_ids: list[str]) -> list[dict[str, Frozen]]:
    drawn = quiz.draw(secret, roster_ids, attempt)
    return [{item: Frozen.of(question) for item, question in paper.items()} for paper in drawn]


def note_on_changes(
    database: Database, stored: StoredQuiz, reference: str, folders: Sequence[Path]
) -> str | None:
    """What to tell an instructor whose quiz file or templates are no longer what the students were given."""
    if not Path(reference).is_file() and reference not in ready_quizzes():
        return None
    try:
        quiz = load_quiz(reference, folders=folders)
    except QuizgenError as error:
        return f"The quiz cannot be compared with what was issued: {error}\n{_AS_ISSUED}"
    with database.reading() as connection:
        issued = quiz_in_force(connection, stored, quiz)
    changes = [] if issued is quiz else quiz.changes_since(issued)
    return f"{_CHANGED}\n{listed(changes)}\n{_AS_ISSUED} {_REGRADE}" if changes else None


_CHANGED = "The quiz has changed since it was issued:"
_AS_ISSUED = "Answers are marked against the questions that the students were given."
_REGRADE = 'To correct only the marking, see "quizgen regrade".'


def _refuse_namesake(
    connection: Connection, stored: StoredQuiz, quiz: Quiz, notes: list[str], *, new_folder: bool
) -> None:
    issued = quiz_in_force(connection, stored, quiz)
    now, then = (
        {(item.id, template.id) for item in one.items for template in item.templates}
        for one in (quiz, issued)
    )
    changes = [] if issued is quiz else quiz.changes_since(issued)
    own_id = 'If this is another quiz, add a line such as "id: week5" to its file.'
    if changes and (new_folder or now.isdisjoint(then)):
        as_issued = (
            '\nFor the papers as they were issued, use "quizgen generate" with --as-issued.'
            if stored.output_folder
            else ""
        )
        raise QuizgenError(
            f'Nothing was stored. The course "{stored.course.name}" already has a quiz "{stored.name}" '
            f"({stored.title}). {_CHANGED}\n{listed(changes)}\n{own_id}\n"
            f"To withdraw the issued papers and set this version instead, add --reissue.{as_issued}"
        )
    if new_folder and quiz.title != stored.title:
        notes.append(f'These are the papers already issued as "{stored.title}", with a new title. {own_id}')


def _settle_version(
    connection: Connection, stored: StoredQuiz, quiz: Quiz, now: datetime, notes: list[str], *, reissue: bool
) -> tuple[StoredQuiz, Quiz]:
    """The version of the quiz that is now in force, as stored and as something to draw from."""
    issued = quiz_in_force(connection, stored, quiz)
    same = issued is quiz
    changes = [] if same else quiz.changes_since(issued)
    answered = has_answers(connection, stored)
    if reissue and answered:
        raise QuizgenError(
            f'"{stored.name}" cannot be reissued, as answers to it are stored. To set the new version as '
            'well, give it an "id:" of its own; for another class, use another --course. '
            'If the answers were only a trial, run "quizgen withdraw" with --everyone first.'
        )
    if not changes:
        if reissue:
            notes.append("Nothing that is asked or marked has changed, so the papers were not reissued.")
        return stored if same else quizzes.add_edition(connection, stored.id, quiz, now), quiz
    if not reissue:
        way_on = (
            'give it an "id:" of its own' if answered else "add --reissue, which withdraws the old papers"
        )
        notes.append(
            f"{_CHANGED}\n{listed(changes)}\nThe papers keep to what was issued. "
            f"To set the new version, {way_on}. {_REGRADE}"
        )
        return stored, issued
    quizzes.withdraw_papers(connection, stored)
    notes.append(
        f"Reissued with these changes:\n{listed(changes)}\nThe old papers and their codes no longer count."
    )
    return quizzes.add_edition(connection, stored.id, quiz, now), quiz
