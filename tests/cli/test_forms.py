"""Answers that come as Google Forms and Microsoft Forms export them."""

import csv
import json
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from quizgen import load_bank
from quizgen.course.finding import find_quiz
from quizgen.course.grading_files import grade
from quizgen.course.paper_boxes import form_guide
from quizgen.store.database import open_database
from tests.conftest import Classroom

TITLES = ["1a", "Q1 (b) Square the deviations", "compute-b.b", "2a.", "Question 2, part b"]
COLUMNS = ["compute-b.sp", "compute-b.ss_x", "compute-b.b", "find-intercept.b", "find-intercept.a"]
WRONG = ["987654"] * 5
MORNING, NOON = "2/16/2027 9:37:57", "2/16/2027 12:01:00"


class FormClass(Classroom):
    ROSTER = (
        "id,name,email\n2,Zoë Abellard,zoe@example.edu\n"
        "20260117,Wei Chen,wei@example.edu\n20260118,Wei Chen,\n"
    )

    def right(self, student):
        return [self.rows()[student][column] for column in COLUMNS]

    def code(self, student):
        return self.rows()[student]["paper"]

    def send(self, *rows, more="", **how):
        with Path("form.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows(rows)
        return self.cli(f"grade quiz.yaml form.csv {more}", **how)


@pytest.fixture
def room(cli):
    return FormClass(cli)


def test_googles_zipped_download_is_graded_by_email_without_its_scores(room):
    header = ["Timestamp", "Username", "Total score"]
    header += [f"{title}{ending}" for title in TITLES for ending in ("", " [Score]", " [Feedback]")]
    answers = [cell for answer in room.right(1) for cell in (answer, "0.00 / 1", "See me")]
    room.send(header, ["2027/02/16 10:15:00 AM GMT+5:30", "WEI@example.edu", "0.00 / 5", *answers])
    assert room.shares() == [None, 1, None]
    with zipfile.ZipFile("Week 3.csv.zip", "w") as archive:
        archive.write("form.csv")
    assert room.cli("grade quiz.yaml 'Week 3.csv.zip'").err.count("1 unchanged") == 1


@pytest.mark.parametrize(
    ("own", "points"),
    [
        (["ID", "Start time", "Completion time", "Email", "Name"], "Points - "),
        (["Id", "Begintijd", "Tijd van voltooien", "E-mail", "Naam"], "Punten: "),
    ],
)
def test_microsofts_id_counts_responses_and_is_nobodys_id(room, own, points):
    book, when = openpyxl.Workbook(), datetime(2027, 3, 4, 10, 15)
    book.active.append([*own, *(start + title for title in TITLES for start in ("", points))])
    book.active.append(
        [2, when, when, "wei@example.edu", "", *(one for a in room.right(1) for one in (a, 0))]
    )
    book.save("form.xlsx")
    assert grade("quiz.yaml", "form.xlsx").scores == {"20260117": 6}


def test_names_alone_find_nobody(room):
    header = ["ID", "Start time", "Completion time", "Email", "Name", *TITLES]
    row = [2, MORNING, NOON, "anonymous", "Zoë Abellard", *room.right(0)]
    assert "no student id or paper code" in room.send(header, row, fails=True).err


def test_the_last_answer_to_each_part_counts_and_the_history_keeps_the_rest(db, room):
    header, right = ["Timestamp", "Email Address", *TITLES], room.right(0)
    rows = [NOON, "zoe@example.edu", *right[:4], ""], [MORNING, "zoe@example.edu", *WRONG[:4], right[4]]
    assert "form.csv, row 3; then form.csv, row 2" in room.send(header, *rows).err
    assert room.shares() == [1, None, None]
    history = room.cli("history quiz.yaml 2").out
    assert history.count('"987654"') == 4
    assert "1 unchanged" in room.send(header, *rows).err
    assert room.cli("history quiz.yaml 2").out == history


def test_a_later_download_replaces_graded_answers_only_when_told_to(room):
    header, first = ["Timestamp", "Paper code", *TITLES], [MORNING, room.code(0), *WRONG]
    room.send(header, first)
    again = header, first, [NOON, room.code(0), *room.right(0)]
    assert "--replace" in room.send(*again, fails=True).err
    room.send(*again, more="--replace")
    assert room.shares()[0] == 1
    assert room.cli("history quiz.yaml 2").out.count('"987654"') == 5


@pytest.mark.parametrize(("classmates", "share"), [("13/4/2027", 1), ("4/13/2027", 0), ("4/4/2027", None)])
def test_day_and_month_are_told_apart_by_the_whole_column_or_not_at_all(room, classmates, share):
    ran = room.send(
        ["Timestamp", "Email", *TITLES],
        ["3/4/2027 10:00:00", "zoe@example.edu", *room.right(0)],
        ["4/3/2027 10:00:00", "zoe@example.edu", *WRONG],
        [f"{classmates} 10:00:00", "wei@example.edu", *WRONG],
        fails=share is None,
    )
    assert ("which came last" in ran.err) == (share is None)
    assert (room.shares()[0] == 1) == (share == 1)


@pytest.mark.parametrize(
    ("column", "first", "second", "cause"),
    [
        ("Group", "", "", "one may be from 20260118"),
        ("Email", "wei@example.edu", "zoe@example.edu", "email address is that of 2 "),
        ("Email", "wei@example.edu", "chen@elsewhere.example", "may be two people's"),
        ("Your name", "Wei Chen", "Zoe Abellard", "the name is that of 2 "),
    ],
)
def test_a_classmates_slip_in_an_id_replaces_nobodys_work(room, column, first, second, cause):
    header = ["Timestamp", "What is your student number?", column, *TITLES]
    rows = [MORNING, "20260117", first, *room.right(1)], [NOON, "20260117", second, *WRONG]
    assert cause in room.send(header, *rows, fails=True).err
    assert room.shares() == [None] * 3


def test_a_slip_that_is_nobodys_id_gives_way_to_the_paper_code(room):
    ran = room.send(
        ["Timestamp", "1. Student ID", "2. Paper code", *TITLES], [NOON, "2026", room.code(2), *room.right(2)]
    )
    assert '"2026" is taken to be 20260118' in ran.err
    assert room.shares() == [None, None, 1]


def test_a_part_with_no_field_is_provisional_until_it_is_brought_in(room):
    ran = room.send(["Timestamp", "Student ID", *TITLES[:4]], [NOON, "2", *room.right(0)[:4]])
    assert 'no column for "2b"' in ran.err
    assert room.cli("results quiz.yaml --json").json[0]["provisional"]
    room.send(["student_id", "2b"], ["2", room.right(0)[4]])
    room.send(
        ["Timestamp", "Student ID", *TITLES[:4]], [NOON, "2", *room.right(0)[:4]], more="--clear-blanks"
    )
    assert room.shares()[0] == 1
    assert not room.cli("results quiz.yaml --json").json[0]["provisional"]


def test_a_field_that_cannot_be_placed_stops_the_form(room):
    header = ["Timestamp", "Student ID", *TITLES[:4], "Find the constant"]
    err = room.send(header, [NOON, "2", *room.right(0)], fails=True).err
    assert 'column 7: "Find the constant"' in err and 'No column is titled "2b"' in err


def test_the_papers_labels_reach_every_box_of_the_bank_even_in_pools(cli):
    """Each student's answers are typed under the number and letter that their own paper prints."""
    ids = sorted(load_bank())
    pools = "".join(f"  - pool: [{', '.join(ids[at::8])}]\n    id: q{at}\n" for at in range(8))
    Path("quiz.yaml").write_text(f"questions:\n{pools}")
    cli("generate quiz.yaml --students 20 --format json --out out")
    with open_database("quizgen.db") as database, database.reading() as connection:
        header = form_guide(connection, find_quiz(database, "quiz")).partition("\n\n")[2].splitlines()
    with Path("form.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ["Timestamp", *header])
        writer.writeheader()
        for key in Classroom.rows(None):
            paper = json.loads(Path(f"out/students/{key['student_id']}.json").read_text("utf-8"))
            row = {"Timestamp": NOON, "Student ID": key["student_id"]}
            for number, question in enumerate(paper["questions"], start=1):
                for part in question["parts"]:
                    for answer in part["answers"]:
                        column = f"{question['id']}.{answer['id']}"
                        label = f" {answer['label']}" * (len(part["answers"]) > 1)
                        printed = (f"{number}{part['letter']}{label}", f"{number}a{label}", column)
                        row[next(one for one in printed if one in header)] = key[column]
            writer.writerow(row)
    results = cli("grade quiz.yaml form.csv --json").json
    assert [one["score"] for one in results] == [one["max_score"] for one in results]


def reorder(room, questions):
    Path("quiz.yaml").write_text(f"title: Week 3\nquestions: {questions}\n")
    room.generate()


@pytest.mark.parametrize("titles", [["1a", "1b", "1c", "2a", "2b"], ["2a", "2b", "2c", "1a", "1b"]])
def test_after_a_reordering_the_titles_are_read_in_the_only_order_that_they_fit(db, room, titles):
    reorder(room, "[find-intercept, compute-b]")
    ran = room.send(["Timestamp", "Student ID", *titles], [NOON, "2", *room.right(0)])
    assert ("before you moved them" in ran.err) == (titles[0] == "1a")
    assert room.shares()[0] == 1


def test_titles_that_fit_two_orders_are_refused_until_one_names_its_answer(room):
    first, second = "{template: find-intercept, id: p}", "{template: find-intercept, id: q}"
    Path("quiz.yaml").write_text(f"title: Week 3\nquestions: [{second}, {first}, compute-b]\n")
    room.generate("--reissue")
    reorder(room, f"[{first}, {second}, compute-b]")
    key = room.rows()[0]
    row = [NOON, key["paper"], *(key[one] for one in ("q.b", "q.a", "p.b", "p.a", *COLUMNS[:3]))]
    header = ["Timestamp", "Paper code", "1a", "1b", "2a", "2b", "3a", "3b", "3c"]
    err = room.send(header, row, fails=True).err
    assert '"1a" could be p.b or q.b' in err and '"1a (q.b)"' in err and '"3a"' not in err
    assert room.shares()[0] is None
    room.send([*header[:2], "1a (q.b)", *header[3:]], row)
    assert room.shares()[0] == 1
    guide = Path("out/instructor/form-titles.txt").read_text("utf-8").splitlines()
    assert guide[-7:] == ["1a (p.b)", "1b (p.a)", "2a (q.b)", "2b (q.a)", "3a", "3b", "3c"]


def test_a_dash_in_a_required_field_keeps_the_earlier_answer(room):
    right = room.right(0)
    first = [MORNING, "2", "Zoë Abellard", WRONG[0], *right[1:]]
    second = [NOON, "2", "Abellard, Zoe.", right[0], "-", "n/a", ".", "-"]
    room.send(["Timestamp", "Student ID", "Name", *TITLES], first, second)
    assert room.shares()[0] == 1


@pytest.mark.parametrize(
    ("fields", "cells", "cause"),
    [
        (["1. First name", "2. Surname"], ["Zoe", "Abellard"], "the name is that of 2 "),
        (["Confirm your student ID"], ["20260118"], "names both 20260117"),
        (["Email", "University email"], ["wc@gmail.com", "zoe@example.edu"], "names both 20260117"),
    ],
)
def test_every_field_that_says_who_answered_is_checked(room, fields, cells, cause):
    header = ["Timestamp", "Student ID", *fields, *TITLES]
    assert cause in room.send(header, [NOON, "20260117", *cells, *WRONG], fails=True).err


def test_a_partners_id_is_not_the_senders(room):
    header = ["Timestamp", "Lab partner's student ID", "Your student ID"]
    header += [f"Answer to {one}" for one in ("1a", "1b", "1c", "2a", "2b")]
    room.send(header, [NOON, "20260117", "2", *room.right(0)])
    assert room.shares() == [1, None, None]


@pytest.mark.parametrize(
    ("field", "typed", "share"),
    [
        ("Email", "WChen12@example.edu", 1),
        ("Email", "20260118@students.example.edu", 1),
        ("Student ID", "wchen12", 1),
        ("Email", "wchen12@gmail.com", None),
    ],
)
def test_a_roster_of_user_names_finds_university_addresses(room, field, typed, share):
    Path("class.csv").write_text("Student ID,Username,Name\n20260118,wchen12,Wei Chen\n")
    right = room.right(2)
    room.generate()
    room.send(["Timestamp", field, *TITLES], [NOON, typed, *right], fails=share is None)
    assert room.shares() == [None, None, share]
