import re
from pathlib import Path

import pytest
import typst
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from pypdf import PdfReader

from quizgen.render.pdf.typesetting import Typesetter


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path, strict=True).pages]


def make_font(path, characters, features=""):
    """A font that draws each of these characters as a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((250, 600))
    pen.lineTo((500, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", *(f"g{number}" for number in range(len(characters)))], pen.glyph())
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(character): f"g{number}" for number, character in enumerate(characters)})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": path.stem, "styleName": "Regular", "psName": path.stem})
    font.setupOS2(fsType=0)
    font.setupPost()
    addOpenTypeFeaturesFromString(font.font, features)
    path.parent.mkdir(exist_ok=True)
    font.save(path)


@pytest.fixture
def no_system_fonts(monkeypatch):
    fonts = typst.Fonts
    monkeypatch.setattr(typst, "Fonts", lambda **options: fonts(include_system_fonts=False, **options))


def test_each_page_says_whose_it_is_and_each_paper_starts_a_sheet(classroom):
    classroom.generate("--format pdf")
    every_page = []
    for row in classroom.rows():
        paper = pages(f"out/students/{row['student_id']}.pdf")
        assert len(paper) % 2 == 0
        for number, page in enumerate(paper, 1):
            assert row["name"] in page and row["paper"] in page and f"Page {number} of {len(paper)}" in page
        solutions = " ".join(pages(f"out/instructor/solutions/{row['student_id']}.pdf"))
        assert row["paper"] in solutions and row["find-intercept.a"].replace("-", "−") in solutions
        every_page += paper
    assert pages("out/instructor/print-all.pdf") == every_page


def test_the_key_agrees_with_the_sheets_across_its_runs(classroom, monkeypatch):
    monkeypatch.setattr("quizgen.course.printing._ANSWERS_IN_A_RUN", 1)
    classroom.generate("--format pdf")
    key = pages("out/instructor/key.pdf")
    assert [re.search(r"Page (\d+)", page)[1] for page in key] == ["1", "2", "3"]
    ranges = classroom.rows("out/instructor/accepted.csv")
    for page, student in zip(key, classroom.rows(), strict=True):
        assert student["paper"] in page
        printed = re.findall(r"([-\d.]+) ?\(([-\d.]+) to ([-\d.]+)\)", page.replace("−", "-"))
        own = [row for row in ranges if row["paper"] == student["paper"]]
        expected = [float(row[column]) for row in own for column in ("key", "lowest", "highest")]
        assert [float(figure) for answer in printed for figure in answer] == pytest.approx(expected, abs=6e-4)


def test_the_papers_and_key_are_whole_before_any_solutions_are_set(classroom, monkeypatch):
    ready, typeset = [], Typesetter.pdf

    def noting(typesetter, document):
        if document["template"] == "solutions":
            ready.append([len(pages(f"out/instructor/{name}.pdf")) for name in ("print-all", "key")])
        return typeset(typesetter, document)

    monkeypatch.setattr(Typesetter, "pdf", noting)
    classroom.generate("--format pdf")
    assert ready == [[sum(len(pages(path)) for path in Path("out/students").glob("*.pdf")), 1]] * 3


def test_printing_again_sets_only_what_has_changed(classroom, monkeypatch):
    def pdfs():
        return {path.relative_to("out"): path.read_bytes() for path in Path("out").rglob("*.pdf")}

    classroom.generate("--format pdf")
    before, set_again, typeset = pdfs(), [], Typesetter.pdf

    def noting(typesetter, document):
        set_again.append((document["template"], document.get("id")))
        return typeset(typesetter, document)

    monkeypatch.setattr(Typesetter, "pdf", noting)
    Path("out/students/20260117.pdf").write_bytes(b"%PDF with someone's notes")
    classroom.generate("--format pdf")
    assert [one for one in set_again if one[1]] == [("paper", "20260117")]
    assert len(before) == 8 and pdfs() == before

    classroom.generate("--format pdf --paper-size letter")
    assert all(PdfReader(Path("out", path)).pages[0].mediabox.height == 792 for path in before)


@pytest.mark.parametrize(
    ("word", "wanted", "features"),
    [
        ("李明", "Noto Sans CJK", ""),
        # Typst's own maths font has these letters, and would print them unjoined.
        ("कम", "Noto Sans Devanagari", "languagesystem dev2 dflt; feature half { sub g0 g0 by g1; } half;"),
    ],
)
def test_a_name_with_no_font_is_reported_and_then_printed(cli, no_system_fonts, word, wanted, features):
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [variable-roles]\n")
    Path("class.csv").write_text(f"id,name\n007,Ming {word}\n008,Ελένη Иванова\n", encoding="utf-8")
    command = "generate quiz.yaml --roster class.csv --out out --format pdf"
    said = cli(command).err
    assert "student 007." in said and wanted in said and "--fonts" in said and "008" not in said
    assert "Ming" in pages("out/students/007.pdf")[0] and word not in pages("out/students/007.pdf")[0]
    assert "Ελένη Иванова" in pages("out/students/008.pdf")[0]

    make_font(Path("fonts/Supplied.ttf"), word, features)
    Path("fonts/broken.ttf").write_text("not a font")
    assert "font" not in cli(f"{command} --fonts fonts").err
    page = PdfReader("out/students/007.pdf").pages[0]
    assert word in page.extract_text()
    assert any("Supplied" in font["/BaseFont"] for font in page["/Resources"]["/Font"].values())
