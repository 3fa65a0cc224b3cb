"""SIGKILL in the middle of each command that writes."""

import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine

from quizgen.bundled import bundled_folder
from quizgen.course.access import student_with_code
from quizgen.store.database import open_database
from quizgen.store.schema import REVISION
from tests.resilience.jobs import JOBS, State, assert_finished, assert_nothing_half_done, go_back_to
from tests.resilience.processes import TIMES, run, succeed

ON_POSTGRES = JOBS if TIMES else ("grade",)


def kill_points(steps, random):
    """In turn: a commit, a file and a statement."""
    kinds = [kind for kind in ("commit", "file", "statement") if kind in steps]
    for turn in range(TIMES or 2):
        places = [place for place, kind in enumerate(steps) if kind == kinds[turn % len(kinds)]]
        yield random.choice(places), random.randrange(random.choice([8, 60]))


@pytest.mark.parametrize(
    ("address", "job"),
    [*(("sqlite", job) for job in JOBS), *(("postgres", job) for job in ON_POSTGRES)],
    indirect=["address"],
)
def test_a_killed_command_leaves_nothing_half_done_and_a_second_run_finishes_it(stages, address, job):
    stage, line = JOBS[job]
    go_back_to(stage, stages, address)
    before = State.of(address)
    steps = succeed(line).steps
    after = State.of(address)
    assert before != after
    for point in kill_points(steps, Random(job)):
        print("killed at", steps[point[0]], point)
        go_back_to(stage, stages, address)
        assert run(line, die_at=point) == -signal.SIGKILL
        left = State.of(address)
        assert_nothing_half_done(left, before, after)
        again = run(line)
        assert "Traceback" not in again.said
        assert again.status == 0 or left.rows == after.rows, again.said
        assert_finished(State.of(address), after)


def kill_just_after_its_commit(stage, line, stages, address):
    go_back_to(stage, stages, address)
    commit = succeed(line).steps.index("commit")
    go_back_to(stage, stages, address)
    assert run(line, die_at=(commit, None)) == -signal.SIGKILL


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
def test_an_erasure_cut_short_after_its_commit_is_finished_by_the_next(stages, address):
    kill_just_after_its_commit("graded", "erase-student 2 --yes", stages, address)
    assert b"Abellard" in Path(address).read_bytes()
    assert "cut short" in run("erase-student 2 --yes").said
    assert all(b"Abellard" not in path.read_bytes() for path in Path().glob("quizgen.db*"))
    said = succeed("erase-student 3 --yes").said
    assert "cut short" not in said and "Only the folders to which each quiz last wrote" in said


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
def test_links_that_were_stored_are_delivered_by_the_next_run_whatever_it_asks(stages, address):
    kill_just_after_its_commit("issued", "links", stages, address)
    assert not Path("links.csv").exists()
    ran = run("links --reset 1")
    assert ran.status and "Nothing else was reset" in ran.said
    with open_database(address) as database:
        links = Path("links.csv").read_text(encoding="utf-8").splitlines()[1:]
        assert [student_with_code(database, link).roster_id for link in links] == ["1", "2", "3"]


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
def test_a_killed_withdrawal_leaves_no_feedback_page_once_run_again(stages, address):
    kill_just_after_its_commit("graded", "withdraw quiz.yaml 2", stages, address)
    assert "Removed 1 feedback page" in succeed("withdraw quiz.yaml 2").said


def revision_and_courses(path):
    with closing(sqlite3.connect(path)) as driver:
        return driver.execute("SELECT version_num, name FROM quizgen_version, courses").fetchall()


def test_a_killed_upgrade_leaves_the_old_tables_or_the_new_and_no_partial_copy(tmp_path, monkeypatch):
    engine = create_engine(f"sqlite:///{tmp_path / 'old'}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(bundled_folder("migrations")))
        command.upgrade(config, "0001")
        connection.exec_driver_sql("INSERT INTO courses VALUES (1, 'Old', x'00', '2026-01-01 00:00:00')")
    engine.dispose()

    def start_again(name):
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        Path("quizgen.db").write_bytes((tmp_path / "old").read_bytes())

    start_again("whole")
    steps = succeed("course").steps
    for turn, point in enumerate(kill_points(steps, Random(1))):
        start_again(str(turn))
        assert run("course", die_at=point) == -signal.SIGKILL
        assert revision_and_courses("quizgen.db") in ([("0001", "Old")], [(REVISION, "Old")])
        succeed("course")
        assert revision_and_courses("quizgen.db") == [(REVISION, "Old")]
        copies = list(Path().glob("quizgen.db-0001*"))
        assert copies and all(revision_and_courses(copy) == [("0001", "Old")] for copy in copies)
