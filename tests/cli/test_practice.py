from pathlib import Path

from quizgen.course.practice_log import read_log


def test_a_hint_is_given_a_step_at_a_time_and_uses_no_try(cli):
    out = cli("practice find-intercept --seed 7", typing="hint\n?\n987\n").out
    assert out.index("mean of X") < out.index("mean of Y") < out.index("2 tries left")
    assert "SP =" not in out


def test_progress_is_remembered_only_when_asked_and_then_steers_the_choice(cli):
    giving_up = "\n" * 20
    cli("practice --count 1", typing=giving_up)
    assert list(Path().iterdir()) == []
    cli("practice anova-table --count 1 --remember log", typing=giving_up)
    out = cli("practice vocabulary-recall --count 1 --remember log", typing=giving_up).out
    assert "Needs work    Fill in the ANOVA table" in out
    cli("practice --count 1 --remember log", typing=giving_up)
    weak, _, chosen = read_log(Path("log"))
    assert chosen.skills[0] in weak.skills


def test_a_file_that_is_not_a_log_is_left_alone(cli):
    Path("notes.txt").write_text("My notes\n")
    assert "notes.txt, line 1" in cli("practice --remember notes.txt", fails=True).err
    assert Path("notes.txt").read_text() == "My notes\n"


def test_the_last_try_is_answered_like_the_others(cli):
    out = cli("practice find-intercept --seed 7", typing="987\n986\n985\n").out
    assert out.count("Incorrect. This is not right") == 3


def test_a_paragraphs_missed_points_are_listed_once_at_the_check_and_once_at_the_end(cli):
    out = cli("practice write-conclusion --seed 2 --count 1", typing="It was significant, p = .000.\n\n").out
    assert out.count("- A p value is never") == out.count("A p value is never") == 2
