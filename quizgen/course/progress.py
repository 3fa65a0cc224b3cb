"""Long work goes in chunks, which bounds its memory and lets a shell show progress."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

CHUNK = 100

T = TypeVar("T")
# Given a label and the steps of some work, it yields each step.
Progress = Callable[[str, range], Iterable[int]]


def quietly(label: str, steps: range) -> Iterable[int]:
    return steps


def in_chunks(things: Sequence[T], label: str, progress: Progress) -> Iterator[Sequence[T]]:
    for start in progress(label, range(0, len(things), CHUNK)):
        yield things[start : start + CHUNK]
