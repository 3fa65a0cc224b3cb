import re

import pytest

from quizgen import load_bank
from quizgen.render.evidence import with_subscripts


@pytest.mark.parametrize("name", load_bank())
def test_feedback_on_a_wrong_number_repeats_no_side_and_shows_no_internal_name(name):
    for question in load_bank()[name].instantiate_many(range(2)):
        typed = {id_: "-987.65" for id_, answer in question.answers.items() if answer.kind == "number"}
        for mark in question.grade(typed).marks.values():
            assert not re.search(r"into (.+) = \1\.$", mark.feedback)
            assert "_" not in with_subscripts(mark.feedback)
