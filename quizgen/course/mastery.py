"""Mastery of each skill, rebuilt from a log of reviews by spaced repetition (FSRS)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, get_args

from fsrs import Card, Rating, Scheduler
from pydantic import AwareDatetime

from quizgen.course.practice import Practice
from quizgen.questions.skills import Skill, skills

Level = Literal["Not started", "Needs work", "Learning", "Nearly there", "Secure"]
LEVELS: tuple[Level, ...] = get_args(Level)
# A course lasts a term, so no skill rests for longer than this.
LONGEST_REST_DAYS = 60
# The days for which a skill should stay remembered, at the two highest levels.
NEARLY_THERE_DAYS, SECURE_DAYS = 3, 14
_PASSING_SHARE = 0.6
_MOST_HELP = 3


@dataclass(frozen=True, slots=True)
class Review:
    """One finished question."""

    at: AwareDatetime
    template: str
    skills: tuple[str, ...]
    # The share of its points that was earned.
    share: float
    hints: int = 0
    extra_tries: int = 0

    @property
    def rating(self) -> Rating:
        help_taken = self.hints + self.extra_tries
        if self.share < _PASSING_SHARE or help_taken > _MOST_HELP:
            return Rating.Again
        return Rating.Hard if help_taken or self.share < 0.999 else Rating.Good


@dataclass(frozen=True, slots=True)
class Mastery:
    skill: Skill
    level: Level = "Not started"
    questions: int = 0
    due: datetime | None = None
    is_due: bool = False
    # The chance of getting it right today, by the model of forgetting.
    recall: float = 0.0


def review_of(finished: Practice, now: datetime) -> Review:
    result, question, progress = finished.result(), finished.question, finished.progress
    share = result.score / result.max_score if result.max_score else 1.0
    return Review(now, question.template_id, question.skills, share, progress.hints, progress.extra_tries)


def mastery(reviews: Iterable[Review], now: datetime) -> dict[str, Mastery]:
    """For every skill of the course, in teaching order."""
    by_skill: dict[str, list[Review]] = {name: [] for name in skills()}
    for review in sorted(reviews, key=lambda review: review.at):
        for name in by_skill.keys() & review.skills:
            by_skill[name].append(review)
    # Fuzzing would draw on the global random generator. Steps of minutes suit flash cards, not problems.
    scheduler = Scheduler(
        learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_REST_DAYS, enable_fuzzing=False
    )
    return {name: _replayed(scheduler, skills()[name], log, now) for name, log in by_skill.items()}


def _replayed(scheduler: Scheduler, skill: Skill, log: Sequence[Review], now: datetime) -> Mastery:
    if not log:
        return Mastery(skill)
    card = Card(card_id=0, due=log[0].at)
    for review in log:
        card, _ = scheduler.review_card(card, review.rating, review.at.astimezone(UTC))
    level = _level(log[-1].rating, card.stability or 0)
    recall = scheduler.get_card_retrievability(card, now)
    return Mastery(skill, level, len(log), card.due, card.due <= now, recall)


def _level(latest: Rating, days_remembered: float) -> Level:
    if latest == Rating.Again:
        return "Needs work"
    if days_remembered < NEARLY_THERE_DAYS:
        return "Learning"
    return "Secure" if days_remembered >= SECURE_DAYS and latest == Rating.Good else "Nearly there"
