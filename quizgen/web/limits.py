"""How much may be sent, and how often."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from threading import Lock

MAX_BODY = 1_000_000
MAX_UPLOAD = 50_000_000
MAX_FIELDS = 5_000
MAX_PATH = 2_000


@dataclass(frozen=True, slots=True)
class Rate:
    per_second: float
    burst: int


# Whoever is signed in has an allowance of their own, so a shared address counts only those who are not.
PER_PERSON = Rate(per_second=20, burst=300)
PER_ADDRESS = Rate(per_second=300, burst=10_000)

# Tries at a password: for one account from one address, for one account in all, and from one address.
PASSWORD_TRIES = (Rate(1 / 60, burst=8), Rate(1 / 10, burst=40), Rate(1 / 2, burst=60))


class RateLimiter:
    """A leaky bucket for each key, in this process."""

    def __init__(self, rate: Rate, seconds: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._seconds = rate, seconds
        self._empty_at: dict[Hashable, float] = {}
        self._tidy_at = 0.0
        self._lock = Lock()

    def allows(self, key: Hashable) -> bool:
        with self._lock:
            now = self._seconds()
            if now >= self._tidy_at:
                self._empty_at = {one: at for one, at in self._empty_at.items() if at > now}
                self._tidy_at = now + 60
            empty_at = max(self._empty_at.get(key, now), now)
            if (empty_at - now) * self._rate.per_second > self._rate.burst - 0.999:
                return False
            self._empty_at[key] = empty_at + 1 / self._rate.per_second
            return True
