"""quizgen's own key, and the messages that it signs."""

import time
from functools import lru_cache
from typing import Any

from joserfc import jwt
from joserfc.jwk import RSAKey

ALGORITHM = "RS256"
_MESSAGE_SECONDS = 300


def new_private_key() -> str:
    return RSAKey.generate_key(2048).as_pem(private=True).decode()


def public_key_set(private_key: str) -> dict[str, Any]:
    key = _loaded(private_key)
    return {"keys": [key.as_dict(private=False, kid=key.thumbprint(), alg=ALGORITHM, use="sig")]}


def signed(private_key: str, claims: dict[str, Any]) -> str:
    key = _loaded(private_key)
    # Dated a little back, since some platforms allow nothing for a clock that is ahead of theirs.
    issued = int(time.time()) - 5
    header = {"alg": ALGORITHM, "kid": key.thumbprint()}
    return jwt.encode(header, {**claims, "iat": issued, "exp": issued + _MESSAGE_SECONDS}, key)


@lru_cache(maxsize=1)
def _loaded(private_key: str) -> RSAKey:
    """Reading a private key checks it, which is slow."""
    return RSAKey.import_key(private_key)
