"""What every kind of part is compiled with, and what it makes for a student."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Protocol

from quizgen.errors import QuizgenError
from quizgen.questions.blocks import Block
from quizgen.questions.filling import Filling, Settings
from quizgen.questions.passages import Passage, passage
from quizgen.questions.question import Part
from quizgen.questions.slots import Scope
from quizgen.questions.solutions import Wanted
from quizgen.questions.specs import CardSpec, TemplateSpec
from quizgen.records import Record
from quizgen.yamlfiles import Document, Place


@dataclass(frozen=True)
class Site:
    """Where a part stands: its template, its place in the file, and the quiz's settings."""

    document: Document
    place: Place
    template: TemplateSpec
    settings: Settings
    scope: Scope

    def inside(self, *steps: str | int) -> "Site":
        return replace(self, place=(*self.place, *steps))

    def blame(self, *steps: str | int) -> AbstractContextManager[None]:
        return self.document.blame(*self.place, *steps)

    def refusal(self, setting: str, message: str) -> QuizgenError:
        return self.document.error((*self.place, setting), message)

    def passage(self, setting: str, text: str, *, in_question: bool, blanks: Sequence[str] = ()) -> Passage:
        with self.blame(setting):
            compiled = passage(text, replace(self.scope, in_question=in_question))
        if compiled.blanks and sorted(compiled.blanks) != sorted(blanks):
            listed = ", ".join(compiled.blanks)
            raise self.refusal(
                setting, f'the boxes in a table ({listed}) must be those of its part\'s "answer".'
            )
        return compiled

    def ask(self, spec: CardSpec, usual: str = "", blanks: Sequence[str] = ()) -> Passage:
        return self.passage("ask", spec.ask or usual, in_question=True, blanks=blanks)

    def explain(self, spec: CardSpec) -> Passage:
        return self.passage("explain", spec.explain, in_question=False)


class Made(Record, frozen=True):
    part: Part
    # The quantities to work out in the solution, with the decimals asked for; then what follows them.
    quantities: Wanted
    explanation: tuple[Block, ...]


class PartMaker(Protocol):
    site: Site
    # For each of its answers.
    points: float

    @property
    def ids(self) -> Sequence[str]: ...

    def make(self, filling: Filling) -> Sequence[Made]: ...
