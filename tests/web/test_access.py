import re
from dataclasses import replace

import pytest
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from quizgen.course import access
from quizgen.store import courses, people
from quizgen.web.app import create_app, endpoints
from quizgen.web.limits import MAX_BODY, MAX_UPLOAD, PER_ADDRESS, PER_PERSON, RateLimiter
from quizgen.web.routing import Access, Routes
from tests.web.sitting import SLOPE, Sitting

ADMITTED = {
    Access.PUBLIC: {"stranger", "student", "classmate", "marker", "instructor", "outsider"},
    Access.PLATFORM: {"stranger", "student", "classmate", "marker", "instructor", "outsider"},
    Access.OWNER: set(),
    Access.STUDENT: {"student", "classmate"},
    Access.ACCOUNT: {"marker", "instructor", "outsider"},
    Access.MARKER: {"marker", "instructor"},
    Access.INSTRUCTOR: {"instructor"},
}

probes = Routes()
for level in Access:
    where = f"/probe/{level.name}{'/{course_id:int}' * level.is_by_course}"
    probes.post(where, level)(lambda visit: PlainTextResponse("in"))
probes.post("/probe/upload", Access.ACCOUNT, upload=True)(
    lambda visit: PlainTextResponse(str(visit.file("sheet").size))
)
probes.get("/probe/fault", Access.PUBLIC)(lambda visit: 1 / 0)


@pytest.fixture
def app(site):
    return create_app(site, probes)


def address(endpoint, **ids):
    return re.sub(r"\{(\w+)[^}]*\}", lambda name: str(ids.get(name[1], 1)), endpoint.path)


def is_refusal(reply):
    return reply.status_code in (401, 403, 404) or "sign-in" in reply.headers.get("location", "")


def test_each_level_of_access_admits_its_roles_alone(client, role, school):
    for probe in probes[: len(Access)]:
        reply = client(role).post(address(probe, course_id=school.course.id))
        assert (reply.text == "in") == (role in ADMITTED[probe.access]) != is_refusal(reply), probe.path


def test_every_route_keeps_out_those_it_is_not_for_and_a_students_work_is_theirs(
    client, role, school, set_quiz
):
    quiz = set_quiz()
    sitting = Sitting(client("student"), quiz)
    sitting.save("private-typing")
    for endpoint in endpoints():
        path = address(endpoint, course_id=school.course.id, quiz_id=quiz.id, paper_id=sitting.paper_id)
        is_theirs = role == "classmate" and "{paper_id" in endpoint.path
        if role not in ADMITTED[endpoint.access] or is_theirs:
            overwrite = {"answers": {SLOPE: {"typed": "spoilt", "stamp": 10**15}}}
            reply = client(role).request(endpoint.method, path, json=overwrite)
            assert is_refusal(reply) and is_refusal(
                client(role).request(endpoint.method, path, json=overwrite, headers={"Accept": "text/html"})
            ), path
        elif endpoint.method == "GET":
            reply = client(role).get(path)
            assert reply.status_code < 500, path
            assert role not in ("stranger", "classmate", "outsider") or "private-typing" not in reply.text, (
                path
            )
    assert sitting.saved() == {SLOPE: "private-typing"}
    assert sitting.save("1").json()["open"]


def test_a_stranger_is_sent_to_sign_in_and_back(client, database, school, clock, set_quiz):
    path, browser = f"/quizzes/{set_quiz().id}", client()
    assert f'name="next" value="{path}"' in browser.get(path, follow_redirects=True).text
    code = access.issue_codes(database, school.course, now=clock())[school.student]
    assert browser.post("/sign-in", data={"code": code, "next": path}).headers["location"] == path


def test_a_student_of_another_course_sees_nothing_of_this_one(client, database, school, clock, set_quiz):
    quiz, browser = set_quiz(), client()
    with database.writing() as connection:
        courses.add_students(connection, school.other_course, [("00412907", "Namesake", "")])
        (namesake,) = courses.students_of(connection, school.other_course)
        browser.cookies.set("quizgen_student", people.start_session(connection, namesake, clock()))
    assert "No quiz has been set" in browser.get("/quizzes").text
    assert browser.post(f"/quizzes/{quiz.id}/start/1").status_code == 404
    assert browser.get(f"/attempts/{10**30}").status_code == 404


@pytest.mark.parametrize("path", ["/x/{course_id:int}", "/x"])
def test_a_route_about_a_course_cannot_be_declared_without_its_guard(path):
    with pytest.raises(ValueError, match="course_id"):
        Routes().get(path, Access.ACCOUNT if "course_id" in path else Access.INSTRUCTOR)(print)


@pytest.mark.parametrize(
    "headers",
    [
        {"X-CSRF-Token": ""},
        {"X-CSRF-Token": "u" * 43},
        {"Origin": "https://other.example"},
        {"Origin": "null"},
    ],
)
def test_every_post_needs_our_token_and_our_origin(client, school, cookies_of, headers):
    browser = client("student")
    browser.cookies.update(cookies_of("instructor"))
    for endpoint in (
        one for one in endpoints() if one.method == "POST" and one.access is not Access.PLATFORM
    ):
        assert (
            browser.post(address(endpoint, course_id=school.course.id), headers=headers).status_code == 403
        ), endpoint.path


def test_every_response_carries_the_policy_and_no_page_is_cached(app):
    browser = TestClient(app, "http://127.0.0.1", raise_server_exceptions=False)
    for path, status in (
        ("/sign-in", 200),
        ("/nowhere", 404),
        ("/probe/fault", 500),
        ("/static/none.js", 404),
    ):
        reply = browser.get(path)
        assert (reply.status_code, reply.headers["cache-control"]) == (status, "no-store")
        policy = reply.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy and "Traceback" not in reply.text


def test_static_files_are_kept_until_they_change(client):
    browser = client()
    sheet = browser.get(re.search(r"/static/site\.css[^\"]+", browser.get("/sign-in").text)[0])
    assert "immutable" in sheet.headers["cache-control"]
    font = browser.get("/static/maths.woff")
    assert font.content.startswith(b"wOFF")
    assert (
        browser.get("/static/maths.woff", headers={"If-None-Match": font.headers["etag"]}).status_code == 304
    )


def test_under_https_cookies_are_secure_and_other_host_names_are_refused(site, database, school, clock):
    browser = TestClient(
        create_app(replace(site, url="https://quiz.example.edu")), "https://quiz.example.edu"
    )
    token = re.search(r'name="csrf" value="([^"]+)', browser.get("/sign-in").text)[1]
    code = access.issue_codes(database, school.course, now=clock())[school.student]
    cookie = browser.post("/sign-in", data={"code": code, "csrf": token}, follow_redirects=False).headers[
        "set-cookie"
    ]
    assert cookie.startswith("__Host-") and all(
        one in cookie for one in ("Secure", "HttpOnly", "SameSite=lax")
    )
    assert browser.get("/quizzes", headers={"Host": "other.example"}).status_code == 400
    assert browser.get("/healthz", headers={"Host": "other.example"}).text == "ok"


def test_bodies_are_limited_and_staff_may_upload_more(client):
    assert client().post("/probe/PUBLIC", data={"x": "1" * MAX_BODY}).status_code == 413
    undeclared = iter([b" " * MAX_BODY, b"{}"])
    assert (
        client()
        .post("/probe/PUBLIC", content=undeclared, headers={"Content-Type": "application/json"})
        .status_code
        == 413
    )
    assert client("marker").post("/probe/upload", files={"sheet": b"1" * 5 * MAX_BODY}).text == "5000000"
    assert "50 MB" in client("marker").post("/probe/upload", files={"sheet": b"1" * MAX_UPLOAD}).text


def test_a_thousand_students_can_sign_in_from_one_address_in_the_same_instant():
    seconds = [0.0]
    limiter = RateLimiter(PER_ADDRESS, lambda: seconds[0])
    assert sum(limiter.allows("hall") for _ in range(11_000)) == 10_000
    seconds[0] += 1
    assert sum(limiter.allows("hall") for _ in range(1000)) == 300


def test_one_persons_flood_stops_nobody_else_at_their_address(client, site):
    site.per_person = RateLimiter(replace(PER_PERSON, burst=3), lambda: 0)
    site.per_address = RateLimiter(replace(PER_ADDRESS, burst=3), lambda: 0)
    for role in ("stranger", "student", "classmate"):
        browser = client(role)
        assert [browser.get("/sign-in").status_code for _ in range(4)] == [200, 200, 200, 429]
