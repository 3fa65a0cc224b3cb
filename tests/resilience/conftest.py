from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.resilience.jobs import record_stages
from tests.resilience.small_disk import SMALL_DISK


@pytest.fixture(scope="session")
def stages():
    """A folder with the course at each stage. Jobs run in its `work`, as the database knows that path."""
    with TemporaryDirectory(dir=SMALL_DISK) as name:
        folder = Path(name).resolve()
        (folder / "work").mkdir()
        with chdir(folder / "work"):
            record_stages(folder)
        yield folder


@pytest.fixture
def address(request, stages, monkeypatch):
    """Of the database that commands use, for a test that is parametrised by its kind."""
    monkeypatch.chdir(stages / "work")
    found = "quizgen.db" if request.param == "sqlite" else request.getfixturevalue("postgres_url")
    monkeypatch.setenv("QUIZGEN_DB", found)
    return found
