"""Run quizgen in real processes, which can be killed at a chosen step or kept short of something."""

import io
import multiprocessing
import os
import resource
import secrets
import shlex
import signal
import sys
import traceback
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random

from sqlalchemy import Engine, event

from quizgen.cli import main

# How often each command, and the server, is killed or starved.
TIMES = int(os.environ.get("QUIZGEN_TEST_KILLS", "0"))
PATIENCE_SECONDS = 90

_FORKING = multiprocessing.get_context("forkserver")
_FORKING.set_forkserver_preload(["tests.resilience.warm"])
_CHANGES_TO_FILES = {"os.rename", "os.remove", "os.mkdir", "os.link", "os.rmdir"}


class Child:
    """`work(*arguments)` in a process group of its own, in the current folder."""

    def __init__(self, work, *arguments):
        self._replies, sender = _FORKING.Pipe(duplex=False)
        self._process = _FORKING.Process(target=_reply, args=(sender, dict(os.environ), work, arguments))
        self._process.start()
        self.pid = self._process.pid
        sender.close()

    def result(self):
        """What it returned, or else its exit code, which is minus the signal that ended it."""
        try:
            assert self._replies.poll(PATIENCE_SECONDS), "it hangs"
            return self._replies.recv()
        except EOFError:
            self._process.join()
            return self._process.exitcode
        finally:
            self.kill()

    def kill(self):
        if self._process.is_alive():
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            self._process.kill()
        self._process.join()


def _reply(sender, environment, work, arguments):
    os.setpgrp()
    os.environ.clear()
    os.environ.update(environment)
    sender.send(work(*arguments))


@dataclass
class Ran:
    status: int = 0
    said: str = ""
    # The kind of each thing that it did to the database or to a file, in order.
    steps: list[str] = field(default_factory=list)


def run(line, **hardship):
    """A `Ran`, or the exit code if it was killed."""
    return Child(command, line, hardship).result()


def succeed(line):
    ran = run(line)
    assert ran.status == 0, ran.said
    return ran


def command(line, hardship):
    """Its secrets depend on the line alone, so that a second run can be compared with a first."""
    random, ran = Random(line), Ran()
    secrets.token_bytes, secrets.choice = random.randbytes, random.choice
    sys.stdout = sys.stderr = said = io.StringIO()
    if "largest_file" in hardship:
        resource.setrlimit(resource.RLIMIT_FSIZE, (hardship["largest_file"],) * 2)
    _watch(ran.steps, *hardship.get("die_at", (None, 0)))
    try:
        main(shlex.split(line))
    except SystemExit as stop:
        ran.status = stop.code or 0
    except BaseException:
        ran.status = 1
        traceback.print_exc()
    ran.said = said.getvalue()
    return ran


def _watch(steps, fatal_step, calls_later):
    """SIGKILL comes that many calls and returns after the step begins or, with None, at a commit's end."""
    calls = count()

    def count_down(frame, what, _):
        has_committed = (what, frame.f_code.co_name) == ("return", "do_commit")
        if has_committed if calls_later is None else next(calls) >= calls_later:
            os.kill(os.getpid(), signal.SIGKILL)

    def step(kind):
        steps.append(kind)
        if len(steps) - 1 == fatal_step:
            sys.setprofile(count_down)

    def audit(name, arguments):
        is_change = name in _CHANGES_TO_FILES or (name == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
        if is_change and "__pycache__" not in str(arguments[0]):
            step("file")

    def statement(connection, cursor, sql, *_):
        if sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE", "CREATE", "ALTER")):
            connection.info["wrote"] = True
            step("statement")

    sys.addaudithook(audit)
    event.listen(Engine, "before_cursor_execute", statement)
    event.listen(Engine, "commit", lambda connection: connection.info.pop("wrote", False) and step("commit"))


def server(line, log):
    """`quizgen serve` and its kin, with all that they say going to a file."""
    sys.stdout = sys.stderr = Path(log).open("a", buffering=1)  # noqa: SIM115
    main(shlex.split(line))
