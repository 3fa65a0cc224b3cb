"""Enrol a roster's students in a course, and know again those who are in it already."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from quizgen.exchange.hand_ins import Refused, listed
from quizgen.exchange.identifiers import loose_id
from quizgen.exchange.rosters import RosterEntry
from quizgen.store import courses
from quizgen.store.columns import storable
from quizgen.store.courses import Course, Student
from quizgen.store.identities import remember_identities


def enrol(
    connection: Connection, course: Course, roster: Sequence[RosterEntry], notes: list[str]
) -> list[Student]:
    """The roster's students, with their names and addresses brought up to date."""
    ids, new, corrected, respelt, renamed = [], [], [], [], []
    for entry, known in zip(roster, recognised(courses.students_of(connection, course), roster), strict=True):
        roster_id, name, email = _stored_form(entry)
        ids.append(known.roster_id if known else roster_id)
        if not known:
            new.append((roster_id, name, email))
            continue
        updated = replace(known, name=known.name if name == roster_id else name, email=email or known.email)
        if known.roster_id != roster_id:
            respelt.append(f"{roster_id} is {known}")
        if updated != known:
            corrected.append(updated)
        if updated.name != known.name:
            renamed.append(f"{known} is now {updated.name}")
    if respelt:
        notes.append(f"These ids were taken for students who are already enrolled:\n{listed(respelt)}")
    if renamed:
        notes.append(f"These names have changed. Another class needs its own --course:\n{listed(renamed)}")
    courses.update_students(connection, corrected)
    courses.add_students(connection, course, new)
    enrolled = {student.roster_id: student for student in courses.students_of(connection, course)}
    students = [enrolled[roster_id] for roster_id in ids]
    remember_identities(connection, course, zip(students, roster, strict=True))
    return students


def recognised(enrolled: Sequence[Student], roster: Sequence[RosterEntry]) -> list[Student | None]:
    """Whom each entry means, or None for a newcomer.

    A roster that has been through Excel has lost its leading zeros, and another export may have email
    addresses, or another system's ids, in place of ours. An entry that may or may not be someone enrolled
    is refused.
    """
    by_id = {student.roster_id: student for student in enrolled}
    taken = {storable(entry.id) for entry in roster}
    by_loose_id, by_email = defaultdict(list), defaultdict(list)
    for student in enrolled:
        by_loose_id[loose_id(student.roster_id)].append(student)
        for address in {one.casefold() for one in (student.email, student.roster_id) if "@" in one}:
            by_email[address].append(student)
    found: list[Student | None] = []
    doubts = []
    for roster_id, name, email in map(_stored_form, roster):
        if roster_id in by_id:
            found.append(by_id[roster_id])
            continue
        alike = [one for one in by_loose_id[loose_id(roster_id)] if one.roster_id not in taken]
        # Two people with ids and names of their own can share an address, such as a department's.
        by_address = [
            one
            for one in by_email[email.casefold()]
            if one.roster_id not in taken
            and (
                one in alike
                or email.casefold() in (roster_id.casefold(), one.roster_id.casefold())
                or _words_of(name) == _words_of(one.name)
            )
        ]
        fitting = by_address or [
            one for one in alike if name in (one.name, roster_id) or one.name == one.roster_id
        ]
        if len(fitting) == 1:
            taken.add(fitting[0].roster_id)
        elif fitting or alike:
            doubts.append(f"{roster_id} ({name}) may be {' or '.join(map(str, fitting or alike))}.")
        found.append(fitting[0] if fitting else None)
    if doubts:
        raise Refused(
            doubts,
            "If it is the same person, give the id as it is enrolled. If not, put both on the roster.",
        )
    return found


def _words_of(name: str) -> list[str]:
    """One export has "Bond, Jo" where another has "Jo Bond"."""
    return sorted(name.casefold().replace(",", " ").split())


def _stored_form(entry: RosterEntry) -> tuple[str, str, str]:
    return storable(entry.id), storable(entry.name), storable(entry.email or "")
