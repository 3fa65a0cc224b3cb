import json
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import fmean

import pytest
from sqlalchemy import select

from quizgen.course import marking_again
from quizgen.questions.quiz import Quiz
from quizgen.store import schema
from quizgen.store.database import open_database
from quizgen.store.tables import all_tables

# The key divides by 3, where the students were told to halve.
FAULTY = """
title: Half
data: {by_hand: true}
quantities: {half: ss_x / 3}
prompt: '{{ study }} {{ data_table }}'
parts: [{answer: half, ask: Halve the sum of squares of X.}]
"""
FIXED = FAULTY.replace("/ 3", "/ 2")
QUIZ = "title: T\nbank: bank\nquestions: [{template: half, id: one%s}, {template: half, id: two%s}]\n"


def every_row(db):
    with open_database(db) as database, database.reading() as connection:
        return {one.name: sorted(map(repr, connection.execute(select(one)))) for one in all_tables()}


class Course:
    """S001 answers rightly, S002 gives the faulty key, and S003 hands in nothing."""

    def __init__(self, cli, db):
        self.cli, self.db = cli, db
        Path("bank").mkdir()
        self.edit(FAULTY)
        self.generate(3)
        self.hand_in({"S001": 2, "S002": 3})

    def edit(self, template, one="", two=""):
        Path("bank/half.yaml").write_text(template)
        Path("quiz.yaml").write_text(QUIZ % (one, two))

    def generate(self, students):
        return self.cli(f"generate quiz.yaml --students {students} --out out --format json")

    def hand_in(self, divisors):
        lines = ["student_id,one.half,two.half"]
        for student, divisor in divisors.items():
            paper = json.loads(Path(f"out/students/{student}.json").read_text())
            sums = [sum((x - fmean(one["x"])) ** 2 for x in one["x"]) for one in paper["questions"]]
            lines.append(",".join([student, *(f"{one / divisor:.2f}" for one in sums)]))
        Path("sheet.csv").write_text("\n".join(lines))
        return self.cli("grade quiz.yaml sheet.csv")

    def regrade(self, more="", **how):
        return self.cli(f"regrade quiz.yaml {more}", **how)

    def scores(self):
        return [(one["score"], one["max_score"]) for one in self.cli("results quiz.yaml --json").json]

    def rows(self, *columns):
        with open_database(self.db) as database, database.reading() as connection:
            return sorted(connection.execute(select(*columns)))


@pytest.fixture
def course(db, cli):
    return Course(cli, db)


@pytest.fixture
def local(cli):
    return Course(cli, "quizgen.db")


BEFORE, AFTER = [(0, 2), (2, 2), (None, 2)], [(2, 2), (0, 2), (None, 2)]


def page(student):
    return Path(f"out/instructor/feedback/{student}.feedback.html").read_text(encoding="utf-8")


def test_a_preview_stores_nothing_and_applying_does_what_it_showed(course):
    course.edit(FIXED)
    stored = every_row(course.db)
    preview = course.regrade("--json").json
    assert every_row(course.db) == stored and course.scores() == BEFORE
    assert [
        (one["student_id"], one["before"]["score"], one["after"]["score"]) for one in preview["changes"]
    ] == [
        ("S001", 0, 2),
        ("S002", 2, 0),
    ]
    first = preview["changes"][0]["answers"][0]
    assert (first["answer"], first["before"]["status"], first["after"]["status"]) == (
        "one.half",
        "wrong",
        "correct",
    )
    assert "S001: 0 / 2 becomes 2 / 2" in course.regrade().out
    applied = course.regrade(f"--apply --expect {preview['fingerprint']} --json").json
    assert applied == {**preview, "applied": True}
    assert course.scores() == AFTER and "<b>2</b> / 2" in page("S001")
    assert "Nothing changes" in course.regrade().out


def test_only_the_marking_moves_and_later_work_is_marked_by_it(course):
    questions = schema.questions.c
    papers = {path: path.read_bytes() for path in Path("out/students").iterdir()}
    asked, answers = course.rows(questions.asked_version), course.rows(schema.answers)
    course.edit(FIXED)
    course.regrade("--apply")
    assert (course.rows(questions.asked_version), course.rows(schema.answers)) == (asked, answers)
    assert not set(course.rows(questions.marking_version)) & set(asked)
    assert "changed" not in course.generate(4).err
    assert all(path.read_bytes() == paper for path, paper in papers.items())
    assert "changed since" not in course.hand_in({"S003": 2, "S004": 2}).err
    assert course.scores() == [(2, 2), (0, 2), (2, 2), (2, 2)]
    course.cli("grade quiz.yaml out/instructor/key.csv --replace")
    assert course.scores() == [(2, 2)] * 4


def test_with_nothing_changed_nothing_changes(db, cli):
    Path("quiz.yaml").write_text("title: T\nquestions: [anova-table, interpret-beta, write-conclusion]\n")
    cli("generate quiz.yaml --students 3 --out out")
    cli("grade quiz.yaml out/instructor/key.csv")
    stored = every_row(db)
    for quiz in ("quiz.yaml", "quiz"):
        assert "Nothing changes" in cli(f"regrade {quiz} --apply").out
    assert every_row(db) == stored


def test_one_question_is_corrected_for_latecomers_too_and_the_other_is_not(course):
    course.edit(FIXED, ", points: 3", ", points: 5")
    course.regrade("--question one --apply")
    assert course.scores() == [(3, 4), (1, 4), (None, 4)]
    assert 'question "two"' in course.generate(4).err
    course.hand_in({"S004": 2})
    assert course.scores()[3] == (3, 4)
    one, two = sorted(set(course.rows(*schema.questions.c["item", "marking_version"])))
    assert one.marking_version != two.marking_version
    assert "Nothing changes" in course.regrade("--question one").out
    course.regrade("--question two --apply")
    course.edit(FAULTY)
    course.generate(5)
    course.hand_in({"S005": 2})
    assert course.scores() == [(8, 8), (0, 8), (None, 8), (8, 8), (8, 8)]


def test_one_student_is_regraded_alone_and_can_be_put_back(course):
    course.edit(FIXED)
    course.regrade("--student S001 --apply")
    course.generate(4)
    course.hand_in({"S004": 2})
    assert course.scores() == [(2, 2), (2, 2), (None, 2), (0, 2)]
    assert "Nothing changes" in course.cli("regrade quiz").out
    course.edit(FAULTY)
    course.regrade("--apply")
    assert course.scores() == [*BEFORE, (0, 2)]


def test_an_override_survives_and_keeps_its_share_of_new_points(course):
    course.cli("override quiz.yaml S002 one.half 0.5 --comment 'Method shown.'")
    course.cli("override quiz.yaml S002 two.half 1")
    course.edit(FIXED, ", points: 4")
    assert "The override of 0.5 / 1 stands, as 2 / 4." in course.regrade("--apply").out
    assert course.scores()[1] == (3, 5) and "Method shown." in page("S002")
    events = course.cli("history quiz.yaml S002 --json").json["answers"]["one.half"]
    assert [one["score"] for one in events if one["kind"] == "override"] == [0.5, 2]


def test_the_history_says_who_regraded_and_keeps_the_old_mark(local, monkeypatch):
    monkeypatch.setenv("LOGNAME", "ann")
    local.edit(FIXED)
    local.regrade("--apply")
    history = local.cli("history quiz.yaml S001 --json").json
    assert [one["score"] for one in history["answers"]["one.half"] if one["kind"] == "mark"] == [0, 1]
    assert [(one["question"], one["author"]) for one in history["regrades"]] == [
        ("one", "ann"),
        ("two", "ann"),
    ]
    assert "one regraded by ann: 0 / 1 became 1 / 1" in local.cli("history quiz.yaml S001").out


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda course: course.hand_in({"S003": 2}),
        lambda course: course.cli("override quiz.yaml S001 one.half 1"),
        lambda course: course.cli("void quiz.yaml two --comment Unfair."),
        lambda course: course.edit(FIXED, ", points: 2"),
    ],
)
def test_a_preview_that_is_out_of_date_is_refused(course, meanwhile):
    course.edit(FIXED)
    fingerprint = course.regrade("--json").json["fingerprint"]
    meanwhile(course)
    stored = every_row(course.db)
    assert "since that preview" in course.regrade(f"--apply --expect {fingerprint}", fails=True).err
    assert every_row(course.db) == stored


def test_a_student_who_only_gets_a_paper_does_not_spoil_a_preview(local):
    local.edit(FIXED)
    fingerprint = local.regrade("--json").json["fingerprint"]
    local.generate(4)
    assert local.regrade(f"--apply --expect {fingerprint} --json").json["papers_corrected"] == 4


def test_a_change_to_what_was_asked_is_refused_with_the_reason(local):
    stored = every_row(local.db)
    local.edit(FIXED.replace("Halve", "Double"))
    assert 'different wording for "half"' in local.regrade("--apply", fails=True).err
    local.edit(FIXED, "}, {template: compute-b")
    assert '"compute-b" has been added' in local.regrade("--apply", fails=True).err
    assert 'no question "once"' in local.regrade("--question once", fails=True).err
    assert 'No student "S009"' in local.regrade("--question one --student S009", fails=True).err
    assert every_row(local.db) == stored
    local.regrade("--question one --apply")
    assert local.scores() == [(1, 2), (1, 2), (None, 2)]


@pytest.mark.parametrize(
    "fault", [ZeroDivisionError, RecursionError, StopIteration, sqlite3.OperationalError]
)
@pytest.mark.parametrize("stage", ["marking", "rebuilding"])
def test_a_failure_in_the_grader_costs_no_mark_and_holds_back_nobody_else(local, monkeypatch, fault, stage):
    theirs = [one["x"] for one in json.loads(Path("out/students/S002.json").read_text())["questions"]]
    owner, name = (marking_again, "mark_question") if stage == "marking" else (Quiz, "remarked")
    real = getattr(owner, name)

    def failing(*arguments):
        if any(list(one.x) in theirs for one in (arguments[:1] if stage == "marking" else arguments[2])):
            raise fault("broken")
        return real(*arguments)

    local.edit(FIXED, ", points: 3")
    with monkeypatch.context() as patch:
        patch.setattr(owner, name, failing)
        assert f"S002, one: {fault.__name__}: broken" in local.regrade("--apply", fails=True).err
    assert local.scores() == [(4, 4), (2, 2), (None, 4)]
    local.regrade("--apply")
    assert local.scores()[1] == (0, 4)


def test_a_mark_that_todays_grader_would_not_give_is_found_without_rebuilding(local, monkeypatch):
    with closing(sqlite3.connect("quizgen.db")) as driver, driver:
        driver.execute("UPDATE marks SET score = 0, status = 'unreadable' WHERE score = 1")
    monkeypatch.delattr(Quiz, "remarked")
    local.regrade("--apply")
    assert local.scores() == BEFORE


def test_a_void_question_leaves_score_total_review_and_feedback_until_it_is_undone(course):
    cli = course.cli
    Path("late.csv").write_text("student_id,one.half\nS003,no idea\n")
    cli("grade quiz.yaml late.csv")
    assert len(cli("review quiz.yaml --json").json) == 1
    cli("void quiz.yaml one --comment '<b>Not taught.</b>'")
    assert course.scores() == [(0, 1), (1, 1), (0, 1)]
    assert cli("review quiz.yaml --json").json == []
    assert not cli("results quiz.yaml --json").json[2]["provisional"]
    assert "<b>1</b> / 1" in page("S002") and "&lt;b&gt;Not taught." in page("S002")
    assert "Provisional" not in page("S003")
    cli("void quiz.yaml two --comment Also.")
    assert course.scores() == [(0, 0)] * 3
    for question in ("one", "two"):
        cli(f"void quiz.yaml {question} --undo")
    assert course.scores() == [(0, 2), (2, 2), (0, 2)] and "<b>2</b> / 2" in page("S002")
    assert "not void" in cli("void quiz.yaml one --undo", fails=True).err
    assert "one voided by" in cli("history quiz.yaml S001").out


def test_a_void_question_is_regraded_but_stays_out_of_the_totals(local):
    local.cli("void quiz.yaml one --comment Faulty.")
    local.edit(FIXED)
    assert "S001: 0 / 1 becomes 1 / 1" in local.regrade("--apply").out
    local.cli("void quiz.yaml one --undo")
    assert local.scores() == AFTER
