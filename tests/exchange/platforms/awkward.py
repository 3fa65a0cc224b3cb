"""Questions whose words, points and figures are the ones that platforms stumble on."""

from dataclasses import replace

import yaml

import quizgen
from quizgen.questions.blocks import Text

# Markup, each platform's own gaps and blanks, emoticons, maths signs, and characters that XML cannot hold.
WORDS = (
    "<img src=x onerror=alert(1)> {1:NUMERICAL:=7} {:SA:=x} {#1} ]]> [answer1] [x] mean(y) sqrt(n) (Y) :-) "
    '\\(x\\) $$y$$ 50% a~b #1 =c \\} \\# "Zoë" &amp; R&'
)
_TEMPLATES = {
    "thirds": {
        "data": {"by_hand": True},
        "prompt": "{{ data_table }}",
        "parts": [
            {"answer": "b", "points": 0.5},
            {"answer": "a", "points": 0.25},
            {
                "ask": "Which?",
                "points": 1.5,
                "options": [{"text": r"$\hat{y} < \{1\}$", "right": True}, {"text": "$y$"}],
            },
        ],
    },
    "star": {"prompt": "Recall.", "parts": [{"ask": "Name it.", "accept": ["b*", "R&D ~ #1}"]}]},
    "tiny": {
        "prompt": "Work it out.",
        "values": {"start": "random(11, 19)"},
        "quantities": {"speck": {"formula": "-start / 1000000", "figures": 2}},
        "parts": [{"answer": "speck", "ask": "Divide −{{ start }} by a million."}],
    },
    "nearly-zero": {
        "prompt": "Work it out.",
        "values": {"start": "random(1, 3)"},
        "quantities": {"rest": {"formula": "-start / 1000", "figures": 0}, "whole": "start * 1000000.5"},
        "parts": [{"answer": ["rest", "whole"], "ask": "Use {{ start }}."}],
    },
    "p-alone": {"prompt": "{{ r_output }}", "data": {"strength": 0.7, "n": 50}, "parts": [{"answer": "p"}]},
    "eleven": {
        "data": {"by_hand": True},
        "prompt": "{{ data_table }}",
        "parts": [{"answer": ["n", "mean_x", "mean_y", "ss_x", "ss_y", "sp", "b", "a", "r", "sd_x", "sd_y"]}],
    },
}


def awkward_questions(folder):
    folder.mkdir(exist_ok=True)
    for name, template in _TEMPLATES.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump({"title": name, **template}, sort_keys=False))
    bank = quizgen.load_bank(folder)
    questions = {name: bank[name].instantiate(seed=1) for name in _TEMPLATES}
    for name in ("dichotomous-predictor", "variable-roles", "name-the-rival", "interpret-beta"):
        questions[f"worded-{name}"] = _worded(bank[name].instantiate(seed=1))
    questions["mistake-in-range"] = _with_mistake_in_range(bank["slope-from-summary"].instantiate(seed=1))
    return questions


def _worded(question):
    text = Text("⟦0⟧", (f"{WORDS}\x08\ufffe",))

    def answer(one):
        if one.kind != "choice":
            return one
        options = tuple(
            replace(option, feedback=WORDS * (not option.is_right)) for option in one.rule.options
        )
        return replace(one, options=(text,) * len(options), rule=replace(one.rule, options=options))

    parts = tuple(replace(part, answers=tuple(map(answer, part.answers))) for part in question.parts)
    return replace(question, title=WORDS, prompt=(text, *question.prompt), parts=parts)


def _with_mistake_in_range(question):
    """A range as wide as an instructor's own data can make it."""
    (part,) = question.parts
    (answer,) = part.answers
    reach = 3 * abs(answer.rule.value) + 1
    rule = replace(answer.rule, accepted=(-reach, reach))
    return replace(question, parts=(replace(part, answers=(replace(answer, rule=rule),)),))
