"""Work shared among processes gives what one process gives, whatever befalls them."""

import os
import subprocess
import sys

import pytest

from quizgen.course.cores import in_parallel

pytestmark = pytest.mark.skipif(os.cpu_count() < 2, reason="needs two cores")

# Run as programs of their own, since a process that has ever had threads may still have them.
SUMS = """
import multiprocessing.connection, os, signal, sys, threading, time
from quizgen.course import cores

COMMAND = int(os.environ.setdefault("COMMAND", str(os.getpid())))

def summed(numbers):
    if "killed" in sys.argv and os.getpid() != COMMAND and 700 in numbers:
        os.kill(os.getpid(), signal.SIGTERM)
    if "cut off" in sys.argv and os.getpid() != COMMAND and 700 in numbers:
        def half_sent(pipe, data):
            os.write(pipe.fileno(), data[: len(data) // 2])
            os.kill(os.getpid(), signal.SIGKILL)
        multiprocessing.connection.Connection._send = half_sent
    if "faulty" in sys.argv and 700 in numbers:
        raise LookupError("no 700")
    if "slow" in sys.argv:
        print(os.getpid(), flush=True)
        time.sleep(600)
    return sum(numbers), os.getpid()

if __name__ == "__main__":
    if "spawn" in sys.argv:
        cores.START_METHOD = "spawn"
    if "threaded" in sys.argv:
        threading.Thread(target=time.sleep, args=(600,), daemon=True).start()
    if "no threads" in sys.argv:
        threading.stack_size(2**47)
    done = list(cores.in_parallel(summed, range(1001), list, "Adding"))
    assert [number for chunk, _ in done for number in chunk] == list(range(1001))
    assert all(total == sum(chunk) for chunk, (total, _) in done)
    print(any(process != COMMAND for _, (_, process) in done))
"""
QUIZGEN = """
import random, sys, types
from quizgen.__main__ import main
from quizgen.course import cores
from quizgen.store import courses

if __name__ == "__main__":
    courses.secrets = types.SimpleNamespace(token_bytes=random.Random(0).randbytes)
    cores.START_METHOD = sys.argv.pop(1)
    cores.FEWEST[cores.START_METHOD] = 2
    main()
"""


def started(folder, program, *arguments, cores="2"):
    folder.mkdir(exist_ok=True)
    (folder / "program.py").write_text(program)
    settings = {**os.environ, "QUIZGEN_CORES": cores}
    command = [sys.executable, "program.py", *arguments]
    return subprocess.Popen(command, cwd=folder, env=settings, text=True, stdout=-1, stderr=-1)


def said(process):
    out, err = process.communicate(timeout=120)
    assert process.returncode == 0, err
    return out


@pytest.mark.parametrize(
    ("how", "helped"), [("usual", True), ("spawn", True), ("threaded", False), ("no threads", False)]
)
def test_chunks_come_back_in_order_and_a_threaded_program_works_alone(tmp_path, how, helped):
    assert said(started(tmp_path, SUMS, how)).strip() == str(helped)


def test_a_library_call_starts_no_process(monkeypatch):
    monkeypatch.delenv("QUIZGEN_CORES", raising=False)
    done = in_parallel(lambda _: os.getpid(), range(5000), list, "Adding")
    assert {process for _, process in done} == {os.getpid()}


@pytest.mark.parametrize("how", ["killed", "cut off"])
def test_the_work_of_a_killed_process_is_done_again(tmp_path, how):
    assert said(started(tmp_path, SUMS, how)).strip() in ("True", "False")


def test_an_error_in_another_process_is_raised_as_itself(tmp_path):
    _, err = started(tmp_path, SUMS, "faulty").communicate(timeout=120)
    assert err.strip().endswith("LookupError: no 700")


def test_the_other_processes_end_when_the_command_is_killed(tmp_path):
    command = started(tmp_path, SUMS, "slow")
    helping = {int(command.stdout.readline()) for _ in range(2)}
    command.kill()
    # The pipes close only when every process that holds them has gone.
    command.communicate(timeout=60)
    assert command.pid not in helping


def test_papers_marks_and_feedback_are_the_same_however_they_are_shared(tmp_path):
    def outcome(method, cores):
        folder = tmp_path / f"{method}{cores}"
        folder.mkdir()
        (folder / "quiz.yaml").write_text("questions: [find-intercept, write-conclusion]")
        for line in ("generate quiz.yaml --students 9 --out out", "grade quiz.yaml out/instructor/key.csv"):
            said(started(folder, QUIZGEN, method, *line.split(), cores=cores))
        with (folder / "out/instructor/key.csv").open(encoding="utf-8-sig") as key:
            codes = [row.split(",")[2] for row in key][1:]
        pages = {page.name: page.read_text("utf-8").partition("<body>")[2] for page in folder.rglob("*.html")}
        for code in codes:
            pages = {name: page.replace(code, "") for name, page in pages.items()}
        return pages

    alone = outcome("spawn", "1")
    assert len(alone) == 18
    assert outcome("spawn", "2") == alone
    if sys.platform == "linux":
        assert outcome("fork", "2") == alone
