"""A class sits a quiz at once, against a real server on loopback: python benchmarks/web_load.py [STUDENTS]"""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlsplit

from sqlalchemy import func, select

from quizgen.course.access import issue_codes
from quizgen.course.assigning import assign
from quizgen.course.issuing import numbered_class
from quizgen.questions.quiz import load_quiz
from quizgen.store.assignments import Terms
from quizgen.store.database import open_database
from quizgen.store.web_schema import attempts, drafts

QUIZ = "title: Load\nquestions: [compute-b, find-intercept, interpret-beta, anova-table, write-conclusion]\n"
SAVES = 10
CSRF = "b" * 43


class Browser:
    """HTTP by hand, since a client library would cost more than the server being measured."""

    def __init__(self, code, streams):
        self.code, (self.reader, self.writer) = code, streams
        self.cookies, self.attempt, self.waits = f"quizgen_csrf={CSRF}", "", []

    async def ask(self, method, path, body="", kind="application/x-www-form-urlencoded"):
        began = time.perf_counter()
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.cookies}\r\n"
            f"X-CSRF-Token: {CSRF}\r\n"
            f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        await self.reader.readexactly(int(headers["content-length"]))
        assert status.split()[1] in ("200", "303"), (path, status)
        self.waits.append(time.perf_counter() - began)
        return headers

    async def sign_in(self):
        headers = await self.ask("POST", "/sign-in", f"code={self.code}")
        self.cookies += "; " + headers["set-cookie"].partition(";")[0]

    async def start(self):
        self.attempt = (await self.ask("POST", "/quizzes/1/start/1"))["location"]
        await self.ask("GET", self.attempt)

    async def save(self):
        for stamp in range(1, SAVES + 1):
            body = json.dumps({"answers": {"compute-b.b": {"typed": f"0.{stamp}", "stamp": stamp}}})
            await self.ask("POST", f"{self.attempt}/answers", body, "application/json")

    async def submit(self):
        await self.ask("POST", f"{self.attempt}/submit")
        await self.ask("GET", self.attempt)


async def sit(port, codes):
    browsers = [Browser(code, await asyncio.open_connection("127.0.0.1", port)) for code in codes]
    for step in (Browser.sign_in, Browser.start, Browser.save, Browser.submit):
        began = time.perf_counter()
        await asyncio.gather(*map(step, browsers))
        took = time.perf_counter() - began
        waits = sorted(browser.waits.pop() for browser in browsers for _ in range(len(browser.waits)))
        print(
            f"{step.__name__:8} {took:5.1f} s {len(waits) / took:6.0f} requests/s  slowest {waits[-1]:.2f} s"
        )


def main(size):
    with tempfile.TemporaryDirectory() as folder, open_database(f"{folder}/load.db", create=True) as database:
        Path(folder, "load.yaml").write_text(QUIZ)
        now = datetime.now(UTC)
        quiz = assign(
            database,
            load_quiz(f"{folder}/load.yaml"),
            numbered_class(size),
            Terms(now, minutes=60),
            course="Load",
            now=now,
        ).quiz
        codes = issue_codes(database, quiz.course, now=now).values()
        command = [sys.executable, "-m", "quizgen", "serve", "--port", "0", "--db", f"{folder}/load.db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                asyncio.run(sit(urlsplit(server.stdout.readline().split()[2]).port, codes))
            finally:
                server.terminate()
        with database.reading() as connection:
            last_saves = connection.scalar(select(func.count()).where(drafts.c.stamp == SAVES))
            ended = connection.scalar(select(func.count(attempts.c.ended_at)))
        print(f"Of {size} students, {last_saves} have their last save stored and {ended} have submitted.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)
