"""The front page, and practice: choosing a question, working through it, and mastery by skill."""

from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import get_args

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from quizgen.course import practice_rounds as rounds
from quizgen.course.choosing import templates_under
from quizgen.course.mastery import LEVELS, Mastery, mastery
from quizgen.course.practice import Practice
from quizgen.course.progress_by_skill import student_mastery
from quizgen.grading.marks import Result
from quizgen.questions.bank import load_bank
from quizgen.render.own_line import Comparison, compare_lines
from quizgen.render.readback import BOX_KINDS, read_back
from quizgen.store.practice import Learner
from quizgen.web.routing import Access, Routes
from quizgen.web.visit import Visit, redirect

routes = Routes()

# Its second part rests on its first, so it shows what the marking can do.
FIRST_TEMPLATE = "find-intercept"
# The boxes are named ITEM.ANSWER, as on a paper.
ITEM = "practice"
_ACTIONS: dict[str, rounds.Action] = {action: action for action in get_args(rounds.Action)}
_SLEEP_AND_MOOD = ([5, 7, 8, 6, 6, 10], [2, 4, 7, 2, 3, 6])


@routes.get("/", Access.PUBLIC)
def front_page(visit: Visit) -> Response:
    can_practise = _can_practise(visit)
    return visit.page(
        "front.html",
        can_practise=can_practise,
        first_template=FIRST_TEMPLATE,
        unfinished=_unfinished(visit) if can_practise else None,
        example=_example(),
    )


@routes.get("/read", Access.PUBLIC)
def read_box(visit: Visit) -> Response:
    for kind in BOX_KINDS:
        if kind == visit.query.get("kind"):
            reading = read_back(visit.query.get("text", ""), kind)
            return JSONResponse({"words": reading.words, "readable": reading.readable})
    raise HTTPException(400)


@routes.get("/practice", Access.PUBLIC)
def choose(visit: Visit) -> Response:
    learner = _learner(visit)
    standing = (
        student_mastery(visit.database, learner.student_id, visit.now)
        if learner.student_id is not None
        else list(mastery([], visit.now).values())
    )
    templates = {one.skill.id: templates_under(load_bank(), "skill", one.skill.id) for one in standing}
    return visit.page(
        "practice_choose.html", topics=_by_topic(standing), templates=templates, unfinished=_unfinished(visit)
    )


@routes.get("/practice/mastery", Access.STUDENT)
def my_mastery(visit: Visit) -> Response:
    standing = student_mastery(visit.database, visit.student.id, visit.now)
    return visit.page("practice_mastery.html", standing=standing, topics=_by_topic(standing), levels=LEVELS)


@routes.post("/practice", Access.PUBLIC)
def start(visit: Visit) -> Response:
    course = visit.course if visit.enrolment else None
    choice, template = visit.field("choice") or "need", visit.field("template")
    round_id = rounds.start_round(visit.database, _learner(visit), course, choice, visit.now, template)
    return redirect(f"/practice/{round_id}")


@routes.get("/practice/{round_id:int}", Access.PUBLIC)
def show_round(visit: Visit) -> Response:
    current = _round(visit)
    practice = current.practice
    if not practice.over:
        return visit.page("practice_question.html", round=current, item=ITEM)
    skill = practice.question.skills[:1]
    standing = student_mastery(visit.database, visit.student.id, visit.now) if visit.enrolment else []
    return visit.page(
        "practice_result.html",
        round=current,
        item=ITEM,
        comparison=compare_lines(practice.question, practice.progress.typed),
        standing=[one for one in standing if one.skill.id in skill],
        levels=LEVELS,
    )


@routes.post("/practice/{round_id:int}", Access.PUBLIC)
def take_turn(visit: Visit) -> Response:
    current, asked = _round(visit), _ACTIONS.get(visit.field("action"))
    if asked is None:
        raise HTTPException(400)
    # A form sent twice, or from an older tab, keeps its text but uses no try.
    before, is_stale = current.practice, visit.field("turn") != str(current.turn)
    if asked == "draft" and is_stale:
        return Response(status_code=409)
    names = {answer: f"{ITEM}.{answer}" for answer in before.question.answers}
    typed = {
        id_: visit.field(name).replace("\r\n", "\n") for id_, name in names.items() if name in visit.form
    }
    after = rounds.act(
        visit.database, _learner(visit), current, "draft" if is_stale else asked, typed, visit.now
    )
    if asked == "draft":
        return Response(status_code=204)
    landing = _stale_landing(asked, typed, after) if is_stale else _landing(asked, before, after)
    return redirect(f"/practice/{current.id}{landing}")


def _landing(action: rounds.Action, before: Practice, after: Practice) -> str:
    """Where the page should open, which is also what a screen reader says first."""
    if after.over or after.progress.part_number != before.progress.part_number:
        return _outcome(after)
    if action == "hint":
        return "#latest-hint"
    is_unchanged = after.progress.typed == before.progress.typed and not after.new_answers
    return "?unchanged#reply" if is_unchanged else "#reply"


def _stale_landing(action: rounds.Action, typed: dict[str, str], now: Practice) -> str:
    """A double click lands where the first click did. An answer that went unchecked is owned up to."""
    if now.over:
        return _outcome(now)
    if action == "hint" and now.hints_shown:
        return "#latest-hint"
    if any(text.strip() not in ("", now.progress.typed.get(id_)) for id_, text in typed.items()):
        return "?stale#reply"
    return "#reply" if now.is_tried or not now.progress.part_number else _outcome(now)


def _outcome(practice: Practice) -> str:
    return "#result" if practice.over else f"#outcome-{practice.progress.part_number - 1}"


def _can_practise(visit: Visit) -> bool:
    return bool(visit.enrolment or visit.staff) or rounds.is_open_to_guests(visit.database)


def _learner(visit: Visit) -> Learner:
    if not _can_practise(visit):
        raise HTTPException(401)
    return Learner(visit.csrf, visit.student.id if visit.enrolment else None)


def _round(visit: Visit) -> rounds.Round:
    found = rounds.find_round(visit.database, _learner(visit), visit.path["round_id"], visit.now)
    if found is None:
        raise HTTPException(404, "This practice question has expired, or is someone else's. Start a new one.")
    return found


def _unfinished(visit: Visit) -> rounds.Round | None:
    latest = rounds.find_round(visit.database, _learner(visit), None, visit.now)
    return latest if latest and not latest.practice.over else None


def _by_topic(standing: list[Mastery]) -> list[tuple[str, str, list[Mastery]]]:
    """Each topic's id, its heading and its skills."""
    grouped = groupby(standing, key=lambda one: one.skill.topic)
    return [(topic, topic.replace("-", " ").capitalize(), list(skills)) for topic, skills in grouped]


@cache
def _example() -> tuple[Comparison, Result]:
    """The front page's picture is real marking, of a slope found upside down and then carried forward."""
    question, typed = (
        load_bank()[FIRST_TEMPLATE].instantiate(data=_SLEEP_AND_MOOD),
        {"b": "0.73", "a": "-1.11"},
    )
    comparison = compare_lines(question, typed)
    assert comparison
    plot = comparison.plot
    x_axis, y_axis = replace(plot.x_axis, label="Sleep (hours)"), replace(plot.y_axis, label="Happy mood")
    return replace(comparison, plot=replace(plot, x_axis=x_axis, y_axis=y_axis)), question.grade(typed)
