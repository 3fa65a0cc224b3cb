import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from sqlalchemy import event, select

from quizgen.errors import QuizgenError
from quizgen.store.database import open_database
from quizgen.store.group_commit import GroupCommitDatabase
from quizgen.store.schema import courses


@pytest.fixture
def database(tmp_path):
    with open_database(str(tmp_path / "marks.db"), create=True) as opened:
        shared = GroupCommitDatabase(opened.address)
    yield shared
    shared.engine.dispose()


def names(database):
    with database.reading() as connection:
        return set(connection.scalars(select(courses.c.name)))


def add(database, name, then=lambda connection: None):
    """Whether another connection can see the row as soon as the write returns."""
    with database.writing() as connection:
        connection.execute(courses.insert().values(name=name, secret=b"", created_at=datetime.now(UTC)))
        then(connection)
    return name in names(database)


def in_one_group(database, *later):
    """The outcomes of a first writer, and of those that queue behind it."""
    with ThreadPoolExecutor(len(later) + 1) as pool:
        queued = []

        def let_others_queue(connection):
            queued.extend(pool.submit(add, database, *one) for one in later)
            while len(database._queue) < len(later):
                time.sleep(0.001)

        first = pool.submit(add, database, "first", let_others_queue)
        first.exception()
    return first, *queued


def test_writers_that_queue_share_a_commit_and_return_only_after_it(database):
    commits = []
    event.listen(
        database.engine, "commit", lambda one: one.get_execution_options().get("writes") and commits.append(1)
    )
    assert all(one.result() for one in in_one_group(database, *((str(number),) for number in range(8))))
    assert len(commits) == 1


def test_a_writer_that_fails_is_undone_alone(database):
    _, failed, _ = in_one_group(database, ("bad", lambda connection: 1 / 0), ("good",))
    assert isinstance(failed.exception(), ZeroDivisionError)
    assert names(database) == {"first", "good"}


def test_when_the_disk_fills_nobody_is_told_that_lost_work_was_stored(database):
    def fill_the_disk(connection):
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        try:
            connection.execute(
                courses.insert().values(name="big", secret=bytes(10**6), created_at=datetime.now(UTC))
            )
        finally:
            connection.exec_driver_sql("PRAGMA max_page_count = 1000000")

    first, full = in_one_group(database, ("full", fill_the_disk))
    with pytest.raises(QuizgenError, match="disk is full"):
        full.result()
    assert ("first" in names(database)) == (first.exception() is None)
    assert add(database, "afterwards")


def test_a_failed_commit_fails_the_whole_group(database):
    def break_a_key(connection):
        connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
        connection.exec_driver_sql("INSERT INTO course_roles VALUES (98, 99, 'marker')")

    assert all(
        isinstance(one.exception(), QuizgenError) for one in in_one_group(database, ("second", break_a_key))
    )
    assert names(database) == set()
    assert add(database, "afterwards")


def test_a_nested_write_fails_instead_of_stopping_every_writer(database):
    with pytest.raises(RuntimeError, match="inside writing"):
        add(database, "outer", lambda connection: add(database, "inner"))
    assert add(database, "afterwards")


def test_a_writer_that_loses_the_connection_fails_its_group_and_holds_up_nobody(database):
    def be_killed(connection):
        # This is what SQLAlchemy does when a thread is interrupted during a statement.
        connection.invalidate()
        raise SystemExit

    first, killed = in_one_group(database, ("killed", be_killed))
    assert isinstance(first.exception(), QuizgenError)
    assert isinstance(killed.exception(), SystemExit)
    assert add(database, "afterwards")
    assert names(database) == {"afterwards"}


def test_a_stream_of_failing_writers_cannot_put_a_commit_off_for_ever(database):
    stored = []

    def fail(connection):
        stored.append("first" in names(database))
        raise QuizgenError("Refused.")

    in_one_group(database, *((str(number), fail) for number in range(80)))
    assert stored[-1]


def test_a_reused_reader_has_one_view_each_time_and_a_fresh_one_the_next(database):
    for earlier, name in enumerate(("a", "b", "c")):
        with database.reading() as connection:
            before = connection.scalars(select(courses.c.name)).all()
            assert add(database, name)
            assert connection.scalars(select(courses.c.name)).all() == before
        assert len(before) == earlier
        with pytest.raises(QuizgenError, match="no such table"), database.reading() as connection:
            connection.exec_driver_sql("SELECT * FROM nowhere")


def test_closing_leaves_everything_in_the_one_file(database, tmp_path):
    assert add(database, "a")
    database.engine.dispose()
    assert not (tmp_path / "marks.db-wal").exists()
