"""Read a scenario's file, and check the slots in its wording."""

from functools import lru_cache

from quizgen.datasets.scenarios import Scenario, Study
from quizgen.questions.slots import scenario_phrase
from quizgen.yamlfiles import Document, Place


@lru_cache(maxsize=1024)
def scenario_in(document: Document) -> Scenario:
    scenario = document.parse(Scenario)
    check_wording(scenario, document)
    return scenario


def check_wording(study: Study, document: Document, *place: str) -> None:
    texts: dict[Place, str] = {
        ("story",): study.story,
        **{("words", name): text for name, text in study.words.items()},
    }
    for steps, text in texts.items():
        if "{{" in text or "}}" in text:
            with document.blame(*place, *steps):
                scenario_phrase(text)
