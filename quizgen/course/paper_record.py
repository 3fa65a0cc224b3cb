"""All that is known of one paper: what was asked, what was typed and when, and who changed which mark."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from quizgen.course.feedback import MarkedWork, marked_work
from quizgen.exchange.cells import Entry
from quizgen.figures import trimmed
from quizgen.grading.marks import Mark
from quizgen.store import attempts, schema, work
from quizgen.store.attempts import Attempt
from quizgen.store.database import Database
from quizgen.store.papers import Paper, papers_of
from quizgen.store.quizzes import StoredQuiz
from quizgen.store.regrades import Points, Regraded, past_regrades, regrades_of
from quizgen.store.voids import Void, void_history
from quizgen.store.work import Box, Event, Override

STUDENT, QUIZGEN = "The student", "quizgen"


@dataclass(frozen=True, slots=True)
class Happening:
    at: datetime
    who: str
    what: str
    # What was typed, the reason for a mark, or a person's comment.
    words: str = ""
    item: str = ""
    answer: str = ""
    # A first answer or its first mark, as every box has.
    is_routine: bool = False


@dataclass(frozen=True)
class PaperRecord:
    paper: Paper
    # It has no marks until the paper is handed in.
    work: MarkedWork
    attempt: Attempt | None
    # Online, each (item, answer)'s last text and when it was saved.
    saves: dict[tuple[str, str], tuple[str, datetime]]
    events: dict[Box, list[Event]]
    regrades: list[Regraded]
    voids: list[Void]

    def typed_in(self, item: str) -> dict[str, str]:
        """As handed in or, in an attempt that is not yet marked, as last saved."""
        if self.attempt and not self.attempt.marked_at:
            return {answer: text for (its, answer), (text, _) in self.saves.items() if its == item}
        return self.work.typed.get(item, {})

    def override_event(self, item: str, answer: str) -> Event:
        """The newest, of a box that has been overridden."""
        events = self.events[Box(self.paper.id, item, answer)]
        return next(one for one in reversed(events) if isinstance(one.what, Override))

    def worth_as_asked(self, item: str) -> float:
        """A regrade can change a question's points, though nothing else that the student saw."""
        if self.paper.online_attempt and not self.attempt:
            return self.work.questions[item].max_score
        started = self.attempt and self.attempt.started_at
        later = (
            one for one in self.regrades if one.item == item and not (started and one.created_at < started)
        )
        return next((one.before.max_score for one in later), self.work.questions[item].max_score)

    @property
    def happenings(self) -> list[Happening]:
        """Oldest first."""
        regraders = {(one.item, one.created_at): one.author for one in self.regrades}
        found = [
            *self._sitting(),
            *(one for events in self.events.values() for one in self._of_box(events, regraders)),
            *(
                Happening(one.created_at, one.author, _regraded(one.before, one.after), item=one.item)
                for one in self.regrades
            ),
            *(one for void in self.voids for one in _voiding(void, "the question")),
        ]
        return sorted(found, key=lambda one: one.at)

    def _sitting(self) -> Iterator[Happening]:
        if attempt := self.attempt:
            yield Happening(attempt.started_at, STUDENT, "Started the attempt")
            if attempt.ended_at and attempt.ended_by == "clock":
                yield Happening(attempt.ended_at, QUIZGEN, "Submitted it, as time had run out")
            elif attempt.ended_at:
                yield Happening(attempt.ended_at, STUDENT, "Submitted it")

    def _of_box(
        self, events: Sequence[Event], regraders: Mapping[tuple[str, datetime], str]
    ) -> Iterator[Happening]:
        first_marked = next((one for one in events if isinstance(one.what, Mark)), events[-1]).created_at
        for event in events:
            what, at, place = event.what, event.created_at, (event.box.item, event.box.answer)
            is_first, regrader = at <= first_marked, regraders.get((event.box.item, at))
            if isinstance(what, Entry) and place in self.saves:
                yield Happening(self.saves[place][1], STUDENT, "Typed", what.typed, *place, is_first)
            elif isinstance(what, Entry):
                done = "Hand-in withdrawn" if what.reading == "withdrawn" else "Answer stored"
                yield Happening(at, event.source, done, what.typed, *place, is_first)
            elif isinstance(what, Mark):
                done = f"Marked {_out_of(what.score, what.max_score)}"
                done += ", for a person to check" * what.needs_person + ", in a regrade" * bool(regrader)
                yield Happening(at, regrader or QUIZGEN, done, what.feedback, *place, is_first)
            else:
                yield from _overriding(event, what, events, regrader)


def _overriding(
    event: Event, ruling: Override, events: Sequence[Event], regrader: str | None
) -> Iterator[Happening]:
    place, before = (event.box.item, event.box.answer), events[: events.index(event)]
    # Two computers' clocks can put an override before the first mark.
    mark = next(one.what for one in (*reversed(before), *events) if isinstance(one.what, Mark))
    score = _out_of(ruling.score, mark.max_score)
    was_given = any(
        isinstance(one.what, Override)
        and one.superseded_at == event.created_at
        and one.source == ruling.author
        for one in before
    )
    if regrader and was_given:
        yield Happening(
            event.created_at, regrader, f"Scaled the override to {score}, in a regrade", "", *place
        )
    else:
        done = f"Gave {score}"
        if ruling.met is not None:
            credited = "; ".join(one.label for one in mark.criteria if one.id in ruling.met)
            done += f", for: {credited}" if credited else ", with no criterion met"
        yield Happening(event.created_at, ruling.author, done, ruling.comment, *place)
    if event.superseded_at and event.cleared_by:
        yield Happening(event.superseded_at, event.cleared_by, "Cleared the override", "", *place)


def _voiding(void: Void, question: str) -> Iterator[Happening]:
    yield Happening(void.created_at, void.author, f"Made {question} void", void.comment, void.item)
    if void.ended_at and void.ended_by:
        yield Happening(void.ended_at, void.ended_by, f"Ended the void on {question}", item=void.item)


def _regraded(before: Points, after: Points) -> str:
    if before.score is None or after.score is None:
        return "Corrected its marking, before anything was handed in"
    was, now = _out_of(before.score, before.max_score), _out_of(after.score, after.max_score)
    return (
        f"Regraded the question: still {now}" if was == now else f"Regraded the question: {was} became {now}"
    )


def _out_of(score: float, max_score: float) -> str:
    return f"{trimmed(score)} / {trimmed(max_score)}"


def past_corrections(database: Database, quiz: StoredQuiz) -> list[Happening]:
    """The quiz's regrades and voids, newest first."""
    with database.reading() as connection:
        regrades, voids = past_regrades(connection, quiz), void_history(connection, quiz)
    numbers = {item: str(number) for number, item in enumerate(quiz.item_order, 1)}
    found = [one for void in voids for one in _voiding(void, f"question {numbers[void.item]}")]
    for regrade in regrades:
        which = [numbers[item] for item in numbers if item in regrade.items]
        done = f"Regraded question{'s' * (len(which) > 1)} {', '.join(which)}"
        found.append(
            Happening(
                regrade.created_at,
                regrade.author,
                f"{done} on {regrade.papers:,} paper{'s' * (regrade.papers > 1)}",
            )
        )
    return sorted(found, key=lambda one: one.at)[::-1]


def paper_record(database: Database, quiz: StoredQuiz, paper_id: int) -> PaperRecord | None:
    """None if it is not one of this quiz's papers."""
    with database.reading() as connection:
        found = papers_of(connection, quiz, schema.papers.c.id == paper_id)
        if not found:
            return None
        return PaperRecord(
            *next(marked_work(connection, quiz, found)),
            attempts.attempt_on(connection, paper_id),
            attempts.last_saves(connection, paper_id),
            work.history(connection, paper_id),
            regrades_of(connection, paper_id),
            void_history(connection, quiz),
        )
