"""A registered platform, and a course that is linked to one of its own."""

import warnings
from contextlib import ExitStack

import pytest

from quizgen.store import staff
from tests.web.lti.campus import TEACHER, Visitor
from tests.web.lti.peer import Peer, key_pair
from tests.web.marking_desk import soup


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
