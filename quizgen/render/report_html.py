"""A quiz's report as HTML: sections for any page, which need only report.css."""

from functools import cache

from jinja2 import Environment
from markupsafe import Markup

from quizgen.render import report_wording as wording
from quizgen.render.quiz_report import PARTLY, SECURE, QuizReport
from quizgen.render.templating import environment
from quizgen.stats.items import MIN_STUDENTS


def report_sections(report: QuizReport) -> Markup:
    """Its headings start at h2. There is no script and no style attribute, so any policy allows it."""
    return Markup(_environment().get_template("report_sections.html").render(report=report))


@cache
def _environment() -> Environment:
    made = environment()
    made.globals.update(MIN_STUDENTS=MIN_STUDENTS, PARTLY=PARTLY, SECURE=SECURE)
    made.filters.update(
        coefficient=wording.coefficient,
        discrimination_note=wording.discrimination_note,
        is_suspect=wording.is_suspect,
        mistake_name=wording.mistake_name,
        percent=wording.percent,
        reliability_text=wording.reliability_text,
        skills_together=wording.skills_together,
        students=wording.students_text,
        summary=wording.summary,
    )
    return made
