"""`quizgen practice`: questions in the terminal, with hints, then feedback and the worked solution."""

from itertools import islice
from typing import TYPE_CHECKING, Annotated

import typer

from quizgen.cli.console import counted, show, width, wrapped
from quizgen.cli.options import Banks
from quizgen.cli.reports import out_of
from quizgen.conventions import Notation

if TYPE_CHECKING:
    from quizgen.course.practice import Practice
    from quizgen.questions.question import Answer, Question


def practice(
    templates: Annotated[
        list[str] | None, typer.Argument(metavar="[TEMPLATE]...", help="By default, a mix of them all.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Stop after this many questions.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", min=0, help="The same seed, the same questions.")
    ] = None,
    notation: Annotated[Notation, typer.Option(help="The course's names and symbols.")] = "prediction",
    bank: Banks = None,
) -> None:
    """Practise in the terminal, with new data each time.

    Nothing is stored. Press Enter to leave a box, and type "quit" to stop.

    \b
    Examples:
      quizgen practice
      quizgen practice find-intercept anova-table --count 4 --notation model
    """
    from secrets import randbits

    from quizgen.course.practice import practice_questions
    from quizgen.questions.bank import load_bank

    seed = randbits(48) if seed is None else seed
    questions = practice_questions(load_bank(*bank or ()), templates or (), seed=seed, notation=notation)
    scores: list[tuple[float, float]] = []
    show('Press Enter to leave a box as it is. Type "quit" to stop.')
    try:
        for question in islice(questions, count):
            if scores and _read("\nEnter for another question, or quit: ").lower() in ("n", "no"):
                break
            scores.append(_give_feedback(_work_through(question)))
    except (EOFError, KeyboardInterrupt):
        show("")
    if scores:
        total = out_of(sum(score for score, _ in scores), sum(most for _, most in scores))
        show("", f"You finished {counted(len(scores), 'question')} and scored {total}.")


def _read(prompt: str) -> str:
    typed = input(prompt).strip()
    if typed.lower() in ("q", "quit", "exit"):
        raise EOFError
    return typed


def _work_through(question: "Question") -> "Practice":
    from quizgen.course.practice import Practice
    from quizgen.render.terminal import part_text, question_text
    from quizgen.render.wording import STATUSES, lettered_parts

    state = Practice(question)
    show("", question_text(question, width(), parts=False))
    for number, (letter, part) in enumerate(lettered_parts(question)):
        show("", part_text(part, letter, width()), "")
        while state.part_number == number:
            state, replies = state.attempt({answer.id: _ask(state, answer) for answer in state.open_answers})
            again = state.part_number == number
            for answer, reply in replies.items():
                label = f"{question.answers[answer].label}: " if len(part.answers) > 1 else ""
                hint = reply.hint if again and reply.status not in ("correct", "blank") else ""
                sign, words = STATUSES[reply.status]
                show(wrapped(f"{sign} {label}{words}. {hint}", 4))
            if again:
                show(f"    {state.tries_left} {'try' if state.tries_left == 1 else 'tries'} left.")
    return state


def _ask(state: "Practice", answer: "Answer") -> str:
    guidance = f" ({answer.guidance})" if answer.guidance else ""
    earlier = f" [{state.typed[answer.id]}]" if answer.id in state.typed and answer.kind != "writing" else ""
    while True:
        typed = _read(f"    {answer.label}{guidance}{earlier}: ")
        if not (retype := state.unreadable({answer.id: typed})):
            return typed
        show(wrapped(f"{retype[answer.id].hint} That did not use a try.", 4))


def _give_feedback(finished: "Practice") -> tuple[float, float]:
    from quizgen.render.terminal import blocks_text
    from quizgen.render.wording import STATUSES

    result, question = finished.result(), finished.question
    show("", f"Score: {out_of(result.score, result.max_score)}")
    for answer, mark in result.marks.items():
        if mark.status != "correct":
            show(wrapped(f"{STATUSES[mark.status][0]} {question.answers[answer].label}: {mark.feedback}", 2))
        remarks = [f"{one.label}: {one.feedback}" for one in mark.criteria if one.status != "met"]
        show(*(wrapped(f"- {remark}", 4) for remark in (*remarks, *mark.notes)))
    show("", "Worked solution", "", blocks_text(question.solution(), width()))
    return result.score, result.max_score
