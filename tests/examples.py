"""The course's worked examples, and templates written in a test."""

import json
from pathlib import Path
from textwrap import dedent

from quizgen.questions.bank import bank_of
from quizgen.yamlfiles import Document

FROM_R = [json.loads(line) for line in (Path(__file__).parent / "data/r-lm.jsonl").read_text().splitlines()]
SLEEP = ([5, 7, 8, 6, 6, 10], [2, 4, 7, 2, 3, 6])
# Exactly on 0.3 + 0.004X apart from errors that cancel.
SAT = ([300, 400, 500, 600, 700], [1.6, 1.8, 2.3, 2.6, 3.2])
BY_HAND = ("compute-b", "find-intercept", "interpret-beta", "anova-table", "dichotomous-predictor")
CORE = (*BY_HAND, "write-conclusion")


def template(text):
    return bank_of([[Document("mine.yaml", dedent(text).lstrip("\n"))]])["mine"]


def asking(*quantities, data=SLEEP, more=""):
    """A question that shows the scores and asks for these quantities in turn."""
    parts = ", ".join(f"{{answer: {name}}}" for name in quantities)
    text = f"title: T\nprompt: '{{{{ data_table }}}}'\nparts: [{parts}]\n{dedent(more)}"
    return template(text).instantiate(data=data)


def statuses(question, **typed):
    marks = question.grade(typed).marks
    return [marks[name].status for name in typed]
