from datetime import UTC, datetime
from pathlib import Path

import openpyxl
import pytest

from quizgen.store.database import open_database
from quizgen.store.schema import students


@pytest.fixture
def term(cli, classroom):
    """Zoë does both quizzes, Wei scores 0 on one, the third does neither, and a fourth joins late."""
    first, second, _ = classroom.rows()
    wrong = {column: "987654321" for column in second if "." in column}
    classroom.grade([first | {"compute-b.sp": "1 or 2"}, second | wrong])
    Path("class.csv").write_text(classroom.ROSTER + "1e5,=1+1\n", encoding="utf-8")
    Path("later.yaml").write_text("questions: [find-intercept]\n")
    cli("generate later.yaml --roster class.csv --out later")
    Path("one.csv").write_bytes(b"\n".join(Path("later/instructor/key.csv").read_bytes().splitlines()[:2]))
    cli("grade later.yaml one.csv")
    cli("override later.yaml 00412907 find-intercept.a 0.5")


def test_nothing_handed_in_is_empty_and_not_zero(db, cli, classroom, term):
    with open_database(db) as database, database.writing() as connection:
        leaves = students.update().where(students.c.roster_id == "20260117")
        connection.execute(leaves.values(withdrawn_at=datetime.now(UTC)))
    cli("gradebook --out book.csv")
    assert Path("book.csv").read_text("utf-8-sig").splitlines() == [
        "student_id,name,email,quiz (out of 6),later (out of 2),"
        "total,out_of,percent,not_handed_in,in_progress,provisional,withdrawn",
        "00412907,Zoë Abellard,,5,1.5,6.5,8,81.3,,,quiz,",
        "20260117,Wei Chen,,0,,0,6,0,later,,,yes",
        '20260934,Wei Chen,,,,,,,"quiz, later",,,',
        '1e5,\'=1+1,,,,,,,"quiz, later",,,',
    ]


def test_a_workbook_has_text_as_text_and_scores_as_numbers(cli, term):
    cli("gradebook --out book.xlsx")
    sheet = openpyxl.load_workbook("book.xlsx").active
    assert [(sheet[at].value, sheet[at].data_type) for at in ("A2", "A5", "B5", "E2", "D3")] == [
        ("00412907", "s"), ("1e5", "s"), ("=1+1", "s"), (1.5, "n"), (0, "n")
    ]  # fmt: skip
    assert sheet["E3"].value is None
    assert (sheet["D2"].font.i, sheet["E2"].font.i) == (True, False)


def test_the_terminal_flags_a_provisional_score(cli, term):
    assert " ".join(cli("gradebook").out.splitlines()[1].split()).endswith("5 1.5 6.5 81 quiz is provisional")
    assert cli("gradebook --json").json["rows"][1]["scores"] == {"quiz": 0, "later": None}


def test_a_changed_gradebook_is_replaced_only_when_asked(cli, classroom):
    for _ in range(2):
        cli("gradebook --out book.xlsx")
    Path("book.xlsx").write_text("my own")
    assert "--replace" in cli("gradebook --out book.xlsx", fails=True).err
    cli("gradebook --out book.xlsx --replace")
    assert Path("book.xlsx").read_bytes().startswith(b"PK")


def test_one_of_several_courses_must_be_named(cli, classroom):
    cli("generate quiz.yaml --students 1 --out next --course next-year")
    assert "default, next-year" in cli("gradebook", fails=True).err
    assert 'Did you mean "next-year"' in cli("gradebook --course nextyear", fails=True).err
    assert len(cli("gradebook --course next-year --json").json["rows"]) == 1
