import pkgutil
import shutil
import sqlite3
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone
from importlib import import_module

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, select, text

from quizgen import store
from quizgen.bundled import bundled_folder
from quizgen.errors import QuizgenError
from quizgen.store import schema
from quizgen.store.courses import add_students, open_course, students_of
from quizgen.store.database import open_database

NOW = datetime(2027, 3, 1, 9, tzinfo=UTC)


def create(address, **more):
    with open_database(str(address), create=True, **more):
        pass


def test_the_migrations_make_exactly_the_declared_tables(db):
    for module in pkgutil.iter_modules(store.__path__):
        import_module(f"quizgen.store.{module.name}")
    with open_database(db, create=True) as database, database.reading() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
        assert compare_metadata(context, schema.metadata) == []
        for table in schema.metadata.tables.values():
            made = inspect(connection).get_pk_constraint(table.name)["constrained_columns"]
            assert made == [column.name for column in table.primary_key]


def test_the_program_knows_its_newest_migration():
    assert ScriptDirectory(bundled_folder("migrations")).get_heads() == [schema.REVISION]


def test_a_current_database_opens_without_alembic(tmp_path):
    create(tmp_path / "a.db")
    script = (
        "import sys; from quizgen.store.database import open_database\n"
        "with open_database(sys.argv[1]): print('alembic' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path / "a.db"], text=True) == "False\n"


def test_only_a_command_that_starts_work_creates_a_database(db, tmp_path):
    with pytest.raises(QuizgenError, match="There is no quizgen database"), open_database(db):
        pass
    assert list(tmp_path.iterdir()) == []
    said = []
    create(db, say=said.append)
    create(db, say=said.append)
    assert len(said) == 1 and said[0].startswith("Created")


def test_the_file_and_its_journal_are_private(tmp_path):
    with (
        open_database(f"sqlite:///{tmp_path}/a.db", create=True) as database,
        database.writing() as connection,
    ):
        open_course(connection, "Stats", NOW)
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.iterdir()}
    assert modes == {"a.db": 0o600, "a.db-wal": 0o600, "a.db-shm": 0o600}


def test_an_older_file_is_backed_up_privately_and_then_upgraded(tmp_path, monkeypatch):
    create(tmp_path / "a.db")
    newer = shutil.copytree(bundled_folder("migrations"), tmp_path / "100% newer")
    (newer / "versions" / "later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '9000', '{schema.REVISION}'\n"
        "def upgrade(): op.execute('CREATE TABLE later (id INTEGER)')\n"
    )
    monkeypatch.setattr("quizgen.store.migrate.bundled_folder", lambda name: newer)
    for module in ("migrate", "database"):
        monkeypatch.setattr(f"quizgen.store.{module}.REVISION", "9000")
    with open_database(str(tmp_path / "a.db")) as database, database.reading() as connection:
        assert "later" in inspect(connection).get_table_names()
    (backup,) = tmp_path.glob("*.backup")
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    with closing(sqlite3.connect(backup)) as copy:
        assert copy.execute("SELECT * FROM quizgen_version").fetchall() == [(schema.REVISION,)]


def test_a_newer_database_is_refused(db):
    with open_database(db, create=True) as database, database.writing() as connection:
        connection.execute(text("UPDATE quizgen_version SET version_num = '9999'"))
    with pytest.raises(QuizgenError, match="newer quizgen"):
        create(db)


def test_other_files_are_refused_and_left_as_they_were(tmp_path):
    (tmp_path / "essay.db").write_text("An essay. " * 100)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE songs (title)")
    for path in (tmp_path / "essay.db", tmp_path / "other.db"):
        before = path.read_bytes()
        with pytest.raises(QuizgenError, match="not a quizgen database"):
            create(path)
        assert path.read_bytes() == before


def test_a_damaged_file_says_so(tmp_path):
    create(path := tmp_path / "a.db")
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(QuizgenError, match="damaged"):
        create(path)


def test_a_full_disk_says_so_and_stores_nothing(tmp_path):
    with open_database(str(tmp_path / "a.db"), create=True) as database:
        with pytest.raises(QuizgenError, match="disk is full"), database.writing() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count = 1")
            course = open_course(connection, "Stats", NOW)
            add_students(connection, course, [(str(number), "x" * 500, "") for number in range(500)])
        with database.reading() as connection:
            assert connection.execute(select(schema.courses)).all() == []


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("postgresql://ann:hunter2@localhost:port/marks", "cannot be read"),
        ("postgresql:/ann:hunter2@localhost/marks", "cannot be read"),
        ("host=localhost password=hunter2", "cannot be read"),
        ("mysql://ann:hunter2@localhost/marks", "not mysql"),
        ("postgresql+nosuch://ann:hunter2@localhost/marks", "not installed"),
        ("postgresql://ann:hunter2@/marks?host={folder}", "could not be used"),
        ("postgres://ann@/marks?host={folder}&password=hunter2", "could not be used"),
        ("sqlite://", "would keep nothing"),
        ("{folder}/missing/a.db", "cannot be created"),
        ("{folder}", "cannot be opened"),
    ],
)
def test_a_bad_address_gets_a_plain_message_without_the_password(address, cause, tmp_path):
    with pytest.raises(QuizgenError, match=cause) as refusal:
        create(address.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)


def test_commands_that_start_together_share_one_course(db):
    script = (
        "import sys, datetime; from quizgen.store import courses, database\n"
        "with database.open_database(sys.argv[1], create=True) as d, d.writing() as c:\n"
        "    print(courses.open_course(c, 'Stats', datetime.datetime.now()).fingerprint)"
    )
    with ThreadPoolExecutor() as pool:
        printed = set(pool.map(subprocess.check_output, [[sys.executable, "-c", script, db]] * 3))
    assert len(printed) == 1


def test_any_text_and_any_zone_can_be_stored(db):
    with open_database(db, create=True) as database, database.writing() as connection:
        course = open_course(connection, "Stats", NOW.astimezone(timezone(timedelta(hours=5))))
        add_students(connection, course, [("1", "a\x00b\ud83dc'); --😀", "")])
        assert students_of(connection, course)[0].name == "a\ufffdb\ufffdc'); --😀"
        assert connection.scalar(select(schema.courses.c.created_at)) == NOW
