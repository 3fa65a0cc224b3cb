"""Decide whose paper each row or file answers. Nothing is guessed: a doubt refuses the whole batch."""

from collections import defaultdict
from dataclasses import dataclass, field

from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.exchange.hand_ins import Batch, HandIn, Refused, listed
from quizgen.exchange.identifiers import could_be, loose_id, tidy_paper_code
from quizgen.store.columns import storable
from quizgen.store.courses import Student, students_of
from quizgen.store.papers import Paper, handed_out, papers_of, quiz_of_code
from quizgen.store.quizzes import StoredQuiz
from quizgen.tables import header_key, quoted


@dataclass
class Matches:
    # Everyone who appears in the batch, in its order, even with a blank row.
    named: dict[Paper, None] = field(default_factory=dict)
    handed_in: dict[Paper, HandIn] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def match_papers(connection: Connection, quiz: StoredQuiz, batch: Batch) -> Matches:
    register = _Register(connection, quiz)
    matches = Matches()
    problems: list[str] = []
    passed_over: list[str] = []
    copies: list[str] = []
    for hand_in in batch.hand_ins:
        if hand_in.is_blank and not (hand_in.student_id or hand_in.paper_code):
            continue
        try:
            paper = register.paper_for(hand_in)
            register.check_name(hand_in.name, paper.student)
        except QuizgenError as error:
            (passed_over if hand_in.is_blank else problems).append(f"{hand_in.source}: {error}")
            continue
        matches.named[paper] = None
        if hand_in.is_blank or (first := matches.handed_in.setdefault(paper, hand_in)) is hand_in:
            continue
        if not batch.copies_expected:
            problems.append(f"{hand_in.source}: {paper.student} is also in {first.source}. Keep one row.")
        elif _filled(first) == _filled(hand_in):
            copies.append(f"{hand_in.source} is the same as {first.source}")
        else:
            problems.append(
                f"{hand_in.source}: {paper.student} also handed in {first.source}, with different answers. "
                "Remove the one that should not count."
            )
    if problems:
        raise Refused(problems)
    uncoded = [one.source for one in matches.handed_in.values() if not one.paper_code]
    for heading, lines in (
        ("These hold no answers, and were passed over", passed_over),
        ("These copies were counted once", copies),
        ("These have no paper code, so were matched by the student's id alone", uncoded),
    ):
        if lines:
            matches.notes.append(f"{heading}:\n{listed(lines)}")
    return matches


def _filled(hand_in: HandIn) -> dict[str, str]:
    return {column: entry.typed for column, entry in hand_in.entries.items() if entry.typed}


def _name_keys(name: str) -> tuple[str, str]:
    """A name without its case, accents and punctuation; then with its words in any order, too."""
    words = sorted(map(header_key, name.replace(",", " ").split()))
    return header_key(name), " ".join(["", *words])


class _Register:
    def __init__(self, connection: Connection, quiz: StoredQuiz) -> None:
        self.connection, self.quiz = connection, quiz
        self.by_code = {paper.code: paper for paper in handed_out(connection, quiz)}
        self.online = {paper.code for paper in papers_of(connection, quiz) if paper.online_attempt}
        self.by_id: dict[str, list[Paper]] = defaultdict(list)
        for paper in self.by_code.values():
            self.by_id[loose_id(paper.student.roster_id)].append(paper)
        self.by_name = {
            key: student
            for student in students_of(connection, quiz.course)
            for key in _name_keys(student.name)
        }

    def check_name(self, name: str, owner: Student) -> None:
        """A nickname or a slip does no harm. A classmate's name means that the row is in doubt."""
        for key, own in zip(_name_keys(name), _name_keys(owner.name), strict=True):
            if key == own or not name:
                return
            if other := self.by_name.get(key):
                raise QuizgenError(
                    f"the name is that of {other}, but the id or paper code is that of {owner}. "
                    "Correct whichever is wrong, and check that the columns were not sorted apart."
                )

    def paper_for(self, hand_in: HandIn) -> Paper:
        code, typed_id = tidy_paper_code(storable(hand_in.paper_code)), storable(hand_in.student_id)
        if not code:
            return self._by_id_alone(typed_id, hand_in.name)
        paper = self.by_code.get(code)
        if paper and (not typed_id or could_be(typed_id, paper.student.roster_id)):
            return paper
        if code in self.online:
            raise QuizgenError(
                f'the paper {code} is answered online. To change a mark, use "quizgen override".'
            )
        if typed_id and loose_id(typed_id) not in self.by_id:
            whose = (
                f"The paper {code} is that of {paper.student}."
                if paper
                else "Check the id, the quiz and the course."
            )
            raise QuizgenError(f"no student {quoted(typed_id)} has a paper for this quiz. {whose}")
        if paper:
            raise QuizgenError(
                f"the paper {code} was issued to {paper.student}, not to {quoted(typed_id)}. "
                "Check that the columns were not sorted apart."
            )
        raise QuizgenError(self._why_not_in_force(code))

    def _why_not_in_force(self, code: str) -> str:
        issued_for = quiz_of_code(self.connection, code)
        if issued_for is None:
            return (
                f"no paper has the code {quoted(code)}. It is mistyped, or was issued from another database."
            )
        if issued_for == (self.quiz.course.name, self.quiz.name):
            return f"the paper {code} was withdrawn when the quiz was reissued. Use the new paper."
        return f'the paper {code} belongs to another quiz: "{issued_for[1]}" in the course "{issued_for[0]}".'

    def _by_id_alone(self, typed_id: str, name: str) -> Paper:
        if not typed_id:
            raise QuizgenError("there are answers, but no student id or paper code. Add them.")
        fitting = self.by_id.get(loose_id(typed_id), [])
        if not fitting:
            raise QuizgenError(
                f"no student {quoted(typed_id)} has a paper for this quiz. Check the id, or add the code."
            )
        if len(fitting) > 1:
            # "7" may be what is left of "007", so an exact match counts only if it is like "007".
            intact = [one for one in fitting if one.student.roster_id == typed_id != loose_id(typed_id)]
            narrowed = intact or [one for one in fitting if one.student.name.casefold() == name.casefold()]
            if len(narrowed) != 1:
                candidates = " or ".join(str(one.student) for one in fitting)
                raise QuizgenError(f"the id {quoted(typed_id)} could be {candidates}. Add the paper code.")
            fitting = narrowed
        if self.quiz.issue > 1:
            raise QuizgenError(
                "the quiz was reissued, so only the paper code tells which paper this answers. Add it."
            )
        return fitting[0]
