import re
import shlex
from datetime import timedelta

import pytest
from sqlalchemy import select

from quizgen.course import accounts
from quizgen.course.practice_rounds import find_round, start_round
from quizgen.store import courses
from quizgen.store.course_settings import CourseSettings, settings_of
from quizgen.store.practice import Learner
from quizgen.store.tables import all_tables
from tests.web.teaching import PASSWORD, Teacher, words

ADA = {"name": "Ada", "email": "Ada@Example.edu", "password": PASSWORD, "again": PASSWORD}
COURSE = {"time_zone": "America/Toronto", "notation": "model"}


def link_in(text):
    return re.search(r"/teach/link/[\w-]+", text)[0]


def signs_in(client, email="ada@example.edu", password=PASSWORD):
    return client().post("/teach/sign-in", data={"email": email, "password": password}).status_code == 303


@pytest.fixture
def set_up_link(database, clock):
    return f"/teach/link/{accounts.set_up_token(database, clock())}"


@pytest.fixture
def ada(client, set_up_link):
    browser = client()
    assert browser.post(set_up_link, data=ADA).headers["location"] == "/teach"
    return browser


def test_the_first_account_ends_every_set_up_link(db, client, database, clock, set_up_link):
    second = f"/teach/link/{accounts.set_up_token(database, clock())}"
    assert [client().get(set_up_link).status_code for _ in range(2)] == [200, 200]
    assert client().post(set_up_link, data=ADA).status_code == 303
    for link in (set_up_link, second):
        assert client().post(link, data=ADA | {"email": "eve@example.edu"}).status_code == 410
    assert accounts.set_up_token(database, clock()) is None
    assert signs_in(client, " ADA@example.edu")


def test_a_link_expires(client, clock, set_up_link):
    clock.advance(hours=24)
    assert client().post(set_up_link, data=ADA).status_code == 410


@pytest.mark.parametrize(
    "slip", [{"again": "other"}, {"password": "short", "again": "short"}, {"email": "ada"}, {"name": " "}]
)
def test_a_slip_in_the_form_does_not_use_the_link(client, set_up_link, slip):
    assert client().post(set_up_link, data=ADA | slip).status_code == 400
    assert client().post(set_up_link, data=ADA).status_code == 303


def test_no_password_or_link_is_stored_as_typed(ada, database, set_up_link):
    with database.reading() as connection:
        everything = str([connection.execute(select(table)).all() for table in all_tables()])
    assert "$argon2id$" in everything
    assert PASSWORD not in everything and set_up_link.rpartition("/")[2] not in everything


def test_courses_from_the_command_line_go_to_the_first_account_alone(
    db, client, database, clock, set_up_link
):
    def made(name):
        with database.writing() as connection:
            return courses.open_course(connection, name, clock())

    before, browser = made("Earlier"), client()
    browser.post(set_up_link, data=ADA)
    later = Teacher(browser, made("Later"))
    marker = client()
    marker.post(link_in(later.post("invitations", role="marker").text), data=ADA | {"email": "m@example.edu"})
    assert all(name in words(browser.get("/teach")) for name in ("Earlier", "Later"))
    assert "Stats 101" not in words(browser.get("/teach"))
    assert [marker.get(path).status_code for path in (later.url, f"/teach/{before.id}")] == [200, 404]
    assert marker.get(f"{later.url}/settings").status_code == 403


def test_signing_in_says_the_same_of_known_and_unknown_addresses_and_is_throttled(ada, client, clock):
    def tries(email):
        replies = [client().post("/teach/sign-in", data={"email": email, "password": "no"}) for _ in range(9)]
        return [(one.status_code, words(one)) for one in replies]

    known = tries("ada@example.edu")
    assert known == tries("nobody@example.edu")
    assert [status for status, _ in known] == [400] * 8 + [429]
    assert not signs_in(client)
    clock.advance(minutes=1)
    assert signs_in(client)
    assert not signs_in(client, "instructor@example.edu", "")


def test_changing_a_password_needs_the_old_one_and_ends_other_sessions(ada, client):
    elsewhere, new = client(), {"password": "a different phrase", "again": "a different phrase"}
    elsewhere.post("/teach/sign-in", data=ADA)
    assert ada.post("/teach/password", data=new | {"old": "wrong"}).status_code == 400
    assert elsewhere.get("/teach").status_code == 200
    ada.post("/teach/password", data=new | {"old": PASSWORD})
    assert [one.get("/teach").status_code for one in (ada, elsewhere)] == [200, 303]
    assert signs_in(client, password=new["password"]) and not signs_in(client)


def test_a_reset_shuts_the_account_until_its_link_is_used(ada, client, cli, tmp_path, monkeypatch):
    db = f"--db {shlex.quote(str(tmp_path / 'web.db'))}"
    assert "No account" in cli(f"reset-password nobody@example.edu {db}", fails=True).err
    # The command goes by the real time.
    monkeypatch.setattr(accounts, "LINK_LASTS", timedelta(days=36_500))
    stale, link = (link_in(cli(f"reset-password ADA@example.edu {db}").out) for _ in range(2))
    assert ada.get("/teach").status_code == 303 and not signs_in(client)
    assert [client().post(one, data=ADA).status_code for one in (stale, link, link)] == [410, 303, 410]
    assert signs_in(client)


def test_two_instructors_may_choose_one_name_and_learn_nothing_of_each_other(db, client, school, database):
    outsider = client("outsider")
    made = outsider.post("/teach", data=COURSE | {"title": "Stats 101"}, follow_redirects=True)
    assert made.url.path != f"/teach/{school.course.id}"
    for path in ("", "/students", "/settings", "/gradebook"):
        shown = words(outsider.get(made.url.path + path))
        assert "Stats 101" in shown and "~" not in shown and "Zoë" not in shown
    assert outsider.get(f"/teach/{school.course.id}").status_code == 404
    assert "already" in outsider.post("/teach", data=COURSE | {"title": "stats 101"}).text


def test_a_courses_notation_reaches_new_quizzes_and_previews(teacher, database, school):
    assert "regression constant" in words(teacher.get("bank/templates/find-intercept"))
    teacher.post("settings", **COURSE)
    with database.reading() as connection:
        assert settings_of(connection, school.course) == CourseSettings("America/Toronto", False, "model")
    assert "notation: model" in teacher.get(f"{teacher.draft('compute-b')}/source").text
    assert "regression constant" not in words(teacher.get("bank/templates/find-intercept"))


def test_a_courses_notation_reaches_practice(teacher, database, school, clock):
    teacher.post("settings", **COURSE)
    learner = Learner("browser", school.student.id)
    started = start_round(database, learner, school.course, "template:compute-b", clock())
    question = find_round(database, learner, started, clock()).practice.question
    assert question.scheme.conventions.notation == "model"


def test_an_invitation_admits_one_person_in_its_role(db, teacher, client):
    link = link_in(teacher.post("invitations", role="instructor").text)
    assert "already" in teacher.browser.post(link).text
    assert client().post(link, data=ADA | {"email": "marker@example.edu"}).status_code == 400
    assert client("outsider").post(link).headers["location"] == teacher.url
    assert client("outsider").get(f"{teacher.url}/settings").status_code == 200
    assert client().post(link, data=ADA).status_code == 410


def test_staff_can_be_removed_but_never_the_last_instructor(db, teacher, client, school):
    marker = client("marker")
    assert "keep an instructor" in words(teacher.post(f"staff/{school.instructor.id}/remove", 400))
    teacher.post(f"staff/{school.outsider.id}/remove", 404)
    teacher.post(f"staff/{school.marker.id}/remove")
    assert marker.get(teacher.url).status_code == 404


def test_a_removed_instructor_cannot_come_back_by_a_link_that_they_kept(teacher, client, school):
    colleague = Teacher(client("outsider"), school.course)
    colleague.post(link_in(teacher.post("invitations", role="instructor").text))
    kept = link_in(colleague.post("invitations", role="instructor").text)
    teacher.post(f"staff/{school.outsider.id}/remove")
    colleague.post(kept, 410)
