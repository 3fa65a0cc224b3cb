"""Practice on a server: each question is a stored round, and a student's finished ones are logged."""

import json
import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import cache
from typing import Literal

from pydantic import TypeAdapter
from sqlalchemy import Connection

from quizgen.conventions import USUAL, Conventions
from quizgen.course.attempting import MAX_DRAFT
from quizgen.course.choosing import any_template, next_template, templates_under
from quizgen.course.mastery import review_of
from quizgen.course.practice import Practice, Progress
from quizgen.course.progress_by_skill import reviews_of
from quizgen.errors import QuizgenError
from quizgen.grading.claims import MAX_LENGTH
from quizgen.questions.bank import load_bank
from quizgen.questions.filling import Settings
from quizgen.questions.question import Question
from quizgen.questions.templates import draw_questions
from quizgen.store import practice as stored
from quizgen.store.course_settings import all_courses, settings_of
from quizgen.store.courses import Course
from quizgen.store.database import Database
from quizgen.store.practice import Learner

Action = Literal["draft", "check", "hint", "move-on"]


@dataclass(frozen=True)
class Round:
    id: int
    # "template:ID", "skill:ID", "topic:ID" or "need".
    choice: str
    practice: Practice
    turn: int


def is_open_to_guests(database: Database) -> bool:
    """It is on a server with no course yet, and wherever one course leaves it open."""
    with database.reading() as connection:
        courses = all_courses(connection)
    return not courses or any(settings.practice_open for settings in courses.values())


def start_round(
    database: Database,
    learner: Learner,
    course: Course | None,
    choice: str,
    now: datetime,
    template_id: str = "",
) -> int:
    """A new question within `choice`, from `template_id` if that is given.

    Only the built-in bank is used, with a seed that nobody can choose. An instructor's own data, and the
    course's secret from which papers are drawn, play no part.
    """
    kind, _, name = choice.partition(":")
    offered = templates_under(load_bank(), kind, name)
    with database.reading() as connection:
        conventions = _conventions(connection, course)
        previous = stored.find_round(connection, learner, None, now)
        reviews = None if learner.student_id is None else reviews_of(connection, learner.student_id)
    if template_id:
        [template] = templates_under(load_bank(), "template", template_id)
    elif reviews is None:
        just_met = Question.from_json(previous.frozen).template_id if previous else ""
        template = any_template(offered, just_met, secrets.randbits(64))
    else:
        template = next_template(offered, reviews, now, secrets.randbits(64))
    [[question]] = draw_questions([(template, Settings(conventions))], [secrets.token_bytes(32)])
    frozen = question.to_json()
    with database.writing() as connection:
        return stored.add_round(connection, learner, choice, frozen, _as_text(Progress()), now)


def find_round(database: Database, learner: Learner, round_id: int | None, now: datetime) -> Round | None:
    """With no id, the learner's newest."""
    with database.reading() as connection:
        found = stored.find_round(connection, learner, round_id, now)
    if found is None:
        return None
    progress = _progress_form().validate_python(json.loads(found.progress))
    return Round(found.id, found.choice, Practice(Question.from_json(found.frozen), progress), found.turn)


def act(
    database: Database,
    learner: Learner,
    current: Round,
    action: Action,
    typed: Mapping[str, str],
    now: datetime,
) -> Practice:
    """What was typed is kept, whatever the action."""
    if current.practice.over:
        return current.practice
    if any(len(text) > MAX_DRAFT for text in typed.values()):
        raise QuizgenError(f"An answer may have {MAX_LENGTH:,} characters at most. Go back and shorten it.")
    after = drafted = current.practice.drafted(typed)
    if action == "hint":
        after = drafted.hinted()
    elif action == "check":
        after = drafted.checked()
    elif action == "move-on":
        after = drafted.skipped()
    turns = current.turn, current.turn + (after is not drafted)
    review = review_of(after, now) if after.over else None
    with database.writing() as connection:
        is_first = stored.update_round(connection, learner, current.id, turns, _as_text(after.progress), now)
        if is_first and review and learner.student_id is not None:
            stored.add_review(connection, learner.student_id, asdict(review))
    return after


def _conventions(connection: Connection, course: Course | None) -> Conventions:
    """The latest quiz's, in any notation chosen for the course. A guest gets the newest open course."""
    open_courses = [one for one, settings in all_courses(connection).items() if settings.practice_open]
    course = course or next(reversed(open_courses), None)
    frozen = stored.newest_issued_question(connection, course.id) if course else None
    conventions = Question.from_json(frozen).scheme.conventions if frozen else USUAL
    chosen = course and settings_of(connection, course).notation
    return replace(conventions, notation=chosen) if chosen else conventions


@cache
def _progress_form() -> TypeAdapter[Progress]:
    return TypeAdapter(Progress)


def _as_text(progress: Progress) -> str:
    return json.dumps(asdict(progress))
