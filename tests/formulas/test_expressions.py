import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen import QuizgenError
from quizgen.formulas.expressions import parse
from quizgen.formulas.graph import regression_graph
from quizgen.formulas.tex import plain
from quizgen.formulas.values import Values, figure


def value(source, **names):
    return (
        Values(regression_graph(), {name: figure(value) for name, value in names.items()})
        .of(parse(source))
        .item()
    )


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("-2^2", -4),
        ("2 * 3^2", 18),
        ("2^3^2", 512),
        ("3² − 2 × 4", 1),
        ("1 < 2 < 3", 1),
        ("1 < 3 < 2", 0),
        ("5 if 1 > 2 or not 0 else 6", 5),
        ("round(-0.635, 2)", -0.64),
        ("round(2.675, 2)", 2.68),
        ("0.1 + 0.2 - 0.3", 0),
        ("0.1 + 0.2 == 0.3", 1),
    ],
)
def test_arithmetic_reads_as_it_does_on_paper(source, expected):
    assert value(source) == expected


@pytest.mark.parametrize(
    "source",
    [
        "__import__('os')",
        "x.tofile('a')",
        "x[0]",
        "[1] * 9",
        "'a' * 9",
        "lambda: 1",
        "(y := 2)",
        "sqrt(x, y)",
        "sqrt(x, out=y)",
        "sqrt(*x)",
        "f'{x}'",
        "1j",
        "2b",
        "-" * 200 + "1",
        "1+" * 200 + "1",
        "",
    ],
)
def test_anything_but_arithmetic_is_refused(source):
    with pytest.raises(QuizgenError):
        parse(source)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("xb1.e+-*/^()<=, ifelsqrt[]'\0\\", max_size=30))
def test_any_text_is_read_or_refused_in_words(source):
    try:
        names = parse(source).names
    except QuizgenError as error:
        assert str(error)
    else:
        assert all(name in source for name in names)


@pytest.mark.parametrize(
    ("tex", "text"),
    [
        (r"b = \frac{\mathit{SP}}{\mathit{SS}_X}", "b = SP / SS_X"),
        (r"\frac{a + b}{n - 2}", "(a + b) / (n − 2)"),
        (r"\Sigma (Y - \hat{Y})^{2}", "Σ(Y − Ŷ)²"),
        (r"\sqrt{\frac{1}{2}}", "√(1 / 2)"),
        (r"\beta_1", "β₁"),
    ],
)
def test_maths_reads_as_plain_text(tex, text):
    assert plain(tex) == text
