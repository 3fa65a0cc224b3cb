"""One student's browser, for `web_load`. HTTP is by hand: a library would cost more than the server."""

import asyncio
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field

CSRF = "b" * 43
TIMEOUT_SECONDS = 60


@dataclass
class Record:
    # By step, in seconds from when each was due.
    waits: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: list[str] = field(default_factory=list)


class Browser:
    def __init__(self, port, token, record):
        self.port, self.record = port, record
        self.headers = (
            f"Host: 127.0.0.1\r\nCookie: quizgen_csrf={CSRF}; quizgen_student={token}\r\n"
            f"X-CSRF-Token: {CSRF}\r\n"
        )
        self.streams = None
        self.attempt = ""
        # By box, the last text that the server said it had stored.
        self.acknowledged = {}
        self.stamp = 0

    async def at(self, due, step, action, *arguments):
        """A step that is held up by the one before is still timed from when it was due."""
        await asyncio.sleep(due - time.monotonic())
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await action(*arguments)
        except (OSError, EOFError, ValueError) as error:
            self.record.errors.append(f"{step}: {error!r}")
            self.close()
        self.record.waits[step].append(time.monotonic() - due)

    async def start(self, quiz_id):
        headers, _ = await self._ask("POST", f"/quizzes/{quiz_id}/start/1", 303)
        self.attempt = headers["location"]
        await self._ask("GET", self.attempt)

    async def save(self, typed):
        self.stamp += 1
        drafts = {name: {"typed": text, "stamp": self.stamp} for name, text in typed.items()}
        _, reply = await self._ask("POST", f"{self.attempt}/answers", body=json.dumps({"answers": drafts}))
        if not drafts.items() <= json.loads(reply)["answers"].items():
            raise ValueError("the answers were refused")
        self.acknowledged |= typed

    async def submit(self):
        headers, _ = await self._ask("POST", f"{self.attempt}/submit", 303)
        await self._ask("GET", headers["location"])

    async def see_that_time_is_up(self):
        _, reply = await self._ask("GET", f"{self.attempt}/answers")
        if json.loads(reply)["open"]:
            raise ValueError("the attempt is still open")
        await self._ask("GET", self.attempt)

    def close(self):
        if self.streams:
            self.streams[1].close()
        self.streams = None

    async def _ask(self, method, path, expected=200, body=""):
        if not self.streams or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        kind = "application/json" if body else "application/x-www-form-urlencoded"
        sent = f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n" if method == "POST" else ""
        writer.write(f"{method} {path} HTTP/1.1\r\n{self.headers}{sent}\r\n{body}".encode())
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        content = await reader.readexactly(int(headers["content-length"]))
        if int(status.split()[1]) != expected:
            raise ValueError(f"{method} {path}: {status}")
        return headers, content
