"""Papers kept ready to show, since a class that starts together cannot wait for each to be laid out."""

import zlib
from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass
from threading import Lock

from markupsafe import Markup

from quizgen.course.papers import thawed
from quizgen.questions.question import Answer, Question
from quizgen.render.blocks import inline_html
from quizgen.render.evidence import with_subscripts
from quizgen.render.readback import BoxKind, reads_as
from quizgen.render.wording import lettered_options, lettered_parts
from quizgen.store.attempts import Draft, fingerprint
from quizgen.store.database import Database
from quizgen.store.papers import frozen_questions
from quizgen.store.quizzes import quiz_with_id
from quizgen.web.templating import environment

MOST_KEPT = 3_000


@dataclass(frozen=True, slots=True)
class BoxOutline:
    # ITEM.ANSWER
    name: str
    label: str
    is_long: bool
    reads_as: BoxKind | None
    options: dict[str, Markup]


@dataclass(frozen=True, slots=True)
class QuestionOutline:
    title: str
    max_score: float
    # Each part's letter, which is empty for an only part, and its boxes.
    parts: tuple[tuple[str, tuple[BoxOutline, ...]], ...]


@dataclass(frozen=True, slots=True)
class Prepared:
    """It holds no key, and nothing that a student typed."""

    outline: dict[str, QuestionOutline]
    # By ITEM.ANSWER, such as "Question 2 (a), Slope".
    box_names: dict[str, str]
    packed_form: bytes

    @property
    def blank_form(self) -> Markup:
        return Markup(zlib.decompress(self.packed_form).decode())

    @property
    def boxes(self) -> list[BoxOutline]:
        return [box for one in self.outline.values() for _, boxes in one.parts for box in boxes]

    @property
    def max_score(self) -> float:
        return sum(one.max_score for one in self.outline.values())


# By fingerprint, so a regrade in any process makes an entry unreachable, never wrong. The oldest is first.
_kept: OrderedDict[tuple[int, int], Prepared] = OrderedDict()
_keeping = Lock()


def prepared(database: Database, quiz_id: int, paper_id: int, known_fingerprint: int) -> Prepared:
    with _keeping:
        if found := _kept.get((paper_id, known_fingerprint)):
            _kept.move_to_end((paper_id, known_fingerprint))
    return found or prepare(database, quiz_id, paper_id)


def prepare(database: Database, quiz_id: int, paper_id: int) -> Prepared:
    its_fingerprint, questions = read_questions(database, quiz_id, paper_id)
    made = Prepared(
        {item: _outline(item, question) for item, question in questions.items()},
        {
            f"{item}.{answer.id}": f"Question {number}{f' ({letter})' if letter else ''}, {answer.label}"
            for number, (item, question) in enumerate(questions.items(), 1)
            for letter, part in lettered_parts(question)
            for answer in part.answers
        },
        zlib.compress(filled_form(questions, {}).encode(errors="replace"), 1),
    )
    with _keeping:
        _kept[paper_id, its_fingerprint] = made
        if len(_kept) > MOST_KEPT:
            _kept.popitem(last=False)
    return made


def rehearse(database: Database, quiz_id: int, paper_id: int) -> None:
    """The first use of a page or a marker compiles it, which would otherwise hold up the whole class."""
    for name in environment().list_templates(filter_func=lambda name: "/" not in name):
        environment().get_template(name)
    for question in read_questions(database, quiz_id, paper_id)[1].values():
        question.grade(question.key)


def read_questions(database: Database, quiz_id: int, paper_id: int) -> tuple[int, dict[str, Question]]:
    """With their fingerprint."""
    with database.reading() as connection:
        quiz = quiz_with_id(connection, quiz_id)
        frozen = frozen_questions(connection, quiz, [paper_id])[paper_id]
        its_fingerprint = fingerprint(connection, quiz, paper_id)
    return its_fingerprint, thawed(frozen)


def filled_form(questions: Mapping[str, Question], drafts: Mapping[str, Draft]) -> Markup:
    blank = Draft("", 0)
    typed = {
        item: {answer: drafts.get(f"{item}.{answer}", blank).typed for answer in question.answers}
        for item, question in questions.items()
    }
    return Markup(environment().get_template("paper_form.html").render(questions=questions, typed=typed))


def _outline(item: str, question: Question) -> QuestionOutline:
    def box(answer: Answer) -> BoxOutline:
        return BoxOutline(
            f"{item}.{answer.id}",
            with_subscripts(answer.label),
            answer.kind == "writing",
            reads_as(answer),
            {letter: inline_html(option) for letter, option in lettered_options(answer).items()},
        )

    parts = tuple((letter, tuple(map(box, part.answers))) for letter, part in lettered_parts(question))
    return QuestionOutline(question.title, question.max_score, parts)
