"""The kinds of answer, and the marking of a question's answers in their order."""

from collections.abc import Iterable

from quizgen.errors import UnreadableAnswer
from quizgen.grading.choices import ChoiceRule
from quizgen.grading.lines import LineRule
from quizgen.grading.marks import Mark, Result
from quizgen.grading.numeric import NumberRule
from quizgen.grading.scheme import Marking, Scheme
from quizgen.grading.terms import TermRule
from quizgen.grading.writing import ConclusionRule, InterpretationRule

Rule = NumberRule | ChoiceRule | TermRule | LineRule | ConclusionRule | InterpretationRule
_NO_ANSWER = "No answer was given."
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff"))


def mark_in_order(scheme: Scheme, answers: Iterable[tuple[str, Rule, float, str]]) -> Result:
    """Each answer is (id, rule, points, what was typed)."""
    marking = Marking(scheme)
    marks = {}
    for answer_id, rule, points, typed in answers:
        try:
            mark = rule.mark(typed, points, marking) if typed.translate(_INVISIBLE).strip() else None
        except UnreadableAnswer as error:
            mark = Mark("unreadable", 0.0, points, str(error), str(error))
        marks[answer_id] = mark or Mark("blank", 0.0, points, _NO_ANSWER, _NO_ANSWER)
        if isinstance(rule, NumberRule) and rule.quantity not in marking.own:
            marking.skipped.add(rule.quantity)
    return Result(marks)
