from datetime import UTC, datetime

import pytest

from quizgen.course.demo import run_demo
from quizgen.render.pages import report_page
from quizgen.render.report_html import report_sections


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    return run_demo(tmp_path_factory.mktemp("demo"), datetime.now(UTC)).report


def test_the_report_is_accessible_on_a_phone_and_prints_what_is_folded_away(browse, axe, report):
    page = browse(width=360)
    page.set_content(report_page(report))
    axe(page)
    rarest = page.locator(".rarer li").last
    assert not rarest.evaluate("item => item.checkVisibility()")
    page.emulate_media(media="print")
    assert rarest.evaluate("item => item.checkVisibility()")


def test_the_sections_keep_within_the_sites_security_policy(browse, axe, report):
    page = browse(path="/sign-in", width=360)
    page.add_style_tag(url="/static/report.css")
    page.locator("main").evaluate("(main, html) => main.innerHTML = html", str(report_sections(report)))
    axe(page)
    assert page.get_by_role("img", name="Histogram of scores").bounding_box()["width"] > 250
