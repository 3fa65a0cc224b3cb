"""One attempt: answer it, look it over, hand it in, and see what became of it."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated

from markupsafe import Markup
from pydantic import BaseModel, Field
from starlette.responses import JSONResponse, Response

from quizgen.course.attempting import own_attempt, save_answers
from quizgen.course.finishing import hand_in
from quizgen.course.standing import GRACE, came_in_time, takes_answers
from quizgen.course.student_view import AttemptView, attempt_view
from quizgen.errors import QuizgenError
from quizgen.grading.claims import MAX_LENGTH
from quizgen.render.pages import marked_paper_values
from quizgen.render.readback import read_back
from quizgen.store.attempts import Attempt, Draft, drafts_of
from quizgen.web.prepared import BoxOutline, Prepared, filled_form, prepared, read_questions
from quizgen.web.routing import Access, Routes
from quizgen.web.sweep import settle_while_they_wait
from quizgen.web.visit import Visit, redirect

routes = Routes()

ATTEMPT = "/attempts/{paper_id:int}"


class _Typed(BaseModel):
    typed: str
    stamp: Annotated[int, Field(ge=0, lt=2**53)]


class _Save(BaseModel):
    answers: dict[str, _Typed]


@routes.get(ATTEMPT, Access.STUDENT)
def show(visit: Visit) -> Response:
    view = _view(visit)
    if not view.is_running and settle_while_they_wait(visit, view.quiz.standing):
        view = _view(visit)
    paper = _prepared(visit, view)
    if view.is_running:
        return _page(visit, "attempt.html", view, paper, form=_form(visit, view, paper))
    marks = marked_paper_values(*view.marked) if view.marked else {"scores": None}
    if view.marked and view.quiz.standing.shows_solutions:
        return _page(visit, "attempt_feedback.html", view, paper, heading=view.heading, **marks)
    return _page(visit, "attempt_receipt.html", view, paper, typed=_typed(view), scores=marks["scores"])


@routes.get(f"{ATTEMPT}/answers", Access.STUDENT)
def saved_answers(visit: Visit) -> Response:
    with visit.database.reading() as connection:
        attempt = own_attempt(connection, visit.student, visit.path["paper_id"])
        return JSONResponse(_state(visit, attempt, drafts_of(connection, attempt.paper_id)))


@routes.post(f"{ATTEMPT}/answers", Access.STUDENT)
def save(visit: Visit) -> Response:
    typed = {name: Draft(one.typed, one.stamp) for name, one in visit.json(_Save).answers.items()}
    attempt, drafts = save_answers(
        visit.database, visit.student, visit.path["paper_id"], typed, now=visit.now
    )
    return JSONResponse(_state(visit, attempt, drafts))


@routes.post(ATTEMPT, Access.STUDENT)
def save_form(visit: Visit) -> Response:
    """Without JavaScript. A form sends every box, so only those changed since it was shown are taken."""
    with visit.database.reading() as connection:
        saved = drafts_of(connection, own_attempt(connection, visit.student, visit.path["paper_id"]).paper_id)
    # It must win over what it showed, even if the clock that stamped that ran ahead.
    stamp = max([_milliseconds(visit.now), *(draft.stamp + 1 for draft in saved.values())])
    changed = {
        name: Draft(visit.field(name), stamp)
        for name in visit.form
        if f"was:{name}" in visit.form and visit.field(name) != visit.field(f"was:{name}")
    }
    attempt, _ = save_answers(visit.database, visit.student, visit.path["paper_id"], changed, now=visit.now)
    if changed and not came_in_time(attempt, visit.now):
        names = _prepared(visit, _view(visit)).box_names
        late = "\n".join(f"{names.get(name, name)}: {draft.typed}" for name, draft in changed.items())
        raise QuizgenError(
            f"The attempt had ended, so only your earlier saves count. These came too late:\n{late}"
        )
    return redirect(f"/attempts/{attempt.paper_id}{'' if visit.field('stay') else '/review'}")


@routes.get(f"{ATTEMPT}/review", Access.STUDENT)
def review(visit: Visit) -> Response:
    view = _view(visit)
    if not view.is_running:
        return redirect(f"/attempts/{view.attempt.paper_id}")
    paper, typed = _prepared(visit, view), _typed(view)
    problems = {box.name: words for box in paper.boxes if (words := _problem(box, typed.get(box.name, "")))}
    return _page(visit, "attempt_review.html", view, paper, typed=typed, problems=problems)


@routes.post(f"{ATTEMPT}/submit", Access.STUDENT)
def submit(visit: Visit) -> Response:
    hand_in(visit.database, visit.student, visit.path["paper_id"], now=visit.now)
    return redirect(f"/attempts/{visit.path['paper_id']}")


def _view(visit: Visit) -> AttemptView:
    return attempt_view(visit.database, visit.student, visit.path["paper_id"], now=visit.now)


def _prepared(visit: Visit, view: AttemptView) -> Prepared:
    return prepared(visit.database, view.attempt.quiz_id, view.attempt.paper_id, view.fingerprint)


def _form(visit: Visit, view: AttemptView, paper: Prepared) -> Markup:
    if not view.drafts:
        return paper.blank_form
    _, questions = read_questions(visit.database, view.attempt.quiz_id, view.attempt.paper_id)
    return filled_form(questions, view.drafts)


def _page(visit: Visit, template: str, view: AttemptView, paper: Prepared, **values: object) -> Response:
    return visit.page(
        template, view=view, paper=paper, state=_state(visit, view.attempt, view.drafts), **values
    )


def _state(visit: Visit, attempt: Attempt, drafts: Mapping[str, Draft]) -> dict[str, object]:
    """What the page's script knows of the attempt."""
    return {
        "open": takes_answers(attempt, visit.now),
        "marked": attempt.marked_at is not None,
        "now": _milliseconds(visit.site.clock()),
        "deadline": attempt.deadline and _milliseconds(attempt.deadline),
        "grace": GRACE.total_seconds() * 1000,
        "answers": {name: {"typed": typed, "stamp": stamp} for name, (typed, stamp) in drafts.items()},
        "csrf": visit.csrf,
    }


def _milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def _typed(view: AttemptView) -> dict[str, str]:
    """The boxes that are not empty."""
    return {name: text for name, draft in view.drafts.items() if (text := draft.typed.strip())}


def _problem(box: BoxOutline, typed: str) -> str:
    """Why it cannot be marked as it stands. This is told from the text alone, never from the key."""
    if len(typed) > MAX_LENGTH:
        return f"This is over {MAX_LENGTH:,} characters long. Shorten it."
    reading = read_back(typed, box.reads_as) if box.reads_as else None
    return reading.words if reading and not reading.readable else ""
