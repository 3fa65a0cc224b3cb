"""Pages that serve a draft and an issued quiz alike."""

from collections.abc import Callable

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course.drafting import Editable, EditedMeanwhile, editable_draft, editable_quiz
from quizgen.store.authoring import quiz_drafts_in
from quizgen.web.routing import Access, Handler, Page
from quizgen.web.teach.paths import DRAFT, QUIZ, course_page, course_url, path_quiz, quiz_url
from quizgen.web.visit import Visit


def of_either(
    declare: Callable[[str, Access], Callable[[Handler], Handler]], tail: str
) -> Callable[[Page], Page]:
    """`declare` is a module's `routes.get` or `routes.post`."""

    def add(handler: Page) -> Page:
        for start in (DRAFT, QUIZ):
            declare(f"{start}/{tail}", Access.INSTRUCTOR)(handler)
        return handler

    return add


def path_editable(visit: Visit) -> Editable:
    if "quiz_id" in visit.path:
        return editable_quiz(visit.database, path_quiz(visit))
    with visit.database.reading() as connection:
        found = quiz_drafts_in(connection, visit.course, id=visit.path["draft_id"], based_on=None)
    if not found:
        raise HTTPException(
            404, "There is no such draft. If it was issued, it is among the course's quizzes."
        )
    return editable_draft(visit.database, visit.course, found[0])


def require_as_shown(visit: Visit, version: str) -> None:
    """A form names questions by their places, which someone else's edit may have moved."""
    if visit.field("version") != version:
        raise EditedMeanwhile


def editable_url(visit: Visit, quiz: Editable) -> str:
    return quiz_url(quiz.stored) if quiz.stored else f"{course_url(visit)}/drafts/{visit.path['draft_id']}"


def editable_page(
    visit: Visit, quiz: Editable, template: str, status: int = 200, /, **values: object
) -> Response:
    return course_page(
        visit,
        template,
        status,
        quiz=quiz.stored or quiz,
        quiz_url=editable_url(visit, quiz),
        editable=quiz,
        is_draft=quiz.stored is None,
        **values,
    )
