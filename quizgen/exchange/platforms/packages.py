"""Gather each question's variants, on disk, and have a platform's writer make its files of them."""

import marshal
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from quizgen.errors import QuizgenError
from quizgen.exchange.hand_ins import listed
from quizgen.exchange.platforms.boxes import Unexportable
from quizgen.exchange.platforms.items import Item, items_of
from quizgen.exchange.platforms.xhtml import Dialect
from quizgen.figures import trimmed
from quizgen.questions.question import Question

# One variant as its platform's text, with its pictures by name.
Entry = tuple[str, dict[str, bytes]]


@dataclass(frozen=True)
class Heading:
    quiz_id: str
    title: str
    instructions: str
    # Letters and digits that no other quiz has. A platform replaces what it once imported under the same.
    identifier: str


@dataclass(frozen=True, slots=True)
class Place:
    """Where an item stands in a package."""

    identifier: str
    name: str
    # Takes what the instructor should be told about this item's question.
    warn: Callable[[str], None]


@dataclass
class Group:
    """The variants of one item, of which a platform draws one for each student."""

    name: str
    points: float
    size: int = 0
    spool: IO[bytes] | None = None
    offsets: list[int] = field(default_factory=list)

    def __iter__(self) -> Iterator[Entry]:
        assert self.spool
        for offset in self.offsets:
            self.spool.seek(offset)
            yield from marshal.loads(self.spool.read(int.from_bytes(self.spool.read(8))))

    def extend(self, entries: list[Entry], spool: IO[bytes]) -> None:
        self.spool, self.size, data = spool, self.size + len(entries), marshal.dumps(entries)
        self.offsets.append(spool.tell())
        spool.writelines([len(data).to_bytes(8), data])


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


class Package:
    def __init__(self, platform: Platform, heading: Heading) -> None:
        self._platform, self._heading = platform, heading
        self._spool = TemporaryFile()  # noqa: SIM115 (closed by finish)
        self._variants = 0
        # By question, and then by the points of its items, in which a pool's templates can differ.
        self._groups: dict[str, dict[tuple[float, ...], list[Group]]] = {}
        self._templates: dict[tuple[str, tuple[float, ...]], Counter[str]] = defaultdict(Counter)
        self._left_out: Counter[tuple[str, str, str]] = Counter()
        self._warnings: dict[str, dict[str, None]] = defaultdict(dict)

    def add(self, variants: Mapping[str, Mapping[str, Question]]) -> None:
        """Each variant's questions by id, under its name."""
        for number, question_id in enumerate(next(iter(variants.values()))):
            questions = [variant[question_id] for variant in variants.values()]
            self._add_question(f"{self._heading.identifier}_{number}", question_id, list(variants), questions)
        self._variants += len(variants)
        for variant in variants.values():
            sharing = Counter(question.origin.dataset_seed for question in variant.values())
            for question_id, question in variant.items():
                if sharing[question.origin.dataset_seed] > 1:
                    self._warnings[_NOT_SHARED][question_id] = None

    def finish(self, folder: Path) -> list[str]:
        """Write the files into an empty folder. Returns what the instructor should be told."""
        with self._spool:
            groups = [group for question_id in self._groups for group in self._commonest(question_id)]
            left_out = listed([self._why(*key, count) for key, count in self._left_out.items()])
            if not groups:
                raise QuizgenError(f"None of this quiz can be exported in that format:\n{left_out}")
            for number, group in enumerate(groups, 1):
                group.name = f"{number:0{max(2, len(str(len(groups))))}}-{group.name}"
            self._platform.write(self._heading, groups, folder)
        notes = [self._platform.how_to_import]
        if not self._platform.carries_points:
            points = ", ".join(f"{group.name}: {trimmed(group.points)}" for group in groups)
            notes.append(f"Give the questions these points. {points}.")
        notes.append(self._platform.cannot)
        notes += [f"{', '.join(where)}: {warning}" for warning, where in self._warnings.items()]
        return [*notes, f"These were left out:\n{left_out}"] if self._left_out else notes

    def _add_question(
        self, identifier: str, question_id: str, names: Sequence[str], questions: Sequence[Question]
    ) -> None:
        def warn(warning: str) -> None:
            self._warnings[warning][question_id] = None

        shapes = self._groups.setdefault(question_id, {})
        fresh: dict[tuple[float, ...], list[list[Entry]]] = defaultdict(list)
        converted = zip(names, questions, items_of(questions, self._platform.dialect), strict=True)
        for number, (name, question, items) in enumerate(converted, self._variants + 1):
            try:
                if isinstance(items, Unexportable):
                    raise items
                titles = [
                    f"{question_id}-{item.essay}" if index else question_id
                    for index, item in enumerate(items)
                ]
                entries = [
                    (
                        self._platform.entry(
                            item, Place(f"{identifier}_{index}_{number}", f"{title} {name}", warn)
                        ),
                        item.pictures,
                    )
                    for index, (item, title) in enumerate(zip(items, titles, strict=True))
                ]
            except Unexportable as reason:
                self._left_out[question_id, question.template_id, str(reason)] += 1
                continue
            shape = tuple([round(item.points, 6) for item in items])
            if shape not in shapes:
                shapes[shape] = list(map(Group, titles, shape))
            fresh[shape].append(entries)
            self._templates[question_id, shape][question.template_id] += 1
        for shape, rows in fresh.items():
            for group, column in zip(shapes[shape], zip(*rows, strict=True), strict=True):
                group.extend(list(column), self._spool)

    def _commonest(self, question_id: str) -> list[Group]:
        """Items are drawn apart, so a mix of shapes would put students' quizzes out of different totals."""
        shapes = self._groups[question_id]
        kept = max(shapes, key=lambda shape: shapes[shape][0].size, default=())
        for shape in (shape for shape in shapes if shape != kept):
            for template, count in self._templates[question_id, shape].items():
                self._left_out[question_id, template, _UNEVEN] += count
        return shapes.get(kept, [])

    def _why(self, question_id: str, template: str, reason: str, count: int) -> str:
        name = question_id if template == question_id else f"{template} in {question_id}"
        share = f" ({count:,} of {self._variants:,} variants)" if count < self._variants else ""
        return f"{name}{share}, as {reason}."


_NOT_SHARED = "each is drawn separately, so a student will not meet the same dataset in them."
_UNEVEN = "its written answers divide its points differently from the rest of the pool"
