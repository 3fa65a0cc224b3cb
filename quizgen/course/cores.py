"""Share a large class's work among the processor's cores."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from math import ceil
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any, TypeVar

from quizgen.course.progress import Progress, in_chunks, quietly

if TYPE_CHECKING:
    from multiprocessing.connection import Connection as Pipe

Thing = TypeVar("Thing")
Job = TypeVar("Job")
Result = TypeVar("Result")

# A forked process starts at once, but forking is safe on Linux alone. A fresh one must import everything.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# The fewest papers that repay starting the processes.
FEWEST = {"fork": 150, "spawn": 600}


def in_parallel(
    work: Callable[[Job], Result],
    things: Sequence[Thing],
    job_for: Callable[[Sequence[Thing]], Job],
    label: str,
    progress: Progress = quietly,
    *,
    largest: int = 50,
) -> Iterator[tuple[Sequence[Thing], Result]]:
    """Each chunk of `things` in order, with `work(job_for(chunk))`.

    `job_for` runs here, so it may read the database. `work` may run in another process, and may be run
    twice: it must use no connection, and it, its job and its result must pickle. A chunk
    that is shared out holds `largest` things at most, which bounds the memory that all the processes need.
    """
    processes = _processes(len(things))
    if processes < 2:
        yield from ((chunk, work(job_for(chunk))) for chunk in in_chunks(things, label, progress))
        return
    waiting: deque[tuple[Sequence[Thing], Job, Future[Result] | None]] = deque()

    def finished() -> tuple[Sequence[Thing], Result]:
        chunk, job, future = waiting.popleft()
        # Doing a failed job again here gives the true error, or makes up for a process that was killed.
        return chunk, future.result() if future and not future.exception() else work(job)

    # Equal chunks, as many for each process, let them finish together.
    size = ceil(len(things) / (processes * ceil(len(things) / processes / largest)))
    with ExitStack() as ending:
        idle: SimpleQueue[Pipe] = SimpleQueue()
        for _ in range(processes):
            idle.put(_helper(work, ending))
        threads = ThreadPoolExecutor(processes)
        ending.callback(threads.shutdown, cancel_futures=True)
        for chunk in in_chunks(things, label, progress, size):
            job = job_for(chunk)
            waiting.append((chunk, job, _submitted(threads, idle, job)))
            if len(waiting) > processes + 1:
                yield finished()
        while waiting:
            yield finished()


def _processes(papers: int) -> int:
    """The command line sets QUIZGEN_CORES. A program with threads, as the web server is, is never forked."""
    allowed = os.environ.get("QUIZGEN_CORES", "")
    if not allowed.isdecimal() or papers < FEWEST[START_METHOD] or threading.active_count() > 1:
        return 1
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(int(allowed), cores or 1)


def _helper(work: Callable[[Any], Any], ending: ExitStack) -> "Pipe":
    """A pipe to a new process, which breaks if that process dies or cannot be started.

    The library's pools share one pipe, and wait for ever on a process killed in the middle of a reply.
    """
    from multiprocessing import get_context

    context: Any = get_context(START_METHOD)
    ends: tuple[Pipe, Pipe] = context.Pipe()
    ours, theirs = ends
    ending.callback(ours.close)
    with theirs, suppress(OSError):
        process = context.Process(target=_help, args=(work, theirs), daemon=True)
        process.start()
        ending.callback(process.join)
        ending.callback(process.kill)
    return ours


def _submitted(threads: ThreadPoolExecutor, idle: "SimpleQueue[Pipe]", job: object) -> Future[Any] | None:
    try:
        return threads.submit(_ask, idle, job)
    except RuntimeError:  # The system will allow no more threads.
        return None


def _ask(idle: "SimpleQueue[Pipe]", job: object) -> Any:
    pipe = idle.get()
    try:
        pipe.send(job)
        return pipe.recv()
    finally:
        idle.put(pipe)


def _help(work: Callable[[Any], Any], pipe: "Pipe") -> None:
    # What a fork inherits is left alone: collecting it would copy its pages, and could close a connection.
    gc.freeze()
    # Ctrl-C is the command's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # An error ends this process. The command meets it in turn, when it does the job itself.
    with suppress(Exception):
        threading.Thread(target=_end_with_the_command, daemon=True).start()
        while True:
            pipe.send(work(pipe.recv()))


def _end_with_the_command() -> None:
    from multiprocessing import parent_process

    if command := parent_process():
        command.join()
        os._exit(1)
