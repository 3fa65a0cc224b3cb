"""Answers to try in an export's boxes, each with the verdict of quizgen's own marking."""

import math
import re
from dataclasses import dataclass, field

from quizgen.grading.scheme import Marking
from quizgen.questions.blocks import Blank, Table


@dataclass
class Trials:
    points: float
    key: str
    # At the ends of the fair range.
    fair: list[str] = field(default_factory=list)
    # Each with the feedback of the named mistakes that give it.
    wrong: dict[str, list[str]] = field(default_factory=dict)


def trials_for(question, markup):
    """For each box that a platform marks, in reading order. `markup` says where a line's height is asked."""
    found = []
    for part in question.parts:
        cells = [cell for one in part.blocks if isinstance(one, Table) for row in one.rows for cell in row]
        in_table = [cell.answer for cell in cells if isinstance(cell, Blank)]
        for answer in map(question.answers.get, dict.fromkeys([*in_table, *(a.id for a in part.answers)])):
            if answer.kind == "line":
                places = re.findall(r"When X = (\S+),", markup.replace("−", "-").replace("&#8722;", "-"))
                found += [_height(answer, float(x)) for x in places]
            elif answer.kind != "writing":
                found.append(_trials(question, answer))
    return found


def _trials(question, answer):
    rule, trials = answer.rule, Trials(answer.points, answer.key.rstrip("%"))
    if answer.kind == "choice":
        trials.wrong = {
            chr(65 + i): [one.feedback] * bool(one.feedback)
            for i, one in enumerate(rule.options)
            if not one.is_right
        }
    elif answer.kind == "term":
        trials.fair, trials.wrong = list(rule.accepted), dict.fromkeys([*rule.rejected, "porridge"], ())
    else:
        unit, (low, high) = 10**rule.places, answer.accepted
        first, last = math.ceil(low * unit - 1e-7), math.floor(high * unit + 1e-7)
        mistakes = list(Marking(question.scheme).follower().mistakes_on(rule.quantity))
        values = [step / unit for step in (first - 1, first, last, last + 1)]
        values += [found.value for _, _, found in mistakes if math.isfinite(found.value)]
        bounds = ["< .001", "<0.05", "> .05"] if rule.number_kind == "p_value" else []
        for typed in [*(f"{value:.{rule.places}f}" for value in values), *bounds]:
            mark = question.grade({answer.id: typed}).marks[answer.id]
            if mark.status == "correct":
                trials.fair.append(typed)
            elif mark.status != "unreadable":
                is_named = mark.misconception not in (None, "sign-reversed") and not bounds
                alike = [one.says for _, one, found in mistakes if f"{found.value:.{rule.places}f}" == typed]
                trials.wrong[typed] = [mark.hint, *alike] if is_named else []
    return trials


def _height(answer, x):
    a, b, room = answer.rule.a, answer.rule.b, answer.rule.room
    wrong = [a + b * x + room + 0.01, a + b * x - room - 0.01]
    wrong += [a - b * x] if abs(b) * max(map(abs, answer.rule.x_range)) > room else []
    wrong += [b * x] if abs(a) > room else []
    return Trials(answer.points / 2, f"{a + b * x:.2f}", wrong={f"{value:.2f}": [] for value in wrong})
