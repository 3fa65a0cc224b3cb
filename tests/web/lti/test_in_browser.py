"""In Chromium, inside the platform's frame."""

from urllib.parse import urlencode

import jwt
import pytest
from playwright.sync_api import expect

from quizgen.course import reviewing
from quizgen.store.courses import students_of
from quizgen.store.work import Override
from tests.web.lti.campus import TEACHER, WEI, ZOE, until
from tests.web.lti.peer import CLAIM, Errand, Peer, User, key_pair
from tests.web.marking_desk import AT_ONCE
from tests.web.sitting import SLOPE, right_slope


@pytest.fixture
def campus(live, site, monkeypatch):
    site.url = live
    with Peer(live) as peer:
        yield peer


@pytest.fixture(autouse=True)
def brisk_deliveries(monkeypatch):
    monkeypatch.setattr("quizgen.web.lti.delivering.PAUSE_SECONDS", 0.1)


@pytest.fixture
def registered(campus, client):
    assert client("instructor").post("/platforms", data=campus.form).status_code == 303
    return campus


@pytest.fixture
def tab(chromium):
    """A page in a browser of its own, which blocks third-party cookies. A script error fails."""
    contexts, trouble = [], []

    def tab():
        contexts.append(chromium.new_context())
        contexts[-1].on("weberror", lambda error: trouble.append(error.error))
        page = contexts[-1].new_page()
        blocking = {
            "enableThirdPartyCookieRestriction": True,
            "disableThirdPartyCookieMetadata": True,
            "disableThirdPartyCookieHeuristics": True,
        }
        contexts[-1].new_cdp_session(page).send("Network.setCookieControls", blocking)
        return page

    yield tab
    for context in contexts:
        context.close()
    assert trouble == []


def framed(page, peer, user, **how):
    page.goto(peer.course_page(Errand(user, **how)))
    return page.frame_locator("iframe")


def press(place, name, role="button"):
    place.get_by_role(role, name=name).click()


def test_from_registering_a_platform_to_marks_in_its_gradebook(
    campus, browse, tab, axe, school, set_quiz, database, clock
):
    quiz = set_quiz("[{template: compute-b, points: 10}]", **AT_ONCE)
    owner = browse("instructor", "/teach", width=360)
    press(owner, "Platforms", "link")
    expect(owner.locator("#login")).to_have_text(campus.registration.get_oidc_login_url())
    owner.get_by_text("Its other addresses").click()
    for name, value in campus.form.items():
        if name != "kind":
            owner.fill(f"[name={name}]", value)
    axe(owner)
    press(owner, "Register the platform")
    expect(owner.get_by_role("status")).to_have_text("The platform is saved.")
    owner.goto(f"/teach/{school.course.id}/course-page")
    press(owner, "Get a linking code")
    code = owner.locator("#code").inner_text()
    axe(owner)

    teachers = tab()
    frame = framed(teachers, campus, TEACHER, link=None)
    frame.get_by_label("Linking code").fill(code)
    press(frame, "Link the course")
    press(frame, "Add Week 3")
    expect(frame.locator("h1")).to_have_text("Added")
    press(framed(teachers, campus, TEACHER, link=None), "Add Practice")
    expect(frame.locator("h1")).to_have_text("Added")
    week, practice = campus.picked
    assert (week["title"], week["lineItem"]["scoreMaximum"]) == ("Week 3", 10)
    assert "lineItem" not in practice

    campus.members = [TEACHER, ZOE, WEI, *(User(f"n{n}", f"New {n}", f"n{n}@example.edu") for n in range(4))]
    press(framed(teachers, campus, TEACHER, custom=week["custom"]), "Course page", "link")
    campus.asked.clear()
    press(frame, "Read the class list")
    expect(frame.locator("main")).to_contain_text("Campus lists 6 students")
    assert campus.asked.count("/members") == 4
    press(frame, "Confirm")
    expect(frame.get_by_role("status")).to_have_text("The class is up to date.")
    with database.reading() as connection:
        assert len(students_of(connection, school.course)) == 6

    students = tab()
    frame = framed(students, campus, ZOE, link="2", custom=practice["custom"])
    expect(frame.locator(".whoami")).to_contain_text("Zoë Abellard")
    assert students.frames[1].url.endswith("/practice")
    press(framed(students, campus, ZOE, custom=week["custom"]), "Start")
    expect(frame.locator(f'[name="{SLOPE}"]')).to_be_visible()
    paper_id = int(students.frames[1].url.rpartition("/")[2])
    frame.locator(f'[name="{SLOPE}"]').fill(right_slope(database, quiz, paper_id))
    expect(frame.locator("#saving")).to_have_attribute("data-state", "saved")
    frame.get_by_text("Review and submit").first.click()
    press(frame, "Submit")
    until(lambda: clock.advance(seconds=1) or campus.gradebook)
    (total,) = (one for one in reviewing.results(database, quiz) if one.score is not None)
    assert campus.gradebook == {("1", "s1"): pytest.approx(10 * total.score)} and total.score > 0

    reviewing.override(database, quiz, ZOE.number, SLOPE, Override(0, "Copied.", "ann"), now=clock())
    until(lambda: clock.advance(seconds=1) or len(campus.applied) == 2)
    assert campus.gradebook["1", "s1"] < 10 * total.score
    campus.inactive.add("s1")
    reviewing.override(database, quiz, ZOE.number, SLOPE, Override(1, "On appeal.", "ann"), now=clock())
    until(lambda: clock.advance(seconds=1) or len(campus.posted) == 3)
    owner.goto(f"/teach/{school.course.id}/course-page")
    axe(owner)
    press(owner, "See what is not delivered for Link 1", "link")
    until(lambda: owner.reload() and "<b>Not</b> a student" in owner.locator("tbody").inner_text())
    axe(owner)


def resigned(key, algorithm):
    def spoil(form):
        header = {"kid": jwt.get_unverified_header(form["id_token"])["kid"]}
        claims = jwt.decode(form["id_token"], options={"verify_signature": False})
        return {**form, "id_token": jwt.encode(claims, key, algorithm, header)}

    return spoil


@pytest.mark.filterwarnings("ignore:Passing a key that is not")
def test_each_bad_launch_is_refused_in_plain_words_and_signs_nobody_in(registered, tab, live):
    ours, another = (key_pair(name).get_op_key("sign") for name in ("platform", "tool"))
    page = tab()
    for words, how in (
        ("signature is not the platform's", {"spoil": resigned(another, "RS256")}),
        ("RS256 algorithm", {"spoil": resigned(None, "none")}),
        ("RS256 algorithm", {"spoil": resigned("s" * 32, "HS256")}),
        ("RS256 algorithm", {"spoil": resigned(ours, "RS512")}),
        ("another issuer", {"claims": {"iss": "https://elsewhere.example"}}),
        ("its audience", {"claims": {"aud": "another-tool", "azp": None}}),
        ('deployment ID "9"', {"claims": {f"{CLAIM}deployment_id": "9"}}),
        ("state is not known", {"spoil": lambda form: {**form, "state": "0" * 32}}),
        ("has expired", {"lasts": -120}),
    ):
        expect(framed(page, registered, TEACHER, **how).get_by_role("alert")).to_contain_text(words)
    assert "quizgen_launch" not in {one["name"] for one in page.context.cookies()}

    frame = framed(page, registered, TEACHER)
    press(frame, "Create the course")
    expect(frame.locator(".whoami")).to_contain_text("Dr Okafor")
    third_party = "document.cookie = 'a=1; SameSite=None; Secure'; document.cookie"
    assert page.frames[1].evaluate(third_party) == "", "third-party cookies should be blocked"
    used = registered.last_form
    for browser in (page, tab()):
        again = framed(browser, registered, TEACHER, spoil=lambda form: used)
        expect(again.get_by_role("alert")).to_contain_text("used already")

    # A launch that its own browser never finished is no use in another.
    framed(page, registered, TEACHER, spoil=lambda form: {**form, "launch_url": "/kept"})
    until(lambda: page.wait_for_timeout(20) or "/kept" in registered.asked)
    unused = {**registered.last_form, "launch_url": f"{live}/lti/launch"}
    elsewhere = framed(tab(), registered, TEACHER, spoil=lambda form: unused)
    expect(elsewhere.get_by_role("alert")).to_contain_text("another browser")


def test_a_frame_that_keeps_no_cookie_offers_a_window_in_which_the_launch_works(registered, tab, axe, live):
    page = tab()

    def as_a_browser_without_partitioned_cookies(route):
        reply = route.fetch(max_redirects=0)
        page.context.clear_cookies()
        route.fulfill(status=reply.status, headers={"location": reply.headers["location"]})

    page.route("**/lti/login?*", as_a_browser_without_partitioned_cookies)
    with page.context.expect_page() as opened:
        press(framed(page, registered, TEACHER), "Open in a new window", "link")
    window = opened.value
    window.set_viewport_size({"width": 360, "height": 800})
    expect(window.locator("h1")).to_have_text("Set up quizgen for this course")
    axe(window)
    press(window, "Create the course")
    expect(window.locator(".course-name")).to_have_text("Psychology 101")
    assert registered.asked.count("/auth") == 1


def test_a_site_that_is_not_registered_cannot_frame_quizgen(registered, tab, live):
    page = tab()
    with Peer(live) as stranger:
        hints = urlencode({"iss": stranger.url, "login_hint": "1"})
        with page.expect_console_message(lambda said: "frame-ancestors" in said.text):
            framed(page, stranger, TEACHER)
        page.goto(f"{live}/lti/login?{hints}")
        expect(page.get_by_role("alert")).to_contain_text("not registered")
        assert "/auth" not in stranger.asked
