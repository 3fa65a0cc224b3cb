"""A paper as plain data, ready for `json.dumps`."""

from collections.abc import Mapping, Sequence
from typing import Any

from quizgen.questions.blocks import Blank, Block, Cell, Console, Plot, Table, Text
from quizgen.questions.question import Answer, Question
from quizgen.render.pages import PaperHeading
from quizgen.render.prose import cell_text, plain_text
from quizgen.render.wording import lettered_options, lettered_parts

Json = dict[str, Any]


def paper_json(heading: PaperHeading, questions: Mapping[str, Question]) -> Json:
    """What a student is given. It holds no key."""
    return {
        **_heading(heading, questions),
        "instructions": heading.instructions,
        "questions": [
            {
                **_summary(item, question),
                "x": list(question.x),
                "y": list(question.y),
                "prompt": _blocks(item, question.prompt),
                "parts": [
                    {
                        "letter": letter,
                        "text": _blocks(item, part.blocks),
                        "answers": [_asked(item, answer) for answer in part.answers],
                    }
                    for letter, part in lettered_parts(question)
                ],
            }
            for item, question in questions.items()
        ],
    }


def _heading(heading: PaperHeading, questions: Mapping[str, Question]) -> Json:
    return {
        "format": "quizgen-paper",
        "version": 1,
        "quiz": heading.quiz_id,
        "title": heading.title,
        "student_id": heading.student_id,
        "name": heading.student_name,
        "paper": heading.code,
        "max_score": round(sum(question.max_score for question in questions.values()), 9),
    }


def _summary(item: str, question: Question) -> Json:
    return {
        "id": item,
        "template": question.template_id,
        "title": question.title,
        "max_score": question.max_score,
    }


def _asked(item: str, answer: Answer) -> Json:
    return {
        "id": answer.id,
        "column": f"{item}.{answer.id}",
        "kind": answer.kind,
        "label": answer.label,
        "guidance": answer.guidance,
        "points": answer.points,
        "options": {letter: cell_text(option) for letter, option in lettered_options(answer).items()},
    }


def _blocks(item: str, blocks: Sequence[Block]) -> list[Json]:
    return [{"type": block.block, **_block(item, block)} for block in blocks]


def _block(item: str, block: Block) -> Json:
    def content(cell: Cell) -> str | Json:
        return {"column": f"{item}.{cell.answer}"} if isinstance(cell, Blank) else cell_text(cell)

    match block:
        case Text():
            return {"text": plain_text(block)}
        case Console():
            return {"text": block.text}
        case Table():
            return {
                "caption": block.caption,
                "spanners": [{"text": text, "columns": span} for text, span in block.spanners],
                "header": [content(cell) for cell in block.header],
                "rows": [[content(cell) for cell in row] for row in block.rows],
                "notes": list(block.notes),
            }
        case Plot():
            return {
                "description": block.description,
                "x_label": block.x_axis.label,
                "y_label": block.y_axis.label,
                "points": [list(point) for point in block.points],
                "lines": [
                    {"start": list(line.start), "end": list(line.end), "label": line.label}
                    for line in block.segments
                ],
            }
