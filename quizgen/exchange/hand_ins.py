"""What students handed in, whether as rows of a sheet or as answer files."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from quizgen.errors import QuizgenError
from quizgen.exchange.cells import Entry

_LINES_SHOWN = 25


@dataclass(frozen=True, slots=True)
class Sent:
    """When a response to a form was sent."""

    shown: str
    # One for each way in which the sheet's dates can be read.
    times: tuple[datetime, ...]
    # Microsoft Forms counts its responses.
    number: int | None


@dataclass(frozen=True, slots=True)
class HandIn:
    # For messages and the history: "answers.csv, row 7".
    source: str
    student_id: str
    name: str
    paper_code: str
    # By "ITEM.ANSWER". A box that is not mentioned is left as it is.
    entries: Mapping[str, Entry]
    email: str = ""
    sent: Sent | None = None
    # For an entry under a title such as "2a", whose box depends on the paper: its column in each layout.
    by_layout: Mapping[str, Mapping[Hashable, str]] = field(default_factory=dict)
    # Further ids, addresses and codes in the row.
    also_named: Sequence[str] = ()
    # Those that this was put together from, the earliest first.
    responses: Sequence["HandIn"] = ()

    @property
    def filled(self) -> dict[str, Entry]:
        return {column: entry for column, entry in self.entries.items() if entry.typed}

    @property
    def is_blank(self) -> bool:
        return not any(entry.typed for entry in self.entries.values())


@dataclass(frozen=True, slots=True)
class Batch:
    hand_ins: Sequence[HandIn]
    notes: Sequence[str]
    # The same file often arrives twice. A repeated row is more likely to be a slip.
    copies_expected: bool
    # A student's file is their whole paper, so a box that they emptied is a change. An empty cell is not.
    whole_papers: bool = False


class Refused(QuizgenError):
    """A batch is stored whole or not at all, so every problem in it is listed at once."""

    def __init__(
        self, problems: Sequence[str], advice: str = "Put these right and run the command again."
    ) -> None:
        self.problems = problems
        super().__init__(f"Nothing was stored.\n{listed(problems)}\n{advice}")


def listed(lines: Sequence[str]) -> str:
    more = [f"… and {len(lines) - _LINES_SHOWN:,} more."] if len(lines) > _LINES_SHOWN else []
    return "\n".join(f"  {line}" for line in [*lines[:_LINES_SHOWN], *more])
