from pathlib import Path

from quizgen.course.finding import find_quiz
from quizgen.course.reviewing import results
from quizgen.store.database import open_database

A, ZOE = "find-intercept.a", "00412907"


def test_a_withdrawn_student_has_handed_in_nothing_and_keeps_their_history(db, classroom):
    zoe, wei, _ = classroom.rows()
    classroom.grade([{**zoe, A: "3 or 4"}, wei])
    classroom.cli(f"override quiz.yaml {ZOE} compute-b.b 0")
    classroom.cli(f"withdraw quiz.yaml {ZOE}")
    assert classroom.shares() == [None, 1, None]
    assert classroom.cli("review quiz.yaml --json").json == []
    assert not Path(f"out/instructor/feedback/{ZOE}.feedback.html").exists()
    history = classroom.cli(f"history quiz.yaml {ZOE}").out
    assert '"3 or 4"' in history and "withdrawn by" in history
    assert "nothing was withdrawn" in classroom.cli(f"withdraw quiz.yaml {ZOE}").out
    assert "1 newly stored" in classroom.grade([zoe]).err
    assert classroom.shares() == [1, 1, None]
    with open_database(db) as database:
        again, once, _ = results(database, find_quiz(database, "quiz"))
    assert again.handed_in_at > once.handed_in_at


def test_withdrawing_a_trial_of_the_key_allows_a_reissue(db, classroom):
    classroom.grade(classroom.rows())
    Path("quiz.yaml").write_text("title: Week 3\nquestions: [anova-table]\n")
    assert "quizgen withdraw" in classroom.generate("--reissue", fails=True).err
    assert "either a student or --everyone" in classroom.cli("withdraw quiz.yaml", fails=True).err
    classroom.cli("withdraw quiz.yaml --everyone")
    assert classroom.shares() == [None] * 3
    assert "3 newly issued" in classroom.generate("--reissue").out
