import csv
import io

import pytest
from sqlalchemy import select

from quizgen.course import access
from quizgen.store.schema import students
from quizgen.store.web_schema import sessions, sign_in_codes


@pytest.fixture
def code(database, school, clock):
    return access.issue_codes(database, school.course, now=clock())[school.student]


def is_signed_in(browser):
    return "Zoë Abellard" in browser.get("/sign-in").text


@pytest.mark.parametrize(
    "typed",
    [
        str,
        str.lower,
        lambda code: f" {code.replace('-', ' ')}\n",
        lambda code: code.replace("-", "–").replace("0", "O").replace("1", "l"),
        lambda code: f"https://quiz.example.edu/sign-in#{code}",
    ],
)
def test_a_code_signs_in_however_it_is_typed(client, code, typed):
    browser = client()
    assert browser.post("/sign-in", data={"code": typed(code)}).headers["location"] == "/quizzes"
    assert is_signed_in(browser)


@pytest.mark.parametrize(("typed", "said"), [("", "has 0"), ("ABCD", "has 4"), ("A" * 16, "not in use")])
def test_a_wrong_code_is_explained(client, code, typed, said):
    browser = client()
    reply = browser.post("/sign-in", data={"code": typed})
    assert (reply.status_code, said in reply.text, is_signed_in(browser)) == (400, True, False)


@pytest.mark.parametrize(
    "target", ["//example.com", "https://example.com", "/\\example.com", "/\t/example.com"]
)
def test_signing_in_never_leads_to_another_site(client, code, target):
    assert client().post("/sign-in", data={"code": code, "next": target}).headers["location"] == "/quizzes"


def test_neither_codes_nor_tokens_are_stored(db, client, database, code):
    token = client().post("/sign-in", data={"code": code}).cookies["quizgen_student"]
    with database.reading() as connection:
        stored = str([connection.execute(select(table)).all() for table in (sessions, sign_in_codes)])
    assert not any(secret in stored for secret in (token, code, code.replace("-", "")))


def test_codes_are_issued_only_to_those_who_have_none(database, school, clock, code):
    assert access.issue_codes(database, school.course, now=clock()) == {}
    assert access.student_with_code(database, code) == school.student


def test_a_reset_ends_the_old_code_and_its_sessions_for_that_student_alone(
    db, client, database, school, clock, code
):
    browser, classmate = client("student"), client("classmate")
    issued = access.issue_codes(database, school.course, now=clock(), reset=[school.student])
    assert not is_signed_in(browser)
    assert "Sign out" in classmate.get("/sign-in").text
    assert browser.post("/sign-in", data={"code": code}).status_code == 400
    (row,) = csv.DictReader(
        io.StringIO(access.mail_merge_sheet(issued, "https://q.example").decode("utf-8-sig"))
    )
    assert (row["email"], row["link"]) == ("zoe@example.edu", f"https://q.example/sign-in#{row['code']}")
    assert browser.post("/sign-in", data={"code": row["code"]}).status_code == 303


def test_a_session_ends_on_signing_out_even_if_the_cookie_was_copied(client):
    browser, copy = client("student"), client()
    copy.cookies.update(browser.cookies)
    assert is_signed_in(copy)
    browser.post("/sign-out")
    assert not is_signed_in(copy)


def test_a_session_lasts_fourteen_days(client, clock):
    browser = client("student")
    clock.advance(days=13)
    assert is_signed_in(browser)
    clock.advance(days=1)
    assert not is_signed_in(browser)


def test_a_withdrawn_student_is_shut_out(client, database, clock, code):
    browser = client("student")
    with database.writing() as connection:
        connection.execute(students.update().values(withdrawn_at=clock()))
    assert not is_signed_in(browser)
    assert browser.post("/sign-in", data={"code": code}).status_code == 400


def test_opening_a_link_signs_nobody_in_and_the_code_stays_out_of_every_address(browse, axe, code):
    page = browse(width=360)
    asked = []
    page.on("request", lambda request: asked.append(request.url + request.headers.get("referer", "")))
    page.goto(f"/sign-in#{code}")
    page.get_by_text("has filled in your code").wait_for()
    assert code not in page.url
    assert [cookie["name"] for cookie in page.context.cookies()] == ["quizgen_csrf"]
    axe(page)
    page.keyboard.press("Enter")
    page.get_by_text("Zoë Abellard").wait_for()
    assert code not in " ".join(asked)
