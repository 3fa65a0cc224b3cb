"""One term from first start to the gradebook, against the real command, by clicks alone."""

import re
import subprocess
import sys
from statistics import fmean

import pytest
from playwright.sync_api import expect

from tests.cli.test_regrade import FAULTY, FIXED
from tests.web.marking_desk import UNSURE
from tests.web.teaching import PASSWORD, rows_of

ROSTER = 'id,name\n007,Zoë <b>Abellard</b>\n008,"=1+1"\n'


@pytest.fixture
def set_up_link(tmp_path):
    command = [sys.executable, "-m", "quizgen", "serve", "--port", "0", "--db", "first.db"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(found[0] for line in server.stdout if (found := re.search(r"http\S+/link/\S+", line)))
        finally:
            server.kill()


def go(page, role, name):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def upload(page, name, text, button):
    page.locator("[type=file]").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )
    go(page, "button", button)


def downloaded(page, role, name):
    with page.expect_download() as download:
        page.get_by_role(role, name=name).click()
    return rows_of(download.value.path().read_bytes())


def test_from_first_start_to_the_downloaded_gradebook(browse, set_up_link):
    site = set_up_link.partition("/teach")[0]
    ada = browse(path=set_up_link, url=site)
    for name, typed in {
        "name": "Ada",
        "email": "ada@example.edu",
        "password": PASSWORD,
        "again": PASSWORD,
    }.items():
        ada.locator(f"input[name={name}]").fill(typed)
    go(ada, "button", "Create my account")
    ada.get_by_label("Name of the course").fill("Stats 2027")
    go(ada, "button", "Create the course")

    go(ada, "link", re.compile("^Students$"))
    upload(ada, "class.csv", ROSTER, "Read the list")
    go(ada, "button", "Confirm")
    link = downloaded(ada, "button", "Download 2 new links")[0]["link"]

    go(ada, "link", "Question bank")
    go(ada, "link", "Your own questions")
    bank = ada.url
    upload(ada, "half.yaml", FAULTY, "Check and store")
    go(ada, "link", re.compile("^Quizzes$"))
    go(ada, "link", "New quiz")
    ada.get_by_label("Title").fill("Week 1")
    go(ada, "button", "Choose questions")
    for template in ("half", "write-conclusion"):
        ada.locator(f"[name=template][value={template}]").first.check()
    go(ada, "button", "Add the ticked")
    go(ada, "link", re.compile("^Online$"))
    ada.get_by_label("Show marks").select_option("after-attempt")
    go(ada, "button", "Assign to 2 students")

    zoe = browse(path=link, url=site, width=360)
    go(zoe, "button", "Sign in")
    go(zoe, "link", "Go to the quiz")
    go(zoe, "button", "Start the quiz")
    data = zoe.locator('section:has([name="half.half"]) [data-copy]').get_attribute("data-copy")
    x = [float(line.split("\t")[-2]) for line in data.splitlines()[1:]]
    zoe.locator('[name="half.half"]').fill(f"{sum((one - fmean(x)) ** 2 for one in x) / 2:.2f}")
    zoe.locator("textarea").fill(UNSURE)
    go(zoe, "button", "Review and submit")
    go(zoe, "button", "Submit my answers")

    go(ada, "link", re.compile("^Marking$"))
    go(ada, "link", "Start marking")
    expect(ada.locator(".their-answer")).to_have_text(UNSURE)
    ada.keyboard.type("n17")
    go(ada, "button", "Save and go on")
    go(ada, "link", "Gradebook")
    expect(ada.get_by_role("row", name="Zoë <b>Abellard</b>")).to_contain_text("2 / 8")

    ada.goto(bank)
    upload(ada, "half.yaml", FIXED, "Check and store")
    go(ada, "link", re.compile("^Quizzes$"))
    go(ada, "link", "Week 1")
    go(ada, "link", re.compile("^Regrade$"))
    go(ada, "button", "Preview the changes")
    expect(ada.locator(".change header")).to_contain_text("2 / 8 → 3 / 8")
    go(ada, "button", "Apply this regrade")

    go(ada, "link", "Gradebook")
    rows = downloaded(ada, "link", "Download CSV")
    assert [
        (row["student_id"], row["name"], row["week-1 (out of 8)"], row["provisional"]) for row in rows
    ] == [
        ("007", "Zoë <b>Abellard</b>", "3", ""),
        ("008", "'=1+1", "", ""),
    ]
