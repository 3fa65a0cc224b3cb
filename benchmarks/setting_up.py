"""Setting up a large class in the web app."""

import html
import io
import re
import zipfile
from functools import partial
from tempfile import TemporaryDirectory

from starlette.testclient import TestClient

from benchmarks import instructor_pages
from benchmarks.instructor_pages import CSRF, URL, timed
from quizgen.course.accounts import set_up_token
from quizgen.store.database import open_database
from quizgen.store.group_commit import GroupCommitDatabase
from quizgen.web.app import create_app
from quizgen.web.site import Site, system_clock

COURSE, QUIZ = "/teach/1", "/teach/1/quizzes/1"


def set_up(browser: TestClient, token: str | None, size: int) -> None:
    once = partial(instructor_pages.once, browser)
    password = dict.fromkeys(("password", "again"), "only for a benchmark")
    once("first account", f"/teach/link/{token}", data={"name": "A", "email": "a@example.org", **password})
    once("new course", "/teach", data={"title": "Large", "time_zone": "UTC", "notation": "prediction"})
    roster = "id,name,email\n" + "".join(f"S{n},Student {n},s{n}@example.org\n" for n in range(size))
    preview = once("roster, read", f"{COURSE}/roster", files={"files": ("class.csv", roster.encode())})
    (carried,) = re.findall(r'name="carried" value="([^"]+)', preview.decode())
    once(
        "roster, confirmed", f"{COURSE}/roster", data={"carried": html.unescape(carried), "confirmed": "yes"}
    )
    once("sign-in links", f"{COURSE}/links")
    once("a ready quiz", f"{COURSE}/drafts", data={"like": "week-2-least-squares"})
    terms = {"counts": "highest", "show_marks": "hidden", "show_solutions": "hidden"}
    once("assign", f"{COURSE}/drafts/1/assign", data=terms)
    once("a latecomer", f"{COURSE}/students", data={"roster_id": "late"})
    once("make papers", f"{QUIZ}/papers")
    with zipfile.ZipFile(io.BytesIO(once("their zip", f"{QUIZ}/papers.zip", "GET"))) as archive:
        key = archive.read("instructor/key.csv")
    once("mark a full sheet", f"{QUIZ}/answers", files={"files": ("key.csv", key)})
    for name, path in {
        "the course's quizzes": COURSE,
        "students": f"{COURSE}/students",
        "the bank": f"{COURSE}/bank",
        "a quiz's overview": QUIZ,
        **{f"its {tab} tab": f"{QUIZ}/{tab}" for tab in ("edit", "try", "assign", "papers")},
    }.items():
        timed(browser, name, path)


def measure(size: int) -> None:
    with TemporaryDirectory() as folder, open_database(f"{folder}/marks.db", create=True) as opened:
        database = GroupCommitDatabase(opened.address)
        app = create_app(Site(database, system_clock, URL))
        browser = TestClient(app, URL, cookies={"quizgen_csrf": CSRF}, headers={"X-CSRF-Token": CSRF})
        set_up(browser, set_up_token(database, system_clock()), size)
        database.engine.dispose()
