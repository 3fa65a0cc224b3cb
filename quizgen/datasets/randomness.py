"""Random numbers that depend on a seed and a purpose alone, so that no batch or library changes them."""

from collections.abc import Sequence
from hashlib import shake_256
from typing import TypeVar

import numpy as np

from quizgen.formulas.expressions import Array

Item = TypeVar("Item")


def derive(seed: bytes, *labels: str | int) -> bytes:
    """A seed for one purpose, from which the parent cannot be recovered."""
    return shake_256(seed + repr(labels).encode()).digest(32)


def uniforms(seeds: Sequence[bytes], purpose: str, count: int) -> Array:
    """`count` numbers strictly between 0 and 1 for each seed, a row each."""
    suffix = b"/" + purpose.encode()
    noise = b"".join(shake_256(seed + suffix).digest(4 * count) for seed in seeds)
    whole: Array = np.frombuffer(noise, "<u4").reshape(len(seeds), count)
    return (whole + 0.5) / 2**32


def below(seed: bytes, purpose: str, limit: int) -> int:
    return int.from_bytes(shake_256(seed + b"/" + purpose.encode()).digest(8)) % limit


def pick(seed: bytes, purpose: str, items: Sequence[Item]) -> Item:
    return items[below(seed, purpose, len(items))] if len(items) > 1 else items[0]


def shuffled(seed: bytes, purpose: str, items: Sequence[Item]) -> list[Item]:
    noise = shake_256(seed + b"/" + purpose.encode()).digest(8 * len(items))
    return [items[i] for i in sorted(range(len(items)), key=lambda i: noise[8 * i : 8 * i + 8])]
