"""Find, list, preview and scaffold templates."""

import json
import re
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path

from quizgen.bundled import bundled_folder
from quizgen.errors import QuizgenError, did_you_mean
from quizgen.questions.bank import bank_of, kind_of, load_bank, usable_scenarios
from quizgen.questions.question import Question
from quizgen.questions.schemas import json_schema
from quizgen.questions.skills import skills
from quizgen.questions.templates import Template, template_id
from quizgen.render.pages import preview_page
from quizgen.yamlfiles import Document

_DIFFICULTIES = ("easy", "medium", "hard")
_SCHEMA_FOLDER = ".schemas"


def catalogue(folders: Sequence[Path], skill: str | None = None) -> list[tuple[str, list[Template]]]:
    """Each skill's heading with its templates, in teaching order."""
    # In the whole list a template stands once, under its first skill.
    by_skill = grouped_by_skill(load_bank(*folders).values(), every_skill=bool(skill))
    if skill and not by_skill.get(skill):
        raise QuizgenError(f'no template has the skill "{skill}".{did_you_mean(skill, by_skill)}')
    return [
        (f"{skills()[name].title} ({name})" if name in skills() else name or "No skill given", group)
        for name, group in by_skill.items()
        if group and skill in (None, name)
    ]


def grouped_by_skill(templates: Iterable[Template], *, every_skill: bool) -> dict[str, list[Template]]:
    """In teaching order, and the easiest first."""
    by_skill: dict[str, list[Template]] = {name: [] for name in skills()}
    for template in sorted(templates, key=lambda t: (_DIFFICULTIES.index(t.difficulty), t.id)):
        for name in (template.skills if every_skill else template.skills[:1]) or ("",):
            by_skill.setdefault(name, []).append(template)
    return by_skill


def find_template(reference: str, folders: Sequence[Path]) -> Template:
    """By id, or from a file, which is then used with the scenarios in its folder."""
    path = Path(reference)
    if path.suffix.lower() not in (".yaml", ".yml"):
        return load_bank(*folders)[reference]
    document = Document.read(path)
    if (kind := kind_of(document)) != "template":
        raise QuizgenError(f'{path} is a {kind}, not a template. "quizgen check" tests it.')
    return bank_of([*usable_scenarios(*folders, path.parent), [document]])[template_id(document)]


def write_preview(file: Path, template: Template, questions: Sequence[Question]) -> None:
    if file.suffix.lower() not in (".html", ".htm"):
        raise QuizgenError(f"{file}: give the page a name that ends in .html.")
    file.write_text(preview_page(template.title, questions), encoding="utf-8")


def scaffold(file: Path, kind: str, like: str | None = None) -> Path:
    """Write a working example, with the schema beside it for the editor. Nothing is overwritten."""
    if file.suffix.lower() not in (".yaml", ".yml"):
        file = file.with_name(f"{file.name or 'new'}.yaml")
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}", file.stem):
        raise QuizgenError(
            f'"{file.stem}" becomes the id, so use only letters, digits and hyphens in the name.'
        )
    if file.exists():
        raise QuizgenError(f"{file} exists already. Choose another name.")
    text = (
        built_in_text(kind, like)
        if like
        else files("quizgen.course").joinpath(f"scaffolds/{kind}.yaml").read_text("utf-8")
    )
    schema = Path(_SCHEMA_FOLDER, f"{kind}.json")
    (file.parent / _SCHEMA_FOLDER).mkdir(parents=True, exist_ok=True)
    (file.parent / schema).write_text(json.dumps(json_schema(kind), indent=1), encoding="utf-8")
    text = re.sub(r"^id: .*", f"id: {file.stem}", text, flags=re.MULTILINE)
    file.write_text(f"# yaml-language-server: $schema={schema.as_posix()}\n{text}", encoding="utf-8")
    return file


def built_in_text(kind: str, name: str) -> str:
    if kind == "template":
        return load_bank()[name].document.text
    folder = bundled_folder("question_bank") / {"scenario": "scenarios", "quiz": "quizzes"}[kind]
    known = {path.stem: path for path in folder.glob("*.yaml")}
    if name not in known:
        hint = did_you_mean(name, known) or f" They are: {', '.join(sorted(known))}."
        raise QuizgenError(f'there is no built-in {kind} called "{name}".{hint}')
    return Document.read(known[name]).text
