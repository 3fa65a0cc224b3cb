"""`quizgen practice`: questions in the terminal, with hints, then feedback and the worked solution."""

from itertools import count as counting
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli.console import counted, show, width, wrapped
from quizgen.cli.options import Banks
from quizgen.cli.reports import out_of
from quizgen.conventions import Notation

if TYPE_CHECKING:
    from datetime import datetime

    from quizgen.course.mastery import Review
    from quizgen.course.practice import Practice
    from quizgen.grading.marks import CriterionMark, Status
    from quizgen.questions.question import Answer, Question


def practice(
    templates: Annotated[
        list[str] | None, typer.Argument(metavar="[TEMPLATE]...", help="By default, what you most need.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Stop after this many questions.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The same seed, the same questions.")
    ] = None,
    notation: Annotated[Notation, typer.Option(help="The course's names and symbols.")] = "prediction",
    remember: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep your progress in this file, from run to run.")
    ] = None,
    bank: Banks = None,
) -> None:
    """Practise in the terminal, with new data each time.

    Nothing is stored unless you ask. Type "hint" for the next step, and "quit" to stop.

    \b
    Examples:
      quizgen practice --remember my-progress.jsonl
      quizgen practice find-intercept anova-table --count 4 --notation model
    """
    from datetime import UTC, datetime
    from secrets import randbits

    from quizgen.course.choosing import next_template, templates_under
    from quizgen.course.mastery import review_of
    from quizgen.course.practice_log import add_to_log, read_log
    from quizgen.questions.bank import load_bank

    seed = randbits(48) if seed is None else seed
    everything = load_bank(*bank or ())
    named = [one for name in templates or () for one in templates_under(everything, "template", name)]
    reviews = read_log(remember) if remember else []
    scores: list[tuple[float, float]] = []
    show(
        'Type "hint" for the next step, or "quit" to stop. Enter leaves a box as it is,',
        "and moves on if nothing in the part has changed.",
    )
    try:
        for turn in islice(counting(), count):
            if scores and _read("\nEnter for another question, or quit: ").lower() in ("n", "no"):
                break
            template = (
                named[turn % len(named)]
                if named
                else next_template(list(everything.values()), reviews, datetime.now(UTC), seed + turn)
            )
            finished = _work_through(template.instantiate(seed + turn, notation=notation))
            reviews.append(review_of(finished, datetime.now(UTC)))
            if remember:
                add_to_log(remember, reviews[-1])
            scores.append(_give_feedback(finished))
    except (EOFError, KeyboardInterrupt):
        show("")
    if scores:
        total = out_of(sum(score for score, _ in scores), sum(most for _, most in scores))
        show("", f"You finished {counted(len(scores), 'question')} and scored {total}.")
    if remember and reviews:
        _show_mastery(reviews, datetime.now(UTC))


def _read(prompt: str) -> str:
    typed = input(prompt).strip()
    if typed.lower() in ("q", "quit", "exit"):
        raise EOFError
    return typed


def _work_through(question: "Question") -> "Practice":
    from quizgen.course.practice import Practice
    from quizgen.render.terminal import part_text, question_text
    from quizgen.render.wording import lettered_parts

    state = Practice(question)
    show("", question_text(question, width(), parts=False))
    for number, (letter, part) in enumerate(lettered_parts(question)):
        show("", part_text(part, letter, width()), "")
        while state.progress.part_number == number:
            state = _take_try(state)
    return state


def _take_try(state: "Practice") -> "Practice":
    asked, is_table = state.open_answers, len(state.part.answers) > 1
    for answer in asked:
        state = _ask(state, answer)
    if not state.new_answers and any(state.progress.drafts.values()):
        show(wrapped("That is already known to be wrong, so it did not use a try. Enter moves on.", 4))
        return state
    if not state.new_answers:
        return state.moved_on()
    after = state.checked()
    for answer in asked:
        reply = after.replies[answer.id]
        if reply.status != "blank":
            hint = "" if reply.status == "correct" else reply.hint
            _show_verdict(answer.label if is_table else "", reply.status, hint, reply.criteria, 4)
    if after.progress.part_number == state.progress.part_number:
        show(f"    {after.tries_left} {'try' if after.tries_left == 1 else 'tries'} left.")
    return after


def _show_verdict(
    label: str, status: "Status", reason: str, criteria: tuple["CriterionMark", ...], indent: int
) -> None:
    """A paragraph's reason is a list of the points that it missed."""
    from quizgen.render.wording import STATUSES

    sign, words = STATUSES[status]
    missed = [one for one in criteria if one.status != "met"] if len(criteria) > 1 else []
    is_listed = status == "blank" or (missed and status != "needs_review")
    show(wrapped(f"{sign} {label}{': ' * bool(label)}{words}. {'' if is_listed else reason}", indent))
    show(*(wrapped(f"- {one.feedback}", indent + 2) for one in missed if one.feedback))


def _ask(state: "Practice", answer: "Answer") -> "Practice":
    """With this box drafted, after any hints that were asked for on the way."""
    is_written, checked = answer.kind == "writing", state.progress.typed
    guidance = " (on one line)" if is_written else f" ({answer.guidance})" if answer.guidance else ""
    earlier = f" [{checked[answer.id]}]" if answer.id in checked and not is_written else ""
    while True:
        typed = _read(f"    {answer.label}{guidance}{earlier}: ")
        drafted = state.drafted({answer.id: typed})
        if typed.lower() in ("hint", "?"):
            state = _give_hint(state)
        elif retype := drafted.unreadable(drafted.new_answers):
            show(wrapped(f"{' '.join(retype.values())} That did not use a try.", 4))
        else:
            return drafted


def _give_hint(state: "Practice") -> "Practice":
    from textwrap import indent

    from quizgen.render.terminal import blocks_text

    if not state.has_hint:
        show("    There are no more hints for this part.")
        return state
    state = state.hinted()
    *earlier, latest = state.hints_shown
    blocks = (*(earlier[-1].working if earlier else ()), *latest.blocks)
    show("", indent(blocks_text(blocks, width() - 6), "    │ ", lambda _line: True), "")
    return state


def _show_mastery(reviews: list["Review"], now: "datetime") -> None:
    from quizgen.course.mastery import mastery

    started = [one for one in mastery(reviews, now).values() if one.questions]
    show("", *(f"{one.level:<14}{one.skill.title}{' (due)' * one.is_due}" for one in started))


def _give_feedback(finished: "Practice") -> tuple[float, float]:
    from quizgen.render.terminal import blocks_text

    result, question = finished.result(), finished.question
    show("", f"Score: {out_of(result.score, result.max_score)}")
    for answer in question.answers.values():
        mark = result.marks[answer.id]
        if mark.status != "correct":
            _show_verdict(answer.label, mark.status, mark.feedback, mark.criteria, 2)
        tried = [
            f"You also tried {letter}. {why}" for letter, why in finished.earlier_choices(answer).items()
        ]
        show(*(wrapped(remark, 4) for remark in (*mark.notes, *tried)))
    show("", "Worked solution", "", blocks_text(question.solution(), width()))
    return result.score, result.max_score
