"""Staff get in: by password, or by a one-time link to set up, to reset or to join a course."""

from starlette.responses import Response

from quizgen.course import accounts
from quizgen.errors import QuizgenError
from quizgen.store.people import hashed
from quizgen.store.staff import Link
from quizgen.web.routing import STAFF_SIGN_IN, Access, Routes
from quizgen.web.visit import Visit, local_path, redirect

routes = Routes()

_TOO_MANY = "There have been too many tries. Wait a minute, then try again."


@routes.get(STAFF_SIGN_IN, Access.PUBLIC)
def ask_for_password(visit: Visit) -> Response:
    return visit.page("teach/sign_in.html", problem="", next=visit.query.get("next", ""))


@routes.post(STAFF_SIGN_IN, Access.PUBLIC)
def sign_in(visit: Visit) -> Response:
    email, back = visit.field("email"), visit.field("next")
    if not _may_try(visit, email):
        return visit.page("teach/sign_in.html", 429, problem=_TOO_MANY, next=back)
    account = accounts.account_opened_by(visit.database, email, visit.field("password"))
    if not account:
        problem = "That email address and password do not go together."
        return visit.page("teach/sign_in.html", 400, problem=problem, next=back)
    visit.sign_in(account)
    return redirect(local_path(back, "/teach"))


@routes.get("/teach/link/{token}", Access.PUBLIC)
def open_link(visit: Visit) -> Response:
    """Opening it does not use it, so a mail scanner cannot spoil it."""
    try:
        return _link_page(visit, accounts.live_link(visit.database, visit.path["token"], visit.now))
    except accounts.DeadLink:
        return _link_page(visit, None, 410)


@routes.post("/teach/link/{token}", Access.PUBLIC)
def use_link(visit: Visit) -> Response:
    database, now, link = visit.database, visit.now, None
    try:
        link = accounts.live_link(database, visit.path["token"], now)
        if link.course and visit.staff:
            accounts.accept_invitation(database, link, visit.staff, now)
        elif not _may_try(visit, link.token_hash):
            return _link_page(visit, link, 429, _TOO_MANY)
        elif link.account:
            visit.sign_in(accounts.reset_password(database, link, _new_password(visit), now))
        else:
            email, name, password = visit.field("email"), visit.field("name"), _new_password(visit)
            visit.sign_in(
                accounts.create_account(database, link, email=email, name=name, password=password, now=now)
            )
    except accounts.DeadLink:
        return _link_page(visit, None, 410)
    except QuizgenError as error:
        return _link_page(visit, link, 400, str(error))
    return redirect(f"/teach/{link.course.id}" if link.course else "/teach")


@routes.get("/teach/password", Access.ACCOUNT)
def ask_for_new_password(visit: Visit) -> Response:
    return visit.page("teach/password.html", problem="")


@routes.post("/teach/password", Access.ACCOUNT)
def change_password(visit: Visit) -> Response:
    if not _may_try(visit, visit.account.email):
        return visit.page("teach/password.html", 429, problem=_TOO_MANY)
    try:
        accounts.change_password(visit.database, visit.account, visit.field("old"), _new_password(visit))
    except QuizgenError as error:
        return visit.page("teach/password.html", 400, problem=str(error))
    visit.sign_in(visit.account)
    return redirect("/teach/password?done=changed")


def _link_page(visit: Visit, link: Link | None, status: int = 200, problem: str = "") -> Response:
    return visit.page("teach/link.html", status, link=link, problem=problem)


def _new_password(visit: Visit) -> str:
    if visit.field("password") != visit.field("again"):
        raise QuizgenError("The two passwords differ. Type them again.")
    return visit.field("password")


def _may_try(visit: Visit, email: str) -> bool:
    """One address is stopped first, so it cannot by itself lock an instructor out."""
    who, where = hashed(accounts.tidy_email(email)), visit.request.client and visit.request.client.host
    keys = ((who, where), who, where)
    return all(limiter.allows(key) for limiter, key in zip(visit.site.password_tries, keys, strict=True))
