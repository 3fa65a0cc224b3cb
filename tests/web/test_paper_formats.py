import io
import zipfile

import pytest
from bs4 import BeautifulSoup

from quizgen.store.courses import students_of
from tests.exchange.platforms.readers import READERS
from tests.web.teaching import rows_of, words


def links(page):
    return [link["href"] for link in BeautifulSoup(page.text, "html.parser").select('a[href*="download="]')]


@pytest.mark.parametrize("platform", READERS)
def test_a_draft_is_exported_with_its_notes_and_a_key_that_fits(
    teacher, database, school, platform, tmp_path
):
    url = teacher.draft("find-intercept", "read-the-graph", "interpret-slope")
    assert f'value="{platform}"' in teacher.get(f"{url}/papers").text
    with database.reading() as connection:
        before = students_of(connection, school.course)
    page = teacher.get(f"{url}/papers/export?platform={platform}&variants=2")
    assert "To import" in words(page) and "following through" in words(page)
    assert ("read-the-graph, as it needs a plot" in words(page)) == (platform == "blackboard")
    questions, key = map(teacher.get, links(page))
    name = questions.headers["content-disposition"].rpartition("'")[2]
    (tmp_path / name).write_bytes(questions.content)
    if platform == "blackboard":
        zipfile.ZipFile(io.BytesIO(questions.content)).extractall(tmp_path)
    for row, item in zip(rows_of(key.content), READERS[platform](tmp_path)[0].items, strict=True):
        assert item.boxes[0].mark(row["find-intercept.b"])[0] == 1
    with database.reading() as connection:
        assert students_of(connection, school.course) == before


def test_an_issued_quizs_variants_are_not_its_students_papers(teacher):
    url, files = teacher.on_paper(teacher.draft("write-conclusion"))
    variants = rows_of(teacher.get(f"{url}/papers/export?platform=moodle&variants=3&download=key").content)
    both = [row["write-conclusion.conclusion"] for row in [*variants, *rows_of(files["instructor/key.csv"])]]
    assert len(set(both)) == len(both) > 3


def test_papers_download_as_pdf_with_the_solutions_among_the_instructors_files(teacher):
    url, _ = teacher.on_paper(teacher.draft("find-intercept"))
    reply = teacher.get(f"{url}/papers.zip?format=pdf&paper_size=letter")
    with zipfile.ZipFile(io.BytesIO(reply.content)) as archive:
        assert b"612 792" in archive.read("students/00412907.pdf")
        assert {"instructor/print-all.pdf", "instructor/solutions/00412907.pdf"} <= set(archive.namelist())
        assert "instructor/.printed.json" not in archive.namelist()
    assert teacher.get(f"{url}/papers.zip?format=../x").status_code == 400


@pytest.mark.parametrize("variants", ["0", "251", "many", "9" * 20])
def test_an_impossible_number_of_variants_is_refused(teacher, variants):
    reply = teacher.get(f"{teacher.draft('compute-b')}/papers/export?platform=canvas&variants={variants}")
    assert reply.status_code == 400 and "from 1 to 250" in words(reply)
