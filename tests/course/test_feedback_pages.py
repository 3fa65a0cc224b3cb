"""Feedback that is written for a whole class is what each student's own questions give."""

import quizgen
from quizgen.course.feedback import marked_work
from quizgen.course.finding import find_quiz
from quizgen.course.papers import heading_of
from quizgen.render.pages import feedback_page
from quizgen.store.database import open_database
from quizgen.store.papers import handed_out


def test_each_page_has_its_own_student_s_solutions(tmp_path):
    quiz, out, db = tmp_path / "quiz.yaml", tmp_path / "out", tmp_path / "quizgen.db"
    # Two of one template share a batch, and must not swap their solutions.
    quiz.write_text("questions: [compute-b, {id: again, template: compute-b}, anova-table, write-conclusion]")
    key = quizgen.generate(quiz, out, students=12, db=db).key
    quizgen.grade(quiz, key, db=db)
    assert len(list(out.rglob("*.feedback.html"))) == 12
    with open_database(str(db)) as database:
        stored = find_quiz(database, str(quiz), None, key)
        with database.reading() as connection:
            for paper, work in marked_work(connection, stored, handed_out(connection, stored)):
                page = out / "instructor" / "feedback" / f"{paper.student.roster_id}.feedback.html"
                assert page.read_bytes().decode() == feedback_page(heading_of(stored, paper), *work)
