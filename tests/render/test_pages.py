import io
import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont

from quizgen.grading.marks import CriterionMark, Mark
from quizgen.questions.blocks import Text
from quizgen.render.documents import paper_json
from quizgen.render.evidence import highlighted
from quizgen.render.marked import Override
from quizgen.render.maths_font import maths_font
from quizgen.render.pages import feedback_page, paper_page, preview_page

LOOKS_LIKE_HTML = '</style></title>"><blink>A & B</blink>'


def parsed(html):
    return BeautifulSoup(html, "html.parser")


def words(element):
    return " ".join(element.text.split())


def only(question, answer_id):
    part = next(part for part in question.parts if question.answers[answer_id] in part.answers)
    return replace(question, parts=(replace(part, answers=(question.answers[answer_id],)),))


@pytest.fixture
def feedback(heading, questions):
    """The feedback on one answer, given its mark."""

    def feedback(typed, mark, override=None, item="slope", answer="b"):
        asked = {item: only(questions[item], answer)}
        overrides = {(item, answer): override} if override else {}
        return parsed(
            feedback_page(heading, asked, {item: {answer: typed}}, {item: {answer: mark}}, overrides)
        )

    return feedback


@pytest.mark.parametrize("render", [paper_page, paper_json])
def test_a_paper_is_the_same_whatever_the_key(render, heading, every_question, questions):
    def without_key(part):
        return replace(part, answers=tuple(replace(a, key="", rule=None) for a in part.answers))

    asked = every_question | questions
    keyless = {
        item: replace(
            one,
            parts=tuple(map(without_key, one.parts)),
            scheme=SimpleNamespace(scores={"x": one.x, "y": one.y}),
            outline=None,
        )
        for item, one in asked.items()
    }
    assert render(heading, asked) == render(heading, keyless)


def test_every_answer_has_one_labelled_box(heading, every_question):
    boxes = parsed(paper_page(heading, every_question)).select("main [name]")
    assert sorted(box["name"] for box in boxes if box.get("value", "A") == "A") == sorted(
        f"{item}.{answer}" for item, question in every_question.items() for answer in question.answers
    )
    assert all(box.get("aria-label") or words(box.find_parent("label")) for box in boxes)


def test_a_heading_that_looks_like_html_stays_text(heading, questions):
    fields = ["quiz_id", "title", "instructions", "student_id", "student_name", "code"]
    page = parsed(paper_page(replace(heading, **dict.fromkeys(fields, LOOKS_LIKE_HTML)), questions))
    assert page.blink is None
    assert page.h1.text == page.main["data-student-name"] == LOOKS_LIKE_HTML


def test_the_font_is_embedded_only_for_maths_and_has_every_symbol_of_the_bank(every_question):
    assert "@font-face" not in preview_page("Nothing", [])
    html = preview_page("All", list(every_question.values()))
    used = {character for maths in parsed(html).find_all("math") for character in maths.text}
    covered = set(map(chr, TTFont(io.BytesIO(maths_font())).getBestCmap()))
    assert "@font-face" in html
    # Browsers draw a small Greek letter with its italic form.
    assert {character for character in used - covered if not "α" <= character <= "ω"} == set()


def test_feedback_gives_the_answer_status_score_reason_and_solution(feedback):
    page = feedback("0,73", Mark("wrong", 0, 2, "You divided by SS_Y.", "Look again."))
    assert words(page.select_one(".verdict .result")) == "✗ Incorrect 0 / 2"
    assert [answer.text for answer in page.select(".compared dd")] == ["0,73", "1.00"]
    assert page.select_one(".reason").decode_contents() == "You divided by SS<sub>Y</sub>."
    assert page.select_one(".solution math")
    assert "provisional" not in page.main.text.lower()


def test_a_total_is_provisional_until_an_override_replaces_the_score_and_reason(feedback):
    mark = Mark("unreadable", 0, 1, "This has two numbers.", "")
    assert words(feedback("1 or 2", mark).select_one(".total")).startswith("Provisional total 0 /")

    page = feedback("1 or 2", mark, Override(0.5, "Half for the first."))
    assert words(page.select_one(".total")).startswith("Total 0.5 /")
    assert page.select_one(".reason").text == "Half for the first."
    assert "two numbers" not in page.text
    assert "Could not be read" not in page.text


@pytest.mark.parametrize(
    ("item", "answer"), [("slope", "b"), ("report", "conclusion"), ("graph", "sign"), ("graph", "line")]
)
@pytest.mark.parametrize("override", [None, Override(1, LOOKS_LIKE_HTML)])
def test_answers_and_comments_that_look_like_html_stay_text(feedback, item, answer, override):
    mark = Mark("wrong", 0, 1, LOOKS_LIKE_HTML, "", notes=(LOOKS_LIKE_HTML,))
    page = feedback(LOOKS_LIKE_HTML, mark, override, item, answer)
    assert page.blink is None
    assert page.select_one(".typed").text == page.select_one(".reason").text == LOOKS_LIKE_HTML


def test_a_table_shows_each_typed_answer_in_its_cell_as_text(heading, questions):
    anova = questions["anova"]
    typed = {"f": "10.67", "ss_total": LOOKS_LIKE_HTML}
    page = parsed(feedback_page(heading, {"q": anova}, {"q": typed}, {"q": anova.grade(typed).marks}, {}))
    cells = {cell.bdi.text: cell.select_one(".sign")["aria-label"] for cell in page.select("td .marked-cell")}
    assert cells == {"10.67": "Correct", LOOKS_LIKE_HTML: "Could not be read", "": "Not answered"}


def test_overlapping_evidence_is_highlighted_and_numbered_by_criterion():
    criteria = [
        CriterionMark("test", "Test", "met", 1, 1, "", "", ((0, 7),)),
        CriterionMark("band", "Band", "missing", 0, 1, "", "", ()),
        CriterionMark("cause", "Cause", "wrong", 0, 1, "", "", ((4, 11),)),
    ]
    page = parsed(highlighted("a<b c&d e>f g", criteria))
    assert [(mark["class"], mark.text) for mark in page.find_all("mark")] == [
        (["met"], "a<b "), (["wrong"], "c&d"), (["wrong"], " e>f"),
    ]  # fmt: skip
    assert page.text == "a<b c&d1 e>f3 g"


def test_a_written_answer_lists_its_seven_criteria(feedback, questions):
    model = questions["report"].key["conclusion"]
    mark = questions["report"].grade({"conclusion": model}).marks["conclusion"]
    page = feedback(model, mark, item="report", answer="conclusion")
    assert [words(status) for status in page.select(".criteria .status")] == ["✓ Met"] * 7
    assert page.select(".typed mark")


def test_feedback_draws_the_students_own_line(feedback):
    page = feedback("(2, 1) and (9, 7)", Mark("wrong", 0, 1, "", ""), item="graph", answer="line")
    assert "Your line" in page.select_one(".part svg").text


def test_a_preview_gives_the_key_with_its_range(questions):
    slope = only(questions["slope"], "b")
    answer = replace(
        slope.answers["b"], key="-0.42", rule=replace(slope.answers["b"].rule, accepted=(-0.431, -0.409))
    )
    page = parsed(
        preview_page("Preview", [replace(slope, parts=(replace(slope.parts[0], answers=(answer,)),))])
    )
    assert words(page.select_one(".key .model")) == "−0.42 accepts −0.431 to −0.409"


def test_json_holds_readable_text_the_data_and_the_answers_asked(heading, questions):
    graph = replace(questions["graph"], prompt=(Text(r"**⟦0⟧** found $\beta = ⟦1⟧$.", ("Ana", "−.85")),))
    paper = json.loads(json.dumps(paper_json(heading, {"graph": graph, "anova": questions["anova"]})))
    first, anova = paper["questions"]
    assert (paper["student_id"], paper["paper"]) == ("00172", "K7QF2M9X")
    assert (first["x"], first["y"]) == ([5, 7, 8, 6, 6, 10], [2, 4, 7, 2, 3, 6])
    assert first["prompt"] == [{"type": "text", "text": "Ana found β = −.85."}]
    choice = first["parts"][0]["answers"][0]
    assert (choice["column"], choice["options"]) == (
        "graph.sign",
        {"A": "Negative", "B": "Positive, as b > 0"},
    )
    rows = [row for part in anova["parts"] for block in part["text"] for row in block.get("rows", [])]
    assert any({"column": "anova.f"} in row for row in rows)
