"""The queue of answers that need a person, and the page on which any answer is marked by hand."""

import re
from collections import Counter
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.responses import Response

from quizgen.course import hand_marking, reviewing
from quizgen.course.paper_record import PaperRecord, paper_record
from quizgen.course.results_table import columns_of, labels_on
from quizgen.errors import QuizgenError
from quizgen.render.pages import marked_paper_values
from quizgen.store.address import StorageError
from quizgen.store.quizzes import StoredQuiz, quizzes_in
from quizgen.store.work import Box
from quizgen.web.routing import Access, Routes
from quizgen.web.teach.changes import author, done_query
from quizgen.web.teach.paging import is_sought, paged
from quizgen.web.teach.paths import COURSE, QUIZ, course_page, path_quiz, quiz_url
from quizgen.web.visit import Visit, redirect

routes = Routes()

ANSWER = f"{QUIZ}/marking/{{paper_id:int}}/{{column}}"


@routes.get(f"{COURSE}/marking", Access.MARKER)
def all_queues(visit: Visit) -> Response:
    with visit.database.reading() as connection:
        quizzes = quizzes_in(connection, visit.course)
    queues = [(quiz, hand_marking.marking_queue(visit.database, quiz)) for quiz in quizzes]
    return course_page(visit, "teach/queues.html", queues=sorted(queues, key=lambda one: not one[1]))


@routes.get(f"{QUIZ}/marking", Access.MARKER)
def queue(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    waiting = hand_marking.marking_queue(visit.database, quiz)
    marked = hand_marking.marked_by_hand(visit.database, quiz)
    shows_marked = visit.query.get("show") == "marked"
    sought = [one for one in (marked if shows_marked else waiting) if is_sought(visit, one.paper.student)]
    page = paged(visit, sought)
    return course_page(
        visit,
        "teach/queue.html",
        quiz=quiz,
        waiting=waiting,
        kinds=Counter(one.status for one in waiting),
        marked=len(marked),
        shows_marked=shows_marked,
        page=page,
        labels=labels_on(visit.database, quiz, (one.paper for one in page.rows)),
        columns={one.item: one for one in columns_of(visit.database, quiz)},
    )


@routes.get(ANSWER, Access.MARKER)
def answer(visit: Visit) -> Response:
    return _answer_page(visit, path_quiz(visit))


@routes.post(ANSWER, Access.MARKER)
def give_mark(visit: Visit) -> Response:
    quiz = path_quiz(visit)
    record, box = _path_answer(visit, quiz)
    paper, mark, ruling = record.paper, record.work.marks[box.item][box.answer], None
    try:
        if not visit.field("clear"):
            ticked = list(map(str, visit.form.getlist("met")))
            ruling = hand_marking.ruling_from(
                mark, visit.field("score"), ticked, visit.field("comment"), author(visit)
            )
        reviewing.override(
            visit.database, quiz, paper.code, box.column, ruling,
            now=visit.now, cleared_by=author(visit), seen=visit.field("seen"),
        )  # fmt: skip
    except reviewing.ChangedMeanwhile as error:
        return _answer_page(visit, quiz, 409, str(error))
    except StorageError:
        raise
    except QuizgenError as error:
        return _answer_page(visit, quiz, 400, str(error))
    done, here = done_query(visit, quiz, "marked" if ruling else "cleared", [paper]), quiz_url(quiz)
    if not (way := _way(visit)):
        return redirect(f"{here}/students/{paper.student.id}?paper={paper.id}&{done}#{quote(box.column)}")
    following: Box | None = box
    if ruling:
        before, after = hand_marking.neighbours(
            hand_marking.marking_queue(visit.database, quiz), quiz, box, mark
        )
        chosen = before if way == "back" else after
        following = chosen.box if chosen else None
    if not following:
        return redirect(f"{here}/marking?{done}")
    last = f"&last={paper.id}/{quote(box.column)}" if ruling else ""
    return redirect(f"{here}/marking/{following.paper_id}/{quote(following.column)}?queue={way}&{done}{last}")


def _way(visit: Visit) -> str:
    """Which way the marker is going through the queue, so that two can start from opposite ends."""
    return way if (way := visit.query.get("queue", "")) in ("on", "back") else ""


def _path_answer(visit: Visit, quiz: StoredQuiz) -> tuple[PaperRecord, Box]:
    record = paper_record(visit.database, quiz, visit.path["paper_id"])
    item, _, answer = visit.path["column"].partition(".")
    if not record or answer not in record.work.marks.get(item, ()):
        raise HTTPException(404)
    return record, Box(record.paper.id, item, answer)


def _answer_page(visit: Visit, quiz: StoredQuiz, status: int = 200, problem: str = "") -> Response:
    record, box = _path_answer(visit, quiz)
    question, events = record.work.questions[box.item], record.events[box]
    outcomes = marked_paper_values(*record.work)["outcomes"][box.item]
    waiting = hand_marking.marking_queue(visit.database, quiz) if _way(visit) else []
    around = hand_marking.neighbours(waiting, quiz, box, outcomes[box.answer].mark)
    last = re.fullmatch(r"\d+/[\w-]+\.[\w.-]+", visit.query.get("last", ""))
    return course_page(
        visit,
        "teach/mark.html",
        status,
        quiz=quiz,
        problem=problem,
        clashed=status == 409,
        record=record,
        box=box,
        question=question,
        outcomes=outcomes,
        figures=hand_marking.true_figures(question, question.answers[box.answer]),
        history=[one for one in record.happenings if (one.item, one.answer) == (box.item, box.answer)],
        # After a slip in the form, the marker has still not been told of anyone else's change.
        seen=visit.field("seen") if status == 400 else reviewing.state_of(events),
        way=_way(visit),
        waiting=len(waiting),
        around=around[::-1] if _way(visit) == "back" else around,
        last=last and last[0],
        max_comment=hand_marking.MAX_COMMENT,
    )
