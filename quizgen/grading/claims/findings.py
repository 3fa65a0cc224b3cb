"""What a reader found for one criterion, and how several findings become one judgement."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from quizgen.grading.claims.feedback import ABSENT, FAULTS, MISCONCEPTIONS
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.tokens import TURN, Token

Status = Literal["met", "wrong", "missing"]
Span = tuple[int, int]
_EASILY_MISREAD = (
    "verdict",
    "direction",
    "slope-size",
    "unit",
    "b-groups-reversed",
    "difference-size",
    "group-mean",
    "share-value",
    "percent-unexplained",
    "band",
    "x-and-y-swapped",
)
_CONFLICT = "One statement is right and another seems to contradict it."


@dataclass(frozen=True)
class Finding:
    status: Status
    span: Span
    # A key of feedback.FAULTS, unless the criterion is met.
    fault: str = ""
    # Why a person should look, if the reader cannot be sure.
    doubt: str = ""


def span_of(tokens: Iterable[Token]) -> Span:
    words = [token for token in tokens if token.word not in (",", "(", "-", ":", ";")] or [Token("", 0, 0)]
    return min(token.start for token in words), max(token.end for token in words)


def statement(token: Token) -> Span:
    """The span of the statement that holds `token`."""
    return span_of(token.stretch(f"{TURN}|STATISTIC|WITHDRAWAL"))


def met(span: Span, doubt: str = "") -> Finding:
    return Finding("met", span, doubt=doubt)


def wrong(span: Span, fault: str, doubt: str = "") -> Finding:
    return Finding("wrong", span, fault, doubt)


def missing(span: Span, fault: str, doubt: str = "") -> Finding:
    return Finding("missing", span, fault, doubt)


def _hedged_figures(findings: list[Finding], passage: Passage) -> list[Finding]:
    """A right figure offered beside another, as in "p = .03 or .30", is not an answer."""
    hedged = []
    for word in passage.index.of_kind("or"):
        first, second = word.previous.previous if word.previous.has("PERCENT") else word.previous, word.next
        if not first.figure or not second.figure or not (first.figure.places or second.next.has("PERCENT")):
            continue
        is_restated = any(second.figure.is_(first.figure.value, scale=scale) for scale in (1, 100, 0.01))
        spans = [finding.span for finding in findings if finding.status == "met"]
        if not is_restated and any(start <= first.start < end for start, end in spans):
            hedged.append(wrong(span_of([first, second]), "alternatives"))
    return hedged


def _deciding(findings: list[Finding], withdrawals: list[int]) -> list[Finding]:
    """The findings that settle the criterion, surest first. Anything false outweighs what is right."""
    for place in withdrawals:
        earlier = [finding for finding in findings if finding.span[0] < place and finding.status != "missing"]
        if earlier and any(finding.span[1] > place and finding not in earlier for finding in findings):
            slip = max(earlier, key=lambda finding: finding.span[0])
            findings = [finding for finding in findings if finding is not slip or slip.status == "met"]
    for status in ("wrong", "met"):
        if chosen := [finding for finding in findings if finding.status == status]:
            return sorted(chosen, key=lambda finding: bool(finding.doubt))
    return sorted(findings, key=lambda finding: not finding.doubt)


@dataclass(frozen=True)
class Judgement:
    status: Status
    # The student's own words that decided it, and the places of all that did.
    evidence: str
    spans: tuple[Span, ...]
    # Empty when the criterion is met.
    feedback: str
    misconception: str | None


def judgement(findings: list[Finding], topic: str, passage: Passage) -> tuple[Judgement, str]:
    """The judgement that `findings` add up to, and the reason to doubt it, if any."""
    withdrawals = [token.start for token in passage.index.of_kind("WITHDRAWAL")]
    if topic not in ("significance", "effect_size", "no_causal_claim"):
        findings = findings + _hedged_figures(findings, passage)
    chosen = _deciding(findings, withdrawals)
    study = passage.study
    names = {"x": study.predictor.name, "y": study.criterion.name, "unit": study.predictor.unit}
    if not chosen:
        return Judgement("missing", "", (), ABSENT[topic].format(**names), None), ""
    first = chosen[0]
    # Writers seldom contradict themselves, so one of the two statements may have been misread.
    is_torn = first.fault in _EASILY_MISREAD and any(finding.status == "met" for finding in findings)
    return Judgement(
        first.status,
        passage.text[slice(*first.span)],
        tuple(sorted({finding.span for finding in chosen} - {(0, 0)})),
        FAULTS[first.fault].format(**names) if first.fault else "",
        first.fault if first.fault in MISCONCEPTIONS else None,
    ), first.doubt or (_CONFLICT if is_torn else "")
