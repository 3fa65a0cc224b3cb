"""While students save and hand in, the server is killed, loses its disk or its database, or shares it."""

import resource
import sys
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from tests.resilience.exam import Browser, Hall, set_exam
from tests.resilience.jobs import GENERATE, GRADE, QUIZ
from tests.resilience.processes import TIMES, Child, command, run, succeed
from tests.resilience.servers import Server, own_postgres
from tests.resilience.small_disk import SMALL_DISK, filled


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_killed_server_loses_nothing_that_it_acknowledged(db, tmp_path):
    codes, random = set_exam(), Random(1)
    with Server(tmp_path / "log") as server, Hall(server.url, codes).sitting() as hall:
        for _ in range(TIMES or 3):
            hall.wait_for_saves(random.randrange(1, 25))
            time.sleep(random.uniform(0, 0.02))
            server.process.kill()
            server.start().wait()
        hall.wait_for_saves(20)
    assert hall.troubles and hall.assert_nothing_lost(db)
    assert "Traceback" not in server.said


@contextmanager
def no_file_may_grow(process):
    _, hard = before = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (32_768, hard))
    yield
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a process that is running")
def test_a_server_with_a_full_disk_says_so_and_carries_on_once_there_is_room(tmp_path, monkeypatch):
    with TemporaryDirectory(dir=SMALL_DISK) if SMALL_DISK else nullcontext(tmp_path) as folder:
        monkeypatch.setenv("QUIZGEN_DB", address := f"{folder}/marks.db")
        codes = set_exam()
        with Server(tmp_path / "log") as server, Hall(server.url, codes).sitting() as hall:
            with filled(leaving=0) if SMALL_DISK else no_file_may_grow(server.process):
                hall.wait_until(lambda: hall.troubles[503] > 10)
            hall.wait_for_saves(20)
        hall.assert_nothing_lost(address)
    assert "disk is full" in server.said


def test_postgresql_can_stop_and_start_under_load(tmp_path, monkeypatch):
    with own_postgres() as postgres:
        monkeypatch.setenv("QUIZGEN_DB", postgres.url)
        codes = set_exam()
        with Server(tmp_path / "log") as server, Hall(server.url, codes).sitting() as hall:
            # An immediate stop is a crash: the next start recovers from the log.
            for mode in ["immediate", "fast"] * max(1, TIMES // 10):
                hall.wait_for_saves(10)
                postgres.stop(mode)
                hall.wait_for_trouble()
                with Browser(server.url) as browser:
                    assert browser.get("/healthz").status_code == 503
                refused = run("results exam.yaml")
                assert refused.status == 1 and "Its server is not running" in refused.said
                postgres.start()
            hall.wait_for_saves(20)
        hall.assert_nothing_lost(postgres.url)
    assert hall.troubles[503] and "Its server is not running" in server.said
    assert "Traceback" not in server.said


def test_commands_can_write_while_the_server_does(db, tmp_path):
    codes = set_exam()
    Path("quiz.yaml").write_text(QUIZ % 1)
    with Server(tmp_path / "log") as server, Hall(server.url, codes[:5]).sitting() as hall:
        succeed(GENERATE)
        together = (
            GRADE,
            "regrade exam.yaml --apply",
            "assign exam.yaml --minutes 700",
            "accommodate exam.yaml 1 --extra-minutes 5",
            "backup during.backup",
        )
        for _ in range(max(1, TIMES // 10)):
            Path("during.backup").unlink(missing_ok=True)
            for ran in [child.result() for child in [Child(command, line, {}) for line in together]]:
                assert ran.status == 0, ran.said
        run("erase-student 6 --yes")
        hall.wait_for_saves(10)
    hall.assert_nothing_lost(db)
    assert hall.troubles.keys() <= {"no reply"} and "Traceback" not in server.said
    assert succeed("results quiz.yaml --json").said.count('"score"') == 5
    succeed("restore during.backup --db restored.db")
