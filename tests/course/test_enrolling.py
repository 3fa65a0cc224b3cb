import pytest

from quizgen.course.enrolling import recognised
from quizgen.exchange.rosters import RosterEntry
from quizgen.store.courses import Student

JO = Student(1, "007", "Jo Bond", "jo@example.org")


@pytest.mark.parametrize("name", ["Jo Bond", "BOND, Jo"])
def test_the_same_name_and_address_under_another_systems_id_is_the_same_student(name):
    assert recognised([JO], [RosterEntry("55120", name, "Jo@example.org")]) == [JO]


@pytest.mark.parametrize(
    ("name", "email"), [("Sam Hart", "jo@example.org"), ("Jo Bond", "jo2@example.org"), ("Jo Bond", None)]
)
def test_a_name_or_an_address_alone_is_someone_else(name, email):
    assert recognised([JO], [RosterEntry("55120", name, email)]) == [None]


def test_two_rows_of_one_roster_are_never_one_student():
    roster = [RosterEntry(one, JO.name, JO.email) for one in ("55120", "007")]
    assert recognised([JO], roster) == [None, JO]


def test_a_student_whose_address_was_typed_as_their_id_is_known_by_it():
    typed = Student(1, "jo@example.org", "Jo", "")
    assert recognised([typed], [RosterEntry("007", "Jo Bond", "jo@example.org")]) == [typed]
