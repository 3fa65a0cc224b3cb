"""Which order of the questions a sheet's numbered titles follow, once a quiz has been reordered."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from quizgen.exchange.column_titles import PaperBox, Titles
from quizgen.exchange.hand_ins import Refused
from quizgen.tables import quoted


def renumbered(boxes: Sequence[PaperBox], order: Sequence[str]) -> list[PaperBox]:
    return [replace(box, number=order.index(box.item) + 1) for box in boxes]


def numbering_of(source: str, header: Mapping[int, str], numberings: Sequence[Titles]) -> Titles:
    """The one that fits every title that any fits. Several may, if they agree on what each title means."""
    readings = {
        titles: {at: titles.columns_meant(title) for at, title in header.items()} for titles in numberings
    }
    meant = [at for at in header if any(its[at] for its in readings.values())]
    fitting = {titles: its for titles, its in readings.items() if all(its[at] for at in meant)}
    rivals = fitting or readings
    doubtful = {at: dict.fromkeys(its[at] for its in rivals.values()) for at in meant}
    doubtful = {at: meanings for at, meanings in doubtful.items() if len(meanings) > 1}
    if not doubtful:
        return next(iter(rivals))
    # In a pool, one title can stand for several answers, and so makes a poor example.
    at, meanings = min(doubtful.items(), key=lambda pair: max(map(len, pair[1])))
    examples = " or ".join(f'"{header[at]} ({columns[0]})"' for columns in meanings if columns)
    raise Refused(
        [
            f"{source}, column {at + 1}: {quoted(header[at])} could be "
            f"{' or '.join('/'.join(columns) or 'no answer' for columns in meanings)}."
            for at, meanings in doubtful.items()
        ],
        "The questions were reordered after the papers were first issued, and these titles do not show "
        f"which order they follow. Add the answer's name to a heading, as in {examples}.",
    )
