import re
import shlex
from datetime import UTC, datetime
from pathlib import Path

import pytest
from sqlalchemy import select

from quizgen.course.drafting import pending_changes, quiz_as_now
from quizgen.course.regrading import Scope, apply_regrade
from quizgen.course.standing import standing_of
from quizgen.questions.quiz import load_quiz, ready_quizzes
from quizgen.store import scores
from quizgen.store.assignments import terms_of
from quizgen.store.quizzes import quizzes_in
from quizgen.store.tables import all_tables
from tests.web.sitting import Sitting
from tests.web.teaching import TERMS, form_values, rows_of, words


@pytest.fixture
def stored(database, school):
    def stored():
        with database.reading() as connection:
            return quizzes_in(connection, school.course)[-1]

    return stored


@pytest.fixture
def out_of(database, stored):
    def out_of():
        with database.reading() as connection:
            return {one.max_score for one in scores.totals(connection, stored())}

    return out_of


@pytest.fixture
def downloaded(teacher, tmp_path):
    def downloaded(url):
        (tmp_path / "quiz.yaml").write_bytes(teacher.get(f"{url}/source").content)
        return load_quiz(tmp_path / "quiz.yaml")

    return downloaded


@pytest.mark.parametrize("name", ready_quizzes())
def test_a_ready_quiz_that_is_saved_untouched_asks_the_same(teacher, downloaded, name):
    url = teacher.post("drafts", like=name).url.path.removesuffix("/edit")
    teacher.edit(url)
    copy, original = downloaded(url), load_quiz(name)
    assert copy.changes_since(original) == []
    assert (copy.title, copy.instructions) == (original.title, original.instructions)


def test_the_editor_adds_up_the_points_that_a_paper_has(teacher):
    reply = teacher.post("drafts", like="exam")
    # The sum of the points in the exam's file.
    assert "14 questions, worth 100 points" in words(reply)


def test_the_forms_write_a_file_that_the_command_line_reads(db, teacher, downloaded):
    url = teacher.draft("compute-b", "find-intercept")
    teacher.post(f"{url}/add", template="compute-b", skill="r-squared")
    teacher.post(f"{url}/add", template=["variable-roles", "state-hypotheses"], **{"as": "pool"})
    teacher.edit(
        url, carry_forward="50", tolerance="2%", notation="model", action="up-1", **{"points-0": "7"}
    )
    teacher.edit(url, action="remove-3", **{"take-4": "2"})
    quiz = downloaded(url)
    assert [item.id for item in quiz.items] == [
        "find-intercept",
        "compute-b",
        "compute-b-2",
        "pool-1",
        "pool-2",
    ]
    settings = quiz.items[1].settings
    assert (settings.points, settings.carried_share, settings.tolerance) == (7, 0.5, "2%")
    assert (quiz.id, settings.conventions.notation) == ("week-3", "model")


@pytest.mark.parametrize(
    "title", ["<script>x</script>", "no", "Quiz #1: it's *[a]*", "{{ 7 }}", "統計 \U0001f600"]
)
def test_a_title_stays_as_typed(teacher, downloaded, title):
    url = teacher.draft("compute-b", title=title)
    assert downloaded(url).title == title
    pages = [teacher.get(path) for path in (f"{url}/edit", f"{url}/try", "")]
    for page in (*pages, teacher.get(teacher.assign(url))):
        assert title in words(page) and "<script>x" not in page.text


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ({"points-1": "lots"}, 'Question 2: "points"'),
        ({"tolerance-0": "close"}, "Question 1"),
        ({"carry_forward": "150"}, "from 0 to 100"),
    ],
)
def test_a_slip_is_explained_and_the_typing_is_kept(teacher, slip, said):
    url = teacher.draft("compute-b", "find-intercept")
    before = teacher.get(f"{url}/source").text
    reply = teacher.edit(url, 400, title="New title", **slip)
    assert said in words(reply) and form_values(reply, "/edit")["title"] == "New title"
    assert teacher.get(f"{url}/source").text == before


def test_a_page_that_is_out_of_date_removes_nothing(teacher):
    url = teacher.draft("compute-b", "find-intercept")
    stale = teacher.get(f"{url}/edit")
    teacher.edit(url, action="up-1")
    assert "Reload" in words(teacher.resend(stale, f"{url}/edit", 400, action="remove-0"))


def test_a_trial_is_marked_and_stores_nothing(teacher, database, downloaded):
    url = teacher.assign(teacher.draft("compute-b"))

    def everything():
        with database.reading() as connection:
            return [connection.execute(select(table)).all() for table in all_tables()]

    before, [paper] = everything(), downloaded(url).draw(b"trial", ["1"])
    key = {f"compute-b.{answer}": text for answer, text in paper["compute-b"].key.items()}
    assert "100%" in words(teacher.resend(teacher.get(f"{url}/try"), f"{url}/try", **key))
    assert everything() == before


def test_terms_are_read_in_the_courses_zone_and_can_change(db, teacher, database, stored):
    teacher.post("settings", time_zone="America/Toronto", notation="prediction")
    draft = teacher.draft("compute-b")
    assert "has passed" in words(teacher.post(f"{draft}/assign", 400, **TERMS, closes_at="2027-02-01T09:00"))
    assert "go forward" in words(teacher.post(f"{draft}/assign", 400, **TERMS, closes_at="2027-03-14T02:30"))
    url = teacher.assign(draft, closes_at="2027-03-20T17:00", minutes="30")
    assert teacher.draft("compute-b") != draft and teacher.get(f"{draft}/edit").status_code == 404
    teacher.resend(teacher.get(f"{url}/assign"), f"{url}/assign", attempts="3")
    with database.reading() as connection:
        terms = terms_of(connection, stored())
    assert (terms.closes_at, terms.minutes, terms.attempts) == (datetime(2027, 3, 20, 21, tzinfo=UTC), 30, 3)


def test_one_student_gets_more_time_and_a_fresh_attempt(teacher, client, database, school, clock, set_quiz):
    quiz = set_quiz(minutes=30)
    Sitting(client("student"), quiz).submit()
    clock.advance(hours=3)
    url = f"quizzes/{quiz.id}/students/{school.student.id}/arrangements"
    assert "closed for them" in words(teacher.post(url, extra_attempts="1"))
    assert "can start one now" in words(
        teacher.post(url, extra_attempts="1", extra_minutes="15", closes_at="2027-03-05T12:00")
    )
    with database.reading() as connection:
        theirs, other = (
            standing_of(connection, quiz, one, clock()) for one in (school.student, school.classmate)
        )
    assert (theirs.terms.minutes, other.terms.minutes, other.has_closed) == (45, 30, True)


def test_a_change_to_the_marking_waits_for_the_regrade(db, teacher, client, database, clock, stored, out_of):
    draft = teacher.draft("compute-b", "find-intercept")
    teacher.edit(draft, **{"points-0": "2", "points-1": "3"})
    url = teacher.assign(draft)
    Sitting(client("student"), stored()).submit()
    assert "A change is waiting" in words(teacher.edit(url, **{"points-0": "4", "points-1": "6"}))
    assert out_of() == {5}
    teacher.edit(url, 400, action="remove-0")
    teacher.post(f"{url}/add", 400, template="anova-table")
    for scope, total, waiting in ((Scope("compute-b"), 7, 1), (Scope(), 10, 0)):
        apply_regrade(database, stored(), quiz_as_now(database, stored()), scope, author="A", now=clock())
        assert out_of() == {total}
        assert len(pending_changes(database, stored(), quiz_as_now(database, stored()))) == waiting
    assert "A change is waiting" not in words(teacher.get(f"{url}/edit"))


def test_a_new_title_holds_at_once_and_a_pending_change_can_be_dropped(teacher, database, set_quiz, stored):
    url = f"{teacher.url}/quizzes/{set_quiz().id}"
    assert "waiting" not in words(teacher.edit(url, title="Renamed"))
    assert (stored().title, stored().issue) == ("Renamed", 1)
    teacher.edit(url, tolerance="5%")
    teacher.post(f"{url}/discard")
    assert pending_changes(database, stored(), quiz_as_now(database, stored())) == []


def test_questions_can_be_replaced_only_until_someone_starts(teacher, client, stored, database):
    url = teacher.assign(teacher.draft("compute-b"))
    teacher.resend(teacher.post(f"{url}/add", template="anova-table"), f"{url}/reissue")
    assert stored().item_order == ["compute-b", "anova-table"]
    waiting = teacher.edit(url, action="remove-1")
    Sitting(client("student"), stored())
    teacher.resend(waiting, f"{url}/reissue", 400)
    assert stored().item_order == ["compute-b", "anova-table"]


def test_the_zip_is_what_generate_writes_and_the_commands_know_the_quiz(teacher, cli, tmp_path, stored):
    url, files = teacher.on_paper(teacher.draft("compute-b"))
    assert stored().output_folder is None
    where = f"--course 'Stats 101' --db {shlex.quote(str(tmp_path / 'web.db'))}"
    Path("quiz.yaml").write_bytes(teacher.get(f"{url}/source").content)
    Path("class.csv").write_text("id\n00412907\n20260117\n")
    cli(f"generate quiz.yaml --roster class.csv --out out {where}")
    assert files == {
        path.relative_to("out").as_posix(): path.read_bytes() for path in Path("out").glob("*/*")
    }
    cli(f"grade week-3 out/instructor/key.csv {where}")
    cli(f"review week-3 {where}")
    assert all(one["score"] == one["max_score"] for one in cli(f"results week-3 --json {where}").json)
    assert "2 of 2 handed in" in words(teacher.get(""))


def test_uploaded_answers_replace_stored_ones_only_with_consent(db, teacher, database, stored):
    url, files = teacher.on_paper(teacher.draft("compute-b"))
    key = files["instructor/key.csv"]
    code = rows_of(key)[0]["paper"]

    def correction(typed):
        return {"fix.csv": f"student_id,paper,compute-b.b\n00412907,{code},{typed}\n".encode()}

    def shares():
        with database.reading() as connection:
            return [one.score / one.max_score for one in scores.totals(connection, stored())]

    teacher.upload(f"{url}/answers", {"key.csv": key})
    asked = teacher.upload(f"{url}/answers", correction("9999"))
    assert "Replace 1 stored answer?" in words(asked) and shares() == [1, 1]
    other = form_values(teacher.upload(f"{url}/answers", correction("<b>8</b>")), "/answers")
    again = teacher.resend(asked, f"{url}/answers", carried=other["carried"])
    assert "Replace 1 stored answer?" in words(again) and "<b>8" not in again.text and shares() == [1, 1]
    teacher.resend(asked, f"{url}/answers")
    assert shares()[0] < 1 == shares()[1]


def test_a_paper_of_another_course_is_refused_without_naming_it(teacher, client, school):
    outsider = type(teacher)(client("outsider"), school.other_course)
    outsider.post("students", roster_id="00412907")
    _, theirs = outsider.on_paper(outsider.draft("compute-b", title="Secret exam"))
    url, _ = teacher.on_paper(teacher.draft("compute-b"))
    said = words(teacher.upload(f"{url}/answers", {"key.csv": theirs["instructor/key.csv"]}, 400))
    assert "not issued in this course" in said and not re.search("Other|secret-exam", said)
