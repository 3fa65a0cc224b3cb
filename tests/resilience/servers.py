"""A quizgen server, a PostgreSQL and an nginx of the test's own, all on loopback."""

import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.resilience.processes import PATIENCE_SECONDS, Child, server

GUIDE = Path(__file__).parents[2] / "docs" / "deployment.md"


def from_the_guide(language):
    (block,) = re.findall(rf"```{language}\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    return block


def wait_until(is_so):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not is_so():
        assert time.monotonic() < give_up, "it never came about"
        time.sleep(0.01)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, log, options=""):
        self.port, self.log, self.options = free_port(), log, options
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        self.log.touch()
        self._said_before = len(self.said)
        self.process = Child(server, f"serve --port {self.port} {self.options}", self.log)
        return self

    def wait(self):
        wait_until(lambda: re.search("Serving at.*\n.+\n|Error", self.said[self._said_before :]))
        assert "Serving at" in self.said[self._said_before :], self.said

    @property
    def said(self):
        return self.log.read_text()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.process.kill()


class Postgres:
    def __init__(self, programs, folder):
        self.programs, self.folder, self.port = programs, folder, free_port()
        self.url = f"postgresql://quizgen@127.0.0.1:{self.port}/postgres"

    def run(self, program, *arguments):
        subprocess.run(
            [self.programs / program, "-D", "data", *arguments],
            cwd=self.folder,
            # It refuses to run as root.
            user=None if os.getuid() else "postgres",
            stdout=subprocess.DEVNULL,
            check=True,
        )

    def start(self):
        self.run("pg_ctl", "-l", "log", "-o", f"-h 127.0.0.1 -p {self.port} -k ''", "start")

    def stop(self, mode):
        self.run("pg_ctl", "-m", mode, "stop")


@contextmanager
def own_postgres():
    initdb = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))
    if not initdb:
        pytest.skip("PostgreSQL's initdb is not installed")
    with TemporaryDirectory() as folder:
        if not os.getuid():
            shutil.chown(folder, "postgres")
        postgres = Postgres(Path(initdb).parent, folder)
        postgres.run("initdb", "-U", "quizgen", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        postgres.start()
        try:
            yield postgres
        finally:
            if Path(folder, "data", "postmaster.pid").exists():
                postgres.stop("immediate")


@contextmanager
def nginx(folder, https_port, http_port, servers):
    """Configured as the guide says. Yields the file of its certificate, which is for localhost."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not (program and shutil.which("openssl")):
        pytest.skip("nginx or openssl is not installed")
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    files = "-addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{request} {files}".split(), cwd=folder, check=True, capture_output=True)
    site = from_the_guide("nginx")
    for theirs, ours in {
        "listen 80": f"listen 127.0.0.1:{http_port}",
        "listen 443": f"listen 127.0.0.1:{https_port}",
        "https://quiz.example.edu": f"https://localhost:{https_port}",
        "quiz.example.edu": "localhost",
        "/etc/ssl/quizgen": str(folder),
        ":8001 ": f":{servers[0].port} ",
        ":8002 ": f":{servers[1].port} ",
    }.items():
        assert theirs in site
        site = site.replace(theirs, ours)
    scratch = "".join(
        f"{one}_temp_path {one};" for one in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}} http {{ {scratch}\n{site} }}"
    )
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            wait_until(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None, (folder / "error.log").read_text()
            yield folder / "fullchain.pem"
        finally:
            process.kill()
