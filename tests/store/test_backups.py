import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import create_engine, func, select

from quizgen.bundled import bundled_folder
from quizgen.errors import QuizgenError
from quizgen.store import backups, copying, schema
from quizgen.store.courses import add_students, open_course
from quizgen.store.database import open_database
from quizgen.store.tables import all_tables

NOW = datetime(2027, 3, 1, 9, tzinfo=UTC)


def every_row(address):
    with open_database(address) as database, database.reading() as connection:
        return {one.name: sorted(map(repr, connection.execute(select(one)))) for one in all_tables()}


@pytest.fixture
def marked(classroom):
    classroom.grade(classroom.rows()[:2])
    classroom.cli("override quiz.yaml 00412907 compute-b.b 0.1 --comment 'β, \"so\" 😀'")
    return classroom


def test_a_course_moves_to_postgresql_and_back_unchanged(marked, postgres_url):
    cli = marked.cli
    Path("essay.yaml").write_text("title: Essay\nquestions: [write-conclusion]\n")
    cli("generate essay.yaml --roster class.csv --out essay")
    cli("grade essay.yaml essay/instructor/key.csv")
    cli("backup first")
    cli(f"restore first --db {postgres_url}")
    cli(f"backup second --db {postgres_url}")
    cli("restore second --db back.db")
    assert every_row("quizgen.db") == every_row(postgres_url) == every_row("back.db")
    # New rows must be numbered after the restored ones.
    Path("class.csv").write_text(marked.ROSTER + "9,Late Comer\n", encoding="utf-8")
    marked.generate(f"--db {postgres_url}")
    assert len(marked.grade(marked.rows(), f"--db {postgres_url} --json").json) == 4


def test_a_backup_is_one_private_file_and_replaces_nothing(db, marked):
    Path("safe").mkdir()
    assert "1 course, 3 students, 3 papers and 10 answers" in marked.cli("backup safe/monday").out
    assert "never replaces" in marked.cli("backup safe/monday", fails=True).err
    assert "no folder" in marked.cli("backup unsafe/monday", fails=True).err
    marked.cli("restore safe/monday --db new.db")
    assert {one.name: stat.S_IMODE(one.stat().st_mode) for one in Path("safe").iterdir()} == {"monday": 0o600}
    assert stat.S_IMODE(Path("new.db").stat().st_mode) == 0o600


def test_a_restore_replaces_data_only_when_told_to(db, marked):
    then = every_row(db)
    marked.cli("backup monday")
    marked.grade(marked.rows())
    now = every_row(db)
    assert "already holds data" in marked.cli("restore monday", fails=True).err
    assert every_row(db) == now != then
    marked.cli("restore monday --replace")
    assert every_row(db) == then
    marked.grade(marked.rows())
    assert marked.shares()[1:] == [1, 1]


def test_a_backup_is_one_moment_though_a_writer_commits_between_all_its_tables(db, marked, monkeypatch):
    before, read = every_row(db), copying._rows
    with open_database(db) as database, open_database(db) as writer:

        def written_to_meanwhile(connection, table):
            yield from read(connection, table)
            with writer.writing() as other:
                count = other.scalar(select(func.count()).select_from(schema.courses))
                add_students(other, open_course(other, f"Course {count}", NOW), [("1", "New", "")])

        with monkeypatch.context() as patch:
            patch.setattr(copying, "_rows", written_to_meanwhile)
            backups.back_up(database, Path("live"), now=NOW)
    assert backups.restore(Path("live"), "new.db").taken_at == NOW
    assert every_row("new.db") == before
    assert len(every_row(db)["students"]) > len(all_tables())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"Abellard", b"Abelxard"),
        lambda data: b"",
        lambda data: b"id,name\n" * 200,
    ],
)
def test_a_damaged_backup_is_refused_before_anything_is_touched(marked, spoil):
    marked.cli("backup good")
    Path("bad").write_bytes(spoil(Path("good").read_bytes()))
    before = every_row("quizgen.db")
    for target in ("--replace", "--db new.db"):
        assert "Nothing was restored" in marked.cli(f"restore bad {target}", fails=True).err
    assert every_row("quizgen.db") == before and not Path("new.db").exists()


def test_rows_that_do_not_arrive_as_sent_undo_the_restore(marked):
    marked.cli("backup monday")
    marked.grade(marked.rows())
    before = every_row("quizgen.db")
    with closing(sqlite3.connect("quizgen.db")) as driver:
        driver.execute("CREATE TRIGGER spoil AFTER INSERT ON marks BEGIN UPDATE marks SET score = 0; END")
    assert '"marks" did not arrive' in marked.cli("restore monday --replace", fails=True).err
    assert every_row("quizgen.db") == before


def test_a_damaged_database_is_not_written_over(marked):
    marked.cli("backup monday")
    Path("quizgen.db").write_bytes(Path("quizgen.db").read_bytes()[:5000])
    assert "Move it aside" in marked.cli("restore monday --replace", fails=True).err
    Path("quizgen.db").rename("damaged.db")
    marked.cli("restore monday")
    assert marked.shares()[1:] == [1, None]
    assert "database itself" in marked.cli("restore quizgen.db --replace", fails=True).err


def test_an_older_file_is_upgraded_on_the_way_and_a_newer_one_refused(db, tmp_path):
    old = tmp_path / "old"
    engine = create_engine(f"sqlite:///{old}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(bundled_folder("migrations")))
        command.upgrade(config, "0001")
        connection.exec_driver_sql("INSERT INTO courses VALUES (1, 'Old', x'00', '2026-01-01 00:00:00')")
    as_it_was = old.read_bytes()
    assert backups.restore(old, db).rows["courses"] == 1
    assert old.read_bytes() == as_it_was
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE quizgen_version SET version_num = '9999'")
    engine.dispose()
    with pytest.raises(QuizgenError, match=f"{old} was made by a newer quizgen"):
        backups.restore(old, db, replace=True)
