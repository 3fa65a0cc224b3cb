import re

from quizgen.course.finishing import settle
from quizgen.store import scores
from quizgen.store.codes import current_students
from quizgen.web.app import endpoints
from tests.web.sitting import Sitting
from tests.web.teaching import Teacher, rows_of, words
from tests.web.test_access import address

ROSTER = "id,name,email\n412907,Zoë Abellard,zoe@new.example\n31,=1+1,<i>x</i>@example.edu\n".encode()


def enrolled(database, school):
    with database.reading() as connection:
        return {one.roster_id: one for one in current_students(connection, school.course)}


def test_a_roster_changes_nothing_until_it_is_confirmed(db, teacher, database, school):
    before = enrolled(database, school)
    preview = teacher.upload("roster", {"class.csv": ROSTER})
    for said in (
        "lists 2 students",
        "=1+1",
        "zoe@new.example",
        "412907 is taken to be 00412907",
        "Withdraw 1",
    ):
        assert said in words(preview)
    assert "<i>" not in preview.text and "<b>Chen" not in preview.text
    assert enrolled(database, school) == before
    teacher.resend(preview, "roster", confirmed="yes")
    after = enrolled(database, school)
    assert list(after) == ["00412907", "20260117", "31"] and after["00412907"].email == "zoe@new.example"
    teacher.resend(preview, "roster", confirmed="yes", withdraw="on")
    assert list(enrolled(database, school)) == ["00412907", "31"]


def test_a_roster_reinstates_only_when_asked(teacher, database, school):
    teacher.post(f"students/{school.student.id}/withdraw")
    preview = teacher.upload("roster", {"class.csv": ROSTER})
    teacher.resend(preview, "roster", confirmed="yes")
    assert "00412907" not in enrolled(database, school)
    teacher.resend(preview, "roster", confirmed="yes", reinstate="on")
    assert "00412907" in enrolled(database, school)


def test_a_bad_roster_is_explained_without_the_servers_folders(teacher):
    said = words(teacher.upload("roster", {"../class.csv": b"id,name\n1,A\n1,B\n"}, 400))
    assert "class.csv, row 3" in said and "quizgen-" not in said
    assert "Choose a file" in words(teacher.post("roster", 400))


def test_a_latecomer_gets_the_assigned_quizzes(teacher, database, set_quiz):
    quiz = set_quiz()
    teacher.post("students", name="Late Comer", email="late@example.edu")
    with database.reading() as connection:
        assert [one.paper.student.name for one in scores.totals(connection, quiz)][2:] == ["Late Comer"]
    assert "already" in words(teacher.post("students", 400, roster_id="412907"))


def test_withdrawal_shuts_a_student_out_and_keeps_their_work(
    teacher, client, database, school, clock, set_quiz
):
    quiz, student = set_quiz(), client("student")
    sitting = Sitting(student, quiz)
    sitting.save("1")
    sitting.submit()
    settle(database, sitting.paper_id, now=clock())

    def totals():
        with database.reading() as connection:
            return scores.totals(connection, quiz)

    before = totals()
    assert before[0].score is not None
    teacher.post(f"students/{school.student.id}/withdraw")
    assert student.get("/quizzes").status_code == 303 and totals() == before
    teacher.post(f"students/{school.student.id}/reinstate")
    assert student.get("/quizzes").status_code == 200 and totals() == before


def test_links_are_given_once_stay_text_and_can_be_replaced(teacher, client, school):
    def works(code):
        return client().post("/sign-in", data={"code": code}).status_code == 303

    teacher.post("students", name="=1+1", roster_id="31")
    first, second, third = rows_of(teacher.post("links").content)
    assert third["name"] == "'=1+1" and works(first["link"])
    teacher.post("links", 400)
    fresh = re.search(r"sign-in#([\w-]+)", teacher.post(f"students/{school.student.id}/link").text)[1]
    assert [works(code) for code in (first["code"], fresh, second["code"])] == [False, True, True]
    assert len(rows_of(teacher.post("links", everyone="on").content)) == 3 and not works(fresh)


def test_a_long_list_is_paged_and_searched(teacher):
    roster = "id,name\n" + "".join(f"n{number},Person {number}\n" for number in range(120))
    teacher.resend(teacher.upload("roster", {"class.csv": roster.encode()}), "roster", confirmed="yes")
    assert "101 to 122 of 122" in words(teacher.get("students?page=99"))
    assert re.findall(r"n\d+", words(teacher.get("students?q=PERSON+119"))) == ["n119"]


def test_another_courses_ids_lead_nowhere(teacher, client, school, set_quiz):
    ids = {"quiz_id": set_quiz().id, "student_id": school.student.id, "account_id": school.marker.id}
    ids["draft_id"] = int(teacher.draft("compute-b").rpartition("/")[2])
    outsider = Teacher(client("outsider"), school.other_course)
    tried = [
        one for one in endpoints() if one.path.startswith("/teach") and any(id_ in one.path for id_ in ids)
    ]
    assert len(tried) > 25
    for endpoint in tried:
        path = address(endpoint, course_id=school.other_course.id, **ids)
        assert outsider.browser.request(endpoint.method, path).status_code == 404, path
