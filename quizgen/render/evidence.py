"""Show what a mark rests on: the words judged in a written answer, the line drawn, and the reason."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from html import escape
from itertools import pairwise

from markupsafe import Markup

from quizgen.errors import UnreadableAnswer
from quizgen.grading.lines import read_points
from quizgen.grading.marks import CriterionMark
from quizgen.questions.blocks import Block, Plot, Segment
from quizgen.render.geometry import along

_SUBSCRIPT = re.compile(r"\b([A-ZẐŶ]{1,2}|df|[a-zβ]²?)_([A-Za-z]+)\b")


@lru_cache(maxsize=1024)
def with_subscripts(sentence: str) -> Markup:
    """Reasons and labels are plain text, in which SS_X stands for a subscript."""
    return Markup(_SUBSCRIPT.sub(r"\1<sub>\2</sub>", escape(sentence)))


def with_line_drawn(blocks: Sequence[Block], typed: str) -> Sequence[Block]:
    """The blocks, with the line through a student's two points on their plot."""
    try:
        first, second = read_points(typed)
    except UnreadableAnswer:
        return blocks
    far = 100  # times the gap between the points, which the plot then clips
    line = Segment(along((first, second), -far), along((first, second), far), label="Your line")
    return [
        replace(block, segments=(*block.segments, line)) if isinstance(block, Plot) else block
        for block in blocks
    ]


def highlighted(text: str, criteria: Sequence[CriterionMark]) -> Markup:
    """Each stretch of evidence ends with its criterion's number, if there are several. They may overlap."""
    spans = [
        (start, min(end, len(text)), number, criterion.status)
        for number, criterion in enumerate(criteria, 1)
        for start, end in criterion.spans
        if start < min(end, len(text))
    ]
    edges = sorted({0, len(text), *(edge for span in spans for edge in span[:2])})
    pieces: list[str] = []
    for left, right in pairwise(edges):
        statuses = {status for start, end, _, status in spans if start <= left < end}
        words = escape(text[left:right])
        tone = "met" if statuses == {"met"} else "wrong"
        pieces.append(f'<mark class="{tone}">{words}</mark>' if statuses else words)
        ending = sorted({number for _, end, number, _ in spans if end == right})
        if ending and len(criteria) > 1:
            pieces.append(f'<sup class="criterion-number">{",".join(map(str, ending))}</sup>')
    return Markup("".join(pieces))
