import shutil
from pathlib import Path

import pytest

A, ZOE = "find-intercept.a", "00412907"


def pages(out):
    return sorted(page.name.partition(".")[0] for page in Path(out).rglob("*.feedback.html"))


@pytest.mark.parametrize("other", ["resit.yaml", "quiz.yaml --course Next"])
def test_results_never_replace_those_of_another_quiz_or_course(classroom, other):
    classroom.cli("results quiz.yaml --csv marks.csv")
    saved = Path("marks.csv").read_bytes()
    shutil.copy("quiz.yaml", "resit.yaml")
    classroom.cli(f"generate {other} --roster class.csv --out other")
    assert "not an earlier copy" in classroom.cli(f"results {other} --csv marks.csv", fails=True).err
    assert Path("marks.csv").read_bytes() == saved


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("out/students/marks.csv", "among the papers"),
        ("marks.xlsx", "gradebook"),
        ("marks.ods", "ends in .csv"),
    ],
)
def test_results_are_not_saved_among_the_papers_or_under_a_false_name(classroom, path, cause):
    assert cause in classroom.cli(f"results quiz.yaml --csv {path}", fails=True).err
    assert not Path(path).exists()


def test_of_several_courses_none_is_assumed(classroom):
    classroom.cli("generate quiz.yaml --students 1 --out next --course Next")
    assert "Choose with --course" in classroom.cli("results quiz.yaml", fails=True).err
    assert len(classroom.cli("results quiz.yaml --course default --json").json) == 3
    assert len(classroom.cli("grade quiz.yaml next/instructor/key.csv --json").json) == 1


def test_each_groups_feedback_goes_to_its_own_folder(cli):
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [find-intercept]\n")
    for group, folder in (("A", "monday/gA"), ("B", "gB"), ("C", "gC")):
        Path("class.csv").write_text(f"id\n{group}1\n")
        cli(f"generate quiz.yaml --roster class.csv --out {folder}")
    for folder in ("monday/gA", "gB", "gC"):
        cli(f"grade quiz.yaml {folder}/instructor/key.csv")
    cli(f"override quiz.yaml B1 {A} 0 --comment Copied.")
    assert [pages(folder) for folder in ("monday", "gB", "gC")] == [["A1"], ["B1"], ["C1"]]
    assert "Copied." in Path("gB/instructor/feedback/B1.feedback.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("moved_to", "written_to"), [("week3", "week3"), ("old/week3", "feedback-default-quiz")]
)
def test_an_override_says_where_the_page_went_after_the_folder_moved(classroom, moved_to, written_to):
    classroom.grade(classroom.rows())
    shutil.move("out", moved_to)
    said = classroom.cli(f"override quiz.yaml {ZOE} {A} 0 --comment Copied.").err
    assert "moved or deleted" in said and written_to in said
    assert "Copied." in next(Path(written_to).rglob(f"{ZOE}.feedback.html")).read_text("utf-8")


def test_only_missing_or_outdated_pages_are_written(classroom):
    classroom.grade(classroom.rows())
    lost, *others = sorted(Path("out/instructor/feedback").glob("*.html"))
    times = [page.stat().st_mtime_ns for page in others]
    lost.unlink()
    assert "Wrote 1 feedback page," in classroom.grade(classroom.rows()).err
    assert lost.exists() and [page.stat().st_mtime_ns for page in others] == times
