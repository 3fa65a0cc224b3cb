"""Let a checked launch in, asking first for whatever is missing: a course, a student's code, or a quiz."""

import re
from functools import wraps
from typing import get_args

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.conventions import Notation
from quizgen.course import lti_linking, lti_links, lti_logins, lti_picking, lti_roster
from quizgen.course.local_times import computers_zone, zone_named, zone_names
from quizgen.course.lti_logins import Arrival
from quizgen.errors import QuizgenError
from quizgen.lti.launches import LaunchRefused
from quizgen.lti.platforms import origins_of
from quizgen.store.address import StorageError
from quizgen.store.course_settings import CourseSettings
from quizgen.store.courses import Student
from quizgen.store.lti_courses import Context
from quizgen.store.people import Account
from quizgen.web.routing import Access, Handler, Routes
from quizgen.web.teach.fields import one_of
from quizgen.web.visit import LAUNCH, Visit, redirect

routes = Routes()

_HELD = "/lti/launch/{state}"


def refusing_plainly(handler: Handler) -> Handler:
    """Its pages show nothing of any session that the browser has, so a platform may frame them."""

    @wraps(handler)
    def framed(visit: Visit) -> Response:
        with visit.database.reading() as connection:
            visit.allow_any_platforms_frame(connection)
        try:
            return handler(visit)
        except LaunchRefused as refusal:
            return visit.page("lti/refused.html", 403, reason=str(refusal))

    return framed


def state_cookie(state: str) -> str:
    """One for each launch, since a course page can begin several at once."""
    if not re.fullmatch(r"[0-9a-f]{32}", state):
        raise LaunchRefused("This launch did not begin here: its state is not known.")
    return f"{LAUNCH}_{state}"


def let_in(visit: Visit, arrival: Arrival, *, is_held: bool) -> Response:
    database, launch, role = visit.database, arrival.launch, arrival.launch.person.role
    context = lti_linking.linked_context(database, arrival)
    if role is None:
        raise LaunchRefused("Only this course's students, instructors and teaching assistants can open it.")
    if role != "instructor" and launch.is_deep_linking:
        raise LaunchRefused("Only an instructor can add quizgen to a course page.")
    if role != "instructor" and context is None:
        raise LaunchRefused("It is not set up for this course yet. An instructor must open it first.")
    who: Student | Account | None = None
    if context and role == "student":
        who = lti_roster.student_arriving(database, context, launch.person, visit.now)
    elif context and role != "student":
        who = lti_linking.staff_arriving(database, context, arrival, role, visit.now)
    if not (context and who) or launch.is_deep_linking:
        if is_held:
            return _question(visit, arrival, context)
        lti_logins.hold(database, arrival)
        return redirect(_HELD.format(state=arrival.state))
    link = lti_links.note_launch(database, context, launch, visit.now)
    visit.sign_in_by_launch(context.course, who, role)
    _finish(visit, arrival, is_held=is_held)
    quiz = f"/quizzes/{link.quiz_id}" if link and link.quiz_id else ""
    if launch.page == "practice" and not quiz:
        return redirect("/practice")
    if role == "student":
        return redirect(quiz or "/quizzes")
    lacks_its_quiz = role == "instructor" and link and (launch.quiz or link.line_item) and not quiz
    return redirect(f"/teach/{context.course.id}{'/course-page' if lacks_its_quiz else quiz}")


@routes.get(_HELD, Access.PUBLIC, writes=True)
@refusing_plainly
def carry_on(visit: Visit) -> Response:
    return let_in(visit, _held(visit), is_held=True)


@routes.post(_HELD, Access.PUBLIC)
@refusing_plainly
def answer(visit: Visit) -> Response:
    arrival = _held(visit)
    database, person = visit.database, arrival.launch.person
    context = lti_linking.linked_context(database, arrival)
    try:
        if context and person.role == "student":
            lti_roster.match_by_code(database, context, person, visit.field("code"), visit.now)
        elif person.role != "instructor":
            raise HTTPException(403)
        elif context and visit.field("choice") and arrival.launch.is_deep_linking:
            return _send_choice(visit, arrival, context)
        elif not context and "code" in visit.form:
            lti_linking.link_existing_course(database, arrival, visit.field("code"), visit.now)
        elif not context:
            zone, notation = (
                zone_named(visit.field("time_zone")),
                one_of(visit, "notation", get_args(Notation)),
            )
            settings = CourseSettings(zone.key, practice_open=False, notation=notation)
            lti_linking.link_new_course(database, arrival, visit.field("title"), settings, visit.now)
    except StorageError:
        raise
    except QuizgenError as error:
        return _question(visit, arrival, context, str(error))
    return redirect(visit.request.url.path)


def _held(visit: Visit) -> Arrival:
    state = visit.path["state"]
    return lti_logins.held_launch(visit.database, state, visit.cookie(state_cookie(state)), visit.now)


def _question(visit: Visit, arrival: Arrival, context: Context | None, problem: str = "") -> Response:
    status, launch = 400 if problem else 200, arrival.launch
    visit.framed_by = origins_of(arrival.platform.sites)
    if context is None:
        return visit.page(
            "lti/link_course.html",
            status,
            title=(launch.context_title or "").replace("~", "-")[:90],
            zones=zone_names(),
            zone=computers_zone().key,
            problem=problem,
        )
    if launch.person.role == "student":
        return visit.page("lti/which_student.html", status, problem=problem)
    lti_links.note_launch(visit.database, context, launch, visit.now)
    quizzes = lti_picking.quizzes_to_pick(visit.database, context)
    return visit.page("lti/pick.html", status, course=context.course, quizzes=quizzes, problem=problem)


def _send_choice(visit: Visit, arrival: Arrival, context: Context) -> Response:
    url = f"{visit.site.url}/lti/launch"
    token = lti_picking.picked(visit.database, arrival, context, visit.field("choice"), url)
    visit.framed_by = visit.posts_to = origins_of(arrival.platform.sites)
    _finish(visit, arrival, is_held=True)
    return visit.page("lti/send_choice.html", action=arrival.launch.return_url, token=token)


def _finish(visit: Visit, arrival: Arrival, *, is_held: bool) -> None:
    visit.set_cookie(state_cookie(arrival.state), "")
    if is_held:
        lti_logins.release(visit.database, arrival)
