"""Questions put through a platform's writer, and read back."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile

from quizgen.exchange.platforms import platform_called
from quizgen.exchange.platforms.entries import entries_for
from quizgen.exchange.platforms.packages import Package
from quizgen.exchange.platforms.writers import Heading
from tests.exchange.platforms.answers import trials_for
from tests.exchange.platforms.readers import READERS, shown

HEADING = Heading("week/3", 'Week <3> & "more"', "Show <b>your</b> work.", "q0123")


@dataclass
class Export:
    folder: Path
    groups: list
    notes: str


def export(platform, folder, variants):
    """`variants` is a list of questions by id."""
    with TemporaryFile() as spool:
        writer = platform_called(platform)
        package = Package(writer, HEADING, spool)
        for start in range(0, len(variants), 100):
            run = {f"V{number}": one for number, one in enumerate(variants[start : start + 100], start)}
            package.add(entries_for(writer, HEADING, run))
        notes = package.finish(folder)
    return Export(folder, READERS[platform](folder), "\n".join(notes))


def check_marking(platform, question, item):
    """Returns how many named mistakes were tried."""
    named = 0
    for box, trials in zip(item.boxes, trials_for(question, item.html), strict=True):
        where = question.template_id, trials
        assert box.mark(trials.key)[0] == 1, where
        if "decimals in your working" not in item.html or not box.is_listed:
            assert [typed for typed in trials.fair if box.mark(typed)[0] != 1] == [], where
        for typed, feedback in trials.wrong.items():
            share, said = box.mark(typed)
            assert share == 0, (typed, where)
            named += bool(feedback)
            if feedback and platform in ("moodle", "qti21"):
                assert any(" ".join(one.split()) in shown(said) for one in feedback), (typed, where)
    return named
