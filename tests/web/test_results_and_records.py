import io
import re

import pytest
from openpyxl import load_workbook

from quizgen.course import assigning, finishing, reviewing
from quizgen.course.issuing import numbered_class
from quizgen.questions.quiz import load_quiz
from quizgen.store import courses, practice
from quizgen.store.assignments import Terms
from quizgen.web.app import endpoints
from tests.web.marking_desk import AT_ONCE, CONCLUSION, QUESTIONS, Desk, hand_in, quiz_url, scores, soup
from tests.web.sitting import SLOPE, Sitting, right_slope
from tests.web.teaching import rows_of, words

OURS = [
    one
    for one in endpoints()
    if one.handler.__module__.rpartition("teach.")[2] in ("marking", "records", "regrading", "results")
]
MARKUP = '"><img id=leak src=x></textarea></title><i id=leak>'
FORMULA = '=HYPERLINK("x",1+1)'


def address(endpoint, **ids):
    return re.sub(r"\{(\w+)[^}]*\}", lambda name: str({"column": SLOPE, **ids}[name[1]]), endpoint.path)


def table(reply):
    return [
        [" ".join(cell.text.split()) for cell in row.select("th, td")]
        for row in soup(reply).select("tbody tr")
    ]


@pytest.fixture
def quiz(set_quiz):
    return set_quiz(QUESTIONS, **AT_ONCE)


@pytest.fixture
def ids(client, quiz, school):
    paper_id = hand_in(client("student"), quiz).paper_id
    return {
        "course_id": school.course.id,
        "quiz_id": quiz.id,
        "student_id": school.student.id,
        "paper_id": paper_id,
    }


def test_each_role_gets_its_pages_and_a_marker_changes_only_marks(client, role, ids):
    for_instructors = re.compile(r"regrade|void|export|erase|send|\.csv|\.xlsx|^POST .*student_id:int}$")
    browser = client(role)
    for endpoint in OURS:
        status = browser.request(endpoint.method, address(endpoint, **ids)).status_code
        admitted = (200,) if endpoint.method == "GET" else (400, 409)
        expected = {
            "instructor": admitted,
            "marker": (403,) if for_instructors.search(f"{endpoint.method} {endpoint.path}") else admitted,
            "outsider": (404,),
        }
        assert status in expected.get(role, (303,)), endpoint.path
    posts = [
        one.path for one in OURS if one.method == "POST" and not for_instructors.search(f"POST {one.path}")
    ]
    assert [path.endswith("{column}") for path in posts] == [True]


def test_no_id_from_another_course_is_found_through_ones_own(
    client, database, school, quiz, ids, clock, tmp_path
):
    other = assigning.assign(
        database,
        load_quiz(tmp_path / "week.yaml"),
        numbered_class(1),
        Terms(clock()),
        course="Other",
        now=clock(),
    )
    (paper,) = other.papers
    own = {"course_id": school.other_course.id, "quiz_id": other.quiz.id, "student_id": paper.student.id}
    outsider, form = (
        client("outsider"),
        {"confirm": "00412907", "question": "compute-b", "comment": "x", "score": "2"},
    )
    for endpoint in OURS:
        for name in ("quiz_id", "student_id", "paper_id"):
            if f"{{{name}" in endpoint.path:
                path = address(endpoint, **{**own, "paper_id": ids["paper_id"], name: ids[name]})
                assert outsider.request(endpoint.method, path, data=form).status_code == 404, path
    theirs = f"{quiz_url(other.quiz)}/students/{paper.student.id}"
    assert [outsider.get(f"{theirs}?paper={one}").status_code for one in (paper.id, ids["paper_id"])] == [
        200,
        404,
    ]
    assert "Zoë" not in outsider.get(f"{quiz_url(other.quiz)}/regrade/preview?student=00412907").text
    assert scores(database, quiz)[0] == (0, 11)


@pytest.mark.parametrize("text", [MARKUP, FORMULA])
def test_names_answers_and_comments_stay_text_on_every_page_and_download(
    client, teacher, database, school, set_quiz, text
):
    with database.writing() as connection:
        courses.add_students(connection, school.course, [(text, text, "odd@example.edu")])
        school.student = courses.students_of(connection, school.course)[-1]
    quiz = set_quiz(QUESTIONS, **AT_ONCE)
    sitting = hand_in(client("student"), quiz, {SLOPE: text, "compute-b.sp": text, CONCLUSION: text})
    Desk(client("marker"), quiz, sitting).send(score="1", comment=text)
    teacher.post(f"{quiz_url(quiz)}/void", question="write-conclusion", comment=text)
    teacher.edit(quiz_url(quiz), **{"title": text, "points-0": "8"})
    ids = {
        "course_id": school.course.id,
        "quiz_id": quiz.id,
        "student_id": school.student.id,
        "paper_id": sitting.paper_id,
    }
    for endpoint in (one for one in OURS if one.method == "GET"):
        for query in ({}, {"as": "seen", "show": "marked", "last": text, "q": text, "student": text}):
            reply = teacher.browser.get(address(endpoint, **ids), params=query)
            kind = reply.raise_for_status().headers["content-type"]
            if "html" in kind:
                assert not soup(reply).select("#leak"), endpoint.path
                assert text in words(reply) or re.search(r"report|practice|send|}/marking$", endpoint.path), (
                    endpoint.path
                )
            elif "csv" in kind:
                last = rows_of(reply.content)[-1]
                assert {last["student_id"], last["name"]} == {"'" * (text == FORMULA) + text}
            elif "json" in kind:
                assert reply.json()["student"]["name"] == text
            else:
                *_, last = load_workbook(io.BytesIO(reply.content)).active.rows
                assert [(cell.value, cell.data_type) for cell in last[:2]] == [(text, "s")] * 2
    erased = teacher.post(f"students/{school.student.id}/erase", confirm=text)
    assert text in words(erased) and not soup(erased).select("#leak")


def test_the_gradebook_and_results_agree_with_their_files(db, client, teacher, database, quiz, clock):
    hand_in(client("student"), quiz)
    wei = Sitting(client("classmate"), quiz)
    wei.save(right_slope(database, quiz, wei.paper_id))
    assert table(teacher.get("gradebook"))[2][1] == "in progress"
    clock.advance(hours=3)
    assert [row["week (out of 11)"] for row in rows_of(teacher.get("gradebook.csv").content)] == ["0", "2"]
    assert table(teacher.get("gradebook?order=highest")) == [
        ["Class mean", "1.0", "", ""],
        ["Wei <b>Chen</b> 20260117", "2", "2 / 11", "18.2"],
        ["Zoë Abellard 00412907", "?0", "0 / 11", "0.0"],
    ]
    assert table(teacher.get(f"{quiz_url(quiz)}/results?q=wei"))[1:] == [
        ["Wei <b>Chen</b> 20260117", "2 / 11", "2", "0"]
    ]
    rows = rows_of(teacher.get(f"{quiz_url(quiz)}/results.csv").content)
    assert [(row["compute-b"], row["score"], row["provisional"]) for row in rows] == [
        ("0", "0", "yes"),
        ("2", "2", ""),
    ]
    file = teacher.get(f"{quiz_url(quiz)}/report.html")
    assert file.headers["content-disposition"].startswith("attachment") and not soup(file).select(
        "[rel=stylesheet], [src]"
    )
    assert all("The mean was 9%" in words(one) for one in (file, teacher.get(f"{quiz_url(quiz)}/report")))


def test_long_lists_are_paged_and_keep_their_order(teacher, database, school):
    with database.writing() as connection:
        courses.add_students(connection, school.course, [(f"S{n}", f"Name {99 - n}", "") for n in range(60)])
    first = teacher.get("gradebook?order=name")
    second = teacher.get("gradebook" + soup(first).select_one(".pager a")["href"])
    names = [row[0] for page in (first, second) for row in table(page)[1:]]
    assert len(table(first)) == 51 and len(set(names)) == 62 and names == sorted(names)


def test_class_mastery_counts_those_who_practised(teacher, database, school, clock):
    assert "Nobody has practised yet" in words(teacher.get("practice"))
    review = {
        "at": clock(),
        "template": "compute-b",
        "skills": ["slope"],
        "share": 0,
        "hints": 0,
        "extra_tries": 0,
    }
    with database.writing() as connection:
        practice.add_review(connection, school.student.id, review)
    (row,) = soup(teacher.get("practice")).select(".practised li")
    assert "1 of 2 students have practised it" in row.text and "1 needs work" in row.text


def test_a_student_is_exported_and_erased_only_once_their_id_is_typed(db, teacher, database, quiz, ids):
    url = f"students/{ids['student_id']}"
    assert "maybe half" in str(teacher.get(f"{url}/export").json()["papers"][0]["answers"])
    for typed in ("", "412907", "20260117", "Zoë Abellard"):
        assert "nothing was erased" in words(teacher.post(f"{url}/erase", 400, confirm=typed))
    assert len(reviewing.results(database, quiz)) == 2
    assert "has been erased" in words(teacher.post(f"{url}/erase", confirm=" 00412907 "))
    assert teacher.get(url).status_code == 404
    for path in ("gradebook", f"{quiz_url(quiz)}/results", f"{quiz_url(quiz)}/marking"):
        assert "Zoë" not in teacher.get(path).text


@pytest.mark.parametrize("answers_stored", [False, True])
def test_staff_see_what_was_typed_while_an_attempt_awaits_its_marks(
    client, database, school, quiz, clock, monkeypatch, answers_stored
):
    sitting = Sitting(client("student"), quiz)
    sitting.save("1.2345")
    finishing.hand_in(database, school.student, sitting.paper_id, now=clock())
    monkeypatch.setattr(finishing, "_mark" if answers_stored else "_settle", lambda *_: None)
    finishing.settle(database, sitting.paper_id, now=clock())
    page = client("instructor").get(f"{quiz_url(quiz)}/students/{school.student.id}")
    assert page.status_code == 200
    assert "1.2345" in page.text
