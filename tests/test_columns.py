import json

import pytest

from quizgen.cli.solve import solve
from quizgen.columns import read_columns
from quizgen.errors import QuizgenError


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "data.csv").write_text(text, "utf-8")
        return tmp_path / "data.csv"

    return save


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1.5,1234\n-2,700\n",
        "X ;Y\n1,5;1.234\n−2;700\n",
        'x,y\n1.5,"1,234"\n-2,700\n',
        "y\tx\n$1 234.00\t1.5e0\n$700\t-2\n",
    ],
)
def test_numbers_are_read_by_the_marks_that_the_file_shows(saved, text):
    data = read_columns(saved(text), "x", "y")
    assert (data.x.tolist(), data.y.tolist()) == ([1.5, -2], [1234, 700])


def test_a_named_decimal_mark_settles_a_doubt(saved):
    path = saved("x;y\n1;1,234\n2;7\n")
    assert [read_columns(path, "x", "y", decimal=mark).y[0] for mark in ",."] == [1.234, 1234]


def test_rows_with_missing_cells_are_left_out_and_counted(saved):
    data = read_columns(saved("x,y\n1,2\nNA,3\n4,\n5,#NULL!\n.,1\n6,n/a\n7,8\n"), "x", "y")
    assert (data.x.tolist(), data.y.tolist(), data.left_out) == ([1, 7], [2, 8], 5)


def test_two_labels_are_coded_alphabetically_unless_a_reference_is_named(saved):
    path = saved("x,y\nplacebo,1\nCafé,2\n Placebo.,3\nCafe\u0301,4\nplacebo,5\n")
    usual, chosen = read_columns(path, "x", "y"), read_columns(path, "x", "y", reference="PLACEBO")
    assert (usual.levels, usual.x.tolist()) == (("Café", "placebo"), [1, 0, 1, 0, 1])
    assert (chosen.levels, chosen.x.tolist()) == (("placebo", "Café"), [0, 1, 0, 1, 0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hours;mood\n1;2\n2;1,234\n", "row 3: .* decimals or thousands"),
        ("hours;mood\n1;2\n2;1.234\n", "row 3: .* decimals or thousands"),
        ("hours,mood\n1,2\nabsent,3\n", 'row 3: "absent" .* not a number'),
        ("hours,mood\n1,2\n2,1_0\n", "row 3: .* not a number"),
        ("hours,mood\n1,2\n2,1e999\n", "row 3: .* too large"),
        ("hours,mood\n1,.2\n2,30%\n", "row 3: .* % sign"),
        ("hours,mood\na,1\na,2\nb,3\nb,3\nc,4\n", "row 6: .* exactly two labels"),
        ("hour,mood\n1,2\n", 'no column "hours". Did you mean "hour"'),
        ("hours,mood,mood\n1,2,3\n", "columns 2 and 3"),
        ("who,hours,mood\nAna,1,2\nBo,2,4\nMean,1.5,3\n", "row 4 .* summary"),
        ("who,hours,mood\nAna,1,2\nBo,2,4\nM,1.5,3\n", "row 4 .* summary"),
        ("id,hours,mood\n1,1,2\n2,2,4\nM,9,9\n", "row 4 .* summary"),
        ("who,hours,mood\nAna,1,2\nBo,2,4\nStd. Dev.,0.71,1.41\n", "row 4 .* summary"),
        ("who,hours,mood\nAna,1,2\nBo,2,4\nMean score,1.5,3\n", "row 4 .* summary"),
        ("hours,mood,\n1,2,\n2,4,\n3,6,Total\n", "row 4 .* summary"),
        ("hours,mood,who\n1,2,Ana\n2,4,Bo\n3,6,Total\n", "row 4 .* summary"),
        ("hours;mood\n1;1,5\n2;2.250\n3;3,1\n4;4,2\n", "row 3: .* decimals or thousands"),
        ('hours,mood\n1,1.5\n2,"2,250"\n3,3.1\n', "row 3: .* decimals or thousands"),
        ("hours,mood\nEU,1\nNA,2\nEU,3\nNA,5\n", '"NA" counts as missing'),
        ("hours,mood\n", "no row"),
    ],
)
def test_doubtful_data_are_refused_by_row(saved, text, cause):
    with pytest.raises(QuizgenError, match=cause):
        read_columns(saved(text), "hours", "mood")


def test_solve_prints_the_sleep_and_mood_tables(saved, capsys):
    solve(saved("hours,mood\n5,2\n7,4\n8,7\n6,2\n6,3\n10,6\n9,\n"), "hours", "mood")
    out, err = capsys.readouterr()
    assert "Predicted mood = −3.00 + 1.00 × hours" in out
    assert "Regression 16.00 1 16.00 10.67 .031" in " ".join(out.split())
    assert "Left out 1 row" in err


def test_solve_keeps_a_small_slope_and_gives_null_for_an_infinite_f(saved, capsys):
    path = saved("sat,gpa\n200,1.1\n600,2.7\n700,3.1\n")
    solve(path, "sat", "gpa")
    assert "0.300 + 0.00400 × sat" in capsys.readouterr().out
    solve(path, "sat", "gpa", as_json=True)
    fit = json.loads(capsys.readouterr().out)
    assert (fit["f"], fit["p"], fit["b"]) == (None, 0, pytest.approx(0.004))


def test_a_person_whose_sex_or_rating_reads_like_a_summary_is_fitted(saved):
    path = saved("sex,x,y,sleep\nF,1,2,good\nF,2,4,poor\nF,3,3,good\nM,7,9,average\n")
    assert read_columns(path, "x", "y").x.tolist() == [1, 2, 3, 7]


@pytest.mark.parametrize(("first", "second"), [("10", "placebo"), ("-", "+")])
def test_a_label_may_be_a_numeral_or_a_sign(saved, first, second):
    data = read_columns(saved(f"x,y\n{second},1\n{first},2\n{second},3\n{first},5\n,6\n"), "x", "y")
    assert (data.levels, data.x.tolist(), data.left_out) == ((first, second), [1, 0, 1, 0], 1)
