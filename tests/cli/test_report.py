import stat
import statistics
from datetime import UTC, datetime
from pathlib import Path

import pytest
from pytest import approx

from quizgen.course.finding import find_quiz
from quizgen.course.papers import questions_on
from quizgen.course.voiding import void_question
from quizgen.questions.question import Question
from quizgen.stats.least_squares import solve
from quizgen.store import work
from quizgen.store.database import open_database
from quizgen.store.papers import papers_of
from tests import item_scores as r

NOW = datetime(2027, 3, 1, tzinfo=UTC)


@pytest.fixture
def issue(cli, classroom):
    """Issues another quiz in place of the classroom's, and gives its key sheet."""

    def issue(questions, students):
        Path("quiz.yaml").write_text(f"id: other\ncourse: big\nquestions: {questions}\n")
        cli(f"generate quiz.yaml --students {students} --out big --format json")
        return classroom.rows("big/instructor/key.csv")

    return issue


def parts_of(report):
    return {part["column"]: part for question in report["questions"] for part in question["parts"]}


def asked(db, item):
    with open_database(db) as database:
        quiz = find_quiz(database, "quiz.yaml")
        with database.reading() as connection:
            return [one[item] for one in questions_on(connection, quiz, papers_of(connection, quiz)).values()]


def test_a_reports_statistics_count_overrides_and_agree_with_r(db, cli, classroom, issue):
    classroom.grade(issue("[interpret-beta, write-conclusion, find-intercept]", 25)[:24])
    columns = ["interpret-beta.meaning", "interpret-beta.beta", "write-conclusion.conclusion"]
    columns += ["find-intercept.b", "find-intercept.a"]
    with open_database(db) as database:
        quiz = find_quiz(database, "other")
        with database.writing() as connection:
            for column, scores in zip(columns, r.SCORES, strict=True):
                for paper, score in zip(papers_of(connection, quiz), scores, strict=False):
                    box = work.Box(paper.id, *column.split("."))
                    work.add_override(connection, box, work.Override(score, "", "me"), NOW)
    report = cli("report quiz.yaml --json").json
    parts = [parts_of(report)[column] for column in columns]
    assert (report["students"], report["handed_in"]) == (25, 24)
    assert [part["facility"] for part in parts] == approx(r.FACILITY)
    assert [part["discrimination"]["value"] for part in parts] == approx(r.DISCRIMINATION)
    assert report["reliability"]["questions"]["alpha"]["value"] == approx(r.ALPHA_OF_QUESTIONS)
    assert report["reliability"]["parts"]["sem"] == approx(r.SEM)
    assert list(report["spread"].values())[:-1] == approx(r.SPREAD)
    # Five of R's students kept 7 of 7.
    assert [(one["paragraphs"], one["remarked_by_hand"]) for one in report["rubrics"]] == [(5, 19)]
    skill = next(one for one in report["skills"] if one["id"] == "conclusion")
    assert (skill["mean"], skill["secure"], skill["partly"], skill["not_yet"]) == (
        approx(r.FACILITY[2]),
        9,
        8,
        7,
    )
    said = " ".join(cli("report quiz.yaml").out.split())
    assert "Stronger students did worse on question 3 (Regression constant)" in said


def test_a_part_from_a_pool_is_judged_on_those_who_drew_it(db, cli, classroom, issue, monkeypatch):
    rows = issue("[{id: pool, pool: [compute-b, find-intercept]}, intercept-in-two-steps]", 60)
    had_a = [row for row in rows if row["pool.a"]]
    for row in had_a[::2]:
        row["pool.a"] = ""
    for row in rows[::3]:
        row["intercept-in-two-steps.a"] = ""
    classroom.grade(rows)
    unpacked, from_json = [], Question.from_json
    monkeypatch.setattr(Question, "from_json", lambda text: unpacked.append(1) or from_json(text))
    report = cli("report quiz.yaml --json").json
    part = parts_of(report)["pool.a"]
    assert (part["students"], part["blank"]) == (len(had_a), len(had_a[::2]))
    assert part["facility"] == approx(len(had_a[1::2]) / len(had_a))
    right, rest = ([bool(row[name]) for row in had_a] for name in ("pool.a", "intercept-in-two-steps.a"))
    assert part["discrimination"]["value"] == approx(statistics.correlation(right, rest))
    assert [(one["number"], one["students"]) for one in report["questions"]] == [
        (1, 60 - len(had_a)), (1, len(had_a)), (2, 60)
    ]  # fmt: skip
    assert {level: one["items"] for level, one in report["reliability"].items()} == {"questions": 2}
    assert len(unpacked) == 3


def test_a_misconception_counts_students_until_an_instructor_rules_them_right(db, cli, classroom):
    rows = classroom.rows()
    for row, first, second in zip(
        rows[:2], asked(db, "compute-b"), asked(db, "find-intercept"), strict=False
    ):
        fit, other = solve(second.x, second.y), solve(first.x, first.y)
        b = round(fit.ss_x / fit.sp, 2)
        row |= {"compute-b.b": f"{other.ss_x / other.sp:.2f}", "find-intercept.b": b}
        row["find-intercept.a"] = f"{fit.mean_y - b * fit.mean_x:.2f}"
    classroom.grade(rows)
    report = cli("report quiz.yaml --json").json
    (found,) = report["misconceptions"]
    assert (found["id"], found["students"], found["out_of"], len(found["places"])) == (
        "b-upside-down",
        2,
        3,
        2,
    )
    assert "upside down" in found["meaning"]
    assert report["carried_forward"] == parts_of(report)["find-intercept.a"]["carried_forward"] == 2
    cli("override quiz.yaml 00412907 compute-b.b 2")
    cli("override quiz.yaml 00412907 find-intercept.b 1")
    assert cli("report quiz.yaml --json").json["misconceptions"][0]["students"] == 1


def test_every_misconception_in_a_conclusion_is_counted(db, cli, classroom, issue):
    rows = issue("[write-conclusion]", 2)
    reader = asked(db, "write-conclusion")[0].answers["conclusion"].rule.reader
    x, y = reader.predictor["name"], reader.criterion["name"]
    rows[0]["write-conclusion.conclusion"] = f"The test gave p = .000. So {x} causes {y}."
    classroom.grade(rows)
    report = cli("report quiz.yaml --json").json
    meanings = {one["id"]: one["meaning"] for one in report["misconceptions"]}
    assert meanings.keys() == {"p-as-zero", "causal-claim"} and "the predictor" in meanings["causal-claim"]
    counts = {
        one["id"]: (one["met"], one["wrong"], one["missing"]) for one in report["rubrics"][0]["criteria"]
    }
    assert (counts["no_causal_claim"], counts["effect_size"]) == ((1, 1, 0), (1, 0, 1))


def test_a_void_question_is_left_out(db, cli, classroom):
    classroom.grade([row | {"compute-b.b": "987"} for row in classroom.rows()])

    def void(question):
        with open_database(db) as database:
            void_question(database, find_quiz(database, "quiz"), question, "Unclear.", author="me", now=NOW)

    void("compute-b")
    report = cli("report quiz.yaml --json --out report.html").json
    assert (report["voided"], report["max_score"], report["spread"]["mean"]) == (["compute-b"], 2, 100)
    assert list(parts_of(report)) == ["find-intercept.b", "find-intercept.a"]
    void("find-intercept")
    assert "Every question is void" in cli("report quiz.yaml --out report.html").out


@pytest.mark.parametrize(
    ("handed_in", "said"),
    [
        (0, ["Nothing has been handed in"]),
        (1, ["needs 2 students", "Too few students"]),
        (19, ["needs at least 20 students", "under 20 students"]),
        (20, ["everyone has the same total", "all scored the same", "Nothing stands out"]),
    ],
)
def test_a_report_says_why_a_statistic_is_missing(cli, classroom, issue, handed_in, said):
    rows = issue("[find-intercept]", 20)
    if handed_in:
        classroom.grade(rows[:handed_in])
    assert "NaN" not in cli("report quiz.yaml --out report.html --json").out
    page = Path("report.html").read_text("utf-8")
    assert [words for words in said if words not in page] == []


def test_a_report_is_private_and_keeps_a_title_as_text(cli, classroom):
    Path("quiz.yaml").write_text(classroom.QUIZ.replace("Week 3", "<script>x</script>"))
    classroom.generate()
    classroom.grade(classroom.rows())
    cli("report quiz.yaml --out report.html")
    page = Path("report.html").read_text("utf-8")
    assert stat.S_IMODE(Path("report.html").stat().st_mode) == 0o600
    assert "&lt;script&gt;x" in page
    assert [text for text in ("<script", "style=", "://", "Abellard", "00412907") if text in page] == []


@pytest.mark.parametrize(
    ("out", "reason"),
    [
        ("quizgen.db", "ends in .html"),
        ("mine.html", "not an earlier report"),
        ("nowhere/report.html", "no folder nowhere"),
        ("out/students/report.html", "students are given"),
    ],
)
def test_a_report_is_not_saved_where_it_would_do_harm(cli, classroom, out, reason):
    Path("mine.html").write_text("notes")
    assert reason in cli(f"report quiz.yaml --out {out}", fails=True).err
    assert Path("mine.html").read_text() == "notes"
