import csv
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx2
import pytest

from quizgen.course import access, attempting
from quizgen.course.finding import find_quiz
from quizgen.store.attempts import Draft
from quizgen.store.database import open_database

ASSIGN = "assign quiz.yaml --roster class.csv --time-zone Europe/London"


@pytest.fixture
def files(cli):
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [compute-b]\n")
    Path("class.csv").write_text("id,name,email\n007,Ann Lee,ann@example.edu\n008,=Bo Ray,bo@example.edu\n")


def sheet(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_assigning_again_changes_only_what_is_given(db, cli, files):
    cli(f"{ASSIGN} --opens '2099-07-01 09:00' --closes 2099-07-07 --minutes 45")
    shown = cli("assign quiz --attempts 3 --counts last").out
    assert all(
        words in shown
        for words in (
            "2 students",
            "1 Jul 2099, 09:00 BST",
            "7 Jul 2099, 23:59 BST",
            "45 minutes",
            "3, and the last",
            "shown once the quiz has closed",
        )
    )
    cli("accommodate quiz 7 --extra-minutes 15")
    shown = cli("accommodate quiz 'Ann Lee' --extra-attempts 1").out
    assert all(words in shown for words in ("60 minutes", "8 Jul 2099, 00:14", "Attempts:   4"))
    assert "45 minutes" in cli("accommodate quiz 007 --clear").out
    assert [one["score"] for one in cli("results quiz --json").json] == [None, None]


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ("--opens 2099-01-02 --closes 2099-01-01", "close before it opens"),
        ("--minutes -5", "from 1 to"),
        ("--attempts 0", "from 1 to"),
        ("--counts best", "highest, last, first"),
        ("--solutions after-attempt", "before marks"),
        ("--opens '2027-03-28 01:30'", "clocks go forward"),
    ],
)
def test_bad_terms_assign_nothing(cli, files, options, said):
    assert said in cli(f"{ASSIGN} {options}", fails=True).err
    assert "has not been issued" in cli("results quiz", fails=True).err


def test_commands_mark_overdue_attempts_and_tell_them_from_the_handed_out_paper(db, cli, files):
    cli(f"{ASSIGN} --opens 2020-01-01 --minutes 10 --attempts 2")
    with open_database(db) as database:
        quiz = find_quiz(database, "quiz")
        ann = access.find_student(database, quiz.course, "007")
        then = datetime.now(UTC) - timedelta(hours=1)
        paper_id = attempting.start_attempt(database, quiz, ann, 1, now=then)
        attempting.save_answers(database, ann, paper_id, {"compute-b.b": Draft("1.2.3", 1)}, now=then)
    (doubt,) = cli("review quiz --json").json
    assert (doubt["typed"], doubt["attempt"]) == ("1.2.3", 1)
    cli("override quiz 007 compute-b.b 0")
    Path("online.csv").write_text(f"student_id,paper,compute-b.b\n007,{doubt['paper']},1\n")
    assert "answered online" in cli("grade quiz online.csv", fails=True).err
    assert "2 newly issued" in cli("generate quiz.yaml --roster class.csv --out out").out
    cli("grade quiz out/instructor/key.csv")
    assert [one["score"] == one["max_score"] for one in cli("results quiz --json").json] == [True, True]
    assert f"{doubt['paper']}  attempt 1: 0 /" in cli("history quiz 007").out
    assert "saved online at" in cli(f"history quiz {doubt['paper']}").out


def test_extra_time_that_comes_too_late_says_so(db, cli, files):
    cli(f"{ASSIGN} --opens 2020-01-01 --minutes 10")
    with open_database(db) as database:
        quiz = find_quiz(database, "quiz")
        ann = access.find_student(database, quiz.course, "007")
        attempting.start_attempt(database, quiz, ann, 1, now=datetime.now(UTC) - timedelta(hours=1))
    assert "--extra-attempts" in cli("accommodate quiz 007 --extra-minutes 15").err
    assert "--extra-attempts" not in cli("accommodate quiz 007 --extra-attempts 1").err


def test_links_go_once_to_each_student_until_reset(db, cli, files):
    cli(ASSIGN)
    cli("links --url HTTPS://Quiz.Example.edu/")
    ann, bo = sheet("links.csv")
    assert (ann["link"], bo["name"]) == (f"https://quiz.example.edu/sign-in#{ann['code']}", "'=Bo Ray")
    assert Path("links.csv").stat().st_mode & 0o077 == 0
    assert "already" in cli("links").out
    for out in ("links.csv", "no/such/folder.csv"):
        cli(f"links --reset 007 --out {out}", fails=True)
    Path("class.csv").write_text("id,name\n009,Cy Late\n")
    assert "3 students" in cli(ASSIGN).out
    cli("links --out late.csv")
    cli("links --reset bo@example.edu --out bo.csv")
    assert [row["name"] for row in sheet("late.csv")] == ["Cy Late"]
    with open_database(db) as database:
        assert [
            access.student_with_code(database, row["code"]).roster_id for row in (ann, *sheet("bo.csv"))
        ] == ["007", "008"]
        with pytest.raises(access.WrongCode):
            access.student_with_code(database, bo["code"])


def test_practice_can_be_closed_and_opened(cli, files):
    cli(ASSIGN)
    cli("course --close-practice")
    assert "signed in" in cli("course").out
    assert "open to anyone" in cli("course --open-practice").out


def test_serve_explains_what_stops_it(cli):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        assert "is taken" in cli(f"serve --port {ours.getsockname()[1]}", fails=True).err
    assert "no path" in cli("serve --url https://example.edu/quiz", fails=True).err
    assert list(Path().iterdir()) == []


@contextmanager
def running(folder, *arguments, ready):
    """Yields what it printed up to the line `ready`, and checks that Ctrl-C then stops it cleanly."""
    command = [sys.executable, "-m", "quizgen", *arguments, "--port", "0"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            printed = ""
            while ready not in printed and (line := server.stdout.readline()):
                printed += line
            assert ready in printed, printed
            with httpx2.Client(
                base_url=re.search(r"http://[\d.:]+", printed)[0],
                follow_redirects=True,
                trust_env=False,
                timeout=60,
            ) as browser:
                assert browser.get("/healthz").text == "ok"
                yield printed, browser
            server.send_signal(signal.SIGINT)
            assert server.stdout.read().splitlines()[-1].startswith("Stopped.") and server.wait() == 0
        finally:
            server.kill()


def test_serve_creates_a_database_and_says_so(tmp_path):
    with running(tmp_path, "serve", ready="Serving") as (printed, browser):
        assert "Created the database" in printed and browser.get("/sign-in").status_code == 200


def test_serve_prints_a_set_up_link_until_there_is_an_account(tmp_path):
    with running(tmp_path, "serve", ready="/teach/link/") as (printed, browser):
        link = re.search(r"/teach/link/\S+", printed)[0]
        token = re.search(r'name="csrf" value="([^"]+)', browser.get(link).text)[1]
        form = {"name": "Ada", "email": "a@example.edu", "password": "x y " * 4, "again": "x y " * 4}
        assert "Make your first course" in browser.post(link, data=form | {"csrf": token}).text
    with running(tmp_path, "serve", ready="Instructors sign in") as (printed, _):
        assert "/link/" not in printed


def test_the_demo_has_a_way_in_that_serve_does_not(tmp_path):
    with running(tmp_path, "demo", ready="As the instructor") as (printed, browser):
        doors = re.findall(r"/demo/\S+/(?:student|instructor)", printed)
        for door, seen in zip(doors, ("Go to the quiz", "Simulated class"), strict=True):
            token = re.search(r'name="csrf" value="([^"]+)', browser.get(door).text)[1]
            assert seen in browser.post(door, data={"csrf": token}).text
    with running(tmp_path, "serve", "--db", "quizgen-demo/demo.db", ready="Serving") as (_, browser):
        assert [browser.post(door).status_code for door in doors] == [404, 404]
