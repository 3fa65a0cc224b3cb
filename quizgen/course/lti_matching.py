"""Tell which enrolled student a platform's user is: by id or email address, and only beyond doubt."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from quizgen.exchange.identifiers import loose_id
from quizgen.lti.people import Person
from quizgen.store.courses import Student
from quizgen.store.lti_people import Enrolled

_MOST_CANDIDATES = 20


@dataclass(frozen=True, slots=True)
class Verdict:
    """With neither a student nor a doubt, the person is new to the course."""

    person: Person
    student: Student | None = None
    doubt: str = ""
    candidates: tuple[Student, ...] = ()
    # The id and the address both point to the student.
    is_twice_told: bool = False


def verdicts(enrolled: Sequence[Enrolled], strangers: Sequence[Person]) -> list[Verdict]:
    """`strangers` are users who are not matched to anyone yet."""
    roll = _Roll(enrolled)
    found = [roll.verdict(person) for person in strangers]
    claims = Counter(one.student for one in found)
    return [
        Verdict(one.person, None, "Another user has the same id or address.", (one.student,))
        if one.student and claims[one.student] > 1
        else one
        for one in found
    ]


class _Roll:
    def __init__(self, enrolled: Sequence[Enrolled]) -> None:
        self._taken = {one.student for one in enrolled if one.subject is not None}
        self._free = tuple(one.student for one in enrolled if one.subject is None and not one.is_withdrawn)
        self._knows_addresses = any(one.email or "@" in one.roster_id for one in self._free)
        self._knows_ids = any("@" not in one.roster_id for one in self._free)
        self._by_id: dict[str, list[Student]] = defaultdict(list)
        self._by_email: dict[str, list[Student]] = defaultdict(list)
        self._by_name: dict[str, list[Student]] = defaultdict(list)
        for student, *_ in enrolled:
            self._by_id[loose_id(student.roster_id)].append(student)
            self._by_name[student.name.casefold()].append(student)
            for address in {student.email.casefold(), student.roster_id.casefold()}:
                if "@" in address:
                    self._by_email[address].append(student)

    def verdict(self, person: Person) -> Verdict:
        alike = self._by_id[loose_id(person.sourced_id)] if person.sourced_id else []
        exact = [one for one in alike if one.roster_id == person.sourced_id]
        by_email = self._by_email[person.email.casefold()]
        # Two people with ids of their own can share an address, such as a department's.
        if person.sourced_id and not alike and all(self._has_another_id(one) for one in by_email):
            by_email = []
        by_id = exact or alike
        fitting = [one for one in by_id if one in by_email] if by_id and by_email else exact or by_email
        suspects = tuple(dict.fromkeys((*by_id, *by_email)))
        if len(fitting) == 1 and fitting[0] not in self._taken:
            return Verdict(person, fitting[0], is_twice_told=bool(by_id and by_email))
        if len(fitting) == 1:
            return Verdict(person, None, "That student is matched to another user already.", suspects)
        if suspects:
            return Verdict(person, None, "The id and the address do not point to one student.", suspects)
        return self._newcomer(person)

    def _has_another_id(self, student: Student) -> bool:
        return student in self._taken and "@" not in student.roster_id

    def _newcomer(self, person: Person) -> Verdict:
        """A name matches nobody, but it can be a reason not to enrol someone twice."""
        namesakes = tuple(
            one
            for one in self._by_name[person.name.casefold()]
            if one not in self._taken and not (person.email and one.email)
        )
        if namesakes:
            return Verdict(person, None, "Only the name is the same.", namesakes)
        is_comparable = (person.sourced_id and self._knows_ids) or (person.email and self._knows_addresses)
        if self._free and not is_comparable:
            doubt = "The platform gave no id or address of a kind that the roster has."
            return Verdict(person, None, doubt, self._free if len(self._free) <= _MOST_CANDIDATES else ())
        return Verdict(person)
