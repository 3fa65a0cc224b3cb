"""The signed answer that puts a link on a course page."""

import secrets
from typing import Any

from quizgen.lti.launches import CORE, DEEP_LINKING, Launch
from quizgen.lti.platforms import Platform
from quizgen.lti.signing import signed


def content_item(
    title: str, url: str, custom: dict[str, str], column: dict[str, Any] | None = None
) -> dict[str, Any]:
    item: dict[str, Any] = {"type": "ltiResourceLink", "title": title, "url": url, "custom": custom}
    return item | ({"lineItem": column} if column else {})


def deep_link_response(private_key: str, platform: Platform, request: Launch, item: dict[str, Any]) -> str:
    echoed = {} if request.return_data is None else {f"{DEEP_LINKING}/data": request.return_data}
    claims = {
        "iss": platform.client_id,
        "aud": platform.issuer,
        "nonce": secrets.token_urlsafe(24),
        f"{CORE}/deployment_id": request.deployment_id,
        f"{CORE}/version": "1.3.0",
        f"{CORE}/message_type": "LtiDeepLinkingResponse",
        f"{DEEP_LINKING}/content_items": [item],
    }
    return signed(private_key, claims | echoed)
