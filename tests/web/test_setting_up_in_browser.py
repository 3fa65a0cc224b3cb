from pathlib import Path

import pytest

from quizgen.course import accounts
from tests.web.teaching import PASSWORD, TEMPLATE, rows_of

ROSTER = "Student ID,Name,Email\n001,Zoë Abellard,zoe@example.edu\n002,<b>Wei</b> Chen,wei@example.edu\n"


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


@pytest.fixture
def look(axe):
    """Checks the page as a phone shows it, and as a laptop does."""

    def look(page):
        page.wait_for_load_state()
        for width in (360, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            # In full, or axe takes whatever has scrolled under the bar of buttons for a small target.
            page.set_viewport_size({"width": width, "height": page.evaluate("document.body.scrollHeight")})
            axe(page)

    return look


def press(page, words):
    with page.expect_navigation():
        page.locator("a, button").filter(has_text=words).filter(visible=True).last.click()


def test_from_first_start_to_a_quiz_that_a_student_can_open(browse, look, database, clock):
    from playwright.sync_api import expect

    page = browse(path=f"/teach/link/{accounts.set_up_token(database, clock())}", timezone_id="Europe/London")
    look(page)
    for name, text in {
        "name": "Ada",
        "email": "a@example.edu",
        "password": PASSWORD,
        "again": PASSWORD,
    }.items():
        page.fill(f"[name={name}]", text)
    press(page, "Create my account")
    look(page)
    page.get_by_label("Name of the course").fill("Research Methods 2027")
    press(page, "Create the course")
    look(page)
    press(page, "Add your students")
    page.get_by_label("Class list").set_input_files(file("class.csv", ROSTER))
    press(page, "Read the list")
    look(page)
    press(page, "Confirm")
    press(page, "make a quiz")
    look(page)
    page.get_by_label("Title").fill("Slopes and lines")
    press(page, "Choose questions")
    page.check("[name=template][value=compute-b]")
    look(page)
    page.click("[data-previews][href$='/find-intercept']")
    first = page.locator("dialog .key").inner_text()
    page.get_by_text("Another student’s version").click()
    expect(page.locator("dialog .key")).not_to_have_text(first, use_inner_text=True)
    look(page)
    page.keyboard.press("Escape")
    page.check("[name=template][value=find-intercept]")
    page.check("[name=skill][value=r-squared]")
    press(page, "Add the ticked")
    with page.expect_navigation():
        page.get_by_label("Points of question 1").fill("5")
        page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Saved.")
    look(page)
    press(page, "Next: assign it")
    page.get_by_label("Closes").fill("2027-06-01T17:00")
    look(page)
    press(page, "Assign to 2 students")
    expect(page.get_by_text("1 Jun 2027, 17:00 BST")).to_be_visible()
    look(page)
    press(page, "Get their sign-in links")
    look(page)
    with page.expect_download() as download:
        page.get_by_text("Download 2 new links").click()
    code = rows_of(Path(download.value.path()).read_bytes())[0]["code"]
    student = browse(path="/sign-in")
    student.fill("[name=code]", code)
    press(student, "Sign in")
    expect(student.get_by_text("Slopes and lines").first).to_be_visible()


def test_the_other_pages_are_accessible(browse, look, teacher, school, set_quiz):
    quiz = f"{teacher.url}/quizzes/{set_quiz().id}"
    on_paper, files = teacher.on_paper(teacher.draft("compute-b"))
    teacher.post("drafts", like="exam")
    teacher.edit(quiz, tolerance="2%")
    page = browse("instructor")
    for path in (
        *("/teach", "/teach/sign-in", "/teach/password", "/teach/link/dead", teacher.url),
        *(f"{teacher.url}/{tail}" for tail in ("bank", "bank/templates/anova-table", "drafts/2/edit")),
        *(f"{quiz}/{tail}" for tail in ("edit", f"students/{school.student.id}/arrangements", "try")),
    ):
        page.goto(path)
        look(page)
    press(page, "Mark my answers")
    look(page)
    for tail, words in (("settings", "Invite a marker"), ("students", "Make link")):
        page.goto(f"{teacher.url}/{tail}")
        press(page, words)
        look(page)
    page.goto(f"{teacher.url}/bank/files")
    page.set_input_files("#files", file("ours.yaml", TEMPLATE.replace("{{ study }}", "TODO")))
    for words in ("Check and store", "Store them with these faults"):
        press(page, words)
        look(page)
    page.goto(f"{on_paper}/papers")
    for sheet in (files["instructor/key.csv"].decode(), "student_id,compute-b.b\n00412907,9999\n"):
        page.set_input_files("#files", file("answers.csv", sheet))
        press(page, "Mark the answers")
        look(page)
    press(page, "Replace and mark again")
    assert "1 answer replaced" in page.inner_text("main")
