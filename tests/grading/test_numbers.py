"""Typed answers. The forms and their readings are model-written."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from quizgen.errors import UnreadableAnswer
from quizgen.grading.numbers import MAX_LENGTH, read_number

TYPED = Path(__file__).parents[1] / "data" / "typed-numbers.jsonl"
RELATIONS = {"value": "=", "less_than": "<", "greater_than": ">"}
KINDS = ("number", "proportion", "percent", "p_value", "count")

# Each line is a kind, a reading, and the forms that have that reading.
READ = """
number 6 | SS_res = 6 | SS(residual)=6 | MS(error): 6 | SSE 6 | SS_res 6 | ans: 6
number 6 | Ŷ = 6 | Y-hat = 6 | Y' = 6 | y^ = 6
number 6 | Ŷ 6 | Σ(Y − Ŷ)² = 6 | SS error is 6 | MS(error) 6 | Q1: 6
number 6 | '6 | =6 | ="6" | "6" | “6” | ‘6’ | `6` | **6**
number 6 | $6$ | \\(6\\) | [6] | {6} | (6) | «6» | 6, | 6; | 6!
number 6 | six | Six. | SIX | about six | six points | a = six
number 6 | plus six | positive 6 | + 6 | 06 | 6. | 6.000
number 6 | ~6 | ~ 6 | approx. 6 | approximately 6 | roughly 6
number 6 | c. 6 | 6 or so | 6ish | 6? | 6 (approx) | ≃6
number 6 | I think 6 | I got 6 | it's 6 | the answer is 6
number 6 | 6 is my answer | 6 = a | equals 6 | mood will be 6
number 6 | 6pts | 6 h | 6h | 6 ms | 6 kg/m2 | 6 cm²
number 6 | 6 m/s^2 | 6 mg/100ml | 6 PHQ-9 points | 6°C | 6 °F | 6 m
number 6 | £6 | $6.00 | 6 € | 6 SD
number 6 | 6 SDs | 6 points/hour | 6 points higher | 6 percentage points | 6 IQ points
number 6 | 6 points for every 1 hour | 6 points per one unit of X
number 6 | 6 for a one-unit increase | 6 on a 0-8 scale
number 6 | 22 - 16 = 6 | 22−16=6 | -3 + 1(9) = 6 | Ŷ = −3 + (1)(9) = 6
number 6 | 12/2 | 12 ÷ 2 | -12/-2 | 6e0 | 0.6E+1
number 6 | SS = 22, SSreg = 16, so SSres = 6 | 22 - 16 -> 6 | 22 - 16 → 6
number 6 | √36 = 6 | 12/2 which is 6 | 6 =
number 6 | ６ | ٦ | ۶ | ६ | 𝟔
number 6 | a＝6 | 6.00 (2 d.p.) | 6.00 to 2dp | 6.00 (3 s.f.) | 6 to two decimal places
number 6 | 6 units squared | 6 squared units
number 6 | 6 points² | 6 hours of sleep | mood increases by 6 points
number 0.5 | b₁ = 0.5 | b_1 = .5 | b1: 0.5 | B=0.5
number 0.5 | b₁ 0.5 | slope is 0.5 | slope 0.5 | The slope is about 0.5.
number 0.5 | a slope of 0.5 | β̂ = .5 | beta .5
number 0.5 | $\\beta = 0.5$ | \\frac{1}{2} | b = \\dfrac{8}{16} | 0{,}5
number 0.5 | ½ | 1⁄2 | 1 / 2 | (1/2) | 8/16 | 1.5/3
number 0.5 | 1,5/3 | half | a half | one half | one-half | 1 over 2
number 0.5 | ,5 | 0,5 | 0,500 | ·5 | 0·5
number 0.5 | 0⋅5 | ０，５ | 0。5 | point five | zero point five | nought point five
number 0.5 | 5e-1 | 5E−1 | 5 e-1 | 5,0E-01
number 0.5 | 5x10^-1 | 5*10^(-1) | 5*10**-1 | 5 · 10⁻¹ | 5 \\times 10^{-1}
number 0.5 | b = SP/SSx = 8/16 = 0.5 | 8 / 16 ≈ .5 | 1/2 (0.5) | 0.5 or 1/2
number 0.5 | .5*** | .5† | 0.5... | 0.5 (positive)
number 0.5 | b = Σ(X-M)(Y-M) / Σ(X-M)^2 = 0.5 | b == 0.5 | b=.5.
number 0.5 | r(4) = .5 | F(1, 120) = 0.5 | F1,4 = 0.5
number -3 | ‐3 | ‑3 | ‒3 | –3 | —3 | ―3 | −3
number -3 | ﹣3 | ➖3 | − 3 | a=-3 | a = – 3 | a: -3 | a -3 | intercept -3
number -3 | minus 3 | Minus three | negative three | neg 3 | -three
number -3 | '-3 | =-3 | -(3) | (−3.00) | -$3 | $-3
number -3 | -6/2 | 6/-2 | -3 points | -3 (negative) | about -3
number -3 | ~-3 | ≈−3 | a is minus 3 | -3,0 | t = -3*
number 1234.5 | 1'234.5 | 1’234.5 | 1 234.5 | 1 234,50
number 1234.5 | 1.234,50 | 1,234.50 | 1234,500 | $1,234.50 | ١٬٢٣٤٫٥
number 1234567 | 1.234.567 | 1 234 567 | 1,234,567.00 | 1.234567e6 | 1.234567 × 10⁶
number 2.75 | 2 3/4 | 2¾ | 2 ¾
number 2.75 | 11/4 | two and three quarters | two point seven five | two point seventy-five
number -1.5 | -1 1/2 | −1½ | minus one and a half
number 1 | about 1 point | the slope is 1 point per hour | one unit | Question 2: b = 1
number 1 | b = (4 - (2 + 1)) / 1 = 1 | 1.0 sf
number -1.5 | minus one point five | a = M_Y - b * M_X = 4 - 5.5 = -1.5
number -1.5 | 1.5 - 3 = -1.5 | -1.5 points lower
percent 73 | 73% reduction in error | proportionate reduction in error = 73% | 73% fewer errors
number 120 | one hundred and twenty | a hundred twenty
proportion 0.73 | R2 = .73 | R^2=.73 | R**2 = .73
proportion 0.73 | R-squared: 0.73 | r squared is .73 | Rsq .73 | R2 .73
proportion 0.73 | 73% | 73 % | 73％
proportion 0.73 | 73 per cent | 73 percent of the variance | seventy-three percent | %73
proportion 0.73 | .73 (73%) | 73% (.73) | .73 or 73% | .73 = 73% | 73/100 | 73 out of 100 | .85² = .73
proportion 0.73 | .73 (large) | .73, a large effect
proportion 0.73 | r = .85 so R² = .73 | η² = .73 | Multiple R-squared:  0.73
proportion 1 | 1 | 1.00 | 100%
percent 73 | 73.0 | 73 pct | about 73% | R² = 73%
percent 73 | .73 x 100 = 73% | .73 (73%) | seventy three | (73%)
percent 73 | 73% of the variance in Y | 73% of the variance is explained
percent 73 | explains 73% | 73%. | 73 % (large)
percent 0 | 0 | 0% | zero
percent 1 | 1% | one percent
p_value 0.031 | P = .031 | p-value: 0.031 | p value is .031
p_value 0.031 | pvalue=.031 | Sig. = .031 | Sig. .031 | p .031
p_value 0.031 | Pr(>F) 0.031 | Pr(>|t|) = 0.031 | p ≈ .031 | 3.1%
p_value 0.031 | 𝑝 = .031 | *p* = .031 | (p = .031) | .031.
p_value 0.031 | p = .031 (two-tailed) | .031, 2-tailed
p_value 0.031 | p = .031 < .05 | p = .031, p < .05 | .031 (p < .05)
p_value 0.031 | t(4) = 3.27, p = .031, d = 1.2
p_value 0.031 | F(1,4)=10.67,p=.031,R2=.73 | b = 1; p = 0,031; significant
p_value 0.031 | p = .031, so reject H0 | .031 significant | F(1, 4) = 10.67, p = .031, ηp² = .73
p_value 0.031 | t(4) = 3.27, p = .031, 95% CI [0.15, 1.85] | F(1, 4) = 10.67 p = .031 R² = .73
p_value <0.05 | p<0,05 | p ≤ .05 | p <= .05 | ≤.05
p_value <0.05 | p＜.05 | P<.05* | p is less than .05 | below .05 | .05 > p
p_value <0.05 | smaller than 0.05 | under .05 | p less than or equal to .05
p_value <0.05 | p < 5% | $p \\le .05$ | p &lt; .05
p_value <0.001 | .000 | 0.000 | 0,000 | Sig. = .000
p_value <0.001 | p<.001*** | < .001 | '<.001 | p < 1e-3 | p < 10^-3
p_value <0.001 | F(1, 98) = 45.2, p < .001 | p-value: < 0.001 | p << .001 | t(28) = −5.1, p<.001.
p_value <0.0001 | .0000 | <.0001
p_value >0.05 | >.05 | p ≥ .05 | greater than .05
p_value >0.05 | p is more than 0.05 | above .05 | .05 < p | p > .05, ns
p_value >0.05 | p > .05 (not significant) | ns, p > .05 | not significant (p > .05)
count 4 | df=4 | df: 4 | df 4 | df(4) | df2 = 4
count 4 | df_res = 4 | d.f. = 4 | 4 df | 4 degrees of freedom | 4.00
count 4 | n - 2 = 4 | 6-2=4 | N − 2 = 6 − 2 = 4 | Four | (4) | 4.
count 28 | twenty-eight | twenty eight
"""

ASKED_AGAIN = """
number | - | . | ? | ' | = | b = | % | idk | n/a
number | none | see attached | TRUE | #NAME? | ∞ | -inf | NaN | e | pi
number | +-3 | +/-3 | -+3 | - -3 | minus -3
number | 3- | -(-3) | 3 ± 0.2 | plus or minus 3 | negitive 3 | slope - 3
number | 1,000 | -1,234 | 999,999 | 1,23,4 | 1,2,3 | 1..5
number | 1.,5 | 0. 85 | 0 .85 | 10, 67 | 12 34 | 1.234.5
number | 1,234,56 | 0.123 456 | 1O | 1o.5 | l.5 | 0.8S5 | 0x10
number | 1e | 1e5e5 | 2k | 2 k | 3rd | 1'5 | 1e-999
number | 3 and 4 | 3; 4 | 3, 4 | (3, 4)
number | b = 1, a = -3 | b = 1 a = -3 | b=1;a=-3 | b = 1 and a = -3 | 3 (4)
number | 0.5 or b = 0.6 | F(1,4) = 10.67, p = .031 | 3 or four
number | three or four | 3 not 4 | 1/2 (0.7) | 3 or more
number | 3 to 4 | 3–4 | 3 - 4 | 3~4 | between 3 and 4
number | 3..4 | 1-1/2 | 3:4 | 01:30:00 | 2026-03-04 | 1/2/2026
number | 4-Mar | Mar-04 | 4 March | 2+2 | 2*3 | 2 x 3 | 2^3
number | 2**3 | 10² | (0.85)² | √2 | sqrt(2) | sqrt 2 | 2(3)
number | root 2 | square root of 2 | the square of 2 | 2 squared | half of 6
number | twice 3 | log 10 | 2π | 2 pi | 3/
number | =16/22*100 | =SUM(A1:A6) | =A1 | t(4) | F(1,4) | 1X
number | 2 x | -3 + X | X - 3 | Ŷ = 2X | 1 3/2 | 3 + b
number | >3 | ≤ 3 | b < 3 | b <= 3 | at least 3
number | less than 3 | under 3 | up to 3 | not 3 | b ≠ 0 | b != 0
number | b is not 3 | 3 million | 3 thousand | 3 tenths
number | 3 and a half | 0.6 recurring | 0.6̇ | 85% | 5‰
number | decreases by 3 | 3 points lower | a drop of 3
number | 3 negative | the decrease is 3 | .4 per 100 points
number | b = 0.5 (SE = 0.1) | b = 0.5 points per hour a = -3 | b=1 & a=2
number | slope 0.5, intercept = 3 | 5"3 | 1$5
number | b = 1 R2 = .7 | b = 1 F(1,4) = 10 | b = 1. a = 2 | t = 3.27 [df = 4] | negative slope: 3
proportion | 73 | 1.5 | 22/16 | 73%% | < .5 | .73 (37%) | 70-75% | large
percent | .5 | 1 | 16/22 | 73% or 74% | over 70% | half
p_value | ns | p | p < | p < α | 3.1
p_value | -.03 | p < .000 | .01 < p < .05 | p = .03 or .04 | p = .03, p = .04
p_value | F(1,4) = 0.67 | t = .5 | α = .05
p_value | p <> .05 | p is not less than .05 | p ≠ .05 | p > .01 and p < .05
count | 1, 4 | (1,4) | 1 and 4 | 1/4 | 1;4 | 1 4
count | 1,198 | F(1,4) | df = 1, 4 | df1 = 1, df2 = 4 | n-2 | N -2 | 4%
"""


def forms(block):
    lines = (line.split(" | ") for line in block.strip().splitlines())
    return [(heading, form) for heading, *typed in lines for form in typed]


@pytest.mark.parametrize("case", [json.loads(line) for line in TYPED.read_text("utf-8").splitlines()])
def test_each_listed_answer_is_read_as_a_fair_marker_reads_it(case):
    [(outcome, value)] = case["expect"].items()
    if outcome == "ask_again":
        with pytest.raises(UnreadableAnswer):
            read_number(case["typed"], case["field"])
    elif outcome == "blank":
        assert read_number(case["typed"], case["field"]) is None
    else:
        reading = read_number(case["typed"], case["field"])
        assert (reading.value, reading.relation) == (pytest.approx(value, rel=1e-12), RELATIONS[outcome])


@pytest.mark.parametrize(("heading", "typed"), forms(READ))
def test_a_form_with_one_meaning_is_read(heading, typed):
    kind, expected = heading.split()
    reading = read_number(typed, kind)
    assert reading.value == float(expected.lstrip("<>"))
    assert reading.relation == (expected[0] if expected[0] in "<>" else "=")


@pytest.mark.parametrize(("kind", "typed"), forms(ASKED_AGAIN))
def test_any_other_form_is_asked_again(kind, typed):
    with pytest.raises(UnreadableAnswer):
        read_number(typed, kind)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("1,234", "Type 1.234 or 1234"),
        ("3 or 4", "more than one number"),
        ("3-4", "range"),
        ("1/0", "divides by zero"),
        ("±3", "sign"),
        ("2*3", "Work it out"),
        ("no idea", "no number"),
        ("3 million", '"million"'),
        ("1" * (MAX_LENGTH + 1), "characters long"),
    ],
)
def test_asking_again_names_the_cause(typed, advice):
    with pytest.raises(UnreadableAnswer, match=advice):
        read_number(typed)


@pytest.mark.parametrize(
    ("typed", "kind", "places"),
    [
        ("3", "number", 0),
        ("3.50", "number", 2),
        ("3.1e-2", "number", 3),
        ("1.5e3", "number", 0),
        ("72.7%", "proportion", 3),
        ("72.7%", "percent", 1),
        ("3/4", "number", None),
        ("two point five", "number", 1),
    ],
)
def test_places_are_the_decimals_written_in_the_units_of_the_value(typed, kind, places):
    assert read_number(typed, kind).places == places


def test_a_line_break_never_joins_two_numbers():
    with pytest.raises(UnreadableAnswer):
        read_number("3\n456")


def test_working_may_run_over_several_lines():
    assert read_number("b = 8/16\nb = 0.5").value == 0.5
    assert read_number("b = 8/16\n= 0.5").value == 0.5


def test_invisible_characters_inside_a_number_are_passed_over():
    assert read_number("\ufeff\u200e-1\u200b0.5\u2060").value == -10.5


def test_python_numbers_are_read_as_their_text_is():
    assert [read_number(value).value for value in (0, -3, 1e-7)] == [0, -3, 1e-7]
    for value in (float("nan"), True, 10**5000):
        with pytest.raises(UnreadableAnswer):
            read_number(value)


@settings(derandomize=True, deadline=None)
@given(st.floats(allow_nan=False, allow_infinity=False), st.sampled_from(["{}", "b = {}", "{} points."]))
def test_any_float_reads_back_exactly(value, form):
    assert read_number(form.format(repr(value).replace("-", "−"))).value == value


@settings(derandomize=True, deadline=None, max_examples=500)
@given(st.text("0123456789.,-+/ eEx^%=<>()p½²·'") | st.text(), st.sampled_from(KINDS))
def test_any_text_is_read_or_asked_again(typed, kind):
    try:
        reading = read_number(typed, kind)
    except UnreadableAnswer as error:
        assert str(error).endswith(".")
    else:
        assert reading is None or abs(reading.value) < float("inf")
