"""Students who sit attempt after attempt over HTTP, and remember all that they were told was saved."""

import csv
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from random import Random
from threading import Event

import httpx2
from sqlalchemy import select

from quizgen.course.finishing import settle_overdue
from quizgen.store.database import open_database
from quizgen.store.schema import answers, marks
from quizgen.store.web_schema import attempts, drafts
from tests.resilience.processes import PATIENCE_SECONDS, succeed
from tests.resilience.servers import wait_until

BOXES = ("compute-b.b", "find-intercept.a")


def set_exam(students=6):
    """Returns the students' codes."""
    Path("exam.yaml").write_text("title: Exam\nquestions: [compute-b, find-intercept]\n")
    Path("class.csv").write_text("id,name\n" + "".join(f"{n},Student {n}\n" for n in range(1, students + 1)))
    succeed("assign exam.yaml --roster class.csv --minutes 600 --attempts 100")
    succeed("links")
    with Path("links.csv").open(encoding="utf-8-sig") as file:
        return [row["code"] for row in csv.DictReader(file)]


class Browser(httpx2.Client):
    def __init__(self, url, **options):
        super().__init__(base_url=url, timeout=PATIENCE_SECONDS, trust_env=False, **options)
        self.headers["Origin"] = url

    def send_form(self, path, **fields):
        return self.post(path, data={"csrf": self.token(), **fields})

    def token(self):
        return next((value for name, value in self.cookies.items() if name.endswith("csrf")), "")


class Student:
    """Each answer is a larger number than the last, so a stored one shows whether a later one was lost."""

    def __init__(self, browser, code, hands_in):
        self.browser, self.code, self.hands_in = browser, code, hands_in
        self.random, self.typed = Random(code), 0
        self.saved, self.handed_in, self.troubles = {}, set(), Counter()
        self.saves = 0

    def sit(self, stop):
        self.stop = stop
        self.insist(lambda: self.browser.get("/sign-in"))
        self.insist(lambda: self.browser.send_form("/sign-in", code=self.code))
        for number in range(1, 101):
            path = self.insist(self.browser.send_form, f"/quizzes/1/start/{number}").headers["location"]
            paper = int(path.rpartition("/")[2])
            while not (self.hands_in and number < 100 and self.random.random() < 0.1):
                if stop.is_set() or not self.save(paper):
                    return
            self.insist(self.browser.send_form, f"{path}/submit")
            self.handed_in.add(paper)

    def save(self, paper):
        """False once the attempt has ended."""
        box, self.typed, path = self.random.choice(BOXES), self.typed + 1, f"/attempts/{paper}/answers"
        sent = {"answers": {box: {"typed": str(self.typed), "stamp": self.typed}}}
        reply = self.attempt(
            self.browser.post, path, json=sent, headers={"X-CSRF-Token": self.browser.token()}
        )
        # After a failure, look before typing on, since the next save would hide a loss.
        state = (reply or self.insist(self.browser.get, path)).json()
        held = {name: int(draft["typed"]) for name, draft in state["answers"].items()}
        if reply and state["open"]:
            self.saved[paper, box] = self.typed
            self.saves += 1
        assert all(held.get(one, 0) >= self.saved.get((paper, one), 0) for one in BOXES), "an answer was lost"
        time.sleep(0.05)
        return state["open"]

    def attempt(self, request, *arguments, **options):
        try:
            reply = request(*arguments, **options)
        except httpx2.TransportError:
            self.troubles["no reply"] += 1
            return None
        if reply.status_code in (502, 503):
            self.troubles[reply.status_code] += 1
            return None
        assert reply.status_code in (200, 303), (reply.status_code, reply.text)
        return reply

    def insist(self, request, *arguments):
        while not (reply := self.attempt(request, *arguments)):
            if self.stop.wait(0.05):
                raise _SentHome
        return reply


class _SentHome(Exception):
    pass


class Hall:
    def __init__(self, url, codes, *, hands_in=True, **options):
        self.students = [Student(Browser(url, **options), code, hands_in) for code in codes]

    @contextmanager
    def sitting(self):
        stop = Event()
        with ThreadPoolExecutor(len(self.students)) as pool:
            self._sittings = [pool.submit(student.sit, stop) for student in self.students]
            try:
                self.wait_until(lambda: all(student.saves for student in self.students))
                yield self
            finally:
                stop.set()
        for student in self.students:
            student.browser.close()
        self._pass_on_failures()

    def _pass_on_failures(self):
        for one in self._sittings:
            if one.done() and not isinstance(one.exception(), _SentHome):
                one.result()

    def wait_until(self, is_so):
        wait_until(lambda: self._pass_on_failures() or is_so())

    def wait_for_saves(self, more):
        wanted = self.saves + more
        self.wait_until(lambda: self.saves >= wanted)

    def wait_for_trouble(self):
        before = self.troubles.total()
        self.wait_until(lambda: self.troubles.total() > before)

    def wait_for_the_end(self):
        self.wait_until(lambda: all(one.done() for one in self._sittings))

    @property
    def saves(self):
        return sum(student.saves for student in self.students)

    @property
    def troubles(self):
        return sum((Counter(dict(student.troubles)) for student in self.students), Counter())

    def assert_nothing_lost(self, address):
        """And that each attempt that has ended is marked, once for each version of its answers."""
        with open_database(address) as database:
            settle_overdue(database, now=datetime.now(UTC))
            with database.reading() as connection:
                drafted, answered, marked, sat = (
                    connection.execute(select(table)).all() for table in (drafts, answers, marks, attempts)
                )
        ended = {row.paper_id for row in sat if row.ended_at}
        online = {row.paper_id for row in sat}
        answered, marked = ([row for row in rows if row.paper_id in online] for rows in (answered, marked))
        held = {_box(row): row.typed for row in drafted}
        for student in self.students:
            assert student.handed_in <= ended
            assert all(int(held[box]) >= typed for box, typed in student.saved.items())
        final = {_box(row): row.typed for row in answered if not row.superseded_at and row.typed}
        assert final == {box: typed for box, typed in held.items() if box[0] in ended}
        current = [_box(row) for row in marked if not row.superseded_at]
        boxes = {*BOXES, *(box for _, box in current)}
        assert sorted(current) == sorted(product(ended, boxes)), "an attempt is not marked in full"
        # A save that came in time may be stored after the marks, and then rightly brings new ones.
        versions = Counter(paper for paper, _ in {(row.paper_id, row.created_at) for row in answered})
        for (paper, _), times in Counter(map(_box, marked)).items():
            assert times <= max(1, versions[paper]), f"paper {paper} was marked twice"
        return ended


def _box(row):
    return row.paper_id, f"{row.item}.{row.answer}"
