"""HTML that is made once for a shape must hold nothing of the student for whom it was first made."""

from dataclasses import replace

from bs4 import BeautifulSoup

from quizgen import load_bank
from quizgen.render.marked import Override
from quizgen.render.pages import PaperHeading, feedback_page, paper_page
from quizgen.render.stencils import HOLE

HEADING = PaperHeading("week1", "Week 1", "", "S1", "", "ABCD")


def test_each_student_sees_their_own_answers_in_a_shared_shape():
    for question in load_bank()["anova-table"].instantiate_many(range(6)):
        key = question.key
        page = feedback_page(HEADING, {"q": question}, {"q": key}, {"q": question.grade(key).marks}, {})
        soup = BeautifulSoup(page, "html.parser")
        assert [cell.text for cell in soup.select("dd.typed")] == list(key.values())
        assert soup.select_one("li.chosen b").text == key["significant"]
        assert soup.select(".marked-cell bdi")[3].text == key["f"]


def test_text_that_looks_like_a_hole_stays_text():
    text = f"{HOLE} & <b>"
    question = replace(load_bank()["anova-table"].instantiate(1), title=text)
    typed = {"f": text}
    marks, overrides = question.grade(typed).marks, {("q", "f"): Override(1, text)}
    paper = BeautifulSoup(paper_page(HEADING, {"q": question}), "html.parser")
    feedback = BeautifulSoup(
        feedback_page(HEADING, {"q": question}, {"q": typed}, {"q": marks}, overrides), "html.parser"
    )
    assert paper.h2.text.endswith(text)
    assert feedback.select_one(".overridden dd.typed").text == text
    assert feedback.select_one(".overridden .reason").text == text
    assert feedback.select_one(".marked-cell.overridden bdi").text == text
    assert not paper.find("hole")
    assert not feedback.find("hole")
