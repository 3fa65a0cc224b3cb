from itertools import combinations
from xml.etree import ElementTree

import pytest

from quizgen.questions.blocks import Axis, Plot, Segment
from quizgen.render.blocks import blocks_html
from quizgen.render.plots import plot_svg

SLEEP = Axis("Sleep", (0, 2, 4, 6, 8, 10))
MOOD = Axis("Mood", (0, 4, 8))


def drawn(points=(), segments=(), x=SLEEP, y=MOOD, description="A plot."):
    return ElementTree.fromstring(plot_svg(Plot(x, y, points, description, segments)))


def in_data_units(svg, across, up):
    def value(mapping, position):
        low, high, start, end = map(float, mapping.split())
        return low + (float(position) - start) / (end - start) * (high - low)

    return value(svg.get("data-x"), across), value(svg.get("data-y"), up)


def texts(svg):
    return {text.text: text for text in svg.findall(".//{*}text")}


def test_a_point_lies_level_with_its_ticks():
    svg = drawn(((6, 4),), y=Axis("Mood", (1, 4, 7)), x=Axis("Sleep", (5, 6, 8)))
    dot = svg.find(".//{*}circle")
    assert dot.get("cx") == texts(svg)["6"].get("x")
    assert float(dot.get("cy")) == pytest.approx(float(texts(svg)["4"].get("y")), abs=5)
    assert float(texts(svg)["7"].get("y")) < float(texts(svg)["1"].get("y"))


def test_coincident_points_are_counted_and_explained():
    points = ((5, 2), (5, 2), (5, 2), (7, 4))
    svg = drawn(points)
    assert len(svg.findall(".//{*}circle")) == 2
    assert "3" in texts(svg)
    assert "identical points" in blocks_html([Plot(SLEEP, MOOD, points, "")])
    assert "identical points" not in blocks_html([Plot(SLEEP, MOOD, points[2:], "")])


def test_a_line_is_cut_off_at_the_axes():
    svg = drawn(segments=(Segment((0, -3), (20, 17)),))
    line = svg.find("{*}line")
    assert in_data_units(svg, line.get("x1"), line.get("y1")) == pytest.approx((3, 0), abs=0.01)
    assert in_data_units(svg, line.get("x2"), line.get("y2")) == pytest.approx((10, 7), abs=0.01)


@pytest.mark.parametrize("ends", [((0, 9), (10, 9)), ((11, 0), (12, 8)), ((-5, 7), (1, 13))])
def test_a_line_outside_the_axes_is_left_out_with_its_label(ends):
    svg = drawn(segments=(Segment(*ends, label="Gone"),))
    assert svg.find("{*}line") is None
    assert "Gone" not in texts(svg)


def test_the_labels_of_nearly_equal_lines_stay_apart():
    rules = tuple(Segment((0, 1 + n / 20), (10, 7), label=f"Rule {n}") for n in range(4))
    labels = [texts(drawn(segments=rules))[rule.label] for rule in rules]
    for one, other in combinations(labels, 2):
        gap = {axis: abs(float(one.get(axis)) - float(other.get(axis))) for axis in "xy"}
        assert gap["x"] > 40 or gap["y"] > 13


def test_ticks_are_round_and_groups_have_room_on_both_sides():
    groups = Axis("Group", (0, 1), ("Control", "Therapy"))
    svg = drawn(x=groups, y=Axis("Change", (-0.004, 0.0, 0.004, 0.1 * 0.08)))
    assert {"−0.004", "0", "0.004", "0.008", "Control", "Therapy"} <= texts(svg).keys()
    assert svg.get("data-x").startswith("-0.5 1.5")


def test_labels_and_the_text_alternative_stay_text():
    words = '<b>"A" & B</b>'
    svg = drawn(x=Axis(words, (0, 1)), segments=(Segment((0, 0), (1, 1), label=words),), description=words)
    assert (svg.get("role"), svg.get("aria-label")) == ("img", words)
    assert words in texts(svg)
    assert svg.find(".//{*}b") is None
