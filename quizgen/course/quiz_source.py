"""A quiz's YAML as settings to change, so that a form can edit the file that the command line reads."""

import copy
import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import yaml

from quizgen.yamlfiles import Document

Entry = dict[str, Any]

_FIRST = ("id", "title", "instructions")


class _PlainDumper(yaml.SafeDumper):
    """Every scalar is read as text, so 10 and no need no quotes."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


class QuizSource:
    """Settings that it is not asked to change stay as they are, but comments are lost."""

    def __init__(self, text: str) -> None:
        self.settings: dict[str, Any] = copy.deepcopy(Document("The quiz", text).content)
        self.entries: list[Entry] = [
            {"template": one} if isinstance(one, str) else one for one in self.settings.pop("questions", ())
        ]

    @property
    def title(self) -> str:
        return str(self.settings.get("title", "Regression problem set"))

    @property
    def text(self) -> str:
        entries = [one["template"] if one.keys() == {"template"} else one for one in self.entries]
        first = {key: self.settings[key] for key in _FIRST if key in self.settings}
        whole = {**first, **self.settings, "questions": entries}
        return yaml.dump(whole, Dumper=_PlainDumper, sort_keys=False, allow_unicode=True, width=100)

    def add(self, entry: Entry) -> None:
        """A question that is there already gets an id of its own."""
        wanted = name_of(entry)
        name = unused_name(wanted, [one for other in self.entries for one in _item_ids(other)])
        self.entries.append(entry if name == wanted else {**entry, "id": name})

    def move(self, index: int, by: int) -> None:
        self.entries.insert(max(index + by, 0), self.entries.pop(index))


def put(settings: dict[str, Any], typed: Mapping[str, str]) -> None:
    """An empty value takes the setting out, which leaves it at its default."""
    for key, text in typed.items():
        value = re.sub(
            r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff⟦⟧]", " ", text.replace("\r\n", "\n")
        ).strip()
        if not value:
            settings.pop(key, None)
        elif value != str(settings.get(key, "")).strip():
            settings[key] = value


def name_of(entry: Entry) -> str:
    return str(entry.get("id") or entry.get("template") or entry.get("skill") or "")


def _item_ids(entry: Entry) -> list[str]:
    name, take = name_of(entry), str(entry.get("take", ""))
    turns = min(int(take), 100) if take.isdecimal() else 0
    return [name, *(f"{name}-{turn + 1}" for turn in range(turns))]


def unused_name(wanted: str, taken: Sequence[str]) -> str:
    names = [wanted, *(f"{wanted[:55]}-{number}" for number in range(2, len(taken) + 2))]
    used = {one.lower() for one in taken}
    return next(name for name in names if name.lower() not in used)
