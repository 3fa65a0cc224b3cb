"""Work that gives way to students: marking attempts that have ended, and preparing those about to start."""

import logging
import random
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from threading import Lock
from typing import TypeVar

import anyio
from anyio import to_thread
from starlette.applications import Starlette

from quizgen.course.finishing import overdue_batches, settle
from quizgen.course.standing import Standing
from quizgen.store.address import StorageError
from quizgen.store.attempts import awaiting_start
from quizgen.store.people import forget_expired_sessions
from quizgen.web.prepared import MOST_KEPT, prepare, rehearse
from quizgen.web.site import Site
from quizgen.web.visit import Visit

T = TypeVar("T")

PAUSE_SECONDS = 2.0
RETRY_SECONDS = 60.0
PREPARE_EVERY_SECONDS = 10.0
PREPARE_AHEAD = timedelta(minutes=30)
# A lull is no request since the last piece of work began, or this many looks in a row that find no crowd.
CALM_LOOKS = 5
LONGEST_WAIT_SECONDS = 5.0

_marking_for_a_page = Lock()


def settle_while_they_wait(visit: Visit, standing: Standing) -> bool:
    """Mark the attempts whose marks a student could see, unless others need the server. True if it tried."""
    due = standing.awaiting_marks if standing.shows_marks else []
    if not due or visit.is_in_a_crowd or not _marking_for_a_page.acquire(blocking=False):
        return False
    try:
        settle(visit.database, *due, now=standing.now)
    finally:
        _marking_for_a_page.release()
    return True


@asynccontextmanager
async def sweeping(app: Starlette) -> AsyncIterator[None]:
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(_Sweep(app.state.site).for_ever)
        yield
        tasks.cancel_scope.cancel()


@dataclass
class _Sweep:
    site: Site
    tidied_on: date | None = None
    prepare_at: float = 0.0
    requests_seen: int = 0
    prepared: set[tuple[int, int]] = field(default_factory=set)
    rehearsed: set[int] = field(default_factory=set)
    # When each paper that could not be marked is next tried.
    retry_at: dict[int, float] = field(default_factory=dict)

    async def for_ever(self) -> None:
        last_fault = None
        while True:
            try:
                await self._in_a_lull(self._tidy)
                await self._mark()
                finished, last_fault = await self._prepare(), None
            except Exception as error:
                if repr(error) != last_fault:
                    logging.getLogger("quizgen").error(
                        "Attempts cannot be marked just now, and will be tried again. %s",
                        error,
                        exc_info=not isinstance(error, StorageError),
                    )
                finished, last_fault = True, repr(error)
            await anyio.sleep(PAUSE_SECONDS if finished else 0)

    async def _mark(self) -> None:
        site, now = self.site, time.monotonic()
        batches = await self._in_a_lull(lambda: overdue_batches(site.database, now=site.clock()))
        # So that several processes on one database seldom do the same work.
        random.shuffle(batches)
        self.retry_at = {paper: at for paper, at in self.retry_at.items() if at > now}
        for batch in batches:
            if due := [paper for paper in batch if paper not in self.retry_at]:
                failed = await self._in_a_lull(self._settle, due)
                self.retry_at |= dict.fromkeys(failed, time.monotonic() + RETRY_SECONDS)

    def _settle(self, papers: list[int]) -> list[int]:
        return settle(self.site.database, *papers, now=self.site.clock())

    async def _prepare(self) -> bool:
        """False if it stopped early, so that marking has its turn."""
        if time.monotonic() < self.prepare_at:
            return True
        wanted = await self._in_a_lull(self._awaiting_start)
        self.prepared.intersection_update(wanted)
        until = time.monotonic() + PAUSE_SECONDS
        for one in wanted:
            if one not in self.prepared:
                if time.monotonic() > until:
                    return False
                self.prepared.add(one)
                # Its own page will meet the same fault, and report it.
                with suppress(Exception):
                    await self._in_a_lull(self._prepare_one, *one)
        self.prepare_at = time.monotonic() + PREPARE_EVERY_SECONDS
        return True

    def _prepare_one(self, quiz_id: int, paper_id: int) -> None:
        prepare(self.site.database, quiz_id, paper_id)
        if quiz_id not in self.rehearsed:
            self.rehearsed.add(quiz_id)
            rehearse(self.site.database, quiz_id, paper_id)

    def _awaiting_start(self) -> list[tuple[int, int]]:
        now = self.site.clock()
        with self.site.database.reading() as connection:
            # The rest of the room is for attempts under way.
            return awaiting_start(connection, now, now + PREPARE_AHEAD, MOST_KEPT * 2 // 3)

    def _tidy(self) -> None:
        now = self.site.clock()
        if now.date() != self.tidied_on:
            with self.site.database.writing() as connection:
                forget_expired_sessions(connection, now)
            self.tidied_on = now.date()

    async def _in_a_lull(self, work: Callable[..., T], *arguments: object) -> T:
        """Python runs one thread at a time, so this work slows every request. It waits, but not for ever."""
        with anyio.move_on_after(LONGEST_WAIT_SECONDS):
            calm_looks = CALM_LOOKS if self.site.requests_so_far == self.requests_seen else 0
            while calm_looks < CALM_LOOKS:
                await anyio.sleep(0.02)
                calm_looks = 0 if self.site.is_crowded else calm_looks + 1
        self.requests_seen = self.site.requests_so_far
        return await to_thread.run_sync(work, *arguments)
