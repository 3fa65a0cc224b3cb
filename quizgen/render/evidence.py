"""A written answer as HTML, with the words that each criterion was judged on highlighted."""

from collections.abc import Sequence
from itertools import pairwise

from markupsafe import Markup

from quizgen.grading.marks import CriterionMark


def highlighted(text: str, criteria: Sequence[CriterionMark]) -> Markup:
    """Each stretch of evidence ends with its criterion's number. Stretches may overlap."""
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
        words = text[left:right]
        tone = "met" if statuses == {"met"} else "wrong"
        pieces.append(Markup('<mark class="{}">{}</mark>').format(tone, words) if statuses else words)
        if ending := sorted({number for _, end, number, _ in spans if end == right}):
            pieces.append(Markup('<sup class="criterion-number">{}</sup>').format(",".join(map(str, ending))))
    return Markup("").join(pieces)
