"""The course's skills."""

from dataclasses import dataclass
from functools import cache

from quizgen.bundled import bundled_folder
from quizgen.yamlfiles import Document


@dataclass(frozen=True)
class Skill:
    id: str
    title: str
    topic: str


@cache
def skills() -> dict[str, Skill]:
    """By id, in teaching order."""
    topics = Document.read(bundled_folder("question_bank") / "skills.yaml").content
    return {
        name: Skill(name, title, topic) for topic, titles in topics.items() for name, title in titles.items()
    }
