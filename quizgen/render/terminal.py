"""Questions as text for a terminal. Nothing returned holds a control character or ends with a newline."""

import re
from collections.abc import Sequence

from quizgen.questions.blocks import Block, Console, Plot, Table, Text
from quizgen.questions.question import Answer, Part, Question
from quizgen.render.prose import Paragraph, cell_text, paragraphs, printable, wrapped
from quizgen.render.text_plots import plot_lines
from quizgen.render.text_tables import table_lines
from quizgen.render.wording import accepted_range, lettered_options, lettered_parts, points_text, shown_key


def blocks_text(blocks: Sequence[Block], width: int) -> str:
    return "\n\n".join("\n".join(_block_lines(block, width)) for block in blocks)


def question_text(question: Question, width: int, *, parts: bool = True) -> str:
    """The title, the prompt and every part; `parts=False` leaves those to be asked one at a time."""
    title = wrapped(f"{question.title} ({points_text(question.max_score)})", width)
    sections = ["\n".join([*title, "═" * max(map(len, title))]), blocks_text(question.prompt, width)]
    if parts:
        sections += [part_text(part, letter, width) for letter, part in lettered_parts(question)]
    return "\n\n".join(filter(None, sections))


def part_text(part: Part, letter: str, width: int) -> str:
    """`letter` is bare, such as "a", and is empty for a question's only part."""
    lead = f"({letter}) " if letter else ""
    room = width - len(lead)
    lines = blocks_text(part.blocks, room).split("\n")
    for answer in part.answers:
        if answer.options:
            lines.append("")
        for option, text in lettered_options(answer).items():
            lines += wrapped(cell_text(text), room, f"{option}. ")
    return "\n".join(((" " * len(lead) if row else lead) + line).rstrip() for row, line in enumerate(lines))


def key_text(question: Question, width: int) -> str:
    """Each model answer, with the range that is accepted."""
    return "\n".join(
        line
        for letter, part in lettered_parts(question)
        for answer in part.answers
        for line in wrapped(
            f"{answer.label}: {_model_answer(answer)}", width, f"({letter}) " if letter else ""
        )
    )


def _model_answer(answer: Answer) -> str:
    if option := lettered_options(answer).get(answer.key):
        return f"{answer.key}. {cell_text(option)}"
    accepted = accepted_range(answer)
    return f"{shown_key(answer)} (accepts {accepted})" if accepted else shown_key(answer)


def _block_lines(block: Block, width: int) -> list[str]:
    match block:
        case Text():
            return [line for one in paragraphs(block) for line in ("", *_paragraph_lines(one, width))][1:]
        case Table():
            return table_lines(block, width)
        case Console():
            return printable(block.text).rstrip("\n").split("\n")
        case Plot():
            return plot_lines(block, width)


def _paragraph_lines(paragraph: Paragraph, width: int) -> list[str]:
    if not paragraph.is_equation:
        return wrapped(paragraph.text, width, paragraph.lead)
    name, *steps = re.split(" (?=[=≈] )", paragraph.text)
    lines = wrapped(" ".join([name, *steps[:1]]), width, paragraph.lead + "  ")
    for step in steps[1:]:
        if len(lines[-1]) + len(step) < width:
            lines[-1] += f" {step}"
        else:
            lines += wrapped(step, width, " " * (len(paragraph.lead) + 4))
    return lines
