"""Every call to a platform: to its registered addresses only, limited in time and size, never redirected."""

import json
import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cache
from threading import Lock
from typing import Any, TypeVar

import httpx2
from joserfc.errors import JoseError
from joserfc.jwk import RSAKey
from pydantic import BaseModel, Field, ValidationError

from quizgen.errors import QuizgenError
from quizgen.lti.platforms import Platform, origin_of
from quizgen.lti.signing import signed

Model = TypeVar("Model", bound=BaseModel)

CALL_SECONDS = 15.0
MAX_REPLY = 10_000_000
KEYS_LAST_SECONDS = 3600
# However many launches name an unknown key, the platform is asked no oftener than this.
KEYS_PAUSE_SECONDS = 10

# Reading them takes longer than a launch does.
_certificates = cache(httpx2.create_ssl_context)


class PlatformError(QuizgenError):
    """The platform refused, and would refuse the same again."""


class Unavailable(PlatformError):
    """The same request may succeed later."""

    def __init__(self, message: str, retry_after: float = 0) -> None:
        super().__init__(message)
        self.retry_after = retry_after


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    next_page: str | None

    @property
    def is_success(self) -> bool:
        return 200 <= self.status < 300

    @property
    def summary(self) -> str:
        """The status, with the platform's own words unless they are a whole web page."""
        said = " ".join(self.body[:2000].decode(errors="replace").split())
        return f"status {self.status}" + (f": {said[:200]}" if said and not said.startswith("<") else "")

    def read(self, model: type[Model], what: str) -> Model:
        if not self.is_success:
            raise PlatformError(f"The platform would not give {what} ({self.summary}).")
        try:
            return model.model_validate_json(self.body)
        except ValidationError:
            raise PlatformError(f"The platform gave {what} in a form that cannot be read.") from None


class _Token(BaseModel):
    access_token: str = Field(pattern=r"^[!-~]+$")
    expires_in: float = 300


class _KeySet(BaseModel):
    keys: list[dict[str, Any]]


class Gateway:
    """To one platform. Threads may share it."""

    def __init__(self, platform: Platform, private_key: Callable[[], str]) -> None:
        self.platform, self._private_key = platform, private_key
        # Plain HTTP is allowed on this computer alone, where a proxy would be wrong.
        self._client = httpx2.Client(
            headers={"User-Agent": "quizgen", "Accept-Encoding": "identity"},
            verify=_certificates(),
            mounts={"http://": httpx2.HTTPTransport(verify=_certificates())},
        )
        self._tokens: dict[str, tuple[str, float]] = {}
        self._keys: dict[str, RSAKey] = {}
        self._keys_read_at = self._keys_asked_at = -float("inf")
        self._keys_trouble = ""
        self._asking_for_keys = Lock()

    def close(self) -> None:
        self._client.close()

    def key(self, key_id: str) -> RSAKey | None:
        """A key that is not known yet has the set read again, since platforms change their keys."""
        if known := self._fresh_key(key_id):
            return known
        with self._asking_for_keys:
            if not self._fresh_key(key_id) and time.monotonic() - self._keys_asked_at >= KEYS_PAUSE_SECONDS:
                self._read_keys()
            if self._keys_trouble:
                raise Unavailable(self._keys_trouble)
            return self._fresh_key(key_id)

    def check_address(self, url: str) -> None:
        if not self.platform.owns(url):
            raise PlatformError(foreign_address(url))

    def call(self, url: str, scope: str, media_type: str, body: Mapping[str, Any] | None = None) -> Reply:
        """Ask a service: a POST if there is a `body`, and otherwise a GET."""
        self.check_address(url)

        def send() -> Reply:
            headers = {"Authorization": f"Bearer {self._token(scope)}"}
            if body is None:
                return self._send("GET", url, headers={**headers, "Accept": media_type})
            return self._send(
                "POST", url, headers={**headers, "Content-Type": media_type}, content=json.dumps(body)
            )

        reply = send()
        if reply.status == 401:
            self._tokens.pop(scope, None)
            reply = send()
        return reply

    def _fresh_key(self, key_id: str) -> RSAKey | None:
        return self._keys.get(key_id) if time.monotonic() - self._keys_read_at < KEYS_LAST_SECONDS else None

    def _read_keys(self) -> None:
        try:
            # People are waiting for this one.
            published = self._send("GET", self.platform.keys_url, seconds=CALL_SECONDS / 3)
            keys = {}
            for one in published.read(_KeySet, "its keys").keys:
                with suppress(JoseError, ValueError, TypeError, KeyError):
                    if one.get("kty") == "RSA":
                        keys[str(one["kid"])] = RSAKey.import_key(one)
            self._keys, self._keys_read_at, self._keys_trouble = keys, time.monotonic(), ""
        except PlatformError as error:
            self._keys_trouble = str(error)
        self._keys_asked_at = time.monotonic()

    def _token(self, scope: str) -> str:
        token, good_until = self._tokens.get(scope, ("", 0.0))
        if token and time.monotonic() < good_until:
            return token
        platform = self.platform
        claims = {
            "iss": platform.client_id,
            "sub": platform.client_id,
            "aud": platform.audience or platform.token_url,
            "jti": secrets.token_urlsafe(24),
        }
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": signed(self._private_key(), claims),
            "scope": scope,
        }
        reply = self._send("POST", platform.token_url, data=form)
        try:
            given = reply.read(_Token, "an access token")
        except PlatformError as error:
            # It is no fault of any one mark, and mending the registration mends them all.
            raise Unavailable(
                f"{error} Check that it allows quizgen this service, and can reach quizgen's key set."
            ) from None
        self._tokens[scope] = given.access_token, time.monotonic() + 0.9 * given.expires_in
        return given.access_token

    def _send(self, method: str, url: str, seconds: float | None = None, **request: Any) -> Reply:
        seconds = seconds or CALL_SECONDS
        deadline, body = time.monotonic() + seconds, bytearray()
        try:
            with self._client.stream(method, url, timeout=seconds, **request) as response:
                for chunk in response.iter_raw():
                    body += chunk
                    if len(body) > MAX_REPLY:
                        raise PlatformError(f"The platform's reply was over {MAX_REPLY // 10**6} MB.")
                    if time.monotonic() > deadline:
                        raise httpx2.ReadTimeout("")
        except httpx2.TimeoutException:
            raise Unavailable(f"{origin_of(url)} did not answer in time.") from None
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise Unavailable(f"{origin_of(url)} could not be reached ({error}).") from None
        reply = Reply(response.status_code, bytes(body), response.links.get("next", {}).get("url"))
        is_throttled = reply.status == 429 or (reply.status == 403 and b"Rate Limit Exceeded" in body)
        # A site that is being maintained often redirects to a notice.
        if is_throttled or response.is_redirect or reply.status >= 500 or reply.status == 408:
            wait = _seconds_asked_for(response.headers.get("retry-after", ""))
            raise Unavailable(f"{origin_of(url)} is busy or out of order (status {reply.status}).", wait)
        return reply


class Gateways:
    """One for each platform as it is now registered, so that its keys and tokens are kept between calls."""

    def __init__(self, private_key: Callable[[], str]) -> None:
        self._private_key, self._lock = private_key, Lock()
        self._made: dict[Platform, Gateway] = {}

    def to(self, platform: Platform) -> Gateway:
        with self._lock:
            if platform not in self._made:
                self._made[platform] = Gateway(platform, self._private_key)
            return self._made[platform]

    def close(self) -> None:
        while self._made:
            self._made.popitem()[1].close()


def foreign_address(url: str) -> str:
    return (
        f"The platform named {origin_of(url) or 'an unsafe address'}, which is not registered as one of its "
        "addresses, so quizgen will not use it. The owner of this quizgen site can change the registration."
    )


def _seconds_asked_for(retry_after: str) -> float:
    """It is a number of seconds or a date. More than a day is taken for a slip."""
    try:
        asked = int(retry_after) if retry_after.isdecimal() else None
        wait = parsedate_to_datetime(retry_after).timestamp() - time.time() if asked is None else asked
    except (ValueError, OverflowError):
        return 0
    return min(max(wait, 0), 86_400)
