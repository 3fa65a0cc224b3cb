from datetime import datetime

import pytest

from quizgen.exchange.column_titles import PaperBox, Titles, UnclearTitle
from quizgen.exchange.timestamps import possible_times

TITLES = Titles(
    [
        PaperBox("line", "b", 1, "a", "Regression coefficient", 1),
        PaperBox("line", "a", 1, "b", "Regression constant", 1),
        PaperBox("anova", "ss_total", 2, "a", "Total sum of squares", 2),
        PaperBox("anova", "ss_residual", 2, "a", "Sum of squared errors", 2),
        PaperBox("anova", "df_residual", 2, "a", "Error degrees of freedom", 2),
        PaperBox("anova", "f", 2, "a", "F ratio", 2),
        PaperBox("anova", "significant", 2, "b", "Your choice", 2),
        PaperBox("write", "conclusion", 3, "", "Your conclusion", 3),
    ]
)


@pytest.mark.parametrize(
    ("column", "titles"),
    [
        (
            "line.b",
            [
                "line.b",
                "LINE.B",
                "1a",
                "1A)",
                "Q1 (a) Find the slope",
                "1(a): b =",
                "Slope (line.b)",
                "Q1 a)",
            ],
        ),
        ("line.a", ["1b.", "Question 1, part b", "q1b", "1 [b]", "Q1 Regression constant", "１ｂ"]),
        ("anova.ss_total", ["2a SS total", "2(a) Total SS", "2a [SS_total]", "Q2 Total sum of squares"]),
        ("anova.ss_residual", ["2a Error SS", "2a SSE", "2a. What is the residual sum of squares?"]),
        ("anova.df_residual", ["2a df error", "2a dfError"]),
        ("anova.f", ["2a F", "Q2 F", "2a The F ratio"]),
        ("anova.significant", ["2b", "2 b", "2.b What do you conclude?"]),
        ("write.conclusion", ["3", "Q3. Write the conclusion", "3. A short paragraph", "3a"]),
    ],
)
def test_a_title_is_placed_by_the_label_on_the_paper(column, titles):
    assert {title: [box.column for box in TITLES.place(title)] for title in titles} == {
        title: [column] for title in titles
    }


@pytest.mark.parametrize(
    "title",
    [
        "1",
        "1c",
        "4a",
        "2a",
        "2a SS",
        "Q1 b",
        "line (a)",
        "1a line.a",
        "1a Regression constant",
        "2a F and total SS",
        "3b",
    ],
)
def test_a_title_that_could_mean_two_things_or_nothing_is_not_guessed(title):
    with pytest.raises(UnclearTitle):
        TITLES.place(title)


@pytest.mark.parametrize("title", ["Tutor", "Any comments?", "1st name", "2027 cohort", ""])
def test_other_titles_are_not_answers(title):
    assert TITLES.place(title) == []


@pytest.mark.parametrize(
    ("cell", "time"),
    [
        ("2/16/2027 7:37:57", "2027-02-16 07:37:57"),
        ("16.02.2027 19:37", "2027-02-16 19:37"),
        ("7/27/27 12:06:23 AM", "2027-07-27 00:06:23"),
        ("2027/10/04 1:15:00 p. m. GMT+5:30", "2027-10-04 07:45"),
        ("2027/10/04 12:15:00 PM EST", "2027-10-04 12:15"),
        ("2027-03-04", "2027-03-04"),
    ],
)
def test_a_forms_times_are_read(cell, time):
    assert set(possible_times([cell])[0]) == {datetime.fromisoformat(time)}


def test_dates_that_a_spreadsheet_half_converted_may_be_back_to_front():
    converted, _ = possible_times(["2027-03-02 10:00:00", "2/16/2027 10:00:00"])
    assert {time.month for time in converted} == {2, 3}
