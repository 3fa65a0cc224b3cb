"""Whose paper a row or file answers: by its paper code, student id or email address, never by name."""

import re
from collections import defaultdict

from sqlalchemy import Connection

from quizgen.errors import QuizgenError
from quizgen.exchange.hand_ins import HandIn
from quizgen.exchange.identifiers import could_be, loose_id, tidy_paper_code
from quizgen.store.columns import storable
from quizgen.store.courses import Student, students_of
from quizgen.store.identities import identities_in
from quizgen.store.papers import Paper, papers_of, quiz_of_code
from quizgen.store.quizzes import StoredQuiz
from quizgen.tables import header_key, quoted

# Here anyone can choose the part before the "@", so it is nobody's user name.
_PRIVATE_ADDRESS = re.compile(
    r"@(?:g(?:oogle)?mail|outlook|hotmail|live|yahoo|icloud|proton(?:mail)?|gmx|qq)\.\w+(?:\.\w\w)?$"
)


def name_keys(name: str) -> tuple[str, str]:
    """A name without its case, accents and punctuation; then with its words in any order, too."""
    words = sorted(map(header_key, name.replace(",", " ").split()))
    return header_key(name), " ".join(["", *words])


class Register:
    def __init__(self, connection: Connection, quiz: StoredQuiz) -> None:
        self.connection, self.quiz = connection, quiz
        papers = papers_of(connection, quiz)
        self.by_code = {paper.code: paper for paper in papers if not paper.online_attempt}
        self.online = {paper.code for paper in papers if paper.online_attempt}
        self.by_email: dict[str, list[Paper]] = defaultdict(list)
        self.by_id: dict[str, list[Paper]] = defaultdict(list)
        self.by_login: dict[str, list[Paper]] = defaultdict(list)
        identities = identities_in(connection, quiz.course)
        for paper in self.by_code.values():
            logins = (identities[paper.student.id].get(kind, "") for kind in ("Username", "SIS Login ID"))
            for login in {one.casefold() for one in (paper.student.roster_id, *logins) if one}:
                self.by_login[login].append(paper)
            self.by_id[loose_id(paper.student.roster_id)].append(paper)
            if paper.student.email:
                self.by_email[paper.student.email.casefold()].append(paper)
        self.by_name = {
            key: student
            for student in students_of(connection, quiz.course)
            for key in name_keys(student.name)
        }

    def paper_for(self, hand_in: HandIn) -> tuple[Paper, str]:
        """Also any id or code that a student mistyped into a form, and that the rest of the row outweighs."""
        code, typed_id = tidy_paper_code(storable(hand_in.paper_code)), storable(hand_in.student_id)
        users = [] if loose_id(typed_id) in self.by_id else self._holders(typed_id)
        address = hand_in.email or (typed_id if users or "@" in typed_id else "")
        if len(users) == 1:
            typed_id = users[0].student.roster_id
        owners = self._holders(address)
        owner, slip = owners[0] if len(owners) == 1 else None, ""
        if hand_in.sent and (certain := self.by_code.get(code) or owner):
            is_theirs = could_be(typed_id, certain.student.roster_id) or self.owns(certain, typed_id)
            if not is_theirs and loose_id(typed_id) not in self.by_id:
                slip, typed_id = typed_id, ""
            if code not in self.by_code and self.quiz.issue == 1 and not quiz_of_code(self.connection, code):
                slip, code = slip or hand_in.paper_code, ""
        if owner and not (typed_id or code):
            typed_id = owner.student.roster_id
        elif address and not (typed_id or code):
            whose = " and ".join(str(one.student) for one in owners) or "nobody who has a paper for this quiz"
            raise QuizgenError(f"{quoted(address)} is the address of {whose}. Add an id, or delete the row.")
        paper = self._by_code(code, typed_id) if code else self._by_id_alone(typed_id, hand_in.name, owner)
        if owners and paper not in owners:
            raise QuizgenError(
                f"the email address is that of {owners[0].student}, but the id or paper code is that of "
                f"{paper.student}. Correct whichever is wrong."
            )
        self._check_name(hand_in.name, paper.student)
        self._check_others(hand_in, paper)
        return paper, slip

    def _holders(self, address: str) -> list[Paper]:
        """Canvas and Blackboard list user names but no addresses, and a university's are made of them."""
        text = address.casefold()
        login = text if _PRIVATE_ADDRESS.search(text) else text.partition("@")[0]
        return self.by_email.get(text) or self.by_login.get(text) or self.by_login.get(login, [])

    def _check_others(self, hand_in: HandIn, paper: Paper) -> None:
        for text in hand_in.also_named:
            coded = self.by_code.get(tidy_paper_code(text))
            others = [coded] if coded else self.by_id.get(loose_id(text)) or self._holders(text)
            if others and paper not in others:
                raise QuizgenError(
                    f"the row names both {paper.student} and, as {quoted(text)}, {others[0].student}. "
                    "Correct it, or delete the column that is not about the sender."
                )

    def owns(self, paper: Paper, address: str) -> bool:
        return self.by_email.get(address.casefold()) == [paper]

    def vouches_for(self, paper: Paper, hand_in: HandIn) -> bool:
        """Whether anything shows that its id is not a classmate's slip."""
        return (
            tidy_paper_code(hand_in.paper_code) == paper.code
            or self.owns(paper, hand_in.email)
            or "@" in hand_in.student_id
        )

    def _check_name(self, name: str, owner: Student) -> None:
        """A nickname or a slip does no harm. A classmate's name means that the row is in doubt."""
        for key, own in zip(name_keys(name), name_keys(owner.name), strict=True):
            if key == own or not name:
                return
            if other := self.by_name.get(key):
                raise QuizgenError(
                    f"the name is that of {other}, but the id or paper code is that of {owner}. "
                    "Correct whichever is wrong, and check that the columns were not sorted apart."
                )

    def _by_code(self, code: str, typed_id: str) -> Paper:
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

    def _by_id_alone(self, typed_id: str, name: str, by_email: Paper | None) -> Paper:
        if not typed_id:
            raise QuizgenError("there are answers, but no student id or paper code. Add them.")
        fitting = self.by_id.get(loose_id(typed_id), [])
        if not fitting:
            raise QuizgenError(
                f"no student {quoted(typed_id)} has a paper for this quiz. "
                "Check the id, add the code, or delete the row."
            )
        if by_email and by_email in fitting:
            fitting = [by_email]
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
