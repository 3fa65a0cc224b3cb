"""Blackboard's "Upload Questions" files: a question to a line, and a file for each pool."""

import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from quizgen.exchange.platforms import blanks
from quizgen.exchange.platforms.boxes import ChoiceBox, NumberBox, TextBox, Unexportable
from quizgen.exchange.platforms.items import Item
from quizgen.exchange.platforms.writers import Group, Heading, Place, Platform
from quizgen.exchange.platforms.xhtml import Dialect
from quizgen.render.prose import one_line

_MOST_LINES, _MOST_BLANKS, _MOST_SPELLINGS = 250, 10, 100
_ONE_RANGE = "a named mistake lies inside the fair range, so the range stops short of it."
_PREFORMATTED = re.compile("<pre>.*?</pre>", re.DOTALL)


def _entry(item: Item, place: Place) -> str:
    return "\t".join(_fields(item, place)) + "\r\n"


def _fields(item: Item, place: Place) -> list[str]:
    match item.boxes:
        case []:
            return ["ESS", _field(item.body), _field(item.for_marker)]
        case [NumberBox() as box]:
            if len(box.accepted) > 1:
                place.warn(_ONE_RANGE)
            body = item.filled([blanks.BOX_BELOW]) + blanks.HOW_TO_TYPE
            return ["NUM", _field(body), *box.around(box.accepted)[0]]
        case [TextBox() as box]:
            accepted = map(one_line, box.accepted[:_MOST_SPELLINGS])
            return ["FIB", _field(item.filled([blanks.BOX_BELOW])), *accepted]
        case [ChoiceBox() as box]:
            fields = ["MC", _field(item.filled([""]))]
            for index, (option, _) in enumerate(box.options):
                fields += [_field(option), "correct" if index == box.right else "incorrect"]
            return fields
    if len(item.boxes) > _MOST_BLANKS:
        raise Unexportable(f"it has more than {_MOST_BLANKS} blanks, which is Blackboard's limit")
    body, listed = blanks.with_blanks(
        item, _MOST_SPELLINGS, lambda text: text.replace("[", "&#91;"), place.warn
    )
    fields = ["FIB_PLUS", _field(body)]
    for index, texts in enumerate(listed):
        fields += [blanks.blank_name(index), *map(one_line, texts), ""]
    return fields[:-1]


def _field(xhtml: str) -> str:
    """On one line, and in ASCII, so that it reads the same whichever encoding a site assumes."""
    unbroken = _PREFORMATTED.sub(lambda block: block[0].replace("\n", "<br/>"), xhtml)
    return unbroken.replace("\n", " ").replace("\t", " ").encode("ascii", "xmlcharrefreplace").decode()


def _write(heading: Heading, groups: Sequence[Group], folder: Path) -> None:
    for group in groups:
        lines = (text for text, _ in group.entries())
        for number, _ in enumerate(range(0, group.size, _MOST_LINES), 1):
            share = f"-part{number}" if group.size > _MOST_LINES else ""
            path = folder / PLATFORM.files.replace("*", group.name + share)
            path.write_bytes(b"".join(islice(lines, _MOST_LINES)))


PLATFORM = Platform(
    Dialect(has_tex=False, table_attributes=' border="1" cellpadding="6"', pictures=None),
    _entry,
    _write,
    files="blackboard-*.txt",
    how_to_import=(
        "To import: make a pool (in Ultra, a question bank) for each question, and add its file with "
        '"Upload Questions". Have the test draw one from each, and allow partial credit where there are '
        "several blanks."
    ),
    cannot=(
        "Blackboard gives no credit for following through from an earlier slip, and does not mark written "
        "answers: each is an essay, with the rubric and a model answer. Its files hold no feedback or "
        "solutions. In a question with several answers, a number must be rounded as asked."
    ),
    carries_points=False,
)
