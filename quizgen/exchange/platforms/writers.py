"""What a platform's writer is given, and what it must supply."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from quizgen.exchange.platforms.items import Item
from quizgen.exchange.platforms.xhtml import Dialect

# One variant of an item as its platform's text, in UTF-8, with its pictures by name.
Entry = tuple[bytes, dict[str, bytes]]


@dataclass(frozen=True)
class Heading:
    quiz_id: str
    title: str
    instructions: str
    # Letters and digits that no other quiz has. A platform replaces what it once imported under the same.
    identifier: str


@dataclass(slots=True)
class Place:
    """Where an item stands in a package."""

    identifier: str
    name: str
    # Takes what the instructor should be told about this item's question.
    warn: Callable[[str], None]


@dataclass(frozen=True)
class Group:
    """The variants of one item, of which a platform draws one for each student."""

    name: str
    points: float
    size: int
    # About how many bytes they take.
    bulk: int
    entries: Callable[[], Iterator[Entry]]


@dataclass(frozen=True)
class Platform:
    dialect: Dialect
    entry: Callable[[Item, Place], str]
    # Writes the files into an empty folder.
    write: Callable[[Heading, Sequence[Group], Path], None]
    # A glob that finds those files.
    files: str
    how_to_import: str
    cannot: str
    # Whether the files set a quiz's points, or the instructor must.
    carries_points: bool
    # Larger runs are worked faster, and take more memory.
    variants_in_a_run: int = 125
