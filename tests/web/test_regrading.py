from statistics import fmean

import pytest

from quizgen.course import marking_again, reviewing
from quizgen.course.drafting import quiz_as_now
from quizgen.course.regrading import apply_regrade
from quizgen.store.quizzes import quiz_with_id
from quizgen.store.work import Override
from tests.cli.test_regrade import FAULTY, FIXED
from tests.web.marking_desk import Desk, quiz_url, scores, soup
from tests.web.sitting import SLOPE, Sitting, questions_of, right_slope
from tests.web.teaching import words

HALF = "half.half"
BEFORE, AFTER = [(0, 5), (1, 5)], [(1, 5), (0, 5)]


@pytest.fixture
def quiz(teacher, database):
    teacher.upload("bank/files", {"half.yaml": FAULTY})
    url = teacher.assign(teacher.draft("half", "compute-b"), attempts=2)
    with database.reading() as connection:
        return quiz_with_id(connection, int(url.rpartition("/")[2]))


@pytest.fixture
def answering(client, database, quiz):
    def answering(role, divisor, number=1):
        sitting = Sitting(client(role), quiz, number)
        x = questions_of(database, quiz, sitting.paper_id)["half"].x
        sitting.save(f"{sum((one - fmean(x)) ** 2 for one in x) / divisor:.2f}", HALF)
        return sitting

    return answering


@pytest.fixture
def sittings(answering, clock):
    """Zoë halves, as she was told to, and Wei gives the faulty key."""
    both = answering("student", 2), answering("classmate", 3)
    for one in both:
        one.submit()
    clock.advance(minutes=5)
    return both


def preview(teacher, quiz, query=""):
    return teacher.get(f"{quiz_url(quiz)}/regrade/preview{query}")


def apply(teacher, page, status=200):
    return teacher.resend(page, soup(page).select_one("[name=expect]").parent["action"], status)


def test_a_preview_shows_each_change_and_applying_does_just_that(
    db, teacher, database, quiz, sittings, school
):
    unchanged = preview(teacher, quiz)
    assert "Nothing would change" in words(unchanged) and not soup(unchanged).select("[name=expect]")
    teacher.upload("bank/files", {"half.yaml": FIXED})
    assert "Not yet applied" in words(teacher.get(f"{quiz_url(quiz)}/regrade"))
    page = preview(teacher, quiz)
    assert [" ".join(one.text.split()) for one in soup(page).select(".change header")] == [
        "Wei <b>Chen</b> 20260117 1 / 5 → 0 / 5 −20%",
        "Zoë Abellard 00412907 0 / 5 → 1 / 5 +20%",
    ]
    assert scores(database, quiz) == BEFORE
    assert "Regraded question 1 on 2 papers · Instructor (instructor@" in words(apply(teacher, page))
    assert scores(database, quiz) == AFTER
    assert words(apply(teacher, page)).count("Regraded question 1") == 1
    assert "Nothing would change" in words(preview(teacher, quiz))
    theirs = words(teacher.get(f"{quiz_url(quiz)}/students/{school.student.id}"))
    assert "Regraded the question: 0 / 1 became 1 / 1 · Instructor (instructor@" in theirs


@pytest.mark.parametrize(
    ("query", "after"),
    [("?student=zoe@example.edu", [(1, 5), (1, 5)]), ("?question=half&student=", AFTER)],
)
def test_a_regrade_keeps_to_its_student_or_question(teacher, database, quiz, sittings, query, after):
    teacher.upload("bank/files", {"half.yaml": FIXED})
    assert "Nothing would change" in words(preview(teacher, quiz, "?question=compute-b"))
    apply(teacher, preview(teacher, quiz, query))
    assert scores(database, quiz) == after


def test_a_mark_given_after_the_preview_brings_a_new_preview_and_survives(
    teacher, client, database, quiz, sittings
):
    teacher.upload("bank/files", {"half.yaml": FIXED})
    page = preview(teacher, quiz)
    Desk(client("marker"), quiz, sittings[1], HALF).send(score="0.5", comment="Misled by us.")
    page = apply(teacher, page, 409)
    assert "that Marker (marker@example.edu) gave stands" in words(page)
    assert scores(database, quiz) == [(0, 5), (0.5, 5)]
    apply(teacher, page)
    assert scores(database, quiz) == [(1, 5), (0.5, 5)]


def test_a_regrade_is_not_applied_without_its_preview_nor_overwritten_by_an_older_page(
    teacher, client, database, quiz, sittings
):
    teacher.upload("bank/files", {"half.yaml": FIXED})
    desk = Desk(client("marker"), quiz, sittings[0], HALF)
    page = teacher.post(f"{quiz_url(quiz)}/regrade/preview", 409)
    assert scores(database, quiz) == BEFORE
    apply(teacher, page)
    assert desk.send(score="0.5", comment="Nearly.").status_code == 409


def test_refusals_are_explained(teacher, database, quiz, sittings):
    assert 'No student "Nobody"' in words(preview(teacher, quiz, "?student=Nobody"))
    teacher.upload("bank/files", {"half.yaml": FIXED.replace("Halve", "Double")})
    page = preview(teacher, quiz)
    assert page.status_code == 400 and "different wording" in words(page) and "never saw" in words(page)
    teacher.post(f"{quiz_url(quiz)}/regrade/preview", 400, expect="")
    assert scores(database, quiz) == BEFORE


def test_a_failure_of_the_grader_costs_no_mark_and_is_tried_again(
    teacher, database, quiz, sittings, monkeypatch
):
    teacher.upload("bank/files", {"half.yaml": FIXED})
    with monkeypatch.context() as patch:
        patch.setattr(marking_again, "mark_question", lambda *_: 1 / 0)
        page = preview(teacher, quiz)
        assert "The grader failed on 4 questions" in words(page)
        assert "keep their marks" in words(apply(teacher, page))
        preview(teacher, quiz)
    assert scores(database, quiz) == BEFORE
    apply(teacher, preview(teacher, quiz))
    assert scores(database, quiz) == AFTER


def test_others_write_while_a_regrade_marks_and_it_takes_their_work_in(
    db, teacher, database, quiz, answering, clock, monkeypatch
):
    """Each write is made from inside the marking, where a held write lock would refuse or block it."""
    answering("student", 3).submit()
    wei = answering("classmate", 2)
    teacher.upload("bank/files", {"half.yaml": FIXED})
    ruling = Override(0.5, "Misled by us.", "Ann")
    meanwhile = [
        wei.submit,
        lambda: reviewing.override(database, quiz, "00412907", HALF, ruling, now=clock()),
    ]
    examine = marking_again.Marker.examine

    def interrupted(*arguments):
        found = examine(*arguments)
        if meanwhile:
            meanwhile.pop()()
        return found

    monkeypatch.setattr(marking_again.Marker, "examine", interrupted)
    done = apply_regrade(database, quiz, quiz_as_now(database, quiz), author="Ann", now=clock())
    assert [(one.before.score, one.after.score) for one in done.changes] == [(0.5, 0.5), (0, 1)]
    assert scores(database, quiz) == [(0.5, 5), (1, 5)]


def test_a_second_click_on_preview_is_asked_to_wait(teacher, quiz, sittings, monkeypatch):
    examine, impatient = marking_again.Marker.examine, []

    def interrupted(*arguments):
        impatient.append(preview(teacher, quiz))
        return examine(*arguments)

    monkeypatch.setattr(marking_again.Marker, "examine", interrupted)
    assert preview(teacher, quiz).status_code == 200
    assert [(one.status_code, one.headers["refresh"]) for one in impatient] == [(202, "3")]


def test_a_question_is_made_void_with_a_comment_and_counted_again(db, teacher, database, quiz, answering):
    zoe, path = answering("student", 3), f"{quiz_url(quiz)}/void"
    zoe.save(right_slope(database, quiz, zoe.paper_id), SLOPE)
    zoe.submit()
    assert "Give a comment" in words(teacher.post(path, 400, question="half", comment=" "))
    teacher.post(path, question="half", comment="Our slip.")
    assert scores(database, quiz)[0] == (2, 4) and "Our slip." in zoe.page()
    assert "1. Half" not in words(teacher.get(f"{quiz_url(quiz)}/results"))
    assert "Ended the void on question 1 · Instructor" in words(
        teacher.post(path, question="half", undo="yes")
    )
    assert scores(database, quiz)[0] == (3, 5)
