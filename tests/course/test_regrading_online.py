from datetime import UTC, datetime

from quizgen import load_quiz
from quizgen.course import assigning, attempting, finishing, reviewing, voiding
from quizgen.course.feedback import rewrite_feedback
from quizgen.course.issuing import numbered_class
from quizgen.course.papers import questions_on
from quizgen.course.regrading import Scope, apply_regrade
from quizgen.store.assignments import Terms
from quizgen.store.attempts import Draft
from quizgen.store.database import open_database
from quizgen.store.papers import Paper

NOW = datetime(2027, 3, 1, 9, tzinfo=UTC)


def test_finished_running_and_later_attempts_all_get_the_corrected_marking(db, tmp_path):
    def worth(points):
        path = tmp_path / "quiz.yaml"
        path.write_text(f"questions: [{{template: find-intercept, points: {points}}}, compute-b]\n")
        return load_quiz(path)

    def answer_b(number):
        paper = Paper(attempting.start_attempt(database, quiz, student, number, now=NOW), "", student)
        with database.reading() as connection:
            key = questions_on(connection, quiz, [paper])[paper]["find-intercept"].key["b"]
        attempting.save_answers(database, student, paper.id, {"find-intercept.b": Draft(key, 1)}, now=NOW)
        return paper.id

    def finish(paper_id):
        finishing.hand_in(database, student, paper_id, now=NOW)
        finishing.settle(database, paper_id, now=NOW)

    def scores():
        return [(one.score, one.max_score) for one in reviewing.every_paper(database, quiz)]

    with open_database(db, create=True) as database:
        terms = Terms(NOW, attempts=3)
        issued = assigning.assign(database, worth(2), numbered_class(1), terms, course="Stats", now=NOW)
        quiz, student = issued.quiz, issued.papers[0].student
        finish(answer_b(1))
        running = answer_b(2)
        assert scores() == [(1, 6), (None, 6)]
        apply_regrade(database, quiz, worth(10), Scope("find-intercept"), author="ann", now=NOW)
        finish(running)
        finish(answer_b(3))
        assert scores() == [(5, 14)] * 3
        voiding.void_question(database, quiz, "compute-b", "Not taught.", author="ann", now=NOW)
        assert scores() == [(5, 10)] * 3
        assert rewrite_feedback(database, quiz) == []
