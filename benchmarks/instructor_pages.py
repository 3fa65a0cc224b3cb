"""The instructor's pages for a large class, and saves during a regrade.

Run `python -m benchmarks.instructor_pages`.
"""

import argparse
import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from starlette.testclient import TestClient

from benchmarks.reports import marked_class
from quizgen.course import assigning, attempting, drafting, hand_marking
from quizgen.course.sample_practice import add_sample_practice
from quizgen.questions.quiz import load_quiz
from quizgen.store import people
from quizgen.store.assignments import Terms
from quizgen.store.attempts import Draft
from quizgen.store.courses import Student, students_of
from quizgen.store.database import Database, open_database
from quizgen.store.group_commit import GroupCommitDatabase
from quizgen.store.quizzes import StoredQuiz
from quizgen.web.app import create_app
from quizgen.web.site import Site, system_clock

URL, CSRF = "http://127.0.0.1", "b" * 43


def instructors_browser(database: Database, quiz: StoredQuiz, now: datetime) -> TestClient:
    with database.writing() as connection:
        account = people.add_account(connection, "instructor@example.org", "Instructor", None, now)
        people.give_role(connection, quiz.course, account, "instructor")
        cookies = {"quizgen_staff": people.start_session(connection, account, now), "quizgen_csrf": CSRF}
    app = create_app(Site(database, system_clock, URL))
    return TestClient(app, URL, cookies=cookies, headers={"X-CSRF-Token": CSRF})


def timed(browser: TestClient, name: str, path: str, times: int = 5) -> str:
    waits, work = [], []
    for _ in range(times):
        start, cpu = time.perf_counter(), time.process_time()
        reply = browser.get(path).raise_for_status()
        waits.append(time.perf_counter() - start)
        work.append(time.process_time() - cpu)
    print(f"{name:34}{median(waits):7.2f} s{median(work):7.2f} s of CPU{len(reply.content) // 1000:6} kB")
    return reply.text


def pages(browser: TestClient, database: Database, quiz: StoredQuiz) -> None:
    first = hand_marking.marking_queue(database, quiz)[0]
    course, student = f"/teach/{quiz.course.id}", f"students/{first.paper.student.id}"
    here = f"{course}/quizzes/{quiz.id}"
    for name, path in {
        "the course's marking": f"{course}/marking",
        "the queue": f"{here}/marking",
        "an answer to mark": f"{here}/marking/{first.paper.id}/{first.box.column}?queue=on",
        "a student's paper": f"{here}/{student}",
        "a student's record": f"{course}/{student}",
        "their export": f"{course}/{student}/export",
        "results": f"{here}/results?order=lowest",
        "results, as CSV": f"{here}/results.csv",
        "report": f"{here}/report",
        "gradebook": f"{course}/gradebook",
        "gradebook, as Excel": f"{course}/gradebook.xlsx",
        "mastery from practice": f"{course}/practice",
        "regrade and void": f"{here}/regrade",
    }.items():
        timed(browser, name, path)


def regrade(browser: TestClient, database: Database, quiz: StoredQuiz, sitting: tuple[Student, int]) -> None:
    """Every mark of one question changes, while a student saves every 20 ms."""
    editable = drafting.editable_quiz(database, quiz)
    source = editable.source.replace("compute-b,", "{template: compute-b, points: 8},")
    drafting.save_source(database, editable, source, now=system_clock())
    path = f"/teach/{quiz.course.id}/quizzes/{quiz.id}/regrade/preview"

    def preview_and_apply() -> None:
        timed(browser, "preview of one question", f"{path}?question=compute-b", times=1)
        timed(browser, "preview of the whole quiz", path, times=1)
        (expect,) = re.findall(
            r'name="expect" value="(\w+)"', timed(browser, "its second page", f"{path}?page=2")
        )
        start = time.perf_counter()
        browser.post(path, data={"expect": expect}).raise_for_status()
        print(f"{'applying it':34}{time.perf_counter() - start:7.2f} s")

    waits: list[float] = []
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(preview_and_apply)
        while not job.done():
            start = time.perf_counter()
            typed = {"compute-b.b": Draft(str(len(waits)), len(waits))}
            attempting.save_answers(database, *sitting, typed, now=system_clock())
            waits.append(time.perf_counter() - start)
            time.sleep(0.02)
        job.result()
    print(f"{len(waits)} saves meanwhile: median {median(waits):.3f} s, longest {max(waits):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=1000)
    size, now = parser.parse_args().students, datetime.now(UTC)
    with TemporaryDirectory() as folder, open_database(f"{folder}/marks.db", create=True) as opened:
        database = GroupCommitDatabase(opened.address)
        quiz = marked_class(database, Path(folder), size, now)
        with database.reading() as connection:
            students = students_of(connection, quiz.course)
        add_sample_practice(database, students, now)
        (online := Path(folder, "online.yaml")).write_text("questions: [compute-b]\n", encoding="utf-8")
        other = assigning.assign(
            database, load_quiz(online), [], Terms(now), course=quiz.course.name, now=now
        ).quiz
        sitting = students[0], attempting.start_attempt(database, other, students[0], 1, now=now)
        browser = instructors_browser(database, quiz, now)
        print(f"{size:,} students; each page is the median of 5")
        pages(browser, database, quiz)
        regrade(browser, database, quiz, sitting)
        database.engine.dispose()


if __name__ == "__main__":
    main()
