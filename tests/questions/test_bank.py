"""What holds of the built-in bank as a whole."""

import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from quizgen import load_bank, load_quiz
from quizgen.formulas.graph import regression_graph
from quizgen.questions.quiz import ready_quizzes
from quizgen.questions.skills import skills

# The course's 23 skills in order, each with a template that must teach it.
TEMPLATE_OF_SKILL = {
    "variable-roles": "variable-roles",
    "slope": "compute-b",
    "intercept": "find-intercept",
    "prediction": "write-the-rule",
    "interpret-coefficients": "interpret-slope",
    "draw-line": "draw-line-from-rule",
    "limits-of-prediction": "predict-or-decline",
    "residuals": "find-a-residual",
    "squared-error": "best-of-four-rules",
    "compute-beta": "beta-from-summary",
    "interpret-beta": "interpret-beta",
    "compare-studies": "compare-two-studies",
    "multiple-regression": "compare-two-predictors",
    "sums-of-squares": "sums-of-squares",
    "anova-table": "anova-missing-cells",
    "r-squared": "r-squared-from-r",
    "slope-test": "read-spss-output",
    "hypotheses": "state-hypotheses",
    "conclusion": "write-conclusion",
    "causation": "confound-or-reverse",
    "correlation-and-regression": "correlation-or-regression",
    "dichotomous-predictor": "dichotomous-predictor",
    "vocabulary": "vocabulary-recall",
}
CENTRAL = ("slope", "intercept", "prediction", "anova-table", "r-squared", "slope-test", "conclusion")


def test_every_skill_has_its_templates():
    assert list(skills()) == list(TEMPLATE_OF_SKILL)
    assert all(skill in load_bank()[name].skills for skill, name in TEMPLATE_OF_SKILL.items())
    assert {skill for template in load_bank().values() for skill in template.skills} == set(skills())


@pytest.mark.parametrize("skill", CENTRAL)
def test_a_central_skill_comes_at_several_difficulties(skill):
    assert len({template.difficulty for template in load_bank().values() if skill in template.skills}) > 1


def test_built_in_files_are_named_for_their_ids():
    assert all(template.spec.id is None for template in load_bank().values())
    some = load_bank()["compute-b"]
    assert list(some.scenarios) == [Path(document.name).stem for document in some.scenario_documents]


def test_every_false_claim_is_a_distractor_somewhere():
    written = " ".join(template.document.text for template in load_bank().values())
    assert [name for name in regression_graph().beliefs if f"mistake: {name}" not in written] == []


@pytest.mark.parametrize("name", load_bank())
def test_neither_position_nor_length_gives_a_choice_away_and_the_grammar_holds(name):
    questions = load_bank()[name].instantiate_many(range(160))
    wins, chance = defaultdict(Counter), Counter()
    for answer in (
        answer for question in questions for answer in question.answers.values() if answer.options
    ):
        lengths = [len(str(option)) for option in answer.options]
        right = lengths[ord(answer.key) - ord("A")]
        wins[answer.id][answer.key] += 1
        wins[answer.id]["longest"] += (right == max(lengths)) / lengths.count(right)
        wins[answer.id]["shortest"] += (right == min(lengths)) / lengths.count(right)
        chance[answer.id] += 1 / len(lengths)
    for answer_id, by_trick in wins.items():
        trick, count = by_trick.most_common(1)[0]
        assert count <= chance[answer_id] + 0.25 * len(questions), (answer_id, trick)
    for question in questions[:40]:
        blocks = [
            *question.prompt,
            *(block for part in question.parts for block in part.blocks),
            *question.outline,
        ]
        words = " ".join(str(block) for block in blocks if block.block == "text") + " ".join(
            question.key.values()
        )
        assert not re.search(
            r"(?<![\d.,] )(?<![\d.–])\b1(\.0+)? (points|hours|units|marks)\b|\+ −|− −|\ba [aeio]\w{3}", words
        )


def test_there_is_a_weekly_set_for_each_topic_and_an_exam():
    topics = list(dict.fromkeys(skill.topic for skill in skills().values()))
    assert ready_quizzes() == ["exam", *(f"week-{number}-{topic}" for number, topic in enumerate(topics, 1))]
    for paper in load_quiz("exam").draw(b"secret", ["1", "2", "3"]):
        assert sum(question.max_score for question in paper.values()) == 100
