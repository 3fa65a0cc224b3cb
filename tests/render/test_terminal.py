import pytest

from quizgen.questions.blocks import Axis, Blank, Console, Plot, Table, Text
from quizgen.render.terminal import blocks_text, key_text, part_text, question_text


def lines(block, width=60):
    return blocks_text([block], width).split("\n")


def test_prose_is_wrapped_and_its_maths_is_readable():
    text = Text(
        r"**⟦0⟧** found that $\hat{Y} = a + bX$ with" + "\n$p < ⟦1⟧$.\n\n1. one two three", ("*Al*", ".05")
    )
    assert lines(text, 33) == ["*Al* found that Ŷ = a + bX with", "p < .05.", "", "1. one two three"]


def test_a_long_equation_wraps_at_an_equals_sign():
    equation = Text(r"$$b = \frac{\mathit{SP}}{\mathit{SS}_X} = \frac{⟦0⟧}{⟦1⟧} = ⟦2⟧$$", ("−16", "16", "−1"))
    assert lines(equation, 22) == ["  b = SP / SS_X", "    = −16 / 16 = −1"]


def test_a_table_lines_up_its_points_and_asks_its_blanks():
    table = Table(
        ("Source", Text(r"$\mathit{SS}$"), "F"), (("Model", "16.25", Blank("f")), ("Error", "6", ""))
    )
    assert [line for line in lines(table) if "─" not in line] == [
        "Source     SS  F",
        "Model   16.25  ?",
        "Error    6",
    ]


def test_a_wide_table_is_folded_and_loses_no_score():
    scores = [str(100 + person) for person in range(12)]
    folded = lines(Table(("Person", *"ABCDEFGHIJKL"), (("Sleep", *scores),), style="data"), 30)
    assert max(map(len, folded)) <= 30
    assert [score for line in folded if line.startswith("Sleep") for score in line.split()[1:]] == scores


def test_a_plot_puts_points_by_their_ticks_counts_repeats_and_is_described():
    plot = lines(
        Plot(Axis("Sleep", (0, 5, 9)), Axis("Mood", (0, 4, 8)), ((5, 4), (9, 8), (9, 8)), "It rises.")
    )
    rows = {line[0]: line for line in plot if "┤" in line}
    x_labels = plot[next(number for number, line in enumerate(plot) if "└" in line) + 1]
    assert rows["4"].index("●") == x_labels.index("5")
    assert rows["8"].index("2") == x_labels.index("9")
    assert plot[-1] == "It rises."


def test_control_characters_never_reach_the_terminal():
    name = "A\x1b[2J\x07\r\x9bB"
    axis = Axis(name, (0, 1), (name, name))
    blocks = [
        Text("⟦0⟧ $⟦0⟧$", (name,)),
        Table((name,), ((name,),), name, (name,), spanners=((name, 1),)),
        Console(name),
        Plot(axis, axis, (), name),
    ]
    text = blocks_text(blocks, 60)
    assert text.startswith("A[2JB A[2JB")
    assert text.replace("\n", "").isprintable()


def test_a_choice_shows_its_options_and_its_key_names_the_right_one(questions):
    graph = questions["graph"]
    assert part_text(graph.parts[0], "a", 60).split("\n") == [
        "(a) Which sign?", "", "    A. Negative", "    B. Positive, as b > 0",
    ]  # fmt: skip
    assert key_text(graph, 60).startswith("(a) Sign: B. Positive, as b > 0\n")


@pytest.mark.parametrize("width", [72, 100])
def test_the_whole_bank_fits_the_width_with_no_markup_left(every_question, width):
    for question in every_question.values():
        text = "\n".join(
            [
                question_text(question, width),
                key_text(question, width),
                blocks_text(question.solution(), width),
            ]
        )
        assert [line for line in text.split("\n") if len(line) > width] == []
        assert not set(text) & set("\\⟦{}")
