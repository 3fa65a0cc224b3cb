"""Students' personal codes: make them, and tell whose one is."""

import re
import secrets
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from quizgen.course.finding import student_named
from quizgen.errors import QuizgenError
from quizgen.exchange.spreadsheets import csv_bytes
from quizgen.store import codes
from quizgen.store.courses import Course, Student, open_course
from quizgen.store.database import Database

# Crockford's base 32, which has no letter that passes for a digit. Sixteen of them are 80 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTH = 16
_LOOKALIKES = str.maketrans("OIL", "011")


class WrongCode(QuizgenError):
    pass


def issue_codes(
    database: Database,
    course: Course,
    *,
    now: datetime,
    reset: Sequence[Student] = (),
    deliver: Callable[[dict[Student, str]], None] = lambda issued: None,
) -> dict[Student, str]:
    """New codes for the students in `reset` or, without it, for all who have none.

    Only hashes are kept, so the codes take effect only if `deliver` succeeds.
    """
    with database.writing() as connection:
        open_course(connection, course.name, now)
        served = codes.ids_with_codes(connection, course)
        waiting = reset or [one for one in codes.current_students(connection, course) if one.id not in served]
        fresh = {one: "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)) for one in waiting}
        codes.replace_codes(connection, fresh, now)
        issued = {one: "-".join(re.findall("....", code)) for one, code in fresh.items()}
        deliver(issued)
    return issued


def find_student(database: Database, course: Course, reference: str) -> Student:
    with database.reading() as connection:
        student = student_named(codes.current_students(connection, course), reference)
    if student is None:
        raise QuizgenError(
            f'No student "{reference}" is in the course "{course.name}". Give an id from its roster.'
        )
    return student


def personal_link(site_url: str, code: str) -> str:
    return f"{site_url}/sign-in#{code}"


def mail_merge_sheet(issued: Mapping[Student, str], site_url: str) -> bytes:
    rows = [
        (one.roster_id, one.name, one.email, code, personal_link(site_url, code))
        for one, code in issued.items()
    ]
    return csv_bytes([("student_id", "name", "email", "code", "link"), *rows])


def student_with_code(database: Database, typed: str) -> Student:
    """`typed` is a code in any case and spacing, or a whole personal link."""
    after_link = unicodedata.normalize("NFKC", typed[:2000]).rpartition("#")[2]
    code = re.sub(r"[\W_]", "", after_link).upper().translate(_LOOKALIKES)
    if len(code) != _LENGTH:
        raise WrongCode(
            f"A code has {_LENGTH} letters and digits, and this has {len(code)}. Check it and try again."
        )
    with database.reading() as connection:
        student = codes.owner_of_code(connection, code)
    if student is None:
        raise WrongCode("That code is not in use. Check it, or ask your instructor for a new one.")
    return student
