import shutil
from dataclasses import replace

import pytest

import quizgen
from quizgen.questions.blocks import Axis, Plot, Text
from quizgen.questions.question import Part
from quizgen.render.pages import PaperHeading

SLEEP_AND_MOOD = ([5, 7, 8, 6, 6, 10], [2, 4, 7, 2, 3, 6])


@pytest.fixture(scope="session")
def bank():
    return quizgen.load_bank()


@pytest.fixture(scope="session")
def every_question(bank):
    return {name: template.instantiate(seed=3) for name, template in bank.items()}


@pytest.fixture(scope="session")
def heading():
    return PaperHeading("week-3", "Regression", "Answer everything.", "00172", "María O’Neill", "K7QF2M9X")


@pytest.fixture(scope="session")
def questions(bank):
    """A number, a table of boxes and a paragraph from the bank; then a choice and a line."""
    slope = bank["compute-b"].instantiate(seed=1, data=SLEEP_AND_MOOD)
    number = slope.answers["b"]
    choice = replace(
        number, id="sign", kind="choice", label="Sign", key="B",
        options=(Text("Negative"), Text("Positive, as $b > 0$")),
    )  # fmt: skip
    line = replace(number, id="line", kind="line", label="Line", key="(4, 1) and (10, 7)", symbol=None)
    axes = Axis("Sleep", (0, 5, 10)), Axis("Mood", (0, 4, 8))
    plot = Plot(*axes, tuple(zip(*SLEEP_AND_MOOD, strict=True)), "Mood rises with sleep.")
    return {
        "slope": slope,
        "anova": bank["anova-table"].instantiate(seed=1, data=SLEEP_AND_MOOD),
        "report": bank["write-conclusion"].instantiate(seed=1),
        "graph": replace(slope, parts=(Part((Text("Which sign?"),), (choice,)), Part((plot,), (line,)))),
    }


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium")
    if path is None:
        pytest.skip("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium, tmp_path):
    """Opens HTML from a file, as a student does. A script error or a request to any host fails the test."""
    context = chromium.new_context(offline=True)
    context.set_default_timeout(15_000)
    trouble = []
    context.on("weberror", lambda error: trouble.append(error.error))
    context.on("console", lambda message: message.type == "error" and trouble.append(message.text))
    context.on("request", lambda request: request.url.startswith("http") and trouble.append(request.url))

    def open_page(html, *, width=1000, first_run=""):
        file = tmp_path / f"page-{len(context.pages)}.html"
        file.write_text(html, encoding="utf-8")
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.add_init_script(first_run)
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(file.as_uri())
        return page

    yield open_page
    context.close()
    assert trouble == []
