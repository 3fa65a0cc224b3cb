"""Issue a quiz to a class: enrol the students, then draw and freeze a paper for each who has none."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection

from quizgen.course.editions import quiz_in_force
from quizgen.course.progress import Progress, in_chunks, quietly
from quizgen.errors import QuizgenError
from quizgen.exchange.hand_ins import listed
from quizgen.exchange.identifiers import loose_id, new_paper_code
from quizgen.exchange.rosters import RosterEntry
from quizgen.questions.quiz import Quiz, load_quiz, ready_quizzes
from quizgen.store import courses, quizzes, schema
from quizgen.store.columns import storable
from quizgen.store.courses import Course, Student
from quizgen.store.database import Database
from quizgen.store.papers import HANDED_OUT, NewPaper, Paper, add_papers, papers_of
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
) -> Issue:
    """With `online`, the papers drawn are the students' first attempts on the web."""
    attempt = HANDED_OUT + online
    this_attempt = schema.papers.c.attempt == attempt
    notes: list[str] = []
    with database.writing() as connection:
        the_course = courses.open_course(connection, course, now)
        students = _enrol(connection, the_course, roster, notes)
        earlier = [
            one for one in quizzes.quizzes_named(connection, quiz.id) if one.course.id == the_course.id
        ]
        if earlier:
            stored = quizzes.lock_quiz(connection, earlier[0].id)
            holders = [paper.student for paper in papers_of(connection, stored, this_attempt)]
            stored, quiz = _settle_version(connection, stored, quiz, now, notes, reissue=reissue)
        else:
            stored, holders = quizzes.add_quiz(connection, the_course, quiz, now), []
        if others := [
            str(student) for student in sorted(set(holders) - set(students), key=lambda one: one.id)
        ]:
            notes.append(
                f"These students are not on this roster, but keep their place in the quiz:\n{listed(others)}"
            )
        served = {paper.student for paper in papers_of(connection, stored, this_attempt)}
        waiting = [student for student in dict.fromkeys([*students, *holders]) if student not in served]
        for chunk in in_chunks(waiting, "Drawing papers", progress):
            drawn = quiz.draw(the_course.secret, [student.roster_id for student in chunk], attempt)
            new = [
                NewPaper(student, new_paper_code(), one) for student, one in zip(chunk, drawn, strict=True)
            ]
            add_papers(connection, stored, new, quiz.versions, now, attempt)
        by_student = {paper.student: paper for paper in papers_of(connection, stored, this_attempt)}
    return Issue(stored, [by_student[student] for student in students], len(waiting), notes)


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
            'well, give it an "id:" of its own; for another class, use another --course.'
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


def _enrol(
    connection: Connection, course: Course, roster: Sequence[RosterEntry], notes: list[str]
) -> list[Student]:
    """The roster's students, with their names and addresses brought up to date."""
    enrolled = {student.roster_id: student for student in courses.students_of(connection, course)}
    listed_ids = {storable(entry.id) for entry in roster}
    unlisted = defaultdict(list)
    for student in enrolled.values():
        if student.roster_id not in listed_ids:
            unlisted[loose_id(student.roster_id)].append(student)
    ids, new, corrected, respelt, renamed = [], [], [], [], []
    for entry in roster:
        roster_id, name, email = storable(entry.id), storable(entry.name), storable(entry.email or "")
        known = enrolled.get(roster_id)
        # A roster that has been through Excel has lost its leading zeros, but these are the same people.
        alike = unlisted[loose_id(roster_id)]
        if (
            not known
            and len(alike) == 1
            and (name in (alike[0].name, roster_id) or alike[0].name == alike[0].roster_id)
        ):
            known = alike.pop()
            respelt.append(f"{roster_id} is {known}")
        if known:
            updated = replace(
                known, name=known.name if name == roster_id else name, email=email or known.email
            )
            if updated != known:
                corrected.append(updated)
            if updated.name != known.name:
                renamed.append(f"{known} is now {updated.name}")
        else:
            new.append((roster_id, name, email))
        ids.append(known.roster_id if known else roster_id)
    if respelt:
        notes.append(f"These ids were taken for students who are already enrolled:\n{listed(respelt)}")
    if renamed:
        notes.append(f"These names have changed. Another class needs its own --course:\n{listed(renamed)}")
    courses.update_students(connection, corrected)
    courses.add_students(connection, course, new)
    enrolled = {student.roster_id: student for student in courses.students_of(connection, course)}
    return [enrolled[roster_id] for roster_id in ids]
