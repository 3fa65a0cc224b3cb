"""Declare routes, each with who may use it, and run them behind the checks that this implies."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar
from urllib.parse import urlencode, urlsplit

from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Message

from quizgen.course.attempting import NoSuchAttempt
from quizgen.errors import QuizgenError
from quizgen.store.address import StorageError
from quizgen.store.people import roles_of
from quizgen.web.failures import failure, wants_json
from quizgen.web.limits import MAX_BODY, MAX_FIELDS, MAX_UPLOAD
from quizgen.web.visit import Visit, redirect

Handler = Callable[[Visit], Response]
# A handler may have further, optional arguments, for another that shows its page again.
Page = TypeVar("Page", bound=Handler)

STUDENT_SIGN_IN, STAFF_SIGN_IN = "/sign-in", "/teach/sign-in"
_LARGEST_ID = 2**31 - 1


class Access(Enum):
    PUBLIC = "anyone"
    STUDENT = "a student who is signed in"
    ACCOUNT = "any member of staff who is signed in"
    MARKER = "a marker or an instructor of the course in the path"
    INSTRUCTOR = "an instructor of the course in the path"

    @property
    def is_by_course(self) -> bool:
        return self in (Access.MARKER, Access.INSTRUCTOR)


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str
    access: Access
    handler: Handler
    upload: bool = False

    def __post_init__(self) -> None:
        if self.access.is_by_course != ("{course_id:int}" in self.path):
            raise ValueError(
                f"{self.path}: {{course_id:int}} goes with MARKER or INSTRUCTOR access, and only so"
            )
        if self.upload and self.access in (Access.PUBLIC, Access.STUDENT):
            raise ValueError(f"{self.path}: only staff may upload")

    async def respond(self, request: Request) -> Response:
        visit = Visit(request)
        threads = visit.site.readers if self.method == "GET" else visit.site.writers
        try:
            if self.upload:
                # A stranger's large body is never read.
                await to_thread.run_sync(self._admit, visit, limiter=threads)
            if self.method == "POST":
                await _receive(visit, MAX_UPLOAD if self.upload else MAX_BODY)
            response = await to_thread.run_sync(self._run, visit, limiter=threads)
        except HTTPException as error:
            response = self._refusal(visit, error)
        except NoSuchAttempt:
            response = failure(visit, 404)
        except ClientDisconnect:
            response = Response(status_code=400)
        except StorageError as error:
            logging.getLogger("quizgen").error("%s", error)
            response = failure(visit, 503)
        except QuizgenError as error:
            response = failure(visit, 400, str(error))
        finally:
            await visit.form.close()
        return visit.with_cookies(response)

    def _run(self, visit: Visit) -> Response:
        if not self.upload:
            self._admit(visit)
        if self.method == "POST":
            _check_origin_and_token(visit)
        return self.handler(visit)

    def _admit(self, visit: Visit) -> None:
        visit.identify()
        site, client = visit.site, visit.request.client
        person = visit.staff or (visit.enrolment and visit.student)
        if not (
            site.per_person.allows(person) if person else site.per_address.allows(client and client.host)
        ):
            raise HTTPException(429)
        if self.access is not Access.PUBLIC and not (
            visit.enrolment if self.access is Access.STUDENT else visit.staff
        ):
            raise HTTPException(401)
        if any(isinstance(value, int) and value > _LARGEST_ID for value in visit.path.values()):
            raise HTTPException(404)
        if self.access.is_by_course:
            with visit.database.reading() as connection:
                roles = roles_of(connection, visit.account)
            visit.teaching = next(
                (one for one in roles.items() if one[0].id == visit.path["course_id"]), None
            )
            if not visit.teaching:
                raise HTTPException(404)
            if self.access is Access.INSTRUCTOR and visit.teaching[1] != "instructor":
                raise HTTPException(403, "Markers cannot do this. Ask an instructor of the course.")

    def _refusal(self, visit: Visit, error: HTTPException) -> Response:
        if error.status_code == 401 and not wants_json(visit.request):
            is_students = self.access in (Access.STUDENT, Access.PUBLIC)
            door = STUDENT_SIGN_IN if is_students else STAFF_SIGN_IN
            if self.method == "POST" and visit.cookie("student" if is_students else "staff"):
                # A redirect would throw away what was typed. From here, a reload sends it again.
                return visit.page("signed_out.html", 401, door=door)
            back = f"?{urlencode({'next': visit.request.url.path})}" if self.method == "GET" else ""
            return redirect(door + back)
        return failure(visit, error.status_code, error.detail)


class Routes(list[Endpoint]):
    """A module's routes. A handler is a plain function, and runs in a thread."""

    def get(self, path: str, access: Access) -> Callable[[Page], Page]:
        return self._adding("GET", path, access, upload=False)

    def post(self, path: str, access: Access, *, upload: bool = False) -> Callable[[Page], Page]:
        return self._adding("POST", path, access, upload=upload)

    def _adding(self, method: str, path: str, access: Access, *, upload: bool) -> Callable[[Page], Page]:
        def add(handler: Page) -> Page:
            self.append(Endpoint(method, path, access, handler, upload))
            return handler

        return add


async def _receive(visit: Visit, limit: int) -> None:
    too_large = HTTPException(413, f"The most that can be sent here is {limit // 1_000_000} MB.")
    declared = visit.request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limit:
        raise too_large
    received = 0

    async def counting() -> Message:
        nonlocal received
        message = await visit.request.receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise too_large
        return message

    request = Request(visit.request.scope, counting)
    if request.headers.get("content-type", "").startswith("application/json"):
        visit.body = await request.body()
    else:
        visit.form = await request.form(max_fields=MAX_FIELDS, max_part_size=limit)
    # The time of a request is when all of it had arrived, so that a slow sender gains nothing.
    visit.now = visit.site.clock()


def _check_origin_and_token(visit: Visit) -> None:
    headers = visit.request.headers
    origin = headers.get("origin", visit.site.url)
    sent, expected = headers.get("x-csrf-token") or visit.field("csrf"), visit.cookie("csrf")
    is_ours = (
        origin == visit.site.url or origin == f"{urlsplit(visit.site.url).scheme}://{headers.get('host')}"
    )
    if not (
        is_ours and expected and secrets.compare_digest(sent.encode(errors="replace"), expected.encode())
    ):
        raise HTTPException(
            403, "This form is out of date, or cookies are off. Go back, reload and try again."
        )
