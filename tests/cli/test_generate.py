import json
import re
from pathlib import Path

import pytest

from quizgen.bundled import bundled_folder


def files(folder="out"):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in Path(folder).rglob("*")
        if path.is_file()
    }


def enrol(line):
    header, rest = Path("class.csv").read_text(encoding="utf-8").split("\n", 1)
    Path("class.csv").write_text(f"{header}\n{line}\n{rest}", encoding="utf-8")


def test_each_student_gets_a_paper_and_the_instructor_gets_the_sheets(db, classroom):
    assert {name for name in files() if "/." not in name} == {
        *(f"students/{student}.html" for student in ("00412907", "20260117", "20260934")),
        *(f"instructor/{name}" for name in ("answers.csv", "answers.xlsx", "key.csv", "accepted.csv")),
        "instructor/form-titles.txt",
    }
    for row in classroom.rows("out/instructor/answers.csv"):
        assert list(row)[:3] == ["student_id", "name", "paper"] and row["find-intercept.a"] == ""
        assert row["paper"] in Path(f"out/students/{row['student_id']}.html").read_text(encoding="utf-8")
    for row in classroom.rows("out/instructor/accepted.csv"):
        assert float(row["lowest"]) <= float(row["key"]) <= float(row["highest"])


def test_running_again_writes_the_same_bytes(db, classroom):
    before = files()
    classroom.generate()
    classroom.cli("generate quiz.yaml --roster class.csv --out elsewhere")
    assert files() == files("elsewhere") == before


def test_a_late_enrolment_changes_no_other_paper(db, classroom):
    before = files("out/students")
    enrol("555,Late Comer")
    assert "1 newly issued" in classroom.generate().out
    after = files("out/students")
    assert after.pop("555.html") and after == before


def test_a_roster_of_only_the_newcomer_drops_nobody_from_the_sheet(classroom):
    Path("class.csv").write_text("id,name\n555,Late Comer\n")
    classroom.generate()
    assert len(classroom.rows("out/instructor/answers.csv")) == 4


def test_a_roster_that_lost_its_leading_zeros_is_the_same_class(classroom):
    before = files()
    Path("class.csv").write_text(classroom.ROSTER.replace("00412907", "412907"), encoding="utf-8")
    assert "412907 is 00412907" in classroom.generate().err
    assert files() == before


def test_a_changed_quiz_is_reported_and_a_latecomer_gets_the_issued_one(db, classroom):
    before, columns = files("out/students"), list(classroom.rows()[0])
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [compute-b, anova-table]\n")
    enrol("555,Late Comer")
    assert re.search(r"has changed since it was issued(?s:.*)anova-table", classroom.generate().err)
    assert before.items() < files("out/students").items()
    assert list(classroom.rows()[0]) == columns
    assert "has changed" in classroom.grade(classroom.rows()).err
    assert classroom.shares() == [1] * 4


def test_retitling_and_reordering_just_apply(db, classroom):
    key = classroom.rows()
    Path("quiz.yaml").write_text("title: Lines\nquestions: [find-intercept, compute-b]\n")
    assert "changed" not in classroom.generate().err
    assert classroom.rows() == key and list(classroom.rows()[0])[3].startswith("find-intercept")
    assert b"Lines" in files()["students/20260117.html"]


def test_a_reissue_withdraws_the_old_papers(db, classroom):
    old = classroom.rows()
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [compute-b, find-intercept, anova-table]\n")
    classroom.generate("--reissue")
    assert "withdrawn when the quiz was reissued" in classroom.grade(old, fails=True).err
    assert "only the paper code tells" in classroom.grade([{**old[0], "paper": ""}], fails=True).err
    classroom.grade(classroom.rows())
    assert classroom.shares() == [1, 1, 1]


def test_a_reissue_is_refused_once_answers_are_stored(db, classroom):
    classroom.grade(classroom.rows()[:1])
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [anova-table]\n")
    assert "answers to it are stored" in classroom.generate("--reissue", fails=True).err


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_sheet_that_was_typed_into_is_never_overwritten(classroom, suffix):
    sheet, second = Path(f"out/instructor/answers.{suffix}"), Path(f"out/instructor/answers-2.{suffix}")
    sheet.write_bytes(typed := sheet.read_bytes() + b"1.25")
    assert "has been edited" in classroom.generate().err
    assert not second.exists()
    enrol("555,Late Comer")
    assert str(second) in classroom.generate().out
    assert sheet.read_bytes() == typed and second.exists()


@pytest.mark.parametrize(
    ("other", "whose"),
    [
        ("other.yaml", 'the quiz "quiz"'),
        ("quiz.yaml --course Next", 'the course "default"'),
        ("quiz.yaml --db absent.db", "another database"),
        ("quiz.yaml --db second.db", "another database"),
    ],
)
def test_other_output_is_never_overwritten_and_nothing_is_stored(classroom, other, whose):
    Path("other.yaml").write_text(classroom.QUIZ)
    classroom.cli("generate quiz.yaml --students 1 --out second --db second.db")
    before = files(".")
    assert whose in classroom.cli(f"generate {other} --students 2 --out out", fails=True).err
    assert files(".") == before


def test_files_of_unknown_origin_are_never_overwritten(classroom):
    Path("mine/students").mkdir(parents=True)
    Path("mine/students/S001.html").write_text("mine")
    assert (
        "may not be this quiz's"
        in classroom.cli("generate quiz.yaml --students 1 --out mine", fails=True).err
    )


def test_next_years_class_is_a_new_course_with_new_data(db, classroom):
    classroom.cli("generate quiz.yaml --roster class.csv --out next --course 2028")
    answers = [
        [list(row.values())[3:] for row in classroom.rows(f"{out}/instructor/key.csv")]
        for out in ("out", "next")
    ]
    assert answers[0] != answers[1]
    classroom.cli("grade quiz.yaml next/instructor/key.csv --course 2028")
    earlier = classroom.cli("results quiz.yaml --course default --json").json
    assert [one["score"] for one in earlier] == [None] * 3


def test_json_papers_name_a_numbered_class(classroom):
    classroom.cli("generate quiz.yaml --students 2 --out data --format json --course Numbers")
    papers = files("data/students")
    assert sorted(papers) == ["S001.json", "S002.json"]
    assert classroom.rows("data/instructor/key.csv")[0]["paper"] in str(json.loads(papers["S001.json"]))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--out out", "either --roster FILE or --students N"),
        ("--students 0 --out out", "from 1 to"),
        ("--students 1 --out out --format htm", 'Did you mean "html"'),
        ("--students 1 --out quiz.yaml", "is a file"),
        ("--roster nobody.csv --out out", "nobody.csv"),
    ],
)
def test_a_bad_request_leaves_nothing_behind(cli, options, cause):
    Path("quiz.yaml").write_text("title: T\nquestions: [compute-b]\n")
    assert cause in cli(f"generate quiz.yaml {options}", fails=True).err
    assert list(files(".")) == ["quiz.yaml"]


def test_an_edited_or_lost_template_changes_nothing_that_was_issued(db, cli):
    Path("bank").mkdir()
    source = next(bundled_folder("question_bank").rglob("find-intercept.yaml")).read_text("utf-8")
    (template := Path("bank/mine.yaml")).write_text(
        source := source.replace("id: find-intercept", "id: mine"), "utf-8"
    )
    Path("quiz.yaml").write_text("title: Mine\nquestions: [mine]\n")
    cli("generate quiz.yaml --students 1 --out out --bank bank")
    before = files("out/students")
    template.write_text(source.replace("prompt: |\n", "prompt: |\n  Zebra.\n"), "utf-8")
    assert '"mine" has changed' in cli("generate quiz.yaml --students 2 --out out --bank bank").err
    assert before.items() < files("out/students").items() and b"Zebra" not in files()["students/S002.html"]
    template.unlink()
    assert all(
        one["score"] == one["max_score"] for one in cli("grade quiz.yaml out/instructor/key.csv --json").json
    )


def test_a_pools_sheet_has_every_students_columns(db, cli):
    Path("quiz.yaml").write_text("title: Pool\nquestions: [{id: one, pool: [find-intercept, anova-table]}]\n")
    cli("generate quiz.yaml --students 12 --out out")
    assert {"one.a", "one.f"} < set(
        Path("out/instructor/answers.csv").read_text("utf-8").split()[0].split(",")
    )
    assert all(
        one["score"] == one["max_score"] for one in cli("grade quiz.yaml out/instructor/key.csv --json").json
    )


def test_a_class_of_two_hundred_goes_from_a_course_sites_roster_to_results(cli):
    ids = [f"{412907 + 7919 * number:08}" for number in range(200)]
    rows = [f'"Núñez, Zoë {number}",{51200 + number},{id_},u{number},9.50' for number, id_ in enumerate(ids)]
    top = ["Student,ID,SIS User ID,SIS Login ID,Homework 1 (88412)", "    Points Possible,,,,10.00"]
    Path("class.csv").write_text("\r\n".join(top + rows), "utf-8-sig")
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [find-intercept]\n")
    cli("generate quiz.yaml --roster class.csv --out out")
    cli("grade quiz.yaml out/instructor/key.csv")
    results = cli("results quiz.yaml --json").json
    assert [one["student_id"] for one in results if one["score"] == one["max_score"]] == ids


@pytest.mark.parametrize(("questions", "out"), [("compute-b, anova-table", "week5"), ("anova-table", "out")])
def test_another_quiz_with_the_same_file_name_is_refused(classroom, questions, out):
    before = files()
    Path("quiz.yaml").write_text(f"title: Week 5\nquestions: [{questions}]\n")
    command = f"generate quiz.yaml --roster class.csv --out {out}"
    assert '"id: week5"' in classroom.cli(command, fails=True).err
    assert not Path("week5").exists() and files() == before
    classroom.cli(f"{command} --as-issued")
    assert files(out) == before


@pytest.mark.parametrize("command", ["generate quiz.yaml --out out", "assign quiz.yaml"])
@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("id,name,email\n007,Jo Bond,jo@example.org", "name,email\nJo Hart,JO@example.org"),
        ("name,email\nJo Bond,jo@example.org", "id,name,email\n007,Jo Hart,jo@example.org"),
        ("id,name,email\n007,Jo Bond,jo@example.org", "id,name,email\n7,Jo Hart,jo@example.org"),
    ],
)
def test_a_student_is_known_again_by_their_email_address(cli, command, first, later):
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [compute-b]\n")
    for roster in (first, later):
        Path("class.csv").write_text(roster)
        cli(f"{command} --roster class.csv")
    assert [one["name"] for one in cli("results quiz.yaml --json").json] == ["Jo Hart"]


def test_an_id_without_its_zeros_under_another_name_is_refused(classroom):
    Path("class.csv").write_text("id,name\n412907,Zoë Hart\n", encoding="utf-8")
    assert "may be 00412907 (Zoë Abellard)" in classroom.generate(fails=True).err
    assert len(classroom.shares()) == 3
