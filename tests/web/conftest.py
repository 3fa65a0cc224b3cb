"""A course on a real database, with clients in every role, a live server and a real browser."""

import shutil
import threading
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from random import Random
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

from quizgen.course.assigning import assign
from quizgen.questions.quiz import load_quiz
from quizgen.store import courses, people
from quizgen.store.assignments import Terms
from quizgen.store.database import open_database
from quizgen.store.group_commit import GroupCommitDatabase
from quizgen.web.app import create_app
from quizgen.web.server import listen, server_for
from quizgen.web.site import Site
from tests.web.teaching import Teacher

STUDENTS = [
    ("00412907", "Zoë Abellard", "zoe@example.edu"),
    ("20260117", "Wei <b>Chen</b>", "wei@example.edu"),
]
ROLES = ("stranger", "student", "classmate", "marker", "instructor", "outsider")
CSRF = "t" * 43


@dataclass
class Clock:
    now: datetime = datetime(2027, 3, 1, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **by):
        self.now += timedelta(**by)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """A SQLite file to copy, which is far quicker than running the migrations for each test."""
    path = tmp_path_factory.mktemp("empty") / "web.db"
    with open_database(str(path), create=True):
        return path


@pytest.fixture
def database(request, tmp_path, empty_database):
    """SQLite, or both databases for a test that also asks for `db`."""
    has_db = "db" in request.fixturenames
    address = request.getfixturevalue("db") if has_db else str(shutil.copy(empty_database, tmp_path))
    with open_database(address, create=True) as opened:
        shared = GroupCommitDatabase(opened.address)
    yield shared
    shared.engine.dispose()


@pytest.fixture
def school(database, clock):
    """A course with someone in each role. The outsider is the instructor of another course."""
    with database.writing() as connection:
        course, other = (courses.open_course(connection, name, clock()) for name in ("Stats 101", "Other"))
        courses.add_students(connection, course, STUDENTS)
        student, classmate = courses.students_of(connection, course)
        staff = {}
        for name, where, role in (
            ("marker", course, "marker"),
            ("instructor", course, "instructor"),
            ("outsider", other, "instructor"),
        ):
            staff[name] = people.add_account(connection, f"{name}@example.edu", name.title(), None, clock())
            people.give_role(connection, where, staff[name], role)
    return SimpleNamespace(course=course, other_course=other, student=student, classmate=classmate, **staff)


@pytest.fixture
def set_quiz(database, school, clock, tmp_path):
    """Assigns "week", which is open for two hours from now unless `terms` say otherwise."""

    def set_quiz(questions="[compute-b, find-intercept]", **terms):
        path = tmp_path / "week.yaml"
        path.write_text(f"title: Week 3\ncourse: Stats 101\nquestions: {questions}\n")
        terms = Terms(**{"opens_at": clock(), "closes_at": clock() + timedelta(hours=2), **terms})
        return assign(database, load_quiz(path), [], terms, course="Stats 101", now=clock()).quiz

    return set_quiz


@pytest.fixture
def site(database, clock):
    return Site(database, clock, "http://127.0.0.1")


@pytest.fixture
def app(site):
    return create_app(site)


@pytest.fixture
def cookies_of(database, school, clock):
    def cookies_of(role):
        if role == "stranger":
            return {}
        with database.writing() as connection:
            token = people.start_session(connection, getattr(school, role), clock())
        return {"quizgen_student" if role in ("student", "classmate") else "quizgen_staff": token}

    return cookies_of


@pytest.fixture
def client(app, cookies_of):
    """`client(role)` is signed in, passes the CSRF check and follows no redirect."""

    def client(role="stranger"):
        made = TestClient(app, "http://127.0.0.1", follow_redirects=False, headers={"X-CSRF-Token": CSRF})
        for name, value in {**cookies_of(role), "quizgen_csrf": CSRF}.items():
            made.cookies.set(name, value, domain="127.0.0.1")
        return made

    return client


@pytest.fixture(params=ROLES)
def role(request):
    return request.param


@pytest.fixture
def live(app):
    """The address of the app, served on loopback from a thread."""
    server = server_for(app)
    with listen("127.0.0.1", 0) as socket:
        thread = threading.Thread(target=server.run, args=([socket],))
        url = f"http://127.0.0.1:{socket.getsockname()[1]}"
        thread.start()
        yield url
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def chromium():
    """One to a module, since two copies of Playwright cannot run in one thread."""
    path = shutil.which("chromium")
    if path is None:
        pytest.skip("chromium is not on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def browse(chromium, live, cookies_of):
    """`browse(role, path)` is a page in a browser of its own. A script error or a policy breach fails."""
    contexts, trouble = [], []

    def browse(role="stranger", path=None, *, width=1100, url=live, **options):
        context = chromium.new_context(base_url=url, viewport={"width": width, "height": 800}, **options)
        contexts.append(context)
        context.set_default_timeout(30_000)
        context.add_cookies(
            [{"name": name, "value": value, "url": url} for name, value in cookies_of(role).items()]
        )
        context.on("weberror", lambda error: trouble.append(error.error))
        context.on(
            "console", lambda said: "Content Security Policy" in said.text and trouble.append(said.text)
        )
        context.on("request", lambda asked: asked.url.startswith(url) or trouble.append(asked.url))
        page = context.new_page()
        if path:
            page.goto(path)
        return page

    yield browse
    for context in contexts:
        context.close()
    assert trouble == []


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` fails on a WCAG 2.2 AA violation, or if the page scrolls sideways."""
    source = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

    def axe(page):
        page.evaluate(source)
        found = page.evaluate("tags => axe.run({runOnly: tags, resultTypes: ['violations']})", tags)[
            "violations"
        ]
        assert [(one["id"], node["html"]) for one in found for node in one["nodes"]] == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return axe


@pytest.fixture
def seeded_practice(monkeypatch):
    """Practice draws the same questions in every run."""
    random = Random(1)
    seeded = SimpleNamespace(token_bytes=random.randbytes, randbits=random.getrandbits)
    monkeypatch.setattr("quizgen.course.practice_rounds.secrets", seeded)


@pytest.fixture
def teacher(client, school):
    return Teacher(client("instructor"), school.course)
