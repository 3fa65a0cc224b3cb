"""One request as a route sees it: who is asking, what they sent, and ways to reply."""

import re
import secrets
from typing import TypeVar
from urllib.parse import quote

from pydantic import BaseModel, ValidationError
from sqlalchemy import Connection
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from quizgen.lti.people import LaunchRole
from quizgen.lti.platforms import origins_of
from quizgen.store import lti_people, people
from quizgen.store.courses import Course, Student
from quizgen.store.lti_people import Launched
from quizgen.store.lti_platforms import enabled_platforms
from quizgen.store.people import FIRST_ACCOUNT, Account, Role
from quizgen.web.headers import policy
from quizgen.web.site import Site
from quizgen.web.templating import environment

Model = TypeVar("Model", bound=BaseModel)

# A cookie whose purpose begins so also works in a platform's frame.
LAUNCH = "launch"
# Invitations and resets are for password accounts, so a launch counts for nothing there.
_ACCOUNT_LINKS = "/teach/link/"


class Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.site: Site = request.app.state.site
        self.database = self.site.database
        self.now = self.site.clock()
        self.path = request.path_params
        self.query = request.query_params
        # Other requests were queuing when it arrived.
        self.is_in_a_crowd = self.site.is_crowded
        self.body = b""
        self.form = FormData()
        # A browser can hold both sessions, so an instructor can see what a student sees.
        self.enrolment: tuple[Student, Course] | None = None
        self.staff: Account | None = None
        # The course in the path, for a marker's or an instructor's route.
        self.teaching: tuple[Course, Role] | None = None
        # The first account, which set the site up.
        self.is_owner = False
        # A session that a platform opened, for one course. While it lasts, the browser's others do not count.
        self.launched: Launched | None = None
        # The origins that may frame the reply, and those to which its forms may post.
        self.framed_by: tuple[str, ...] = ()
        self.posts_to: tuple[str, ...] = ()
        self._cookies_to_set: dict[str, str] = {}
        self._cookie_seconds: dict[str, int | None] = {}

    def identify(self) -> None:
        if any(map(self.cookie, ("student", "staff", f"{LAUNCH}_csrf", LAUNCH))):
            with self.database.reading() as connection:
                self._identify(connection)

    def _identify(self, connection: Connection) -> None:
        if token := self.cookie(LAUNCH):
            self.launched = lti_people.launched_session(connection, token, self.now)
        if self.launched:
            who, self.framed_by = self.launched.who, origins_of(self.launched.sites)
            if isinstance(who, Student):
                self.enrolment = who, self.launched.course
            elif not self.request.url.path.startswith(_ACCOUNT_LINKS):
                self.staff = who
            return
        if token := self.cookie("student"):
            self.enrolment = people.student_of_session(connection, token, self.now)
        if token := self.cookie("staff"):
            self.staff = people.account_of_session(connection, token, self.now)
            self.is_owner = self.staff is not None and self.staff.id == connection.scalar(FIRST_ACCOUNT)
        if self.was_launched:
            self.allow_any_platforms_frame(connection)

    def allow_any_platforms_frame(self, connection: Connection) -> None:
        """For a page that says what has gone wrong, when it is not known whose frame it is in."""
        self.framed_by = origins_of(
            site for one in enabled_platforms(connection).values() for site in one.sites
        )

    @property
    def was_launched(self) -> bool:
        """This browser came in from a platform, and is no longer signed in."""
        return bool(self.cookie(f"{LAUNCH}_csrf")) and not (self.launched or self.enrolment or self.staff)

    @property
    def student(self) -> Student:
        assert self.enrolment, "only a student's route is sure to have a student"
        return self.enrolment[0]

    @property
    def account(self) -> Account:
        assert self.staff, "only a route for staff is sure to have an account"
        return self.staff

    @property
    def course(self) -> Course:
        """The course in the path on a route for staff, and otherwise the student's."""
        if self.teaching:
            return self.teaching[0]
        assert self.enrolment, "this route has no course"
        return self.enrolment[1]

    @property
    def csrf(self) -> str:
        """It belongs to the browser, not to the session, so an open page outlives a new sign-in."""
        return self.token_in(f"{LAUNCH}_csrf" if self.cookie(f"{LAUNCH}_csrf") else "csrf")

    def token_in(self, purpose: str) -> str:
        """The random token in a cookie, which is set if there is none."""
        if not re.fullmatch(r"[A-Za-z0-9_-]{43}", self.cookie(purpose)):
            self.set_cookie(purpose, secrets.token_urlsafe(32))
        return self.cookie(purpose)

    def set_cookie(self, purpose: str, value: str, seconds: int | None = None) -> None:
        """An empty value removes it. Most end when the browser closes, since students share computers."""
        self._cookies_to_set[purpose] = value
        self._cookie_seconds[purpose] = seconds if value else 0

    def cookie(self, purpose: str) -> str:
        return self._cookies_to_set.get(purpose, self.request.cookies.get(self.site.cookie_name(purpose), ""))

    def field(self, name: str) -> str:
        value = self.form.get(name, "")
        return value if isinstance(value, str) else ""

    def file(self, name: str) -> UploadFile | None:
        value = self.form.get(name)
        return value if isinstance(value, UploadFile) and value.filename else None

    def json(self, model: type[Model]) -> Model:
        try:
            return model.model_validate_json(self.body)
        except ValidationError:
            raise HTTPException(400) from None

    def sign_in(self, who: Student | Account) -> None:
        purpose = "student" if isinstance(who, Student) else "staff"
        with self.database.writing() as connection:
            people.end_session(connection, self.cookie(purpose))
            self.set_cookie(purpose, people.start_session(connection, who, self.now))
            self._end_launched_session(connection)

    def sign_in_by_launch(self, course: Course, who: Student | Account, role: LaunchRole) -> None:
        with self.database.writing() as connection:
            self._end_launched_session(connection)
            self.set_cookie(
                LAUNCH, lti_people.start_launched_session(connection, course, who, role, self.now)
            )

    def sign_out(self) -> None:
        with self.database.writing() as connection:
            for purpose in ("student", "staff"):
                people.end_session(connection, self.cookie(purpose))
                self.set_cookie(purpose, "")
            self._end_launched_session(connection)

    def _end_launched_session(self, connection: Connection) -> None:
        if token := self.cookie(LAUNCH):
            lti_people.end_launched_session(connection, token)
            self.set_cookie(LAUNCH, "")

    def page(self, template: str, status: int = 200, /, **values: object) -> Response:
        html = environment().get_template(template).render(visit=self, **values)
        return HTMLResponse(html.encode(errors="replace"), status)

    def finished(self, response: Response) -> Response:
        """With its cookies, and with leave to be framed if it has any."""
        if self.framed_by:
            response.headers["Content-Security-Policy"] = policy(self.framed_by, self.posts_to)
            # A platform that opens a window of its own must be able to hear back from it.
            response.headers["Cross-Origin-Opener-Policy"] = "unsafe-none"
        for purpose, value in self._cookies_to_set.items():
            crosses_sites = purpose.startswith(LAUNCH)
            response.set_cookie(
                self.site.cookie_name(purpose),
                value,
                max_age=self._cookie_seconds[purpose],
                secure=self.site.is_secure or crosses_sites,
                httponly=True,
                samesite="none" if crosses_sites else "lax",
            )
            if crosses_sites:
                # Browsers that block third-party cookies keep these. Starlette says so only on Python 3.14.
                name, cookie = response.raw_headers[-1]
                response.raw_headers[-1] = name, cookie + b"; Partitioned"
        return response


def redirect(path: str) -> Response:
    return RedirectResponse(path, 303)


def local_path(wanted: str, otherwise: str) -> str:
    """`wanted` if it cannot lead to another site."""
    return wanted if re.fullmatch(r"(/[\w.-]+)+/?(\?[\w=&%+.-]*)?", wanted, re.ASCII) else otherwise


def download(data: bytes, file_name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file_name, safe='', errors='replace')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})
