import time

import jwt
import pytest

from quizgen.lti.people import role_from
from quizgen.store import people
from quizgen.web.app import endpoints
from quizgen.web.routing import Access
from tests.web.lti.campus import ASSISTANT, TEACHER, ZOE, confirmed
from tests.web.lti.peer import CLAIM, ROLE, Errand, User, key_pair
from tests.web.marking_desk import soup
from tests.web.teaching import words
from tests.web.test_access import address

PICKER = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"


def frame_ancestors(reply):
    return reply.headers["content-security-policy"].rpartition("frame-ancestors ")[2]


@pytest.mark.parametrize(
    ("roles", "ours"),
    [
        ([f"{ROLE}#Learner"], "student"),
        (["Learner"], "student"),
        ([f"{ROLE}/Learner#Instructor"], "student"),
        ([f"{ROLE}#Learner", f"{ROLE}#Instructor"], "instructor"),
        ([f"{ROLE}#Instructor", f"{ROLE}/Instructor#TeachingAssistant"], "marker"),
        ([f"{ROLE}/Instructor#Grader"], "marker"),
        ([f"{ROLE}#TeachingAssistant"], "marker"),
        (["http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor", "Learner"], "student"),
        (["http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"], None),
        ([f"{ROLE}#Mentor", f"{ROLE}#ContentDeveloper"], None),
        ([f"{ROLE}#Learner", f"{ROLE}/Learner#GuestLearner"], None),
        ([], None),
    ],
)
def test_only_a_role_in_the_course_counts(roles, ours):
    assert role_from(roles) == ours


def test_a_launch_that_is_signed_but_unfit_is_refused(lecturer, visitor):
    for reason, user, how in (
        ("its audience", ZOE, {"claims": {"aud": ["quizgen-7", "other"], "azp": "other"}}),
        ("its audience", ZOE, {"claims": {"aud": ["quizgen-7", "other"], "azp": None}}),
        ("version 1.3", ZOE, {"claims": {f"{CLAIM}version": "1.1"}}),
        ("neither opens", ZOE, {"claims": {f"{CLAIM}message_type": "LtiSubmissionReviewRequest"}}),
        ("neither opens", ZOE, {"claims": {f"{CLAIM}resource_link": None}}),
        ("who you are", ZOE, {"claims": {"sub": None, "subject": "s1"}}),
        ("inside a course", ZOE, {"claims": {f"{CLAIM}context": []}}),
        ('"roles" claim', ZOE, {"claims": {f"{CLAIM}roles": 7}}),
        ("in the future", ZOE, {"claims": {"nbf": time.time() + 3600}}),
        ("when it was made", ZOE, {"lasts": 0}),
        ("no launch that can be read", ZOE, {"spoil": lambda form: {**form, "id_token": "a.b.c"}}),
        ("no launch that can be read", ZOE, {"spoil": lambda form: {**form, "id_token": "W10.W10.é"}}),
        ("state is not known", ZOE, {"spoil": lambda form: {**form, "state": "\x00;"}}),
        ("would not say", ZOE, {"spoil": lambda form: {"error": "login_required"}}),
        ("students, instructors and", User("p", roles=(f"{ROLE}#Mentor",)), {}),
        ("Only an instructor can add", ZOE, {"link": None}),
        ("Only an instructor can add", ASSISTANT, {"link": None}),
        ("not set up for this course", ZOE, {"context": "another"}),
        ("not set up for this course", ASSISTANT, {"context": "another"}),
        ("not set up for this course", ZOE, {"claims": {f"{CLAIM}deployment_id": "3"}}),
    ):
        browser = visitor()
        reply = browser.launch(user, **how)
        assert reply.status_code == 403 and reason in words(reply)
        assert "quizgen_launch" not in browser.cookies
    assert visitor().launch(ZOE, claims={"aud": ["quizgen-7", "other"]}).url.path == "/quizzes"


def test_a_token_opens_only_the_login_that_asked_for_it_and_only_for_a_while(db, lecturer, visitor, clock):
    browser = visitor()
    first, second, third = (browser.signed_form(Errand(ZOE)) for _ in range(3))
    assert "nonce is wrong" in words(browser.send_form({**first, "state": second["state"]}))
    cookies = dict(browser.cookies)
    assert browser.send_form(first).status_code == browser.send_form(second).status_code == 200
    browser.cookies = cookies
    assert "used already" in words(browser.send_form(first))
    clock.advance(minutes=31)
    assert "too long ago" in words(browser.send_form(third))


def test_a_choice_is_never_sent_to_an_address_that_is_not_the_platforms(visitor, peer):
    def elsewhere(form):
        claims = jwt.decode(form["id_token"], options={"verify_signature": False})
        claims[PICKER]["deep_link_return_url"] = f"{peer.url}@127.0.0.1/picked"
        return {**form, "id_token": peer.registration.platform_encode_and_sign(claims)}

    assert "will not use it" in words(visitor().launch(TEACHER, link=None, spoil=elsewhere))


def test_a_new_key_is_fetched_but_unknown_keys_do_not_hammer_the_platform(
    lecturer, visitor, peer, monkeypatch
):
    monkeypatch.setattr("quizgen.lti.gateway.KEYS_PAUSE_SECONDS", 600)
    peer.registration.use_key(key_pair("tool"))
    assert "signature" in words(visitor().launch(ZOE)) and peer.asked.count("/keys") == 1
    monkeypatch.setattr("quizgen.lti.gateway.KEYS_PAUSE_SECONDS", 0)
    peer.mishaps["keys"] = [(503, "")]
    assert "keys could not be read" in words(visitor().launch(ZOE))
    assert visitor().launch(ZOE).status_code == visitor().launch(ZOE).status_code == 200
    assert peer.asked.count("/keys") == 3


def test_a_launched_session_opens_one_course_even_beside_the_owners_password_session(
    lecturer, visitor, cookies_of, school, database
):
    other = visitor()
    second = other.answer(
        other.launch(TEACHER, context="psy202"), title="Second", time_zone="UTC", notation="model"
    )
    second_id = int(second.url.path.split("/")[2])
    lecturer.cookies.update({**cookies_of("instructor"), **cookies_of("student")})
    for endpoint in endpoints():
        if not endpoint.access.is_open and (endpoint.method, endpoint.path) != ("GET", "/teach"):
            reply = lecturer.request(endpoint.method, address(endpoint, course_id=second_id), json={})
            assert reply.status_code == (401 if endpoint.access is Access.STUDENT else 403), endpoint.path
    assert lecturer.get("/teach").headers["location"] == f"/teach/{school.course.id}"
    assert lecturer.get(f"/teach/{school.course.id}/settings").status_code == 200
    # Its token is no good in the cookie of a password session.
    thief = visitor()
    thief.cookies.set("quizgen_staff", lecturer.cookies["quizgen_launch"])
    assert "sign-in" in thief.get("/teach").headers["location"]
    # The owner has the same email address, and is not made an instructor of the new course.
    with database.reading() as connection:
        assert list(people.roles_of(connection, school.instructor)) == [school.course]


def test_each_role_gets_its_own_pages_and_loses_them_with_the_role(lecturer, visitor, school, client, peer):
    course, student, assistant = f"/teach/{school.course.id}", visitor(), visitor()
    student.launch(ZOE)
    assert "sign-in" in student.get(course).headers["location"]
    assert assistant.launch(ASSISTANT).url.path == course
    assert [assistant.get(f"{course}/{page}").status_code for page in ("marking", "settings")] == [200, 403]
    visitor().launch(User(TEACHER.id, roles=ASSISTANT.roles))
    assert "sign-in" in lecturer.get(course).headers["location"]
    client("instructor").post(f"{course}/students/{school.student.id}/withdraw")
    assert "from your course page" in student.get("/quizzes", follow_redirects=True).text
    assert "withdrawn" in words(student.launch(ZOE))
    client("instructor").post("/platforms/1", data=peer.form)
    assert "sign-in" in assistant.get(course).headers["location"]
    assert "switched off" in words(student.get(f"/lti/login?iss={peer.url}&login_hint=1"))


@pytest.mark.parametrize(("peer", "tutors"), [("moodle", 403), ("canvas", 200)], indirect=["peer"])
def test_moodles_non_editing_teacher_is_a_marker_and_no_student(lecturer, visitor, peer, school, tutors):
    tutor, manager = User("t3", "Tim", number="3", roles=TEACHER.roles), User("m", roles=TEACHER.roles)
    # Moodle lists as instructors only those who can edit the course.
    peer.members = [ZOE, TEACHER, User("t3", "Tim", number="3")]
    for user, status in ((TEACHER, 200), (tutor, tutors), (manager, 200)):
        browser = visitor()
        browser.launch(user)
        assert browser.get(f"/teach/{school.course.id}/marking").status_code == 200
        assert browser.get(f"/teach/{school.course.id}/settings").status_code == status
    assert "lists 1 student." in words(lecturer.post(f"/teach/{school.course.id}/course-page/class-list"))
    confirmed(lecturer, school.course)
    assert "Tim" not in words(lecturer.get(f"/teach/{school.course.id}/students"))
    peer.mishaps["members"] = [(500, "")]
    assert lecturer.launch(TEACHER).status_code == 200


def test_signing_out_ends_a_launched_session(lecturer, school):
    cookies = dict(lecturer.cookies)
    lecturer.post("/sign-out")
    lecturer.cookies = cookies
    assert "sign-in" in lecturer.get(f"/teach/{school.course.id}").headers["location"]


def test_linking_needs_an_instructors_code_and_a_course_is_linked_once(visitor, school, client, linking_code):
    browser, code, spare = visitor(), linking_code(school.course), linking_code(school.course)
    question = browser.launch(TEACHER)
    assert "Stats 101" not in question.text
    to_mark = client("instructor").post(f"/teach/{school.course.id}/invitations", data={"role": "marker"})
    for wrong in ("", "guess", soup(to_mark).select_one("#link").text):
        assert "wrong, used or out of date" in words(browser.answer(question, code=wrong))
    assert "another browser" in words(visitor().get(question.url.path))
    assert "Stats 101" in words(browser.answer(question, code=f" {code} "))
    question = browser.launch(TEACHER, context="psy202")
    assert "wrong, used" in words(browser.answer(question, code=code))
    assert "linked to another course page" in words(browser.answer(question, code=spare))
    client("instructor").post(f"/teach/{school.course.id}/course-page/unlink")
    assert "not set up" in words(visitor().launch(ZOE))
    assert "Stats 101" in words(browser.answer(question, code=spare))


def test_only_a_launched_sessions_own_platform_may_frame_it(lecturer, new_peer, peer, client, school):
    other, path = new_peer(), f"/teach/{school.course.id}"
    assert frame_ancestors(lecturer.get(path)) == peer.url
    assert frame_ancestors(client("instructor").get(path)) == frame_ancestors(client().get("/")) == "'none'"
    assert frame_ancestors(client().get("/lti/login")) == f"{peer.url} {other.url}"


def test_no_platform_is_trusted_until_the_owner_registers_it_with_safe_addresses(client, school):
    owner = client("instructor")
    assert frame_ancestors(client().get("/lti/login?iss=https://moodle.example.edu&login_hint=1")) == "'none'"
    assert client("outsider").get("/platforms").status_code == 403
    form = {"kind": "moodle", "name": "<i>Moodle", "client_id": "c", "deployments": "1"}
    for bad in (
        "http://moodle.example.edu",
        "moodle.example.edu",
        "https://a.example;script-src",
        "https://*",
        "",
    ):
        assert owner.post("/platforms", data={**form, "sites": bad}).status_code == 400, bad
    form["sites"] = "https://vle.example.edu/moodle/"
    assert "<i>Moodle" in words(owner.post("/platforms", data=form, follow_redirects=True))
    assert "already" in words(owner.post("/platforms", data=form))
    shown = soup(owner.get("/platforms/1"))
    assert shown.select_one("#issuer")["value"] == "https://vle.example.edu/moodle"
    assert shown.select_one("#keys_url")["value"] == "https://vle.example.edu/moodle/mod/lti/certs.php"


def test_the_key_set_is_one_lasting_key_with_nothing_private(db, client, monkeypatch):
    monkeypatch.undo()
    (key,) = client().get("/lti/jwks").json()["keys"]
    assert key.keys() == {"kty", "n", "e", "kid", "alg", "use"}
    assert jwt.PyJWK(key).key.key_size == 2048
    assert client().get("/lti/jwks").json()["keys"] == [key]
