"""Points of APA style and of careful wording. None of them costs a mark."""

import re
from collections.abc import Iterator

from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.statistics import Statistic

_AT_MOST_ONE = ("p", "r", "r_squared", "beta")
CERTAIN_SLOPE = 'A slope describes a prediction, not every person: add "predicted" or "on average".'


def style_hints(passage: Passage) -> tuple[str, ...]:
    hints = [hint for statistic in passage.statistics for hint in _about(statistic, passage.text)]
    if passage.asserted("insignificant"):
        hints.append('Write "not significant": "insignificant" means unimportant.')
    if any(null.preceded_by("accept|accepted the?") for null in passage.asserted("NULL")):
        hints.append('A null hypothesis is "retained" or "not rejected", never accepted as true.')
    if passage.asserted("prove|proves|proved|proven"):
        hints.append('A sample gives evidence, not proof, so avoid "prove".')
    return tuple(dict.fromkeys(hints))


def _about(statistic: Statistic, text: str) -> Iterator[str]:
    name, written = statistic.name, statistic.number.word.lstrip("+-")
    if name in _AT_MOST_ONE and re.match(r"0[.,]", written):
        yield "APA style drops the zero before the point in p, r, β and R², which cannot pass 1."
    if name in ("f", "t", "b") and written.startswith("."):
        yield "APA style keeps the zero before the point in F, t and b, which can pass 1."
    if name in ("f", "t") and (statistic.figure.places or 0) > 2:
        yield "APA style gives F and t to two decimals."
    if name == "p" and statistic.relation != "=" and 0.001 < statistic.figure.value < 0.999:
        yield "APA style gives the exact p value, unless it is too small to show in three decimals."
    if name in ("f", "t", "p") and re.search(
        r"\S[=<>]|[=<>]\S", text[statistic.label.start : statistic.number.end]
    ):
        yield "APA style puts a space on each side of =, < and >."


def is_hedged(passage: Passage) -> bool:
    """Whether the writer speaks of a prediction or an average, rather than a certainty."""
    hedges = "PREDICT|EXPECT|MEAN|associated|prediction|tend|tends|tended|estimated|typically|goes_with"
    return bool(passage.index.of_kind(hedges)) or "average" in passage.text.lower()
