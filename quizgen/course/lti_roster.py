"""Enrol a platform's students: one at a launch, or the whole class from its list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, count

from sqlalchemy import Connection

from quizgen.course.access import student_with_code
from quizgen.course.class_list import FIRST_ONLINE, give_everyone_a_paper
from quizgen.course.lti_matching import Verdict, verdicts
from quizgen.errors import QuizgenError
from quizgen.lti.launches import LaunchRefused
from quizgen.lti.people import Person
from quizgen.store.assignments import assigned_quizzes
from quizgen.store.columns import storable
from quizgen.store.courses import Course, Student, add_students, open_course, update_students
from quizgen.store.database import Database
from quizgen.store.enrolment import store_withdrawal
from quizgen.store.lti_courses import Context
from quizgen.store.lti_people import (
    Enrolled,
    enrolled_in,
    enrolled_like,
    enrolled_where,
    has_work,
    rows_by_roster_id,
    staff_subjects,
    store_matches,
    unmatched_in,
)


@dataclass(frozen=True)
class ClassChanges:
    # Those who were matched before.
    known: list[Verdict]
    matched: list[Verdict]
    joining: list[Verdict]
    doubtful: list[Verdict]
    # Matched before, and no longer on the platform's list.
    absent: list[Student]
    # On its list, but withdrawn here.
    returning: list[Student]


def student_arriving(database: Database, context: Context, person: Person, now: datetime) -> Student | None:
    """They are enrolled if they are new. None if there is a doubt."""
    with database.reading() as connection:
        found = _matched(connection, context, person)
    if not found:
        with database.writing() as connection:
            open_course(connection, context.course.name, now)
            if not _matched(connection, context, person):
                (verdict,) = verdicts(enrolled_like(connection, context.course, person), [person])
                if not (verdict.student or verdict.doubt):
                    (verdict,) = verdicts(unmatched_in(connection, context.course), [person])
                if not (verdict.doubt or _needs_proof(connection, verdict)):
                    _enrol(connection, context, [verdict], now)
            found = _matched(connection, context, person)
    if found and found.is_withdrawn:
        raise LaunchRefused("You have been withdrawn from this course in quizgen. Ask your instructor.")
    return found.student if found else None


def match_by_code(database: Database, context: Context, person: Person, code: str, now: datetime) -> None:
    """A student settles a doubt with their personal sign-in code."""
    student = student_with_code(database, code)
    with database.writing() as connection:
        open_course(connection, context.course.name, now)
        owner = enrolled_where(connection, context.course, id=student.id)
        if owner is None:
            raise QuizgenError("That code is for another course.")
        if not _matched(connection, context, person):
            if owner.subject is not None:
                raise QuizgenError("That code's student is matched to another user. Ask your instructor.")
            _enrol(connection, context, [Verdict(person, student)], now)


def class_changes(connection: Connection, context: Context, listed: Sequence[Person]) -> ClassChanges:
    enrolled = enrolled_in(connection, context.course)
    ours = {one.subject: one for one in enrolled if one.platform_id == context.platform_id}
    known = [Verdict(one, ours.pop(one.subject).student) for one in listed if one.subject in ours]
    # Moodle lists its non-editing teachers as learners.
    subjects = {one.person.subject for one in known} | staff_subjects(connection, context)
    fresh = verdicts(enrolled, [one for one in listed if one.subject not in subjects])
    matched = [one for one in fresh if one.student]
    present = {one.student for one in (*known, *matched)}
    return ClassChanges(
        known,
        matched,
        joining=[one for one in fresh if not (one.student or one.doubt)],
        doubtful=[one for one in fresh if one.doubt],
        absent=[one.student for one in ours.values() if not one.is_withdrawn],
        returning=[one.student for one in enrolled if one.is_withdrawn and one.student in present],
    )


def take_class_list(
    database: Database,
    context: Context,
    listed: Sequence[Person],
    *,
    decided: Mapping[str, str],
    withdraw: set[str],
    reinstate: set[str],
    now: datetime,
) -> None:
    """`decided` gives "new" or a student's row for doubtful subjects. The two sets are of students' rows."""
    with database.writing() as connection:
        open_course(connection, context.course.name, now)
        changes = class_changes(connection, context, listed)
        settled = []
        for one in changes.doubtful:
            choices = {"new": None, **{str(student.id): student for student in one.candidates}}
            if (choice := decided.get(one.person.subject, "")) in choices:
                settled.append(Verdict(one.person, choices[choice]))
        chosen = [one.student for one in (*changes.matched, *settled) if one.student]
        if len(set(chosen)) < len(chosen):
            raise QuizgenError("Two users cannot be the same student. Choose again.")
        update_students(connection, _filled_in(changes.known))
        _enrol(connection, context, [*changes.matched, *changes.joining, *settled], now)
        leaving = [one for one in set(changes.absent) - set(chosen) if str(one.id) in withdraw]
        store_withdrawal(connection, leaving, now)
        store_withdrawal(connection, [one for one in changes.returning if str(one.id) in reinstate], None)
        assigned = assigned_quizzes(connection, context.course)
    for quiz in assigned:
        give_everyone_a_paper(database, quiz, FIRST_ONLINE, now)


def _needs_proof(connection: Connection, verdict: Verdict) -> bool:
    """Platforms let people edit their own id or their own address, so one alone opens nobody's work."""
    return bool(verdict.student and not verdict.is_twice_told and has_work(connection, verdict.student))


def _matched(connection: Connection, context: Context, person: Person) -> Enrolled | None:
    which = {"course_id": context.course.id, "platform_id": context.platform_id}
    return enrolled_where(connection, context.course, **which, subject=person.subject)


def _enrol(connection: Connection, context: Context, settled: Sequence[Verdict], now: datetime) -> None:
    update_students(connection, _filled_in(settled))
    matches = {one.student.id: one.person.subject for one in settled if one.student}
    if newcomers := [one.person for one in settled if not one.student]:
        matches |= _added(connection, context.course, newcomers)
    store_matches(connection, context, matches, now)


def _added(connection: Connection, course: Course, newcomers: Sequence[Person]) -> dict[int, str]:
    """Each one's subject, by their new row."""
    taken, by_id = set(rows_by_roster_id(connection, course)), {}
    for person in newcomers:
        made_up = (f"lti-{person.subject}" + f"-{number}" * (number > 1) for number in count(1))
        ids = map(storable, filter(None, chain((person.sourced_id, person.email), made_up)))
        roster_id = next(one for one in ids if one not in taken)
        taken.add(roster_id)
        by_id[roster_id] = person
    add_students(connection, course, [(id_, one.name or id_, one.email) for id_, one in by_id.items()])
    rows = rows_by_roster_id(connection, course)
    return {rows[roster_id]: person.subject for roster_id, person in by_id.items()}


def _filled_in(settled: Sequence[Verdict]) -> list[Student]:
    """The platform supplies a name or an address that is missing, and overwrites neither."""
    changed = []
    for one in settled:
        if was := one.student:
            name = one.person.name if one.person.name and was.name == was.roster_id else was.name
            if (filled := replace(was, name=name, email=was.email or one.person.email)) != was:
                changed.append(filled)
    return changed
