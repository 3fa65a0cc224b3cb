import shutil

import pytest

from quizgen.course.course_bank import course_bank
from quizgen.course.drafting import pending_changes, quiz_as_now
from quizgen.store.quizzes import quizzes_in
from tests.web.sitting import Sitting
from tests.web.teaching import TEMPLATE, Teacher, words, zipped

SURVEY = b"hours,mark\n1,52\n2,49\n3,61\n4,58\n5,70\n6,64\n7,77\n"


def with_data(file):
    return f"{TEMPLATE}own_data: {{file: '{file}', x: hours, y: mark}}\n".encode()


@pytest.fixture
def own(database, school):
    return lambda: sorted(course_bank(database, school.course).own)


def test_an_uploaded_template_is_this_courses_alone(db, teacher, client, school):
    files = {"mine/ours.yaml": with_data("data/s.csv"), "mine/data/s.csv": SURVEY, "mine/notes.pdf": b""}
    said = words(teacher.upload("bank/files", {"mine.zip": zipped(files)}))
    assert "2 files stored" in said and "mine/notes.pdf" in said
    # By hand, the sum of products is 114 and the sum of squares of X is 28.
    assert "4.07" in words(teacher.get("bank/templates/ours"))
    assert "Our slope" in words(teacher.get(f"{teacher.assign(teacher.draft('ours'))}/edit"))
    assert teacher.get("bank/file?path=mine/data/s.csv").content == SURVEY
    outsider = Teacher(client("outsider"), school.other_course)
    assert outsider.get("bank/templates/ours").status_code == 404
    assert outsider.get("bank/file?path=mine/data/s.csv").status_code == 404


def test_faults_are_shown_by_file_and_line_and_nothing_is_stored(teacher, own):
    files = {
        "good.yaml": TEMPLATE.encode(),
        "bad.yaml": TEMPLATE.replace("data_table", "data_tabel").encode(),
    }
    reply = teacher.upload("bank/files", files, 400)
    assert "bad.yaml, line 6" in words(reply) and "quizgen-" not in words(reply)
    assert "with these faults" not in words(reply) and own() == []


def test_a_template_that_works_can_be_kept_despite_a_finding(teacher, own):
    reply = teacher.upload("bank/files", {"ours.yaml": TEMPLATE.replace("{{ study }}", "TODO").encode()}, 400)
    assert "left unfilled" in words(reply) and "--seed" not in words(reply) and own() == []
    teacher.resend(reply, "bank/files", anyway="yes")
    assert own() == ["ours"]


@pytest.mark.parametrize(
    "path", ["{folder}/private.csv", "../../../../../..{folder}/private.csv", "{folder}/no"]
)
def test_a_template_cannot_read_the_servers_files(teacher, own, tmp_path, path):
    (tmp_path / "private.csv").write_bytes(SURVEY)
    reply = teacher.upload("bank/files", {"ours.yaml": with_data(path.format(folder=tmp_path))}, 400)
    assert "outside the template's folder" in words(reply) and own() == []


def test_a_quiz_file_becomes_a_draft_and_its_bank_is_not_read(teacher, tmp_path):
    (tmp_path / "private.yaml").write_text(TEMPLATE)
    quiz = f"title: From a file\nbank: {tmp_path}\nquestions: [%s]\n"
    said = words(teacher.upload("bank/files", {"q.yaml": (quiz % "private").encode()}, 400))
    assert 'q.yaml, line 3: there is no template called "private"' in said
    teacher.upload("bank/files", {"q.yaml": (quiz % "ours").encode(), "ours.yaml": TEMPLATE.encode()})
    assert "From a file" in words(teacher.get("")) and "bank" not in teacher.get("drafts/1/source").text


def test_a_quiz_from_the_command_line_keeps_templates_that_the_server_has_not(teacher, cli, tmp_path):
    (tmp_path / "mine").mkdir()
    for name in ("ours", "compute-b"):
        (tmp_path / "mine" / f"{name}.yaml").write_text(TEMPLATE)
    (tmp_path / "quiz.yaml").write_text("course: Stats 101\nbank: mine\nquestions: [ours, compute-b]\n")
    cli("assign quiz.yaml --db web.db")
    shutil.rmtree(tmp_path / "mine")
    said = words(teacher.edit(f"{teacher.url}/quizzes/1"))
    assert said.count("Our slope Points") == 2 and "waiting" not in said


def test_a_zip_cannot_write_outside_its_folder(teacher, tmp_path):
    for name in (f"{tmp_path}/out.yaml", f"../../../../..{tmp_path}/out.yaml"):
        assert "Rename it" in words(teacher.upload("bank/files", {"a.zip": zipped({name: TEMPLATE})}, 400))
    assert not (tmp_path / "out.yaml").exists()
    assert "damaged" in words(teacher.upload("bank/files", {"a.zip": b"not a zip"}, 400))


def test_a_file_that_another_needs_stays(teacher, own):
    teacher.upload("bank/files", {"ours.yaml": with_data("s.csv"), "s.csv": SURVEY})
    assert "needed by another" in words(teacher.post("bank/files/remove", 400, path="s.csv"))
    teacher.post("bank/files/remove", path="ours.yaml")
    assert own() == []


def test_the_quiz_as_it_is_now_has_a_corrected_template_and_no_other_change(
    teacher, client, database, school
):
    teacher.upload("bank/files", {"mine.zip": zipped({"mine/ours.yaml": TEMPLATE})})
    url = teacher.draft("ours")
    teacher.post(f"{url}/add", skill="slope")
    teacher.assign(url)
    with database.reading() as connection:
        [quiz] = quizzes_in(connection, school.course)
    Sitting(client("student"), quiz)

    def changes():
        return pending_changes(database, quiz, quiz_as_now(database, quiz))

    teacher.upload("bank/files", {"newer.yaml": TEMPLATE.encode()})
    assert changes() == []
    teacher.upload("bank/files", {"ours.yaml": f"{TEMPLATE}tolerance: 5%\n".encode()})
    assert changes() == ['The template "ours" has changed.']
    teacher.post("bank/files/remove", path="mine/ours.yaml")
    assert changes() == []
