"""Carry marks to one platform, one at a time. Of several processes, only the one whose turn it is does so."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import Connection

from quizgen.course import lti_links
from quizgen.course.lti_owed import Owed, delivery_of, digest_of, needing_to_be_sent, owed_to
from quizgen.lti.gateway import Gateway, PlatformError, Unavailable
from quizgen.lti.scores import Posting, next_stamp, post_score
from quizgen.store import lti_courses, lti_outbox
from quizgen.store.database import Database
from quizgen.store.lti_courses import Context, CourseLink
from quizgen.store.lti_outbox import Cell
from quizgen.store.lti_people import enrolled_where
from quizgen.store.quizzes import quiz_with_id

# Longer than all the calls for one mark can take. A process that is killed holds up the others this long.
TURN = timedelta(minutes=4)
SHORTEST_WAIT, LONGEST_WAIT = timedelta(seconds=5), timedelta(minutes=5)
# A quiz is looked at again after this share of the time since it last changed.
_SHARE_OF_QUIET = 1 / 20
# And looking takes no more than this share of the time, however large its class.
_SHARE_OF_WORK = 1 / 20
# A gradebook is read again after this share of the time since an instructor came in from its course.
_SHARE_OF_ABSENCE = 1 / 4
_SOONEST_READING, _LATEST_READING = timedelta(seconds=30), timedelta(hours=6)


@dataclass(frozen=True, slots=True)
class _Watch:
    changed_at: datetime
    look_at: datetime


class Courier:
    def __init__(self, database: Database, platform_id: int, clock: Callable[[], datetime]) -> None:
        self._database, self._platform_id, self._clock = database, platform_id, clock
        self._name = secrets.token_hex(8)
        self._turn_taken_at: datetime | None = None
        self._watches: dict[int, _Watch] = {}
        self._gradebooks_read_at: dict[int, datetime] = {}
        self._failures = 0
        # One column that is out of order must not keep the others' marks behind its own.
        self._failing_links: set[int] = set()

    def find_columns(self, gateway: Gateway) -> None:
        """In one course's gradebook at most, so that marks do not wait long."""
        now = self._clock()
        with self._database.reading() as connection:
            if lti_outbox.is_paused(connection, self._platform_id, now):
                return
            contexts = lti_courses.contexts_where(connection, platform_id=self._platform_id)
        due = [one for one in contexts if one.columns_scope and self._is_due_for_reading(one, now)]
        if due and self._has_turn():
            context = max(due, key=lambda one: one.staff_seen_at or now)
            self._gradebooks_read_at[context.course.id] = now
            # A launch tells of a column too, and an instructor who asks for one is shown the reason.
            with suppress(PlatformError):
                lti_links.find_columns(self._database, gateway, context, now)

    def find_changes(self) -> None:
        """Make due each mark that differs from what was sent."""
        with self._database.reading() as connection:
            links = lti_courses.links_for_marks(connection, self._platform_id)
        for link in links:
            now, watch = self._clock(), self._watches.get(link.id)
            if watch and link.compared and now < watch.look_at:
                continue
            if not self._has_turn():
                return
            began = time.thread_time()
            changed_at = now if self._compare(link, now) or not watch else watch.changed_at
            wait = min(max((now - changed_at) * _SHARE_OF_QUIET, SHORTEST_WAIT), LONGEST_WAIT)
            rest = timedelta(seconds=time.thread_time() - began) / _SHARE_OF_WORK
            self._watches[link.id] = _Watch(changed_at, now + max(wait, rest))

    def send_next(self, gateway: Gateway) -> bool:
        """False if nothing is due. A mark is worked out afresh here, so a stale one is never sent."""
        now = self._clock()
        with self._database.reading() as connection:
            if lti_outbox.is_paused(connection, self._platform_id, now):
                return False
            cell = lti_outbox.next_due(connection, self._platform_id, now, last=self._failing_links)
            if not (cell and lti_outbox.is_free_for(connection, self._platform_id, self._name, now)):
                return False
            line_item, owed = _errand(connection, cell, now)
        sending = _about_to_send(cell, owed, now) if line_item and owed else None
        with self._database.writing() as connection:
            if not self._take_turn(connection):
                return False
            idle = None if cell.state == "new" else replace(cell, due_at=None)
            is_ours = lti_outbox.replace_cell(connection, cell, sending or idle)
            if owed and owed.hold:
                # The hold may be lifted again before the next look, leaving no trace in the digest.
                lti_courses.update_link(connection, cell.link_id, compared=None)
        if is_ours and sending and line_item and owed and owed.subject and sending.stamp:
            posting = Posting(owed.subject, sending.score, sending.out_of, sending.stamp, cell.state == "new")
            self._send(gateway, line_item, posting, sending)
        return True

    def retire(self) -> None:
        if self._turn_taken_at:
            with self._database.writing() as connection:
                lti_outbox.end_turn(connection, self._platform_id, self._name)

    def _is_due_for_reading(self, context: Context, now: datetime) -> bool:
        read_at = self._gradebooks_read_at.get(context.course.id)
        wait = (now - context.staff_seen_at) * _SHARE_OF_ABSENCE if context.staff_seen_at else _LATEST_READING
        return read_at is None or now >= read_at + min(max(wait, _SOONEST_READING), _LATEST_READING)

    def _compare(self, link: CourseLink, now: datetime) -> bool:
        """Whether anything had changed."""
        assert link.quiz_id
        with self._database.reading() as connection:
            quiz = quiz_with_id(connection, link.quiz_id)
            digest = digest_of(connection, quiz, now)
            context = lti_courses.context_where(connection, course_id=link.course_id)
            if digest == link.compared or context is None:
                return False
            due = needing_to_be_sent(delivery_of(connection, context, link, quiz, now))
        with self._database.writing() as connection:
            if lti_courses.link_with_id(connection, link.id) == link:
                lti_courses.update_link(connection, link.id, compared=digest)
                lti_outbox.make_due(connection, link, due, now)
        return True

    def _send(self, gateway: Gateway, line_item: str, posting: Posting, cell: Cell) -> None:
        paused_until = None
        try:
            post_score(gateway, line_item, posting)
            outcome = replace(cell, state="delivered", tries=0, problem="", due_at=None)
        except Unavailable as error:
            wait = max(_backing_off(self._failures), timedelta(seconds=error.retry_after))
            outcome, paused_until = replace(cell, problem=str(error)), self._clock() + wait
        except PlatformError as error:
            outcome = replace(cell, state="refused", problem=str(error).strip(), due_at=None)
        if paused_until:
            self._failures += 1
            self._failing_links.add(cell.link_id)
        else:
            self._failures = 0
            self._failing_links.discard(cell.link_id)
        with self._database.writing() as connection:
            # Whoever has taken over will repeat the mark, and learn for themselves how it went.
            if not self._take_turn(connection):
                return
            if paused_until:
                lti_outbox.pause_platform(connection, self._platform_id, paused_until)
            lti_outbox.replace_cell(connection, cell, outcome)

    def _has_turn(self) -> bool:
        """It is renewed only now and then, so that a quiet site seldom writes."""
        now = self._clock()
        if self._turn_taken_at and now < self._turn_taken_at + TURN / 2:
            return True
        with self._database.reading() as connection:
            if not lti_outbox.is_free_for(connection, self._platform_id, self._name, now):
                return False
        with self._database.writing() as connection:
            return self._take_turn(connection)

    def _take_turn(self, connection: Connection) -> bool:
        now = self._clock()
        is_ours = lti_outbox.take_turn(connection, self._platform_id, self._name, now, now + TURN)
        self._turn_taken_at = now if is_ours else None
        return is_ours


def _errand(connection: Connection, cell: Cell, now: datetime) -> tuple[str | None, Owed | None]:
    """Where the cell's mark goes, and what it is now."""
    link = lti_courses.link_with_id(connection, cell.link_id)
    context = link and lti_courses.context_where(connection, course_id=link.course_id)
    student = context and enrolled_where(connection, context.course, id=cell.student_id)
    if not (link and link.quiz_id and context and student):
        return None, None
    (owed,) = owed_to(connection, context, quiz_with_id(connection, link.quiz_id), now, student)
    return link.line_item, owed


def _about_to_send(cell: Cell, owed: Owed, now: datetime) -> Cell | None:
    """None if there is nothing to send after all."""
    is_same = owed.is_in(cell)
    if owed.hold or (is_same and cell.state in ("new", "delivered")):
        return None
    is_repeat = is_same and cell.state == "unconfirmed"
    stamp, tries = (cell.stamp, cell.tries + 1) if is_repeat else (next_stamp(cell.stamp, now), 1)
    # Until it is confirmed it goes behind the others, in case a failure is its own fault.
    again_at = now + _backing_off(tries)
    return replace(
        cell,
        state="unconfirmed",
        score=owed.score,
        out_of=owed.out_of,
        stamp=stamp,
        tries=tries,
        due_at=again_at,
    )


def _backing_off(failures: int) -> timedelta:
    return min(SHORTEST_WAIT * (1 << min(failures, 10)), LONGEST_WAIT)
