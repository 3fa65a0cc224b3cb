"""PDFs are read back with pypdf, which shares no code with Typst or with the joiner."""

import io
import re
import unicodedata
from dataclasses import replace

import pytest
from pypdf import PdfReader

from quizgen.errors import QuizgenError
from quizgen.questions.blocks import Axis, Console, Plot, Table, Text
from quizgen.render.pdf import questions_pdf
from quizgen.render.pdf.joining import JoinedPdf
from tests.examples import SLEEP, template

MM = 72 / 25.4


def read(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True)


def words(*pages):
    text = unicodedata.normalize("NFKC", " ".join(page.extract_text() for page in pages))
    return " ".join(text.split())


def tags(reader):
    def below(node):
        children = node.get("/K", [])
        for child in children if isinstance(children, list) else [children]:
            if not isinstance(child, int) and "/S" in child.get_object():
                yield child.get_object()
                yield from below(child.get_object())

    return list(below(reader.root_object["/StructTreeRoot"]))


def marked_content(tag):
    """The page and the number of each piece of content that a tag holds."""
    return [
        (tag.raw_get("/Pg").idnum, one) if isinstance(one, int) else (one.raw_get("/Pg").idnum, one["/MCID"])
        for one in tag["/K"]
        if isinstance(one, int | dict)
    ]


def placed(page):
    """Each run of text, with its distance from the left and the bottom of the page."""
    found = []

    def note(text, matrix, within, font, size):
        if text.strip():
            x, y = within[4], within[5]
            found.append(
                (
                    text.strip(),
                    x * matrix[0] + y * matrix[2] + matrix[4],
                    x * matrix[1] + y * matrix[3] + matrix[5],
                )
            )

    page.extract_text(visitor_text=note)
    return found


@pytest.fixture(scope="module")
def slope(bank):
    return bank["compute-b"].instantiate(seed=1, data=SLEEP)


@pytest.fixture(scope="module")
def showing(slope):
    return lambda *blocks, **options: read(questions_pdf([replace(slope, prompt=blocks)], **options))


@pytest.mark.parametrize("solutions", [False, True])
def test_every_template_is_set_within_the_margins_of_the_shorter_page(every_question, solutions):
    reader = read(questions_pdf(every_question, solutions=solutions, paper_size="letter"))
    titles = [entry.title for entry in reader.outline]
    assert titles == [f"{n} {question.title}" for n, question in enumerate(every_question.values(), 1)]
    for page in reader.pages:
        assert (page.mediabox.width, page.mediabox.height) == (612, 792)
    for tag in tags(reader):
        if tag["/S"] in ("/Formula", "/Figure"):
            assert tag["/Alt"].strip()
        if tag["/S"] in ("/Formula", "/Figure", "/Table"):
            for left, bottom, right, top in (one["/BBox"] for one in tag.get("/A", []) if "/BBox" in one):
                assert 18 * MM < left <= right < 612 - 18 * MM and 15 * MM < bottom <= top < 792 - 18 * MM


def test_a_paper_does_not_depend_on_its_key(bank):
    questions = [bank[name].instantiate(seed=2) for name in ("anova-table", "write-conclusion", "compute-b")]

    def with_another_key(question):
        def altered(answer):
            rule = replace(answer.rule, value=1, accepted=(0, 2)) if answer.kind == "number" else answer.rule
            return replace(answer, key="B" if answer.key == "A" else "A", rule=rule)

        parts = (replace(part, answers=tuple(map(altered, part.answers))) for part in question.parts)
        return replace(question, parts=tuple(parts))

    others = list(map(with_another_key, questions))
    assert questions_pdf(others) == questions_pdf(questions)
    assert questions_pdf(others, solutions=True) != questions_pdf(questions, solutions=True)


def test_solutions_work_the_students_own_numbers(slope):
    # By hand: the means are 7 and 4, SP = 16 and SS = 16.
    reader = read(questions_pdf([slope], solutions=True))
    spoken = [tag["/Alt"] for tag in tags(reader) if tag["/S"] == "/Formula"]
    assert (
        "b equals the fraction SP over SS sub X, end of fraction, "
        "equals the fraction 16 over 16, end of fraction, equals 1.00"
    ) in spoken
    assert "16.00 accepts 15.995 to 16.005" in words(*reader.pages)


def test_a_table_to_fill_says_what_precision_each_cell_wants(bank):
    text = words(*read(questions_pdf([bank["anova-table"].instantiate(seed=1, data=SLEEP)])).pages)
    assert (text.count("a whole number"), text.count("to 2 decimals")) == (3, 7)
    assert re.search(r"A ?\S.* B ?\S", text[text.index("(b)") :])


def test_headings_stay_over_their_columns_under_a_short_row_of_spanners(showing):
    table = Table(("Term", "Left", "Right"), (("Slope", "11", "22"),), spanners=(("", 1), ("Over", 1)))
    rows = [tag for tag in tags(showing(table)) if tag["/S"] == "/TR"]
    assert [len(row["/K"]) for row in rows] == [3, 3, 3]


def test_each_row_and_column_has_a_heading(showing):
    table = Table(("Term", "B"), (("Constant", "1"), ("Slope", "2")), spanners=(("", 1), ("Over", 1)))
    cells = [tag for tag in tags(showing(table)) if tag["/S"] in ("/TH", "/TD")]
    scopes = [next((one["/Scope"] for one in tag["/A"] if "/Scope" in one), None) for tag in cells]
    expected = [("/TH", "/Column")] * 4 + [("/TH", "/Row"), ("/TD", None)] * 2
    assert [(tag["/S"], scope) for tag, scope in zip(cells, scopes, strict=True)] == expected


@pytest.mark.parametrize("size", ["a4", "letter"])
def test_no_page_break_parts_a_box_from_its_working_or_leaves_one_part_alone(slope, size):
    for lines in range(0, 24, 3):
        longer = replace(slope, prompt=(*slope.prompt, *[Text("A line.")] * lines))
        pages = list(map(words, read(questions_pdf([longer], paper_size=size)).pages))
        assert [page.count("Working") for page in pages] == [page.count("to 2 decimals") for page in pages]
        assert all("(b)" in page for page in pages if "(c)" in page)


def test_a_long_table_loses_no_row_and_a_wide_one_stays_on_the_page(showing):
    long = Table(("Person", "X", "Y"), tuple((str(n), f"{n}.25", f"{n}.75") for n in range(1, 201)))
    wide = Table(("Person", *"ABCDEFGHIJKLMN"), (("Score", *["12345.67"] * 14),))
    reader = showing(long, wide)
    text = words(*reader.pages)
    assert all(f"{n}.25" in text and f"{n}.75" in text for n in range(1, 201))
    assert text.count("12345.67") == 14
    assert all(0 < x < 195 * MM and y > 10 * MM for page in reader.pages for _, x, y in placed(page))


def test_many_scores_with_their_plot_stay_on_the_page(showing):
    people = range(1, 121)
    rows = (("X", *(f"{n}.25" for n in people)), ("Y", *(f"{n}.75" for n in people)))
    axis = Axis("X", (0, 1))
    reader = showing(Table(("Person", *map(str, people)), rows, style="data"), Plot(axis, axis, (), "Dots"))
    text = words(*reader.pages)
    assert all(f"{n}.25" in text for n in people)
    assert all(0 < x < 195 * MM and y > 10 * MM for page in reader.pages for _, x, y in placed(page))


@pytest.mark.parametrize(
    "tex",
    [
        r"\left(\frac{a}{b}\right)^2 + \sqrt[3]{x} - \left| -y \right|",
        r"\sum_{i=1}^{N} x_i^2 \quad \prod_i \ln x \, \operatorname{logit} p",
        r"\bar{X} \tilde{x} \widehat{AB} \overline{XY} \mathbf{b} \mathrm{d} x' \ldots 5\% {}^2",
        r"\left. x \right| \text{} \max_x \! y",
    ],
)
def test_any_formula_that_a_page_can_show_is_set(showing, tex):
    reader = showing(Text(f"Inline ${tex}$ and displayed: $${tex}$$ then words."))
    assert "then words." in words(*reader.pages)
    assert "x" in next(tag["/Alt"] for tag in tags(reader) if tag["/S"] == "/Formula").lower()


def test_markdown_keeps_its_words_and_its_structure(showing):
    source = "# Head\n\n3. one *two*\n   - inner\n4. `a < b`  \nnext\n\n---\n\n> quoted\n\n```\nx  <- 1\n```"
    reader = showing(Text(source))
    assert re.search(r"Head 3\. ?one two • ?inner 4\. ?a < b next quoted x <- 1", words(reader.pages[0]))
    assert [tag["/S"] for tag in tags(reader)].count("/L") == 2


CODE = ['#panic("ran")', '"); panic("ran"); ("', '] #read("main.typ") [', "$ #(6*7) $ <a> @b \\ //"]


@pytest.mark.parametrize("code", CODE)
def test_users_text_is_printed_and_never_run(showing, code):
    axis = Axis(f'</text><image href="main.typ"/>{code}', (0, 1))
    reader = showing(
        Text("Value: ⟦0⟧", (code,)),
        Table((code,), ((code,),), caption=code, notes=(code,)),
        Console(code),
        Plot(axis, axis, ((0, 1),), code),
        title=code,
        instructions=code,
        name=code,
    )
    # The header, title, name, instructions and value; the table's four; the console; and the footer.
    assert words(reader.pages[0]).count(code) >= 11
    assert reader.metadata.title == f"{code} · {code}"


def test_a_strangers_tex_is_printed_and_never_run():
    question = template(
        r"""
        title: '#panic("title")'
        prompt: |
          $\text{"#panic("text")"}$ and $x "); panic("maths"); (" \#read(y)$ and #panic("prose")

          {{ data_table }}
        parts: [{answer: b}]
        """
    ).instantiate(data=SLEEP)
    text = words(*read(questions_pdf([question])).pages).replace(" ", "")
    assert all(f'panic("{place}")' in text for place in ("title", "text", "maths", "prose"))


def test_invisible_characters_do_not_stop_a_paper(showing):
    reader = showing(Text("A\ufeff⟦0⟧", ("B\x00\x1b\uffffC",)), name="Ann\ufeff\u202e\tLee\x07")
    assert "ABC" in words(reader.pages[0]) and "Ann Lee" in words(reader.pages[0])


def test_a_right_to_left_name_starts_on_the_right(showing):
    # In a left-to-right line with no isolation, the Latin word would come last, on the right.
    runs = placed(showing(name="שרה Lee").pages[0])
    line = [(x, text) for text, x, y in runs if y == pytest.approx(max(y for _, _, y in runs), abs=3)]
    assert min(line)[1].startswith("Lee")


def test_a_question_in_a_script_with_no_font_is_refused(showing):
    with pytest.raises(QuizgenError, match=r"Chinese or Japanese.*Noto Sans CJK.*--fonts"):
        showing(Text("\U00030001"))


def test_unknown_sizes_and_font_folders_are_refused(slope, tmp_path):
    with pytest.raises(QuizgenError, match='Did you mean "letter"'):
        questions_pdf([slope], paper_size="leter")
    with pytest.raises(QuizgenError, match="is not a folder"):
        questions_pdf([slope], fonts=[tmp_path / "absent"])


def test_joining_keeps_every_page_tag_and_description(slope):
    tricky = "Dots (see (1 0 R) /StructParents 0) /ID(x) 2 0 R\nendobj\nstream"
    axis = Axis("X", (0, 1))
    plotted = replace(slope, prompt=(*slope.prompt, Plot(axis, axis, (), tricky.replace("\n", " "))))
    parts = [questions_pdf([plotted], name=name) for name in ("Ann", tricky, "Zoë")]
    file = io.BytesIO()
    joined = JoinedPdf(file, "All <three>")
    for number, part in enumerate(parts):
        joined.add(part, f"Part {number}")
    joined.finish()

    whole, apart = read(file.getvalue()), list(map(read, parts))
    assert [words(page) for page in whole.pages] == [words(page) for one in apart for page in one.pages]
    assert whole.xmp_metadata.dc_title == {"x-default": "All <three>"}
    marks = [entry for entry in whole.outline if not isinstance(entry, list)]
    assert [whole.get_destination_page_number(mark) for mark in marks] == [
        len(apart[0].pages) * number for number in range(3)
    ]
    assert [
        (tag["/S"], tag.get("/Alt")) for tag in tags(whole) if tag["/S"] not in ("/Document", "/Part")
    ] == [(tag["/S"], tag.get("/Alt")) for one in apart for tag in tags(one)[1:]]
    # Each page leads, through the parent tree, to tags that say they are on that page.
    root = whole.root_object["/StructTreeRoot"]
    numbers = [entry for leaf in root["/ParentTree"]["/Kids"] for entry in leaf["/Nums"]]
    parents = {key: tags.get_object() for key, tags in zip(numbers[::2], numbers[1::2], strict=True)}
    for page in whole.pages:
        for number, tag in enumerate(parents[page["/StructParents"]] if "/StructParents" in page else []):
            assert (page.indirect_reference.idnum, number) in marked_content(tag.get_object())
