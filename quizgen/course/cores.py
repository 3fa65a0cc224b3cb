"""Share a large class's work among the processor's cores."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from math import ceil
from typing import TYPE_CHECKING, Any, TypeVar

from quizgen.course.progress import Progress, in_chunks, quietly

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

Thing = TypeVar("Thing")
Job = TypeVar("Job")
Result = TypeVar("Result")

# A forked process starts at once, but forking is safe on Linux alone. A fresh one must import everything.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
# The fewest papers that repay starting the processes.
FEWEST = {"fork": 150, "spawn": 600}

# In a helping process, what it does with each job.
_work: Callable[[Any], Any]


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
    pool = _pool(work, processes) if processes > 1 else None
    if pool is None:
        yield from ((chunk, work(job_for(chunk))) for chunk in in_chunks(things, label, progress))
        return
    waiting: deque[tuple[Sequence[Thing], Job, Future[Result] | None]] = deque()

    def finished() -> tuple[Sequence[Thing], Result]:
        chunk, job, future = waiting.popleft()
        # Doing a failed job again here gives the true error, or makes up for a process that was killed.
        return chunk, future.result() if future and not future.exception() else work(job)

    # Equal chunks, as many for each process, let them finish together.
    size = ceil(len(things) / (processes * ceil(len(things) / processes / largest)))
    try:
        for chunk in in_chunks(things, label, progress, size):
            job = job_for(chunk)
            waiting.append((chunk, job, _submitted(pool, job)))
            if len(waiting) > processes + 1:
                yield finished()
        while waiting:
            yield finished()
    finally:
        pool.shutdown(cancel_futures=True)


def _processes(papers: int) -> int:
    """The command line sets QUIZGEN_CORES. A program with threads, as the web server is, is never forked."""
    allowed = os.environ.get("QUIZGEN_CORES", "")
    if not allowed.isdecimal() or papers < FEWEST[START_METHOD] or threading.active_count() > 1:
        return 1
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(int(allowed), cores or 1)


def _pool(work: Callable[[Job], Result], processes: int) -> "ProcessPoolExecutor | None":
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        return ProcessPoolExecutor(processes, get_context(START_METHOD), _start_helping, (work,))
    except (OSError, NotImplementedError):
        return None


def _submitted(pool: "ProcessPoolExecutor", job: object) -> "Future[Any] | None":
    try:
        return pool.submit(_do, job)
    except (OSError, RuntimeError):
        return None


def _start_helping(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    # What a fork inherits is left alone: collecting it would copy its pages, and could close a connection.
    gc.freeze()
    # Ctrl-C is the command's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_command, daemon=True).start()


def _end_with_the_command() -> None:
    from multiprocessing import parent_process

    if command := parent_process():
        command.join()
        os._exit(1)


def _do(job: object) -> object:
    return _work(job)
