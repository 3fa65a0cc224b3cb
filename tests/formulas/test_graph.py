import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from quizgen.formulas.expressions import parse
from quizgen.formulas.graph import regression_graph
from quizgen.formulas.values import Values, figure
from tests.examples import FROM_R

GRAPH = regression_graph()


def values_of(sd_loses=0, two_groups=0, **scores):
    known = {name: np.array(column, float).reshape(-1, 1, 1) for name, column in scores.items()}
    figures = {
        "sd_loses": sd_loses,
        "two_groups": two_groups,
        "x_new": 3,
        "y_new": 5,
        "x2_new": 4,
        "alpha": 0.05,
    }
    return Values(GRAPH, known | {name: figure(value) for name, value in figures.items()})


@pytest.mark.parametrize("case", FROM_R, ids=lambda case: case["name"])
def test_the_graph_gives_what_r_gives(case):
    values = values_of(x=case["x"], y=case["y"])
    for name, expected in case["expect"].items():
        room = 0 if name in ("p", "p_a") else 1e-12
        assert values[name].item() == pytest.approx(expected, rel=1e-9, abs=room), name


@pytest.mark.parametrize("sd_loses", [0, 1])
def test_every_route_leads_to_the_same_value(sd_loses):
    x, x2, y = [0, 0, 0, 1, 1, 1, 1], [3, 1, 4, 1, 5, 9, 2], [9, 7, 12, 4, 8, 3, 5]
    values = values_of(sd_loses, two_groups=1, x=x, y=y, x2=x2)
    for name, quantity in GRAPH.quantities.items():
        for route_name, route in quantity.routes.items():
            found = values.of(parse(route.formula)).item()
            assert found == pytest.approx(values[name].item(), rel=1e-9), (name, route_name)


def test_every_expression_in_the_graph_is_sound():
    for name, quantity in GRAPH.quantities.items():
        for place, source in quantity.expressions():
            assert GRAPH.check(parse(source), column=place == ("formula",)) is parse(source), name


def test_no_two_misconceptions_share_an_id():
    ids = [*GRAPH.beliefs, *(name for quantity in GRAPH.quantities.values() for name in quantity.mistakes)]
    assert len(ids) == len(set(ids))


def test_two_predictors_agree_with_statsmodels():
    x, x2, noise = np.random.default_rng(4).normal(size=(3, 30))
    x2 += 0.5 * x
    y = 3 + 2 * x - x2 + noise
    values = values_of(x=x, x2=x2, y=y)
    fit = sm.OLS(y, sm.add_constant(np.column_stack([x, x2]))).fit()
    standardised = sm.OLS(stats.zscore(y), stats.zscore(np.column_stack([x, x2]))).fit()
    names = ("a_multiple", "b_1", "b_2", "beta_1", "beta_2", "r_squared_multiple", "prediction_multiple")
    expected = [*fit.params, *standardised.params, fit.rsquared, *fit.predict([1, 3, 4])]
    assert [values[name].item() for name in names] == pytest.approx(expected, rel=1e-9)


def test_two_groups_give_the_pooled_t_test():
    first, second = [9, 7, 12], [4, 8, 3, 5]
    values = values_of(two_groups=1, x=[0] * 3 + [1] * 4, y=first + second)
    test = stats.ttest_ind(second, first, equal_var=True)
    assert (values["t_b"].item(), values["p"].item()) == pytest.approx((test.statistic, test.pvalue))
    assert values["f_critical"].item() == pytest.approx(stats.f.isf(0.05, 1, 5))


@pytest.mark.parametrize(("sd_loses", "expected"), [(0, (16 / 6) ** 0.5), (1, (16 / 5) ** 0.5)])
def test_the_notation_sets_the_divisor_of_an_sd(sd_loses, expected):
    assert values_of(sd_loses, x=[5, 7, 8, 6, 6, 10], y=[0] * 6)["sd_x"].item() == pytest.approx(expected)
