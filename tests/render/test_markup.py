import io
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont

from quizgen.errors import QuizgenError
from quizgen.questions.blocks import Text
from quizgen.render.markup import check_text, text_html
from quizgen.render.maths_font import maths_font

LOOKS_LIKE_MARKUP = r"<b>**Ann**</b> & $x^2$ ⟦0⟧ \frac"


def shown(source, *values):
    return BeautifulSoup(text_html(Text(source, values)), "html.parser")


def leaves(soup):
    return [(leaf.name, leaf.text) for leaf in soup.find_all(["mi", "mn", "mo", "mtext"])]


def test_one_source_serves_each_students_values():
    assert shown("**⟦0⟧**s scored ⟦1⟧.", "Ana", "7").p.decode_contents() == "<strong>Ana</strong>s scored 7."
    assert shown("**⟦0⟧**s scored ⟦1⟧.", "Bo", "3").p.decode_contents() == "<strong>Bo</strong>s scored 3."


def test_a_value_that_looks_like_markup_stays_text():
    page = shown("Hello ⟦0⟧", LOOKS_LIKE_MARKUP)
    assert [tag.name for tag in page.find_all()] == ["p"]
    assert page.p.text == f"Hello {LOOKS_LIKE_MARKUP}"


@pytest.mark.parametrize("source", ["$⟦0⟧$", r"$\text{⟦0⟧}$", r"$\text{<b>x</b> &lt;b&gt;} ⟦0⟧$"])
def test_markup_inside_maths_stays_text(source):
    page = shown(source, "<b>x</b>")
    assert page.b is None
    assert "<b>x</b>" in page.text


@pytest.mark.parametrize(
    "source",
    ["<b>bold</b>", "[a](https://example.org)", "![a](https://example.org/a.png)", "<https://example.org>"],
)
def test_html_links_and_images_are_printed_as_typed(source):
    page = shown(source)
    assert [tag.name for tag in page.find_all()] == ["p"]
    assert page.p.text == source


def test_prices_are_not_maths():
    assert shown("From $5 to $10.").p.decode_contents() == "From $5 to $10."


@pytest.mark.parametrize("value", ["−0.42", "-0.42"])
def test_a_negative_value_is_a_sign_and_a_number(value):
    page = shown("$b = ⟦0⟧$", value)
    assert leaves(page) == [("mi", "b"), ("mo", "="), ("mo", "−"), ("mn", "0.42")]
    assert page.find("mo", string="−")["form"] == "prefix"


def test_a_subtraction_is_told_from_a_sign():
    assert [sign["form"] for sign in shown("$a = -3 - (-2)$").find_all("mo", string="−")] == [
        "prefix", "infix", "prefix",
    ]  # fmt: skip


def test_a_sign_given_as_a_value_is_spaced_as_a_subtraction():
    assert shown("$⟦0⟧ ⟦1⟧ ⟦2⟧X$", "8", "−", "0.18").mo["form"] == "infix"


def test_a_value_is_one_argument_of_a_fraction_or_power():
    page = shown(r"$\frac{⟦0⟧}{⟦1⟧} + ⟦2⟧^2$", "−16", "22.5", "(−3)")
    assert [side.text for side in page.mfrac.children] == ["−16", "22.5"]
    assert [side.text for side in page.msup.children] == ["(−3)", "2"]


def test_an_abbreviation_is_one_symbol():
    assert leaves(shown(r"$\mathit{SS}_{\text{residual}}$")) == [("mi", "𝑆𝑆"), ("mtext", "residual")]


def test_a_displayed_equation_can_break_only_at_outer_signs():
    page = shown(r"$$a = \frac{b + c}{d} = (1 + 2)^2 + 3 = 12$$ and so on")
    assert [piece.text for piece in page.find_all("math")] == ["a", "=b+cd", "=(1+2)2", "+3", "=12"]
    assert page.text.strip().endswith("and so on")


@pytest.mark.parametrize(
    "source",
    [
        r"$\hat{Y} = \bar{Y} + \beta \times \left(\frac{1}{2}\right) \cdot \sqrt{\sum X^2}$",
        "Then\n\n$$\nR^2 \\approx 27\\%, \\quad p < .05\n$$",
        r"$\sum_{i=1}^{n} |e_i| \le \overline{XY} \ne \mathrm{df}$",
    ],
)
def test_a_textbooks_maths_passes_and_is_well_formed(source):
    check_text(source)
    tree = ElementTree.fromstring(f"<root>{text_html(Text(source))}</root>")
    assert "\\" not in "".join(tree.itertext())
    assert tree.find(".//math") is not None


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        (r"$\betta$", r'Did you mean "\beta"'),
        (r"$\href{https://example.org}{x}$", r"uses \href"),
        (r"$\style{color:red}{x}$", r"uses \style"),
        (r"$\newcommand{\a}{b}$", r"uses \newcommand"),
        (r"$\frac{1}{2$", "without its partner"),
        (r"$\frac{⟦0⟧}$", r"$\frac{⟦0⟧}$"),
        (r"$\left( x$", r"\right"),
        ("$x^$", "cannot be read"),
        ("$27% + 1$", r"Write \%"),
        (r"$$a = 1 \\ b = 2$$", "its own $$"),
        (r"$ \beta $", "no space"),
        ("$$b = 1", "between $ signs"),
        ("$" + "{" * 2000 + "x" + "}" * 2000 + "$", "cannot be read"),
        ("$" + "x+" * 3000 + "x$", "5,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_maths_that_would_come_out_wrong_is_refused_with_advice(source, advice):
    with pytest.raises(QuizgenError) as refusal:
        check_text(source)
    assert advice in str(refusal.value)


def test_the_font_can_stretch_roots_and_brackets_and_keeps_its_licence():
    font = TTFont(io.BytesIO(maths_font()))
    stretchy = font["MATH"].table.MathVariants.VertGlyphCoverage.glyphs
    assert all(font.getBestCmap()[ord(mark)] in stretchy for mark in "√()∑")
    assert "Open Font License" in font["name"].getDebugName(13)
    assert len(maths_font()) < 30_000
