from collections import Counter

import numpy as np
import pytest
from scipy import stats

from quizgen import QuizgenError, load_bank
from tests.examples import BY_HAND, CORE, template


def drawn(data, count=60, more=""):
    text = f"title: T\ndata: {data}\nprompt: '{{{{ data_table }}}}'\nparts: [{{answer: b}}]\n{more}"
    return template(text).instantiate_many(range(count))


@pytest.mark.parametrize("name", CORE)
def test_a_class_of_2000_gets_sound_data_that_nobody_shares(name):
    questions = load_bank()[name].instantiate_many(range(2000))
    datasets = Counter(tuple(sorted(zip(q.x, q.y, strict=True))) for q in questions)
    assert max(datasets.values()) == 1
    for question in questions[::10]:
        fit, limits = stats.linregress(question.x, question.y), question.scheme.figures
        assert not 0.04 < fit.pvalue < 0.06
        assert fit.rvalue**2 < 0.98
        assert all(abs(100 * fit.rvalue**2 - edge) >= 1 for edge in (1.5, 12.5, 25.5))
        assert limits["x_low"] <= min(question.x) < max(question.x) <= limits["x_high"]
        assert limits["y_low"] <= min(question.y) < max(question.y) <= limits["y_high"]


@pytest.mark.parametrize("name", BY_HAND)
def test_data_for_hand_work_are_small_and_kind(name):
    for question in load_bank()[name].instantiate_many(range(60)):
        x, y = np.array(question.x), np.array(question.y)
        assert len(x) <= 12
        assert x.dtype.kind == y.dtype.kind == "i"
        columns = (y[x == 0], y[x == 1]) if name == "dichotomous-predictor" else (x, y)
        assert all(column.mean().is_integer() for column in columns)
        assert abs(stats.linregress(x, y).slope) >= 0.1


@pytest.mark.parametrize("name", CORE)
def test_a_question_is_the_same_drawn_alone_or_in_any_batch(name):
    chosen = load_bank()[name]
    together = chosen.instantiate_many(range(30))
    assert [chosen.instantiate(seed) for seed in (0, 11, 29)] == [together[0], together[11], together[29]]
    assert chosen.instantiate_many(range(29, -1, -1)) == together[::-1]


def test_a_request_is_met():
    for question in drawn("{n: [30, 35], strength: [0.5, 0.6], sign: negative, significant: true}"):
        fit = stats.linregress(question.x, question.y)
        assert 30 <= len(question.x) <= 35
        assert -0.6 <= fit.rvalue <= -0.5


@pytest.mark.parametrize("by_hand", ["true", "false"])
@pytest.mark.parametrize("significant", [True, False])
def test_significance_is_as_asked(significant, by_hand):
    questions = drawn(f"{{significant: {significant}, by_hand: {by_hand}}}")
    assert {stats.linregress(q.x, q.y).pvalue < 0.05 for q in questions} == {significant}


def test_either_verdict_can_be_asked_for():
    verdicts = Counter(stats.linregress(q.x, q.y).pvalue < 0.05 for q in drawn("{significant: either}", 300))
    assert 170 < verdicts[True] < 230


def test_a_correlation_of_exactly_zero_can_be_asked_for():
    for question in drawn("{by_hand: true, strength: [0, 0]}", 10):
        assert np.cov(question.x, question.y)[0, 1] == pytest.approx(0, abs=1e-12)
        assert question.key["b"] == "0.00"


def test_a_curve_is_a_strong_relation_with_a_weak_r():
    for question in drawn("{n: 25, shape: curve}", 20):
        curve = np.polyval(np.polyfit(question.x, question.y, 2), question.x)
        assert abs(stats.pearsonr(question.x, question.y).statistic) <= 0.25
        assert stats.pearsonr(curve, question.y).statistic > 0.8


def test_conditions_hold():
    questions = drawn("{by_hand: true}", more="require: [a > 5, b < 0]")
    assert all(fit.intercept > 5 and fit.slope < 0 for fit in (stats.linregress(q.x, q.y) for q in questions))


@pytest.mark.parametrize(
    ("data", "more", "named"),
    [
        ("{n: 5, strength: [0.1, 0.2], significant: true}", "", 'line 2: "significant" cannot be met'),
        ("{n: 200, strength: [0.6, 0.7], significant: false}", "", '"significant" cannot be met'),
        ("{by_hand: true}", "require:\n- b != 0\n- r > 1", 'line 7: .* the condition "r > 1"'),
        ("{scenarios: sleep-and-mood, sign: negative}", "", 'no scenario suits "sign"'),
        ("{scenarios: sleep-mood}", "", 'Did you mean "sleep-and-mood"'),
        ("{n: 100, strength: [0.5, 0.51]}", "", "R² well inside its band"),
        ("{n: 2}", "", '"n" must lie between 3 and 500'),
        ("{n: 40, by_hand: true}", "", '"n" may be 15 at most'),
        ("{strength: [-0.8, -0.4]}", "", "sign: negative"),
    ],
)
def test_an_impossible_request_names_its_trouble(data, more, named):
    with pytest.raises(QuizgenError, match=named):
        drawn(data, 1, more)
