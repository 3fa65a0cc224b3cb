import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from quizgen.render.pages import feedback_page, paper_page, preview_page

PARAGRAPH = 'Sleep <b>predicted</b> mood, p < .05 & "more".\n</textarea> Ŷ 😀 '
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"


@pytest.fixture
def paper(open_page, heading, questions):
    return open_page(paper_page(heading, questions))


def box(page, name):
    return page.locator(f'[name="{name}"]')


def save(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save my answers").click()
    return download.value.suggested_filename, json.loads(download.value.path().read_text(encoding="utf-8"))


def load(page, text):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load saved answers").click()
    chooser.value.set_files({"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()})


def test_a_filled_paper_saves_every_answer_as_typed(paper, questions):
    box(paper, "slope.b").fill(" 1,00")
    box(paper, "anova.f").fill("10.67")
    box(paper, "report.conclusion").fill(PARAGRAPH)
    paper.get_by_text("Positive, as").click()
    name, saved = save(paper)

    typed = {"slope.b": " 1,00", "anova.f": "10.67", "report.conclusion": PARAGRAPH, "graph.sign": "B"}
    blank = {f"{item}.{answer}": "" for item, question in questions.items() for answer in question.answers}
    assert name == "week-3-00172.answers.json"
    assert datetime.fromisoformat(saved.pop("saved_at")).utcoffset() == timedelta(0)
    assert saved == {
        "format": "quizgen-answers", "version": 1, "quiz": "week-3", "student_id": "00172",
        "name": "María O’Neill", "paper": "K7QF2M9X", "answers": blank | typed,
    }  # fmt: skip
    expect(paper.get_by_role("status")).to_contain_text(f"{len(blank) - 4} boxes are still empty")


def test_an_awkward_name_and_id_reach_the_file_unchanged(open_page, heading, questions):
    awkward = replace(heading, student_name='</style></script><b>"Jo" & \\', student_id="ps/21:7")
    name, saved = save(open_page(paper_page(awkward, questions)))
    assert name == "week-3-ps_21_7.answers.json"
    assert (saved["name"], saved["student_id"]) == (awkward.student_name, "ps/21:7")


def test_a_draft_survives_a_reload_until_it_is_cleared(paper):
    box(paper, "report.conclusion").fill(PARAGRAPH)
    paper.get_by_text("Positive, as").click()
    paper.reload()
    expect(box(paper, "report.conclusion")).to_have_value(PARAGRAPH)
    expect(box(paper, "graph.sign").last).to_be_checked()

    paper.get_by_role("button", name="Clear my answers").click()
    paper.reload()
    assert not any(save(paper)[1]["answers"].values())
    assert paper.evaluate("localStorage.length") == 0


def test_a_second_tab_follows_the_draft_but_another_paper_does_not(paper, open_page, heading, questions):
    second_tab = open_page(paper_page(heading, questions))
    box(paper, "slope.b").fill("1")
    expect(box(second_tab, "slope.b")).to_have_value("1")
    neighbour = open_page(paper_page(replace(heading, code="OTHER"), questions))
    expect(box(neighbour, "slope.b")).to_have_value("")


def test_a_browser_with_no_storage_says_so_and_still_saves(open_page, heading, questions):
    page = open_page(paper_page(heading, questions), first_run=NO_STORAGE)
    expect(page.get_by_text("cannot keep a draft")).to_be_visible()
    box(page, "slope.b").fill("1")
    assert save(page)[1]["answers"]["slope.b"] == "1"


def test_a_saved_file_loads_back_but_no_other_file_changes_anything(paper):
    box(paper, "slope.b").fill("1")
    _, saved = save(paper)
    box(paper, "slope.b").fill("2")
    for text, reason in [
        (json.dumps(saved | {"paper": "OTHER"}), "belongs to another paper"),
        ("My essay", "not a file of saved answers"),
    ]:
        load(paper, text)
        expect(paper.get_by_role("status")).to_contain_text(reason)
        expect(box(paper, "slope.b")).to_have_value("2")
    load(paper, json.dumps(saved))
    expect(box(paper, "slope.b")).to_have_value("1")


def test_an_answer_over_the_limit_is_kept_whole_and_must_be_shortened(paper):
    paragraph = box(paper, "report.conclusion")
    paragraph.fill("a" * 5001)
    expect(paper.get_by_text("Too long by 1 character.")).to_be_visible()
    paper.get_by_role("button", name="Save my answers").click()
    expect(paper.get_by_role("status")).to_contain_text("Not saved")
    expect(paragraph).to_have_value("a" * 5001)

    paragraph.fill("a" * 4999 + "😀")
    assert len(save(paper)[1]["answers"]["report.conclusion"]) == 5000


def test_a_long_answer_prints_in_full(paper):
    essay = "Sleep predicted mood. " * 200
    box(paper, "report.conclusion").fill(essay)
    paper.emulate_media(media="print")
    printed = paper.locator(".printed")
    expect(printed).to_be_visible()
    assert printed.text_content() == essay
    assert printed.evaluate("copy => copy.scrollHeight <= copy.clientHeight")
    expect(box(paper, "report.conclusion")).to_be_hidden()
    expect(paper.get_by_role("button", name="Save my answers")).to_be_hidden()


def test_points_placed_on_the_plot_fill_the_box_and_typed_points_draw_the_line(paper):
    plot = paper.locator(".drawable")
    plot.evaluate("svg => svg.scrollIntoView({block: 'center'})")

    def centre(shape):
        area = shape.bounding_box()
        return area["x"] + area["width"] / 2, area["y"] + area["height"] / 2

    # The data's dots are landmarks: (5, 2), (7, 4), (8, 7), (6, 2), (6, 3), (10, 6).
    dots = [centre(dot) for dot in plot.locator("circle").all()]
    paper.mouse.click(*dots[0])
    paper.mouse.click(*dots[2])
    expect(box(paper, "graph.line")).to_have_value("(5, 2) and (8, 7)")
    paper.mouse.down()
    paper.mouse.move(*dots[5], steps=3)
    paper.mouse.up()
    expect(box(paper, "graph.line")).to_have_value("(5, 2) and (10, 6)")

    box(paper, "graph.line").fill("(7; 4) and (6,0; 3)")
    dots = [centre(dot) for dot in plot.locator("circle").all()]
    assert dots[6:] == [pytest.approx(dots[1], abs=1), pytest.approx(dots[4], abs=1)]
    expect(plot.locator(".drawn line")).to_have_count(1)


@pytest.mark.parametrize("kind", ["paper", "feedback", "preview"])
def test_no_page_equation_or_data_table_is_wider_than_a_phone(kind, open_page, heading, every_question):
    typed = {item: question.key for item, question in every_question.items()}
    marks = {item: question.grade(typed[item]).marks for item, question in every_question.items()}
    html = {
        "paper": lambda: paper_page(heading, every_question),
        "feedback": lambda: feedback_page(heading, every_question, typed, marks, {}),
        "preview": lambda: preview_page("All", list(every_question.values())),
    }[kind]()
    page = open_page(html, width=360)
    assert page.evaluate("document.fonts.ready.then(fonts => [...fonts].map(font => font.status))") == [
        "loaded"
    ]
    too_wide = page.locator("html, .equation, .table.data").evaluate_all(
        "all => all.filter(one => one.scrollWidth > one.clientWidth + 1)"
        ".map(one => one.textContent.slice(0, 80))"
    )
    assert too_wide == []
