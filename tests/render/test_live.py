"""What a served question adds to a paper: readings, data to take away, and the student's own line."""

from html import unescape
from urllib.parse import unquote

import pytest

from quizgen.questions.blocks import Table
from quizgen.render.own_line import Line, compare_lines
from quizgen.render.pages import feedback_page
from quizgen.render.readback import Readback, read_back
from quizgen.render.shown_data import shown_data

X, Y = [5, 7, 8, 6, 6, 10], [2, 4, 7, 2, 3, 6]


@pytest.mark.parametrize(
    ("typed", "kind", "words"),
    [
        ("b = -0,50", "number", "Read as −0.50"),
        ("2/3", "number", "Read as 0.6667"),
        ("72.7%", "proportion", "Read as 0.727"),
        ("72.7", "percent", "Read as 72.7%"),
        ("p<.001", "p_value", "Read as less than 0.001"),
        ("(1,5; 2) (3; -4)", "line", "Read as (1.5, 2) and (3, −4)"),
        (" ", "number", ""),
        ("", "line", ""),
    ],
)
def test_a_box_says_how_it_was_read(typed, kind, words):
    assert read_back(typed, kind) == Readback(words)


@pytest.mark.parametrize("people", [4, 6, 30])
def test_data_come_with_a_row_for_each_person_however_they_are_printed(bank, people):
    x, y = [n - 2 for n in range(people)], [n * n % 7 for n in range(people)]
    data = shown_data(bank["compute-b"].instantiate(data=(x, y)).prompt)
    expected = [[str(n + 1), str(x[n]), str(y[n])] for n in range(people)]
    assert [line.split("\t") for line in data.tab_separated.splitlines()[1:]] == expected
    assert unquote(data.csv_address).splitlines()[1:] == [",".join(row) for row in expected]


def test_scores_that_are_not_printed_cannot_be_taken_away(every_question):
    assert shown_data(every_question["read-spss-output"].prompt) is None
    assert compare_lines(every_question["slope-from-summary"], {"b": "1"}) is None


def test_a_heading_stays_text_in_a_spreadsheet():
    table = Table(("Person", "=1+1", "Y"), tuple((str(n), "−1", "2") for n in (1, 2, 3)))
    assert shown_data([table]).rows[:2] == (("Person", "'=1+1", "Y"), ("1", "-1", "2"))


def test_a_students_line_is_plotted_with_its_own_residuals(bank):
    found = compare_lines(bank["find-intercept"].instantiate(data=(X, Y)), {"b": "2", "a": "-10"})
    residuals = [one.start[1] - one.end[1] for one in found.plot.segments if one.role == "distance"]
    assert residuals == [2, 0, 1, 0, 1, -4]
    assert (str(found.own), found.own_error) == ("Ŷ = −10 + 2X", 22)
    assert (str(found.true), found.true_error) == ("Ŷ = −3 + 1X", pytest.approx(6))


def test_a_drawn_line_is_used_before_a_typed_one_unless_it_is_upright(bank):
    question = bank["draw-line-from-data"].instantiate(data=(X, Y))
    typed = {"b": "2", "a": "-10"}
    assert compare_lines(question, typed | {"line": "(5, 1) and (9, 3)"}).own == Line(-1.5, 0.5)
    assert compare_lines(question, typed | {"line": "(5, 1) and (5, 3)"}).own == Line(-10, 2)


@pytest.mark.parametrize("typed", ["", "1 or 2", "1e300"])
def test_there_is_no_line_without_a_usable_slope(bank, typed):
    assert compare_lines(bank["compute-b"].instantiate(data=(X, Y)), {"b": typed}) is None


def test_feedback_on_a_sentence_says_each_thing_once(bank, heading):
    question = bank["interpret-beta"].instantiate(data=(X, Y))
    [sentence] = [answer for answer in question.answers.values() if answer.kind == "writing"]
    typed = {sentence.id: "It goes up."}
    marks = question.grade(typed).marks
    page = unescape(feedback_page(heading, {"q": question}, {"q": typed}, {"q": marks}, {}))
    assert page.count(sentence.key) == page.count(marks[sentence.id].feedback) == 1
    assert 'class="criteria"' not in page
