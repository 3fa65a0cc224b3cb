"""What a paper, its solutions and the class's key say, as data for the templates in typst/."""

from collections.abc import Iterator, Sequence
from typing import Any

from quizgen.figures import trimmed
from quizgen.questions.blocks import Block, Text
from quizgen.questions.question import Answer, Part, Question
from quizgen.questions.solutions import Steps, worked_solution
from quizgen.render.blocks import answers_in_tables
from quizgen.render.pages import PaperHeading
from quizgen.render.pdf.blocks import block_nodes
from quizgen.render.pdf.text import clean, inline, isolated, label
from quizgen.render.wording import accepted_range, lettered_options, lettered_parts, points_text, shown_key

Document = dict[str, Any]

# Room to work, in millimetres: for each step of a calculation, for each person whose scores must be
# set out in columns, and at most.
_STEP_ROOM, _PERSON_ROOM, _MOST_ROOM = 9, 5, 70
_MOST_LINES = 22


def paper_document(heading: PaperHeading, questions: Sequence[Question]) -> Document:
    """What a student is given. It holds no key."""
    return {
        **_front("paper", heading.title, heading, questions),
        "instructions": [clean(one).replace("\n", " ") for one in heading.instructions.split("\n\n") if one],
        "questions": [
            {
                **_title(question),
                "prompt": block_nodes(question.prompt),
                "parts": [
                    _asked(letter, part, _room(question, outline))
                    for (letter, part), outline in _outlined(question)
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
                        "answers": [_keyed(answer) for answer in part.answers if answer.kind == "number"],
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
        {"place": f"{number}{letter}", **_keyed(answer)}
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
    kinds = {answer.kind for answer in part.answers}
    return {
        "letter": letter,
        "points": trimmed(sum(answer.points for answer in part.answers)),
        "blocks": block_nodes(part.blocks, part.answers),
        "room": room if kinds & {"number", "line"} else 0,
        "answers": [_box(answer) for answer in part.answers if answer.id not in in_tables],
    }


def _room(question: Question, outline: Sequence[Block | Steps]) -> int:
    names = [name for entry in outline if isinstance(entry, Steps) for name, _ in entry.quantities]
    formulas = question.scheme.plan.formulas
    calculated = [formulas[name] for name in names if name in formulas]
    sums_scores = any(node.op == "sum" for formula in calculated for node in formula.walk())
    columns = _PERSON_ROOM * len(question.x) if sums_scores else 0
    return min(_STEP_ROOM * max(len(calculated), 1) + columns, _MOST_ROOM)


def _box(answer: Answer) -> Document:
    return {
        "kind": answer.kind,
        "label": ["run", inline(answer.symbol), " ="] if answer.symbol else label(answer.label),
        "guidance": clean(answer.guidance),
        "options": [[letter, inline(option)] for letter, option in lettered_options(answer).items()],
        "lines": min(max(answer.lines, 2), _MOST_LINES),
    }


def _keyed(answer: Answer) -> Document:
    return {
        "kind": answer.kind,
        "symbol": inline(answer.symbol) if answer.symbol else None,
        "label": label(answer.label),
        "key": clean(shown_key(answer)),
        "range": accepted_range(answer),
    }
