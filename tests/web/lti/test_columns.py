"""Marks find their column in the gradebook without anyone opening its link."""

import pytest

from quizgen.course.assigning import assign
from quizgen.questions.quiz import load_quiz
from quizgen.store.assignments import Terms
from tests.web.lti.campus import TEACHER, ZOE
from tests.web.lti.peer import Peer
from tests.web.marking_desk import AT_ONCE, hand_in, soup
from tests.web.sitting import SLOPE
from tests.web.teaching import words


@pytest.fixture
def marked(term, visitor):
    """Zoë has 40 per cent, having come in by a link to all quizzes."""
    browser = visitor()
    browser.launch(ZOE, custom={"page": "quizzes"})
    hand_in(browser, term.quiz, {SLOPE: "99999"})
    term.give(4)


@pytest.fixture
def gradebook(term, peer):
    def gradebook():
        term.find_columns()
        term.deliver()
        return {item: mark for (item, _), mark in peer.gradebook.items()}

    return gradebook


@pytest.fixture
def ask_for_column(lecturer, school, term):
    path = f"/teach/{school.course.id}/course-page/columns"
    return lambda: words(lecturer.post(path, data={"quiz": term.quiz.id}, follow_redirects=True))


def tagged(name, link=None):
    return {"label": name, "scoreMaximum": 10, "tag": f"quiz:{name}", "resourceLinkId": link}


def test_a_picked_quiz_gets_its_marks_though_nobody_opens_the_link(
    db, marked, term, peer, lecturer, gradebook
):
    sent = soup(lecturer.answer(lecturer.launch(TEACHER, link=None), choice=term.quiz.id))
    peer.answer("/picked", {"get_data": {}, "form_data": {"JWT": sent.select_one("[name=JWT]")["value"]}})
    assert gradebook() == {}
    peer.add_column("5", {"label": "A plain link", "resourceLinkId": 5})
    peer.add_column("6", tagged("last-year", "6"))
    peer.add_column("7", {**peer.picked[0]["lineItem"], "resourceLinkId": "7"})
    assert gradebook() == {"7": 40}
    lecturer.launch(TEACHER, link="7", custom=peer.picked[0]["custom"])
    assert gradebook() == {"7": 40} and len(peer.posted) == 1


def test_a_column_follows_its_link_to_another_quiz_but_an_old_tag_undoes_nothing(
    marked, term, peer, lecturer, gradebook, database, clock, tmp_path
):
    peer.add_column("7", tagged("week", "7"))
    assert gradebook() == {"7": 40}
    peer.add_column("7", tagged("later", "7"))
    term.give(3)
    assert gradebook() == {"7": 40}
    later = load_quiz((tmp_path / "week.yaml").rename(tmp_path / "later.yaml"))
    quiz = assign(database, later, [], Terms(clock(), **AT_ONCE), course="Stats 101", now=clock()).quiz
    gradebook()
    assert lecturer.launch(TEACHER, link="7").url.path.endswith(f"/quizzes/{quiz.id}")
    lecturer.launch(TEACHER, link="7", custom={"quiz": "week"})
    assert gradebook() == gradebook() == {"7": 30}


def test_a_link_that_asks_for_an_unknown_quiz_gets_no_marks_of_its_last(term, visitor):
    term.sit(ZOE)
    assert visitor().launch(ZOE, custom={"quiz": "another"}).url.path == "/quizzes"
    assert term.deliver() == {}


def test_a_column_found_without_its_link_is_not_sent_to_twice(marked, peer, lecturer, gradebook):
    peer.add_column("7", tagged("week"))
    assert gradebook() == {"7": 40}
    lecturer.launch(TEACHER, link="7", custom={"quiz": "week"})
    assert gradebook() == {"7": 40} and len(peer.posted) == 1


def test_one_column_is_made_on_request_even_if_the_answer_is_lost(marked, peer, gradebook, ask_for_column):
    assert gradebook() == peer.columns == {}
    peer.mishaps["items"] = [lambda truly: truly(), lambda truly: truly() and None]
    assert "could not be reached" in ask_for_column()
    assert "has its column" in (said := ask_for_column()) and "No marks are sent" not in said
    (column,) = peer.columns.values()
    assert (column["label"], column["scoreMaximum"]) == ("Week 3", 10) and gradebook() == {"own0": 40}
    peer.columns.clear()
    assert "has its column" in ask_for_column() and len(peer.columns) == 1


def test_a_platform_may_allow_columns_to_be_found_but_not_made(
    marked, peer, lecturer, gradebook, ask_for_column
):
    peer.may_add_columns = False
    lecturer.launch(TEACHER)
    assert "does not let quizgen add one" in ask_for_column()
    with Peer("http://127.0.0.1") as stranger:
        peer.add_column("6", {**tagged("week", "6"), "id": stranger.column_url("6")})
        peer.add_column("7", tagged("week", "7"))
        assert gradebook() == {"7": 40} and stranger.asked == []


def test_a_gradebook_is_read_seldom_once_its_instructors_are_away(term, peer, lecturer):
    term.find_columns(days=30)
    term.find_columns(hours=5)
    assert peer.asked.count("/items") == 1
    lecturer.launch(TEACHER)
    peer.mishaps["items"] = [(500, "")]
    term.find_columns(seconds=1), term.find_columns(seconds=1), term.find_columns(minutes=1)
    assert peer.asked.count("/items") == 3


def test_a_quiz_that_fills_two_columns_is_pointed_out(marked, peer, lecturer, school, gradebook):
    for column, is_told in (("7", False), ("8", True)):
        peer.add_column(column, tagged("week", column))
        gradebook()
        assert ("fills 2 columns" in words(lecturer.get(f"/teach/{school.course.id}/course-page"))) == is_told
