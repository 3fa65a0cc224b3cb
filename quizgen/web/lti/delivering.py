"""In the background, send marks. Each platform has its own task and thread, so none waits for another."""

import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import anyio
from anyio import CapacityLimiter, to_thread

from quizgen.course.lti_courier import Courier
from quizgen.lti.gateway import Gateway
from quizgen.store.address import StorageError
from quizgen.store.lti_platforms import all_platforms, enabled_platforms, forget_expired
from quizgen.web.site import Site

PAUSE_SECONDS = 5.0
_TIDY_EVERY = timedelta(minutes=10)


@asynccontextmanager
async def delivering(site: Site) -> AsyncIterator[None]:
    async with anyio.create_task_group() as tasks:
        tasks.start_soon(_watch_for_platforms, site)
        yield
        tasks.cancel_scope.cancel()
    site.gateways.close()


async def _watch_for_platforms(site: Site) -> None:
    served: set[int] = set()
    tidy_at = site.clock()
    async with anyio.create_task_group() as tasks:
        while True:
            try:
                for platform_id in await to_thread.run_sync(_platform_ids, site) - served:
                    tasks.start_soon(_serve, site, platform_id)
                    served.add(platform_id)
                if served and site.clock() >= tidy_at:
                    await to_thread.run_sync(_tidy, site)
                    tidy_at = site.clock() + _TIDY_EVERY
            except Exception as error:
                _report(error)
            await anyio.sleep(PAUSE_SECONDS)


async def _serve(site: Site, platform_id: int) -> None:
    courier, thread = Courier(site.database, platform_id, site.clock), CapacityLimiter(1)
    try:
        while True:
            has_more = False
            try:
                if gateway := await to_thread.run_sync(_gateway, site, platform_id, limiter=thread):
                    await to_thread.run_sync(courier.find_columns, gateway, limiter=thread)
                    await to_thread.run_sync(courier.find_changes, limiter=thread)
                    until, has_more = time.monotonic() + PAUSE_SECONDS, True
                    while has_more and time.monotonic() < until:
                        has_more = await to_thread.run_sync(courier.send_next, gateway, limiter=thread)
            except Exception as error:
                has_more = False
                _report(error)
            await anyio.sleep(0 if has_more else PAUSE_SECONDS)
    finally:
        with anyio.CancelScope(shield=True), suppress(StorageError):
            await to_thread.run_sync(courier.retire, limiter=thread)


def _platform_ids(site: Site) -> set[int]:
    with site.database.reading() as connection:
        return set(all_platforms(connection))


def _gateway(site: Site, platform_id: int) -> Gateway | None:
    """None while the platform is switched off."""
    with site.database.reading() as connection:
        platform = enabled_platforms(connection).get(platform_id)
    return site.gateways.to(platform) if platform else None


def _tidy(site: Site) -> None:
    with site.database.writing() as connection:
        forget_expired(connection, site.clock())


def _report(error: Exception) -> None:
    is_expected = isinstance(error, StorageError)
    logging.getLogger("quizgen").error(
        "Marks could not be sent to a platform. Trying again shortly. %s", error, exc_info=not is_expected
    )
