"""An instructor puts right a slip of their own, or is told of one."""

import pytest
from sqlalchemy import func, select

from quizgen.course.regrading import Regrader
from quizgen.course.student_view import course_quiz
from quizgen.store import schema
from quizgen.store.course_settings import all_courses
from quizgen.web.teach.previews import Previews
from tests.web.sitting import Sitting
from tests.web.teaching import TEMPLATE, form_values, words


def take_back(teacher, url, status=200):
    version = form_values(teacher.get(f"{url}/edit"), "edit")["version"]
    return teacher.post(f"{url}/unissue", status, version=version)


def count(database, table):
    with database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_a_quiz_that_nobody_has_started_goes_back_to_a_draft(db, teacher, client, database, school, set_quiz):
    Sitting(client("student"), set_quiz()).save("1")
    url = teacher.assign(teacher.draft("anova-table", title="Too soon"))
    teacher.post(f"{url}/students/{school.student.id}/arrangements", extra_minutes="5")
    teacher.post(f"{url}/void", question="anova-table", comment="Oops")
    draft = take_back(teacher, url).url.path.removesuffix("/edit")
    assert "Too soon" not in client("student").get("/quizzes").text
    assert "Too soon" not in words(teacher.get("gradebook")) and teacher.get(url).status_code == 404
    assert (count(database, schema.quizzes), count(database, schema.papers)) == (1, 2)
    assert "Quiz id too-soon " in words(teacher.get(teacher.assign(draft)))


def test_a_quiz_that_someone_has_started_stays(db, teacher, client, set_quiz):
    quiz = set_quiz()
    sitting = Sitting(client("student"), quiz)
    sitting.save("1")
    assert "so it stays" in words(take_back(teacher, f"quizzes/{quiz.id}", 400))
    assert list(sitting.saved().values()) == ["1"]


def test_a_preview_from_before_a_quiz_was_taken_back_is_forgotten(teacher):
    url = teacher.assign(teacher.draft("compute-b"))
    teacher.edit(url, **{"points-0": "9"})
    assert "Apply this regrade" in words(teacher.get(f"{url}/regrade/preview"))
    url = teacher.assign(take_back(teacher, url).url.path.removesuffix("/edit"))
    assert "out of 9" in words(teacher.get(url))
    assert "Nothing would change" in words(teacher.get(f"{url}/regrade/preview"))


def test_extra_time_that_comes_too_late_is_not_called_a_success(teacher, client, school, clock, set_quiz):
    quiz = set_quiz(minutes=10)
    Sitting(client("student"), quiz)
    path = f"quizzes/{quiz.id}/students/{school.student.id}/arrangements"
    assert "still cannot" not in words(teacher.post(path, extra_minutes="5"))
    clock.advance(hours=3)
    teacher.get(f"quizzes/{quiz.id}")
    said = words(teacher.post(path, extra_minutes="6"))
    assert "Give a fresh attempt" in said and "Give a later closing time" in said
    assert "still cannot" not in words(teacher.post(path, extra_attempts="1", closes_at="2027-04-01T09:00"))


def test_the_overview_says_what_a_quiz_that_never_closes_leaves_undone(teacher):
    url = teacher.assign(teacher.draft("compute-b"), show_marks="after-close", show_solutions="hidden")
    said = words(teacher.get(url))
    assert "will not see their marks" in said and "does not submit will not be marked" in said
    assert "never closes" not in words(teacher.get(teacher.assign(url, minutes="30")))


@pytest.mark.parametrize("name", ["ours (1).yaml", "ours(2).yaml", "ours.yaml.txt"])
def test_a_corrected_template_replaces_the_first_however_it_was_saved(teacher, name):
    teacher.upload("bank/files", {"ours.yaml": TEMPLATE.encode()})
    said = words(teacher.upload("bank/files", {name: TEMPLATE.replace("Our slope", "Mended").encode()}))
    assert "1 file in this course Mended ours.yaml" in said


def test_a_mistyped_id_is_corrected_and_the_work_stays(db, teacher, client, school, set_quiz):
    sitting = Sitting(client("student"), set_quiz())
    sitting.save("1")
    path = f"students/{school.student.id}"
    assert "Wei <b>Chen</b>) is in this course too" in words(teacher.post(path, 400, roster_id="20260117"))
    teacher.post(path, roster_id="00412970", name="Zoë  Hart", email="zoe@example.edu")
    assert "Zoë Hart 00412970" in words(teacher.get("gradebook"))
    assert list(sitting.saved().values()) == ["1"]


def test_a_course_is_renamed_until_it_has_a_quiz(teacher, database, school):
    usual = {"time_zone": "UTC", "notation": "model"}
    teacher.post("settings", title="Other", **usual)
    teacher.assign(teacher.draft("compute-b"))
    assert "keeps its name" in words(teacher.post("settings", 400, title="Third", **usual))
    with database.reading() as connection:
        names = {one.id: one.name for one in all_courses(connection)}
    assert names == {school.course.id: "Other ~2", school.other_course.id: "Other"}


def test_no_web_course_takes_the_command_lines_usual_name(client, database):
    client("marker").post("/teach", data={"title": "default", "time_zone": "UTC", "notation": "model"})
    with database.reading() as connection:
        assert [one.name for one in all_courses(connection) if one.title == "default"] == ["default ~2"]


def test_a_quiz_taken_back_as_a_student_starts_is_gone_and_its_ids_are_not_used_again(
    db, teacher, client, database, monkeypatch
):
    url = teacher.assign(teacher.draft("compute-b"))
    quiz_id, drafts = url.rpartition("/")[2], []

    def found_and_then_taken_back(*where):
        quiz = course_quiz(*where)
        drafts.append(take_back(teacher, url).url.path.removesuffix("/edit"))
        return quiz

    def paper_ids():
        with database.reading() as connection:
            return set(connection.scalars(select(schema.papers.c.id)))

    before = paper_ids()
    monkeypatch.setattr("quizgen.web.quizzes.course_quiz", found_and_then_taken_back)
    reply = client("student").post(f"/quizzes/{quiz_id}/start/1")
    assert reply.status_code == 400 and "just been taken back" in words(reply)
    assert teacher.assign(drafts[0]) != url
    assert before and paper_ids().isdisjoint(before)


def test_an_open_attempt_is_shown_as_in_progress(teacher, client, school, set_quiz):
    quiz = set_quiz()
    pages = "gradebook", f"quizzes/{quiz.id}/results", f"students/{school.student.id}"
    assert not any("in progress" in words(teacher.get(page)).lower() for page in pages)
    Sitting(client("student"), quiz)
    assert all("in progress" in words(teacher.get(page)).lower() for page in pages)


def test_older_previews_are_dropped_once_they_are_too_large_together(database, set_quiz):
    quiz = set_quiz()
    first, second, third = (Regrader(quiz, None) for _ in range(3))
    for one in (first, second, third):
        one.preview(database)
    previews = Previews(most_bytes=2 * first.bytes_held)
    for key, one in enumerate((first, second, third)):
        previews.kept(key, one)
    assert previews.kept(1, Regrader(quiz, None)) is second
    assert previews.kept(0, Regrader(quiz, None)) is not first
    none_fits = Previews(most_bytes=1)
    assert none_fits.kept(0, first) is none_fits.kept(0, second) is first
