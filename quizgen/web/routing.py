"""Declare routes, each with who may use it, and run them behind the checks that this implies."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar
from urllib.parse import urlencode, urlsplit

from anyio import CapacityLimiter, to_thread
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
from quizgen.web.visit import LAUNCH, Visit, redirect

Handler = Callable[[Visit], Response]
# A handler may have further, optional arguments, for another that shows its page again.
Page = TypeVar("Page", bound=Handler)

STUDENT_SIGN_IN, STAFF_SIGN_IN = "/sign-in", "/teach/sign-in"
_LARGEST_ID = 2**31 - 1
_ONE_COURSE_ONLY = (
    "You came in from a course page, which opens that course only. Open quizgen from the other course's "
    "page, or sign out and sign in with your password."
)


class Access(Enum):
    PUBLIC = "anyone"
    PLATFORM = "anyone, from another site's page too: the route must check for itself who sent them"
    STUDENT = "a student who is signed in"
    ACCOUNT = "any member of staff who has signed in with a password"
    OWNER = "the site's first account, signed in with its password"
    MARKER = "a marker or an instructor of the course in the path"
    INSTRUCTOR = "an instructor of the course in the path"

    @property
    def is_open(self) -> bool:
        return self in (Access.PUBLIC, Access.PLATFORM)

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
    # A GET that waits for the database's write lock, as a POST does.
    writes: bool = False
    # It may wait on a learning platform.
    calls_out: bool = False

    def __post_init__(self) -> None:
        if self.access.is_by_course != ("{course_id:int}" in self.path):
            raise ValueError(
                f"{self.path}: {{course_id:int}} goes with MARKER or INSTRUCTOR access, and only so"
            )
        if self.upload and (self.access.is_open or self.access is Access.STUDENT):
            raise ValueError(f"{self.path}: only staff may upload")

    async def respond(self, request: Request) -> Response:
        visit = Visit(request)
        visit.site.requests_so_far += 1
        threads = self._threads(visit)
        try:
            if self.upload:
                # A stranger's large body is never read.
                await to_thread.run_sync(self._admit, visit, limiter=threads)
            if self.method == "POST":
                await _receive(visit, MAX_UPLOAD if self.upload else MAX_BODY)
            response = await to_thread.run_sync(self._run, visit, threads, limiter=threads)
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
        return visit.finished(response)

    def _threads(self, visit: Visit) -> CapacityLimiter:
        site = visit.site
        if self.calls_out:
            return site.callers
        if self.method != "GET" or self.writes:
            return site.writers
        return site.single_file if visit.is_in_a_crowd and self.access is Access.STUDENT else site.readers

    def _run(self, visit: Visit, threads: CapacityLimiter) -> Response:
        if threads is visit.site.single_file:
            visit.site.give_way_to_saves()
        if not self.upload:
            self._admit(visit)
        if self.method == "POST" and self.access is not Access.PLATFORM:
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
        if not self.access.is_open and not (
            visit.enrolment if self.access is Access.STUDENT else visit.staff
        ):
            raise HTTPException(401)
        if visit.launched and self.access in (Access.ACCOUNT, Access.OWNER):
            if (self.method, self.path) == ("GET", "/teach"):
                raise HTTPException(303, headers={"Location": f"/teach/{visit.launched.course.id}"})
            raise HTTPException(403, _ONE_COURSE_ONLY)
        if self.access is Access.OWNER and not visit.is_owner:
            raise HTTPException(403, "Only the person who set up this quizgen site can do this.")
        if any(isinstance(value, int) and value > _LARGEST_ID for value in visit.path.values()):
            raise HTTPException(404)
        if self.access.is_by_course:
            with visit.database.reading() as connection:
                roles = roles_of(connection, visit.account)
            visit.teaching = next(
                (one for one in roles.items() if one[0].id == visit.path["course_id"]), None
            )
            if visit.launched and visit.launched.course.id != visit.path["course_id"]:
                raise HTTPException(403, _ONE_COURSE_ONLY)
            if not visit.teaching:
                raise HTTPException(404)
            if self.access is Access.INSTRUCTOR and visit.teaching[1] != "instructor":
                raise HTTPException(403, "Markers cannot do this. Ask an instructor of the course.")

    def _refusal(self, visit: Visit, error: HTTPException) -> Response:
        if error.status_code == 303 and error.headers:
            return redirect(error.headers["Location"])
        if error.status_code == 401 and not wants_json(visit.request):
            is_students = self.access in (Access.STUDENT, Access.PUBLIC)
            door = STUDENT_SIGN_IN if is_students else STAFF_SIGN_IN
            if self.method == "POST" and (
                visit.cookie("student" if is_students else "staff") or visit.cookie(LAUNCH)
            ):
                # A redirect would throw away what was typed. From here, a reload sends it again.
                return visit.page("signed_out.html", 401, door=door)
            back = f"?{urlencode({'next': visit.request.url.path})}" if self.method == "GET" else ""
            return redirect(door + back)
        return failure(visit, error.status_code, error.detail)


class Routes(list[Endpoint]):
    """A module's routes. A handler is a plain function, and runs in a thread."""

    def get(self, path: str, access: Access, *, writes: bool = False) -> Callable[[Page], Page]:
        return self._adding("GET", path, access, writes=writes)

    def post(
        self, path: str, access: Access, *, upload: bool = False, calls_out: bool = False
    ) -> Callable[[Page], Page]:
        return self._adding("POST", path, access, upload=upload, calls_out=calls_out)

    def _adding(self, method: str, path: str, access: Access, **how: bool) -> Callable[[Page], Page]:
        def add(handler: Page) -> Page:
            self.append(Endpoint(method, path, access, handler, **how))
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
    sent = (headers.get("x-csrf-token") or visit.field("csrf")).encode(errors="replace")
    expected = filter(None, map(visit.cookie, ("csrf", f"{LAUNCH}_csrf")))
    is_ours = (
        origin == visit.site.url or origin == f"{urlsplit(visit.site.url).scheme}://{headers.get('host')}"
    )
    if not (is_ours and any(secrets.compare_digest(sent, one.encode()) for one in expected)):
        raise HTTPException(
            403, "This form is out of date, or cookies are off. Go back, reload and try again."
        )
