"""An instructor's view of the linked course page: its links, their marks, and its class list."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course import lti_linking, lti_links, lti_roster, staffing
from quizgen.course.lti_owed import delivery_of
from quizgen.course.lti_picking import quizzes_to_pick
from quizgen.errors import QuizgenError
from quizgen.lti.members import read_students
from quizgen.lti.platforms import Platform
from quizgen.store import lti_courses, lti_outbox
from quizgen.store.lti_courses import Context, CourseLink
from quizgen.store.lti_platforms import all_platforms
from quizgen.store.quizzes import quiz_with_id
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.paging import is_sought, paged
from quizgen.web.teach.paths import COURSE, course_page, course_url
from quizgen.web.visit import Visit, redirect

routes = Routes()

_PAGE = f"{COURSE}/course-page"
_LINK = f"{_PAGE}/links/{{link_id:int}}"


@routes.get(_PAGE, Access.INSTRUCTOR)
def overview(visit: Visit, status: int = 200, problem: str = "", code: str = "") -> Response:
    with visit.database.reading() as connection:
        context = lti_courses.context_where(connection, course_id=visit.course.id)
        platforms = all_platforms(connection)
        links = lti_courses.links_in(connection, visit.course)
        counts = lti_outbox.cell_counts(connection, visit.course)
    if context is None:
        is_possible = any(one.enabled for one in platforms.values())
        return course_page(visit, "lti/not_linked.html", is_possible=is_possible, code=code)
    return course_page(
        visit,
        "lti/course_page.html",
        status,
        context=context,
        platform=platforms[context.platform_id],
        links=links,
        counts=counts,
        quizzes=quizzes_to_pick(visit.database, context),
        problem=problem,
    )


@routes.post(f"{_PAGE}/code", Access.INSTRUCTOR)
def linking_code(visit: Visit) -> Response:
    return overview(visit, code=staffing.invite(visit.database, visit.course, "instructor", visit.now))


@routes.post(f"{_PAGE}/unlink", Access.INSTRUCTOR)
def unlink(visit: Visit) -> Response:
    lti_linking.unlink(visit.database, visit.course, visit.now)
    return redirect("/" if visit.launched else f"{course_url(visit)}/course-page")


@routes.get(_LINK, Access.INSTRUCTOR)
def marks_page(visit: Visit) -> Response:
    context, link = _context(visit), _link(visit)
    if not link.quiz_id:
        raise HTTPException(404)
    with visit.database.reading() as connection:
        quiz = quiz_with_id(connection, link.quiz_id)
        delivery = delivery_of(connection, context, link, quiz, visit.now)
    sought = [(owed, cell) for owed, cell in delivery.outstanding if is_sought(visit, owed.student)]
    # What needs a person comes first.
    sought.sort(key=lambda one: (one[0].hold == "unreleased", not (one[1] and one[1].problem)))
    return course_page(
        visit,
        "lti/marks.html",
        link=link,
        its_quiz=quiz,
        platform=_platform(visit, context),
        delivery=delivery,
        page=paged(visit, sought),
    )


@routes.post(_LINK, Access.INSTRUCTOR)
def choose_quiz(visit: Visit) -> Response:
    link, quizzes, choice = (
        _link(visit),
        quizzes_to_pick(visit.database, _context(visit)),
        visit.field("quiz"),
    )
    if choice and choice not in quizzes:
        raise HTTPException(400)
    lti_links.choose_quiz(visit.database, link, quizzes.get(choice))
    return redirect(f"{course_url(visit)}/course-page?done=chosen")


@routes.post(f"{_LINK}/send", Access.INSTRUCTOR)
def send_now(visit: Visit) -> Response:
    link = _link(visit)
    with visit.database.writing() as connection:
        lti_courses.update_link(connection, link.id, compared=None)
        lti_outbox.hurry(connection, link, visit.now)
    return redirect(f"{course_url(visit)}/course-page/links/{link.id}?done=sending")


@routes.post(f"{_PAGE}/columns", Access.INSTRUCTOR, calls_out=True)
def give_column(visit: Visit) -> Response:
    context = _context(visit)
    if not (quiz := quizzes_to_pick(visit.database, context).get(visit.field("quiz"))):
        raise HTTPException(400)
    gateway = visit.site.gateways.to(_platform(visit, context))
    try:
        lti_links.give_column(visit.database, gateway, context, quiz, visit.now)
    except QuizgenError as error:
        return overview(visit, 400, str(error))
    return redirect(f"{course_url(visit)}/course-page?done=column")


@routes.post(f"{_PAGE}/class-list", Access.INSTRUCTOR, calls_out=True)
def read_class_list(visit: Visit) -> Response:
    """It is read again on confirming, so nothing that a browser sends is taken for the platform's word."""
    context = _context(visit)
    platform = _platform(visit, context)
    if not (platform.enabled and context.members_url):
        return overview(visit, 400, f"{platform.name} does not offer quizgen its class list.")
    try:
        listed = read_students(visit.site.gateways.to(platform), context.members_url)
        if visit.field("confirmed"):
            lti_roster.take_class_list(
                visit.database,
                context,
                listed,
                decided={name[3:]: visit.field(name) for name in visit.form if name.startswith("is:")},
                withdraw=set(visit.field("withdraw").split()),
                reinstate=set(visit.field("reinstate").split()),
                now=visit.now,
            )
            return redirect(f"{course_url(visit)}/course-page?done=enrolled")
    except QuizgenError as error:
        return overview(visit, 400, str(error))
    with visit.database.reading() as connection:
        changes = lti_roster.class_changes(connection, context, listed)
    return course_page(visit, "lti/class_list.html", platform=platform, changes=changes)


def _context(visit: Visit) -> Context:
    with visit.database.reading() as connection:
        context = lti_courses.context_where(connection, course_id=visit.course.id)
    if context is None:
        raise HTTPException(404)
    return context


def _platform(visit: Visit, context: Context) -> Platform:
    with visit.database.reading() as connection:
        return all_platforms(connection)[context.platform_id]


def _link(visit: Visit) -> CourseLink:
    with visit.database.reading() as connection:
        found = lti_courses.links_in(connection, visit.course, id=visit.path["link_id"])
    if not found:
        raise HTTPException(404)
    return found[0]
