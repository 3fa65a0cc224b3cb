"""The Jinja environment in which questions and marks are written, on paper and on the web."""

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined

from quizgen.figures import trimmed
from quizgen.grading.claims import MAX_LENGTH
from quizgen.questions.solutions import part_letters
from quizgen.render import wording
from quizgen.render.asking import asked_html
from quizgen.render.blocks import answers_in_tables, blocks_html, inline_html
from quizgen.render.evidence import highlighted, with_line_drawn, with_subscripts
from quizgen.render.marked import Outcome, marked_answer_html, marked_question_html
from quizgen.render.readback import read_back, reads_as
from quizgen.render.shown_data import shown_data
from quizgen.render.stencils import HOLE


def environment(*loaders: BaseLoader) -> Environment:
    """Templates are looked for in `loaders` first, and can import the macros of this package."""
    made = Environment(
        loader=ChoiceLoader([*loaders, PackageLoader("quizgen.render")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    made.globals.update(
        STATUSES=wording.STATUSES, TONES=wording.TONES, MAX_LENGTH=MAX_LENGTH, HOLE=HOLE, Outcome=Outcome
    )
    made.filters.update(
        accepted_range=wording.accepted_range,
        answers_in_tables=answers_in_tables,
        asked=asked_html,
        blocks=blocks_html,
        highlighted=highlighted,
        inline=inline_html,
        lettered_options=wording.lettered_options,
        lettered_parts=wording.lettered_parts,
        marked_answer=marked_answer_html,
        marked_question=marked_question_html,
        part_letters=part_letters,
        points=wording.points_text,
        read_back=read_back,
        reads_as=reads_as,
        shown_data=shown_data,
        shown_key=wording.shown_key,
        trimmed=trimmed,
        with_line_drawn=with_line_drawn,
        with_subscripts=with_subscripts,
    )
    return made
