"""Preview a regrade and apply exactly that; void a question and undo it."""

from collections import Counter
from urllib.parse import urlencode

from starlette.responses import Response

from quizgen.course import voiding
from quizgen.course.drafting import pending_changes, quiz_as_now
from quizgen.course.paper_record import past_corrections
from quizgen.course.regrading import PreviewOutOfDate, Regrader, Scope, version_of
from quizgen.course.results_table import columns_of, labels_on
from quizgen.errors import QuizgenError
from quizgen.questions.remarking import AskedDifferently
from quizgen.store.address import StorageError
from quizgen.store.quizzes import StoredQuiz
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.changes import author, done_query
from quizgen.web.teach.paging import is_sought, paged
from quizgen.web.teach.paths import QUIZ, course_page, path_quiz, quiz_url
from quizgen.web.teach.previews import Previews
from quizgen.web.visit import Visit, redirect

routes = Routes()
_previews = Previews()


@routes.get(f"{QUIZ}/regrade", Access.INSTRUCTOR)
def choose(visit: Visit, status: int = 200, problem: str = "", *, asks_differently: bool = False) -> Response:
    quiz = path_quiz(visit)
    try:
        pending = pending_changes(visit.database, quiz, quiz_as_now(visit.database, quiz))
    except QuizgenError as error:
        # A question can still be made void.
        pending, problem = [], problem or str(error)
    return course_page(
        visit,
        "teach/regrade.html",
        status,
        quiz=quiz,
        problem=problem,
        asks_differently=asks_differently,
        pending=pending,
        columns=columns_of(visit.database, quiz),
        corrections=past_corrections(visit.database, quiz),
    )


@routes.get(f"{QUIZ}/regrade/preview", Access.INSTRUCTOR)
def preview(visit: Visit, status: int = 200, problem: str = "") -> Response:
    quiz = path_quiz(visit)
    try:
        regrader = _regrader(visit, quiz)
        if regrader.is_busy and not problem:
            # To wait here would let a few impatient clicks take every thread that serves pages.
            waiting = course_page(visit, "teach/regrade_waiting.html", 202, quiz=quiz)
            waiting.headers["Refresh"] = "3"
            return waiting
        regrade = regrader.preview(visit.database)
    except QuizgenError as error:
        return _refused(visit, error)
    _previews.trim()
    # Those who lose marks are the ones who will ask why.
    changes = sorted(regrade.changes, key=lambda one: (not one.gain, one.gain))
    page = paged(visit, [one for one in changes if is_sought(visit, one.paper.student)])
    return course_page(
        visit,
        "teach/regrade_preview.html",
        status,
        quiz=quiz,
        problem=problem,
        regrade=regrade,
        scope=_scope(visit),
        scope_query=urlencode({name: value for name, value in vars(_scope(visit)).items() if value}),
        moves=Counter((one.gain > 0) - (one.gain < 0) for one in changes),
        columns={one.item: one for one in columns_of(visit.database, quiz)},
        page=page,
        labels=labels_on(visit.database, quiz, (one.paper for one in page.rows)),
    )


@routes.post(f"{QUIZ}/regrade/preview", Access.INSTRUCTOR)
def apply(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    try:
        done = _regrader(visit, quiz).apply(visit.database, author(visit), visit.now, visit.field("expect"))
    except PreviewOutOfDate:
        return preview(
            visit,
            409,
            "The quiz, its answers or its marks changed after your preview, so nothing was regraded. "
            "Here is the preview as things stand now.",
        )
    except QuizgenError as error:
        return _refused(visit, error)
    outcome = "partly" if done.failures else "regraded"
    return redirect(f"{quiz_url(quiz)}/regrade?{done_query(visit, quiz, outcome, done.papers)}")


@routes.post(f"{QUIZ}/void", Access.INSTRUCTOR)
def void(visit: Visit) -> Response:
    quiz, question = path_quiz(visit), visit.field("question")
    try:
        if visit.field("undo"):
            voiding.unvoid_question(visit.database, quiz, question, author=author(visit), now=visit.now)
        else:
            comment = visit.field("comment")
            voiding.void_question(
                visit.database, quiz, question, comment, author=author(visit), now=visit.now
            )
    except QuizgenError as error:
        return _refused(visit, error)
    outcome = "restored" if visit.field("undo") else "voided"
    return redirect(f"{quiz_url(quiz)}/regrade?{done_query(visit, quiz, outcome)}")


def _refused(visit: Visit, error: QuizgenError) -> Response:
    if isinstance(error, StorageError):
        raise error
    return choose(visit, 400, str(error), asks_differently=isinstance(error, AskedDifferently))


def _scope(visit: Visit) -> Scope:
    return Scope(*(visit.query.get(name, "").strip() or None for name in ("question", "student")))


def _regrader(visit: Visit, quiz: StoredQuiz) -> Regrader:
    corrected, scope = quiz_as_now(visit.database, quiz), _scope(visit)
    key = quiz.course.secret, quiz.id, version_of(corrected), scope
    return _previews.kept(key, Regrader(quiz, corrected, scope))
