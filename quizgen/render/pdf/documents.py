"""What a paper, its solutions and the class's key say, as data for the templates in typst/."""

from collections.abc import Iterator, Sequence
from typing import Any

from quizgen.figures import trimmed
from quizgen.formulas.steps import needs_columns
from quizgen.questions.blocks import Block, Text
from quizgen.questions.question import Answer, Part, Question
from quizgen.questions.solutions import Steps, worked_solution
from quizgen.render.blocks import answers_in_tables
from quizgen.render.pages import PaperHeading
from quizgen.render.pdf.blocks import block_nodes
from quizgen.render.pdf.maths import Node
from quizgen.render.pdf.text import clean, inline, isolated, label
from quizgen.render.wording import accepted_range, lettered_options, lettered_parts, points_text, shown_key

Document = dict[str, Any]

# Room to work, in millimetres: for each step of a calculation, for each person whose scores must be
# set out in columns, and at most.
_STEP_ROOM, _PERSON_ROOM, _MOST_ROOM = 8, 4, 64
_MOST_LINES = 22


def paper_document(heading: PaperHeading, questions: Sequence[Question]) -> Document:
    """What a student is given. It holds no key."""
    return {
        **_front("paper", heading.title, heading, questions),
        "instructions": [clean(one).strip() for one in heading.instructions.split("\n\n") if one],
        "questions": [
            {
                **_title(question),
                "prompt": block_nodes(question.prompt),
                "parts": [
                    _asked(letter, part, room)
                    for (letter, part), room in zip(lettered_parts(question), _rooms(question), strict=True)
                ],
            }
            for question in questions
        ],
    }


def solutions_document(heading: PaperHeading, questions: Sequence[Question]) -> Document:
    return {
        **_front("solutions", f"Solutions to {heading.title}", heading, questions),
        "questions": [
            {
                **_title(question),
                "parts": [
                    {
                        "letter": letter,
                        "asked": block_nodes([block for block in part.blocks if isinstance(block, Text)]),
                        "working": block_nodes(worked_solution(outline, question.scheme)),
                        "points": trimmed(sum(answer.points for answer in part.answers)),
                        # The working itself states any other kind of answer.
                        "answers": [_keyed(one, part) for one in part.answers if one.kind == "number"],
                    }
                    for (letter, part), outline in _outlined(question)
                ],
                "closing": block_nodes(question.outline.closing),
            }
            for question in questions
        ],
    }


def key_entry(heading: PaperHeading, questions: Sequence[Question]) -> Document:
    """One paper's place in the class's key."""
    answers = [
        {"place": f"{number}{letter}", **_keyed(answer, part)}
        for number, question in enumerate(questions, 1)
        for letter, part in lettered_parts(question)
        for answer in part.answers
    ]
    return {**_owner(heading), "answers": answers}


def key_document(title: str, entries: Sequence[Document], first_page: int) -> Document:
    return {"template": "key", "title": isolated(title), "papers": entries, "first-page": first_page}


def _owner(heading: PaperHeading) -> Document:
    return {"name": isolated(heading.student_name), "id": isolated(heading.student_id), "code": heading.code}


def _front(template: str, called: str, heading: PaperHeading, questions: Sequence[Question]) -> Document:
    return {
        "template": template,
        "called": clean(" · ".join(filter(None, (called, heading.student_name or heading.student_id)))),
        "title": isolated(heading.title),
        **_owner(heading),
        "worth": points_text(sum(question.max_score for question in questions)),
    }


def _title(question: Question) -> Document:
    return {"title": clean(question.title), "worth": points_text(question.max_score)}


def _outlined(question: Question) -> Iterator[tuple[tuple[str, Part], Sequence[Block | Steps]]]:
    return zip(lettered_parts(question), question.outline.parts, strict=True)


def _asked(letter: str, part: Part, room: int) -> Document:
    in_tables = answers_in_tables(part.blocks)
    return {
        "letter": letter,
        "points": trimmed(sum(answer.points for answer in part.answers)),
        "blocks": block_nodes(part.blocks, part.answers),
        "room": room,
        "answers": [_box(answer, part) for answer in part.answers if answer.id not in in_tables],
    }


def _rooms(question: Question) -> Iterator[int]:
    """For each part, judged by its worked solution. A figure that is only read off needs none."""
    formulas, people = question.scheme.plan.formulas, len(question.x)
    for part, outline in zip(question.parts, question.outline.parts, strict=True):
        names = [name for entry in outline if isinstance(entry, Steps) for name, _ in entry.quantities]
        steps = [formulas[name] for name in names if name in formulas]
        kinds = {answer.kind for answer in part.answers}
        room = _STEP_ROOM * (len(steps) + 2 * ("line" in kinds))
        if any(node.op == "sum" and needs_columns(node) for step in steps for node in step.walk()):
            # The scores are set out once. A later part adds a column to them.
            room, people = room + max(_PERSON_ROOM * people, _STEP_ROOM), 0
        elif not kinds & {"number", "line"}:
            room = 0
        yield min(room, _MOST_ROOM)


def _name(answer: Answer, part: Part) -> Node:
    """Its symbol, unless that would not tell it from another answer to the part."""
    if answer.symbol and sum(other.symbol == answer.symbol for other in part.answers) == 1:
        return ["run", inline(answer.symbol), "\u00a0="]
    return ["run", label(answer.label), ":"]


def _box(answer: Answer, part: Part) -> Document:
    return {
        "kind": answer.kind,
        "name": _name(answer, part),
        "guidance": clean(answer.guidance),
        "options": [[letter, inline(option)] for letter, option in lettered_options(answer).items()],
        "lines": min(max(answer.lines, 2), _MOST_LINES),
    }


def _keyed(answer: Answer, part: Part) -> Document:
    return {
        "kind": answer.kind,
        "name": _name(answer, part) if answer.kind == "number" else None,
        "key": clean(shown_key(answer)),
        "range": accepted_range(answer),
    }
