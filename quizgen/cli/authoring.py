"""Commands for those who choose or write templates: list, preview, scaffold, check, and the schema."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from quizgen.cli.console import counted, progress, say, show, show_json, width
from quizgen.cli.options import AsJson, Banks
from quizgen.conventions import Notation

FileKind = Literal["template", "scenario", "quiz"]


def templates(
    skill: Annotated[
        str | None, typer.Option(metavar="ID", help="Only the templates for this skill.")
    ] = None,
    bank: Banks = None,
    as_json: AsJson = False,
) -> None:
    """List the templates by skill, and the ready-made quizzes.

    \b
    Examples:
      quizgen templates
      quizgen templates --skill anova-table --bank my-questions
    """
    from quizgen.course.authoring import catalogue
    from quizgen.questions.quiz import ready_quizzes

    by_skill = catalogue(bank or (), skill)
    listed = {template.id: template for _, group in by_skill for template in group}
    if as_json:
        show_json(
            [
                {"id": t.id, "title": t.title, "difficulty": t.difficulty, "skills": t.skills}
                for t in listed.values()
            ]
        )
        return
    room = max(map(len, listed))
    for heading, group in by_skill:
        show(heading, *(f"  {t.id:<{room}}  {t.difficulty:<6}  {t.title}" for t in group))
    if not skill:
        show("", "Ready-made quizzes, for quizgen generate", *(f"  {name}" for name in ready_quizzes()))


def preview(
    template: Annotated[str, typer.Argument(metavar="TEMPLATE", help="A template's id, or its file.")],
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed, the same question.")] = 1,
    count: Annotated[
        int, typer.Option(metavar="N", min=1, max=100, help="Show this many seeds in a row.")
    ] = 1,
    notation: Annotated[Notation, typer.Option(help="The course's names and symbols.")] = "prediction",
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a page instead.")] = None,
    bank: Banks = None,
) -> None:
    """Show a question with its key, ranges and worked solution.

    \b
    Examples:
      quizgen preview anova-table --seed 7
      quizgen preview my-questions/standard-error.yaml --count 5 --html preview.html
    """
    from quizgen.course.authoring import find_template, write_preview
    from quizgen.render.terminal import blocks_text, key_text, question_text

    found = find_template(template, bank or ())
    questions = found.instantiate_many(range(seed, seed + count), notation=notation)
    if html:
        write_preview(html, found, questions)
        say(f"Wrote {html}. It holds the key, so keep it from students.")
        return
    for question in questions:
        show(question_text(question, width()), "", "Key", "", key_text(question, width()))
        show("", "Worked solution", "", blocks_text(question.solution(), width()), "")


def new(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The file to make. Its name becomes the id.")],
    kind: Annotated[FileKind, typer.Option(help="What to make.")] = "template",
    like: Annotated[
        str | None, typer.Option(metavar="ID", help="Start from a copy of this built-in one.")
    ] = None,
) -> None:
    """Start a template, scenario or quiz from a working example.

    \b
    Examples:
      quizgen new my-questions/standard-error.yaml
      quizgen new my-questions/shorter-table.yaml --like anova-table
      quizgen new my-questions/caffeine.yaml --kind scenario
      quizgen new week3.yaml --kind quiz
    """
    from shlex import quote

    from quizgen.course.authoring import scaffold

    made = scaffold(file, kind, like)
    say(f"Wrote {made}. Edit it, then try it:")
    say(
        *([f"  quizgen preview {quote(str(made))}"] * (kind == "template")),
        f"  quizgen check {quote(str(made))}",
    )


def check(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH]...", help="Files or folders. By default, the built-in bank."),
    ] = None,
    seeds: Annotated[
        int, typer.Option(metavar="N", min=1, max=100_000, help="Questions drawn from each.")
    ] = 200,
    bank: Banks = None,
) -> None:
    """Test templates on many seeds, and list faults by line.

    \b
    Examples:
      quizgen check my-questions
      quizgen check my-questions/standard-error.yaml --seeds 1000
    """
    from quizgen.course.template_checks import checks_of

    checks = [check for path in paths or (None,) for check in checks_of(path, seeds, bank or ())]
    results = [checks[index].run() for index in progress("Checking", range(len(checks)))]
    faults = list(dict.fromkeys(fault for found in results for fault in found))
    checked = f"Checked {counted(len(checks), 'file')} at {counted(seeds, 'seed')}"
    show(*faults, f"{checked}: {counted(len(faults), 'fault')}.")
    if faults:
        raise typer.Exit(1)


def schema(kind: Annotated[FileKind, typer.Argument(help="Which kind of file.")] = "template") -> None:
    """Print the JSON Schema, for completion in an editor.

    "quizgen new" already puts it beside the files that it makes.

    \b
    Example:
      quizgen schema template > template.schema.json
    """
    from quizgen.questions.schemas import json_schema

    show_json(json_schema(kind))
