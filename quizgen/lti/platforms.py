"""A registered platform, and the addresses that belong to it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal
from urllib.parse import urlencode, urlsplit

from quizgen.errors import QuizgenError

SPEC = "https://purl.imsglobal.org/spec"

Kind = Literal["moodle", "canvas", "blackboard", "brightspace", "other"]

_LOOPBACK = ("127.0.0.1", "localhost")
# Narrower than a URL may be, so that every parser agrees on the host, and it is safe in a header.
_ADDRESS = re.compile(r"(https?)://([a-z0-9][a-z0-9.-]*)(?::([1-9]\d{0,4}))?([/?][!-~]*)?", re.I | re.ASCII)
_LONGEST = 2000

# The issuer, then the addresses to sign in, to get a token and to read the keys, then a token's audience.
_USUAL: dict[Kind, tuple[str, str, str, str, str]] = {
    "moodle": (
        "{site}",
        "{site}/mod/lti/auth.php",
        "{site}/mod/lti/token.php",
        "{site}/mod/lti/certs.php",
        "",
    ),
    "canvas": (
        "https://canvas.instructure.com",
        "https://sso.canvaslms.com/api/lti/authorize_redirect",
        "https://sso.canvaslms.com/login/oauth2/token",
        "https://sso.canvaslms.com/api/lti/security/jwks",
        "",
    ),
    "blackboard": (
        "https://blackboard.com",
        "https://developer.blackboard.com/api/v1/gateway/oidcauth",
        "https://developer.blackboard.com/api/v1/gateway/oauth2/jwttoken",
        "https://developer.blackboard.com/.well-known/jwks.json",
        "",
    ),
    "brightspace": (
        "{site}",
        "{site}/d2l/lti/authenticate",
        "https://auth.brightspace.com/core/connect/token",
        "{site}/d2l/.well-known/jwks",
        "https://api.brightspace.com/auth/token",
    ),
    "other": ("", "", "", "", ""),
}


@dataclass(frozen=True, slots=True)
class Platform:
    # 0 until it is stored.
    id: int
    name: str
    kind: Kind
    # Where people see it. Only these may frame quizgen, or be named in a launch as a service.
    sites: tuple[str, ...]
    client_id: str
    deployments: tuple[str, ...]
    issuer: str
    auth_url: str
    token_url: str
    keys_url: str
    # For a token request, where it is not `token_url`.
    audience: str
    enabled: bool

    def owns(self, url: str) -> bool:
        return origin_of(url) in origins_of(self.sites)


def origin_of(url: str) -> str | None:
    """None unless the address is plain, and is either encrypted or on this computer."""
    found = _ADDRESS.fullmatch(url) if len(url) <= _LONGEST else None
    if not found:
        return None
    scheme, host, port = found[1].lower(), found[2].lower(), found[3]
    if (scheme == "http" and host not in _LOOPBACK) or int(port or 0) > 65535:
        return None
    is_usual = port in (None, "443" if scheme == "https" else "80")
    return f"{scheme}://{host}" if is_usual else f"{scheme}://{host}:{port}"


def origins_of(urls: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(origin_of, urls))))


def extended(url: str, path: str = "", **query: str) -> str:
    """`url` with more on the end of its path and of its query."""
    parts = urlsplit(url)
    return parts._replace(
        path=parts.path.rstrip("/") + path if path else parts.path,
        query="&".join(filter(None, (parts.query, urlencode(query)))),
    ).geturl()


def completed(typed: Platform) -> Platform:
    """With the usual value for its kind in each box that was left empty, and checked."""
    sites = tuple(site.rstrip("/") for site in typed.sites)
    if not sites:
        raise QuizgenError("Give the platform's address, such as https://moodle.example.edu.")
    usual = (one.replace("{site}", sites[0]) for one in _USUAL[typed.kind])
    given = (typed.issuer, typed.auth_url, typed.token_url, typed.keys_url, typed.audience)
    issuer, auth_url, token_url, keys_url, audience = (a or b for a, b in zip(given, usual, strict=True))
    needed = {
        "a name": typed.name,
        "the client ID": typed.client_id,
        "a deployment ID": " ".join(typed.deployments),
        "the issuer": issuer,
        "the authentication URL": auth_url,
        "the access token URL": token_url,
        "the key set URL": keys_url,
    }
    if missing := [words for words, value in needed.items() if not value]:
        raise QuizgenError(f"Give {', '.join(missing)}.")
    if max(map(len, (*needed.values(), audience, " ".join(sites)))) > _LONGEST or len(typed.name) > 60:
        raise QuizgenError(f"A name may have 60 characters, and any other box {_LONGEST:,}.")
    for url in (*sites, auth_url, token_url, keys_url):
        if origin_of(url) is None:
            raise QuizgenError(f'"{url}" cannot be used. Give a whole address that begins with https://.')
    return replace(
        typed,
        sites=sites,
        issuer=issuer,
        auth_url=auth_url,
        token_url=token_url,
        keys_url=keys_url,
        audience=audience,
    )
