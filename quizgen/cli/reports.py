"""Scores, doubts and histories, as text and as records."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from quizgen.cli.console import counted, say, show, show_json, wrapped
from quizgen.figures import fixed, trimmed

if TYPE_CHECKING:
    from quizgen.grading.marks import Mark
    from quizgen.store.papers import Paper
    from quizgen.store.quizzes import StoredQuiz
    from quizgen.store.scores import Doubt, Total
    from quizgen.store.work import Event


def out_of(score: float, max_score: float) -> str:
    return f"{trimmed(score)} / {trimmed(max_score)}"


def verdict(mark: "Mark | Doubt") -> str:
    return f"{out_of(mark.score, mark.max_score)}, {mark.status.replace('_', ' ')}"


def who(paper: "Paper") -> dict[str, object]:
    attempt = {"attempt": paper.online_attempt} if paper.online_attempt else {}
    return {"student_id": paper.student.roster_id, "name": paper.student.name, "paper": paper.code, **attempt}


def whose(paper: "Paper") -> str:
    return f"{paper.student}{f', {paper.occasion} ({paper.code})' if paper.online_attempt else ''}"


def total_record(total: "Total") -> dict[str, object]:
    return {
        **who(total.paper),
        "score": total.score,
        "max_score": total.max_score,
        "provisional": total.to_review > 0,
        **({"in_progress": True} if total.in_progress else {}),
    }


def totals_rows(quiz: "StoredQuiz", totals: Sequence["Total"]) -> list[list[str]]:
    """For a spreadsheet. Nothing handed in is an empty score."""
    rows = [["student_id", "name", "score", "max_score", "percent", "status", "quiz", "course"]]
    for total in totals:
        student, score = total.paper.student, "" if total.score is None else trimmed(total.score, 4)
        rows.append(
            [
                student.roster_id,
                student.name,
                score,
                trimmed(total.max_score, 4),
                _percent(total, 1),
                _status(total),
                quiz.name,
                quiz.course.name,
            ]
        )
    return rows


def show_totals(totals: Sequence["Total"], *, as_json: bool = False) -> None:
    if as_json:
        show_json([total_record(total) for total in totals])
        return
    from rich.cells import cell_len, set_cell_size

    rows = [("Student", "Name", "Score", "%", "")]
    for total in totals:
        student = total.paper.student
        score = "-" if total.score is None else out_of(total.score, total.max_score)
        rows.append((student.roster_id, student.name, score, _percent(total, 0), _status(total)))
    ids, names, scores = (max(cell_len(row[column]) for row in rows) for column in range(3))
    lines = (
        f"{set_cell_size(id_, ids)}  {set_cell_size(name, names)}  {score:>{scores}}  {percent:>3}  {status}"
        for id_, name, score, percent, status in rows
    )
    show("\n".join(map(str.rstrip, lines)))


def class_summary(totals: Sequence["Total"]) -> str:
    percents = [100 * one.score / one.max_score for one in totals if one.score is not None and one.max_score]
    mean = f", with a mean of {fixed(sum(percents) / len(percents), 1)}%" if percents else ""
    provisional = sum(one.to_review > 0 for one in totals)
    handed_in = sum(one.score is not None for one in totals)
    return f"{handed_in:,} of {counted(len(totals), 'student')} handed in{mean}." + (
        f' {counted(provisional, "score")} provisional: see "quizgen review".' if provisional else ""
    )


def _percent(total: "Total", places: int) -> str:
    return (
        ""
        if total.score is None or not total.max_score
        else fixed(100 * total.score / total.max_score, places)
    )


def _status(total: "Total") -> str:
    if total.score is None:
        return "in progress" if total.in_progress else "nothing handed in"
    attempt = [total.paper.occasion] if total.paper.online_attempt > 1 else []
    doubts = [f"provisional: {counted(total.to_review, 'mark')} to review"] if total.to_review else []
    return "; ".join(doubts + attempt)


def say_written(quiz: "StoredQuiz", pages: Sequence[Path]) -> None:
    """`quiz` is as it stood before the pages were written."""
    for folder, count in Counter(page.parent for page in pages).items():
        say(f"Wrote {counted(count, 'feedback page')}, with solutions, to {folder}")
    if pages and quiz.feedback_folder and not Path(quiz.feedback_folder).exists():
        say(f"The earlier feedback folder, {quiz.feedback_folder}, has been moved or deleted.")


def doubt_record(doubt: "Doubt") -> dict[str, object]:
    fields = ("typed", "status", "score", "max_score", "reason")
    return {**who(doubt.paper), "answer": doubt.box.column, **{name: getattr(doubt, name) for name in fields}}


def show_doubt(doubt: "Doubt") -> None:
    show(
        f"{whose(doubt.paper)}  {doubt.box.column}  {verdict(doubt)}",
        wrapped(f"Typed: {doubt.typed}", 4),
        wrapped(f"Reason: {doubt.reason}", 4),
        "",
    )


def event_record(event: "Event") -> dict[str, object]:
    from dataclasses import asdict

    kind = {"Entry": "answer", "Mark": "mark", "Override": "override"}[type(event.what).__name__]
    return {
        "kind": kind,
        **asdict(event.what),
        **({"source": event.source} if kind == "answer" else {}),
        **({"cleared_by": event.cleared_by} if kind == "override" else {}),
        "at": event.created_at.isoformat(),
        "superseded_at": event.superseded_at and event.superseded_at.isoformat(),
    }


def show_event(event: "Event") -> None:
    from quizgen.exchange.cells import Entry
    from quizgen.grading.marks import Mark

    what = event.what
    if isinstance(what, Entry) and what.reading == "withdrawn":
        text = event.source
    elif isinstance(what, Entry):
        read_as = ", with a decimal comma" if what.reading == "decimal_comma" else ""
        text = f'typed "{what.typed}" ({event.source}{read_as})'
    elif isinstance(what, Mark):
        text = f"marked {verdict(what)}: {what.feedback}"
    else:
        text = f"overridden to {trimmed(what.score)} by {what.author}{what.comment and f': {what.comment}'}"
    ended = f" [until {event.superseded_at.astimezone():%Y-%m-%d %H:%M}]" if event.superseded_at else ""
    ended += f" [cleared by {event.cleared_by}]" if event.cleared_by else ""
    show(f"  {event.created_at.astimezone():%Y-%m-%d %H:%M}  {wrapped(text + ended, 20).lstrip()}")
