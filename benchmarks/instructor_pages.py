"""The instructor's pages for a large class, and saves during a regrade."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from starlette.testclient import TestClient

from benchmarks.measuring import Cost, cost_of, report
from quizgen.course import assigning, attempting, drafting, hand_marking, sample_class
from quizgen.course.issuing import issue
from quizgen.course.papers import questions_on
from quizgen.course.sample_practice import add_sample_practice
from quizgen.course.submitting import submit
from quizgen.exchange.cells import Entry
from quizgen.exchange.hand_ins import Batch, HandIn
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
PAGE, ACTION = ("a page", 1.0), ("an action on the whole class", 10.0)


def marked_class(database: Database, folder: Path, size: int, now: datetime) -> StoredQuiz:
    (folder / "quiz.yaml").write_text(sample_class.QUIZ, encoding="utf-8")
    roster = sample_class.sample_roster(size)
    issued = issue(database, load_quiz(folder / "quiz.yaml"), roster, course="Simulated", now=now)
    with database.reading() as connection:
        papers = questions_on(connection, issued.quiz, issued.papers)
    hand_ins = []
    for number, (paper, questions) in enumerate(papers.items(), start=1):
        typed = sample_class.simulated_answers(number, questions)
        entries = {column: Entry(text) for column, text in typed.items()}
        hand_ins.append(HandIn("simulated", paper.student.roster_id, paper.student.name, paper.code, entries))
    submit(database, issued.quiz, Batch(hand_ins, [], copies_expected=False), now=now)
    return issued.quiz


def instructors_browser(database: Database, quiz: StoredQuiz, now: datetime) -> TestClient:
    with database.writing() as connection:
        account = people.add_account(connection, "instructor@example.org", "Instructor", None, now)
        people.give_role(connection, quiz.course, account, "instructor")
        cookies = {"quizgen_staff": people.start_session(connection, account, now), "quizgen_csrf": CSRF}
    app = create_app(Site(database, system_clock, URL))
    return TestClient(app, URL, cookies=cookies, headers={"X-CSRF-Token": CSRF})


def timed(browser: TestClient, name: str, path: str) -> None:
    report(name, cost_of(lambda: browser.get(path).raise_for_status()), *PAGE)


def once(browser: TestClient, name: str, path: str, method: str = "POST", **sent: Any) -> bytes:
    replies = []
    report(name, cost_of(lambda: replies.append(browser.request(method, path, **sent)), 1), *ACTION)
    return replies[0].raise_for_status().content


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
        once(browser, "regrade: preview of one question", f"{path}?question=compute-b", "GET")
        page = once(browser, "regrade: preview of the whole quiz", path, "GET").decode()
        (expect,) = re.findall(r'name="expect" value="(\w+)"', page)
        once(browser, "regrade: applying it", path, data={"expect": expect})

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
    report("the slowest save by a student meanwhile", Cost(max(waits), 0), *PAGE)


def measure(size: int) -> None:
    now = datetime.now(UTC)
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
        pages(browser, database, quiz)
        regrade(browser, database, quiz, sitting)
        database.engine.dispose()
