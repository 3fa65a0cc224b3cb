from pathlib import Path

from tests.web.teaching import Teacher, rows_of, words

DOWNLOAD = Path(__file__).parents[1] / "data" / "rosters" / "blackboard.xls"


def test_a_forms_answers_go_in_and_marks_come_out_for_blackboard(client, school):
    teacher = Teacher(client("instructor"), school.course)
    url, files = teacher.on_paper(teacher.draft("find-intercept", title="Homework 1"))
    key = rows_of(next(data for name, data in files.items() if name.endswith("key.csv")))[0]
    form = f"Timestamp,Email Address,1a,1b\n2/16/2027 7:37:57,zoe@example.edu,{key['find-intercept.b']},\n"
    teacher.upload(f"{url}/answers", {"Homework 1 (Responses).csv": form.encode()})

    refusal = words(teacher.post("gradebook/send", 400, platform="blackboard"))
    assert "known Username" in refusal and "--into" not in refusal
    checked = teacher.browser.post(
        f"{teacher.url}/gradebook/send",
        data={"platform": "blackboard"},
        files={"files": ("gc.xls", DOWNLOAD.read_bytes())},
    )
    assert "do not get a zero: 20260117 (Wei <b>Chen</b>)" in words(checked)
    assert rows_of(teacher.resend(checked, "gradebook/send").content) == [
        {
            "Last Name": "Abellard",
            "First Name": "Zoë",
            "Username": "zabellard",
            "Homework 1 [Total Pts: 10 Score] |740126": "5",
        }
    ]


def test_the_choices_and_the_check_work_on_a_phone(client, school, browse, axe):
    teacher = Teacher(client("instructor"), school.course)
    url, _ = teacher.on_paper(teacher.draft("find-intercept"))
    teacher.upload(f"{url}/answers", {"sheet.csv": b"student_id,1a\n00412907,987654\n"})
    page = browse("instructor", f"{teacher.url}/gradebook/send")
    page.set_viewport_size({"width": 360, "height": 700})
    axe(page)
    page.get_by_role("button", name="Check the marks").press("Enter")
    button = page.get_by_role("button", name="Download for Canvas")
    button.wait_for()
    axe(page)
    with page.expect_download() as saved:
        button.press("Enter")
    assert rows_of(saved.value.path().read_bytes())[1]["Week 3"] == "0"
