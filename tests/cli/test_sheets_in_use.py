"""Sheets as instructors correct, split and save them."""

import shutil
from pathlib import Path

import openpyxl
import pytest

B, A = "find-intercept.b", "find-intercept.a"
ZOE = "00412907"
IDENTITY = ("student_id", "name", "paper")


def only(row, filler="", **cells):
    return {column: text if column in IDENTITY else filler for column, text in row.items()} | cells


def save_tabs(path, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in [list(rows[0]), *(list(row.values()) for row in rows)]:
            sheet.append(row)
    book.save(path)


def typed(classroom, column):
    return [event["typed"] for event in classroom.history(ZOE, column) if event["kind"] == "answer"]


def test_correcting_one_cell_leaves_the_other_answers(db, classroom):
    zoe = classroom.rows()[0]
    classroom.grade([{**zoe, A: "987"}])
    assert "0 changed" in classroom.grade([only(zoe, **{A: "987"})]).err
    assert "1 answer replaced" in classroom.grade([only(zoe, **{A: zoe[A]})], "--replace").err
    assert classroom.shares()[0] == 1


def test_clearing_has_a_flag_of_its_own_which_allows_no_other_change(db, classroom):
    zoe = classroom.rows()[0]
    classroom.grade([zoe])
    assert "--clear-blanks" in classroom.grade([{**zoe, A: ""}], "--replace").err
    assert "--replace" in classroom.grade([{**zoe, A: "", B: "987"}], "--clear-blanks", fails=True).err
    assert "1 mark changed" in classroom.grade([{**zoe, A: ""}], "--clear-blanks").err
    assert typed(classroom, A) == [zoe[A], ""]


@pytest.mark.parametrize("name", ["Wei Chen", "CHEN, Wei"])
@pytest.mark.parametrize("code", [{}, {"paper": ""}])
def test_a_row_with_a_classmates_name_is_refused(classroom, name, code):
    refusal = classroom.grade([{**classroom.rows()[0], "name": name, **code}], fails=True).err
    assert "row 2: the name is that of" in refusal
    assert classroom.shares() == [None] * 3


def test_a_nickname_or_a_namesake_is_no_clash(classroom):
    zoe, *namesakes = classroom.rows()
    classroom.grade([{**zoe, "name": "Zo"}, *namesakes])
    assert classroom.shares() == [1, 1, 1]


@pytest.mark.parametrize("filler", ["Absent", "-", "N/A", "#N/A"])
def test_a_row_of_fillers_is_blank(classroom, filler):
    zoe, wei, other = classroom.rows()
    assert "only fillers" in classroom.grade([zoe, only(wei, filler), only(other, **{B: filler})]).err
    assert classroom.shares() == [1, None, None]


def test_every_tab_is_graded_and_a_student_in_two_is_a_repeat(classroom):
    zoe, wei, _ = classroom.rows()
    save_tabs("tabs.xlsx", Monday=[zoe], Friday=[wei, zoe])
    refusal = classroom.cli("grade quiz.yaml tabs.xlsx", fails=True).err
    assert 'sheet "Friday", row 3' in refusal and 'also in tabs.xlsx, sheet "Monday", row 2' in refusal
    save_tabs("tabs.xlsx", Monday=[zoe], Notes=[{"room": "B12"}], Friday=[wei])
    classroom.cli("grade quiz.yaml tabs.xlsx")
    assert classroom.shares() == [1, 1, None]


@pytest.mark.parametrize(
    "command", ["solve tabs.xlsx --x id --y mood", "generate quiz.yaml --roster tabs.xlsx --out out"]
)
def test_a_tab_of_a_roster_or_dataset_that_is_passed_over_is_named(classroom, command):
    rows = [{"id": number, "mood": number**2} for number in range(1, 7)]
    save_tabs("tabs.xlsx", Monday=rows[:3], Friday=rows[3:])
    assert 'left out: "Friday"' in classroom.cli(command).err


def test_a_later_sheet_can_settle_a_doubtful_comma(db, classroom):
    zoe = classroom.rows()[0]
    decimal = f"{float(zoe[A]):.3f}".replace(".", ",")
    assert classroom.grade([only(zoe, **{A: decimal})], "--json").json[0]["provisional"]
    later = {**zoe, A: decimal, B: zoe[B].replace(".", ",")}
    assert "marked again" in classroom.grade([later], separator=";").err
    assert classroom.shares()[0] == 1
    assert "1 unchanged" in classroom.grade([only(zoe, **{A: decimal})]).err


def test_a_comma_in_prose_is_never_made_a_decimal_point(classroom):
    Path("quiz.yaml").write_text("id: prose\ntitle: Prose\nquestions: [write-conclusion, find-intercept]\n")
    classroom.cli("generate quiz.yaml --roster class.csv --out prose")
    zoe = classroom.rows("prose/instructor/key.csv")[0]
    paragraph = max(zoe, key=lambda column: len(zoe[column]))
    classroom.grade([{**zoe, paragraph: "With df 1,120 it is significant.", A: "0,5"}], separator=";")
    assert classroom.history(ZOE, paragraph)[0]["reading"] == "as_typed"


def test_the_key_keeps_its_signs_in_windows_1252_and_a_lost_sign_is_listed(cli, classroom):
    Path("quiz.yaml").write_text("id: prose\ntitle: Prose\nquestions: [interpret-intercept]\n")
    cli("generate quiz.yaml --students 30 --out prose")
    key = Path("prose/instructor/key.csv").read_text("utf-8-sig")
    assert "−" not in key and " -" in key
    Path("lost.csv").write_bytes(key.replace(" -", " −").encode("cp1252", "replace"))
    cli("grade quiz.yaml lost.csv")
    assert "minus sign is lost" in " ".join(cli("review quiz.yaml").out.split())
    cli("grade quiz.yaml prose/instructor/key.csv --replace")
    assert classroom.shares() == [1] * 30


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("out/instructor/key.csv quiz.yaml", "The quiz comes first"),
        ("out/instructor/key.csv quiz", "The quiz comes first"),
        (f"quiz.yaml out/students/{ZOE}.html", "Ask for the .answers.json"),
        ("quiz.yaml out/students", "Ask for the .answers.json"),
    ],
)
def test_the_wrong_file_is_named_for_what_it_is(classroom, arguments, cause):
    assert cause in classroom.cli(f"grade {arguments}", fails=True).err


def test_a_workbook_is_known_by_its_content_even_if_named_as_a_zip(classroom):
    save_tabs("book.xlsx", Answers=classroom.rows())
    shutil.move("book.xlsx", "book.zip")
    classroom.cli("grade quiz.yaml book.zip")
    assert classroom.shares() == [1, 1, 1]


def test_missing_columns_take_one_line(classroom):
    said = classroom.grade([{"student_id": ZOE, A: "1"}]).err
    assert sum("compute-b." in line for line in said.splitlines()) == 1
