from bs4 import BeautifulSoup

from quizgen.questions.blocks import Blank, Console, Table, Text
from quizgen.render.blocks import blocks_html


def shown(block, *fill_blank):
    return BeautifulSoup(blocks_html([block], *fill_blank), "html.parser")


def grid(page):
    return [[cell.text for cell in row.children] for row in page.find_all("tr")]


def test_numbers_are_padded_so_that_their_points_line_up():
    page = shown(Table(("Row", "Value"), (("a", "1.5"), ("b", "−12"), ("c", ".125"))))
    padded = [
        cell.get("data-before", "") + cell.text + cell.get("data-after", "") for cell in page.select("td")
    ]
    assert [(len(text), text.index(".")) for text in padded] == [(7, 3)] * 3


def test_a_blank_holds_what_the_page_supplies_for_its_answer():
    table = Table(("Source", Text("$F$")), (("Regression", Blank("f")),))
    assert shown(table, lambda answer: f'<input name="{answer}">').td.input["name"] == "f"
    assert shown(table).td.text == "?"


def test_a_blank_may_come_first_in_its_row():
    page = shown(Table(("b", "a"), ((Blank("b"), Blank("a")),)), lambda answer: f'<input name="{answer}">')
    assert [box["name"] for box in page.select("td input")] == ["b", "a"]


def test_scores_with_a_column_for_each_person_are_turned_upright():
    people = tuple("ABCDEFGHIJKL")
    scores = tuple(str(n) for n in range(12))
    page = shown(Table(("Person", *people), (("X", *scores), ("Y", *scores[::-1])), style="data"))
    assert grid(page)[:2] == [["Person", "X", "Y"], ["A", "0", "11"]]
    assert len(grid(page)) == 13


def test_every_part_of_a_table_stays_text():
    words = "<i>&amp;</i>"
    page = shown(Table((words, words), ((words, words),), words, (words,), "spss", ((words, 2),)))
    assert page.i is None
    assert page.text == words * 7
    assert page.select_one(".spanners th")["colspan"] == "2"


def test_console_output_keeps_its_spacing_and_stays_text():
    output = "   Pr(>|t|)\nx  <2e-16 ***"
    assert shown(Console(output)).pre.text.lstrip("\n") == output
