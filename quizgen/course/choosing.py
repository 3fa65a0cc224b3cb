"""Choose the next question to practise: by need, within a topic, a skill or some templates."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from random import Random

from quizgen.course.mastery import LEVELS, Level, Mastery, Review, mastery
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.questions.skills import skills
from quizgen.questions.templates import Template

# New skills come roughly in teaching order: any of the next few.
_NEW_AT_ONCE = 3
_DIFFICULTIES = ("easy", "medium", "hard")
_SUITS: dict[Level, int] = {"Not started": 0, "Needs work": 0, "Learning": 1, "Nearly there": 1, "Secure": 2}


def templates_under(bank: Mapping[str, Template], kind: str, name: str) -> list[Template]:
    """`kind` is "template", "skill" or "topic"; or "need", which leaves the whole bank open."""
    if (kind, name) == ("need", ""):
        return list(bank.values())
    if kind == "template":
        known, found = list(bank), [bank[name]] if name in bank else []
    elif kind in ("skill", "topic"):
        group = {skill.id: skill.id if kind == "skill" else skill.topic for skill in skills().values()}
        known = list(group.values())
        found = [template for template in bank.values() if name in map(group.get, template.skills[:1])]
    else:
        raise QuizgenError("Choose a topic, a skill or a template to practise.")
    if not found:
        raise QuizgenError(
            f'There is no {kind} "{name}".{did_you_mean(name, known)} "quizgen templates" lists them.'
        )
    return sorted(found, key=lambda template: _DIFFICULTIES.index(template.difficulty))


def next_template(
    offered: Sequence[Template], reviews: Sequence[Review], now: datetime, seed: int
) -> Template:
    """The skill most in need, and then a template at the student's level that they have met least."""
    random, known = Random(seed), mastery(reviews, now)
    teaching = {name: [t for t in offered if t.skills[:1] == (name,)] for name in known}
    choices = [known[name] for name, templates in teaching.items() if templates]
    if not choices:
        return random.choice(offered)
    # Skills are interleaved, so that one weak skill does not shut out the rest.
    rested = [one for one in choices if not reviews or one.skill.id not in reviews[-1].skills[:1]]
    needed = _most_needed(rested or choices, random)
    met = [review.template for review in reviews]

    def unsuitability(template: Template) -> tuple[bool, int, float]:
        gap = abs(_DIFFICULTIES.index(template.difficulty) - _SUITS[needed.level])
        return [template.id] == met[-1:], gap + met.count(template.id), random.random()

    return min(teaching[needed.skill.id], key=unsuitability)


def _most_needed(choices: Sequence[Mastery], random: Random) -> Mastery:
    if pressing := [one for one in choices if one.level == "Needs work" or one.is_due]:
        return min(pressing, key=lambda one: (one.level != "Needs work", one.recall, one.due))
    if new := [one for one in choices if one.level == "Not started"]:
        return random.choice(new[:_NEW_AT_ONCE])
    return min(choices, key=lambda one: (LEVELS.index(one.level), one.due))


def any_template(offered: Sequence[Template], just_met: str, seed: int) -> Template:
    """For a guest, of whose needs nothing is known."""
    return Random(seed).choice([template for template in offered if template.id != just_met] or offered)
