from collections import Counter

import pytest

from quizgen.course.sample_class import QUIZ, SimulatedStudent, answers_to, sample_roster, simulated_answers
from quizgen.questions.quiz import load_quiz


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    path = tmp_path_factory.mktemp("sample") / "quiz.yaml"
    path.write_text(QUIZ)
    return load_quiz(path).draw(b"secret", [student.id for student in sample_roster()])


def test_every_student_is_labelled_as_simulated():
    assert all("simulated" in student.name for student in sample_roster())


def test_a_student_who_only_rounds_gets_full_marks(papers):
    for number, paper in enumerate(papers[:5], start=100):
        for question in paper.values():
            typed = answers_to(question, SimulatedStudent(number, ability=30, rounds_each_step=True))
            assert question.grade(typed).score == question.max_score, typed


def test_the_class_shows_every_kind_of_mark_and_few_need_a_person(papers):
    marks = []
    for number, paper in enumerate(papers, start=1):
        typed = simulated_answers(number, paper)
        for item, question in paper.items() if typed else ():
            marks += question.grade(
                {id_: typed.get(f"{item}.{id_}") for id_ in question.answers}
            ).marks.values()
    statuses = Counter(mark.status for mark in marks)
    assert min(statuses[one] for one in ("correct", "carried_forward", "partial", "wrong", "blank")) >= 5
    assert 2 <= statuses["unreadable"] <= 6 and 2 <= statuses["needs_review"] <= 6
    mistakes = Counter(mark.misconception for mark in marks if mark.misconception).most_common()
    assert mistakes[0][1] >= 8 and mistakes[-1][1] == 1
