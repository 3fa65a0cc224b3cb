import json
import shutil
import stat
from pathlib import Path

import openpyxl
import pytest

B, A = "find-intercept.b", "find-intercept.a"
ZOE, WEI = "00412907", "20260117"
IDENTITY = ("student_id", "name", "paper")


def blanked(row):
    return {column: text if column in IDENTITY else "" for column, text in row.items()}


def save_answers(path, row, **changes):
    answers = {column: text for column, text in {**row, **changes}.items() if column not in IDENTITY}
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    heading = {
        "format": "quizgen-answers",
        "version": 1,
        "quiz": "quiz",
        **{key: row[key] for key in IDENTITY},
    }
    Path(path).write_text(json.dumps({**heading, "answers": answers}))


def test_the_key_scores_full_marks_and_a_neighbours_answers_do_not(db, cli):
    core = "compute-b, find-intercept, interpret-beta, anova-table, write-conclusion, dichotomous-predictor"
    Path("quiz.yaml").write_text(f"title: All six\nquestions: [{core}]\n")
    cli("generate quiz.yaml --students 6 --out out")
    graded = cli("grade quiz.yaml out/instructor/key.csv --json").json
    assert [one["score"] == one["max_score"] > 0 and not one["provisional"] for one in graded] == [True] * 6
    header, *rows = (
        line.split(",", 3) for line in Path("out/instructor/key.csv").read_text("utf-8").splitlines()
    )
    copied = [[*row[:3], neighbour[3]] for row, neighbour in zip(rows, rows[1:] + rows[:1], strict=True)]
    Path("copied.csv").write_text("\n".join(map(",".join, [header, *copied])), "utf-8")
    assert all(
        one["score"] < one["max_score"] for one in cli("grade quiz.yaml copied.csv --replace --json").json
    )


def test_nothing_handed_in_is_not_a_zero(db, classroom):
    zoe, wei, _ = classroom.rows()
    graded = classroom.grade([zoe, blanked(wei)], "--json").json
    assert [(one["student_id"], one["score"] is None) for one in graded] == [(ZOE, False), (WEI, True)]
    assert classroom.shares() == [1, None, None]
    assert classroom.cli("results quiz.yaml --csv marks.csv").out.count("nothing handed in") == 2
    assert [row["percent"] for row in classroom.rows("marks.csv")] == ["100.0", "", ""]


def test_a_report_replaces_only_an_earlier_report(classroom):
    classroom.cli("results quiz.yaml --csv marks.csv")
    classroom.cli("results quiz.yaml --csv marks.csv")
    assert "not an earlier copy" in classroom.cli("results quiz.yaml --csv class.csv", fails=True).err


def test_a_sheet_back_from_excel_grades_the_same_and_changes_nothing(db, classroom):
    key = classroom.rows()
    excel = [
        {
            column: text.lstrip("0")
            if column == "student_id"
            else text
            if column in IDENTITY
            else f"{float(text):g}".replace(".", ",")
            for column, text in reversed(row.items())
        }
        for row in key
    ]
    classroom.grade(excel, separator=";")
    assert classroom.shares() == [1, 1, 1]
    assert "0 newly stored, 3 unchanged, 0 changed" in classroom.grade(key).err
    assert len(classroom.history(ZOE, B)) == 2


def test_a_decimal_comma_is_stored_as_typed_with_how_to_read_it(db, classroom):
    classroom.grade([{**classroom.rows()[0], B: "10,667", A: "0,5"}], separator=";")
    answer, mark = classroom.history(ZOE, B)
    assert (answer["typed"], answer["reading"]) == ("10,667", "decimal_comma") and mark[
        "status"
    ] != "unreadable"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda rows: {"student_id": "999", "paper": ""}, 'row 4: no student "999"'),
        (lambda rows: {"student_id": "999"}, 'row 4: no student "999"'),
        (lambda rows: rows[0], "row 4: 00412907 (Zoë Abellard) is also in sheet.csv, row 2"),
        (lambda rows: {"paper": rows[1]["paper"]}, "was issued to 20260117"),
        (lambda rows: {"paper": "BBBBB-BBBBB"}, "no paper has the code"),
        (lambda rows: {"student_id": "", "paper": ""}, "no student id or paper code"),
    ],
)
def test_one_bad_row_is_reported_and_nothing_is_stored(db, classroom, spoil, cause):
    rows = classroom.rows()
    assert cause in classroom.grade([*rows[:2], {**rows[2], **spoil(rows)}], fails=True).err
    assert classroom.shares() == [None] * 3


def test_a_sheet_from_another_quiz_is_refused(classroom):
    shutil.copy("quiz.yaml", "resit.yaml")
    classroom.cli("generate resit.yaml --roster class.csv --out resit")
    assert (
        'another quiz: "resit"' in classroom.cli("grade quiz.yaml resit/instructor/key.csv", fails=True).err
    )


def test_an_id_without_its_zeros_matches_only_when_one_student_fits(classroom):
    Path("class.csv").write_text(classroom.ROSTER + "0412907,Other Person\n", encoding="utf-8")
    classroom.generate()
    row = {**classroom.rows()[0], "student_id": "412907", "name": ""}
    assert (
        "could be 00412907 (Zoë Abellard) or 0412907"
        in classroom.grade([{**row, "paper": ""}], fails=True).err
    )
    classroom.grade([{**row, "paper": row["paper"].lower()}])
    assert classroom.shares() == [1, None, None, None]


def test_changing_an_answer_needs_the_flag_and_keeps_the_history(db, classroom):
    new = "987"
    zoe, wei, _ = classroom.rows()
    classroom.grade([zoe])
    assert "--replace" in classroom.grade([wei, {**zoe, A: new}], fails=True).err
    assert classroom.shares() == [1, None, None]
    assert "1 answer replaced, 1 mark changed" in classroom.grade([wei, {**zoe, A: new}], "--replace").err
    events = classroom.history(ZOE, A)
    assert [event["typed"] for event in events if event["kind"] == "answer"] == [zoe[A], new]
    assert [event["score"] > 0 for event in events if event["kind"] == "mark"] == [True, False]


def test_blank_rows_absent_columns_and_filled_blanks_replace_nothing(db, classroom):
    zoe, wei, _ = classroom.rows()
    classroom.grade([{**zoe, A: ""}, wei])
    classroom.grade([blanked(zoe), blanked(wei)])
    assert "1 blank filled in" in classroom.grade([{"student_id": ZOE, A: zoe[A]}]).err
    assert classroom.shares() == [1, 1, None]


@pytest.mark.parametrize("cell", ["3 or 4", "01. Mai"])
def test_an_unreadable_cell_is_listed_and_provisional_until_overridden(db, classroom, cell):
    ran = classroom.grade([{**classroom.rows()[0], A: cell}], "--json")
    assert ran.json[0]["provisional"] and cell in ran.err
    (doubt,) = classroom.cli("review quiz.yaml --json").json
    assert (doubt["student_id"], doubt["answer"], doubt["typed"]) == (ZOE, A, cell) and doubt["reason"]
    classroom.cli(f"override quiz.yaml {ZOE} {A} {doubt['max_score']} --comment 'Clear on paper'")
    assert classroom.cli("review quiz.yaml --json").json == []
    assert classroom.shares()[0] == 1
    assert "Clear on paper" in Path(f"out/instructor/feedback/{ZOE}.feedback.html").read_text("utf-8")
    classroom.cli(f"override quiz.yaml {ZOE} {A} --clear")
    assert cell in classroom.cli("review quiz.yaml").out


def test_a_date_does_not_displace_the_answer_that_it_was_made_from(classroom):
    zoe = classroom.rows()[0]
    classroom.grade([zoe])
    assert "stored answers were kept" in classroom.grade([{**zoe, A: "04-Mar"}], "--replace").err
    assert classroom.shares()[0] == 1


def test_an_override_lasts_as_long_as_the_answer_that_it_judged(db, classroom):
    zoe = classroom.rows()[0]
    classroom.grade([{**zoe, B: "", A: "987"}])
    classroom.cli(f"override quiz.yaml {ZOE} {A} 0,25")
    classroom.grade([{**zoe, A: "987"}])
    (standing,) = (event for event in classroom.history(ZOE, A) if event["kind"] == "override")
    assert (standing["score"], standing["superseded_at"]) == (0.25, None)
    assert "which you marked 0.25" in classroom.grade([zoe], fails=True).err
    assert "overrides have ended" in classroom.grade([zoe], "--replace").err
    assert classroom.shares()[0] == 1
    assert "overridden to 0.25" in classroom.cli("history quiz.yaml 'zoë abellard'").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (f"{ZOE} {A} 99", "must be from 0 to"),
        (f"{ZOE} {A} nan", "must be from 0 to"),
        (f"{ZOE} {A} lots", "not a number"),
        (f"{ZOE} find-intercpt.a 1", f'Did you mean "{A}"'),
        (f"{WEI} {A} 1", "handed in nothing"),
        (f"'Wei Chen' {A} 1", "could be"),
        (f"42 {A} 1", "No student"),
    ],
)
def test_a_doubtful_override_is_refused(classroom, arguments, cause):
    classroom.grade(classroom.rows()[:1])
    assert cause in classroom.cli(f"override quiz.yaml {arguments}", fails=True).err


def test_a_zip_of_answer_files_is_graded_and_a_copy_counts_once(db, classroom):
    zoe, wei, _ = classroom.rows()
    for path, row in (("in/a/x.answers.json", zoe), ("in/a/x.answers (1).json", zoe), ("in/b/y.txt", wei)):
        save_answers(path, row)
    shutil.make_archive("all", "zip", "in")
    assert "counted once" in classroom.cli("grade quiz.yaml all.zip").err
    assert classroom.shares() == [1, 1, None]
    shutil.move("all.zip", "download")
    assert "2 unchanged" in classroom.cli("grade quiz.yaml download").err


def test_a_box_that_a_student_emptied_in_a_newer_file_is_a_replacement(classroom):
    classroom.grade(classroom.rows()[:1])
    save_answers("x.json", classroom.rows()[0], **{A: ""})
    assert "would become a blank" in classroom.cli("grade quiz.yaml x.json", fails=True).err
    assert "1 mark changed" in classroom.cli("grade quiz.yaml x.json --replace").err


def test_two_different_files_from_one_student_are_reported(classroom):
    save_answers("in/first.json", classroom.rows()[0])
    save_answers("in/second.json", classroom.rows()[0], **{A: "987"})
    assert "with different answers" in classroom.cli("grade quiz.yaml in", fails=True).err


def test_an_answer_to_a_box_that_is_not_on_the_paper_is_refused(classroom):
    save_answers("x.json", classroom.rows()[0], **{"compute-b.zeta": "1", "other.b": "2"})
    assert classroom.cli("grade quiz.yaml x.json", fails=True).err.count("is not on the paper") == 2


def test_characters_that_no_database_holds_lose_nothing_else(db, classroom):
    save_answers("x.json", classroom.rows()[0], **{A: "1\x00\ud83d\x1b[2J"})
    assert "\x1b" not in classroom.cli("grade quiz.yaml x.json").err + classroom.cli("review quiz.yaml").out
    assert "1 unchanged" in classroom.cli("grade quiz.yaml x.json").err
    assert 0 < classroom.shares()[0] < 1


def test_feedback_is_private_and_never_goes_among_the_papers(classroom):
    assert (
        "among the papers"
        in classroom.grade(classroom.rows(), "--feedback out/students/back", fails=True).err
    )
    classroom.grade(classroom.rows()[:2])
    folder = Path("out/instructor/feedback")
    assert sorted(page.name for page in folder.glob("*.html")) == [
        f"{ZOE}.feedback.html",
        f"{WEI}.feedback.html",
    ]
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700


def test_a_failure_to_write_feedback_loses_no_marks(classroom):
    assert (
        "The marks are stored" in classroom.grade(classroom.rows(), "--feedback class.csv/x", fails=True).err
    )
    assert classroom.shares() == [1, 1, 1]
    classroom.grade(classroom.rows(), "--feedback back")
    assert len(list(Path("back").glob("*.html"))) == 3


def test_marking_needs_neither_the_quiz_file_nor_the_output_folder(classroom):
    shutil.move("out/instructor/key.csv", "key.csv")
    shutil.rmtree("out")
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [no-such-template]\n")
    assert "cannot be compared" in classroom.cli("grade quiz.yaml key.csv").err
    Path("quiz.yaml").unlink()
    assert "3 unchanged" in classroom.cli("grade quiz key.csv").err
    assert classroom.shares() == [1, 1, 1]


def test_the_wrong_folder_says_that_there_is_no_database(cli):
    assert "There is no quizgen database" in cli("grade quiz.yaml answers.csv", fails=True).err
    assert list(Path().iterdir()) == []


def test_the_workbook_is_graded_once_it_is_filled_in(classroom):
    book = openpyxl.load_workbook("out/instructor/answers.xlsx")
    for column, text in enumerate(list(classroom.rows()[0].values())[3:], start=4):
        book.active.cell(2, column, float(text))
    book.save("out/instructor/answers.xlsx")
    classroom.cli("grade quiz.yaml out/instructor/answers.xlsx")
    assert classroom.shares() == [1, None, None]
