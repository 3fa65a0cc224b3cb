from concurrent.futures import ThreadPoolExecutor

import pytest
from scipy.stats import linregress

from quizgen.course import reviewing
from quizgen.course.feedback import write_feedback
from tests.web.marking_desk import (
    AT_ONCE,
    CONCLUSION,
    QUESTIONS,
    UNREADABLE,
    Desk,
    hand_in,
    quiz_url,
    scores,
    soup,
)
from tests.web.sitting import SLOPE, Sitting, questions_of, right_slope
from tests.web.teaching import words


@pytest.fixture
def quiz(set_quiz):
    return set_quiz(QUESTIONS, attempts=2, **AT_ONCE)


@pytest.fixture
def zoe(client, quiz):
    return hand_in(client("student"), quiz)


def record(client, quiz, school, query=""):
    return client("marker").get(f"{quiz_url(quiz)}/students/{school.student.id}{query}")


def history(reply):
    return [" ".join(one.get_text(" ").split()) for one in soup(reply).select("#history > .timeline li")]


@pytest.mark.parametrize("way", ["on", "back"])
def test_the_queue_has_unsure_paragraphs_first_and_is_worked_from_either_end(client, quiz, zoe, way):
    wei, marker = hand_in(client("classmate"), quiz), client("marker")
    order = [f"{one.paper_id}/{column}" for column in (CONCLUSION, SLOPE) for one in (zoe, wei)]
    page = marker.get(f"{quiz_url(quiz)}/marking")
    assert [a["href"].split("/marking/")[1] for a in soup(page).select(".queue .button")] == [
        f"{one}?queue=on" for one in order
    ]
    page = marker.get(soup(page).select_one(f'.attention a[href$="queue={way}"]')["href"])
    for expected in order if way == "on" else order[::-1]:
        assert page.url.path.endswith(expected)
        data = {"seen": soup(page).select_one("[name=seen]")["value"], "score": "1"}
        page = marker.post(soup(page).select_one("#marking")["action"], data=data, follow_redirects=True)
    assert "No answer needs a person" in words(page) and "Marked by hand (4)" in words(page)


def test_the_true_figures_are_this_students_own_and_their_evidence_is_highlighted(client, database, quiz):
    sitting = Sitting(client("student"), quiz)
    question = questions_of(database, quiz, sitting.paper_id)["write-conclusion"]
    fit = linregress(question.x, question.y)
    test = f"F(1, {len(question.x) - 2}) = {(fit.slope / fit.stderr) ** 2:.2f}"
    sitting.save(f"We get {test}, so make of the null what you will.", CONCLUSION)
    sitting.submit()
    page = soup(Desk(client("marker"), quiz, sitting, CONCLUSION).page)
    shown = {one.dt.text: one.dd.text.replace("−", "-") for one in page.select(".truth div")}
    for name, value in (("Slope b", fit.slope), ("Intercept a", fit.intercept), ("R²", fit.rvalue**2)):
        assert float(shown[name]) == pytest.approx(value, abs=0.0005)
    assert test in shown["Test"] and ("not significant" in shown["Test"]) == (fit.pvalue >= 0.05)
    assert test in [one.text for one in page.select(".their-answer mark.met")]


def test_ticks_build_the_score_and_the_student_sees_them(db, client, database, set_quiz, school):
    quiz = set_quiz("[{template: write-conclusion, points: 2}]", **AT_ONCE)
    zoe = hand_in(client("student"), quiz, {CONCLUSION: "Make of the null what you will."})
    desk = Desk(client("marker"), quiz, zoe, CONCLUSION)
    ids = [one["value"] for one in soup(desk.page).select("[name=met]")]
    assert "for: say whether the prediction is" in history(desk.send(met=ids[:3]))[-1]
    assert scores(database, quiz) == [(pytest.approx(6 / 7), 2), (None, 2)]
    feedback = soup(zoe.browser.get(zoe.path, follow_redirects=True))
    assert [one["class"] == ["met"] for one in feedback.select(".criteria li")] == [True] * 3 + [False] * 4
    desk = Desk(client("marker"), quiz, zoe, CONCLUSION)
    assert [one["value"] for one in soup(desk.page).select("[name=met][checked]")] == ids[:3]
    desk.send(met=ids[:2], score="0.57")
    assert scores(database, quiz)[0][0] == pytest.approx(4 / 7)
    page = Desk(client("marker"), quiz, zoe, CONCLUSION).send(met=ids[:2], score="1,5")
    assert scores(database, quiz)[0][0] == 1.5 and not soup(page).select(".criteria")


def test_a_second_marker_is_told_of_the_first_and_may_then_insist(db, client, database, quiz, zoe):
    first, second = (Desk(client(role), quiz, zoe) for role in ("marker", "instructor"))
    assert [first.send(score="2", comment="Close enough.").status_code for _ in range(2)] == [200, 200]
    assert second.send(clear="yes").status_code == 409
    second.read(second.send(score="two"))
    refused = second.send(score="0.5", comment="Hedged.")
    assert refused.status_code == 409 and scores(database, quiz)[0][0] == 2
    assert "Marker (marker@example.edu) gave 2 / 2" in words(refused) and "Close enough." in words(refused)
    assert soup(refused).select_one("#comment").text == "Hedged."
    second.read(refused)
    assert second.send(score="0.5", comment="Hedged.").status_code == 200
    assert scores(database, quiz)[0][0] == 0.5


def test_of_two_marks_sent_in_the_same_instant_one_is_refused(db, client, quiz, zoe):
    desks = [Desk(client(role), quiz, zoe) for role in ("marker", "instructor")]
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(lambda desk: desk.send(score="1").status_code, desks)) == [200, 409]


@pytest.mark.parametrize("score", ["", "3", "-1", "nan", "inf", "1e400", "two"])
def test_a_score_that_cannot_be_is_refused_and_the_comment_kept(client, database, quiz, zoe, score):
    reply = Desk(client("marker"), quiz, zoe).send(score=score, comment="Long thought.")
    assert (reply.status_code, soup(reply).select_one("#comment").text) == (400, "Long thought.")
    assert len(reviewing.needing_a_person(database, quiz)) == 2


def test_any_mark_is_overridden_with_a_comment_and_the_record_names_each_author(
    db, client, database, quiz, school, clock
):
    sitting = Sitting(client("student"), quiz)
    clock.advance(minutes=3, seconds=7)
    sitting.save(right_slope(database, quiz, sitting.paper_id))
    clock.advance(minutes=2)
    sitting.submit()
    clock.advance(minutes=10)
    desk = Desk(client("marker"), quiz, sitting)
    assert "Give a comment" in words(desk.send(score="0"))
    desk.send(score="0", comment="Copied.", author="Somebody else")
    assert scores(database, quiz)[0][0] == 0
    clock.advance(minutes=10)
    page = Desk(client("instructor"), quiz, sitting).send(clear="yes")
    assert scores(database, quiz)[0][0] == 2
    assert "Saved 1 Mar 2027, 09:03:07 UTC." in words(page)
    assert [line.replace("Question 1: Regression coefficient ", "") for line in history(page)] == [
        "1 Mar 2027, 09:00:00 UTC Started the attempt · The student",
        "1 Mar 2027, 09:05:07 UTC Submitted it · The student",
        "1 Mar 2027, 09:15:07 UTC Gave 0 / 2 · Marker (marker@example.edu) Copied.",
        "1 Mar 2027, 09:25:07 UTC Cleared the override · Instructor (instructor@example.edu)",
    ]


def test_a_marker_is_told_when_a_later_answer_may_follow_from_an_unreadable_one(client, quiz, zoe):
    wei = hand_in(client("classmate"), quiz, {"compute-b.sp": UNREADABLE, SLOPE: "987"})
    assert "not carried forward" in words(Desk(client("marker"), quiz, wei, "compute-b.sp").page)
    assert "not carried forward" not in words(Desk(client("marker"), quiz, zoe).page)


def test_each_attempt_is_shown_as_its_student_saw_it(client, quiz, zoe, school):
    def asked(page):
        for tools in page.select(".data-tools"):
            tools.decompose()
        for box in page.select("[disabled]"):
            del box["disabled"]
        return [str(one) for one in page.select("section.question table, section.question .part")]

    second = Sitting(client("student"), quiz, 2)
    second.save("0.125")
    theirs = asked(soup(second.browser.get(second.path)))
    running = record(client, quiz, school, f"?paper={second.paper_id}")
    assert "still open" in words(running) and theirs and asked(soup(running)) == theirs
    first = soup(record(client, quiz, school, "?as=seen"))
    assert {box.has_attr("disabled") for box in first.select(".as-seen :is(input, textarea)")} == {True}
    assert first.select_one(f'[name="{SLOPE}"]')["value"] == UNREADABLE and asked(first) != theirs
    assert client("marker").get(f"{quiz_url(quiz)}/marking/{second.paper_id}/{SLOPE}").status_code == 404


def test_feedback_files_follow_a_mark_and_a_failure_to_write_them_loses_nothing(
    client, database, quiz, zoe, tmp_path
):
    (page,) = write_feedback(database, quiz, [reviewing.results(database, quiz)[0].paper], tmp_path / "pages")
    Desk(client("marker"), quiz, zoe).send(score="1", comment="Half right.")
    assert "Half right." in page.read_text(encoding="utf-8")
    page.unlink()
    page.mkdir()
    assert "could not be written" in words(Desk(client("marker"), quiz, zoe).send(score="2"))
    assert scores(database, quiz)[0][0] == 2
