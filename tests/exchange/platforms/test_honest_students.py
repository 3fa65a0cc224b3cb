"""A student who works honestly, and as the exported question says, loses no mark to a list of values."""

import re
from random import Random

import pytest

import quizgen
from benchmarks.students import STYLES, Student, round_half_away
from tests.exchange.platforms.exports import export
from tests.exchange.platforms.readers import shown

listing_platforms = pytest.mark.parametrize("platform", ["canvas", "blackboard"])
# In the order of the table's cells.
ANOVA = "ss_regression df_regression ms_regression f ss_residual df_residual ms_residual ss_total df_total"


def items(platform, folder, questions):
    (group,) = export(platform, folder, [{"only": question} for question in questions]).groups
    return zip(questions, group.items, strict=True)


def decimals_to_keep(item):
    """Said before anything else, or a student would learn it too late."""
    found = re.match(r"Keep at least (\d+) decimals in your working", shown(item.html))
    return int(found[1]) if found else 2


@listing_platforms
def test_any_route_through_the_anova_table_earns_what_quizgen_gives(platform, tmp_path, monkeypatch):
    questions, random = quizgen.load_bank()["anova-table"].instantiate_many(range(25)), Random(1)
    for question, item in items(platform, tmp_path, questions):
        assert decimals_to_keep(item) == 2 or platform == "blackboard"
        monkeypatch.setitem(STYLES, "as told", (decimals_to_keep(item) - 2,))
        for _ in range(20):
            student = Student(question.x, question.y, "as told", random)
            for name, box in zip(ANOVA.split(), item.boxes, strict=False):
                typed = f"{round_half_away(student[name], 2):.2f}"
                assert box.mark(typed)[0] == 1 or question.grade({name: typed}).score == 0, name


@listing_platforms
def test_larger_figures_ask_for_more_decimals(platform, tmp_path):
    x = list(range(24))
    data = [(x, [step * one + one * one * 7 % (20 * step) for one in x]) for step in range(3, 60, 4)]
    questions = [quizgen.load_bank()["anova-table"].instantiate(data=scores) for scores in data]
    for question, item in items(platform, tmp_path, questions):
        exact = Student(question.x, question.y, "no rounding until the end", Random(1))
        by_hand = round_half_away(exact["r_squared"], decimals_to_keep(item)) * exact["ss_y"]
        assert item.boxes[0].mark(f"{by_hand:.2f}")[0] == 1


@listing_platforms
def test_a_calculators_further_digits_and_a_letter_as_printed_are_accepted(platform, tmp_path):
    bank = quizgen.load_bank()
    # SP is 13 and SS of X is 28, so b is 0.464285…
    slope = bank["find-intercept"].instantiate(data=([1, 2, 3, 4, 5, 6, 7], [2, 1, 5, 3, 5, 3, 5]))
    ((_, item),) = items(platform, tmp_path, [slope])
    assert [item.boxes[0].mark(typed)[0] for typed in ("0.50", "0.464", ".4643", "0.564")] == [0, 1, 1, 0]
    ((question, item),) = items(platform, tmp_path, [bank["anova-table"].instantiate(seed=1)])
    right = question.key["significant"]
    typed = f"{right}.", f"({right.lower()})", "AB".replace(right, "") + "."
    assert [item.boxes[-1].mark(text)[0] for text in typed] == [1, 1, 0]
