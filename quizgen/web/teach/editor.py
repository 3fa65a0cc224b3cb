"""Put a quiz together with forms. What they edit is the YAML that the command line reads."""

from collections import Counter
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course import drafting, setting, unissuing
from quizgen.course.course_bank import course_bank
from quizgen.course.drafting import Editable
from quizgen.course.marking_again import only
from quizgen.course.quiz_source import Entry, QuizSource, name_of
from quizgen.errors import QuizgenError
from quizgen.questions.quiz import Quiz
from quizgen.questions.skills import skills
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.bank import shelves
from quizgen.web.teach.editable import editable_page, editable_url, of_either, path_editable, require_as_shown
from quizgen.web.teach.paths import QUIZ, course_url
from quizgen.web.teach.quiz_settings import shown_settings, take_settings
from quizgen.web.visit import Visit, download, redirect

routes = Routes()

_ONWARDS = ("add", "try", "assign", "papers")


@of_either(routes.get, "edit")
def edit_page(visit: Visit, status: int = 200, problem: str = "") -> Response:
    quiz = path_editable(visit)
    source, compiled, changes = QuizSource(quiz.source), None, []
    try:
        compiled = quiz.compiled() if source.entries else None
    except QuizgenError as error:
        problem = problem or str(error)
    if compiled and quiz.stored:
        changes = drafting.pending_changes(visit.database, quiz.stored, compiled)
    rows = [_row(quiz, compiled, entry, source.entries) for entry in source.entries]
    return editable_page(
        visit,
        quiz,
        "teach/edit.html",
        status,
        source=source,
        rows=rows,
        **shown_settings(source),
        changes=changes,
        problem=problem,
    )


@of_either(routes.post, "edit")
def save(visit: Visit) -> Response:
    quiz = path_editable(visit)
    require_as_shown(visit, quiz.version)
    source = QuizSource(quiz.source)
    try:
        take_settings(visit, source)
    except QuizgenError as error:
        return edit_page(visit, 400, f"Nothing was saved. {error}")
    action, _, place = visit.field("action").partition("-")
    at = next((index for index in range(len(source.entries)) if str(index) == place), None)
    if at is not None and action == "remove":
        _require_unanswered(quiz)
        del source.entries[at]
    elif at is not None:
        source.move(at, -1 if action == "up" else 1)
    try:
        # Taking out one faulty question must not wait on mending another.
        check = bool(source.entries) and action != "remove"
        if check and _sharers(source) - _sharers(QuizSource(quiz.source)):
            _require_shared_data(drafting.with_source(visit.database, quiz, source.text).compiled())
        setting.save_edit(visit.database, quiz, source.text, now=visit.now, check=check)
    except QuizgenError as error:
        return edit_page(visit, 400, f"Nothing was saved. {error}")
    after = action if action in _ONWARDS else "edit?done=saved" if at is None else "edit#questions"
    return redirect(f"{editable_url(visit, quiz)}/{after}")


@of_either(routes.get, "add")
def choose_questions(visit: Visit, status: int = 200, problem: str = "") -> Response:
    quiz = path_editable(visit)
    _require_unanswered(quiz)
    bank = course_bank(visit.database, visit.course)
    present = {entry.get("template") for entry in QuizSource(quiz.source).entries}
    return editable_page(
        visit,
        quiz,
        "teach/add.html",
        status,
        shelves=shelves(bank),
        own=bank.own,
        present=present,
        drawn_on=Counter(skill for one in bank.templates.values() for skill in one.skills),
        problem=problem,
    )


@of_either(routes.post, "add")
def add_questions(visit: Visit) -> Response:
    quiz = path_editable(visit)
    _require_unanswered(quiz)
    source = QuizSource(quiz.source)
    templates, by_skill = (
        list(dict.fromkeys(one for one in visit.form.getlist(name) if isinstance(one, str)))
        for name in ("template", "skill")
    )
    entries: list[Entry] = [*({"template": one} for one in templates), *({"skill": one} for one in by_skill)]
    try:
        if visit.field("as") == "pool":
            if len(templates) < 2 or by_skill:
                raise QuizgenError("For a pool, tick two or more named questions, and nothing else.")
            entries = [{"id": "pool", "pool": templates}]
        if not 0 < len(entries) <= 100:
            raise QuizgenError("Tick the questions that you want, up to 100.")
        for entry in entries:
            source.add(entry)
        setting.save_edit(visit.database, quiz, source.text, now=visit.now)
    except QuizgenError as error:
        return choose_questions(visit, 400, str(error))
    return redirect(f"{editable_url(visit, quiz)}/edit?done=added")


@of_either(routes.get, "source")
def download_source(visit: Visit) -> Response:
    quiz = path_editable(visit)
    return download(quiz.source.encode(), f"{quiz.name}.yaml", "application/yaml")


@of_either(routes.post, "copy")
def copy(visit: Visit) -> Response:
    quiz = path_editable(visit)
    title = {"title": f"{quiz.title[:190]} (copy)"}
    draft_id = drafting.start_draft(visit.database, visit.course, quiz.source, title, now=visit.now)
    return redirect(f"{course_url(visit)}/drafts/{draft_id}/edit")


@of_either(routes.post, "discard")
def discard(visit: Visit) -> Response:
    quiz = path_editable(visit)
    drafting.discard(visit.database, quiz)
    return redirect(f"{editable_url(visit, quiz)}/edit" if quiz.stored else course_url(visit))


@routes.post(f"{QUIZ}/reissue", Access.INSTRUCTOR)
def reissue(visit: Visit) -> Response:
    quiz = path_editable(visit)
    require_as_shown(visit, quiz.version)
    _require_unanswered(quiz)
    setting.apply_unanswered(visit.database, quiz, now=visit.now)
    return redirect(f"{editable_url(visit, quiz)}/edit?done=reissued")


@routes.post(f"{QUIZ}/unissue", Access.INSTRUCTOR)
def unissue(visit: Visit) -> Response:
    quiz = path_editable(visit)
    require_as_shown(visit, quiz.version)
    draft_id = unissuing.back_to_draft(visit.database, quiz, now=visit.now)
    return redirect(f"{course_url(visit)}/drafts/{draft_id}/edit?done=unissued")


def _require_unanswered(quiz: Editable) -> None:
    if quiz.is_answered:
        raise HTTPException(
            400, "Students have started this quiz, so what it asks is fixed. Regrade it, or make a copy."
        )


def _sharers(source: QuizSource) -> set[str]:
    return {name_of(entry) for entry in source.entries if "dataset" in entry}


def _require_shared_data(quiz: Quiz) -> None:
    try:
        only(quiz, [item.id for item in quiz.items if item.dataset]).draw(b"trial", ["trial"])
    except QuizgenError:
        raise QuizgenError(
            "No one study suits all the questions that you ticked. One may need a few scores to work by "
            "hand, say, and another a large sample. Untick some."
        ) from None


def _row(quiz: Editable, compiled: Quiz | None, entry: Entry, entries: list[Entry]) -> dict[str, Any]:
    name = name_of(entry)
    items = [item for item in compiled.items if item.pool == name] if compiled else []
    worth = [item.settings.points or item.templates[0].forms(item.settings)[0].points for item in items]
    title = name
    if skill := entry.get("skill"):
        title = skills()[skill].title if skill in skills() else skill
    elif "pool" in entry:
        title = "Drawn from a pool"
    elif entry["template"] in quiz.bank:
        title = quiz.bank[entry["template"]].title
    return {
        "entry": entry,
        "title": title,
        "templates": items[0].templates if items else (),
        "sharing": [n for n, one in enumerate(entries, 1) if one.get("dataset") == entry.get("dataset")],
        "each": worth[0] if worth else None,
        "worth": sum(worth),
    }
