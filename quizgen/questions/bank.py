"""The bank: the built-in templates and scenarios, and an instructor's own beside them."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from quizgen.bundled import bundled_folder
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.questions.own_data import read_own_scores
from quizgen.questions.scenario_files import scenario_in
from quizgen.questions.templates import Template, template_id
from quizgen.yamlfiles import Document, Slug

MAX_FILES = 2000


class UnknownTemplate(QuizgenError, KeyError):
    def __str__(self) -> str:
        return str(self.args[0])


class Bank(Mapping[str, Template]):
    def __init__(self, templates: Mapping[str, Template]) -> None:
        self._templates = templates

    def __getitem__(self, wanted: str) -> Template:
        if wanted not in self._templates:
            hint = did_you_mean(str(wanted), self) or ' "quizgen templates" lists them.'
            raise UnknownTemplate(f'there is no template called "{wanted}".{hint}')
        return self._templates[wanted]

    def __iter__(self) -> Iterator[str]:
        return iter(self._templates)

    def __len__(self) -> int:
        return len(self._templates)


def kind_of(document: Document) -> Literal["template", "scenario", "quiz"]:
    """A file is known by its settings, so a folder can be arranged as its owner likes."""
    content = document.content
    if "questions" in content:
        return "quiz"
    return "scenario" if content.keys() & {"x", "y", "story"} and "parts" not in content else "template"


def yaml_files(folder: Path) -> list[Path]:
    """Hidden files, and links that lead out of the folder, are passed over."""
    if folder.is_file():
        return [folder]
    if not folder.is_dir():
        raise QuizgenError(f"{folder}: there is no such folder.")
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        paths = (
            Path(parent, name)
            for name in names
            if name.lower().endswith((".yaml", ".yml")) and name[0] != "."
        )
        found += [
            path for path in paths if path.is_file() and path.resolve().is_relative_to(folder.resolve())
        ]
        if len(found) > MAX_FILES:
            raise QuizgenError(f"{folder}: a bank may hold {MAX_FILES:,} files at most.")
    return sorted(found)


def usable_scenarios(*folders: Path) -> list[list[Document]]:
    """For `bank_of`, when one file is being tried and a fault in its neighbours must not stop it."""
    found = []
    for path in (path for folder in folders for path in yaml_files(folder)):
        with suppress(QuizgenError):
            document = Document.read(path)
            if kind_of(document) == "scenario" and scenario_in(document):
                found.append([document])
    return found


def load_bank(*folders: str | Path) -> Bank:
    """The built-in bank, and any folders of your own. A later folder's id replaces an earlier one's."""
    if not folders:
        return _built_in_bank()
    return bank_of([[Document.read(path) for path in yaml_files(Path(folder))] for folder in folders])


@cache
def built_in_documents() -> list[Document]:
    folder = bundled_folder("question_bank")
    return [Document.read(path) for path in sorted(folder.glob("*/*.yaml")) if path.parent.name != "quizzes"]


@cache
def _built_in_bank() -> Bank:
    return bank_of([])


def bank_of(folders: list[list[Document]]) -> Bank:
    templates: dict[str, Document] = {}
    scenarios: dict[str, Document] = {}
    for document in built_in_documents():
        # Built-in files are named for their ids, so only those that are used need be parsed.
        path = Path(document.name)
        (scenarios if path.parent.name == "scenarios" else templates)[path.stem] = document
    own: dict[str, Document] = {}
    for documents in folders:
        own |= _by_id([d for d in documents if kind_of(d) == "template"], "template")
        scenarios |= _by_id([d for d in documents if kind_of(d) == "scenario"], "scenario")
    shared = list(scenarios.values())
    return Bank(
        {
            name: Template(
                name,
                found,
                shared,
                read_own_scores(found) if name in own else None,
                Path(found.name).parent.name,
            )
            for name, found in (templates | own).items()
        }
    )


def _by_id(documents: list[Document], kind: str) -> dict[str, Document]:
    found: dict[str, Document] = {}
    for document in documents:
        name = scenario_in(document).id if kind == "scenario" else template_id(document)
        try:
            TypeAdapter(Slug).validate_python(name)
        except ValidationError:
            raise document.error(
                ("id",), f'"{name}" cannot be an id. Set "id" to letters, digits and hyphens.'
            ) from None
        if name in found:
            raise document.error(
                ("id",), f'{found[name].name} is also the {kind} "{name}". Give one another "id".'
            )
        found[name] = document
    return found
