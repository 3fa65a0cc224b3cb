"""Papers, keys and worked solutions as tagged PDF, typeset by Typst.

Python turns a question's blocks into plain data, and the fixed templates in typst/ lay that data out.
Nothing that a user wrote is ever part of a template's source.
"""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from quizgen.questions.question import Question
from quizgen.render.pages import PaperHeading
from quizgen.render.pdf.documents import paper_document, solutions_document
from quizgen.render.pdf.typesetting import Typesetter


def questions_pdf(
    questions: Iterable[Question] | Mapping[str, Question],
    *,
    title: str = "Problem set",
    instructions: str = "",
    name: str = "",
    solutions: bool = False,
    paper_size: str = "a4",
    fonts: Iterable[str | PathLike[str]] = (),
) -> bytes:
    """A paper that asks these questions or, with `solutions`, their answers and working.

    `fonts` are folders of font files, for scripts that the computer's own fonts lack.
    """
    listed = list(questions.values() if isinstance(questions, Mapping) else questions)
    heading = PaperHeading("", title, instructions, "", name, "")
    document = solutions_document if solutions else paper_document
    return Typesetter(paper_size, [Path(folder) for folder in fonts]).pdf(document(heading, listed))
