"""Read a list that a platform gives page by page."""

import time
from collections.abc import Iterator

from quizgen.lti.gateway import Gateway, Model, PlatformError

MAX_PAGES, MAX_SECONDS = 1000, 300


def pages(
    gateway: Gateway, url: str, scope: str, media_type: str, model: type[Model], what: str
) -> Iterator[Model]:
    """A list that cannot be read to its end is an error, never a shorter list."""
    read: set[str] = set()
    deadline = time.monotonic() + MAX_SECONDS
    while url not in read and len(read) < MAX_PAGES and time.monotonic() < deadline:
        read.add(url)
        reply = gateway.call(url, scope, media_type)
        yield (page := reply.read(model, what))
        # It belongs in the Link header, but some put it in the body.
        if not (url := reply.next_page or getattr(page, "next", None) or ""):
            return
    raise PlatformError(
        f"{what.capitalize()} had not ended after {len(read):,} pages, so none of it was used."
    )
