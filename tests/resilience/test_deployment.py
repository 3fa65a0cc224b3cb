"""The guide's deployment: two processes on one PostgreSQL, behind nginx with TLS."""

import re
import ssl
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import httpx2
import pytest
from sqlalchemy import func, select

from quizgen.course.standing import GRACE
from quizgen.store.database import open_database
from quizgen.store.schema import quizzes
from quizgen.store.web_schema import attempts
from tests.resilience.exam import Browser, Hall, set_exam
from tests.resilience.processes import TIMES, succeed
from tests.resilience.servers import Server, free_port, from_the_guide, nginx, wait_until

PASSWORD = "three unrelated words"
WAITING_FOR_THE_QUIZ = (
    "SELECT count(DISTINCT pid) FROM pg_locks "
    "WHERE relation = 'quizzes'::regclass AND cardinality(pg_blocking_pids(pid)) > 0"
)


@pytest.fixture
def site(postgres_url, tmp_path, monkeypatch):
    """The processes start together, on an empty database."""
    monkeypatch.chdir(tmp_path)
    https, http = free_port(), free_port()
    monkeypatch.setenv("QUIZGEN_DB", postgres_url)
    monkeypatch.setenv("QUIZGEN_URL", url := f"https://localhost:{https}")
    with (
        Server(tmp_path / "first.log") as first,
        Server(tmp_path / "second.log") as second,
        nginx(tmp_path, https, http, [first, second]) as certificate,
    ):
        first.wait()
        second.wait()
        trust = ssl.create_default_context(cafile=certificate)
        yield SimpleNamespace(url=url, plain=f"http://localhost:{http}", trust=trust, servers=[first, second])
    assert "Traceback" not in first.said + second.said


@contextmanager
def visitor(site, address="127.0.0.1"):
    with Browser(
        site.url, transport=httpx2.HTTPTransport(verify=site.trust, local_address=address)
    ) as browser:
        browser.get("/teach/sign-in")
        yield browser


def test_a_process_killed_mid_exam_loses_no_answer_and_the_deadline_marks_each_attempt_once(
    site, postgres_url
):
    hall = Hall(site.url, set_exam(students=10), hands_in=False, verify=site.trust)
    with open_database(postgres_url) as database, hall.sitting():
        for turn in range(TIMES // 5 or 1):
            victim = site.servers[turn % 2]
            victim.process.kill()
            hall.wait_for_saves(30)
            victim.start().wait()
        # Marking needs the quiz's row. It is held until both processes wait for it, so they go together.
        with database.writing() as holding:
            holding.execute(select(quizzes).with_for_update())
            # The grace ends for everyone at once, in the midst of their saves.
            with database.writing() as connection:
                connection.execute(select(attempts).order_by(attempts.c.paper_id).with_for_update())
                deadline = datetime.now(UTC) - GRACE + timedelta(seconds=0.3)
                connection.execute(attempts.update().values(deadline=deadline))
            hall.wait_for_the_end()
            wait_until(lambda: holding.exec_driver_sql(WAITING_FOR_THE_QUIZ).scalar() >= 2)

        def marked():
            with database.reading() as connection:
                return connection.scalar(select(func.count(attempts.c.marked_at)))

        wait_until(lambda: marked() == 10)
    assert len(hall.assert_nothing_lost(postgres_url)) == 10


def test_the_app_is_right_behind_the_proxy(site):
    said = "".join(server.said for server in site.servers)
    assert said.count("Created the database") == 1
    used, other = re.findall(rf"{site.url}(/teach/link/\S+)", said)
    account = {"email": "ada@example.edu", "name": "Ada", "password": PASSWORD, "again": PASSWORD}
    with visitor(site) as ada:
        assert ada.get(f"{site.plain}/teach?a=1").headers["location"] == f"{site.url}/teach?a=1"
        assert ada.get("/teach/").headers["location"] == f"{site.url}/teach"
        assert ada.get("/teach", headers={"Host": "elsewhere.example"}).status_code == 400
        for origin in ("https://elsewhere.example", site.url.replace("https", "http")):
            forged = ada.post(used, data={"csrf": ada.token(), **account}, headers={"Origin": origin})
            assert forged.status_code == 403
        made = ada.send_form(used, **account)
        assert re.fullmatch("__Host-quizgen_staff=.*HttpOnly.*Secure", made.headers["set-cookie"])
        assert "max-age" in made.headers["strict-transport-security"]
        # nginx takes the processes in turn.
        assert [ada.get("/teach").status_code for _ in range(4)] == [200] * 4
        assert [ada.get(other).status_code for _ in range(2)] == [410] * 2
        too_large = ada.post("/teach/password", content=b"x" * 1_500_000)
        assert too_large.status_code == 413 and "1 MB" in too_large.text

    with visitor(site, "127.0.0.2") as guesser, visitor(site, "127.0.0.3") as ada:
        replies = []
        while replies[-2:] != [429, 429]:
            assert len(replies) < 2 * 8 + 6
            guesser.headers["X-Forwarded-For"] = f"127.0.1.{len(replies)}"
            replies.append(
                guesser.send_form("/teach/sign-in", email=account["email"], password="x").status_code
            )
        assert ada.send_form("/teach/sign-in", **account).status_code == 303


def test_an_exam_moves_from_sqlite_to_postgresql_and_goes_on(postgres_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    codes = set_exam(students=3)
    with Server(tmp_path / "log") as server, Hall(server.url, codes).sitting() as hall:
        hall.wait_for_saves(30)
        server.process.kill()
        for line in from_the_guide("sh").splitlines():
            succeed(line.removeprefix("quizgen ").replace("postgresql:///quizgen", f"'{postgres_url}'"))
        monkeypatch.setenv("QUIZGEN_DB", postgres_url)
        server.start().wait()
        handed_in = sum(len(student.handed_in) for student in hall.students)
        hall.wait_until(lambda: sum(len(student.handed_in) for student in hall.students) > handed_in + 3)
    hall.assert_nothing_lost(postgres_url)
