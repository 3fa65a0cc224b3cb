"""Practice over HTTP, with no browser and no script."""

import html
import re

import pytest
from sqlalchemy import func, select

from quizgen.course import practice_rounds as rounds
from quizgen.course.progress_by_skill import class_mastery
from quizgen.questions.bank import load_bank
from quizgen.questions.question import Question
from quizgen.store import practice as stored
from quizgen.store.practice_schema import practice_reviews, practice_rounds
from quizgen.store.schema import courses

pytestmark = pytest.mark.usefixtures("seeded_practice")


def start(browser, choice="template:find-intercept"):
    return browser.post("/practice", data={"choice": choice}).headers["location"]


def form(browser, path, action, **typed):
    turn = re.search(r'name="turn" value="(\d+)"', browser.get(path).text)[1]
    return {"turn": turn, "action": action, **{f"practice.{name}": text for name, text in typed.items()}}


def send(browser, path, action="check", **typed):
    return browser.post(path, data=form(browser, path, action, **typed), follow_redirects=True).text


def count(database, table):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def newest(database):
    with database.reading() as connection:
        query = select(practice_rounds.c.frozen).order_by(practice_rounds.c.id.desc())
        return Question.from_json(connection.scalars(query).first())


def another_guest(client):
    guest = client()
    guest.cookies.set("quizgen_csrf", "u" * 43, domain="127.0.0.1")
    guest.headers["X-CSRF-Token"] = "u" * 43
    return guest


@pytest.mark.parametrize("name", list(load_bank()))
def test_every_template_can_be_practised_to_full_marks(client, database, name):
    guest = client()
    path, question = start(guest, f"template:{name}"), newest(database)
    for part in question.parts:
        page = send(guest, path, "hint")
        assert "Model answer" not in page and "Worked solution" not in page
        page = send(guest, path, **{answer.id: answer.key for answer in part.answers})
    assert f"<b>{question.max_score:g}</b> / {question.max_score:g}" in page and "Worked solution" in page


def test_no_key_reaches_the_browser_before_the_question_is_over(client, database):
    guest = client()
    path, key = start(guest, "template:write-conclusion"), newest(database).key["conclusion"]
    pages = [
        send(guest, path, conclusion=f"It explained {share}% of the variance.") for share in (98, 99, 97)
    ]
    assert [html.unescape(page).count(key) for page in pages] == [0, 0, 1]


def test_a_form_sent_twice_uses_one_try_and_logs_one_review(db, client, database):
    student = client("student")
    path = start(student)
    for action, typed in (("check", {"b": "987"}), ("move-on", {}), ("move-on", {})):
        assert count(database, practice_reviews) == 0
        sent = form(student, path, action, **typed)
        first, second = (student.post(path, data=sent, follow_redirects=True).text for _ in range(2))
        assert first == second
    assert count(database, practice_reviews) == 1


def test_a_double_click_lands_where_the_first_click_did(client, database):
    guest = client()
    path, key = start(guest), newest(database).key
    for action, typed in (
        ("hint", {"b": "9"}),
        ("check", {"b": "987"}),
        *(("check", {one: key[one]}) for one in key),
    ):
        sent = form(guest, path, action, **typed)
        first, second = (guest.post(path, data=sent).headers["location"] for _ in range(2))
        assert first == second


def test_an_older_tab_is_told_that_its_answer_was_not_checked(client):
    guest = client()
    path = start(guest)
    older = form(guest, path, "check", b="987")
    send(guest, path, "hint")
    page = guest.post(path, data=older, follow_redirects=True).text
    assert "nothing was checked" in page and 'value="987"' in page and "3 tries" in page


def test_a_guests_round_leaves_the_browser_once_a_student_works_on_it(db, database, school, clock):
    shared = "one library computer"
    guest, student = stored.Learner(shared), stored.Learner(shared, school.student.id)
    round_id = rounds.start_round(database, guest, None, "template:find-intercept", clock())
    begun = rounds.find_round(database, student, round_id, clock())
    rounds.act(database, student, begun, "draft", {"b": "5"}, clock())
    rounds.act(database, guest, begun, "draft", {"b": "6"}, clock())
    for other in (guest, stored.Learner(shared, school.classmate.id)):
        assert rounds.find_round(database, other, round_id, clock()) is None
    at_home = rounds.find_round(database, stored.Learner("a phone", school.student.id), round_id, clock())
    assert at_home.practice.progress.drafts == {"b": "5"}


def test_the_result_explains_an_option_that_was_missed_on_the_way(client, database):
    guest = client()
    path, question = start(guest, "template:variable-roles"), newest(database)
    [answer] = question.parts[0].answers
    wrong = "B" if answer.key == "A" else "A"
    why = answer.rule.chosen(wrong).feedback
    assert why not in html.unescape(send(guest, path, **{answer.id: wrong}))
    for part in question.parts:
        page = send(guest, path, **{one.id: one.key for one in part.answers})
    assert f"You also tried {wrong}.</b> {why}" in html.unescape(page)


def test_unreadable_text_is_kept_as_text_and_costs_no_try(client):
    guest = client()
    page = send(guest, start(guest), b='"><b>1 or 2\0')
    assert "did not use a try" in page and "3 tries" in page and 'value="&#34;&gt;&lt;b&gt;1 or 2' in page


def test_a_paragraph_that_is_too_long_is_kept_to_be_cut_down(client):
    guest = client()
    page = send(guest, start(guest, "template:write-conclusion"), conclusion="word " * 1200)
    assert "did not use a try" in page and page.count("word ") >= 1200


def test_a_round_is_its_owners_alone(client):
    for owner, others in (
        ("student", [client("classmate"), client()]),
        ("stranger", [another_guest(client)]),
    ):
        path = start(client(owner))
        for other in others:
            assert other.get(path).status_code == 404
            assert other.post(path, data={"turn": "0", "action": "move-on"}).status_code == 404


def test_a_closed_course_asks_guests_to_sign_in(client, database):
    path = start(client())
    with database.writing() as connection:
        connection.execute(courses.update().values(practice_open=False))
    assert "Sign in to practise" in client().get("/").text
    for reply in (client().get("/practice"), client().get(path), client().post("/practice")):
        assert reply.headers["location"].startswith("/sign-in")
    assert start(client("student")).startswith("/practice/")


def test_a_guests_rounds_expire_and_are_bounded(db, client, database, clock, monkeypatch):
    guest = client()
    path = start(guest)
    clock.advance(hours=25)
    assert guest.get(path).status_code == 404
    monkeypatch.setattr(stored, "ROUNDS_EACH", 2)
    monkeypatch.setattr(stored, "GUEST_ROUNDS", 3)
    kept = start(client("student"))
    for browser, most in ((another_guest(client), 2), (guest, 3)):
        for _ in range(3):
            start(browser)
        assert count(database, practice_rounds) <= most + 1
    assert client("student").get(kept).status_code == 200


def test_practice_takes_the_courses_notation_but_never_its_data(client, database, school, cli, tmp_path):
    (tmp_path / "quiz.yaml").write_text("course: Stats 101\nnotation: model\nquestions: [find-intercept]\n")
    cli(f"generate {tmp_path / 'quiz.yaml'} --students 1 --out out --db {database.address.file}")
    with database.reading() as connection:
        issued = Question.from_json(stored.newest_issued_question(connection, school.course.id))
    drawn = set()
    for _ in range(2):
        client("student").post("/practice", data={"choice": "template:find-intercept", "seed": "1"})
        assert newest(database).scheme.conventions.notation == "model"
        drawn.add((newest(database).x, newest(database).y))
    assert len(drawn | {(issued.x, issued.y)}) == 3


@pytest.mark.parametrize("choice", ["template:nothing", "topic:", "skill:slop", "other"])
def test_an_unknown_choice_is_refused(client, choice):
    assert client().post("/practice", data={"choice": choice}).status_code == 400


def test_the_class_is_summed_by_skill_and_a_weak_skill_comes_back(db, client, database, school, clock):
    for role, is_right in (("student", True), ("classmate", False)):
        browser = client(role)
        path = start(browser, "template:slope-from-summary")
        for part in newest(database).parts:
            send(browser, path, "move-on", **{answer.id: answer.key for answer in part.answers if is_right})
    clock.advance(days=1)
    [slope] = [one for one in class_mastery(database, school.course, clock()) if one.skill.id == "slope"]
    assert (slope.students["Learning"], slope.students["Needs work"], slope.due) == (1, 1, 1)
    assert not any(one.questions for one in class_mastery(database, school.other_course, clock()))
    browser = client("classmate")
    path = start(browser, "skill:vocabulary")
    for _ in newest(database).parts:
        send(browser, path, "move-on")
    start(browser, "need")
    assert newest(database).skills[0] == "slope"
