import os
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from quizgen.cli import app
from quizgen.questions.bank import load_bank

ROOT = Path(__file__).parents[2]
COMMANDS = list(typer.main.get_command(app).commands)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_an_example_and_is_in_the_manual(cli, command):
    assert f"  quizgen {command}" in cli(f"{command} --help").out.partition("Example")[2]
    assert any(f"quizgen {command}" in page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))


def test_help_imports_nothing_heavy():
    ran = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "quizgen", "--help"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "generate" in ran.stdout and not imported & {"numpy", "sqlalchemy", "pydantic", "rich", "yaml"}


def test_the_version_is_shown(cli):
    assert cli("--version").out.startswith("quizgen 0.")


def test_ctrl_c_is_a_message_and_a_failure(cli, monkeypatch):
    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("quizgen.store.database.open_database", interrupt)
    assert "Stopped" in cli("results quiz", fails=True).err


def test_a_console_without_accents_stops_nothing(classroom):
    ascii_only = {**os.environ, "PYTHONIOENCODING": "cp1251"}
    assert b"Zo? Abellard" in subprocess.check_output(
        [sys.executable, "-m", "quizgen", "results", "quiz"], env=ascii_only
    )


def test_the_demo_does_the_whole_job_in_a_folder_of_its_own(cli, monkeypatch):
    monkeypatch.setenv("QUIZGEN_DB", "real.db")
    for _ in range(2):
        shown = cli("demo --no-serve").out
        assert all(
            words in shown for words in ("simulated", "nothing handed in", "carried forward", "provisional")
        )
    assert sorted(path.name for path in Path().iterdir()) == ["quizgen-demo", "quizgen-demo-2"]
    assert len(list(Path("quizgen-demo/instructor/feedback").glob("*.html"))) == 38
    assert "unreadable" in cli("review demo --db quizgen-demo/demo.db").out


def test_practice_asks_again_gives_a_hint_and_ends_with_the_solution(cli):
    question = load_bank()["find-intercept"].instantiate(7)
    typing = "\n".join(["1 or 2", "987", *question.key.values()]) + "\n"
    asking, _, afterwards = cli("practice find-intercept --seed 7 --count 1", typing=typing).out.partition(
        "Score:"
    )
    assert "did not use a try" in asking and "2 tries left" in asking
    assert (
        f"{question.max_score:g} / {question.max_score:g}" in afterwards and "Worked solution" in afterwards
    )
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("typing", ["", "quit\n", "987\n"])
def test_practice_stops_cleanly_and_reveals_nothing(cli, typing):
    assert "Worked solution" not in cli("practice find-intercept", typing=typing).out


def test_practice_suggests_the_template_that_was_meant(cli):
    assert 'Did you mean "compute-b"' in cli("practice computeb", fails=True).err
