"""People who come in from the platform, without a real browser."""

import re
import time
from urllib.parse import parse_qsl, urlsplit

from starlette.testclient import TestClient

from tests.web.lti.peer import ROLE, Errand, User
from tests.web.marking_desk import soup

TEACHER = User("t1", "Dr Okafor", "instructor@example.edu", roles=(f"{ROLE}#Instructor",))
ASSISTANT = User("t2", "Tam", roles=(f"{ROLE}#Instructor", f"{ROLE}/Instructor#TeachingAssistant"))
# The two who are on the roster.
ZOE = User("s1", "Zoe A.", number="00412907")
WEI = User("s2", "Wei Chen", "Wei@Example.edu")


class Visitor(TestClient):
    def __init__(self, app, peer):
        # Its cookie jar, unlike a browser's, keeps secure cookies from plain HTTP even on loopback.
        super().__init__(app, "https://127.0.0.1", follow_redirects=False)
        self.peer = peer

    def signed_form(self, errand):
        checking = self.get(self.peer.login_url(errand).removeprefix("http://127.0.0.1"))
        asking = urlsplit(self.get(checking.headers["location"]).headers["location"])
        assert asking.geturl().startswith(f"{self.peer.url}/auth?")
        return self.peer.launch_form(dict(parse_qsl(asking.query)))

    def send_form(self, form):
        reply = self.post("/lti/launch", data=form, follow_redirects=True)
        self.headers["X-CSRF-Token"] = re.search(r'name="csrf-token" content="(.+?)"', reply.text)[1]
        return reply

    def launch(self, user, **how):
        return self.send_form(self.signed_form(Errand(user, **how)))

    def answer(self, question, **fields):
        return self.post(question.url.path, data=fields, follow_redirects=True)


def until(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)


def confirmed(browser, course, **choices):
    """Read the class list and confirm it, with the boxes named in `choices` ticked or chosen."""
    path = f"/teach/{course.id}/course-page/class-list"
    page = soup(browser.post(path))
    for name in {"withdraw", "reinstate"} & choices.keys():
        choices[name] = page.select_one(f"[name={name}]")["value"]
    return browser.post(path, data={"confirmed": "yes", **choices}, follow_redirects=True)
