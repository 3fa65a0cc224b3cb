"""Long work goes in chunks, which bounds its memory and lets a shell show progress."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

# Larger chunks draw faster; smaller ones keep a small class's progress moving.
SMALLEST_CHUNK, LARGEST_CHUNK = 100, 250

T = TypeVar("T")
# Given a label and the steps of some work, it yields each step.
Progress = Callable[[str, range], Iterable[int]]


def quietly(label: str, steps: range) -> Iterable[int]:
    return steps


def in_chunks(things: Sequence[T], label: str, progress: Progress, size: int = 0) -> Iterator[Sequence[T]]:
    size = size or max(SMALLEST_CHUNK, min(len(things) // 5, LARGEST_CHUNK))
    for start in progress(label, range(0, len(things), size)):
        yield things[start : start + size]
