"""A registered platform, and a course that is linked to one of its own."""

import warnings
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from quizgen.course import reviewing
from quizgen.course.lti_courier import Courier
from quizgen.store import staff
from quizgen.store.lti_platforms import all_platforms
from quizgen.store.work import Override
from tests.web.lti.campus import TEACHER, ZOE, Visitor
from tests.web.lti.peer import Peer, key_pair
from tests.web.marking_desk import AT_ONCE, CONCLUSION, hand_in, soup
from tests.web.sitting import SLOPE

QUESTIONS = "[{template: compute-b, points: 5}, {template: write-conclusion, points: 5}]"


@pytest.fixture(autouse=True)
def without_the_peers_warnings():
    warnings.filterwarnings("ignore", module="lti1p3platform")


@pytest.fixture(autouse=True)
def one_key_for_all_tests(monkeypatch):
    pem = key_pair("tool").export_to_pem(private_key=True, password=None).decode()
    monkeypatch.setattr("quizgen.course.lti_site.new_private_key", lambda: pem)


@pytest.fixture
def school(school, database):
    """Its instructor is the site's owner, being the first to have a password."""
    with database.writing() as connection:
        staff.store_password(connection, school.instructor, "no password has this hash")
    return school


@pytest.fixture
def new_peer(client, site):
    with ExitStack() as running:

        def new_peer(rules="moodle"):
            peer = running.enter_context(Peer(site.url, rules))
            peer.registration.set_tool_key_set(client().get("/lti/jwks").json())
            assert client("instructor").post("/platforms", data=peer.form).status_code == 303
            return peer

        running.callback(site.gateways.close)
        yield new_peer


@pytest.fixture
def peer(new_peer, request):
    return new_peer(getattr(request, "param", "moodle"))


@pytest.fixture
def visitor(app, peer):
    return lambda its_peer=peer: Visitor(app, its_peer)


@pytest.fixture
def linking_code(client):
    def linking_code(course, role="instructor"):
        return soup(client(role).post(f"/teach/{course.id}/course-page/code")).select_one("#code").text

    return linking_code


@pytest.fixture
def lecturer(visitor, school, linking_code):
    """The browser of an instructor who has linked the school's course."""
    browser = visitor()
    reply = browser.answer(browser.launch(TEACHER), code=linking_code(school.course))
    assert reply.url.path == f"/teach/{school.course.id}/course-page"
    return browser


@pytest.fixture
def term(lecturer, visitor, set_quiz, database, site, clock, school, peer):
    """A linked quiz that is out of 10, and the things that happen to it."""
    quiz = set_quiz(QUESTIONS, attempts=2, **AT_ONCE)
    courier = Courier(database, 1, clock)
    peer.asked.clear()

    with database.reading() as connection:
        gateway = site.gateways.to(all_platforms(connection)[1])

    def sit(user, answers=None, number=1):
        browser = visitor()
        assert browser.launch(user, custom={"quiz": "week"}).url.path == f"/quizzes/{quiz.id}"
        return hand_in(browser, quiz, answers or {SLOPE: "99999"}, number)

    def give(score, student=ZOE.number, column=CONCLUSION):
        ruling = None if score is None else Override(score, "Read.", "ann")
        reviewing.override(database, quiz, student, column, ruling, now=clock())

    def deliver(by=courier, **after):
        clock.advance(**after or {"minutes": 6})
        by.find_changes()
        while by.send_next(gateway):
            pass
        return {user: mark for (_, user), mark in peer.gradebook.items()}

    def find_columns(**after):
        clock.advance(**after or {"minutes": 6})
        courier.find_columns(gateway)

    def reasons():
        page = soup(lecturer.get(f"/teach/{school.course.id}/course-page/links/1"))
        return " ".join(" ".join(row.text.split()) for row in page.select("tbody tr"))

    def try_again():
        lecturer.post(f"/teach/{school.course.id}/course-page/links/1/send")

    return SimpleNamespace(
        quiz=quiz,
        courier=courier,
        sit=sit,
        give=give,
        deliver=deliver,
        find_columns=find_columns,
        reasons=reasons,
        try_again=try_again,
    )
