"""Imported once by the process from which the others fork, so that none pays for imports or compiling."""

import gc
import io
import os
import pkgutil
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from importlib import import_module
from tempfile import TemporaryDirectory

import quizgen
from quizgen.cli import main
from quizgen.web.templating import environment
from tests.resilience.jobs import GENERATE, GRADE, write_course

for name in (
    "psycopg",
    "pytest",
    "sqlalchemy.dialects.postgresql.psycopg",
    "uvloop",
    "tests.resilience.readers",
):
    with suppress(ImportError):
        import_module(name)
for module in pkgutil.walk_packages(quizgen.__path__, "quizgen."):
    if not module.name.endswith("__main__") and "._bundled" not in module.name:
        import_module(module.name)

os.environ.pop("QUIZGEN_DB", None)
with (
    TemporaryDirectory() as folder,
    chdir(folder),
    redirect_stdout(said := io.StringIO()),
    redirect_stderr(said),
):
    write_course()
    for line in (GENERATE, GRADE):
        with suppress(SystemExit):
            main(line.split())
environment().get_template("sign_in.html")
gc.freeze()
