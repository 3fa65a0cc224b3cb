"""Judge the reported F or t, and the reported p."""

from quizgen.grading.claims.findings import Finding, Span, met, missing, span_of, statement, wrong
from quizgen.grading.claims.passage import Passage
from quizgen.grading.claims.statistics import Statistic, is_about_something_else
from quizgen.grading.claims.tokens import TURN
from quizgen.stats.least_squares import Fit

_UPPER_BOUNDS = (0.05, 0.01, 0.005, 0.001, 0.0001)
_LOWER_BOUNDS = (0.05, 0.1, 0.999)


def _span(statistic: Statistic) -> Span:
    tail = statistic.number.onwards(limit=6)
    closing = [token for token in tail if token.has("STATISTIC") and token.word == ")"]
    return span_of([statistic.label, statistic.number, *closing[:1]])


def judge_test(passage: Passage) -> list[Finding]:
    fit = passage.study.fit
    findings = []
    for statistic in passage.statistics:
        if statistic.name not in ("f", "t") or statistic.label.has("ASIDE"):
            continue
        finding = _judge_test(statistic, fit)
        of_intercept = statistic.figure.has_size(fit.t_a) and statistic.label.near("INTERCEPT")
        if finding.status == "met" or not (of_intercept or is_about_something_else(statistic.label)):
            findings.append(finding)
    return findings


def _judge_test(statistic: Statistic, fit: Fit) -> Finding:
    figure, span, df = statistic.figure, _span(statistic), statistic.df
    is_f = statistic.name == "f"
    is_t_value = figure.has_size(fit.t_b) and (figure.value >= 0 or fit.t_b < 0)
    if not (figure.is_(fit.f) if is_f else is_t_value):
        if is_t_value or figure.is_(fit.f):
            return wrong(span, "f-taken-as-t" if is_f else "t-taken-as-f")
        return wrong(span, "t-of-intercept" if figure.has_size(fit.t_a) else "test-value")
    if df == ((1, fit.df_residual) if is_f else (fit.df_residual,)):
        return met(span)
    if not df or (is_f and df in ((1,), (fit.df_residual,))):
        return missing(span, "df-absent")
    if is_f and df == (fit.df_residual, 1):
        return wrong(span, "df-reversed")
    counted: dict[float, str] = {fit.df_total: "df-residual-n-minus-one", fit.df_total + 1: "df-residual-n"}
    return wrong(span, counted.get(df[-1], "df-miscounted"))


def judge_p(passage: Passage) -> list[Finding]:
    fit = passage.study.fit
    findings = []
    for statistic in passage.statistics:
        label = statistic.label
        if (
            statistic.name not in ("p", "compared_p")
            or label.has("ASIDE")
            or _is_a_cutoff(statistic, passage)
        ):
            continue
        finding = _judge_p(statistic, fit, passage.study.conventions.alpha)
        is_exact = finding.status == "met" and statistic.relation == "="
        beside_its_t = any(
            other.name == "t" and other.figure.has_size(fit.t_a) and 0 < label.start - other.number.end < 4
            for other in passage.statistics
        )
        if not is_exact and (is_about_something_else(label) or (beside_its_t and label.near("INTERCEPT"))):
            continue
        if statistic.name == "p" or finding.fault == "p-false-bound":
            findings.append(finding)
    for chance in passage.asserted("chance|probability|likelihood|likely"):
        null = chance.followed_by("that|of? the? NULL BE true|correct|right")
        if null and not chance.behind("NEGATION") and not null.ahead("if|given|assuming", limit=2):
            findings.append(
                wrong(statement(chance), "p-as-chance-of-null", "The p value is given a false meaning.")
            )
    return findings


def _is_a_cutoff(statistic: Statistic, passage: Passage) -> bool:
    """As in "not significant at p < .05" or "the threshold of p = .05"."""
    label = statistic.label
    if statistic.name != "p" or statistic.figure.value not in (
        *_UPPER_BOUNDS,
        passage.study.conventions.alpha,
    ):
        return False
    if cutoff := label.preceded_by("CUTOFF EQUALS|(|set|for|SIGNIFICANT*"):
        return statistic.relation == "=" or not cutoff.behind("LESS_THAN|MORE_THAN", limit=3)
    if label.preceded_by("!NUMBER LESS_THAN|MORE_THAN the?"):
        return True
    is_level = statistic.number.next.has("CUTOFF") or label.preceded_by(
        "at|reach|meet|needs|need|needed the?"
    )
    return bool(is_level and (statistic.relation == "=" or label.behind("NEGATION|INSIGNIFICANT", TURN)))


def _judge_p(statistic: Statistic, fit: Fit, alpha: float) -> Finding:
    figure, span = statistic.figure, _span(statistic)
    if figure.value == 0:
        return wrong(span, "p-as-zero")
    if statistic.relation == "=":
        if figure.is_(fit.p) and figure.places:
            return met(span)
        return wrong(span, "p-of-intercept" if figure.is_(fit.p_a) else "p-value")
    below = statistic.relation == "<"
    conventional = figure.value in (alpha, *(_UPPER_BOUNDS if below else _LOWER_BOUNDS))
    if not conventional and statistic.name == "p":
        return wrong(span, "p-odd-bound")
    return met(span) if (fit.p < figure.value) == below else wrong(span, "p-false-bound")
