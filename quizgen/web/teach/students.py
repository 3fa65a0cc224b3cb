"""The class list: rosters, single students, withdrawals and sign-in links."""

from urllib.parse import urlencode

from starlette.responses import Response

from quizgen.course import access, class_list
from quizgen.course.uploads import laid_out
from quizgen.errors import QuizgenError
from quizgen.exchange.rosters import read_roster
from quizgen.store.codes import current_students, ids_with_codes
from quizgen.store.courses import students_of
from quizgen.store.enrolment import withdrawn_ids
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.fields import carried, uploaded
from quizgen.web.teach.paging import is_sought, paged
from quizgen.web.teach.paths import COURSE, STUDENT, course_page, course_url, path_student
from quizgen.web.visit import Visit, download, redirect

routes = Routes()


@routes.get(f"{COURSE}/students", Access.MARKER)
def student_list(visit: Visit, status: int = 200, problem: str = "") -> Response:
    with visit.database.reading() as connection:
        everyone, withdrawn = students_of(connection, visit.course), withdrawn_ids(connection, visit.course)
        linked = ids_with_codes(connection, visit.course)
    return course_page(
        visit,
        "teach/students.html",
        status,
        page=paged(visit, [one for one in everyone if is_sought(visit, one)]),
        enrolled=len(everyone) - len(withdrawn),
        withdrawn=withdrawn,
        linked=linked,
        unlinked=len({one.id for one in everyone} - withdrawn - linked),
        problem=problem,
    )


@routes.post(f"{COURSE}/students", Access.INSTRUCTOR)
def add_student(visit: Visit) -> Response:
    typed = map(visit.field, ("roster_id", "name", "email"))
    try:
        class_list.add_student(visit.database, visit.course, *typed, now=visit.now)
    except QuizgenError as error:
        return student_list(visit, 400, str(error))
    return _back_to_list(visit, "added")


@routes.post(f"{COURSE}/roster", Access.INSTRUCTOR, upload=True)
def upload_roster(visit: Visit) -> Response:
    notes: list[str] = []
    try:
        files = uploaded(visit)
        with laid_out(files) as folder:
            roster = read_roster(folder / next(iter(files)), say=lambda *said: notes.extend(said))
        changes = class_list.preview_roster(visit.database, visit.course, roster, now=visit.now)
    except QuizgenError as error:
        return student_list(visit, 400, str(error))
    if not visit.field("confirmed"):
        return course_page(
            visit,
            "teach/roster.html",
            file=next(iter(files)),
            changes=changes,
            notes=notes,
            carried=carried(files),
        )
    class_list.apply_roster(
        visit.database,
        visit.course,
        roster,
        now=visit.now,
        withdraw_absent=bool(visit.field("withdraw")),
        reinstate_listed=bool(visit.field("reinstate")),
    )
    return _back_to_list(visit, "roster")


@routes.post(f"{STUDENT}/withdraw", Access.INSTRUCTOR)
def withdraw(visit: Visit) -> Response:
    class_list.withdraw(visit.database, path_student(visit), now=visit.now)
    return _back_to_list(visit, "withdrawn")


@routes.post(f"{STUDENT}/reinstate", Access.INSTRUCTOR)
def reinstate(visit: Visit) -> Response:
    class_list.reinstate(visit.database, visit.course, path_student(visit), now=visit.now)
    return _back_to_list(visit, "reinstated")


@routes.post(f"{STUDENT}/link", Access.INSTRUCTOR)
def reset_link(visit: Visit) -> Response:
    student = path_student(visit)
    code = access.issue_codes(visit.database, visit.course, now=visit.now, reset=[student])[student]
    link = access.personal_link(visit.site.url, code)
    return course_page(visit, "teach/new_link.html", student=student, code=code, link=link)


@routes.post(f"{COURSE}/links", Access.INSTRUCTOR)
def download_links(visit: Visit) -> Response:
    with visit.database.reading() as connection:
        again = current_students(connection, visit.course) if visit.field("everyone") else []
    issued = access.issue_codes(visit.database, visit.course, now=visit.now, reset=again)
    if not issued:
        return student_list(visit, 400, "Everyone has a link already. A lost one can be replaced below.")
    return download(access.mail_merge_sheet(issued, visit.site.url), "sign-in-links.csv", "text/csv")


def _back_to_list(visit: Visit, done: str) -> Response:
    """To the same page of the same search."""
    plain = f"{course_url(visit)}/students?done={done}"
    kept = urlencode({name: visit.query[name] for name in ("q", "page") if name in visit.query})
    return redirect(f"{plain}&{kept}" if kept else plain)
