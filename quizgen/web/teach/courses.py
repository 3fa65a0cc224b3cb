"""An instructor's courses, and each one's settings and staff."""

from typing import get_args

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.conventions import Notation
from quizgen.course import staffing
from quizgen.course.accounts import link_address
from quizgen.course.local_times import computers_zone, zone_named, zone_names
from quizgen.errors import QuizgenError
from quizgen.store import staff
from quizgen.store.codes import current_students
from quizgen.store.course_settings import CourseSettings, settings_of, store_settings
from quizgen.store.people import Role, roles_of
from quizgen.store.quizzes import quizzes_in
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.fields import one_of
from quizgen.web.teach.paths import COURSE, course_page, course_url
from quizgen.web.visit import Visit, redirect

routes = Routes()


@routes.get("/teach", Access.ACCOUNT)
def my_courses(visit: Visit, status: int = 200, problem: str = "") -> Response:
    with visit.database.reading() as connection:
        courses = [
            (course, role, len(current_students(connection, course)), len(quizzes_in(connection, course)))
            for course, role in roles_of(connection, visit.account).items()
        ]
    usual = CourseSettings(computers_zone().key, practice_open=True, notation="prediction")
    return visit.page(
        "teach/courses.html", status, courses=courses, settings=usual, zones=zone_names(), problem=problem
    )


@routes.post("/teach", Access.ACCOUNT)
def create_course(visit: Visit) -> Response:
    try:
        course = staffing.create_course(
            visit.database, visit.account, visit.field("title"), _chosen_settings(visit), visit.now
        )
    except QuizgenError as error:
        return my_courses(visit, 400, str(error))
    return redirect(f"/teach/{course.id}")


@routes.get(f"{COURSE}/settings", Access.INSTRUCTOR)
def settings_page(visit: Visit, status: int = 200, problem: str = "", link: str = "") -> Response:
    with visit.database.reading() as connection:
        values = {
            "settings": settings_of(connection, visit.course),
            "can_rename": not quizzes_in(connection, visit.course),
            "members": staff.staff_of(connection, visit.course),
            "invitations": staff.invitations_to(connection, visit.course, visit.now),
        }
    return course_page(
        visit, "teach/settings.html", status, **values, zones=zone_names(), problem=problem, link=link
    )


@routes.post(f"{COURSE}/settings", Access.INSTRUCTOR)
def change_settings(visit: Visit) -> Response:
    settings, title = _chosen_settings(visit), visit.field("title")
    if title and title != visit.course.title:
        try:
            staffing.rename_course(visit.database, visit.account, visit.course, title, visit.now)
        except QuizgenError as error:
            return settings_page(visit, 400, str(error))
    with visit.database.writing() as connection:
        store_settings(connection, visit.course, settings)
    return redirect(f"{course_url(visit)}/settings?done=saved")


@routes.post(f"{COURSE}/invitations", Access.INSTRUCTOR)
def invite(visit: Visit) -> Response:
    token = staffing.invite(visit.database, visit.course, one_of(visit, "role", get_args(Role)), visit.now)
    return settings_page(visit, link=link_address(visit.site.url, token))


@routes.post(f"{COURSE}/invitations/cancel", Access.INSTRUCTOR)
def cancel_invitations(visit: Visit) -> Response:
    staffing.cancel_invitations(visit.database, visit.course, visit.now)
    return redirect(f"{course_url(visit)}/settings?done=cancelled")


@routes.post(f"{COURSE}/staff/{{account_id:int}}/remove", Access.INSTRUCTOR)
def remove_from_staff(visit: Visit) -> Response:
    with visit.database.reading() as connection:
        members = {one.id: one for one in staff.staff_of(connection, visit.course)}
    leaver = members.get(visit.path["account_id"])
    if not leaver:
        raise HTTPException(404)
    try:
        staffing.remove_from_staff(visit.database, visit.course, leaver, visit.now)
    except QuizgenError as error:
        return settings_page(visit, 400, str(error))
    return redirect("/teach" if leaver == visit.account else f"{course_url(visit)}/settings?done=removed")


def _chosen_settings(visit: Visit) -> CourseSettings:
    return CourseSettings(
        zone_named(visit.field("time_zone")).key,
        bool(visit.field("practice_open")),
        one_of(visit, "notation", get_args(Notation)),
    )
