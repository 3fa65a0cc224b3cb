"""Time a call or a whole command, and print the figure beside its target."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

HEADER = "| work | wall | CPU | memory | target | which is | met |\n|---|--:|--:|--:|---|--:|---|"


class Cost(NamedTuple):
    wall: float
    cpu: float
    # The peak, of all a command's processes together. It is measured on Linux alone.
    megabytes: float = 0

    def each(self, count: int) -> "Cost":
        return Cost(self.wall / count, self.cpu / count)


def cost_of(work: Callable[[], object], repeats: int = 3) -> Cost:
    """The best of some runs."""
    costs = []
    for _ in range(repeats):
        wall, cpu = time.perf_counter(), time.process_time()
        work()
        costs.append(Cost(time.perf_counter() - wall, time.process_time() - cpu))
    return min(costs)


def cost_of_python(folder: Path, *arguments: str) -> Cost:
    """With compiled modules kept between runs, as they are in an installed package."""
    settings = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    settings.setdefault("PYTHONPYCACHEPREFIX", str(folder / "compiled"))
    settings.pop("QUIZGEN_DB", None)
    cpu, start, peak = _cpu_of_children(), time.perf_counter(), 0.0
    process = subprocess.Popen(
        [sys.executable, *arguments],
        cwd=folder,
        env=settings,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    with ThreadPoolExecutor(1) as waiter:
        ended = waiter.submit(process.communicate)
        while wait([ended], timeout=0.2).not_done:
            peak = max(peak, _megabytes(process.pid))
    if process.returncode:
        sys.exit(f"{' '.join(arguments)} failed:\n{ended.result()[1].decode()}")
    return Cost(time.perf_counter() - start, _cpu_of_children() - cpu, peak)


def report(work: str, cost: Cost, target: str = "", limit: float = 0, most_megabytes: float = 0) -> None:
    is_met = cost.wall <= limit and (not most_megabytes or cost.megabytes < most_megabytes)
    memory = f"{cost.megabytes:.0f} MB" if cost.megabytes else ""
    verdict = (_shown(limit), "yes" if is_met else "**no**") if target else ("", "")
    print(
        "|",
        " | ".join((work, _shown(cost.wall), _shown(cost.cpu) if cost.cpu else "", memory, target, *verdict)),
        "|",
        flush=True,
    )


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _megabytes(process: int) -> float:
    """Resident memory, with a page that processes share counted once (Linux's PSS)."""
    with suppress(OSError):
        held = re.findall(r"^Pss: +(\d+) kB", Path(f"/proc/{process}/smaps_rollup").read_text(), re.M)
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        return sum(map(int, held)) * 1024 / 1e6 + sum(map(_megabytes, map(int, children)))
    return 0


def _shown(seconds: float) -> str:
    return f"{seconds:,.2f} s" if seconds >= 1 else f"{seconds * 1000:.3g} ms"
