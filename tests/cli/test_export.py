import csv
import re
from pathlib import Path

import pytest

import quizgen
from tests.exchange.platforms.readers import READERS, shown

PRIVATE = Path("out/instructor")


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def scores_in(markup):
    """The first table's figures."""
    table = re.search("<tbody>.*?</tbody>", markup, re.S)[0]
    return tuple(map(shown, re.findall("<td[^>]*>(.*?)</td>", table)))


def slope(scores):
    x, y = (
        [float(score) for score in half] for half in (scores[: len(scores) // 2], scores[len(scores) // 2 :])
    )
    products = len(x) * sum(a * b for a, b in zip(x, y, strict=True)) - sum(x) * sum(y)
    return products / (len(x) * sum(a * a for a in x) - sum(x) ** 2)


@pytest.fixture
def quiz(cli):
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [find-intercept, write-conclusion]\n")
    return "quiz.yaml"


@pytest.mark.parametrize("platform", READERS)
def test_each_variant_is_in_the_key_and_is_right_for_the_data_that_it_shows(cli, quiz, platform):
    ran = cli(f"generate {quiz} --students 3 --out out --format {platform}")
    assert "3 variants" in ran.out and "To import" in ran.err and "following through" in ran.err
    assert not Path("out/students").exists() and not list(PRIVATE.glob("answers*"))
    marked, essays = READERS[platform](PRIVATE)
    assert len(essays.items) == 3
    for row, item in zip(rows(PRIVATE / "key.csv"), marked.items, strict=True):
        assert float(row["find-intercept.b"]) == pytest.approx(slope(scores_in(item.html)), abs=0.0051)
        assert [
            box.mark(row[f"find-intercept.{name}"])[0] for box, name in zip(item.boxes, "ba", strict=True)
        ] == [1, 1]


def test_numbered_variants_are_stored_and_a_rerun_writes_the_same(db, cli, quiz):
    cli(f"generate {quiz} --students 2 --out out --format moodle")
    first = (PRIVATE / "moodle.xml").read_bytes()
    cli(f"generate {quiz} --students 2 --out out --format moodle")
    assert (PRIVATE / "moodle.xml").read_bytes() == first
    assert [
        one["score"] / one["max_score"] for one in cli(f"grade {quiz} {PRIVATE}/key.csv --json").json
    ] == [1, 1]


@pytest.mark.parametrize("who", ["--roster class.csv", "--students 3"])
def test_a_named_class_keeps_its_papers_its_key_and_its_roll(classroom, who):
    before = {path: path.read_bytes() for path in PRIVATE.glob("*.csv")}
    ran = classroom.cli(f"generate quiz.yaml {who} --out out --format moodle")
    assert before == {path: path.read_bytes() for path in before} and "variants-key.csv" in ran.out
    assert [row["variant"] for row in rows(PRIVATE / "variants-key.csv")] == ["V001", "V002", "V003"]
    assert len(classroom.shares()) == 3 and "Abellard" not in (PRIVATE / "moodle.xml").read_text("utf-8")
    theirs = {(row["compute-b.sp"], row["compute-b.b"]) for row in classroom.rows()}
    assert theirs.isdisjoint(
        (row["compute-b.sp"], row["compute-b.b"]) for row in rows(PRIVATE / "variants-key.csv")
    )
    exported = (PRIVATE / "moodle.xml").read_bytes()
    classroom.generate()
    assert (PRIVATE / "moodle.xml").read_bytes() == exported


def test_a_student_whose_id_is_a_variants_name_does_not_get_its_data(cli, quiz):
    Path("class.csv").write_text("id,name\nV001,Ada Obi\n")
    cli(f"generate {quiz} --roster class.csv --out out --format canvas")
    (variant,) = rows(PRIVATE / "key.csv")
    cli(f"generate {quiz} --roster class.csv --out out")
    (paper,) = rows(PRIVATE / "key.csv")
    assert rows(PRIVATE / "variants-key.csv") == [variant] and paper["name"] == "Ada Obi"
    assert paper["write-conclusion.conclusion"] != variant["write-conclusion.conclusion"]


def test_numbered_papers_and_variants_are_the_same_and_the_run_says_so(cli, quiz):
    cli(f"generate {quiz} --students 2 --out papers")
    assert "another --course" in cli(f"generate {quiz} --students 2 --out out --format qti21").err
    assert "another --course" in cli(f"generate {quiz} --students 2 --out out").err


def test_variants_that_change_when_the_course_gains_names_are_owned_up_to(cli, quiz):
    export = f"generate {quiz} --students 2 --out out --format moodle"
    assert "variants differ" not in cli(export).err
    Path("class.csv").write_text("id,name\n7,Ada Obi\n")
    cli(f"generate {quiz} --roster class.csv --out papers")
    assert "variants differ" in cli(export).err and "variants differ" not in cli(export).err


def test_a_folders_exports_keep_to_one_key_and_leave_no_stale_file(cli, quiz):
    cli(f"generate {quiz} --students 2 --out out --format blackboard")
    Path(quiz).write_text("title: Week 3\nquestions: [find-intercept]\n")
    cli(f"generate {quiz} --students 4 --out out --format moodle --reissue")
    for platform in ("moodle", "blackboard"):
        assert [len(group.items) for group in READERS[platform](PRIVATE)] == [4]


def test_a_quiz_that_a_format_cannot_hold_is_refused_with_the_reason(cli, quiz):
    Path(quiz).write_text("title: Graphs\nquestions: [read-the-graph]\n")
    ran = cli(f"generate {quiz} --students 1 --out out --format blackboard", fails=True)
    assert "read-the-graph, as it needs a plot" in ran.err and not list(PRIVATE.glob("[!.]*"))
    assert "moodle" in cli(f"generate {quiz} --students 1 --out out --format moddle", fails=True).err


def test_the_library_writes_exports_and_pdf_and_a_folder_keeps_its_paper_size(cli, quiz):
    done = quizgen.generate(quiz, "export", format="canvas", students=2)
    assert (done.count, done.files) == (2, [Path("export/instructor/canvas.zip")]) and len(
        rows(done.key)
    ) == 2
    assert any("To import" in note for note in done.notes)
    quizgen.generate(quiz, "out", format="pdf", students=1, paper_size="letter")
    Path("out/students/S001.pdf").unlink()
    cli(f"generate {quiz} --students 1 --out out")
    assert re.search(rb"/MediaBox ?\[0 0 612 792\]", Path("out/students/S001.pdf").read_bytes())
    with pytest.raises(quizgen.QuizgenError, match="a4 and letter"):
        quizgen.generate(quiz, "out", format="pdf", students=1, paper_size="foolscap")
