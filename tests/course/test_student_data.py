import json
import re
import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from quizgen import load_quiz
from quizgen.course import (
    access,
    assigning,
    attempting,
    finishing,
    lti_site,
    regrading,
    reviewing,
    student_data,
)
from quizgen.course.papers import questions_on
from quizgen.exchange.rosters import RosterEntry
from quizgen.lti.platforms import Platform
from quizgen.store import lti_courses, lti_outbox, lti_people, people, practice, student_rows
from quizgen.store.assignments import Accommodation, Terms
from quizgen.store.attempts import Draft
from quizgen.store.courses import Student
from quizgen.store.database import open_database
from quizgen.store.tables import all_tables
from quizgen.store.work import Override

NOW = datetime(2027, 3, 1, 9, tzinfo=UTC)
CLOSED = NOW + timedelta(days=2)
ROSTER = [
    RosterEntry("00412907", "Zoë Abellard", "abellard@example.edu"),
    RosterEntry("20260117", "Wei Chen", "chen@example.edu"),
]
# Before adding a table, check that erasing a student should delete its rows, and that the export leaves
# out its secrets and keys. Then give it a row in `school`.
ABOUT_A_STUDENT = {
    *("students", "sessions", "sign_in_codes", "accommodations", "practice_rounds", "practice_reviews"),
    *("papers", "questions", "answers", "marks", "overrides", "attempts", "drafts", "regraded_questions"),
    *("lti_students", "lti_sessions", "lti_scores"),
}


@pytest.fixture
def school(db, tmp_path):
    """Two students, each with a row in every table that can be about one."""
    path = tmp_path / "online.yaml"
    path.write_text("title: Online\nquestions: [compute-b]\n")
    with open_database(db, create=True) as database:
        terms = Terms(NOW, NOW + timedelta(days=1))
        issued = assigning.assign(database, load_quiz(path), ROSTER, terms, course="Stats", now=NOW)
        quiz = issued.quiz
        access.issue_codes(database, quiz.course, now=NOW)
        for paper in issued.papers:
            student = paper.student
            assigning.accommodate(database, quiz, student, Accommodation(extra_attempts=1), now=NOW)
            attempting.start_attempt(database, quiz, student, 1, now=NOW)
            typed = {"compute-b.b": Draft("123.45", 1), "compute-b.sp": Draft(f"said by {student.name}", 1)}
            attempting.save_answers(database, student, paper.id, typed, now=NOW)
            finishing.hand_in(database, student, paper.id, now=NOW)
            finishing.settle(database, paper.id, now=NOW)
            ruling = Override(1, f"Seen with {student.name}.", "ann")
            reviewing.override(database, quiz, student.roster_id, "compute-b.sp", ruling, now=NOW)
            with database.writing() as connection:
                question = questions_on(connection, quiz, [paper])[paper]["compute-b"]
                people.start_session(connection, student, NOW)
                practice.add_round(
                    connection, practice.Learner("", student.id), "", question.to_json(), "{}", NOW
                )
                review = {
                    "template": "compute-b",
                    "skills": ["slope"],
                    "share": 1,
                    "hints": 0,
                    "extra_tries": 0,
                }
                practice.add_review(connection, student.id, {"at": NOW, **review})
        path.write_text("title: Online\nquestions: [{template: compute-b, points: 8}]\n")
        regrading.apply_regrade(database, quiz, load_quiz(path), author="ann", now=NOW)
        zoe, wei = (paper.student for paper in issued.papers)
        link_to_a_platform(database, quiz.course, [zoe, wei])
        yield SimpleNamespace(database=database, course=quiz.course, zoe=zoe, wei=wei, path=path)


def link_to_a_platform(database, course, students):
    typed = Platform(0, "Moodle", "moodle", ("https://moodle.example.edu",), "c", ("1",), *[""] * 5, True)
    lti_site.register_platform(database, typed)
    with database.writing() as connection:
        lti_courses.add_context(
            connection, course, platform_id=1, deployment_id="1", context_id="1", title=""
        )
        context = lti_courses.context_where(connection, course_id=course.id)
        lti_people.store_matches(connection, context, {one.id: f"user {one.name}" for one in students}, NOW)
        link = lti_courses.open_link(connection, course, "1")
        lti_outbox.make_due(connection, link, [one.id for one in students], NOW)
        for student in students:
            lti_people.start_launched_session(connection, course, student, "student", NOW)


def every_row(database):
    with database.reading() as connection:
        return {one.name: {repr(row) for row in connection.execute(select(one))} for one in all_tables()}


def export(school, now):
    return student_data.export_student(school.database, school.course, school.zoe, now=now)


def test_every_table_about_a_student_has_been_thought_about():
    assert {table.name for table in student_rows.belonging_to(Student(1, "", "", ""))} == ABOUT_A_STUDENT


def test_no_table_names_a_student_or_a_paper_without_a_foreign_key():
    for table in all_tables():
        if any(re.search("student|roster|paper|learner", column.name) for column in table.c):
            assert table.name in ABOUT_A_STUDENT


def test_an_export_has_every_table_of_theirs_and_nothing_of_a_classmates(school):
    held = export(school, CLOSED)
    (paper,) = held["papers"]
    assert {"students", *held, *paper} >= ABOUT_A_STUDENT
    assert held["student"]["email"] == "abellard@example.edu"
    assert {one["typed"] for one in paper["answers"]} == {"123.45", "said by Zoë Abellard"}
    assert len(paper["asked"][0]["x"]) == len(paper["asked"][0]["y"]) > 3
    assert not re.search("Chen|20260117|chen@", json.dumps(held))


def test_an_export_has_no_secret_and_no_key_while_the_quiz_is_open(school):
    with school.database.reading() as connection:
        rows = student_rows.rows_of(connection, school.zoe)
    frozen = json.loads(rows["questions"][0]["frozen"])
    reasons = {one["feedback"] for one in rows["marks"]}
    secrets = [rows["sessions"][0]["token_hash"], rows["sign_in_codes"][0]["code_hash"]]
    while_open, afterwards = (json.dumps(export(school, now), ensure_ascii=False) for now in (NOW, CLOSED))
    for secret in (*secrets, school.course.secret.hex(), frozen["origin"]["dataset_seed"], '"key"', '"rule"'):
        assert secret not in while_open + afterwards
    for reason in (json.dumps(one, ensure_ascii=False) for one in reasons):
        assert reason in afterwards and reason not in while_open


def test_an_export_does_not_show_a_paper_that_has_yet_to_be_started(school):
    path = school.path.with_name("next-week.yaml")
    path.write_text("title: Next\nquestions: [anova-table]\n")
    assigning.assign(school.database, load_quiz(path), [], Terms(CLOSED), course="Stats", now=NOW)
    assert export(school, NOW)["papers"][1]["asked"] == "withheld until the quiz closes"


def test_erasure_removes_all_their_rows_and_no_others(school):
    before, classmate = (
        every_row(school.database),
        student_data.export_student(school.database, school.course, school.wei, now=CLOSED),
    )
    student_data.erase_student(school.database, school.course, school.zoe)
    for name, rows in every_row(school.database).items():
        if name in ABOUT_A_STUDENT:
            assert 2 * len(rows) == len(before[name]) > 0, name
        else:
            assert rows == before[name]
    assert student_data.export_student(school.database, school.course, school.wei, now=CLOSED) == classmate


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_erasure_leaves_no_trace_in_sqlites_files_while_it_is_open(school, db):
    def on_disk():
        return b"".join(path.read_bytes() for path in Path(db).parent.glob("marks.db*"))

    with closing(sqlite3.connect(db, isolation_level=None)) as other:
        # What an earlier change leaves behind in a free page, where SQLite is not built to wipe it.
        other.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE old AS SELECT name FROM students, marks;"
            "DROP TABLE old; PRAGMA wal_checkpoint"
        )
        assert b"Abellard" in on_disk()
        assert student_data.erase_student(school.database, school.course, school.zoe).scrubbed
        assert not re.search(b"(?i)abellard|00412907", on_disk()) and b"Wei Chen" in on_disk()


def test_an_erasure_that_a_reader_holds_up_says_that_traces_remain(classroom, monkeypatch):
    monkeypatch.setattr(student_rows, "READER_WAIT_SECONDS", 0)
    with closing(sqlite3.connect("quizgen.db", isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM students")
        assert "traces may remain" in classroom.cli("erase-student 00412907 --yes", fails=True).err
    assert len(classroom.shares()) == 2


def test_erasing_asks_first_and_lists_the_files_that_are_left(db, classroom):
    cli = classroom.cli
    classroom.grade(classroom.rows())
    for typing in ("", "y\n", "20260934\n"):
        assert "Nothing was erased" in cli("erase-student 20260117", typing=typing, fails=True).err
    assert "could be" in cli("erase-student 'Wei Chen' --yes", fails=True).err
    assert classroom.shares() == [1, 1, 1]
    said = cli("erase-student 20260117", typing="20260117\n").out
    naming = [one for one in Path("out").resolve().rglob("*.*") if b"20260117" in one.read_bytes()]
    assert len(naming) > 4 and all(str(one) in said for one in naming)
    assert "answers.xlsx" in said and "20260934" not in said
    assert classroom.shares() == [1, 1]
    assert "no student" in cli("export-student 20260117", fails=True).err


def test_a_student_in_two_courses_is_exported_from_the_one_named(classroom):
    cli = classroom.cli
    cli("generate quiz.yaml --roster class.csv --out next --course Next")
    assert "--course" in cli("export-student 00412907", fails=True).err
    assert cli("export-student 00412907 --course Next").json["course"] == "Next"
    cli("export-student 00412907 --course Next --out zoe.json")
    assert stat.S_IMODE(Path("zoe.json").stat().st_mode) == 0o600
    assert "Zoë" in Path("zoe.json").read_text(encoding="utf-8")
    assert "exists" in cli("export-student 00412907 --course Next --out class.csv", fails=True).err
