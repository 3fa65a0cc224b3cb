"""Questions as the files that learning platforms import."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizgen.exchange.platforms.writers import Platform

# Each has a module of the same name, which is imported when it is first used.
PLATFORMS = {"moodle": "Moodle", "canvas": "Canvas", "qti21": "QTI 2.1", "blackboard": "Blackboard"}


def platform_called(name: str) -> "Platform":
    platform: Platform = import_module(f"{__name__}.{name}").PLATFORM
    return platform
