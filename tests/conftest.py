"""Real databases, and the command line run in a scratch folder."""

import csv
import io
import json
import os
import shlex
import sys
import uuid
from dataclasses import dataclass
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from sqlalchemy import create_engine, make_url


@pytest.fixture(autouse=True)
def seeded_courses(request, monkeypatch):
    """Each test has the same papers on every run. A server knows a course by its secret, so those differ."""
    random = Random(0 if "cli" in request.fixturenames else request.node.nodeid)
    monkeypatch.setattr("quizgen.store.courses.secrets", SimpleNamespace(token_bytes=random.randbytes))


@pytest.fixture
def postgres_url():
    """An empty schema of its own, on the server that QUIZGEN_TEST_POSTGRES names."""
    if not (server := os.environ.get("QUIZGEN_TEST_POSTGRES")):
        pytest.skip("set QUIZGEN_TEST_POSTGRES to a scratch server's URL to test on PostgreSQL")
    url, schema = make_url(server), f"test_{uuid.uuid4().hex}"
    engine = create_engine(url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE SCHEMA {schema}")
        yield url.update_query_dict({"options": f"-csearch_path={schema}"}).render_as_string(False)
        connection.exec_driver_sql(f"DROP SCHEMA {schema} CASCADE")
    engine.dispose()


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path, monkeypatch):
    """The address of a database that does not exist yet. Commands use it by default."""
    address = (
        str(tmp_path / "marks.db") if request.param == "sqlite" else request.getfixturevalue("postgres_url")
    )
    monkeypatch.setenv("QUIZGEN_DB", address)
    return address


@pytest.fixture(autouse=True, scope="session")
def never_the_developers_database():
    os.environ.pop("QUIZGEN_DB", None)


@dataclass
class Ran:
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a quizgen command line in an empty folder, and checks that it succeeds unless it `fails`."""
    from quizgen.cli import main

    monkeypatch.chdir(tmp_path)

    def run(line, *, fails=False, typing=""):
        monkeypatch.setattr(sys, "stdin", io.StringIO(typing))
        with pytest.raises(SystemExit) as stop:
            main(shlex.split(line))
        out, err = capsys.readouterr()
        assert bool(stop.value.code) == fails, out + err
        return Ran(out, err)

    return run


class Classroom:
    """Three students who have been issued a short quiz."""

    QUIZ = "title: Week 3\nquestions: [compute-b, find-intercept]\n"
    ROSTER = "id,name\n00412907,Zoë Abellard\n20260117,Wei Chen\n20260934,Wei Chen\n"

    def __init__(self, cli):
        self.cli = cli
        Path("quiz.yaml").write_text(self.QUIZ)
        Path("class.csv").write_text(self.ROSTER, encoding="utf-8")
        self.generate()

    def generate(self, more="", **how):
        return self.cli(f"generate quiz.yaml --roster class.csv --out out {more}", **how)

    def rows(self, path="out/instructor/key.csv"):
        with Path(path).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def grade(self, rows, more="", *, separator=",", **how):
        with Path("sheet.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), delimiter=separator)
            writer.writeheader()
            writer.writerows(rows)
        return self.cli(f"grade quiz.yaml sheet.csv {more}", **how)

    def shares(self):
        """Each student's score as a share of full marks."""
        results = self.cli("results quiz.yaml --json").json
        return [None if one["score"] is None else one["score"] / one["max_score"] for one in results]

    def history(self, student, column):
        return self.cli(f"history quiz.yaml {student} --json").json["answers"][column]


@pytest.fixture
def classroom(cli):
    """List `db` before this to run on both databases."""
    return Classroom(cli)
