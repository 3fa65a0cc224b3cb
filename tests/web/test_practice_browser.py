"""Practice in real Chromium. Expected figures are worked here, from the data on the page."""

import csv
import re
from pathlib import Path
from statistics import linear_regression, mean

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from quizgen.questions.question import Question
from quizgen.store.practice_schema import practice_rounds

pytestmark = pytest.mark.usefixtures("seeded_practice")


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def begin(browse, template, role="stranger", **options):
    page = browse(role, "/practice", **options)
    button = page.locator(f'[value="template:{template}"]')
    page.locator("details", has=button).locator("summary").click()
    with page.expect_navigation():
        button.click()
    return page


def box(page, answer):
    return page.locator(f'[name="practice.{answer}"]')


def scores(page):
    rows = [row.split("\t") for row in page.locator(".data tbody tr").all_inner_texts()]
    return [[float(row[column]) for row in rows] for column in (1, 2)]


def key(database):
    with database.reading() as connection:
        return Question.from_json(connection.scalar(select(practice_rounds.c.frozen))).key


def tab_to(page, target):
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail("the keyboard cannot reach it")


def enter(page):
    with page.expect_navigation():
        page.keyboard.press("Enter")


def position(page, x, y):
    """Where a point of the data lies on the screen."""
    svg = page.locator(".drawable")
    svg.scroll_into_view_if_needed()
    area, found = svg.bounding_box(), []
    for axis, value in (("x", x), ("y", y)):
        low, high, start, end = map(float, svg.get_attribute(f"data-{axis}").split())
        found.append(
            area[axis] + (start + (value - low) / (high - low) * (end - start)) * area["width"] / 400
        )
    return found


def test_a_first_question_is_one_click_away_on_a_server_with_no_course(chromium, live, axe):
    page = chromium.new_page()
    page.goto(live)
    axe(page)
    press(page, "Try a question")
    expect(box(page, "b")).to_be_visible()
    page.context.close()


def test_a_question_by_keyboard_on_a_phone_from_a_slip_to_new_data(browse, axe):
    page = browse("stranger", "/", width=360)
    axe(page)
    tab_to(page, page.get_by_role("button", name="Try a question"))
    enter(page)
    x, y = scores(page)
    slip = round(-linear_regression(x, y).slope, 2)
    tab_to(page, box(page, "b"))
    page.keyboard.type("1 or 2")
    expect(page.locator(".reading")).to_contain_text("more than one number")
    enter(page)
    expect(page.locator("#reply")).to_contain_text("did not use a try")
    axe(page)

    page.keyboard.press("Shift+Tab")
    page.keyboard.type(f"b = {slip:.2f}".replace(".", ","))
    expect(page.locator(".reading")).to_have_text(f"Read as {slip:.2f}".replace("-", "−"))
    enter(page)
    expect(page.locator("#reply")).to_be_focused()
    expect(page.locator("#reply")).to_contain_text("Incorrect")
    expect(page.get_by_text("2 tries left")).to_be_visible()
    for shown in range(1, 5):
        tab_to(page, page.locator("[value=hint]"))
        enter(page)
        expect(page.locator(".hints > li")).to_have_count(shown)
    axe(page)

    tab_to(page, page.get_by_role("button", name="Skip this part"))
    enter(page)
    axe(page)
    tab_to(page, box(page, "a"))
    page.keyboard.type(f"{mean(y) - slip * mean(x):.2f}")
    enter(page)
    expect(page.locator(".marked.carried_forward")).to_be_visible()
    expect(page.locator(".comparison svg line[stroke-dasharray]")).to_have_count(len(x))
    expect(page.get_by_role("heading", name="Worked solution")).to_be_visible()
    axe(page)
    tab_to(page, page.get_by_role("button", name="Another like it").first)
    enter(page)
    expect(box(page, "b")).to_be_empty()
    assert scores(page) != [x, y]


def test_a_reload_going_back_and_a_second_tab_lose_nothing(browse):
    page = begin(browse, "find-intercept")
    box(page, "b").fill("987")
    press(page, "Check")
    box(page, "b").fill("12.5")
    with page.expect_response(lambda reply: reply.status == 204):
        page.reload()
        box(page, "b").press("End")
        box(page, "b").press("0")
    expect(box(page, "b")).to_have_value("12.50")
    second = page.context.new_page()
    second.goto(page.url)
    expect(box(second, "b")).to_have_value("12.50")
    page.goto("/")
    expect(page.locator(".carry-on")).to_contain_text("Find the intercept")
    page.go_back()
    expect(box(page, "b")).to_have_value("12.50")
    expect(page.get_by_text("2 tries left")).to_be_visible()


def test_the_data_can_be_copied_or_downloaded(browse):
    page = begin(browse, "compute-b", permissions=["clipboard-read"])
    page.get_by_role("button", name="Copy data").click()
    copied = [row.split("\t") for row in page.evaluate("navigator.clipboard.readText()").splitlines()]
    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    assert list(csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines())) == copied
    assert [[float(row[column]) for row in copied[1:]] for column in (1, 2)] == scores(page)


def test_the_anova_table_is_filled_in_and_marked_as_a_table(browse, axe, database):
    page = begin(browse, "anova-table", width=360)
    _, y = scores(page)
    expect(page.locator("table input")).to_have_count(9)
    box(page, "f").fill("3 or 4")
    expect(page.locator(".cell-problem:visible")).to_contain_text("more than one number")
    axe(page)
    box(page, "f").clear()
    box(page, "ss_total").fill(f"{sum((one - mean(y)) ** 2 for one in y):.2f}")
    box(page, "df_total").fill(str(len(y)))
    press(page, "Check")
    expect(page.locator("table .marked-cell.correct")).to_have_count(1)
    expect(page.locator("#reply")).to_contain_text("number of people")
    axe(page)
    for answer, text in key(database).items():
        if page.locator(f'table [name="practice.{answer}"]').count():
            box(page, answer).fill(text)
    press(page, "Check")
    expect(page.locator("table .marked-cell.correct")).to_have_count(9)
    press(page, "Show solution")
    axe(page)


@pytest.mark.parametrize("pointer", ["mouse", "touch"])
def test_the_line_is_drawn_by_dragging(browse, database, pointer):
    page = begin(browse, "draw-line-from-rule", width=360, has_touch=True)
    x1, y1, x2, y2 = map(float, re.findall(r"-?[\d.]+", key(database)["line"]))
    start, end = position(page, x1, y1), position(page, x2, y2)
    if pointer == "mouse":
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=3)
        page.mouse.up()
    else:
        screen = page.context.new_cdp_session(page)
        for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
            touches = [{"x": x, "y": y} for x, y in points]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    expect(page.locator(".reading")).to_contain_text(") and (")
    drawn = [float(one) for one in re.findall(r"-?[\d.]+", box(page, "line").input_value())]
    assert [*position(page, *drawn[:2]), *position(page, *drawn[2:])] == pytest.approx([*start, *end], abs=6)


def test_the_line_is_drawn_by_keyboard_and_comes_back_beside_the_true_one(browse, axe):
    page = begin(browse, "draw-line-from-rule", width=360)
    axe(page)
    for handle, arrow in zip(page.get_by_role("slider").all(), ("ArrowDown", "Shift+ArrowUp"), strict=True):
        tab_to(page, handle)
        page.keyboard.press(arrow)
    x1, y1, x2, y2 = map(float, re.findall(r"-?[\d.]+", box(page, "line").input_value()))
    assert x1 < x2 and y1 < y2
    axe(page)
    press(page, "Skip this part")
    press(page, "Show solution")
    expect(page.locator(".comparison")).to_contain_text("as you drew it")
    axe(page)


def test_a_paragraph_comes_back_with_its_evidence_highlighted(browse, axe):
    page = begin(browse, "write-conclusion", width=360)
    box(page, "conclusion").fill("We ran a regression. R² = .999. <b>Bold</b>.")
    press(page, "Check")
    expect(page.locator("#reply mark.wrong")).to_contain_text(".999")
    expect(page.locator("#reply .typed")).to_contain_text("<b>Bold</b>")
    expect(page.locator("#reply .criteria li")).to_have_count(7)
    axe(page)
    press(page, "Show solution")
    expect(page.locator("mark.wrong")).to_contain_text(".999")
    axe(page)


def test_a_wrong_option_is_ruled_out_and_forms_need_no_script(browse, database):
    page = begin(browse, "write-the-rule", java_script_enabled=False)
    right = next(iter(key(database).values()))
    wrong = page.locator(f'[type=radio]:not([value="{right}"])').first
    wrong.check()
    press(page, "Check")
    expect(wrong).to_be_disabled()
    page.locator(f'[type=radio][value="{right}"]').check()
    press(page, "Check")
    expect(page.locator("#outcome-0")).to_contain_text("Correct")


def test_a_student_sees_mastery_grow(browse, axe, database):
    page = begin(browse, "vocabulary-recall", "student", width=360)
    for answer, text in key(database).items():
        if page.get_by_role("radio").count():
            box(page, answer).and_(page.locator(f'[value="{text}"]')).check()
        else:
            box(page, answer).fill(text)
        if answer == list(key(database))[-1]:
            axe(page)
        press(page, "Check")
    expect(page.locator(".standing")).to_contain_text("Learning")
    page.locator(".standing a").click()
    expect(page.locator("li", has_text="Know the vocabulary")).to_contain_text("1 question · due in 2 days")
    axe(page)
    tab_to(page, page.get_by_role("button", name="Practise what I need"))
    enter(page)
    expect(page.get_by_role("button", name="Check")).to_be_visible()
    for path in ("/", "/practice"):
        page.goto(path)
        axe(page)


def test_a_long_figure_shows_whole_in_a_table_on_a_phone(browse, axe):
    page = begin(browse, "anova-table", width=360)
    for cell in ("ss_regression", "ms_regression"):
        box(page, cell).fill("1034.57")
        assert box(page, cell).evaluate("box => box.scrollWidth <= box.clientWidth")
    axe(page)
