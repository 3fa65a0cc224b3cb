"""One request as a route sees it: who is asking, what they sent, and ways to reply."""

import re
import secrets
from typing import TypeVar
from urllib.parse import quote

from pydantic import BaseModel, ValidationError
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from quizgen.store import people
from quizgen.store.courses import Course, Student
from quizgen.store.people import Account, Role
from quizgen.web.site import Site
from quizgen.web.templating import environment

Model = TypeVar("Model", bound=BaseModel)


class Visit:
    def __init__(self, request: Request) -> None:
        self.request = request
        self.site: Site = request.app.state.site
        self.database = self.site.database
        self.now = self.site.clock()
        self.path = request.path_params
        self.query = request.query_params
        self.body = b""
        self.form = FormData()
        # A browser can hold both sessions, so an instructor can see what a student sees.
        self.enrolment: tuple[Student, Course] | None = None
        self.staff: Account | None = None
        # The course in the path, for a marker's or an instructor's route.
        self.teaching: tuple[Course, Role] | None = None
        self._cookies_to_set: dict[str, str] = {}

    def identify(self) -> None:
        student_token, staff_token = self.cookie("student"), self.cookie("staff")
        if student_token or staff_token:
            with self.database.reading() as connection:
                if student_token:
                    self.enrolment = people.student_of_session(connection, student_token, self.now)
                if staff_token:
                    self.staff = people.account_of_session(connection, staff_token, self.now)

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
        if not re.fullmatch(r"[A-Za-z0-9_-]{43}", self.cookie("csrf")):
            self._cookies_to_set["csrf"] = secrets.token_urlsafe(32)
        return self.cookie("csrf")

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
            self._cookies_to_set[purpose] = people.start_session(connection, who, self.now)

    def sign_out(self) -> None:
        with self.database.writing() as connection:
            for purpose in ("student", "staff"):
                people.end_session(connection, self.cookie(purpose))
                self._cookies_to_set[purpose] = ""

    def page(self, template: str, status: int = 200, /, **values: object) -> Response:
        html = environment().get_template(template).render(visit=self, **values)
        return HTMLResponse(html.encode(errors="replace"), status)

    def with_cookies(self, response: Response) -> Response:
        """They end when the browser closes, since students share computers."""
        for purpose, value in self._cookies_to_set.items():
            response.set_cookie(
                self.site.cookie_name(purpose),
                value,
                max_age=None if value else 0,
                secure=self.site.is_secure,
                httponly=True,
                samesite="lax",
            )
        return response


def redirect(path: str) -> Response:
    return RedirectResponse(path, 303)


def local_path(wanted: str, otherwise: str) -> str:
    """`wanted` if it cannot lead to another site."""
    return wanted if re.fullmatch(r"(/[\w.-]+)+/?(\?[\w=&%+.-]*)?", wanted, re.ASCII) else otherwise


def download(data: bytes, file_name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(file_name, safe='', errors='replace')}"
    return Response(data, media_type=media_type, headers={"Content-Disposition": disposition})
