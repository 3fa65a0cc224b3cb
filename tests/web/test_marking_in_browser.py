from playwright.sync_api import expect

from quizgen.course import reviewing
from quizgen.course.sample_practice import add_sample_practice
from tests.web.marking_desk import AT_ONCE, CONCLUSION, QUESTIONS, Desk, hand_in, quiz_url, scores
from tests.web.sitting import SLOPE


def marking(browse, quiz, **options):
    page = browse("marker", f"{quiz_url(quiz)}/marking", **options)
    with page.expect_navigation():
        page.get_by_role("link", name="Start marking").click()
    return page


def test_the_queue_is_marked_by_keys_which_do_not_fire_while_typing(browse, client, database, set_quiz):
    quiz = set_quiz(QUESTIONS, **AT_ONCE)
    hand_in(client("student"), quiz)
    page = marking(browse, quiz)
    for key, score in (("f", "7"), ("n", "0"), ("1", "1"), ("3", "2"), ("Control+4", "2")):
        page.keyboard.press(key)
        expect(page.get_by_label("Score")).to_have_value(score)
    page.keyboard.type("cfine: 2 of 7, just so")
    page.keyboard.press("Escape")
    with page.expect_navigation():
        page.keyboard.press("s")
    page.keyboard.press("h")
    with page.expect_navigation():
        page.keyboard.press("s")
    expect(page.get_by_role("heading", name="No answer needs a person")).to_be_visible()
    assert scores(database, quiz)[0] == (3, 11)
    _, events = reviewing.history(database, quiz, "00412907")
    assert list(events.values())[-1][-1].what.comment == "fine: 2 of 7, just so"


def test_keys_stay_off_once_they_are_turned_off(browse, client, set_quiz):
    quiz = set_quiz(QUESTIONS, **AT_ONCE)
    hand_in(client("student"), quiz)
    page = marking(browse, quiz)
    page.get_by_label("Use keys").uncheck()
    page.reload()
    page.keyboard.type("f1c")
    expect(page.get_by_label("Score")).to_have_value("0")
    expect(page.get_by_label("Comment")).not_to_be_focused()


def test_ticks_give_the_score_without_scripts(browse, client, database, set_quiz):
    quiz = set_quiz(QUESTIONS, **AT_ONCE)
    hand_in(client("student"), quiz)
    page = marking(browse, quiz, java_script_enabled=False)
    page.get_by_label("Report the p value").check()
    with page.expect_navigation():
        page.get_by_role("button", name="Save and go on").click()
    assert scores(database, quiz)[0] == (1, 11)


def test_every_page_passes_axe_at_360_pixels(browse, axe, client, teacher, database, set_quiz, school, clock):
    quiz = set_quiz(
        "[compute-b, write-conclusion, choose-the-slope, anova-table, draw-line-from-rule, read-spss-output]",
        **AT_ONCE,
    )
    zoe, here, student = hand_in(client("student"), quiz), quiz_url(quiz), f"students/{school.student.id}"
    hand_in(client("classmate"), quiz, {SLOPE: "9" * 300 + "?"})
    Desk(client("marker"), quiz, zoe).send(score="1", comment="Half right.")
    teacher.post(f"{here}/void", question="anova-table", comment="Not taught.")
    teacher.edit(here, **{"points-0": "8"})
    add_sample_practice(database, [school.student, school.classmate], clock())
    of_quiz = (
        "marking",
        "marking?show=marked",
        student,
        f"{student}?as=seen",
        "results",
        "report",
        "regrade",
    )
    page = browse("instructor", width=360)
    for path in (
        *(f"{here}/{one}" for one in (*of_quiz, "regrade/preview")),
        *(f"{here}/marking/{zoe.paper_id}/{one}?queue=on" for one in (SLOPE, CONCLUSION)),
        *(
            f"{teacher.url}/{one}"
            for one in ("marking", "gradebook", "practice", student, f"{student}/erase")
        ),
    ):
        assert page.goto(path).ok, path
        axe(page)
    page.get_by_label("To confirm").fill("00412907")
    with page.expect_navigation():
        page.get_by_role("button", name="Erase for good").click()
    axe(page)
