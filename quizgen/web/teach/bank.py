"""Browse the bank, preview its templates, and add the course's own."""

from pathlib import PurePosixPath

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course import course_bank as banks
from quizgen.course.authoring import grouped_by_skill
from quizgen.course.course_bank import BankUpload, CourseBank, course_bank
from quizgen.course.drafting import import_quiz
from quizgen.errors import QuizgenError
from quizgen.questions.skills import Skill, skills
from quizgen.questions.templates import Template
from quizgen.store.authoring import bank_contents, bank_listing
from quizgen.store.columns import storable
from quizgen.store.course_settings import settings_of
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.fields import carried, seed_in, uploaded
from quizgen.web.teach.paths import COURSE, course_page, course_url
from quizgen.web.visit import Visit, download, redirect

routes = Routes()

BANK = f"{COURSE}/bank"


def shelves(bank: CourseBank) -> dict[str, dict[Skill, list[Template]]]:
    """By topic and then by skill."""
    found: dict[str, dict[Skill, list[Template]]] = {}
    for name, templates in grouped_by_skill(bank.templates.values(), every_skill=False).items():
        skill = skills().get(name) or Skill(name, name or "No skill given", "Other skills")
        if templates:
            found.setdefault(skill.topic.replace("-", " ").capitalize(), {})[skill] = templates
    return found


@routes.get(BANK, Access.INSTRUCTOR)
def browse(visit: Visit) -> Response:
    bank = course_bank(visit.database, visit.course)
    return course_page(visit, "teach/bank.html", shelves=shelves(bank), own=bank.own)


@routes.get(f"{BANK}/templates/{{template}}", Access.INSTRUCTOR)
def preview(visit: Visit) -> Response:
    template, seed = _path_template(visit), seed_in(visit)
    with visit.database.reading() as connection:
        notation = settings_of(connection, visit.course).notation or "prediction"
    question = template.instantiate(seed, notation=notation)
    return course_page(visit, "teach/template.html", template=template, question=question, seed=seed)


@routes.get(f"{BANK}/templates/{{template}}/source", Access.INSTRUCTOR)
def download_template(visit: Visit) -> Response:
    template = _path_template(visit)
    return download(
        template.document.text.encode(), PurePosixPath(template.document.name).name, "application/yaml"
    )


@routes.get(f"{BANK}/files", Access.INSTRUCTOR)
def own_files(
    visit: Visit, status: int = 200, problem: str = "", upload: BankUpload | None = None, **more: object
) -> Response:
    with visit.database.reading() as connection:
        files = bank_listing(connection, visit.course)
    own = {one.document.name: one for one in course_bank(visit.database, visit.course).own.values()}
    return course_page(
        visit, "teach/bank_files.html", status, files=files, own=own, upload=upload, problem=problem, **more
    )


@routes.post(f"{BANK}/files", Access.INSTRUCTOR, upload=True)
def upload_files(visit: Visit) -> Response:
    database, course = visit.database, visit.course
    try:
        files = uploaded(visit)
        upload = banks.add_to_bank(
            database, course, files, now=visit.now, despite_faults=bool(visit.field("anyway"))
        )
    except QuizgenError as error:
        return own_files(visit, 400, str(error))
    if not upload.is_stored:
        return own_files(visit, 400, upload=upload, carried=carried(files))
    drafts, problems = {}, []
    for document in upload.quizzes:
        try:
            drafts[document.name] = import_quiz(database, course, document, now=visit.now)
        except QuizgenError as error:
            problems.append(str(error))
    return own_files(visit, 400 if problems else 200, "\n".join(problems), upload, drafts=drafts)


@routes.get(f"{BANK}/file", Access.INSTRUCTOR)
def download_file(visit: Visit) -> Response:
    path = storable(visit.query.get("path", ""))
    with visit.database.reading() as connection:
        found = bank_contents(connection, visit.course, path=path)
    if not found:
        raise HTTPException(404)
    return download(found[path], PurePosixPath(path).name, "application/octet-stream")


@routes.post(f"{BANK}/files/remove", Access.INSTRUCTOR)
def remove_file(visit: Visit) -> Response:
    try:
        banks.remove_from_bank(visit.database, visit.course, visit.field("path"), now=visit.now)
    except QuizgenError as error:
        return own_files(visit, 400, str(error))
    return redirect(f"{course_url(visit)}/bank/files?done=removed")


def _path_template(visit: Visit) -> Template:
    template = course_bank(visit.database, visit.course).templates.get(visit.path["template"])
    if not template:
        raise HTTPException(404)
    return template
