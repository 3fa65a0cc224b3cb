"""A quiz away from this site: download papers or a platform's files, and upload the answers."""

from collections.abc import Collection

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course.publishing import FORMATS, PAPER_SIZES
from quizgen.course.setting import MOST_VARIANTS, export_files, issue_on_paper, papers_zip
from quizgen.course.submitting import WouldReplace
from quizgen.course.uploaded_answers import consent_to, mark_upload
from quizgen.errors import QuizgenError
from quizgen.exchange.hand_ins import Refused, listed
from quizgen.exchange.platforms import PLATFORMS
from quizgen.store.codes import current_students
from quizgen.store.papers import handed_out
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.editable import editable_page, of_either, path_editable
from quizgen.web.teach.fields import carried, uploaded
from quizgen.web.teach.paths import QUIZ, course_page, path_quiz, quiz_url
from quizgen.web.visit import Visit, download, redirect

routes = Routes()


@of_either(routes.get, "papers")
def papers_page(visit: Visit, status: int = 200, problem: str = "", receipt: object = None) -> Response:
    quiz = path_editable(visit)
    with visit.database.reading() as connection:
        students = set(current_students(connection, visit.course))
        served = {paper.student for paper in handed_out(connection, quiz.stored)} if quiz.stored else set()
    return editable_page(
        visit,
        quiz,
        "teach/papers.html",
        status,
        served=len(served & students),
        lacking=len(students - served),
        receipt=receipt,
        problem=problem,
        platforms=PLATFORMS,
        paper_sizes=PAPER_SIZES,
        most_variants=MOST_VARIANTS,
    )


@of_either(routes.post, "papers")
def issue_papers(visit: Visit) -> Response:
    quiz = path_editable(visit)
    try:
        stored = issue_on_paper(visit.database, quiz, now=visit.now)
    except QuizgenError as error:
        return papers_page(visit, 400, str(error))
    return redirect(f"{quiz_url(stored)}/papers")


@routes.get(f"{QUIZ}/papers.zip", Access.INSTRUCTOR)
def download_papers(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    chosen = _chosen(visit, "format", FORMATS), _chosen(visit, "paper_size", PAPER_SIZES)
    try:
        return download(papers_zip(visit.database, quiz, *chosen), f"{quiz.name}.zip", "application/zip")
    except QuizgenError as error:
        return papers_page(visit, 400, str(error))


@of_either(routes.get, "papers/export")
def export(visit: Visit) -> Response:
    """The notes come first, on a page whose links fetch the same variants again."""
    quiz, platform = path_editable(visit), _chosen(visit, "platform", PLATFORMS)
    typed = visit.query.get("variants", "30").strip()
    variants = int(typed) if typed.isdecimal() and len(typed) < 10 else 0
    try:
        files = export_files(visit.database, quiz, platform, variants)
    except QuizgenError as error:
        return papers_page(visit, 400, str(error))
    match visit.query.get("download"):
        case "questions":
            return download(files.content, files.name, "application/octet-stream")
        case "key":
            return download(files.key, f"{quiz.name}-variants-key.csv", "text/csv")
    return editable_page(
        visit,
        quiz,
        "teach/export.html",
        files=files,
        format=platform,
        platform=PLATFORMS[platform],
        variants=variants,
    )


def _chosen(visit: Visit, name: str, choices: Collection[str]) -> str:
    chosen = visit.query.get(name, next(iter(choices)))
    if chosen not in choices:
        raise HTTPException(400)
    return chosen


@routes.post(f"{QUIZ}/answers", Access.INSTRUCTOR, upload=True)
def upload_answers(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    try:
        files = uploaded(visit)
        receipt = mark_upload(visit.database, quiz, files, now=visit.now, consent=visit.field("consent"))
    except WouldReplace as asked:
        return course_page(
            visit,
            "teach/replace.html",
            quiz=quiz,
            replacements=asked.problems,
            consent=consent_to(asked.problems),
            carried=carried(files),
        )
    except Refused as refused:
        return papers_page(
            visit, 400, f"Nothing was stored.\n{listed(refused.problems)}\nPut these right and upload again."
        )
    except QuizgenError as error:
        return papers_page(visit, 400, str(error))
    return papers_page(visit, receipt=receipt)
