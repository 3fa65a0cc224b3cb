"""A full lecture hall sits a quiz against `quizgen serve`, and against bare Starlette as a baseline.

python -m benchmarks.web_load [--students N] [--ending submit|deadline] [--at-once] [--cold]

The class starts within 10 s, saves every 5 s, and submits within 5 s. With --ending deadline nobody submits:
all save in the quiz's last second, and the clock ends their attempts. The database is SQLite, with 5 ms added
to each commit. A step is timed from when it was due, and includes the page that it leads to.
"""

import argparse
import asyncio
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import numpy as np
import uvloop
from sqlalchemy import func, select

from benchmarks.load_client import Browser, Record
from quizgen.course.assigning import assign, set_terms
from quizgen.course.issuing import numbered_class
from quizgen.course.papers import questions_on
from quizgen.course.sample_class import SimulatedStudent, answers_to
from quizgen.course.standing import GRACE
from quizgen.questions.quiz import load_quiz
from quizgen.store import people, work
from quizgen.store.assignments import Terms
from quizgen.store.database import open_database
from quizgen.store.schema import marks
from quizgen.store.web_schema import attempts

QUIZ = """\
title: Lecture hall
questions: [compute-b, find-intercept, interpret-beta, anova-table, write-conclusion, dichotomous-predictor]
"""
# The 99th percentiles to stay under, in seconds.
TARGETS = {"start": 1.0, "save": 0.25, "submit": 1.0}
LONGEST_MARKING_SECONDS = 300


@dataclass(frozen=True)
class Timetable:
    """In seconds."""

    starting: float = 10
    between_saves: float = 5
    # From the first start to the first submission.
    working: float = 25
    submitting: float = 5


@dataclass(frozen=True)
class Step:
    count: int
    median: float
    p99: float
    slowest: float


@dataclass(frozen=True)
class Figures:
    steps: dict[str, Step]
    errors: list[str]
    # The server's CPU seconds for one of each step. The ending's includes any marking done meanwhile.
    # They are rough if the server fell behind.
    cpu: dict[str, float]
    commits: int
    # The rest are None for the baseline, which stores nothing.
    acknowledged: int | None = None
    lost: int | None = None
    marked_once: int | None = None
    # Seconds from the last student's last page until every attempt had its marks.
    marked_after: float | None = None


@dataclass(frozen=True)
class Sitter:
    token: str
    paper_id: int
    answers: dict[str, str]
    boxes: int


def lecture_hall(students=1000, *, ending="submit", at_once=False, cold=False, timetable=None, baseline=True):
    """The `Figures` of "quizgen" and of "bare Starlette".

    `at_once` shows solutions after each attempt. `cold` gives the server no time to prepare the papers.
    """
    timetable = timetable or Timetable()
    release = "after-attempt" if at_once else "after-close"
    terms = Terms(datetime.now(UTC), minutes=60, show_marks=release, show_solutions=release)
    with tempfile.TemporaryDirectory() as folder, open_database(f"{folder}/hall.db", create=True) as database:
        quiz, sitters = _set_quiz(database, Path(folder), students, terms)
        with _server("quizgen", f"{folder}/hall.db") as server:
            if not cold:
                server.wait_until_idle()
            if ending == "deadline":
                closes_at = datetime.now(UTC) + timedelta(seconds=timetable.working)
                set_terms(database, quiz, replace(terms, closes_at=closes_at), now=terms.opens_at)
            ours, browsers = uvloop.run(_sit(server, quiz.id, sitters, timetable, ending))
            marked_after = _wait_for_marks(database)
        figures = {"quizgen": replace(ours, marked_after=marked_after, **_audit(database, sitters, browsers))}
    if baseline:
        with _server("bare") as server:
            figures["bare Starlette"], _ = uvloop.run(_sit(server, quiz.id, sitters, timetable, ending))
    return figures


def _set_quiz(database, folder, students, terms):
    """Everyone is signed in already, and has answers with slips in them."""
    (folder / "hall.yaml").write_text(QUIZ)
    quiz, now, random = load_quiz(folder / "hall.yaml"), terms.opens_at, Random(0)
    issued = assign(database, quiz, numbered_class(students), terms, course="Load", now=now)
    sitters = []
    with database.writing() as connection:
        for number, paper in enumerate(issued.papers):
            questions = questions_on(connection, issued.quiz, [paper])[paper]
            student = SimulatedStudent(number, random.gauss(), rounds_each_step=number % 3 > 0)
            answers = {
                f"{item}.{answer}": text
                for item, question in questions.items()
                for answer, text in answers_to(question, student).items()
            }
            token = people.start_session(connection, paper.student, now)
            sitters.append(Sitter(token, paper.id, answers, sum(len(q.answers) for q in questions.values())))
    return issued.quiz, sitters


class _Server:
    def __init__(self, process):
        self.process = process
        self.port = urlsplit(process.stdout.readline().split()[2]).port

    def usage(self):
        """Its CPU seconds and its commits so far."""
        print(file=self.process.stdin, flush=True)
        _, seconds, commits = next(line for line in self.process.stdout if line.startswith("used")).split()
        return float(seconds), int(commits)

    def wait_until_idle(self):
        """As it is when it was started, and the quiz assigned, before the class came in."""
        before = -1
        while (used := self.usage()[0]) - before > 0.05:
            before = used
            time.sleep(1)


@contextmanager
def _server(*arguments):
    command = [sys.executable, "-m", "benchmarks.load_servers", *arguments]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], **pipes) as process:
        try:
            yield _Server(process)
        finally:
            process.terminate()


async def _sit(server, quiz_id, sitters, timetable, ending):
    record, began, random = Record(), time.monotonic(), Random(1)
    browsers = [Browser(server.port, sitter.token, record) for sitter in sitters]
    ends = began + timetable.working

    async def sit(browser, sitter):
        start = began + random.uniform(0, timetable.starting)
        end = ends + random.uniform(0, timetable.submitting) if ending == "submit" else ends
        saves = np.arange(start + timetable.between_saves, end, timetable.between_saves).tolist()
        steps = [(due, "save") for due in saves]
        if ending == "deadline":
            steps = [one for one in steps if one[0] < ends - 1] + [(ends - random.random(), "last save")]
        await browser.at(start, "start", browser.start, quiz_id)
        for (due, step), typed in zip(steps, _typing(sitter.answers, len(steps)), strict=True):
            await browser.at(due, step, browser.save, typed)
        if ending == "submit":
            await browser.at(end, "submit", browser.submit)
        else:
            # When the page's script asks, scattered as it scatters them.
            due = ends + GRACE.total_seconds() + random.uniform(0.5, 3.5)
            await browser.at(due, "time is up", browser.see_that_time_is_up)
        browser.close()

    async def usage_at(moment):
        await asyncio.sleep(moment - time.monotonic())
        used = await asyncio.to_thread(server.usage)
        return *used, {step: len(waits) for step, waits in record.waits.items()}

    sitting = asyncio.gather(*map(sit, browsers, sitters))
    readings = [await usage_at(one) for one in (began, began + timetable.starting * 1.3, ends - 1)]
    await sitting
    readings.append(await usage_at(0))
    steps = {
        step: Step(len(waits), *np.quantile(waits, [0.5, 0.99, 1]).tolist())
        for step, waits in record.waits.items()
    }
    cpu = _cpu_per_step(readings, "submit" if ending == "submit" else "time is up")
    return Figures(steps, record.errors, cpu, readings[-1][1]), browsers


def _typing(answers, saves):
    """Each save finishes some boxes, and catches the next one half typed."""
    names = list(answers)
    for number in range(saves):
        first, last = (len(names) * one // saves for one in (number, number + 1))
        half_typed = {name: answers[name][: len(answers[name]) // 2] for name in names[last : last + 1]}
        yield {name: answers[name] for name in names[first:last]} | half_typed


def _cpu_per_step(readings, last_step):
    """Three stretches of the sitting, each with its own mix of the three steps, give three equations."""
    counts = [
        (done.get("start", 0), done.get("save", 0) + done.get("last save", 0), done.get(last_step, 0))
        for _, _, done in readings
    ]
    seconds = [used for used, _, _ in readings]
    each, *_ = np.linalg.lstsq(np.diff(counts, axis=0), np.diff(seconds))
    return dict(zip(("start", "save", last_step), each.tolist(), strict=True))


def _wait_for_marks(database):
    """The server is left to do it."""
    began = time.monotonic()
    while time.monotonic() - began < LONGEST_MARKING_SECONDS:
        with database.reading() as connection:
            if not connection.scalar(select(func.count()).where(attempts.c.marked_at.is_(None))):
                break
        time.sleep(0.2)
    return time.monotonic() - began


def _audit(database, sitters, browsers):
    acknowledged = lost = 0
    with database.reading() as connection:
        for sitter, browser in zip(sitters, browsers, strict=True):
            stored = work.current_answers(connection, [sitter.paper_id])
            typed = {box.column: entry.typed for box, entry in stored.items()}
            acknowledged += len(browser.acknowledged)
            lost += sum(typed.get(name, "") != text.strip() for name, text in browser.acknowledged.items())
        # A second marking would leave superseded rows behind it.
        rows = dict(
            connection.execute(select(marks.c.paper_id, func.count()).group_by(marks.c.paper_id)).all()
        )
    marked_once = sum(rows.get(sitter.paper_id) == sitter.boxes for sitter in sitters)
    return {"acknowledged": acknowledged, "lost": lost, "marked_once": marked_once}


def show(students, **options):
    """Returns whether anything failed or was lost."""
    figures = lecture_hall(students, **options)
    print("| server | step | how many | median | p99 | slowest | target | server's CPU for each |")
    print("|---|---|--:|--:|--:|--:|--:|--:|")
    for server, its in figures.items():
        for name, step in its.steps.items():
            waits = (step.median, step.p99, step.slowest, TARGETS.get(name))
            cells = [f"{one * 1000:,.0f} ms" if one else "" for one in waits]
            cpu = f"{its.cpu[name] * 1000:.2f} ms" if name in its.cpu else ""
            print(f"| {server} | {name} | {step.count:,} | {' | '.join(cells)} | {cpu} |")
    ours = figures["quizgen"]
    print(
        f"\n{len(ours.errors):,} errors. {ours.lost:,} of {ours.acknowledged:,} acknowledged answers lost. "
        f"{ours.commits:,} commits.\n{ours.marked_once:,} of {students:,} attempts marked once, "
        f"the last {ours.marked_after:.1f} s after the last page.",
        *ours.errors[:5],
        sep="\n",
    )
    return bool(ours.errors or ours.lost or ours.marked_once != students)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--students", type=int, default=1000)
    parser.add_argument("--ending", choices=("submit", "deadline"), default="submit")
    parser.add_argument("--at-once", action="store_true", help="show marks and solutions after each attempt")
    parser.add_argument("--cold", action="store_true", help="start the class as soon as the server starts")
    parser.add_argument("--no-baseline", dest="baseline", action="store_false")
    return show(**vars(parser.parse_args()))


if __name__ == "__main__":
    sys.exit(main())
