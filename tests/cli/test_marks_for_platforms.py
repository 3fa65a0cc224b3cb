"""Marks in each platform's import format. The expected files follow the platforms' documentation."""

import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from quizgen.course import class_list
from quizgen.course.gradebook import find_course
from quizgen.exchange.rosters import read_roster
from quizgen.store.courses import students_of
from quizgen.store.database import open_database
from tests.conftest import Classroom

SAMPLES = Path(__file__).parents[1] / "data" / "rosters"


def lines(path="marks.csv"):
    assert Path(path).read_bytes().startswith(b"\xef\xbb\xbf")
    return Path(path).read_text("utf-8-sig").splitlines()


def enrol(roster, address="quizgen.db"):
    with open_database(address) as database:
        class_list.apply_roster(
            database, find_course(database, None), read_roster(roster), now=datetime.now(UTC)
        )


@pytest.fixture
def marked(classroom):
    """Of 6 points, Zoë has 5 for now, one Wei Chen has 0, and the other has handed nothing in."""
    first, second, _ = classroom.rows()
    classroom.grade(
        [first | {"compute-b.sp": "1 or 2"}, second | {one: "987654321" for one in second if "." in one}]
    )
    for sample in SAMPLES.iterdir():
        shutil.copy(sample, ".")
    return classroom


EXPECTED = {
    "canvas.csv": [
        "Student,ID,SIS User ID,SIS Login ID,Section,Week 3",
        "Points Possible,,,,,6",
        "00412907 (Zoë Abellard),51200,00412907,zabellard,STAT 201-001,5",
        "20260117 (Wei Chen),51274,20260117,wchen7,STAT 201-001,0",
    ],
    "moodle.csv": ["ID number,Name,Week 3", "00412907,Zoë Abellard,5", "20260117,Wei Chen,0"],
    "blackboard.xls": [
        '"Last Name","First Name","Username","Week 3 [Total Pts: 6 Score]"',
        '"Abellard","Zoë","zabellard","5"',
        '"Chen","Wei","wchen7","0"',
    ],
    "brightspace.csv": [
        "OrgDefinedId,Week 3 Points Grade,End-of-Line Indicator",
        "#00412907,5,#",
        "#20260117,0,#",
    ],
}


def test_each_platform_gets_its_own_ids_even_after_a_plainer_roster(db, cli, marked):
    for roster in EXPECTED:
        enrol(roster, db)
    Path("resaved.csv").write_text("ID,Name,ID number\n412907,Zoë Abellard,412907\n", "utf-8")
    enrol("resaved.csv", db)
    for roster, expected in EXPECTED.items():
        said = cli(f"gradebook --format {Path(roster).stem} --out marks.csv --replace").err
        assert lines() == expected
        assert "do not get a zero:\n  20260934 (Wei Chen)" in said
        assert "as they stand:\n  00412907 (Zoë Abellard): Week 3" in said
        assert "did not come from" not in said


@pytest.mark.parametrize(
    ("download", "heading", "zoe"),
    [
        ("canvas.csv", ",Homework 1 (88412)", "STAT 201-001,8.3333"),
        ("blackboard.xls", ',"Homework 1 [Total Pts: 10 Score] |740126"', '"zabellard","8.3333"'),
        ("brightspace.csv", ",Homework 1 Points Grade,End-of-Line Indicator", "#00412907,8.3333,#"),
    ],
)
def test_a_downloaded_column_is_filled_in_on_its_own_scale(cli, marked, download, heading, zoe):
    options = f"--format {Path(download).stem} --into {download} --column 'homework 1' --out marks.csv"
    assert "from 6 points to 10" in cli(f"gradebook quiz.yaml {options}").err
    assert lines()[0].endswith(heading) and lines()[-2].endswith(zoe)


def test_blackboard_needs_user_names_and_a_column_for_points(cli, marked):
    assert "--into" in cli("gradebook --format blackboard", fails=True).err
    for column in ("", "--column Total"):
        refused = cli(f"gradebook quiz --format blackboard --into blackboard.xls {column}", fails=True)
        assert 'Its columns for points are "Homework 1"' in refused.err


def test_canvas_is_given_no_name_or_number_that_could_be_someone_elses(cli, marked):
    assert "did not come from Canvas" in cli("gradebook --format canvas --out marks.csv").err
    assert lines()[3] == "20260117 (Wei Chen),,20260117,,,0"
    Path("export.csv").write_text(
        "Student;ID;SIS User ID;SIS Login ID;Section;Week 3 (9)\nPoints Possible;;;;;6,00\n"
        '"Abellard, Zoë";1;00412907;za;A;EX\n"Chen, Wei";20260117;20260934;wc;A;2,50\n',
        "utf-8",
    )
    said = cli("gradebook --format canvas --into export.csv --out marks.csv --replace").err
    assert "marks are left out:\n  20260117 (Wei Chen)" in said
    assert lines()[1:] == ["Points Possible,,,,,6", "00412907 (Zoë Abellard),1,00412907,za,A,EX"]


def test_moodle_is_keyed_on_what_everyone_has_and_titles_and_names_stay_text(cli):
    class Room(Classroom):
        QUIZ = "title: '=Final Score (2027)'\nquestions: [compute-b]\n"
        ROSTER = "First name,Last name,ID number,Email address\n=A,B,007,a@example.edu\nC,D,,c@example.edu\n"

    Room(cli).cli("grade quiz.yaml out/instructor/key.csv")
    cli("gradebook --format moodle --out marks.csv")
    assert lines() == [
        "Email address,Name,Final Score (2027)",
        "a@example.edu,'=A B,4",
        "c@example.edu,C D,4",
    ]
    cli("gradebook --format canvas")
    assert lines("marks-for-canvas.csv")[0].endswith(",Final-Score [2027]")


def test_those_who_withdrew_are_left_out_of_the_file_and_the_report_which_say_so(cli, marked):
    with open_database("quizgen.db") as database:
        with database.reading() as connection:
            leaver = students_of(connection, find_course(database, None))[1]
        class_list.withdraw(database, leaver, now=datetime.now(UTC))
    assert "withdrawn" in cli("gradebook --format moodle --out marks.csv").err
    assert lines()[1:] == ["00412907,Zoë Abellard,5"]
    scores = " ".join(cli("report quiz.yaml").out.split())
    assert (
        "1 of 2 students handed in. The mean was 83%" in scores
        and "leaves out 1 student who withdrew" in scores
    )


def canvas_with(*columns):
    Path("theirs.csv").write_text(
        f"Student,ID,SIS User ID,{','.join(columns)}\nPoints Possible,,{',6' * len(columns)}\nZ,1,00412907\n"
    )


def test_a_column_that_only_ends_with_the_title_is_another_assignment(cli, marked):
    canvas_with("Resit: Week 3 (77)")
    cli("gradebook --format canvas --into theirs.csv --out marks.csv")
    assert lines()[0].endswith("Section,Week 3")


def test_two_quizzes_never_go_into_one_column(cli, marked):
    Path("week3.yaml").write_text("title: Extra\nquestions: [compute-b]\n")
    cli("generate week3.yaml --roster class.csv --out extra")
    cli("grade week3.yaml extra/instructor/key.csv")
    canvas_with("Week 3 (77)")
    assert "would both go into" in cli("gradebook --format canvas --into theirs.csv", fails=True).err
    assert "Extra: Week 3" in cli("gradebook week3 --format canvas --into theirs.csv --out marks.csv").err
