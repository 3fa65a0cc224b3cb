"""The reader against the model-labelled answers in tests/data/paragraphs."""

import json

import pytest
import yaml

from benchmarks.paragraphs import DATA, load, mark, measures
from quizgen.grading.claims import grade_conclusion, grade_interpretation

STUDIES = json.loads((DATA / "studies.json").read_text("utf-8"))


def sentences(name):
    return [
        pytest.param(STUDIES[study], subject, status, text, id=text)
        for study, subjects in yaml.safe_load((DATA / name).read_text("utf-8")).items()
        for subject, statuses in subjects.items()
        for status, texts in statuses.items()
        for text in texts
    ]


@pytest.fixture(scope="module", params=sorted(DATA.glob("*.jsonl")), ids=lambda path: path.stem)
def outcomes(request):
    return [mark(case) for case in load(request.param)]


def test_each_file_reaches_the_targets(outcomes):
    share = {name: count / total for name, (count, total) in measures(outcomes).items()}
    is_one_sentence = "quantity" in outcomes[0].case
    assert share["criteria right"] >= (0.95 if is_one_sentence else 0.975)
    assert share["all right"] >= 0.85
    assert share["undue credit"] <= 0.04
    assert share["needs review"] <= 0.15
    assert share["all right, of the rest"] >= 0.93


def test_evidence_is_the_students_own_words(outcomes):
    for outcome in outcomes:
        for name, judged in outcome.judgements.items():
            quoted = [outcome.case["text"][start:end] for start, end in judged.spans]
            assert judged.evidence in (quoted or [""])
            if judged.status == "wrong" or (judged.status == "met" and name != "no_causal_claim"):
                assert judged.evidence


def test_whatever_is_not_met_has_feedback(outcomes):
    for outcome in outcomes:
        for judged in outcome.judgements.values():
            assert bool(judged.feedback) == (judged.status != "met")


@pytest.mark.parametrize(
    ("study", "criterion", "status", "text"), sentences("rules.yaml") + sentences("wordings.yaml")
)
def test_marking_rule(study, criterion, status, text):
    assert grade_conclusion(text, study).criteria[criterion].status == status


@pytest.mark.parametrize(
    ("study", "quantity", "status", "text"),
    sentences("interpretations.yaml") + sentences("interpretation-wordings.yaml"),
)
def test_rule_for_an_interpretation(study, quantity, status, text):
    assert grade_interpretation(text, study, quantity).status == status
