"""Try a quiz as a student would. Nothing is stored, so no mark or statistic is touched."""

from starlette.responses import Response

from quizgen.course.attempting import MAX_DRAFT
from quizgen.course.drafting import Editable
from quizgen.errors import QuizgenError
from quizgen.questions.question import Question
from quizgen.render.pages import PaperHeading, marked_paper_values
from quizgen.store.people import hashed
from quizgen.web.routing import Routes
from quizgen.web.teach.editable import editable_page, of_either, path_editable, require_as_shown
from quizgen.web.teach.fields import seed_in
from quizgen.web.visit import Visit

routes = Routes()


@of_either(routes.get, "try")
def trial_paper(visit: Visit) -> Response:
    quiz = path_editable(visit)
    try:
        heading, questions, version = _drawn(visit, quiz)
    except QuizgenError as error:
        return editable_page(visit, quiz, "teach/try.html", questions={}, problem=str(error))
    return editable_page(
        visit,
        quiz,
        "teach/try.html",
        heading=heading,
        questions=questions,
        version=version,
        seed=seed_in(visit),
    )


@of_either(routes.post, "try")
def mark_trial(visit: Visit) -> Response:
    quiz = path_editable(visit)
    heading, questions, version = _drawn(visit, quiz)
    require_as_shown(visit, version)
    typed = {
        item: {answer: visit.field(f"{item}.{answer}")[:MAX_DRAFT].strip() for answer in question.answers}
        for item, question in questions.items()
    }
    marks = {item: question.grade(typed[item]).marks for item, question in questions.items()}
    values = marked_paper_values(questions, typed, marks, {})
    return editable_page(visit, quiz, "teach/tried.html", heading=heading, seed=seed_in(visit), **values)


def _drawn(visit: Visit, editable: Editable) -> tuple[PaperHeading, dict[str, Question], str]:
    """Not from the course's secret, so it is no student's paper."""
    quiz, seed = editable.compiled(), seed_in(visit)
    [questions] = quiz.draw(b"trial", [str(seed)])
    heading = PaperHeading(
        quiz.id, quiz.title, quiz.instructions, "Trial", visit.account.name, f"TRIAL-{seed}"
    )
    return heading, questions, hashed(editable.version + "".join(quiz.versions.values()))
