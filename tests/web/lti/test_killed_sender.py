"""Real servers share a database, and the one that is sending marks is killed."""

from contextlib import ExitStack
from datetime import UTC, datetime
from threading import Event

import pytest
from sqlalchemy import select

from quizgen.store.lti_schema import lti_platforms, lti_scores
from tests.resilience.processes import PATIENCE_SECONDS
from tests.resilience.servers import Server, wait_until
from tests.web.conftest import Clock
from tests.web.lti.peer import User


@pytest.fixture
def clock():
    """The servers keep real time."""
    return Clock(datetime.now(UTC))


@pytest.mark.parametrize("db", ["postgres"], indirect=True)
def test_each_mark_counts_once_when_its_sender_is_killed_before_hearing_back(
    db, term, peer, database, tmp_path
):
    for number in range(5):
        term.sit(User(f"u{number}", email=f"u{number}@example.edu"))
        term.give(number + 1, f"u{number}@example.edu")
    is_killed = Event()
    peer.mishaps["scores"] = [
        lambda truly: truly(),
        lambda truly: truly() and is_killed.wait(PATIENCE_SECONDS) and None,
    ]

    def states():
        with database.reading() as connection:
            return sorted(connection.scalars(select(lti_scores.c.state)))

    with ExitStack() as running:
        running.callback(is_killed.set)
        sender = running.enter_context(Server(tmp_path / "sender"))
        wait_until(lambda: len(peer.applied) == 2)
        sender.process.kill()
        is_killed.set()
        others = [running.enter_context(Server(tmp_path / name)) for name in "ab"]
        for one in others:
            one.wait()
        assert states() == ["delivered", "new", "new", "new", "unconfirmed"] and len(peer.posted) == 2
        # In place of waiting some minutes for the dead one's turn to run out.
        with database.writing() as connection:
            connection.execute(lti_platforms.update().values(courier_until=datetime.now(UTC)))
        term.try_again()
        wait_until(lambda: states() == ["delivered"] * 5)
    assert peer.gradebook == {("1", f"u{number}"): 10 * (number + 1) for number in range(5)}
    # The one that was in flight is repeated word for word, which the platform refuses. No other is.
    assert len(peer.applied) == 5 and len(peer.posted) == 6 and peer.posted.count(peer.posted[1]) == 2
    assert not any("Traceback" in one.said for one in others)
