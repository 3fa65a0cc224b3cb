import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.grading.number_words import read_words
from quizgen.grading.numerals import FRACTION, NUMERAL, normalise, read_fraction, read_numeral


def number_in_words(words):
    reading = read_words(words)
    return reading and reading.value


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_normalising_keeps_every_character_in_its_place(text):
    assert len(normalise(text)) == len(text)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("b = −0,85, R2 = .73.", [-0.85, 0.73]),
        ("on a 0–8 scale", [0, 8]),
        ("the slope—0.5—is small", [0.5]),
        ("it cost 1,234.50 (p = 3.1e-2)", [1234.5, 0.031]),
        ("H0 and b₁ hold no numeral", []),
    ],
)
def test_numerals_are_found_in_running_text(text, values):
    assert [read_numeral(numeral).value for numeral in re.findall(NUMERAL, normalise(text))] == values


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("forty-five", 45),
        ("Seventeen", 17),
        ("three and a half", 3.5),
        ("two point five", 2.5),
        ("point oh five", 0.05),
        ("minus two thirds", -2 / 3),
        ("two thousand three hundred and six", 2306),
        ("five forty", None),
        ("one two", None),
        ("point", None),
        ("someone", None),
    ],
)
def test_number_words_are_read_only_when_they_spell_one_number(words, value):
    assert number_in_words(words) == value


@pytest.mark.parametrize(
    ("text", "values"),
    [("p = ,002", [0.002]), ("p<,001", [0.001]), ("b is -,29", [-0.29]), ("F(1 ,18)", [1, 18])],
)
def test_a_decimal_comma_needs_no_zero_before_it(text, values):
    assert [read_numeral(numeral).value for numeral in re.findall(NUMERAL, text)] == values


def test_fractions_are_found_in_running_text():
    found = re.findall(FRACTION, "3/4 of it, ½ a point, 1½ hours, 7/7 marks, 1/25")
    assert [read_fraction(fraction).value for fraction in found] == [0.75, 0.5, 1.5]


def test_small_shares_are_read_in_words():
    assert [number_in_words(words) for words in ("an eighth", "three eighths", "one twentieth")] == [
        0.125,
        0.375,
        0.05,
    ]
