"""Regrades and voids, as text and as records."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from quizgen.cli.console import counted, show, wrapped
from quizgen.cli.reports import out_of, verdict, who
from quizgen.figures import trimmed

if TYPE_CHECKING:
    from quizgen.course.marking_again import AnswerChange, PaperChange
    from quizgen.course.regrading import Regrade
    from quizgen.grading.marks import Mark
    from quizgen.store.regrades import Points, Regraded
    from quizgen.store.voids import Void
    from quizgen.store.work import Override


def show_change(change: "PaperChange") -> None:
    paper = change.paper
    attempt = f", {paper.occasion}" if paper.online_attempt else ""
    show(f"{paper.student}{attempt}: {_points(change.before)} becomes {_points(change.after)}")
    for answer in change.answers:
        show(*_answer_lines(answer))
    show("")


def _answer_lines(answer: "AnswerChange") -> Iterator[str]:
    yield wrapped(f"{answer.box.column}: " + (f'typed "{answer.typed}"' if answer.typed else "blank"), 2)
    yield wrapped(f"Was {verdict(answer.before)}: {answer.before.feedback}", 4)
    yield wrapped(f"Now {verdict(answer.after)}: {answer.after.feedback}", 4)
    if answer.override_before:
        was, now = (
            out_of(answer.score_before, answer.before.max_score),
            out_of(answer.score_after, answer.after.max_score),
        )
        yield wrapped(f"The override of {was} stands{'' if now == was else f', as {now}'}.", 4)


def regrade_summary(done: "Regrade", *, applied: bool) -> Iterator[str]:
    if not done.changes_anything:
        yield f"Nothing changes on {counted(len(done.papers), 'paper')}."
        return
    yield from done.differences
    answers = [answer for change in done.changes for answer in change.answers]
    moves = [(change.after.score or 0) - (change.before.score or 0) for change in done.changes]
    yield (
        f"{'Regraded' if applied else 'Preview of'} {counted(len(done.papers), 'paper')}: "
        f"{counted(sum(one.score_after != one.score_before for one in answers), 'mark')} changed; "
        f"{counted(sum(move > 0 for move in moves), 'score')} up, {sum(move < 0 for move in moves):,} down; "
        f"new marking on {counted(done.papers_corrected, 'paper')}."
    )
    if done.corrects_quiz:
        yield "Latecomers and later attempts get the new marking too."


def regrade_record(done: "Regrade", *, applied: bool) -> dict[str, object]:
    return {
        "applied": applied,
        "fingerprint": done.fingerprint,
        "differences": done.differences,
        "papers": len(done.papers),
        "papers_corrected": done.papers_corrected,
        "changes": [
            {
                **who(change.paper),
                "before": change.before._asdict(),
                "after": change.after._asdict(),
                "answers": [
                    {
                        "answer": one.box.column,
                        "typed": one.typed,
                        "before": _mark_record(one.before, one.override_before),
                        "after": _mark_record(one.after, one.override_after),
                    }
                    for one in change.answers
                ],
            }
            for change in done.changes
        ],
        "failures": [{**who(one.paper), "question": one.item, "reason": one.reason} for one in done.failures],
    }


def _mark_record(mark: "Mark", override: "Override | None") -> dict[str, object]:
    return {
        "status": mark.status,
        "score": mark.score,
        "max_score": mark.max_score,
        "reason": mark.feedback,
        "override": override and override.score,
    }


def regraded_record(one: "Regraded") -> dict[str, object]:
    return {
        "question": one.item,
        "author": one.author,
        "at": one.created_at.isoformat(),
        "before": one.before._asdict(),
        "after": one.after._asdict(),
    }


def void_record(one: "Void") -> dict[str, object]:
    return {
        "question": one.item,
        "comment": one.comment,
        "author": one.author,
        "at": one.created_at.isoformat(),
        "ended_by": one.ended_by,
        "ended_at": one.ended_at and one.ended_at.isoformat(),
    }


def show_corrections(regrades: "list[Regraded]", voids: "list[Void]") -> None:
    events = [
        (
            one.created_at,
            f"{one.item} regraded by {one.author}: {_points(one.before)} became {_points(one.after)}",
        )
        for one in regrades
    ]
    for void in voids:
        events.append((void.created_at, f"{void.item} voided by {void.author}: {void.comment}"))
        if void.ended_at:
            events.append((void.ended_at, f"{void.item}: that void was ended by {void.ended_by}"))
    if events:
        show("", "Regrades and voids")
    for at, text in sorted(events, key=lambda event: event[0]):
        show(f"  {at.astimezone():%Y-%m-%d %H:%M}  {wrapped(text, 20).lstrip()}")


def _points(points: "Points") -> str:
    score, max_score = points
    return f"- / {trimmed(max_score)}" if score is None else out_of(score, max_score)
