import time
from dataclasses import replace

import pytest

from quizgen.course import access
from quizgen.store import courses
from tests.web.lti.campus import TEACHER, WEI, ZOE, confirmed
from tests.web.lti.peer import Peer, User
from tests.web.marking_desk import quiz_url, soup
from tests.web.teaching import words


@pytest.fixture
def roster(database, school):
    def roster():
        with database.reading() as connection:
            return [one.roster_id for one in courses.students_of(connection, school.course)]

    return roster


def who(reply):
    """The name of the student who is signed in, or None if they are asked for their code."""
    if "Which student are you?" in reply.text:
        return None
    return soup(reply).select_one(".whoami bdi").text


def test_a_student_is_matched_by_id_or_address_and_only_beyond_doubt(
    db, lecturer, visitor, database, school, roster
):
    with database.writing() as connection:
        twins = [(f"300{n}", f"Twin {n}", "twins@example.edu") for n in (1, 2)]
        by_address = ("Ana@example.edu", "Ana", "")
        courses.add_students(connection, school.course, [*twins, by_address, ("5005", "No Address", "")])
    before = roster()
    for user, name in (
        (User("a", number="412907"), None),
        (User("b", email="wei@example.edu", number="00412907"), None),
        (User("c", email="twins@example.edu"), None),
        (User("d", "No Address", "na@example.edu"), None),
        (User("e", "Zoë Abellard"), None),
        (User("f"), None),
        (User("g", email="zoe@example.edu", number="412907"), "Zoë Abellard"),
        (User("g"), "Zoë Abellard"),
        (ZOE, None),
        (WEI, "Wei <b>Chen</b>"),
        (User("h", email="wei@example.edu"), None),
        (User("i", email="twins@example.edu", number="3002"), "Twin 2"),
        (User("j", email="ana@example.edu", number="777"), "Ana"),
    ):
        assert who(visitor().launch(user)) == name, user
    assert roster() == before
    assert who(visitor().launch(User("k", "Twin 1", "other@example.edu"))) == "Twin 1"
    assert who(visitor().launch(User("l", "Late\x00", "wei@example.edu", "6006"))) == "Late"
    assert roster() == [*before, "other@example.edu", "6006"]


def test_a_roster_of_ids_is_not_duplicated_by_a_platform_that_sends_only_addresses(
    lecturer, visitor, database, school, roster
):
    with database.writing() as connection:
        both = (school.student, school.classmate)
        courses.update_students(connection, [replace(one, email="") for one in both])
    assert who(visitor().launch(User("z", "Abellard, Z.", "zoe@example.edu"))) is None
    assert len(roster()) == 2


def test_a_student_in_doubt_proves_who_they_are_with_their_code(
    lecturer, visitor, database, school, clock, roster
):
    codes, browser = access.issue_codes(database, school.course, now=clock()), visitor()
    visitor().launch(WEI)
    question = browser.launch(User("private"))
    assert "not in use" in words(browser.answer(question, code="A" * 16))
    assert "matched to another user" in words(browser.answer(question, code=codes[school.classmate]))
    assert who(browser.answer(question, code=codes[school.student])) == "Zoë Abellard"
    assert who(visitor().launch(User("private"))) == "Zoë Abellard" and len(roster()) == 2


def test_sign_in_links_are_not_urged_while_the_course_is_linked(lecturer, client, school, set_quiz):
    owner, pages = client("instructor"), (f"/teach/{school.course.id}", quiz_url(set_quiz()))
    assert not any("cannot sign in" in words(owner.get(page)) for page in pages)
    owner.post(f"{pages[0]}/course-page/unlink")
    assert all("2 students cannot sign in" in words(owner.get(page)) for page in pages)


def test_nobody_is_matched_across_platforms(lecturer, visitor, new_peer, school, client, linking_code):
    visitor().launch(ZOE)
    client("instructor").post(f"/teach/{school.course.id}/course-page/unlink")
    other = new_peer()
    teacher = visitor(other)
    teacher.answer(teacher.launch(TEACHER), code=linking_code(school.course))
    assert who(visitor(other).launch(ZOE)) is None


def test_the_class_list_enrols_matches_and_withdraws_only_as_confirmed(
    db, lecturer, visitor, peer, school, roster
):
    late, sharing = User("late", "Lee", number="7007"), User("x", "Xu", "wei@example.edu")
    peer.members, peer.inactive = [TEACHER, ZOE, WEI, sharing, late, User("gone", number="1")], {"gone"}
    preview = lecturer.post(f"/teach/{school.course.id}/course-page/class-list")
    assert [one.text for one in soup(preview).select(".figures dd")] == ["1", "1", "2", "0"]
    wei, before = str(school.classmate.id), roster()
    assert "cannot be the same student" in words(
        confirmed(lecturer, school.course, **{"is:s2": wei, "is:x": wei})
    )
    assert roster() == before and len(before) == 2
    confirmed(lecturer, school.course, **{"is:s2": wei, "is:x": "new"})
    assert roster() == [*before, "7007", "wei@example.edu"]
    assert who(visitor().launch(WEI)) == "Wei <b>Chen</b>"

    peer.members.remove(late)
    confirmed(lecturer, school.course)
    assert who(visitor().launch(late)) == "Lee"
    confirmed(lecturer, school.course, withdraw=True)
    assert "withdrawn" in words(visitor().launch(late))
    peer.members.append(late)
    confirmed(lecturer, school.course, reinstate=True)
    assert who(visitor().launch(late)) == "Lee" and len(roster()) == 4


def test_a_list_that_cannot_be_read_to_its_end_changes_nothing(lecturer, peer, school, roster, monkeypatch):
    monkeypatch.setattr("quizgen.lti.gateway.MAX_REPLY", 100_000)
    peer.members = [User(f"n{n}", number=f"9{n}") for n in range(3)]

    def leading_to(url):
        return lambda truly: (*truly()[:2], {"Link": f"<{url}>; rel=next"})

    def slowly(truly):
        time.sleep(1)

    with Peer("http://127.0.0.1") as stranger:
        for reason, mishaps in (
            ("not registered as one of its", [leading_to(f"{stranger.url}/members")]),
            ("status 302", [(302, "", {"Location": f"{stranger.url}/members"})]),
            ("had not ended", [leading_to(f"{peer.url}/members")]),
            ("status 500", [lambda truly: truly(), (500, "")]),
            ("cannot be read", [(200, "<html>")]),
            ("reply was over", [(200, " " * 100_001)]),
            ("did not answer in time", [slowly]),
        ):
            if slowly in mishaps:
                monkeypatch.setattr("quizgen.lti.gateway.CALL_SECONDS", 0.2)
            peer.mishaps["members"] = mishaps
            reply = lecturer.post(
                f"/teach/{school.course.id}/course-page/class-list", data={"confirmed": "1"}
            )
            assert reason in words(reply) and len(roster()) == 2
        assert stranger.asked == []
