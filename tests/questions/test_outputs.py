import re
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import pytest
import yaml

from quizgen import load_bank
from quizgen.questions.blocks import Console, Table
from tests.examples import SLEEP, template

R_SUMMARIES = yaml.safe_load((Path(__file__).parents[1] / "data" / "r-summaries.yaml").read_text("utf-8"))


def printed_by(package, data):
    text = f"title: T\nprompt: '{{{{ {package}_output }}}}'\nparts: [{{answer: n}}]"
    return template(text).instantiate(data=data).prompt


def rows_of(blocks):
    return [row for block in blocks if isinstance(block, Table) for row in block.rows]


@pytest.mark.parametrize("case", R_SUMMARIES.values(), ids=R_SUMMARIES)
def test_the_r_layout_is_what_r_prints(case):
    [console] = printed_by("r", (case["x"], case["y"]))
    assert console.text == case["printed"]


def test_spss_drops_leading_zeros_and_has_a_total_row():
    assert rows_of(printed_by("spss", SLEEP)) == [
        ("1", ".853", ".727", ".659", "1.225"),
        ("Regression", "16.000", "1", "16.000", "10.667", ".031"),
        ("Residual", "6.000", "4", "1.500", "", ""),
        ("Total", "22.000", "5", "", "", ""),
        ("(Constant)", "−3.000", "2.201", "", "−1.363", ".245"),
        ("X", "1.000", ".306", ".853", "3.266", ".031"),
    ]


def test_jamovi_keeps_leading_zeros_and_names_the_regression_row_after_the_predictor():
    assert rows_of(printed_by("jamovi", SLEEP)) == [
        ("1", "0.853", "0.727", "0.659", "10.667", "1", "4", "0.031"),
        ("X", "16.000", "1", "16.000", "10.667", "0.031"),
        ("Residuals", "6.000", "4", "1.500", "", ""),
        ("Intercept", "−3.000", "2.201", "−1.363", "0.245", ""),
        ("X", "1.000", "0.306", "3.266", "0.031", "0.853"),
    ]


@pytest.mark.parametrize(("package", "shown"), [("spss", ".000"), ("jamovi", "< .001")])
def test_a_tiny_p_is_shown_in_the_packages_own_way(package, shown):
    case = R_SUMMARIES["tight"]
    assert shown in rows_of(printed_by(package, (case["x"], case["y"])))[-1]


def test_figures_copied_from_r_output_are_marked_right():
    for question in load_bank()["read-r-output"].instantiate_many(range(100)):
        [text] = [block.text for block in question.prompt if isinstance(block, Console)]
        slope_row = re.search(r"\(Intercept\).*\n\S+ +\S+ +\S+ +(\S+) +(<? ?\S+)", text)
        typed = {"t_b": slope_row[1], "p": slope_row[2], "r_squared": re.search(r"squared: +(\S+),", text)[1]}
        assert question.grade(typed).score == len(typed), typed


def test_the_key_is_rs_printed_figure_rounded_once():
    for question in load_bank()["read-r-output"].instantiate_many(range(100)):
        [text] = [block.text for block in question.prompt if isinstance(block, Console)]
        printed, key = Decimal(re.search(r"squared: +(\S+),", text)[1]), Decimal(question.key["r_squared"])
        assert key == printed.quantize(key, ROUND_HALF_UP)
