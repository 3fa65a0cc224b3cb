import pytest

from quizgen import QuizgenError, load_quiz
from quizgen.questions.quiz import restore_quiz

CLASS = [str(number) for number in range(30)]


@pytest.fixture
def quiz(tmp_path):
    def write(questions, more=""):
        (tmp_path / "week.yaml").write_text(f"questions: {questions}\n{more}")
        return load_quiz(tmp_path / "week.yaml")

    return write


def test_a_late_enrolment_or_a_new_order_changes_no_paper(quiz):
    before = quiz("[compute-b, anova-table]").draw(b"secret", ["ana", "bo"])
    after = quiz("[anova-table, find-intercept, compute-b]").draw(b"secret", ["cy", "bo", "ana"])
    assert all(before[0][name] == after[2][name] and before[1][name] == after[1][name] for name in before[0])


def test_the_secret_and_the_attempt_each_change_the_data(quiz):
    papers = [quiz("[compute-b]").draw(*how)[0] for how in ((b"a", ["1"]), (b"b", ["1"]), (b"a", ["1"], 2))]
    assert len({paper["compute-b"].y for paper in papers}) == 3


def test_a_pool_gives_each_student_different_templates_worth_the_same(quiz):
    papers = quiz("[{id: mix, pool: [compute-b, find-intercept, anova-table], take: 2}]").draw(b"s", CLASS)
    assert all(paper["mix-1"].template_id != paper["mix-2"].template_id for paper in papers)
    assert len({paper["mix-1"].template_id for paper in papers}) == 3
    assert {question.max_score for paper in papers for question in paper.values()} == {10}


def test_a_skill_draws_only_its_own_templates(quiz):
    papers = quiz("[{skill: slope, points: 3}]").draw(b"s", CLASS)
    assert all("slope" in paper["slope"].skills and paper["slope"].max_score == 3 for paper in papers)
    assert len({paper["slope"].template_id for paper in papers}) > 1


def test_questions_can_hang_on_one_dataset(quiz):
    listed = "[{template: compute-b, dataset: d}, {template: anova-table, dataset: d}, find-intercept]"
    for paper in quiz(listed).draw(b"s", CLASS[:8]):
        first, second, apart = paper.values()
        assert (first.x, first.y, first.prompt[0]) == (second.x, second.y, second.prompt[0])
        assert (apart.x, apart.y) != (first.x, first.y)


def test_alpha_and_a_plain_tolerance_are_quiz_settings(quiz):
    question = quiz("[anova-table]", "alpha: 0.01\ntolerance: 0.5").draw(b"s", ["1"])[0]["anova-table"]
    assert "α = .01" in str(question.parts[1].blocks[0])
    low, high = question.answers["f"].accepted
    assert high - low == pytest.approx(1)


def test_a_restored_quiz_draws_the_same_papers_and_knows_what_changed(quiz):
    listed = "[compute-b, {skill: anova-table}]"
    issued = quiz(listed)
    restored = restore_quiz(issued.id, issued.source, [t.snapshot for t in issued.templates.values()])
    assert restored.draw(b"s", CLASS[:5]) == issued.draw(b"s", CLASS[:5])
    assert quiz("[{skill: anova-table}, compute-b]", "title: New").changes_since(restored) == []
    assert quiz("[{template: compute-b, points: 9}]").changes_since(restored) == [
        'The question "anova-table" has been removed.',
        'The "points" of the question "compute-b" has changed.',
    ]


def test_a_restored_quiz_keeps_the_scenarios_of_a_shared_dataset(quiz):
    issued = quiz(
        "[{template: correlation-or-regression, dataset: d}, {template: check-the-plot, dataset: d}]"
    )
    restored = restore_quiz(issued.id, issued.source, [t.snapshot for t in issued.templates.values()])
    assert restored.draw(b"s", CLASS[:9]) == issued.draw(b"s", CLASS[:9])


@pytest.mark.parametrize(
    ("questions", "message"),
    [
        (
            "\n- compute-b\n- compute_bb",
            'line 3: there is no template called "compute_bb". Did you mean "compute-b"',
        ),
        ("[compute-b, compute-b]", 'two questions are called "compute-b"'),
        ("[{pool: [compute-b, anova-table]}]", 'a pool needs an "id"'),
        ("[{skill: slop}]", 'Did you mean "slope"'),
        ("[{id: p, pool: [compute-b], take: 2}]", '"take" is 2'),
        (
            "[{template: compute-b, dataset: d}, {template: dichotomous-predictor, dataset: d}]",
            "cannot share data",
        ),
        ("[]", "at least 1"),
    ],
)
def test_a_faulty_quiz_says_what_to_change(quiz, questions, message):
    with pytest.raises(QuizgenError, match=message):
        quiz(questions).draw(b"s", ["1"])
