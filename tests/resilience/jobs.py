"""Each command that writes, with the state that it starts from and the state that it should leave."""

import io
import re
import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import inspect, select

from quizgen.store.address import parse_address
from quizgen.store.backups import restore
from quizgen.store.columns import Moment
from quizgen.store.database import Database
from quizgen.store.tables import all_tables
from tests.resilience.processes import succeed

QUIZ = "title: Week 3\nquestions: [compute-b, {template: find-intercept, points: %d}]\n"
GENERATE = "generate quiz.yaml --roster class.csv --out out"
GRADE = "grade quiz.yaml out/instructor/key.csv"

# By name: the stage of the course at which it is run, and the command.
JOBS = {
    "first generate": ("new", GENERATE),
    "reissue": ("issued", "generate corrected/quiz.yaml --roster class.csv --out out --reissue"),
    "grade": ("issued", GRADE),
    "regrade": ("graded", "regrade corrected/quiz.yaml --apply"),
    "void": ("graded", "void quiz.yaml compute-b --comment Sorry"),
    "override": ("graded", "override quiz.yaml 2 compute-b.b 0.5"),
    "withdraw": ("graded", "withdraw quiz.yaml --everyone"),
    "assign": ("new", "assign quiz.yaml --roster class.csv --minutes 30 --time-zone UTC"),
    "links": ("issued", "links"),
    "gradebook": ("graded", "gradebook --out gradebook.csv"),
    "export-student": ("graded", "export-student 2 --out 2.json"),
    "erase-student": ("graded", "erase-student 2 --yes"),
    "backup": ("graded", "backup monday.backup"),
    "restore": ("new", "restore ../graded.backup"),
    "restore --replace": ("issued", "restore ../graded.backup --replace"),
}
_THE_DATABASE = re.compile(r"quizgen\.db(-wal|-shm|-journal)?$")
# Each of these is a transaction of its own, after the main one.
_SET_AFTERWARDS = {"output_folder", "feedback_folder", "assignments", "time_zone"}


def write_course():
    Path("corrected").mkdir()
    Path("quiz.yaml").write_text(QUIZ % 1)
    Path("corrected/quiz.yaml").write_text(QUIZ % 3)
    Path("class.csv").write_text("id,name\n1,Ada Lovelace\n2,Zoë Abellard\n3,Wei Chen\n", encoding="utf-8")


def record_stages(folder):
    """Takes a course from nothing to marks in the current folder, and keeps each stage in `folder`."""
    write_course()
    for stage, line in (("new", None), ("issued", GENERATE), ("graded", GRADE)):
        if line:
            succeed(line)
            succeed(f"backup {folder / stage}.backup")
        shutil.copytree(".", folder / stage)


def go_back_to(stage, folder, address):
    for path in Path().iterdir():
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    shutil.copytree(folder / stage, ".", dirs_exist_ok=True)
    if parse_address(address).file:
        return
    Path("quizgen.db").unlink(missing_ok=True)
    if stage != "new":
        restore(folder / f"{stage}.backup", address, replace=True)
        return
    database = Database(parse_address(address))
    with database.writing() as connection:
        if names := inspect(connection).get_table_names():
            connection.exec_driver_sql(f"DROP TABLE {', '.join(names)} CASCADE")
    database.engine.dispose()


@dataclass
class State:
    rows: dict
    files: dict

    @classmethod
    def of(cls, address):
        paths = (path for path in Path().rglob("*") if path.is_file())
        files = {str(path): _content(path) for path in paths if not _THE_DATABASE.match(path.name)}
        return cls(stored_rows(address), files)


def _content(path):
    """Without the time at which it was made."""
    if path.suffix == ".backup" and ".incomplete" not in str(path):
        return stored_rows(str(path))
    data = path.read_bytes()
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(io.BytesIO(data)) as book:
            return [book.read(name) for name in book.namelist() if name.startswith("xl/")]
    if path.suffix == ".json":
        return [line for line in data.splitlines() if b'"exported_at"' not in line]
    return data


def stored_rows(address):
    """The tables that have any. Times are left out, and ids are counted afresh, as a rollback skips some."""
    place = parse_address(address)
    if place.file and not place.file.exists():
        return {}
    database = Database(place)
    with database.reading() as connection:
        if place.file:
            assert connection.exec_driver_sql("PRAGMA integrity_check").all() == [("ok",)]
        tables = all_tables() if inspect(connection).get_table_names() else []
        rows = {one: connection.execute(select(one).order_by(*one.primary_key)).all() for one in tables}
    database.engine.dispose()
    counted = {
        one.c.id: {row.id: place for place, row in enumerate(rows[one])} for one in rows if "id" in one.c
    }

    def comparable(column, value):
        if isinstance(column.type, Moment):
            return value is not None
        while column.foreign_keys:
            column = next(iter(column.foreign_keys)).column
        return counted[column][value] if column in counted and value is not None else value

    return {
        one.name: [{c.name: comparable(c, row._mapping[c]) for c in one.c} for row in its]
        for one, its in rows.items()
        if its
    }


def assert_nothing_half_done(state, before, after):
    assert _main_work(state) in (_main_work(before), _main_work(after)), "the work is half stored"
    for name, content in state.files.items():
        # Drafts are hidden or say what they are, and a folder's label is brought up to date in steps.
        if not (Path(name).name.startswith(".") or ".incomplete" in name):
            assert content in (before.files.get(name), after.files.get(name)), f"{name} is half written"
    if _main_work(state) != _main_work(after):
        early = [name for name in after.files if state.files.get(name) != before.files.get(name)]
        assert not early, f"{early} tell of work that is not stored"


def _main_work(state):
    return {
        table: [{name: row[name] for name in row.keys() - _SET_AFTERWARDS} for row in rows]
        for table, rows in state.rows.items()
        if table not in _SET_AFTERWARDS
    }


def assert_finished(state, after):
    assert state.rows == after.rows, [
        name for name, rows in after.rows.items() if state.rows.get(name) != rows
    ]
    assert state.files.keys() == after.files.keys(), state.files.keys() ^ after.files.keys()
    for name, content in state.files.items():
        assert content == after.files[name], f"{name} is out of date"
