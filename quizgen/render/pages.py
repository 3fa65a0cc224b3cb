"""Whole pages, each one file that loads nothing: a paper, its feedback, and an instructor's preview."""

import base64
import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from jinja2 import Environment
from markupsafe import Markup

from quizgen.grading.claims import MAX_LENGTH
from quizgen.grading.marks import Mark
from quizgen.questions.question import Question
from quizgen.render.marked import Outcome, Override
from quizgen.render.maths_font import maths_font
from quizgen.render.templating import environment

if TYPE_CHECKING:
    from quizgen.render.quiz_report import QuizReport


@dataclass(frozen=True, slots=True)
class PaperHeading:
    quiz_id: str
    title: str
    instructions: str
    student_id: str
    student_name: str
    code: str


def paper_page(sheet: PaperHeading, questions: Mapping[str, Question]) -> str:
    """A student's paper, to print or to fill in offline. It holds no key."""
    return _page(
        "paper.html",
        f"{sheet.title} · {sheet.student_name or sheet.student_id}",
        sheet,
        scripts=("line.js", "paper.js"),
        questions=questions,
        file_name=f"{_file_safe(sheet.quiz_id)}-{_file_safe(sheet.student_id)}.answers.json",
        max_length=MAX_LENGTH,
    )


def feedback_page(
    heading: PaperHeading,
    questions: Mapping[str, Question],
    typed: Mapping[str, Mapping[str, str]],
    marks: Mapping[str, Mapping[str, Mark]],
    overrides: Mapping[tuple[str, str], Override],
    voided: Mapping[str, str] | None = None,
) -> str:
    """A student's marked paper, with solutions. `marks` holds every answer; `typed` may leave out blanks.

    `voided` has the instructor's comment on each question that does not count.
    """
    title = f"Feedback on {heading.title} · {heading.student_name or heading.student_id}"
    values = marked_paper_values(questions, typed, marks, overrides, voided)
    return _page("feedback.html", title, heading, **values)


def marked_paper_values(
    questions: Mapping[str, Question],
    typed: Mapping[str, Mapping[str, str]],
    marks: Mapping[str, Mapping[str, Mark]],
    overrides: Mapping[tuple[str, str], Override],
    voided: Mapping[str, str] | None = None,
) -> dict[str, Any]:
    """What marked_paper.html needs besides its heading."""
    outcomes = {
        item: {
            answer: Outcome(
                typed.get(item, {}).get(answer, ""), marks[item][answer], overrides.get((item, answer))
            )
            for answer in question.answers
        }
        for item, question in questions.items()
    }
    counted = {item: answers for item, answers in outcomes.items() if item not in (voided or {})}
    return {
        "questions": questions,
        "voided": voided or {},
        "most": sum(questions[item].max_score for item in counted),
        "outcomes": outcomes,
        "scores": {item: sum(one.score for one in answers.values()) for item, answers in counted.items()},
        "unsettled": [
            item for item, answers in counted.items() if any(one.provisional for one in answers.values())
        ],
    }


def preview_page(title: str, questions: Sequence[Question]) -> str:
    """Questions with their keys and solutions, for an instructor."""
    return _page("preview.html", title, None, questions=questions)


def report_page(report: "QuizReport") -> str:
    """How a class did on a quiz, for an instructor."""
    # Imported here, since papers and feedback are written far more often.
    from quizgen.render.report_html import report_sections

    title, sections = f"Report on {report.title}", report_sections(report)
    return _page("report.html", title, None, styles=("report.css",), report=report, sections=sections)


def _page(
    template: str,
    title: str,
    heading: PaperHeading | None,
    scripts: tuple[str, ...] = (),
    styles: tuple[str, ...] = (),
    **values: object,
) -> str:
    body = _environment().get_template(template).render(title=title, heading=heading, **values)
    footer = f"{heading.student_name}  {heading.student_id}  ·  Paper {heading.code}" if heading else title
    script, script_source = _script(scripts)
    return (
        _environment()
        .get_template("page.html")
        .render(
            title=title,
            body=Markup(body),
            styles=_styles(styles),
            font=_font_data() if "<math" in body else None,
            # Escaped in full, so that no name can end the CSS string or the style element.
            footer="".join([f"\\{ord(character):x}" for character in footer]),
            script=script,
            script_source=script_source,
        )
    )


def _file_safe(name: str) -> str:
    return re.sub(r"[^\w-]+", "_", name)[:50]


def _static(*names: str) -> Markup:
    folder = files("quizgen.render") / "static"
    return Markup("".join((folder / name).read_text(encoding="utf-8") for name in names))


@cache
def _styles(more: tuple[str, ...]) -> Markup:
    return _static("blocks.css", "answers.css", "page.css", *more)


@cache
def _script(names: tuple[str, ...]) -> tuple[Markup, str]:
    """The script, and the content security policy's source that lets it alone run."""
    script = _static(*names)
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return script, f"'sha256-{digest}'" if script else "'none'"


@cache
def _font_data() -> Markup:
    return Markup(base64.b64encode(maths_font()).decode())


@cache
def _environment() -> Environment:
    return environment()
