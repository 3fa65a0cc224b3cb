"""What every request of one running server shares."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from urllib.parse import urlsplit

from anyio import CapacityLimiter

from quizgen.course.lti_site import site_key
from quizgen.lti.gateway import Gateways
from quizgen.store.database import Database
from quizgen.web.limits import PASSWORD_TRIES, PER_ADDRESS, PER_PERSON, RateLimiter

Clock = Callable[[], datetime]

LOOPBACK = ("127.0.0.1", "localhost", "::1")
# With more requests than this under way, they are queuing.
CROWD = 3


def system_clock() -> datetime:
    return datetime.now(UTC)


@dataclass
class Site:
    database: Database
    clock: Clock
    # The address that people type, with no trailing slash.
    url: str
    per_person: RateLimiter = field(default_factory=lambda: RateLimiter(PER_PERSON))
    per_address: RateLimiter = field(default_factory=lambda: RateLimiter(PER_ADDRESS))
    # Two sets of threads, so that waiting writers hold up no page, and slow pages no save.
    readers: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(6))
    writers: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(32))
    # A third for requests that wait on a learning platform.
    callers: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(32))
    # In a crowd, students' pages go one at a time: threads that compete for Python's lock waste the core.
    single_file: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(1))
    requests_so_far: int = 0

    def __post_init__(self) -> None:
        self.password_tries = [RateLimiter(rate, lambda: self.clock().timestamp()) for rate in PASSWORD_TRIES]
        self.gateways = Gateways(partial(site_key, self.database))

    @property
    def is_crowded(self) -> bool:
        under_way = sum(one.borrowed_tokens for one in (self.readers, self.writers, self.single_file))
        return under_way + self.single_file.statistics().tasks_waiting > CROWD

    def give_way_to_saves(self) -> None:
        """Only briefly, since they may be waiting for the disk and not for the core."""
        if self.writers.borrowed_tokens > 2 * CROWD:
            time.sleep(0.005)

    @property
    def is_secure(self) -> bool:
        return self.url.startswith("https:")

    @property
    def hosts(self) -> tuple[str | None, ...]:
        return (urlsplit(self.url).hostname, *LOOPBACK)

    def cookie_name(self, purpose: str) -> str:
        """The prefix stops a neighbouring site of the same university from setting the cookie."""
        return f"{'__Host-' if self.is_secure else ''}quizgen_{purpose}"
