"""Give each paper what was handed in for it. Nothing is guessed: a doubt refuses the whole batch."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from sqlalchemy import Connection

from quizgen.course.register import Register, name_keys
from quizgen.course.repeats import in_order_sent, merged
from quizgen.errors import QuizgenError
from quizgen.exchange.hand_ins import Batch, HandIn, Refused, listed
from quizgen.exchange.identifiers import slips_of
from quizgen.store.class_marks import Form, forms_on
from quizgen.store.courses import Student
from quizgen.store.papers import Paper
from quizgen.store.quizzes import StoredQuiz
from quizgen.tables import quoted

_PASSED_OVER = "These hold no answers, and were passed over"
_COPIES = "These copies were counted once"
_REPEATS = (
    "These students sent the form more than once. For each part, the last answer that they gave counts, "
    "and the history keeps the others"
)
_MISTYPED = "These have a mistyped id or paper code, and were matched by the rest of the row"
_BY_ID_ALONE = "These have no paper code, so were matched by the student's id or user name alone"


@dataclass
class Matches:
    # Everyone who appears in the batch, in its order, even with a blank row.
    named: dict[Paper, None] = field(default_factory=dict)
    handed_in: dict[Paper, HandIn] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def match_papers(connection: Connection, quiz: StoredQuiz, batch: Batch) -> Matches:
    return _Matching(connection, quiz, batch).run()


class _Matching:
    def __init__(self, connection: Connection, quiz: StoredQuiz, batch: Batch) -> None:
        self.connection, self.quiz, self.batch = connection, quiz, batch
        self.register = Register(connection, quiz)
        self.found: dict[Paper, list[HandIn]] = defaultdict(list)
        self.said: dict[str, list[str]] = defaultdict(list)

    def run(self) -> Matches:
        matches, problems = Matches(), list[str]()
        for hand_in in self.batch.hand_ins:
            if hand_in.is_blank and not (hand_in.student_id or hand_in.paper_code or hand_in.email):
                continue
            try:
                paper = self._paper_for(hand_in)
                matches.named[paper] = None
                if not hand_in.is_blank:
                    placed = self._on_paper(hand_in, paper)
                    self.found[paper].append(placed)
            except QuizgenError as error:
                (self.said[_PASSED_OVER] if hand_in.is_blank else problems).append(
                    f"{hand_in.source}: {error}"
                )
        for paper, theirs in self.found.items():
            try:
                matches.handed_in[paper] = self._counting(paper, theirs) if theirs[1:] else theirs[0]
            except QuizgenError as error:
                problems.append(f"{theirs[-1].source}: {error}")
        if problems:
            raise Refused(problems)
        matches.notes = [f"{heading}:\n{listed(lines)}" for heading, lines in self.said.items()]
        return matches

    def _paper_for(self, hand_in: HandIn) -> Paper:
        paper, slip = self.register.paper_for(hand_in)
        if slip:
            self.said[_MISTYPED].append(f"{hand_in.source}: {quoted(slip)} is taken to be {paper.student}")
        elif not (hand_in.is_blank or hand_in.paper_code or self.register.owns(paper, hand_in.email)):
            self.said[_BY_ID_ALONE].append(hand_in.source)
        return paper

    @cached_property
    def _layouts(self) -> dict[tuple[int, str], Form]:
        return forms_on(self.connection, self.quiz)

    def _on_paper(self, hand_in: HandIn, paper: Paper) -> HandIn:
        """With a title such as "2a" turned into the box that it is on this paper."""
        if not hand_in.by_layout:
            return hand_in
        layouts = [self._layouts[paper.id, item] for item in self.quiz.item_order]
        entries = {}
        for title, entry in hand_in.entries.items():
            columns = hand_in.by_layout.get(title)
            column = next(filter(None, map(columns.get, layouts)), None) if columns else title
            if column and (entry.typed or column not in entries):
                entries[column] = entry
            elif entry.typed:
                raise QuizgenError(
                    f"{quoted(title)} is not on the paper of {paper.student}. Move or clear it."
                )
        return replace(hand_in, entries=entries, by_layout={})

    def _counting(self, paper: Paper, theirs: Sequence[HandIn]) -> HandIn:
        first, from_form = theirs[0], all(one.sent for one in theirs)
        if not (self.batch.copies_expected or from_form):
            raise QuizgenError(f"{paper.student} is also in {first.source}. Keep one row.")
        differing = next((one for one in theirs if one.filled != first.filled), None)
        if not differing:
            self.said[_COPIES] += (f"{one.source} is the same as {first.source}" for one in theirs[1:])
            return first
        others = " and ".join(one.source for one in theirs[:-1])
        if not from_form:
            raise QuizgenError(
                f"{paper.student} also handed in {others}, with different answers. "
                "Remove the one that should not count."
            )
        try:
            caution = self._check_one_sender(paper, theirs)
            in_order = in_order_sent(theirs)
        except QuizgenError as error:
            raise QuizgenError(f"{paper.student} is also in {others}, and {error}") from None
        sources = "; then ".join(one.source for one in in_order)
        self.said[_REPEATS].append(f"{paper.student}: {sources}{caution}")
        return merged(in_order)

    def _check_one_sender(self, paper: Paper, theirs: Sequence[HandIn]) -> str:
        """A classmate who mistypes an id must not replace its owner's work. Returns any caution."""
        addresses = {one.email.casefold() for one in theirs}
        if all(self.register.vouches_for(paper, one) for one in theirs) or (
            all(addresses) and len(addresses) == 1
        ):
            return ""
        advice = "Correct the id, delete a row, or give each of the student's rows their paper code."
        names = {name_keys(one.name)[1] for one in theirs if one.name}
        if len(addresses - {""}) > 1 or len(names) > 1:
            raise QuizgenError(
                f"the rows have different names or addresses, so may be two people's. {advice}"
            )
        for slip in slips_of(paper.student.roster_id):
            if absent := self._absent_by_slip.get(slip):
                raise QuizgenError(f"one may be from {absent}, who has a similar id and no row. {advice}")
        return " (only the id shows that these are from one person)"

    @cached_property
    def _absent_by_slip(self) -> dict[str, Student]:
        absent = (paper.student for paper in self.register.by_code.values() if paper not in self.found)
        return {slip: student for student in absent for slip in slips_of(student.roster_id)}
