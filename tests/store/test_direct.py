from datetime import UTC, datetime, timedelta, timezone

from sqlalchemy import bindparam, select

from quizgen.store.database import open_database
from quizgen.store.direct import fetch, write
from quizgen.store.schema import courses


def test_values_go_in_and_come_out_as_they_do_through_sqlalchemy(db):
    moment = datetime(2027, 3, 1, 10, 0, 0, 5, tzinfo=timezone(timedelta(hours=1)))
    query = (
        select(*courses.c["name", "secret", "created_at", "time_zone", "practice_open"], courses.c.id + 10)
        .where(courses.c.created_at >= bindparam("since"), courses.c.created_at <= bindparam("since"))
        .order_by(courses.c.id)
    )
    with open_database(db, create=True) as database, database.writing() as connection:
        rows = ({"name": name, "secret": b"\0", "created_at": moment} for name in ("a\0", "'; --"))
        write(connection, courses.insert(), *rows)
        renaming = courses.update().where(courses.c.id == bindparam("which"))
        write(connection, renaming, {"which": 2, "time_zone": "UTC", "practice_open": False})
        in_utc = datetime(2027, 3, 1, 9, 0, 0, 5, tzinfo=UTC)
        expected = [("a\ufffd", b"\0", in_utc, None, True, 11), ("'; --", b"\0", in_utc, "UTC", False, 12)]
        assert list(map(tuple, fetch(connection, query, since=moment))) == expected
        assert connection.execute(query, {"since": moment}).all() == expected
