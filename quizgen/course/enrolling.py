"""Enrol a roster's students in a course."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from quizgen.exchange.hand_ins import listed
from quizgen.exchange.identifiers import loose_id
from quizgen.exchange.rosters import RosterEntry
from quizgen.store import courses
from quizgen.store.columns import storable
from quizgen.store.courses import Course, Student


def enrol(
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
