"""Moodle XML: a category for each question, of cloze questions or essays."""

import base64
import math
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from quizgen.exchange.platforms.boxes import Box, ChoiceBox, NumberBox, TextBox
from quizgen.exchange.platforms.items import Item
from quizgen.exchange.platforms.writers import Group, Heading, Place, Platform
from quizgen.exchange.platforms.xhtml import Dialect, words, xml_text
from quizgen.figures import trimmed

_HOW_TO_TYPE = "<p><small>Type a number as digits alone, with a hyphen for a minus sign.</small></p>"
_OPENS_GAP = re.compile(r"\{(?=\d*:|#)")
_ENTITIES = {ord(sign): f"&#{ord(sign)};" for sign in "&{}~#\\=%"}
_ESSAY = (
    "<responseformat>plain</responseformat><responserequired>1</responserequired><attachments>0</attachments>"
)


def _entry(item: Item, place: Place) -> str:
    weights = _weights(tuple([box.points for box in item.boxes]))
    body = item.filled(map(_gap, item.boxes, weights), lambda text: _OPENS_GAP.sub("&#123;", text))
    if any(isinstance(box, NumberBox) for box in item.boxes):
        body += _HOW_TO_TYPE
    files = "".join(
        f'<file name="{name}" path="/" encoding="base64">{base64.b64encode(png).decode()}</file>'
        for name, png in item.pictures.items()
    )
    essay = item.essay and (
        f"<defaultgrade>{trimmed(item.points, 7)}</defaultgrade>{_ESSAY}"
        f"<responsefieldlines>{5 * math.ceil(item.lines / 5)}</responsefieldlines>"
        f'<graderinfo format="html">{_text(item.for_marker)}</graderinfo>'
    )
    return (
        f'<question type="{"essay" if item.essay else "cloze"}">'
        f"<name><text>{xml_text(place.name)}</text></name>"
        f'<questiontext format="html">{_text(body)}{files}</questiontext>'
        f'<generalfeedback format="html">{_text(item.solution)}</generalfeedback>{essay}</question>\n'
    )


def _text(xhtml: str) -> str:
    return f"<text><![CDATA[{xhtml.replace(']]>', ']]]]><![CDATA[>')}]]></text>"


@lru_cache(maxsize=256)
def _weights(points: tuple[float, ...]) -> list[int]:
    """Whole numbers in the points' proportions. With any other weight, Moodle prints the gap, key and all."""
    if all(one >= 1 and one == int(one) for one in points):
        return [int(one) for one in points]
    ratios = [Fraction(one / min(points)).limit_denominator(100) for one in points]
    common = math.lcm(*(ratio.denominator for ratio in ratios))
    return [int(ratio * common) for ratio in ratios]


def _gap(box: Box, weight: int) -> str:
    if isinstance(box, NumberBox):
        return f"{{{weight}:NUMERICAL:{'~'.join(_numbers(box))}}}"
    if isinstance(box, TextBox):
        # A bare * would match anything.
        accepted = "~".join(["=" + _in_gap(text.replace("*", r"\*")) for text in box.accepted])
        return f"{{{weight}:SHORTANSWER:{accepted}}}"
    return f"""<div class="mb-3">{{{weight}:MULTICHOICE_V:{"~".join(_options(box))}}}</div>"""


def _numbers(box: NumberBox) -> list[str]:
    """The first that matches wins, and the first of all is shown as the right answer."""
    key, (low, high) = box.key, box.accepted[0]
    others = box.accepted[key - low == high - key :]
    return [
        f"={box.rounded(key)}:{box.text(min(key - low, high - key))}",
        *[f"={middle}:{room}" for middle, room in box.around(others)],
        *[
            f"%0%{middle}:{room}#{_feedback(slip[2])}"
            for (middle, room), slip in zip(box.around(box.mistakes), box.mistakes, strict=True)
        ],
    ]


def _options(box: ChoiceBox) -> Iterator[str]:
    for index, (option, (_, feedback)) in enumerate(zip(box.lettered, box.options, strict=True)):
        yield (
            ("=" if index == box.right else "%0%") + _in_gap(option) + (feedback and f"#{_in_gap(feedback)}")
        )


@lru_cache(maxsize=1024)
def _feedback(says: str) -> str:
    return _in_gap(words(says))


@lru_cache(maxsize=4096)
def _in_gap(xhtml: str) -> str:
    """Moodle decodes the entities once, and then drops a backslash that stands before } or #."""
    return re.sub(r"\\(?=[}#])", r"\\\\", xhtml).translate(_ENTITIES)


def _write(heading: Heading, groups: Sequence[Group], folder: Path) -> None:
    with (folder / PLATFORM.files).open("wb") as file:
        file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n')
        for group in groups:
            path = "/".join(name.replace("/", "//") for name in ("top", heading.quiz_id, group.name))
            category = f"<category><text>$course$/{xml_text(path)}</text></category>"
            file.write(f'<question type="category">{category}</question>\n'.encode())
            file.writelines(text for text, _ in group.entries())
        file.write(b"</quiz>\n")


PLATFORM = Platform(
    Dialect(
        has_tex=True,
        table_attributes=' class="table table-bordered w-auto" style="caption-side:top"',
        pictures="@@PLUGINFILE@@/",
    ),
    _entry,
    _write,
    files="moodle.xml",
    how_to_import=(
        "To import: in your quiz's Question bank choose Import, Moodle XML format, and moodle.xml. "
        'Then, under Questions, add "a random question" from each new category. '
        "Unless you change its Review options, Moodle shows the solutions as soon as a student submits."
    ),
    cannot=(
        "Moodle gives no credit for following through from an earlier slip, and does not mark written "
        "answers: each is an essay, with the rubric and a model answer for the marker."
    ),
    carries_points=False,
)
