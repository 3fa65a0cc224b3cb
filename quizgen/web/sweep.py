"""In the background, mark the attempts whose time is up, whether or not their students are still there."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime

import anyio
from anyio import to_thread
from starlette.applications import Starlette

from quizgen.course.finishing import settle
from quizgen.course.standing import GRACE
from quizgen.store.attempts import awaiting_marks
from quizgen.store.people import forget_expired_sessions
from quizgen.web.site import Site

PAUSE_SECONDS = 5.0


@asynccontextmanager
async def sweeping(app: Starlette) -> AsyncIterator[None]:
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(_sweep_for_ever, app.state.site)
        yield
        tasks.cancel_scope.cancel()


async def _sweep_for_ever(site: Site) -> None:
    tidied_on = None
    while True:
        try:
            today = site.clock().date()
            if today != tidied_on:
                await to_thread.run_sync(_tidy, site)
                tidied_on = today
            for paper_id in await to_thread.run_sync(_due, site, site.clock()):
                await to_thread.run_sync(_settle, site, paper_id)
        except Exception:
            logging.getLogger("quizgen").exception(
                "Overdue attempts could not be marked. Trying again shortly."
            )
        await anyio.sleep(PAUSE_SECONDS)


def _due(site: Site, now: datetime) -> list[int]:
    with site.database.reading() as connection:
        return awaiting_marks(connection, now - GRACE)


def _settle(site: Site, paper_id: int) -> None:
    settle(site.database, paper_id, now=site.clock())


def _tidy(site: Site) -> None:
    with site.database.writing() as connection:
        forget_expired_sessions(connection, site.clock())
