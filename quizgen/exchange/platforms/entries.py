"""Turn a run of variants into a platform's text. Runs are independent, so each can go to its own core."""

import marshal
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

from quizgen.exchange.platforms.boxes import Unexportable
from quizgen.exchange.platforms.items import items_of
from quizgen.exchange.platforms.writers import Entry, Heading, Place, Platform
from quizgen.questions.question import Question

# A question's id, and the points of each item that it becomes. A pool's templates can differ in those.
Shape = tuple[str, tuple[float, ...]]
_NOT_SHARED = "each is drawn separately, so a student will not meet the same dataset in them."


@dataclass
class Entries:
    question_ids: list[str]
    variants: int
    # For each item of a shape: its name, and its variants' entries, packed.
    packed: dict[Shape, list[tuple[str, bytes]]] = field(default_factory=dict)
    templates: Counter[tuple[Shape, str]] = field(default_factory=Counter)
    # By question, template and reason.
    left_out: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    # Each is a question's id, and what the instructor should be told about it.
    warnings: set[tuple[str, str]] = field(default_factory=set)

    def warn(self, question_id: str, warning: str) -> None:
        self.warnings.add((question_id, warning))


def entries_for(
    platform: Platform, heading: Heading, variants: Mapping[str, Mapping[str, Question]]
) -> Entries:
    """Each variant's questions are given by id, under its name of letters and digits."""
    made = Entries(list(next(iter(variants.values()))), len(variants))
    for number, question_id in enumerate(made.question_ids):
        questions = [variant[question_id] for variant in variants.values()]
        rows: dict[Shape, list[list[Entry]]] = defaultdict(list)
        names: dict[Shape, list[str]] = {}
        warn = partial(made.warn, question_id)
        for name, question, items in zip(
            variants, questions, items_of(questions, platform.dialect), strict=True
        ):
            try:
                if isinstance(items, Unexportable):
                    raise items
                titles = [question_id, *[f"{question_id}-{item.essay}" for item in items[1:]]]
                row = []
                for index, (item, title) in enumerate(zip(items, titles, strict=True)):
                    place = Place(f"{heading.identifier}_{number}_{index}_{name}", f"{title} {name}", warn)
                    row.append((platform.entry(item, place).encode(), item.pictures))
            except Unexportable as reason:
                made.left_out[question_id, question.template_id, str(reason)] += 1
                continue
            shape = question_id, tuple([round(item.points, 6) for item in items])
            names.setdefault(shape, titles)
            rows[shape].append(row)
            made.templates[shape, question.template_id] += 1
        for shape, titles in names.items():
            made.packed[shape] = list(
                zip(titles, map(marshal.dumps, zip(*rows[shape], strict=True)), strict=True)
            )
    for variant in variants.values():
        seeds = [question.origin.dataset_seed for question in variant.values()]
        if len(set(seeds)) < len(seeds):
            made.warnings |= {
                (one, _NOT_SHARED) for one, seed in zip(variant, seeds, strict=True) if seeds.count(seed) > 1
            }
    return made
